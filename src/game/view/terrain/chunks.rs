//! Draws the canvas in chunks, one quad each, and only those in view.

use std::collections::HashMap;

use bevy::{
    asset::embedded_asset,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{canvas::Canvas, overview::draw_overview};
use crate::{
    game::{
        core::{schedule::FrameSystems, space, space::TILE},
        plugin::{BUILD_LEVEL, BuildSystems, LevelOwned},
        view::{art::ArtAssets, camera::View},
    },
    levels::grid::{Area, Pos},
};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "chunks.wgsl");
    app.add_plugins(Material2dPlugin::<ChunkMaterial>::default());
    let quad = app.world_mut().add_asset(Rectangle::from_length(SIDE as f32 * TILE));
    app.insert_resource(Chunks { quad, live: default(), cover_view: true });
    app.add_systems(
        BUILD_LEVEL,
        (|mut chunks: ResMut<Chunks>| chunks.live.clear()).in_set(BuildSystems::Clear),
    );
    // After everything that paints, and in time for this frame's transforms.
    app.add_systems(
        Update,
        (stream_chunks, draw_overview, redraw_touched_tiles).chain().after(FrameSystems::Draw),
    );
}

/// Tiles along a chunk's side. The shader has the same number.
const SIDE: i32 = 32;

/// The most chunks in view. A view that would need more shows the overview alone.
const MOST_CHUNKS: usize = 200;
/// The most chunks that are made in one frame. The overview shows through until the rest are made.
const MOST_NEW_A_FRAME: usize = 48;

/// The material of one chunk. Bevy's own `TilemapChunk` has one layer and takes one sample for each
/// screen pixel. This has four layers in one pass, and averages samples so that a whole level in
/// view does not shimmer.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct ChunkMaterial {
    #[uniform(0)]
    tiles: [UVec4; (SIDE * SIDE) as usize],
    #[texture(1)]
    sheet: Handle<Image>,
}

impl Material2d for ChunkMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://deepwarren/game/view/terrain/chunks.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(Resource)]
pub(crate) struct Chunks {
    quad: Handle<Mesh>,
    live: HashMap<Pos, (Entity, Handle<ChunkMaterial>)>,
    pub(crate) cover_view: bool,
}

fn chunk_of(tile: Pos) -> Pos {
    Pos::new(tile.x.div_euclid(SIDE), tile.y.div_euclid(SIDE))
}

fn chunks_under(tiles: Area) -> Area {
    Area::spanning(
        chunk_of(tiles.top_left()),
        chunk_of(Pos::new(tiles.right() - 1, tiles.bottom() - 1)),
    )
}

fn stream_chunks(
    mut commands: Commands,
    view: Res<View>,
    canvas: Res<Canvas>,
    art: Res<ArtAssets>,
    mut chunks: ResMut<Chunks>,
    mut materials: ResMut<Assets<ChunkMaterial>>,
) {
    // A material holds on to the texture that it was made with.
    if art.is_changed() {
        chunks.live.drain().for_each(|(_, (entity, _))| commands.entity(entity).despawn());
    }
    let wanted = chunks_under(view.tiles().grown(2)).clip(chunks_under(canvas.area()));
    let is_near = wanted.size() <= MOST_CHUNKS;
    let Chunks { quad, live, cover_view } = &mut *chunks;
    for (_, (entity, _)) in
        live.extract_if(|&chunk, _| !is_near || !wanted.grown(1).contains(chunk))
    {
        commands.entity(entity).despawn();
    }
    let missing: Vec<_> =
        wanted.tiles().filter(|chunk| is_near && !live.contains_key(chunk)).collect();
    *cover_view = is_near && missing.len() <= MOST_NEW_A_FRAME;
    for chunk in missing.into_iter().take(MOST_NEW_A_FRAME) {
        live.entry(chunk).or_insert_with(|| {
            let area = Area::square(Pos::new(chunk.x * SIDE, chunk.y * SIDE), SIDE);
            let tiles = std::array::from_fn(|index| {
                canvas.encode(
                    area.top_left().by(index as i32 % SIDE, index as i32 / SIDE),
                    &art.tiles,
                )
            });
            let material =
                materials.add(ChunkMaterial { tiles, sheet: art.tile_atlas.image.clone() });
            let place = Transform::from_translation(space::rect(area).center().extend(0.0));
            (
                commands
                    .spawn((
                        LevelOwned,
                        place,
                        Mesh2d(quad.clone()),
                        MeshMaterial2d(material.clone()),
                    ))
                    .id(),
                material,
            )
        });
    }
}

fn redraw_touched_tiles(
    mut canvas: ResMut<Canvas>,
    chunks: Res<Chunks>,
    art: Res<ArtAssets>,
    mut materials: ResMut<Assets<ChunkMaterial>>,
) {
    let Canvas { touched, carved, .. } = canvas.bypass_change_detection();
    let (mut touched, carved) = (std::mem::take(touched), std::mem::take(carved));
    if chunks.live.is_empty() {
        return;
    }
    touched.extend(carved.into_iter().flat_map(Pos::ring));
    touched.retain(|&pos| chunks.live.contains_key(&chunk_of(pos)));
    touched.sort_unstable_by_key(|&pos| (chunk_of(pos), pos));
    touched.dedup();
    for tiles in touched.chunk_by(|&a, &b| chunk_of(a) == chunk_of(b)) {
        let Some(mut material) =
            chunks.live.get(&chunk_of(tiles[0])).and_then(|(_, handle)| materials.get_mut(handle))
        else {
            continue;
        };
        for &pos in tiles {
            material.tiles[(pos.y % SIDE * SIDE + pos.x % SIDE) as usize] =
                canvas.encode(pos, &art.tiles);
        }
    }
}
