//! Monsters, weapons and relics: TOML files that combine the verbs which code provides.
//!
//! A file is parsed into a [`document`], laid over what it changes or is `like` by [`merge`], and
//! turned into a typed value by a [`reader`], which notes every mistake on the way.

pub(crate) mod attack;
mod document;
pub(crate) mod floor;
pub(crate) mod loaded;
mod merge;
pub(crate) mod monster;
mod overrides;
mod reader;
pub(crate) mod relic;
mod stored;
#[cfg(test)]
mod tests;
pub(crate) mod verbs;
pub(crate) mod weapon;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::{Arc, LazyLock},
};

use rand::seq::SliceRandom;
use strum::{Display, EnumIter, EnumString, VariantNames};

use crate::{
    art::Art,
    config::ConfigError,
    levels::{
        Seed,
        id::{DrawTable, Id},
    },
    platform::assets::{self, AssetFile},
};
use merge::Merged;
use monster::Species;
use reader::Findings;
use reader::Reader;
use relic::Relic;
use weapon::Weapon;

/// Each is a folder of files.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, EnumString, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Category {
    Monsters,
    Weapons,
    Relics,
}

/// The ids that `biomes` may list.
pub(crate) const BIOMES: &[&str] = &["classic"];

/// All that is loaded. A value of this type has passed every check.
#[derive(Clone, Default)]
pub(crate) struct Content {
    pub(crate) monsters: BTreeMap<Id, Species>,
    pub(crate) weapons: BTreeMap<Id, Weapon>,
    pub(crate) relics: BTreeMap<Id, Relic>,
    /// The text behind each of them.
    pub(crate) merged: Arc<BTreeMap<(Category, Id), Merged>>,
    /// The pictures and sounds that they name and the binary does not carry.
    pub(crate) media: Vec<AssetFile>,
}

impl Content {
    pub(crate) fn built_in() -> Arc<Self> {
        static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
            let content = Content::read(&assets::built_in(), Art::built_in());
            Arc::new(content.unwrap_or_else(|error| panic!("{error}")))
        });
        CONTENT.clone()
    }

    /// The error lists every mistake.
    fn read(files: &[AssetFile], art: &Art) -> Result<Self, ConfigError> {
        let mut findings = Findings::default();
        let merged = merge::merge_all(files, &mut findings.mistakes);
        let mut content = Self::default();
        for ((category, id), thing) in &merged {
            let id = id.clone();
            Reader::read(&thing.table, art, &mut findings, |file| match category {
                Category::Monsters => _ = content.monsters.insert(id, Species::read(file)),
                Category::Weapons => _ = content.weapons.insert(id, Weapon::read(file)),
                Category::Relics => _ = content.relics.insert(id, Relic::read(file)),
            });
        }
        if findings.mistakes.is_empty() && content.weapons.values().all(|it| it.weight == 0) {
            let mut weapons =
                merged.iter().filter(|((category, _), _)| *category == Category::Weapons);
            let place =
                weapons.find_map(|(_, it)| it.table.get("biomes").or(it.table.get("weight")));
            let error =
                ConfigError::new("no weapon can be drawn", "give one a weight of 1 or more");
            findings.mistakes.push(error.at(place.map_or("weapons/", |entry| &entry.place)));
        }
        ConfigError::gather(findings.mistakes)?;
        Ok(Self { merged: Arc::new(merged), media: findings.media, ..content })
    }

    /// The monsters that fill a level.
    pub(crate) fn monster_table(&self) -> DrawTable {
        self.table_of(|species| !species.is_boss)
    }

    /// The monsters of which one guards a run's treasure.
    pub(crate) fn boss_table(&self) -> DrawTable {
        self.table_of(|species| species.is_boss)
    }

    fn table_of(&self, is_wanted: impl Fn(&Species) -> bool) -> DrawTable {
        let wanted = self.monsters.iter().filter(|(_, species)| is_wanted(species));
        DrawTable::new(wanted.map(|(id, species)| (id.clone(), species.weight)))
    }

    /// The weapon that the hero carries under this seed.
    pub(crate) fn draw_weapon(&self, seed: &Seed) -> Id {
        let weights = self.weapons.iter().map(|(id, weapon)| (id.clone(), weapon.weight));
        DrawTable::new(weights).draw(&mut seed.stream("weapon")).expect("a weapon has a weight")
    }

    /// Up to `count` different relics, to choose from before the floor with this seed.
    pub(crate) fn draw_relics(&self, seed: &Seed, count: usize) -> Vec<Id> {
        let mut relics: Vec<_> = self.relics.iter().collect();
        relics.sort_by_key(|(_, relic)| std::cmp::Reverse(relic.worth));
        let lots = relics
            .into_iter()
            .flat_map(|(id, relic)| std::iter::repeat_n(id, relic.weight as usize));
        let mut lots: Vec<_> = lots.collect();
        lots.shuffle(&mut seed.stream("upgrades"));
        let mut drawn = BTreeSet::new();
        lots.into_iter().filter(|&id| drawn.insert(id)).take(count).cloned().collect()
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.merged, &other.merged) || self.to_stored() == other.to_stored()
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.merged.keys()).finish()
    }
}
