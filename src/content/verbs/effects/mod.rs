//! What relics do.

use std::sync::Arc;

use crate::content::attack::Attack;

verbs! { Arc<dyn Effect>:
    heal,
    pay,
    raise,
    strike,
}

pub(crate) trait Effect: Send + Sync {
    /// Made from the effect's own numbers, so that it cannot lie.
    fn words(&self) -> String;

    /// What it adds for as long as the relic is held. Such an effect has no trigger.
    fn boosts(&self) -> Option<Boosts> {
        None
    }

    /// Acts, each time that the relic's trigger fires.
    fn fire(&self, _: &mut dyn Wearer) {}
}

/// What an effect can do through the hero.
pub(crate) trait Wearer {
    fn heal(&mut self, hearts: u32);
    fn earn(&mut self, coins: u32);
    /// At once, and aimed the way that the hero faces.
    fn strike(&mut self, attack: &Attack, damage: u32);
}

/// Sums over the relics held. The rates are shares of the plain rate.
#[derive(Clone, Copy, Default)]
pub(crate) struct Boosts {
    pub(crate) hearts: i32,
    pub(crate) damage: i32,
    /// In tiles.
    pub(crate) reach: f32,
    pub(crate) walk_rate: f32,
    pub(crate) swing_rate: f32,
    pub(crate) dash_rate: f32,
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
