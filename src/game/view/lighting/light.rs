//! Fog and torchlight: one quad over the view that multiplies what lies beneath it.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendFactor, RenderPipelineDescriptor, ShaderType,
        SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    flashes::{Flashes, MOST_FLASHES},
    light_map::{LightMap, MOST_TILES_IN_DETAIL, ROCK_REACH, clear_light_map},
};
use crate::{
    content::boss::WeaknessKind,
    game::{
        core::{
            level::LevelRole,
            rules::{ActiveConfig, ActiveContent},
            schedule::FrameSystems,
            space::TILE,
        },
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        scenes::carving::Carving,
        session::settings::Settings,
        sim::{
            boards::mined_rooms::MinedRoom,
            hero::{Hero, sight::Sight},
            monsters::Monster,
            physics::Body,
            terrain::ground::Ground,
        },
        view::{
            blending::{KEEP, set_blending},
            camera::View,
            depth,
            frame::BetweenTicks,
            terrain::canvas::Canvas,
        },
    },
    levels::{grid::Area, id::Id},
};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "light.wgsl");
    app.add_plugins(Material2dPlugin::<LightMaterial>::default());
    app.init_resource::<Fog>().init_resource::<LightMap>().add_systems(Startup, spawn_light);
    app.add_systems(BUILD_LEVEL, clear_light_map.in_set(BuildSystems::Show));
    app.add_systems(Update, (choose_fog, cast_light).chain().in_set(FrameSystems::Draw));
}

/// Seconds that a tile takes to come into sight or to fade.
const FADE_SECONDS: f32 = 0.22;

/// Whether the unseen is hidden.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Fog(pub(crate) bool);

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub(crate) struct LightMaterial {
    #[uniform(0)]
    lighting: Lighting,
    #[texture(1)]
    #[sampler(2)]
    map: Handle<Image>,
}

#[cfg(test)]
impl LightMaterial {
    pub(crate) fn flash_count(&self) -> u32 {
        self.lighting.flash_count
    }
}

/// The parameters of the light's shader. Points and lengths are in world units.
#[derive(ShaderType, Clone, Default)]
struct Lighting {
    map_corner: Vec2,
    map_size: Vec2,
    lamp: Vec2,
    lamp_radius: f32,
    seconds: f32,
    /// The light that is everywhere in sight.
    ambient: f32,
    /// The light on what is only remembered.
    memory: f32,
    /// The light on the rock next to a wall in sight.
    rock: f32,
    ambient_tint: Vec3,
    lamp_tint: Vec3,
    flame_tint: Vec3,
    flash_count: u32,
    flash_shapes: [Vec4; MOST_FLASHES],
    flash_colours: [Vec4; MOST_FLASHES],
}

impl Material2d for LightMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://deepwarren/game/view/lighting/light.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// Blends to twice the product of the two colours, so that light can brighten as well as
    /// darken.
    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        set_blending(pipeline, [BlendFactor::Dst, BlendFactor::Src], KEEP);
        Ok(())
    }
}

fn spawn_light(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<LightMaterial>>,
    images: Res<Assets<Image>>,
    mut map: ResMut<LightMap>,
) {
    map.image = images.reserve_handle();
    let material = LightMaterial { map: map.image.clone(), ..default() };
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_length(1.0))),
        MeshMaterial2d(materials.add(material)),
    ));
}

fn choose_fog(
    role: Res<LevelRole>,
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    monsters: Query<&Monster>,
    view: Res<View>,
    mut fog: ResMut<Fog>,
) {
    let is_foggy = match *role {
        LevelRole::Preview(_) | LevelRole::TitleFight => false,
        // Free play is for looking at levels, so its map hides nothing.
        LevelRole::Free => config.free_play.fog && !view.is_whole_level,
        LevelRole::Floor { .. } => true,
    };
    // An arena is seen whole, unless hiding is what its fight is about.
    let is_for_hiding =
        |boss: &Id| content.monsters[boss].weakness.is_some_and(|it| it.to == WeaknessKind::Ambush);
    let is_begun = || monsters.iter().any(|monster| monster.mood.is_hunting());
    let is_bare = level.minefield().is_some()
        || level.boss().is_some_and(|boss| !(is_for_hiding(boss) && is_begun()));
    fog.set_if_neq(Fog(is_foggy && !is_bare));
}

