//! The one way into the rules. Keys, mouse, pad, bot and recording all add to one queue, and a
//! tick is a function of the state and of the commands that it takes.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::plugin::{BUILD_LEVEL, BuildSystems},
    levels::grid::Pos,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CommandQueue>();
    let forget = |mut queue: ResMut<CommandQueue>| queue.clear();
    app.add_systems(BUILD_LEVEL, forget.in_set(BuildSystems::Clear));
}

/// The commands that wait for the next tick. They are queued because a frame may hold no tick or
/// several.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct CommandQueue(VecDeque<HeroCommand>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HeroCommand {
    /// Walks this way. `Steer`, `Aim`, `HoldAttack` and `HoldFocus` each hold until they are given again.
    Steer(Heading),
    /// Aims in this direction. A zero heading leaves the aim automatic.
    Aim(Heading),
    HoldAttack(bool),
    /// Stands still on a board and slows time, for as long as the gauge lasts.
    HoldFocus(bool),
    /// Swings the weapon or, in a minefield, digs underfoot. On a number whose mines are all
    /// flagged or spent, it also strikes a chord.
    Attack,
    /// Digs underfoot, on any board.
    Dig,
    Dash,
    /// Uses the hero's own ability.
    Ability,
    /// Fires the newest relic that is charged and would do something.
    UseRelic,
    /// Takes the ware in reach, flags the square underfoot, or takes the stairs underfoot.
    Use,
    Hint,
    DigAt(Pos),
    /// Digs round a number, and never the tile itself.
    ChordAt(Pos),
    FlagAt(Pos),
    /// The weapon, way or gift with this index among those on offer. It is taken between two ticks.
    Choose(usize),
    /// Leaves the rest of the queue to the next tick.
    Wait,
}

impl HeroCommand {
    pub(crate) fn tile(self) -> Option<Pos> {
        match self {
            Self::DigAt(tile) | Self::ChordAt(tile) | Self::FlagAt(tile) => Some(tile),
            _ => None,
        }
    }
}

/// A direction and a pace in whole numbers, so that a recording holds it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heading(pub(crate) [i8; 2]);

impl Heading {
    const FULL: f32 = i8::MAX as f32;

    pub(crate) fn new(direction: Vec2) -> Self {
        Self((direction.clamp_length_max(1.0) * Self::FULL).round().to_array().map(|it| it as i8))
    }

    /// The heading as a vector of length 1 or less.
    pub(crate) fn vector(self) -> Vec2 {
        (Vec2::from(self.0.map(f32::from)) / Self::FULL).clamp_length_max(1.0)
    }
}
