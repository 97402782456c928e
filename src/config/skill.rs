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

/// How the bot treats a board on which monsters are fought.
#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum BoardStyle {
    /// Works out the mines from the numbers
    #[default]
    Read,
    /// Plants flags on covered squares without reading the numbers
    Blind,
    /// Plants flags only where a boss demands it
    Ignore,
}
