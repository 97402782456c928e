//! A monster whose file gives the hero no opening tires at regular intervals, and then lies open to
//! any blow.

use bevy::prelude::*;

use super::Monster;
use crate::{
    content::monster::Species,
    game::{
        core::{schedule::TICK, space, space::TILE},
        sim::{
            combat::{attacks::Attacker, conditions::Conditions, health::Defence},
            terrain::ground::Ground,
        },
    },
    levels::grid::Distances,
};

/// A monster that tires fights for this many seconds and then rests for `REST_SECONDS`, again and
/// again.
const FIGHT_SECONDS: f32 = 7.0;
const REST_SECONDS: f32 = 3.5;
/// World units a second at which a tired flier makes for the floor.
const GLIDE_SPEED: f32 = 6.0 * TILE;

impl Monster {
    /// Whether the monster rests now, against a hero whose swings are this many seconds apart.
    pub(crate) fn is_tired(&self, species: &Species, swing_seconds: f32) -> bool {
        self.alert_seconds % (FIGHT_SECONDS + REST_SECONDS) >= FIGHT_SECONDS
            && !species.gives_an_opening(swing_seconds)
    }
}

/// One tick of a rest. The stun lowers its shield, and brings it out of the ground or the stone.
/// Returns whether the rest has just begun.
pub(crate) fn rest(
    monster: &mut Monster,
    defence: &mut Defence,
    attacker: &mut Attacker,
    conditions: &mut Conditions,
) -> bool {
    let has_begun = !conditions.is_stunned();
    if has_begun {
        // The limit on the harm done in its last opening must not apply to this one.
        monster.opening = None;
        attacker.stagger();
    }
    defence.wards = 0;
    conditions.stun(2.0 * TICK.as_secs_f32());
    has_begun
}

/// The velocity of a tired flier, which glides toward the hero until it is over safe floor.
/// Its rest lasts longer by the time that this takes.
pub(crate) fn glide(monster: &mut Monster, at: Vec2, ground: &Ground, paths: &Distances) -> Vec2 {
    let tile = space::tile_at(at);
    let Some(next) = paths.downhill(tile).filter(|_| !ground.safe.is_floor(tile)) else {
        return Vec2::ZERO;
    };
    monster.alert_seconds -= TICK.as_secs_f32();
    (space::centre(next) - at).normalize_or_zero() * GLIDE_SPEED
}
