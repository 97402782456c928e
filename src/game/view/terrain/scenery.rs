//! Sprites for the scenery that moves or stands up: torches, pillars, grass, spikes and ripples.
//! Only the tiles in view have any.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    canvas::Canvas,
    fixtures::{Flicker, lying, standing},
};
use crate::{
    art::Picture,
    game::{
        core::{level::LevelRole, schedule::FrameSystems, space, space::TILE},
        plugin::{BUILD_LEVEL, BuildSystems, LevelOwned},
        scenes::carving::Carving,
        sim::terrain::{
            footing::{SpikeClock, Spikes},
            ground::Ground,
        },
        view::{
            art::{ArtAssets, set_frame},
            camera::View,
            depth,
        },
    },
    levels::{
        grid::{Area, Pos},
        terrain::Terrain,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dressed>();
    app.add_systems(
        BUILD_LEVEL,
        (|mut dressed: ResMut<Dressed>| *dressed = default()).in_set(BuildSystems::Clear),
    );
    let drawing = (follow_broken_tiles, add_scenery_in_view, raise_spikes);
    app.add_systems(Update, drawing.chain().in_set(FrameSystems::Draw));
}

#[derive(Resource, Default)]
struct Dressed {
    /// The tiles that have been given their sprites, and those sprites.
    area: Area,
    sprites: HashMap<Pos, Entity>,
    /// How many of the ground's broken tiles the canvas has been told of.
    broken: usize,
}

#[derive(Component)]
struct SpikeSprite;

fn follow_broken_tiles(
    mut commands: Commands,
    role: Res<LevelRole>,
    ground: Res<Ground>,
    mut canvas: ResMut<Canvas>,
    mut dressed: ResMut<Dressed>,
) {
    // Where nobody plays, the ground is still the last played level's.
    for &pos in ground.broken().iter().skip(dressed.broken).filter(|_| role.is_playable()) {
        canvas.break_tile(pos);
        dressed
            .sprites
            .remove(&pos)
            .into_iter()
            .for_each(|sprite| commands.entity(sprite).despawn());
        dressed.broken += 1;
    }
}

fn add_scenery_in_view(
    mut commands: Commands,
    view: Res<View>,
    canvas: Res<Canvas>,
    art: Res<ArtAssets>,
    carving: Option<Res<Carving>>,
    mut dressed: ResMut<Dressed>,
) {
    let is_wanted = view.shows_details() && carving.is_none();
    let area = if is_wanted { view.tiles().grown(1).clip(canvas.area()) } else { Area::default() };
    let before = std::mem::replace(&mut dressed.area, area);
    if before == area {
        return;
    }
    let sprites = &mut dressed.sprites;
    sprites
        .extract_if(|&pos, _| !area.contains(pos))
        .for_each(|(_, entity)| commands.entity(entity).despawn());
    for pos in area.tiles().filter(|&pos| !before.contains(pos)) {
        sprites.extend(dress(&mut commands, &canvas, &art, pos).map(|sprite| (pos, sprite)));
    }
}

fn dress(commands: &mut Commands, canvas: &Canvas, art: &ArtAssets, pos: Pos) -> Option<Entity> {
    let ((scenery, terrain), at) = (canvas.scenery(), space::centre(pos));
    Some(match terrain[pos] {
        Terrain::Wall if scenery.has_torch(terrain, pos) => {
            commands.spawn((lying(art, Picture::TORCH, at), Flicker(Picture::TORCH))).id()
        }
        Terrain::Water => {
            commands.spawn((lying(art, Picture::RIPPLE, at), Flicker(Picture::RIPPLE))).id()
        }
        Terrain::Spikes => commands.spawn((lying(art, Picture::SPIKES, at), SpikeSprite)).id(),
        Terrain::Pillar => {
            let top =
                (art.sprite(scenery.pillar_top(terrain, pos)), Transform::from_xyz(0.0, TILE, 0.0));
            commands.spawn(standing(art, scenery.terrain(terrain, pos), at)).with_child(top).id()
        }
        Terrain::Grass => {
            // It stands at its tile's lower edge, in front of whoever is in it.
            let place = Transform::from_translation(at.extend(depth::standing(at.y - TILE / 2.0)));
            commands
                .spawn((
                    LevelOwned,
                    art.sprite(Picture::GRASS_FRONT.nth(scenery.either(pos))),
                    place,
                ))
                .id()
        }
        _ => return None,
    })
}

fn raise_spikes(
    clock: Res<SpikeClock>,
    role: Res<LevelRole>,
    art: Res<ArtAssets>,
    mut sprites: Query<&mut Sprite, With<SpikeSprite>>,
) {
    let spikes = if role.is_playable() { clock.spikes() } else { Spikes::Up };
    sprites.iter_mut().for_each(|mut sprite| {
        set_frame(&mut sprite, art.cell(Picture::SPIKES.nth(spikes as usize)))
    });
}
