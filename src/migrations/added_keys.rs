//! The config keys that came after version 2.
//!
//! Best times and records are stored under names that list config keys. An added key is left out of
//! such a name while it is switched off, so the names that older releases stored still match.

/// The keys of versions 1 and 2, by section. Never add to this list.
const KEYS_OF_VERSION_2: [(&str, &str); 10] = [
    ("", "version seed scene biome"),
    (
        "dungeon",
        "width height rooms room_min room_max room_fill max_aspect halls hall_size corridor_width \
        straighten loops blind_alleys caves tunnels locks gated furnished secrets treasure_rooms \
        shops altars ambushes mined_rooms",
    ),
    ("maze", "width height algorithm braid ends mask mask_cells carve_seconds"),
    ("minefield", "width height mines no_guess"),
    ("player", "speed health dash_seconds safe_seconds sight"),
    ("camera", "zoom"),
    ("free_play", "monsters fog"),
    (
        "run",
        "floors biomes first_size last_size last_monsters last_toughness full_length mine_damage \
        mined_rooms ways gifts quota hints",
    ),
    ("monsters", "per_room groups elites"),
    (
        "loot",
        "coins potions chests dead_ends board_coins potion_heals chest_coins coins_per_heart \
        potion_price relic_price altar_hearts",
    ),
];

/// Whether a key of the config's table was added after version 2.
pub(crate) fn is_added(name: &str) -> bool {
    let (section, leaf) = name.split_once('.').unwrap_or(("", name));
    let lists_key = |&(listed, leaves): &(&str, &str)| {
        listed == section && leaves.split(' ').any(|listed| listed == leaf)
    };
    !KEYS_OF_VERSION_2.iter().any(lists_key)
}

/// Whether a key of the config's table was added after this version.
pub(crate) fn is_added_after(version: i32, name: &str) -> bool {
    version <= 2 && is_added(name)
}

/// Whether the key was added after version 2, and this value, written as TOML, switches it off.
#[cfg(feature = "game")]
pub(crate) fn is_added_and_off(name: &str, value: &str) -> bool {
    is_added(name)
        && super::config::defaults_of(2).contains(&(name, Some(&value.replace('"', "'"))))
}
