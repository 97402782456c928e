//! What a player must have done before a hero can be chosen, or a weapon or a relic turns up in runs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::{
    Content,
    hero::DEFAULT_HERO,
    phrase::{Phrase, phrase},
    reader::Reader,
};
use crate::levels::id::Id;

/// What a player has achieved over all runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Feats {
    pub(crate) runs: u32,
    pub(crate) wins: u32,
    /// The deepest floor reached, counted from 1.
    pub(crate) floor: u32,
    pub(crate) slain: u32,
    pub(crate) bosses: u32,
    /// Monsters slain by the mines of boards.
    pub(crate) mine_kills: u32,
    pub(crate) chords: u32,
    /// Boards whose waves were beaten without a mistake.
    pub(crate) flawless: u32,
    /// Times that the hunter was lost round a loop.
    pub(crate) loops: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Unlock {
    by: Feat,
    count: u32,
}

#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Feat {
    Runs,
    Wins,
    Floor,
    Slain,
    Bosses,
    MineKills,
    Chords,
    Flawless,
    Loops,
}

/// The ids that one run does without.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Locked {
    pub(crate) weapons: BTreeSet<Id>,
    pub(crate) relics: BTreeSet<Id>,
}

impl Unlock {
    pub(super) fn read(keys: &mut Reader) -> Option<Self> {
        keys.section_if_given("unlock", |keys| Self {
            by: keys.choice("by", "wins"),
            count: keys.whole("count", 1..=100_000, Some(1)) as u32,
        })
    }

    fn progress(self, feats: &Feats) -> u32 {
        match self.by {
            Feat::Runs => feats.runs,
            Feat::Wins => feats.wins,
            Feat::Floor => feats.floor,
            Feat::Slain => feats.slain,
            Feat::Bosses => feats.bosses,
            Feat::MineKills => feats.mine_kills,
            Feat::Chords => feats.chords,
            Feat::Flawless => feats.flawless,
            Feat::Loops => feats.loops,
        }
    }

    /// Describes the goal, as in `Locked: slay 100 monsters (37 so far)`.
    pub(crate) fn words(self, feats: &Feats) -> Phrase {
        let (count, so_far) = (self.count, self.progress(feats));
        let goal = match self.by {
            Feat::Runs => phrase!("unlock-runs", count),
            Feat::Wins => phrase!("unlock-wins", count),
            Feat::Floor => return phrase!("unlock-floor", count),
            Feat::Slain => phrase!("unlock-slain", count),
            Feat::Bosses => phrase!("unlock-bosses", count),
            Feat::MineKills => phrase!("unlock-mine-kills", count),
            Feat::Chords => phrase!("unlock-chords", count),
            Feat::Flawless => phrase!("unlock-flawless", count),
            Feat::Loops => phrase!("unlock-loops", count),
        };
        if so_far > 0 { phrase!("unlock-progress", goal, so_far) } else { goal }
    }
}

impl Content {
    /// Returns what is still locked for a player with these feats. No weapon is locked if that
    /// would leave a biome without one.
    pub(crate) fn locked_for(&self, feats: &Feats) -> Locked {
        let is_locked =
            |unlock: Option<Unlock>| unlock.is_some_and(|it| it.progress(feats) < it.count);
        let is_armed = |biome| {
            self.weapons.values().any(|it| !is_locked(it.unlock) && it.habitat.weight_in(biome) > 0)
        };
        let may_lock = self.biomes.values().all(is_armed);
        Locked {
            weapons: self
                .weapons
                .iter()
                .filter(|(_, it)| may_lock && is_locked(it.unlock))
                .map(|(id, _)| id.clone())
                .collect(),
            relics: self
                .relics
                .iter()
                .filter(|(_, it)| is_locked(it.unlock))
                .map(|(id, _)| id.clone())
                .collect(),
        }
    }

    /// Returns the heroes that are still locked for a player with these feats. The default hero never
    /// is, so that there is always one to play.
    pub(crate) fn locked_heroes(&self, feats: &Feats) -> BTreeSet<Id> {
        let locked = self.heroes.iter().filter(|(id, hero)| {
            ***id != *DEFAULT_HERO && hero.unlock.is_some_and(|it| it.progress(feats) < it.count)
        });
        locked.map(|(id, _)| id.clone()).collect()
    }

    /// Returns a copy of the content in which no locked relic is ever drawn.
    pub(crate) fn without(&self, locked: &Locked) -> Self {
        let mut open = self.clone();
        open.relics
            .iter_mut()
            .filter(|(id, _)| locked.relics.contains(*id))
            .for_each(|(_, relic)| relic.habitat.weight = 0);
        open
    }
}
