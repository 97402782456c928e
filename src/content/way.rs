//! A file in `ways/`: one way down to a floor, with a price and a prize. `docs/ways.md` explains each key.

use strum::{EnumString, VariantNames};

use super::{Content, biome::Habitat, floor::floor_seed, reader::Reader};
use crate::{
    art::Picture,
    config::{Config, changes::Change, floors::Floor},
    levels::{
        Scene, Seed,
        id::{DrawTable, Id},
    },
};

/// How many ways are on offer after each floor.
pub(crate) const WAYS_OFFERED: usize = 2;

#[derive(Clone)]
pub(crate) struct Way {
    pub(crate) name: String,
    pub(crate) picture: Id,
    pub(crate) price: String,
    pub(crate) prize: String,
    habitat: Habitat,
    floor: FloorKind,
    /// Hearts that the way heals, or takes if this is negative. It never takes the last.
    pub(crate) hearts: i32,
    /// The share of the hero's coins that the way takes.
    pub(crate) toll: f32,
    pub(crate) hints: u32,
    /// Gifts that the way gives in addition to the one that a floor can earn.
    pub(crate) gifts: u32,
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum FloorKind {
    Dungeon,
    Maze,
    Minefield,
    Arena,
}

impl Way {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let [price, prize] = ["price", "prize"].map(|key| {
            keys.sentence(key).unwrap_or_else(|| {
                keys.refuse(
                    key,
                    format!("a way must state its {key}"),
                    format!("add {key} = \"a few words\""),
                );
                String::new()
            })
        });
        let times = keys.config_numbers("times").into_iter().map(|(key, times)| Change {
            key,
            times,
            add: 0.0,
        });
        let changes = times
            .chain(keys.config_numbers("add").into_iter().map(|(key, add)| Change {
                key,
                times: 1.0,
                add,
            }))
            .collect();
        Self {
            name: keys.name(),
            picture: keys.picture(false).map_or(Id::new(Picture::STAIRS.name()), |(name, _)| name),
            price,
            prize,
            habitat: keys.habitat(),
            floor: keys.choice("floor", "dungeon"),
            hearts: keys.whole("hearts", -30..=30, Some(0)),
            toll: keys.number("toll", 0.0..=1.0, Some(0.0)),
            hints: keys.whole("hints", 0..=10, Some(0)) as u32,
            gifts: keys.whole("gifts", 0..=3, Some(0)) as u32,
            changes,
        }
    }
}

impl Content {
    /// The ways that lead to a floor, which is counted from 0. None leads to the first, or to one that a preset pins.
    pub(crate) fn ways_to(&self, config: &Config, run_seed: &Seed, floor: usize) -> Vec<Id> {
        if !config.run.ways || floor == 0 || config.pinned_seed(floor).is_some() {
            return Vec::new();
        }
        let kind = match config.floor_scene(floor) {
            _ if config.run.floors[floor] == Floor::Arena => FloorKind::Arena,
            Scene::Dungeon => FloorKind::Dungeon,
            Scene::Maze => FloorKind::Maze,
            Scene::Minefield => FloorKind::Minefield,
        };
        let (biome, dice) = (
            self.biome(config.floor_biome(floor)),
            &mut floor_seed(run_seed, floor).stream("ways"),
        );
        let mut drawn = Vec::new();
        for _ in 0..WAYS_OFFERED {
            let left =
                self.ways.iter().filter(|(id, way)| way.floor == kind && !drawn.contains(*id));
            drawn.extend(
                DrawTable::new(left.map(|(id, way)| (id.clone(), way.habitat.weight_in(biome))))
                    .draw(dice),
            );
        }
        drawn
    }
}
