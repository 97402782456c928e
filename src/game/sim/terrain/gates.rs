//! A gate stays shut until the hero walks up to its lever, wherever that is.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::ground::{Ground, Obstacles};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            space,
        },
        sim::{
            actors::ActorId,
            hero::{Hero, sight::Sight},
            items::loot::PICKUP_RANGE,
            physics::Body,
        },
    },
    levels::grid::{Area, Pos},
};

/// World units from a gate at which the hero is told why it is shut.
const TOUCH: f32 = 4.0;

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Lever {
    /// Its place among the level's levers. The player sees it counted from 1.
    pub(crate) index: usize,
    pub(crate) tile: Pos,
    /// The tiles of each gate that it opens.
    pub(crate) gates: Vec<Area>,
    pub(crate) is_pulled: bool,
}

impl Lever {
    /// Makes the ground show whether its gates stand.
    pub(crate) fn set_gates(&self, ground: &mut Ground) {
        self.gates
            .iter()
            .for_each(|&gate| ground.set_obstacle(gate, Obstacles::BARS, !self.is_pulled));
    }
}

pub(crate) fn pull_levers(
    mut heroes: Query<(&Body, &mut Sight), With<Hero>>,
    mut levers: Query<(&ActorId, &mut Lever)>,
    mut ground: ResMut<Ground>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for (_, mut lever) in levers.iter_mut().sort::<&ActorId>().filter(|(_, lever)| !lever.is_pulled)
    {
        for (hero, mut sight) in &mut heroes {
            let touches = |&gate: &Area| {
                let rect = space::rect(gate);
                hero.at.clamp(rect.min, rect.max).distance(hero.at) <= hero.radius + TOUCH
            };
            let at = space::centre(lever.tile);
            if at.distance(hero.at) <= PICKUP_RANGE && space::is_clear(&ground.shots, hero.at, at) {
                lever.is_pulled = true;
                lever.set_gates(&mut ground);
                notices.tell(Notice::PulledLever { lever: lever.index, gates: lever.gates.len() });
                cues.write(Cue(CueKind::Key, at));
                for &gate in &lever.gates {
                    cues.write(Cue(CueKind::Door, space::rect(gate).center()));
                    gate.tiles().for_each(|pos| sight.reveal(pos));
                }
            } else if lever.gates.iter().any(touches) {
                notices.tell(Notice::GateIsShut { lever: lever.index });
            }
        }
    }
}
