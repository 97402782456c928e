//! The rules announce what happens with cues, from which come sounds, sparks and shake.

use bevy::prelude::*;
use strum::{EnumIter, IntoStaticStr};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
}

/// Something happened that is worth a sound or a spark, at this point of the world.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Cue(pub(crate) Happening, pub(crate) Vec2);

/// Each has the sound of its own name.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Happening {
    /// The hero entered another tile.
    Step,
    Swing,
    Dash,
    Hit,
    Hurt,
    Slay,
    Warn,
    Shoot,
    Coin,
    Potion,
    Key,
    Door,
    Stairs,
    Dig,
    Flag,
    Blast,
    Win,
    Lose,
    /// A menu answered.
    Click,
}
