//! Sprites for levers, their gates and ledges.

use bevy::prelude::*;

use super::fixtures::{lying, standing};
use crate::{
    art::Picture,
    game::{
        core::{level::LevelRole, schedule::FrameSystems, space},
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        sim::terrain::gates::Lever,
        view::art::ArtAssets,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(BUILD_LEVEL, draw_ledges.in_set(BuildSystems::Show));
    app.add_systems(Update, draw_levers.in_set(FrameSystems::Draw));
}

/// One sprite of this lever, or of one of its gates.
#[derive(Component)]
struct LeverSprite(Entity);

fn draw_ledges(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    role: Res<LevelRole>,
    art: Res<ArtAssets>,
) {
    // A preview draws its ledges with the other fixtures.
    for ledge in level.ledges().iter().filter(|_| role.is_playable()) {
        for pos in ledge.tiles.tiles() {
            commands.spawn(lying(
                &art,
                Picture::LEDGE.nth(ledge.down as usize),
                space::centre(pos),
            ));
        }
    }
}

/// Draws each lever and its gates anew when it appears or is pulled.
fn draw_levers(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    art: Res<ArtAssets>,
    levers: Query<(Entity, &Lever), Changed<Lever>>,
    sprites: Query<(Entity, &LeverSprite)>,
) {
    for (entity, lever) in &levers {
        sprites
            .iter()
            .filter(|(_, of)| of.0 == entity)
            .for_each(|(it, _)| commands.entity(it).despawn());
        let mut draw = |picture, at: Vec2| {
            _ = commands.spawn((LeverSprite(entity), standing(&art, picture, at)))
        };
        draw(Picture::LEVER.nth(lever.is_pulled.into()), space::centre(lever.tile));
        if lever.is_pulled {
            continue;
        }
        for &gate in &lever.gates {
            gate.tiles().for_each(|pos| {
                draw(Picture::gate(level.door_spans_a_row(gate)), space::centre(pos))
            });
        }
        // Whatever stands lower on the screen is drawn in front.
        for tile in lever.gates.iter().map(|gate| gate.centre()).chain([lever.tile]) {
            draw(Picture::LEVER_TAG.nth(lever.index), space::centre(tile) - Vec2::Y * 0.1);
        }
    }
}