/// The tiles that a fight on a board shows, however short the hero's sight is. A proof is of no use if
/// fog hides its squares.
pub(crate) fn lit_area(room: &MinedRoom) -> Option<Area> {
    room.is_in_fight.then(|| room.room.grown(1))
}

pub(super) fn cast_light(
    content: Res<ActiveContent>,
    (ground, canvas): (Res<Ground>, Res<Canvas>),
    (time, settings, mut flashes): (Res<Time<Real>>, Res<Settings>, ResMut<Flashes>),
    between: BetweenTicks,
    config: Res<ActiveConfig>,
    view: Res<View>,
    fog: Res<Fog>,
    level: Res<CurrentLevel>,
    hero: Option<Single<(&Hero, &Body, Ref<Sight>)>>,
    carving: Option<Res<Carving>>,
    rooms: Query<&MinedRoom>,
    quad: Single<(&mut Transform, &MeshMaterial2d<LightMaterial>)>,
    mut map: ResMut<LightMap>,
    mut materials: ResMut<Assets<LightMaterial>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (mut transform, material) = quad.into_inner();
    *transform = view.covering(depth::LIGHT);
    let Some(mut material) = materials.get_mut(material) else { return Ok(()) };

    // The light on the rock round the level has faded at the margin, which then repeats without end.
    let whole = level.tiles.area().grown(ROCK_REACH);
    let [needed, ample] = [0, 5].map(|more| view.tiles().grown(ROCK_REACH + more).clip(whole));
    // From afar the light map holds all the level, so that a glide need not make it again and
    // again.
    let ample = if ample.size() > MOST_TILES_IN_DETAIL { whole } else { ample };
    let is_kept = map.uploaded.is_some_and(|area| {
        area == ample
            || area.covers(needed)
                && area.size() < (4 * needed.size() + 1000).min(MOST_TILES_IN_DETAIL)
    });
    let hero = hero.as_deref();
    let sight = hero.map(|(.., sight)| sight).filter(|_| fog.0);
    let lit_room = rooms.iter().find_map(lit_area);
    let has_other_room = std::mem::replace(&mut map.lit_room, lit_room) != lit_room;
    if !is_kept
        || has_other_room
        || fog.is_changed()
        || sight.is_some_and(|sight| sight.is_changed() || map.is_fading)
    {
        // Nothing has faded before the first texture, or while it was from afar.
        let step = if map.uploaded.is_none() || map.is_from_afar() {
            255
        } else {
            (255.0 * time.delta_secs() / FADE_SECONDS).max(1.0) as u8
        };
        if !is_kept {
            map.move_to(ample, &level, canvas.scenery().0);
        }
        images.insert(
            &material.map,
            map.texture(sight.map(|sight| (&**sight, &ground.sight)), step),
        )?;
    }
    let ([map_corner, map_size], light) = (map.placing(), content.biome(&level.biome).light);
    // From afar the flames' pools of light would only blotch the map.
    let flames = if carving.is_some() { 0.0 } else { view.zoom.min(1.0).powi(2) };
    let lamp_tiles = match hero {
        Some((hero, ..)) if level.minefield().is_none() => {
            content.heroes[&hero.class].numbers_under(&config).sight as f32
        }
        _ => 3.0,
    };
    let flashes = flashes.shine(time.delta_secs(), settings.flashes);
    material.lighting = Lighting {
        map_corner,
        map_size,
        lamp: hero.map_or(Vec2::splat(1e6), |(_, body, _)| between.place_of(body)),
        lamp_radius: lamp_tiles * TILE,
        seconds: time.elapsed_secs_wrapped(),
        ambient: match (fog.0, view.is_whole_level || level.minefield().is_some()) {
            (_, true) => 0.9,
            (false, false) => light.brightness.max(0.5),
            (true, false) => light.brightness,
        },
        memory: if view.is_whole_level { 0.6 } else { (0.55 * light.brightness).max(0.2) },
        rock: light.rock,
        ambient_tint: tint(light.ambient, 1.12),
        lamp_tint: tint(light.hero, 1.12),
        flame_tint: tint(light.torch, 1.5) * flames,
        flash_count: flashes.count,
        flash_shapes: flashes.shapes,
        flash_colours: flashes.colours,
    };
    Ok(())
}

/// A colour of a biome's file as a factor, whose strongest channel can be this much.
fn tint(colour: [u8; 3], most: f32) -> Vec3 {
    Vec3::from(colour.map(f32::from)) / 255.0 * most
}
