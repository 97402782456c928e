//! Ways for a monster to move while it hunts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

verbs! { Arc<dyn Movement>:
    burrow,
    chase,
    circle,
    creep,
    keep_away,
    raid,
    stand,
    track,
}

/// What a hunting monster knows of the hero.
pub(crate) struct HeroView {
    pub(crate) tiles: f32,
    pub(crate) is_in_sight: bool,
    /// Whether a whole body could go straight to the hero.
    pub(crate) is_open: bool,
    /// Whether a pit, spikes or a prop lies on the line between the monster and the hero.
    pub(crate) is_across_hazard: bool,
    /// Seconds since the monster noticed the hero, or since its last attack was over.
    pub(crate) seconds_hunting: f32,
    /// Whether the hero faces the monster.
    pub(crate) is_watching: bool,
    /// Whether the monster carries the hero's coins.
    pub(crate) is_robbed: bool,
}

/// Whether blows reach a monster that is not attacking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stance {
    #[default]
    Open,
    /// Blows pass over the monster, until its own attack lands.
    Underground,
    /// Blows glance off the monster.
    Stone,
}

/// How a way of moving keeps a monster from the hero's blows.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Evasion {
    #[default]
    None,
    Burrows,
    TurnsToStone,
    /// The monster stays some tiles off, and follows a hero who walks away.
    KeepsDistance,
    /// The monster runs as far as it can, and attacks no more.
    Flees,
}

/// A direction, as a mix of three. All zero is standing still.
#[derive(Default)]
pub(crate) struct Steering {
    /// The part that points straight at the hero.
    pub(crate) toward: f32,
    /// The part that points to the left of the line to the hero.
    pub(crate) sideways: f32,
    /// The part that points along the shortest walk to the hero or, if it is negative, away.
    pub(crate) onward: f32,
}

pub(crate) trait Movement: Send + Sync {
    fn steer(&self, hero: &HeroView) -> Steering;

    /// Whether the monster would rather go on moving than attack.
    fn holds_fire(&self, _: &HeroView) -> bool {
        false
    }

    fn stance(&self, _: &HeroView) -> Stance {
        Stance::Open
    }

    fn evasion(&self) -> Evasion {
        Evasion::None
    }

    /// Whether the monster follows the hero's footprints through a maze, and never loses interest.
    fn follows_footprints(&self) -> bool {
        false
    }

    /// Whether the monster walks right up to the hero.
    fn closes_in(&self) -> bool {
        false
    }
}

/// The way to the hero: through the corridors, and straight where nothing is in between.
fn approach(hero: &HeroView) -> Steering {
    let is_near = hero.is_open && hero.tiles < 3.0;
    Steering { toward: f32::from(hero.is_open), onward: f32::from(!is_near), sideways: 0.0 }
}
