//! Fog and torchlight: one quad over the view that multiplies what lies beneath it.

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    image::ImageSampler,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState,
        RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    camera::View,
    canvas::{Canvas, stretch_canvas},
    depth,
    frame::BetweenTicks,
};
use crate::{
    game::{
        core::{
            level::{CurrentLevel, LevelRole},
            rules::ActiveConfig,
            schedule::{BuildSystems, FrameSystems},
            space::{self, TILE},
            states::BUILD_LEVEL,
        },
        scenes::carving::Carving,
        sim::{hero::Hero, physics::Body, sight::Sight},
    },
    levels::grid::{Area, Grid, Pos, sight::look},
};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "light.wgsl");
    app.add_plugins(Material2dPlugin::<LightMaterial>::default());
    app.init_resource::<Fog>().init_resource::<LightMap>().add_systems(Startup, spawn_light);
    app.add_systems(BUILD_LEVEL, light_torches.in_set(BuildSystems::Show).after(stretch_canvas));
    app.add_systems(Update, (choose_fog, cast_light).chain().in_set(FrameSystems::Draw));
}

/// Tiles that a torch's light reaches.
const TORCH_RADIUS: i32 = 5;
/// Seconds that a tile takes to come into sight or to fade.
const FADE_SECONDS: f32 = 0.22;

/// Whether the unseen is hidden.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Fog(pub(super) bool);

#[derive(Resource, Default)]
struct LightMap {
    /// For each tile: in sight, remembered, and torchlit, each from 0 to 255.
    tiles: Grid<[u8; 3]>,
    /// What the texture holds, or `None` if it must be made again.
    uploaded: Option<Area>,
    is_fading: bool,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct LightMaterial {
    #[uniform(0)]
    lighting: Lighting,
    #[texture(1)]
    #[sampler(2)]
    map: Handle<Image>,
}

/// Points and lengths are in world units.
#[derive(ShaderType, Clone, Default)]
struct Lighting {
    map_corner: Vec2,
    map_size: Vec2,
    lamp: Vec2,
    lamp_radius: f32,
    seconds: f32,
    /// The light that is everywhere in sight, and on what is only remembered.
    ambient: f32,
    memory: f32,
    /// How brightly the torches burn, from 0 to 1.
    torches: f32,
}

impl Material2d for LightMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://deepwarren/game/view/light.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// Twice the product of the two colours, so that light can brighten as well as darken.
    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let color = BlendComponent {
            src_factor: BlendFactor::Dst,
            dst_factor: BlendFactor::Src,
            operation: BlendOperation::Add,
        };
        for target in
            pipeline.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets).flatten()
        {
            target.blend = Some(BlendState { color, alpha: BlendComponent::OVER });
        }
        Ok(())
    }
}

fn spawn_light(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<LightMaterial>>,
    images: Res<Assets<Image>>,
) {
    let material = LightMaterial { map: images.reserve_handle(), ..default() };
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_length(1.0))),
        MeshMaterial2d(materials.add(material)),
    ));
}

fn light_torches(level: Res<CurrentLevel>, canvas: Res<Canvas>, mut map: ResMut<LightMap>) {
    let mut tiles = level.tiles.like([0; 3]);
    for torch in level.tiles.area().tiles().filter(|&pos| canvas.has_torch(&level, pos)) {
        look(&level.tiles, torch.by(0, 1), TORCH_RADIUS, |pos| {
            let falloff =
                1.0 - (pos.distance_squared(torch) as f32).sqrt() / (TORCH_RADIUS as f32 + 0.5);
            tiles[pos][2] = tiles[pos][2].max((255.0 * falloff) as u8);
        });
    }
    *map = LightMap { tiles, ..default() };
}

fn choose_fog(
    role: Res<LevelRole>,
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    view: Res<View>,
    mut fog: ResMut<Fog>,
) {
    let is_foggy = match *role {
        LevelRole::Exhibit(_) => false,
        // Free play is for looking at levels, so its map hides nothing.
        LevelRole::Free => config.free_play.fog && !view.is_whole_level,
        LevelRole::Floor { .. } => true,
    };
    fog.set_if_neq(Fog(is_foggy && level.minefield().is_none()));
}

