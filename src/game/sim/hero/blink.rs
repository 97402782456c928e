//! With the right perk, a dash that begins at a thin wall comes out on its far side.

use bevy::prelude::*;

use super::{Hero, inventory::Inventory, sight::Sight};
use crate::{
    content::{trigger::Trigger, verbs::effects::Rule},
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveContent,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            actors::ActorId,
            items::relics::{TriggerEvent, announce},
            mazes::hunter::MazeHunt,
            monsters::ambush::Ambush,
            physics::{Body, teleport},
            terrain::ground::{Ground, Obstacles},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(blink);
}

/// The wall must begin within the first number of tiles, and end within the second.
const REACH_TILES: [f32; 2] = [1.25, 3.5];
const STEPS_TO_A_TILE: f32 = 4.0;

fn blink(
    event: On<TriggerEvent>,
    mut commands: Commands,
    (content, level, ground): (Res<ActiveContent>, Res<CurrentLevel>, Res<Ground>),
    heroes: Query<(&ActorId, Entity, &Hero, &Inventory, &Body, &Sight)>,
    ambushes: Query<&Ambush>,
    mut hunt: ResMut<MazeHunt>,
) {
    let dashing =
        heroes.iter().find(|(id, ..)| event.trigger == Trigger::Dash && Some(**id) == event.hero);
    let Some((_, entity, hero, inventory, body, sight)) = dashing else { return };
    let Some(source) = inventory.perk_with(&hero.class, &content, Rule::Blink) else { return };
    let [near, far] = REACH_TILES.map(|tiles| (tiles * STEPS_TO_A_TILE) as usize);
    let line: Vec<_> = (0..=far)
        .map(|step| space::tile_at(body.at + hero.facing * step as f32 * TILE / STEPS_TO_A_TILE))
        .take_while(|&tile| !ground.obstacles(tile).intersects(Obstacles::DOOR | Obstacles::GATE))
        .collect();
    let wall = line.iter().take(near + 1).position(|&tile| !ground.shots.is_floor(tile));
    let beyond =
        wall.and_then(|wall| line[wall..].iter().find(|&&tile| ground.safe.is_floor(tile)));
    let Some(&beyond) = beyond else { return };
    // It never leads past a locked door or a gate, up a ledge, or out of a room that has shut.
    let is_known = level.maze().is_some() || sight.remembers(beyond);
    let mut shut = ambushes.iter().filter(|ambush| ambush.is_shut());
    if !is_known
        || !ground.may_teleport(line[0], beyond)
        || shut.any(|it| it.room.contains(line[0]) != it.room.contains(beyond))
    {
        return;
    }
    hunt.break_trail();
    commands.queue(teleport(entity, space::centre(beyond)));
    commands.write_message(Cue(CueKind::Swap, body.at));
    commands.write_message(Cue(CueKind::Swap, space::centre(beyond)));
    announce(&mut commands, &source, inventory);
}
