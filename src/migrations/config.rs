//! The older versions of the config.
//!
//! A version is a table of defaults. The newest is the default of `Config` itself, and each older
//! one is frozen here, so that a later change to a default cannot alter it.

/// Stands for a key that has no value until the user gives it one.
const UNSET: &str = "";

/// Every key, with its default as TOML in version 1 and in version 2. Never change a row. A new key
/// adds a row whose values switch it off, and a new version adds a column.
const DEFAULTS: &[(&str, [&str; 2])] = &[
    ("version", ["1", "2"]),
    ("seed", [UNSET, UNSET]),
    ("scene", [UNSET, UNSET]),
    ("biome", [UNSET, UNSET]),
    ("dungeon.width", ["64", "64"]),
    ("dungeon.height", ["48", "48"]),
    ("dungeon.rooms", ["12", "12"]),
    ("dungeon.room_min", ["5", "5"]),
    ("dungeon.room_max", ["11", "13"]),
    ("dungeon.room_fill", ["0.0", "0.85"]),
    ("dungeon.max_aspect", ["64.0", "1.6"]),
    ("dungeon.halls", ["0", "0"]),
    ("dungeon.hall_size", ["16", "16"]),
    ("dungeon.corridor_width", ["1", "1"]),
    ("dungeon.straighten", ["0.0", "0.0"]),
    ("dungeon.loops", ["0.2", "0.2"]),
    ("dungeon.blind_alleys", ["0.0", "0.0"]),
    ("dungeon.caves", ["0.3", "0.3"]),
    ("dungeon.tunnels", ["0.0", "0.0"]),
    ("dungeon.locks", ["2", "2"]),
    ("dungeon.gated", ["false", "true"]),
    ("dungeon.furnished", ["0.0", "1.0"]),
    ("dungeon.secrets", ["0", "1"]),
    ("dungeon.treasure_rooms", ["0", "1"]),
    ("dungeon.shops", ["0", "1"]),
    ("dungeon.altars", ["0", "1"]),
    ("dungeon.ambushes", ["0", "1"]),
    ("dungeon.mined_rooms", ["0", "0"]),
    ("dungeon.board_size", ["11", "11"]),
    ("dungeon.board_waves", ["0", "0"]),
    ("dungeon.board_subtlety", ["0.0", "0.0"]),
    ("dungeon.first_board", ["false", "false"]),
    ("dungeon.prizes_behind_doors", ["false", "false"]),
    ("dungeon.plan", ["''", "''"]),
    ("maze.width", ["20", "20"]),
    ("maze.height", ["12", "12"]),
    ("maze.algorithm", ["'dfs'", "'dfs'"]),
    ("maze.braid", ["0.0", "0.0"]),
    ("maze.passage_width", ["1", "1"]),
    ("maze.clearings", ["0", "0"]),
    ("maze.ends", ["'corners'", "'corners'"]),
    ("maze.mask", ["''", "''"]),
    ("maze.mask_cells", ["'dark'", "'dark'"]),
    ("maze.carve_seconds", ["4.0", "4.0"]),
    ("maze.wall_blows", ["0", "0"]),
    ("maze.hunter_seconds", ["0.0", "0.0"]),
    ("minefield.width", ["16", "16"]),
    ("minefield.height", ["12", "12"]),
    ("minefield.mines", ["28", "28"]),
    ("minefield.no_guess", ["true", "true"]),
    ("minefield.waves", ["0", "0"]),
    ("minefield.exit_share", ["0.7", "0.7"]),
    ("boards.flags", ["0", "0"]),
    ("boards.lure", ["0.0", "0.0"]),
    ("boards.rage", ["0.0", "0.0"]),
    ("boards.shockwave", ["0.0", "0.0"]),
    ("boards.focus_seconds", ["0.0", "0.0"]),
    ("boards.wave_size", ["1.0", "1.0"]),
    ("boards.prizes", ["0", "0"]),
    ("boards.one_prize", ["false", "false"]),
    ("challenge.fade_seconds", ["0.0", "0.0"]),
    ("challenge.hound_seconds", ["0.0", "0.0"]),
    ("challenge.thief_flags", ["0", "0"]),
    ("challenge.chain_tiles", ["0.0", "0.0"]),
    ("challenge.fuse_seconds", ["0.0", "0.0"]),
    ("challenge.regrow_seconds", ["0.0", "0.0"]),
    ("challenge.sprout_seconds", ["0.0", "0.0"]),
    ("challenge.rise_seconds", ["0.0", "0.0"]),
    ("challenge.shop_hearts", ["0", "0"]),
    ("challenge.potion_coins", ["0", "0"]),
    ("challenge.flawless_heals", ["0", "0"]),
    ("player.speed", ["6.0", "6.0"]),
    ("player.health", ["6", "6"]),
    ("player.dash_seconds", ["0.9", "0.9"]),
    ("player.safe_seconds", ["1.0", "1.0"]),
    ("player.sight", ["9", "11"]),
    ("camera.zoom", ["3", "3"]),
    ("free_play.monsters", ["true", "true"]),
    ("free_play.fog", ["true", "true"]),
    (
        "run.floors",
        [
            "['dungeon', 'dungeon', 'maze', 'minefield', 'dungeon', 'dungeon']",
            "['dungeon', 'dungeon', 'arena', 'dungeon', 'maze', 'arena', 'minefield', 'dungeon', 'arena']",
        ],
    ),
    ("run.biomes", ["['classic']", "['cellars', 'hedges', 'mines']"]),
    ("run.acts", ["3", "3"]),
    ("run.act_floors", ["2", "2"]),
    ("run.small_floors", ["false", "false"]),
    ("run.act_monsters", ["1.0", "1.0"]),
    ("run.act_toughness", ["1.0", "1.0"]),
    ("run.boss_damage", ["1.0", "1.0"]),
    ("run.first_boss", ["1.0", "1.0"]),
    ("run.last_boss", ["1.0", "1.0"]),
    ("run.first_size", ["0.45", "0.45"]),
    ("run.last_size", ["1.3", "1.3"]),
    ("run.last_monsters", ["2.0", "1.8"]),
    ("run.last_toughness", ["1.8", "3.0"]),
    ("run.deep_damage", ["0", "0"]),
    ("run.full_length", ["1", "9"]),
    ("run.mine_damage", ["2", "2"]),
    ("run.mined_rooms", ["0", "3"]),
    ("run.mined_from", ["0", "0"]),
    ("run.siege_waves", ["0", "0"]),
    ("run.biome_mazes", ["false", "false"]),
    ("run.packing", ["0.0", "0.0"]),
    ("run.planned", ["0.0", "0.0"]),
    ("run.first_shop", ["1", "1"]),
    ("run.ways", ["false", "true"]),
    ("run.fair_prices", ["false", "false"]),
    ("run.boss_gift", ["false", "false"]),
    ("run.fresh_gifts", ["false", "false"]),
    ("run.gifts", ["3", "3"]),
    ("run.gift_every", ["1", "1"]),
    ("run.quota", ["0.0", "0.5"]),
    ("run.hints", ["-1", "2"]),
    ("monsters.per_room", ["1.3", "2.7"]),
    ("monsters.groups", ["false", "true"]),
    ("monsters.elites", ["0.0", "0.3"]),
    ("monsters.second_waves", ["0.0", "0.0"]),
    ("loot.coins", ["2.5", "2.5"]),
    ("loot.potions", ["0.12", "0.08"]),
    ("loot.chests", ["0.12", "0.12"]),
    ("loot.dead_ends", ["0.0", "0.7"]),
    ("loot.board_coins", ["0", "30"]),
    ("loot.potion_heals", ["2", "2"]),
    ("loot.chest_coins", ["10", "10"]),
    ("loot.coins_per_heart", ["60", "150"]),
    ("loot.potion_price", ["8", "20"]),
    ("loot.relic_price", ["30", "70"]),
    ("loot.altar_hearts", ["3", "3"]),
];

