//! A monster that steps on a flag sets off its mine. If there is none, it tramples the flag and is
//! enraged.

use bevy::prelude::*;

use super::{mined_rooms::MinedRoom, mines::MineBlast};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::{ActiveConfig, ActiveContent},
            space::{self, TILE},
        },
        sim::{
            actors::ActorId,
            combat::health::{Defence, Health},
            monsters::Monster,
            physics::Body,
            terrain::footing::Footing,
        },
    },
    levels::minefield::rules::Face,
};

/// World units from a square's centre, beyond its own radius, at which a monster is on it.
pub(crate) const FLAG_TRIGGER_DISTANCE: f32 = 0.3 * TILE;

pub(crate) fn tread_on_flags(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    mut rooms: Query<(&ActorId, &mut MinedRoom)>,
    mut monsters: Query<(&ActorId, &mut Monster, &Body, &Footing, &Defence, &mut Health)>,
) {
    for (_, mut room) in rooms.iter_mut().sort::<&ActorId>() {
        // One a tick, so that a blast has cleared the ground before the next flag is looked at.
        let trodden = room.tiles_showing(Face::Flagged).find_map(|pos| {
            let walkers = monsters.iter().filter(|(_, monster, body, footing, defence, _)| {
                body.at.distance(space::centre(pos)) <= body.radius + FLAG_TRIGGER_DISTANCE
                    && room.room.contains(space::tile_at(body.at))
                    && !footing.flies
                    && monster.mood.is_hunting()
                    && (!content.monsters[&monster.species.id].skips_mines
                        || defence.thrown().is_some())
            });
            Some((pos, walkers.map(|(&id, ..)| id).min()?))
        });
        let Some((pos, walker)) = trodden else { continue };
        let (square, at) =
            (room.floor.square_at(pos).expect("a flag is on the board"), space::centre(pos));
        if room.game.tread_on_flag(square) {
            commands.trigger(MineBlast::of_a_board(at, &room));
            continue;
        }
        (room.flags_trampled, room.mistakes) = (room.flags_trampled + 1, room.mistakes + 1);
        commands.write_message(Cue(CueKind::Trample, at));
        if let Some((_, mut monster, body, .., mut health)) =
            monsters.iter_mut().find(|(id, ..)| **id == walker)
            && config.boards.rage > 0.0
            && !content.monsters[&monster.species.id].is_boss
        {
            (monster.rage, health.wounds) = (config.boards.rage as f32, 0);
            commands.write_message(Cue(CueKind::Enrage, body.at));
        }
    }
}
