//! What relics do.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use crate::content::{
    attack::Attack,
    inflicts::{Inflicts, PatchKind},
    trigger::Trigger,
};

verbs! { Arc<dyn Effect>:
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

pub(crate) trait Effect: Send + Sync {
    /// Made from the effect's own numbers, so that it cannot lie.
    fn words(&self) -> String;

    /// What it adds to the hero's numbers.
    fn boosts(&self) -> Option<Boosts> {
        None
    }

    /// The rule that it changes for as long as the relic is held.
    fn rule(&self) -> Option<Rule> {
        None
    }

    /// Whether it works for as long as the relic is held, and so takes no trigger.
    fn lasts(&self) -> bool {
        self.rule().is_some()
    }

    /// Whether its trigger must be about one monster.
    fn needs_target(&self) -> bool {
        false
    }

    /// Acts, each time that the relic's trigger fires. Returns whether that changed anything.
    fn fire(&self, _: &mut dyn Wearer) -> bool {
        false
    }
}

/// What an effect can do through the hero. Each returns whether it changed anything.
pub(crate) trait Wearer {
    fn heal(&mut self, hearts: u32) -> bool;
    fn earn(&mut self, coins: u32) -> bool;
    /// At once, and aimed the way that the hero attacks or faces.
    fn strike(&mut self, attack: &Attack, damage: u32, from: Origin) -> bool;
    fn afflict(&mut self, damage: u32, inflicts: Inflicts) -> bool;
    fn arc(&mut self, monsters: u32, tiles: f32, damage: u32, inflicts: Inflicts) -> bool;
    fn lay(&mut self, spill: Spill) -> bool;
    fn ward(&mut self, most: u32) -> bool;
    fn refresh_dash(&mut self) -> bool;
    fn dowse(&mut self) -> bool;
    /// The relic's boosts count for this long.
    fn surge(&mut self, seconds: f32) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rule {
    Parry { damage: u32 },
    Ransom { coins: u32 },
    Revive { hearts: u32 },
    SureFeet,
}

#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Origin {
    Hero,
    /// Where the trigger happened.
    Spot,
}

/// Patches on all tiles within `radius` of a line, which runs `length` tiles the way that the hero faces.
#[derive(Clone, Copy)]
pub(crate) struct Spill {
    pub(crate) kind: PatchKind,
    pub(crate) radius: f32,
    pub(crate) length: u32,
    pub(crate) seconds: f32,
}

/// Sums over the relics held. The rates are shares of the plain rate.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Boosts {
    pub(crate) hearts: i32,
    pub(crate) damage: i32,
    /// In tiles.
    pub(crate) reach: f32,
    pub(crate) walk_rate: f32,
    pub(crate) swing_rate: f32,
    pub(crate) dash_rate: f32,
}

impl Boosts {
    /// Whether it makes a difference to this moment.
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

/// As in `1 heart` and `2 hearts`.
pub(crate) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
