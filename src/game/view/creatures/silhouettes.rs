//! Keeps figures from being painted over, pixel by pixel. The hero is outlined wherever something
//! stands in front of it, and no effect or number covers it. No large figure is cut off by rock.
//!
//! Each of these is a quad that follows a sprite and draws only its solid pixels. To know what covers
//! the hero, one quad clears the screen's alpha there. Whatever is drawn next sets the alpha again.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendFactor, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use crate::game::{
    core::schedule::FrameSystems,
    plugin::LevelOwned,
    view::{
        blending::{KEEP, set_blending},
        depth,
    },
};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "silhouettes.wgsl");
    app.add_plugins(Material2dPlugin::<SilhouetteMaterial>::default());
    let quad = app.world_mut().add_asset(Rectangle::from_length(1.0));
    app.insert_resource(Quad(quad)).add_observer(add_silhouettes);
    app.add_systems(Update, follow_sprites.after(FrameSystems::Draw));
}

/// What a sprite is kept clear of.
#[derive(Component, Clone, Copy)]
pub(super) enum KeptClear {
    /// Only what stands in front of the sprite covers it, and there its outline shows through.
    OfEverything,
    /// The rock round the level and over the unseen does not cover the sprite.
    OfRock,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pass {
    /// Comes straight after the sprite, and clears the alpha of its pixels.
    Mark,
    /// Comes after all that stands. It paints the pixels whose alpha has been set again, and writes a
    /// depth that keeps later drawing off the whole figure.
    Outline,
    /// Only writes a depth that keeps the bedrock off the figure.
    KeepRockOff,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[bind_group_data(Pass)]
struct SilhouetteMaterial {
    /// The frame's top left texel, its side, and 1 if it is mirrored.
    #[uniform(0)]
    frame: IVec4,
    #[texture(1)]
    strip: Handle<Image>,
    pass: Pass,
}

impl From<&SilhouetteMaterial> for Pass {
    fn from(material: &SilhouetteMaterial) -> Self {
        material.pass
    }
}

impl Material2d for SilhouetteMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://deepwarren/game/view/creatures/silhouettes.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// A quad that writes a depth lies at that depth, and is drawn earlier than it lies.
    fn depth_bias(&self) -> f32 {
        match self.pass {
            Pass::Mark => 0.0,
            Pass::Outline => depth::HERO_OUTLINE - depth::UNDER_HERO,
            Pass::KeepRockOff => -2.0 * depth::STEP,
        }
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        use BlendFactor::{DstAlpha, One, OneMinusDstAlpha, Zero};
        let (colour, alpha) = match key.bind_group_data {
            Pass::Mark => (KEEP, [Zero, Zero]),
            Pass::Outline => ([DstAlpha, OneMinusDstAlpha], [One, Zero]),
            Pass::KeepRockOff => (KEEP, KEEP),
        };
        set_blending(pipeline, colour, alpha);
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_write_enabled = Some(key.bind_group_data != Pass::Mark);
        }
        Ok(())
    }
}

#[derive(Resource)]
struct Quad(Handle<Mesh>);

/// A quad that follows the sprite of this entity.
#[derive(Component)]
#[require(LevelOwned, Visibility::Hidden)]
struct Silhouette(Entity);

fn add_silhouettes(
    added: On<Add, KeptClear>,
    mut commands: Commands,
    quad: Res<Quad>,
    sprites: Query<(&KeptClear, &Sprite)>,
    mut materials: ResMut<Assets<SilhouetteMaterial>>,
) -> Result {
    let (kept_clear, sprite) = sprites.get(added.entity)?;
    let passes: &[Pass] = match kept_clear {
        KeptClear::OfEverything => &[Pass::Mark, Pass::Outline],
        KeptClear::OfRock => &[Pass::KeepRockOff],
    };
    for &pass in passes {
        let material = SilhouetteMaterial { frame: IVec4::ZERO, strip: sprite.image.clone(), pass };
        let material = MeshMaterial2d(materials.add(material));
        commands.spawn((Silhouette(added.entity), Mesh2d(quad.0.clone()), material));
    }
    Ok(())
}

fn follow_sprites(
    mut commands: Commands,
    layouts: Res<Assets<TextureAtlasLayout>>,
    sprites: Query<(&Sprite, &Transform, &Visibility), Without<Silhouette>>,
    mut quads: Query<(
        Entity,
        &Silhouette,
        &mut Mesh2d,
        &MeshMaterial2d<SilhouetteMaterial>,
        &mut Transform,
        &mut Visibility,
    )>,
    mut materials: ResMut<Assets<SilhouetteMaterial>>,
) {
    for (entity, silhouette, mut mesh, material, mut transform, mut visibility) in &mut quads {
        let Ok((sprite, place, &shown)) = sprites.get(silhouette.0) else {
            commands.entity(entity).despawn();
            continue;
        };
        visibility.set_if_neq(shown);
        let frame = sprite.texture_atlas.as_ref().and_then(|atlas| atlas.texture_rect(&layouts));
        let Some((frame, old)) =
            frame.zip(materials.get(material)).filter(|_| shown != Visibility::Hidden)
        else {
            continue;
        };
        let z = match old.pass {
            Pass::Mark => place.translation.z.next_up(),
            Pass::Outline => depth::UNDER_HERO,
            Pass::KeepRockOff => depth::BEDROCK + depth::STEP,
        };
        // Bevy sorts a mesh by the depth that it had when it last changed.
        if transform.translation.z != z {
            mesh.set_changed();
        }
        *transform = Transform {
            translation: place.translation.with_z(z),
            rotation: place.rotation,
            scale: place.scale * frame.size().as_vec2().extend(1.0),
        };
        let wanted = SilhouetteMaterial {
            frame: frame.min.extend(frame.width()).extend(sprite.flip_x.into()).as_ivec4(),
            strip: sprite.image.clone(),
            pass: old.pass,
        };
        if wanted != *old
            && let Some(mut material) = materials.get_mut(material)
        {
            *material = wanted;
        }
    }
}
