//! What a hero carries from floor to floor: a weapon, relics, coins and hints.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::perks::{PerkSource, PerkState};
use crate::{
    config::Config,
    content::Content,
    game::{
        core::{
            level::LevelRole,
            notices::{Notice, Notices},
        },
        sim::run_stats::RunStats,
    },
    levels::id::Id,
};

/// The most hearts that coins can earn. With more, nothing could ever empty the row of hearts.
const MOST_COIN_HEARTS: u32 = 100;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct Inventory {
    pub(crate) weapon: Id,
    /// The relics, in the order in which they were taken. One may be held several times.
    pub(crate) relics: Vec<HeldRelic>,
    /// The state of each perk that is no relic, once it has any.
    pub(super) other_perks: Vec<(PerkSource, PerkState)>,
    pub(crate) coins: u32,
    /// Hearts that coins have earned. Spending takes none back.
    pub(crate) coin_hearts: u32,
    /// Coins found since coins last earned a heart.
    pub(crate) coins_toward_heart: u32,
    pub(crate) hints_found: u32,
    pub(crate) hints_used: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldRelic {
    pub(crate) id: Id,
    #[serde(flatten)]
    pub(crate) state: PerkState,
}

impl Inventory {
    pub(crate) fn starting_with(weapon: Id) -> Self {
        Self { weapon, ..default() }
    }

    pub(crate) fn take(&mut self, id: Id) {
        self.relics.push(HeldRelic { id, state: default() });
    }

    /// Whether the content has the weapon and every relic.
    pub(crate) fn fits(&self, content: &Content) -> bool {
        content.weapons.contains_key(&self.weapon)
            && self.relics.iter().all(|held| content.relics.contains_key(&held.id))
    }

    pub(crate) fn count(&self, id: &Id) -> usize {
        self.relics.iter().filter(|held| held.id == *id).count()
    }

    /// Returns the number of hints left, or `None` where hints are free.
    pub(crate) fn hints_left(&self, config: &Config, role: LevelRole) -> Option<u32> {
        let given = u32::try_from(config.run.hints).ok().filter(|_| role != LevelRole::Free)?;
        Some(given.saturating_add(self.hints_found).saturating_sub(self.hints_used))
    }

    /// Each kind of relic once, in the order of taking, with how many of it are not spent.
    pub(crate) fn kinds_held(&self) -> Vec<(Id, usize)> {
        let mut seen = BTreeSet::new();
        let whole = |id: &Id| {
            self.relics.iter().filter(|held| held.id == *id && !held.state.is_spent).count()
        };
        self.relics
            .iter()
            .filter(|held| seen.insert(&held.id))
            .map(|held| (held.id.clone(), whole(&held.id)))
            .collect()
    }

    /// Adds hearts for the rest of the run, as coins do.
    pub(crate) fn add_hearts(&mut self, hearts: u32) {
        self.coin_hearts = self.coin_hearts.saturating_add(hearts).min(MOST_COIN_HEARTS);
    }

    pub(crate) fn earn(
        &mut self,
        coins: u32,
        config: &Config,
        stats: &mut RunStats,
        notices: &mut Notices,
    ) {
        let (price, before) = (config.loot.coins_per_heart as u32, self.coin_hearts);
        let saved = self.coins_toward_heart.saturating_add(coins);
        self.coins = self.coins.saturating_add(coins);
        stats.coins_found = stats.coins_found.saturating_add(coins);
        self.coin_hearts = before.saturating_add(saved / price).min(MOST_COIN_HEARTS);
        self.coins_toward_heart = saved % price;
        if self.coin_hearts > before {
            notices.tell(Notice::EarnedHeart);
        }
    }
}
