//! What the hero carries from floor to floor: a weapon, relics, coins and the clock.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    config::Config,
    content::{Content, verbs::effects::Rule},
    game::core::{level::LevelRole, notices::Notices, schedule::TICK},
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>();
}

/// Any more would be a row of hearts that nothing could empty.
const MOST_COIN_HEARTS: u32 = 100;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) weapon: Id,
    /// In the order in which they were taken. One may be held several times.
    pub(crate) relics: Vec<HeldRelic>,
    pub(crate) coins: u32,
    /// Hearts that coins have earned, and coins found since the last. Spending takes back neither.
    pub(crate) coin_hearts: u32,
    pub(crate) coins_toward_heart: u32,
    pub(crate) slain: u32,
    pub(crate) seconds: f64,
    #[serde(default)]
    pub(crate) bosses: u32,
    /// Spending takes none back.
    #[serde(default)]
    pub(crate) coins_found: u32,
    #[serde(default)]
    pub(crate) hints_found: u32,
    #[serde(default)]
    pub(crate) hints_used: u32,
    /// The id of what took the last heart.
    #[serde(default)]
    pub(crate) killer: Option<Id>,
    /// What `slain` must reach on this floor to earn the gift after it. 0 where none need be slain.
    #[serde(default)]
    pub(crate) quota: u32,
    /// The hero has come down, and no tick has passed since.
    #[serde(default)]
    pub(crate) is_arriving: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldRelic {
    pub(crate) id: Id,
    /// How often its trigger has fired since it last acted.
    pub(crate) charge: u32,
    /// It could act once, and has.
    #[serde(default)]
    pub(crate) is_spent: bool,
    /// Runs while its passing boosts count.
    #[serde(default)]
    pub(crate) surge: Option<Timer>,
}

impl Progress {
    pub(crate) fn starting_with(weapon: Id) -> Self {
        Self { weapon, ..default() }
    }

    pub(crate) fn take(&mut self, id: Id) {
        self.relics.push(HeldRelic { id, charge: 0, is_spent: false, surge: None });
    }

    pub(crate) fn count(&self, id: &Id) -> usize {
        self.relics.iter().filter(|held| held.id == *id).count()
    }

    /// Monsters still to slay for the gift.
    pub(crate) fn short_of_quota(&self) -> u32 {
        self.quota.saturating_sub(self.slain)
    }

    /// `None` where they are free.
    pub(crate) fn hints_left(&self, config: &Config, role: LevelRole) -> Option<u32> {
        let given = u32::try_from(config.run.hints).ok().filter(|_| role != LevelRole::Free)?;
        Some(given.saturating_add(self.hints_found).saturating_sub(self.hints_used))
    }

    /// Each kind of relic once, in the order of taking, with how many of it are not spent.
    pub(crate) fn kinds_held(&self) -> Vec<(Id, usize)> {
        let mut seen = BTreeSet::new();
        let whole =
            |id: &Id| self.relics.iter().filter(|held| held.id == *id && !held.is_spent).count();
        self.relics
            .iter()
            .filter(|held| seen.insert(&held.id))
            .map(|held| (held.id.clone(), whole(&held.id)))
            .collect()
    }

    /// The first relic whose rule `pick` takes: its index among those held, and what was picked.
    pub(crate) fn rule<T>(
        &self,
        content: &Content,
        pick: impl Fn(Rule) -> Option<T>,
    ) -> Option<(usize, T)> {
        let mut whole = self.relics.iter().enumerate().filter(|(_, held)| !held.is_spent);
        whole.find_map(|(index, held)| {
            Some((index, pick(content.relics[&held.id].effect.as_ref()?.rule?)?))
        })
    }

    pub(crate) fn earn(&mut self, coins: u32, config: &Config, notices: &mut Notices) {
        let (price, before) = (config.loot.coins_per_heart as u32, self.coin_hearts);
        let saved = self.coins_toward_heart.saturating_add(coins);
        self.coins = self.coins.saturating_add(coins);
        self.coins_found = self.coins_found.saturating_add(coins);
        self.coin_hearts = before.saturating_add(saved / price).min(MOST_COIN_HEARTS);
        self.coins_toward_heart = saved % price;
        if self.coin_hearts > before {
            notices.tell("Your coins earn you another heart.");
        }
    }
}

pub(crate) fn run_clock(mut progress: ResMut<Progress>) {
    progress.seconds += TICK.as_secs_f64();
    progress
        .relics
        .iter_mut()
        .for_each(|held| _ = held.surge.take_if(|surge| surge.tick(TICK).is_finished()));
}
