//! Heroes, biomes, rooms, monsters, weapons and relics: TOML files that combine the verbs which
//! code provides.
//!
//! A file is parsed into a [`document`], laid over what it changes or is `like` by [`merge`], and
//! turned into a typed value by a [`reader`], which notes every mistake on the way.

pub(crate) mod attack;
pub(crate) mod biome;
mod biome_maze;
pub(crate) mod biome_mine;
pub(crate) mod boss;
pub(crate) mod challenge;
pub(crate) mod descent;
mod document;
mod draws;
pub(crate) mod elite;
pub(crate) mod family;
pub(crate) mod floor;
pub(crate) mod forecast;
pub(crate) mod hero;
pub(crate) mod inflicts;
mod level_file;
pub(crate) mod loaded;
pub(crate) mod looks;
mod merge;
pub(crate) mod monster;
mod openings;
pub(crate) mod outfit;
mod overrides;
pub(crate) mod perk;
pub(crate) mod phrase;
mod plan;
mod poses;
pub(crate) mod quirks;
mod reader;
pub(crate) mod relic;
mod room;
mod stored;
#[cfg(test)]
mod tests;
pub(crate) mod trigger;
pub(crate) mod unlock;
pub(crate) mod verbs;
pub(crate) mod way;
pub(crate) mod weapon;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::{Arc, LazyLock},
};

use strum::{Display, EnumIter, EnumString, VariantNames};

use crate::{
    art::Art,
    config::{
        ConfigError,
        value::{self, Kind, Value},
    },
    levels::{drawn::DrawnLevel, id::Id, stock::item::Breed},
    platform::assets::{self, AssetFile, Layer},
};
use biome::Biome;
use challenge::Challenge;
use document::Node;
use elite::Elite;
use family::Family;
use hero::HeroClass;
use merge::Merged;
use monster::Species;
use plan::PlanFile;
use reader::{Findings, Known, Reader};
use relic::Relic;
use room::RoomFile;
use way::Way;
use weapon::Weapon;

/// A kind of content. Each kind has a folder of files.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, EnumString, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Category {
    Biomes,
    Rooms,
    Monsters,
    Elites,
    Weapons,
    Relics,
    Families,
    Ways,
    Heroes,
    Challenges,
    Plans,
    Levels,
}

/// All that is loaded. A value of this type has passed every check.
#[derive(Clone, Default)]
pub(crate) struct Content {
    pub(crate) biomes: BTreeMap<Id, Biome>,
    pub(crate) rooms: Arc<BTreeMap<Id, RoomFile>>,
    pub(crate) monsters: BTreeMap<Id, Species>,
    pub(crate) elites: BTreeMap<Id, Elite>,
    /// Each monster with each elite trait. It is worked out ahead for the content of a level in play,
    /// because every tick asks for it.
    elite_species: BTreeMap<Breed, Species>,
    pub(crate) weapons: BTreeMap<Id, Weapon>,
    pub(crate) relics: BTreeMap<Id, Relic>,
    pub(crate) families: BTreeMap<Id, Family>,
    pub(crate) ways: BTreeMap<Id, Way>,
    pub(crate) heroes: BTreeMap<Id, HeroClass>,
    pub(crate) challenges: BTreeMap<Id, Challenge>,
    pub(crate) plans: BTreeMap<Id, PlanFile>,
    pub(crate) levels: BTreeMap<Id, Arc<DrawnLevel>>,
    /// The text behind each thing.
    pub(crate) merged: Arc<BTreeMap<(Category, Id), Merged>>,
    /// The pictures and sounds that the files name and the binary does not carry.
    pub(crate) media: Vec<AssetFile>,
    /// What each key of a file accepts, by the place where the key is written.
    kinds_by_place: Arc<BTreeMap<String, Kind>>,
    overrides: overrides::Overrides,
}

