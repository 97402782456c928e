//! A version of the config is a table of defaults, and nothing else. No code asks which is in use.
//!
//! Version 1 is what the fields default to, where every key added since is switched off. A file
//! that names no version gets the newest.

use std::sync::LazyLock;

use super::{Config, settings::Setting};

/// For each version from 1, the keys whose defaults differ from those of the version before.
///
/// A change must refuse no keys that the version before accepts. That rules out a smaller map, more
/// rooms, a larger `room_min`, wider corridors and halls.
const CHANGES: [&str; 2] = [
    "",
    "
    version = 2
    dungeon.room_max = 13
    dungeon.room_fill = 0.85
    dungeon.max_aspect = 1.6
    dungeon.gated = true
    dungeon.furnished = 1
    dungeon.secrets = 1
    dungeon.treasure_rooms = 1
    dungeon.shops = 1
    dungeon.altars = 1
    dungeon.ambushes = 1
    player.sight = 11
    run.floors = ['dungeon', 'dungeon', 'arena', 'dungeon', 'maze', 'arena', 'minefield', 'dungeon', 'arena']
    run.biomes = ['cellars', 'hedges', 'mines']
    run.full_length = 9
    run.mined_rooms = 3
    monsters.per_room = 2.7
    run.last_monsters = 1.8
    run.last_toughness = 3
    loot.potions = 0.08
    loot.coins_per_heart = 150
    monsters.groups = true
    run.ways = true
    run.quota = 0.5
    run.hints = 2
    loot.dead_ends = 0.7
    loot.board_coins = 30
    loot.potion_price = 20
    loot.relic_price = 70
    monsters.elites = 0.3
    ",
];

pub(crate) const NEWEST: i32 = CHANGES.len() as i32;

/// Said wherever an older version is found in use.
pub(crate) const UPGRADE_NOTE: &str = "version = 2 in the config brings more";

static DEFAULTS: LazyLock<Vec<Config>> = LazyLock::new(|| {
    let next = |config: &mut Config, changes| {
        let changes = super::settings::from_file(changes, "versions").expect("the table is valid");
        changes.iter().for_each(|setting| config.set(setting));
        Some(config.clone())
    };
    CHANGES.into_iter().scan(Config::default(), next).collect()
});

impl Config {
    /// The defaults of a version that exists.
    pub(crate) fn of_version(version: i32) -> Self {
        DEFAULTS[version as usize - 1].clone()
    }

    pub(crate) fn newest() -> Self {
        Self::of_version(NEWEST)
    }

    /// The defaults of the version that these settings name, or else of the newest, with the
    /// settings applied in order. Nothing is checked.
    pub(crate) fn with<'a>(settings: impl IntoIterator<Item = &'a Setting> + Clone) -> Self {
        let apply = |mut config: Self| {
            settings.clone().into_iter().for_each(|setting| config.set(setting));
            config
        };
        apply(Self::of_version(apply(Self::newest()).version))
    }

    fn set(&mut self, setting: &Setting) {
        (setting.key.set)(self, setting.value.clone());
    }
}