fn cast_light(
    time: Res<Time<Real>>,
    between: BetweenTicks,
    config: Res<ActiveConfig>,
    view: Res<View>,
    fog: Res<Fog>,
    sight: Res<Sight>,
    level: Res<CurrentLevel>,
    hero: Option<Single<&Body, With<Hero>>>,
    carving: Option<Res<Carving>>,
    quad: Single<(&mut Transform, &MeshMaterial2d<LightMaterial>)>,
    mut map: ResMut<LightMap>,
    mut materials: ResMut<Assets<LightMaterial>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (mut transform, material) = quad.into_inner();
    *transform = Transform::from_translation(view.rect.center().extend(depth::LIGHT))
        .with_scale((view.rect.size() + TILE).extend(1.0));
    let Some(mut material) = materials.get_mut(material) else { return Ok(()) };

    // One tile of margin is the rock all round, which the texture's edge repeats without end.
    let needed = view.tiles().grown(1).clip(level.tiles.area().grown(1));
    let kept = map
        .uploaded
        .filter(|area| area.clip(needed) == needed && area.size() < 4 * needed.size() + 1000);
    let area = kept.unwrap_or(view.tiles().grown(6).clip(level.tiles.area().grown(1)));
    if kept.is_none() || fog.is_changed() || (fog.0 && (sight.is_changed() || map.is_fading)) {
        let step = if map.uploaded.is_none() {
            255
        } else {
            (255.0 * time.delta_secs() / FADE_SECONDS).max(1.0) as u8
        };
        images.insert(&material.map, map.texture(area, fog.0.then_some(&*sight), step))?;
    }
    let rect = space::rect(area);
    material.lighting = Lighting {
        map_corner: Vec2::new(rect.min.x, rect.max.y),
        map_size: rect.size(),
        lamp: hero.as_ref().map_or(Vec2::splat(1e6), |hero| between.place_of(hero)),
        lamp_radius: if level.minefield().is_some() { 3.0 } else { config.player.sight as f32 }
            * TILE,
        seconds: time.elapsed_secs_wrapped(),
        ambient: match (fog.0, view.is_whole_level || level.minefield().is_some()) {
            (_, true) => 0.9,
            (false, false) => 0.5,
            (true, false) => 0.3,
        },
        memory: if view.is_whole_level { 0.6 } else { 0.2 },
        // From afar their pools of light would only blotch the map.
        torches: if carving.is_some() { 0.0 } else { view.zoom.min(1.0).powi(2) },
    };
    Ok(())
}

impl LightMap {
    /// Fades the tiles of an area by `step` toward what is seen, and gives one texel for each.
    fn texture(&mut self, area: Area, sight: Option<&Sight>, step: u8) -> Image {
        (self.uploaded, self.is_fading) = (Some(area), false);
        let texel = |x, y| {
            let pos = Pos::new(area.x + x as i32, area.y + y as i32);
            let [mut seen, mut remembered, torchlit] = self.tiles.get(pos).unwrap_or_default();
            let Some(sight) = sight else { return image::Rgba([255, 255, torchlit, 255]) };
            for (level, is_on) in
                [(&mut seen, sight.sees(pos)), (&mut remembered, sight.remembers(pos))]
            {
                *level =
                    if is_on { level.saturating_add(step) } else { level.saturating_sub(step) };
                self.is_fading |= (1..255).contains(level);
            }
            if self.tiles.area().contains(pos) {
                self.tiles[pos] = [seen, remembered, torchlit];
            }
            image::Rgba([seen, remembered, torchlit, 255])
        };
        let texels =
            image::RgbaImage::from_fn(area.width.max(1) as u32, area.height.max(1) as u32, texel);
        Image {
            sampler: ImageSampler::linear(),
            ..Image::from_dynamic(texels.into(), false, RenderAssetUsages::default())
        }
    }
}
