//! A level that somebody drew or edited, and that is played as it is. `docs/level-files.md` has
//! the formats, and `content/level_file/` reads them.

mod assembly;
mod faults;
pub(crate) mod letters;
pub(crate) mod rooms;

pub(crate) use assembly::Drawing;
pub(crate) use faults::check;

use super::{
    Level, Seed,
    grid::Pos,
    id::Id,
    stock::{
        SpawnRates, Stock,
        item::{Item, Placed},
    },
};

/// The most tiles along a side of a level file.
pub(crate) const LARGEST_SIDE: i32 = 1025;

/// A level that has passed [`check`].
#[derive(Clone, Debug)]
pub(crate) struct DrawnLevel {
    pub(crate) level: Level,
    /// The spawns that the file lists one by one, without the boss.
    pub(crate) listed: Vec<Placed>,
    /// The boss that guards the exit.
    pub(crate) boss: Option<Id>,
    /// `None` leaves the biome to the config.
    pub(crate) biome: Option<Id>,
    /// Whether it is an export, which has a seed and rooms of its own.
    pub(crate) is_export: bool,
    /// What is odd about the file, and does not keep it from being played.
    pub(crate) notes: Vec<String>,
}

/// A level's own equality leaves out what the marks say about its monsters and loot.
impl PartialEq for DrawnLevel {
    fn eq(&self, other: &Self) -> bool {
        let Self { level, listed, boss, biome, is_export, notes: _ } = self;
        (level, level.marks(), listed, boss)
            == (&other.level, other.level.marks(), &other.listed, &other.boss)
            && (biome, is_export) == (&other.biome, &other.is_export)
    }
}

/// Why a level cannot be played.
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) cause: String,
    pub(crate) help: String,
    /// The tile that is to blame, as the file counts its tiles.
    pub(crate) at: Option<Pos>,
}

impl Fault {
    pub(crate) fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { cause: cause.into(), help: help.into(), at: None }
    }

    /// A fault such as "the gold key at 12, 7 lies in a wall".
    pub(crate) fn of(thing: &str, at: Pos, complaint: &str, help: impl Into<String>) -> Self {
        Self {
            at: Some(at),
            ..Self::new(format!("{thing} at {}, {} {complaint}", at.x, at.y), help)
        }
    }
}

impl DrawnLevel {
    /// The level. The seed decides its look and what its marks leave to chance, unless it has its own.
    pub(crate) fn with_seed(&self, seed: &Seed) -> Level {
        let seed = if self.is_export { &self.level.seed } else { seed };
        Level { seed: seed.clone(), ..self.level.clone() }
    }

    /// All that the level holds. No rate thins it out, but a rate of 0 takes the monsters away.
    pub(super) fn spawns(&self, level: &Level, stock: &Stock) -> Vec<Placed> {
        let mut spawns = match self.is_export {
            true => self.listed.clone(),
            false => {
                let rates = SpawnRates { monsters: 1.0, coins: 2.5, potions: 0.1, chests: 0.1 };
                Stock { rates, ..stock.clone() }.marked_spawns(level)
            }
        };
        spawns.retain(|(_, item)| stock.rates.monsters > 0.0 || !matches!(item, Item::Monster(_)));
        spawns
    }
}
