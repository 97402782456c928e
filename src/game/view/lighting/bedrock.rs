//! Draws rock over all that the hero has not seen, and round the level. The light shows it only
//! near a wall that has been seen, so it gives away nothing that lies behind.

use bevy::{
    asset::embedded_asset,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{light::cast_light, light_map::LightMap};
use crate::{
    art::Picture,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space},
        plugin::CurrentLevel,
        view::{art::ArtAssets, camera::View, depth, shown_if},
    },
};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "bedrock.wgsl");
    app.add_plugins(Material2dPlugin::<BedrockMaterial>::default());
    let world = app.world_mut();
    let (quad, material) =
        (world.add_asset(Rectangle::from_length(1.0)), world.add_asset(BedrockMaterial::default()));
    world.spawn((Mesh2d(quad), MeshMaterial2d::<BedrockMaterial>(material), Visibility::Hidden));
    app.add_systems(Update, cover_the_unseen.in_set(FrameSystems::Draw).after(cast_light));
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct BedrockMaterial {
    #[uniform(0)]
    placing: Placing,
    #[texture(1)]
    #[sampler(2)]
    light_map: Handle<Image>,
    #[texture(3)]
    sheet: Handle<Image>,
}

/// Where the light map and the level lie. Points and sizes are in world units.
#[derive(ShaderType, Clone, Default)]
struct Placing {
    map_corner: Vec2,
    map_size: Vec2,
    level_size: Vec2,
    /// The cell of the sheet that holds the rock's first frame.
    first_cell: u32,
    /// Fills the struct to a multiple of 16 bytes, as WebGL requires.
    padding: u32,
}

impl Material2d for BedrockMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://deepwarren/game/view/lighting/bedrock.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn cover_the_unseen(
    view: Res<View>,
    level: Res<CurrentLevel>,
    content: Res<ActiveContent>,
    art: Res<ArtAssets>,
    map: Res<LightMap>,
    quad: Single<(&mut Transform, &mut Visibility, &MeshMaterial2d<BedrockMaterial>)>,
    mut materials: ResMut<Assets<BedrockMaterial>>,
) {
    let (mut transform, mut visibility, material) = quad.into_inner();
    let is_wanted = content.biome(&level.biome).light.rock > 0.0;
    visibility.set_if_neq(shown_if(is_wanted));
    let Some(mut material) = materials.get_mut(material).filter(|_| is_wanted) else { return };
    *transform = view.covering(depth::BEDROCK);
    let [map_corner, map_size] = map.placing();
    let level_size = space::rect(level.tiles.area()).size();
    *material = BedrockMaterial {
        placing: Placing {
            map_corner,
            map_size,
            level_size,
            first_cell: art.cell(Picture::BEDROCK) as u32,
            padding: 0,
        },
        light_map: map.image.clone(),
        sheet: art.tile_atlas.image.clone(),
    };
}
