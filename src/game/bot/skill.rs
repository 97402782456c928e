//! What tells one skill from another. All of them see the same, and know the same tricks.

use std::ops::Range;

use crate::config::skill::{BoardStyle, Skill};

#[derive(Clone)]
pub(crate) struct PlayStyle {
    /// Seconds that the bot takes to answer a wind-up or a bolt, at best and at worst.
    pub(super) reaction: Range<f32>,
    /// The share of attacks that the bot is far too slow to notice.
    pub(super) lapses: f64,
    /// The share of attacks that the bot would dash from, if walking is too slow.
    pub(super) dashes: f64,
    /// Seconds from a foe's coming into reach until the bot swings, on average.
    pub(super) swing_delay: f64,
    /// Seconds that the bot needs to see what one number proves, and to point there.
    pub(super) thinking: f32,
    /// The share of the bot's flags that it plants beside the square that it meant.
    pub(super) misflags: f64,
    /// Whether the bot weighs relics, and goes for healers and summoners first.
    pub(super) plans: bool,
    pub(crate) boards: BoardStyle,
    /// Whether the bot is told the way to the stairs, and fights only what blocks that way.
    pub(crate) rushes: bool,
}

impl From<Skill> for PlayStyle {
    fn from(skill: Skill) -> Self {
        let careful = Self {
            reaction: 0.22..0.5,
            lapses: 0.07,
            dashes: 0.6,
            swing_delay: 0.15,
            thinking: 1.8,
            misflags: 0.04,
            plans: true,
            boards: BoardStyle::Read,
            rushes: false,
        };
        match skill {
            Skill::Novice => Self {
                reaction: 0.25..0.54,
                lapses: 0.08,
                dashes: 0.4,
                swing_delay: 0.18,
                thinking: 2.5,
                misflags: 0.1,
                plans: false,
                ..careful
            },
            Skill::Careful => careful,
            Skill::Expert => Self {
                reaction: 0.17..0.38,
                lapses: 0.035,
                dashes: 0.9,
                swing_delay: 0.1,
                thinking: 1.1,
                misflags: 0.0,
                ..careful
            },
        }
    }
}
