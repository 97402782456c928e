//! What relics do. Each verb reads its keys into an [`Effect`], which is plain data.
//! `game/sim/items/effects.rs` applies it, and `description.rs` puts it into words.

mod description;

use strum::{EnumString, VariantNames};

use crate::content::{
    attack::Attack,
    inflicts::{Inflicts, PatchKind},
    trigger::Trigger,
};

verbs! { Effect:
    afflict,
    arc,
    dowse,
    heal,
    lay,
    parry,
    pay,
    raise,
    ransom,
    refresh,
    revive,
    strike,
    sure_feet,
    ward,
}

/// What one relic does.
#[derive(Clone)]
pub(crate) struct Effect {
    /// The actions, which are applied in order, each time that the relic's trigger fires.
    pub(crate) actions: Vec<EffectAction>,
    /// What the effect adds to the hero's numbers: always if the effect lasts, and otherwise during
    /// a surge.
    pub(crate) boosts: Option<Boosts>,
    /// The rule that the effect changes for as long as the relic is held.
    pub(crate) rule: Option<Rule>,
}

impl Effect {
    fn triggered(actions: impl Into<Vec<EffectAction>>) -> Self {
        Self { actions: actions.into(), boosts: None, rule: None }
    }

    fn lasting(rule: Rule) -> Self {
        Self { actions: Vec::new(), boosts: None, rule: Some(rule) }
    }

    /// Whether the effect works for as long as the relic is held, and so takes no trigger.
    pub(crate) fn lasts(&self) -> bool {
        self.actions.is_empty()
    }

    /// Whether its trigger must be about one monster.
    pub(crate) fn needs_target(&self) -> bool {
        self.actions.iter().any(|action| matches!(action, EffectAction::HitTarget { .. }))
    }
}

/// One thing that an effect does to the game. The "spot" is where the trigger happened.
#[derive(Clone)]
pub(crate) enum EffectAction {
    Heal {
        hearts: u32,
    },
    GiveCoins {
        coins: u32,
    },
    /// Gives one ward, unless the hero has `most` already.
    GiveWard {
        most: u32,
    },
    RefreshDash,
    /// Makes the effect's boosts count for this long.
    StartSurge {
        seconds: f32,
    },
    /// Attacks at once, in the direction in which the hero attacks or faces.
    Strike {
        attack: Attack,
        damage: u32,
        from: Origin,
    },
    /// Hits the monster that the trigger was about.
    HitTarget {
        damage: u32,
        inflicts: Inflicts,
    },
    /// Hits the monster nearest to the spot, then the one nearest to that, and so on.
    HitChain {
        monsters: u32,
        leap_tiles: f32,
        damage: u32,
        inflicts: Inflicts,
    },
    LayPatches(PatchLine),
    /// Flags the mine nearest to the spot, on the board of the hero's room.
    FlagNearestMine,
}

/// A change to the rules, which the system that it concerns looks for among the hero's relics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rule {
    Parry { damage: u32 },
    Ransom { coins: u32 },
    Revive { hearts: u32 },
    SureFeet,
}

/// Where a strike starts.
#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Origin {
    Hero,
    /// Where the trigger happened.
    Spot,
}

/// Patches on all tiles within `radius` of a line, which runs `length` tiles the way that the hero faces.
#[derive(Clone, Copy)]
pub(crate) struct PatchLine {
    pub(crate) kind: PatchKind,
    pub(crate) radius: f32,
    pub(crate) length: u32,
    pub(crate) seconds: f32,
}

/// Amounts that are added to the hero's numbers. A rate of 0.25 is a quarter faster.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Boosts {
    pub(crate) hearts: i32,
    pub(crate) damage: i32,
    /// Tiles added to the weapon's reach.
    pub(crate) reach: f32,
    pub(crate) walk_rate: f32,
    pub(crate) swing_rate: f32,
    pub(crate) dash_rate: f32,
}

impl Boosts {
    /// Whether the boosts make a difference to what this trigger stands for.
    pub(crate) fn bears_on(&self, moment: Trigger) -> bool {
        match moment {
            Trigger::Hurt => self.hearts != 0,
            Trigger::Hit => self.damage != 0,
            Trigger::Swing => self.reach != 0.0 || self.swing_rate != 0.0,
            Trigger::Step => self.walk_rate != 0.0,
            Trigger::Dash => self.dash_rate != 0.0,
            _ => false,
        }
    }
}

impl std::ops::Add for Boosts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            hearts: self.hearts + other.hearts,
            damage: self.damage + other.damage,
            reach: self.reach + other.reach,
            walk_rate: self.walk_rate + other.walk_rate,
            swing_rate: self.swing_rate + other.swing_rate,
            dash_rate: self.dash_rate + other.dash_rate,
        }
    }
}
