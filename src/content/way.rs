//! A file in `ways/`: one way down to a floor, with a price and a prize. `docs/ways.md` explains each key.

use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{Category, Content, biome::Habitat, reader::Reader};
use crate::{
    art::Picture,
    config::{
        Config, ConfigError,
        changes::Change,
        keys::Key,
        shortened,
        suggestions::suggest_or_list,
        value::{self, Value},
    },
    levels::{Scene, furniture::Role, id::Id},
};

/// The keys that change nothing but the coins which the hero gets.
const COIN_KEYS: [&str; 3] = ["loot.coins", "loot.chest_coins", "loot.board_coins"];

#[derive(Clone)]
pub(crate) struct Way {
    pub(crate) name: String,
    pub(crate) picture: Id,
    pub(crate) price: String,
    pub(crate) prize: String,
    pub(super) habitat: Habitat,
    pub(crate) floor: FloorKind,
    /// The event or rest that it leads to. Without it one is drawn.
    pub(super) room: Option<Id>,
    /// The least value that each of these keys must have on a floor for the way to lead there.
    needs: Vec<(&'static Key, f64)>,
    /// Hearts that the way heals, or takes if this is negative. It never takes the last.
    pub(crate) hearts: i32,
    /// The share of the hero's coins that the way takes.
    pub(crate) toll: f32,
    pub(crate) hints: u32,
    /// Gifts that the way gives in addition to the one that a floor can earn.
    pub(crate) gifts: u32,
    changes: Vec<Change>,
}

/// What a way leads to.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FloorKind {
    Dungeon,
    Maze,
    Minefield,
    Event,
    Rest,
    Arena,
}

impl FloorKind {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn scene(self) -> Scene {
        match self {
            Self::Maze => Scene::Maze,
            Self::Minefield => Scene::Minefield,
            Self::Dungeon | Self::Event | Self::Rest | Self::Arena => Scene::Dungeon,
        }
    }

    pub(crate) fn is_small(self) -> bool {
        self.role().is_some()
    }

    /// The role of the room maps that make a small floor of this kind.
    pub(super) fn role(self) -> Option<Role> {
        match self {
            Self::Event => Some(Role::Event),
            Self::Rest => Some(Role::Rest),
            _ => None,
        }
    }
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
            room: keys.sentence("room").map(|room| value::id(&room)),
            needs: keys.config_numbers("needs"),
            hearts: keys.whole("hearts", -30..=30, Some(0)),
            toll: keys.number("toll", 0.0..=1.0, Some(0.0)),
            hints: keys.whole("hints", 0..=10, Some(0)) as u32,
            gifts: keys.whole("gifts", 0..=3, Some(0)) as u32,
            changes,
        }
    }

    pub(super) fn apply_to(&self, config: &mut Config) {
        self.changes.iter().for_each(|&change| config.change(change));
    }

    pub(super) fn has_its_needs(&self, config: &Config) -> bool {
        self.needs.iter().all(|&(key, least)| match (key.get)(config) {
            Value::Whole(number) => f64::from(number) >= least,
            Value::Number(number) => number >= least,
            _ => false,
        })
    }

    /// Whether a part of its price or its prize is coins.
    pub(super) fn is_about_coins(&self) -> bool {
        self.toll > 0.0 || self.changes.iter().any(|change| COIN_KEYS.contains(&change.key.name))
    }
}

impl Content {
    /// Refuses a way whose room is not of its kind, and content from which no act could be drawn.
    pub(super) fn check_descent(self) -> Result<Self, ConfigError> {
        let place = |category: Category, id: &Id, key: &str| {
            let entry = self.merged[&(category, id.clone())].table.get(key);
            entry.map_or_else(|| format!("{category}/{id}.toml"), |entry| entry.place.clone())
        };
        let wrong_rooms = self.ways.iter().filter_map(|(id, way)| {
            let (room, role) = (way.room.as_ref()?, way.floor.role());
            let fitting = self.rooms.iter().filter(|(_, room)| Some(room.map.role) == role);
            let fitting: Vec<_> = fitting.map(|(id, _)| &**id).collect();
            let error = match role {
                _ if fitting.contains(&&**room) => return None,
                None => ConfigError::new(
                    "only a way to a small floor can name its room",
                    "use floor = \"event\" or floor = \"rest\", or leave out `room`",
                ),
                Some(_) => ConfigError::new(
                    format!(
                        "there is no {} `{}` among the rooms",
                        way.floor.name(),
                        shortened(room)
                    ),
                    suggest_or_list(room, fitting.iter().copied(), "rooms allowed here", '"'),
                ),
            };
            Some(error.at(place(Category::Ways, id, "room")))
        });
        let has_no_weight = self.biomes.values().all(|biome| biome.weight == 0);
        let no_biome = self.biomes.keys().next().filter(|_| has_no_weight).map(|id| {
            ConfigError::new("no biome can be drawn for a run", "give one a weight of 1 or more")
                .at(place(Category::Biomes, id, "weight"))
        });
        ConfigError::combine(wrong_rooms.chain(no_biome))?;
        Ok(self)
    }
}
