//! How well the bot plays.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Skill {
    /// Slow to react, seldom dashes, and takes any relic
    Novice,
    #[default]
    Careful,
    /// Quick, and seldom misses a warning
    Expert,
}