/// Each key with its default as TOML in an older version, or with `None` if it has no default
/// there. The list is empty for any other version.
pub(crate) fn defaults_of(version: i32) -> Vec<(&'static str, Option<&'static str>)> {
    let in_version = |&(key, values): &(&'static str, [&'static str; 2])| {
        let value = *values.get(usize::try_from(version - 1).ok()?)?;
        Some((key, (value != UNSET).then_some(value)))
    };
    DEFAULTS.iter().filter_map(in_version).collect()
}

/// The text of a config or a preset in a saved run, with `version = 1` added if it names no version.
///
/// Such a text lists every key that existed when it was written. A key that was added since must
/// stay switched off, as it is in version 1.
pub(crate) fn with_version(text: String) -> String {
    let file = text.parse::<toml_edit::DocumentMut>();
    if file.is_ok_and(|file| file.contains_key("version")) {
        text
    } else {
        format!("version = 1\n{text}")
    }
}

/// The sections and keys that versions 1 and 2 had for four monsters and one weapon, each with the
/// name that it has today. The former names work in every version.
pub(crate) const RENAMED: [(&str, &str); 6] = [
    ("player.damage", "content.weapons.sword.damage"),
    ("player.swing_seconds", "content.weapons.sword.swing_seconds"),
    ("chaser", "content.monsters.rat"),
    ("shooter", "content.monsters.toadstool"),
    ("charger", "content.monsters.beetle"),
    ("guardian", "content.monsters.guardian"),
];

/// Today's name of a key or a section. Most names have not changed.
pub(crate) fn todays_name(name: &str) -> String {
    let renamed = RENAMED.iter().find_map(|(former, today)| replace_start(name, former, today));
    renamed.unwrap_or_else(|| name.to_owned())
}

/// The name that a key had in versions 1 and 2, if that was another.
pub(super) fn former_name(name: &str) -> Option<String> {
    RENAMED.iter().find_map(|(former, today)| replace_start(name, today, former))
}

/// `None` unless `name` is `start`, or a key under it.
fn replace_start(name: &str, start: &str, replacement: &str) -> Option<String> {
    let rest = name.strip_prefix(start).filter(|rest| rest.is_empty() || rest.starts_with('.'))?;
    Some(format!("{replacement}{rest}"))
}

/// Sorts the keys of version 2, under the names that they had then, as it wrote them. Any other
/// key comes last.
pub(super) fn order_in_version_2(name: &str) -> (usize, usize, usize) {
    const MONSTER_KEYS: [&str; 4] = ["health", "speed", "damage", "windup_seconds"];
    let row_of = |name| DEFAULTS.iter().position(|&(key, _)| key == name).unwrap_or(DEFAULTS.len());
    let (section, leaf) = name.split_once('.').unwrap_or_default();
    match RENAMED.iter().position(|&(former, _)| former == name || former == section) {
        Some(nth) if section == "player" => (row_of("player.health"), 1 + nth, 0),
        Some(nth) => {
            let within = MONSTER_KEYS.iter().position(|&key| key == leaf);
            (row_of("loot.altar_hearts"), 1 + nth, within.unwrap_or(MONSTER_KEYS.len()))
        }
        None => (row_of(name), 0, 0),
    }
}