impl Content {
    pub(crate) fn built_in() -> Arc<Self> {
        static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
            let content = Content::read(&assets::built_in(), Art::built_in());
            Arc::new(content.unwrap_or_else(|error| panic!("{error}")))
        });
        CONTENT.clone()
    }

    /// Reads and checks all the content in these files. The error lists every mistake.
    fn read(files: &[AssetFile], art: &Art) -> Result<Self, ConfigError> {
        let mut findings = Findings::default();
        let merged = merge::merge_all(files, &mut findings.mistakes);
        let empty = Self { overrides: overrides::Overrides::new(art), ..Self::default() };
        empty.with_things(merged, |_| true, files, art, findings)
    }

    /// Reads the wanted things from their merged tables, in place of any that it has.
    fn with_things(
        self,
        merged: BTreeMap<(Category, Id), Merged>,
        is_wanted: impl Fn(&(Category, Id)) -> bool,
        files: &[AssetFile],
        art: &Art,
        mut findings: Findings,
    ) -> Result<Self, ConfigError> {
        let ids =
            |wanted: Category| merged.iter().filter(move |((category, _), _)| *category == wanted);
        let is_boss = |thing: &Merged| match thing.table.get("boss").map(|entry| &entry.node) {
            Some(Node::Value(given)) => {
                Kind::Switch.read(given).is_ok_and(|it| it == Value::Switch(true))
            }
            _ => false,
        };
        // A thing whose own file has a mistake is still no mistake in the files that name it.
        let named = |category: Category| {
            let files = files
                .iter()
                .filter(|file| file.extension == "toml" && file.folder.parse() == Ok(category));
            files
                .map(|file| value::id(&file.name))
                .chain(ids(category).map(|((_, id), _)| id.clone()))
                .collect::<BTreeSet<_>>()
        };
        let biomes = named(Category::Biomes);
        let (bosses, common_monsters) = named(Category::Monsters)
            .into_iter()
            .partition(|id| merged.get(&(Category::Monsters, id.clone())).is_some_and(is_boss));
        let known = Known {
            art,
            biomes: biomes.iter().map(|id| &**id).collect(),
            common_monsters,
            bosses,
            families: named(Category::Families).into_iter().collect(),
        };
        let (mut rooms, mut content) = (BTreeMap::clone(&self.rooms), self);
        for ((category, id), thing) in merged.iter().filter(|(thing, _)| is_wanted(thing)) {
            let id = id.clone();
            Reader::read(&thing.table, &known, &mut findings, |file| match category {
                Category::Biomes => _ = content.biomes.insert(id.clone(), Biome::read(id, file)),
                Category::Rooms => {
                    rooms.extend(RoomFile::read(id.clone(), file).map(|room| (id, room)))
                }
                Category::Monsters => _ = content.monsters.insert(id, Species::read(file)),
                Category::Elites => _ = content.elites.insert(id, Elite::read(file)),
                Category::Weapons => _ = content.weapons.insert(id, Weapon::read(file)),
                Category::Families => _ = content.families.insert(id, Family::read(file)),
                Category::Ways => _ = content.ways.insert(id, Way::read(file)),
                Category::Relics => _ = content.relics.insert(id, Relic::read(file)),
                Category::Challenges => _ = content.challenges.insert(id, Challenge::read(file)),
                Category::Heroes => _ = content.heroes.insert(id, HeroClass::read(file)),
                // The rooms come before the plans, which name them.
                Category::Plans => content
                    .plans
                    .extend(PlanFile::read(id.clone(), file, &rooms).map(|it| (id, it))),
                Category::Levels => {
                    content.levels.extend(level_file::map::read(file).map(|it| (id, Arc::new(it))))
                }
            });
        }
        let is_unarmed =
            |biome: &&Biome| content.weapons.values().all(|it| it.habitat.weight_in(biome) == 0);
        if let Some(biome) =
            content.biomes.values().find(is_unarmed).filter(|_| findings.mistakes.is_empty())
        {
            let keys = ids(Category::Weapons)
                .flat_map(|(_, it)| ["biomes", "weight"].map(|key| it.table.get(key)));
            let place = keys.flatten().min_by_key(|entry| entry.layer == Layer::BuiltIn);
            let cause = format!("no weapon can be drawn in the biome {}", biome.id);
            let error = ConfigError::new(cause, "give one a weight of 1 or more there");
            findings.mistakes.push(error.at(place.map_or("weapons/", |entry| &entry.place)));
        }
        ConfigError::combine(findings.mistakes)?;
        Self {
            rooms: Arc::new(rooms),
            merged: Arc::new(merged),
            elite_species: BTreeMap::new(),
            media: findings.media,
            kinds_by_place: Arc::new(findings.kinds_by_place),
            ..content
        }
        .check_descent()
    }

    pub(crate) fn biome_ids(&self) -> Vec<&str> {
        self.biomes.keys().map(|id| &**id).collect()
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
