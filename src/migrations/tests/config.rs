//! Holds the older versions of the config to what their releases gave. Unlike the catalogue, the record in
//! `tests/data/v1/levels.txt` is never refreshed.

use serde_json::Value;

use crate::{
    config::{
        Config,
        keys::KEYS,
        setting_key::SettingKey,
        settings::{self, Setting},
        stored, value,
    },
    content::{Content, floor::FloorPlan},
    export::json,
    levels::{Level, Scene, Seed},
    migrations::config::defaults_of,
};

impl Config {
    /// As [`Self::from_toml`], over the defaults of version 1 unless the text names another.
    pub(crate) fn over_version_1(text: &str) -> Result<Self, crate::ConfigError> {
        let version = settings::from_flag("version=1")?;
        Self::resolve([&version].into_iter().chain(&settings::from_file(text, "config")?))
    }
}

/// A line holds a scene or `floor N`, a seed, two digests, and the config on one line.
const RECORD: &str = include_str!("../../../tests/data/v1/levels.txt");

/// The promised fields of the level JSON.
const FIELDS: [&str; 7] = ["tiles", "start", "exit", "rooms", "corridors", "locks", "board"];

fn digest(text: &str) -> String {
    format!("{:016x}", Seed::new(text).number("digest"))
}

fn layout(level: &Level) -> String {
    let mut bytes = Vec::new();
    json::write(level, &[], &mut bytes).unwrap();
    let mut json: Value = serde_json::from_slice(&bytes).unwrap();
    for room in json["rooms"].as_array_mut().into_iter().flatten() {
        room.as_object_mut()
            .unwrap()
            .retain(|field, _| !["role", "template", "name"].contains(&field.as_str()));
    }
    digest(&FIELDS.map(|field| json[field].to_string()).concat())
}

fn spawns(level: &Level, config: &Config) -> String {
    let plan = FloorPlan::alone(config, &Content::built_in(), &level.seed, level.scene());
    let spawns = plan.stock.spawns(level).into_iter();
    digest(&spawns.map(|(at, item)| format!("{} {at}", item.id())).collect::<String>())
}

#[test]
fn every_recorded_level_and_floor_has_the_same_layout_and_spawns() {
    for line in RECORD.lines() {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        let [what, seed, old_layout, old_spawns, keys] = fields[..] else { panic!("{line}") };
        let (config, seed) =
            (Config::over_version_1(&keys.replace(';', "\n")).unwrap(), Seed::new(seed));
        let (config, scene, level_seed) = match what.strip_prefix("floor ") {
            Some(number) => {
                let floor = number.parse::<usize>().unwrap() - 1;
                (
                    config.at_depth(floor),
                    config.floor_scene(floor),
                    seed.derive(&format!("floor {floor}")),
                )
            }
            None => (config, what.parse::<Scene>().unwrap(), seed.clone()),
        };
        let level = config.generate(scene, &level_seed).unwrap();
        assert_eq!([layout(&level), spawns(&level, &config)], [old_layout, old_spawns], "{line}");
    }
    assert_eq!(RECORD.lines().count(), 300);
}

#[test]
fn the_released_config_file_names_every_default_of_version_1() {
    let released = include_str!("../../../tests/data/v1/config.toml");
    let settings = settings::from_file(released, "config.toml").unwrap();
    assert_eq!(settings.len(), 59);
    assert_eq!(Config::resolve(&settings).unwrap().version, 1);
    // The default of a key of content is in the built-in content file.
    for Setting { key, value, .. } in settings {
        let default = match &key {
            SettingKey::Table(_) => Some(key.get(&Config::of_version(1))),
            SettingKey::Content(key) => {
                Content::built_in().value_in_file(key).map(value::Value::Content)
            }
        };
        assert_eq!(default, Some(value), "{key}");
    }
}

#[test]
fn the_frozen_table_has_a_row_for_every_key_in_each_older_version() {
    let mut keys: Vec<_> = KEYS.iter().map(|key| key.name).collect();
    keys.sort();
    for version in 1..Config::NEWEST_VERSION {
        let mut rows: Vec<_> = defaults_of(version).into_iter().map(|(key, _)| key).collect();
        rows.sort();
        assert_eq!(rows, keys);
    }
    assert_eq!(defaults_of(Config::NEWEST_VERSION), []);
}

#[test]
fn the_released_config_file_of_version_2_names_its_defaults() {
    let released = include_str!("../../../tests/data/6636ff3/config.toml");
    assert_eq!(Config::from_toml(released), Config::from_toml("version = 2"));
}

#[test]
fn the_last_version_named_gives_the_defaults_wherever_it_stands() {
    let resolved = |flags: [&str; 2]| {
        Config::resolve(&flags.map(|flag| settings::from_flag(flag).unwrap())).unwrap()
    };
    assert_eq!(
        resolved(["camera.zoom=1", "version=1"]),
        Config { zoom: 1, ..Config::of_version(1) }
    );
    assert_eq!(resolved(["version=2", "version=1"]), Config::of_version(1));
}

#[test]
fn only_a_version_with_other_defaults_is_advised_to_upgrade() {
    let note = Config::of_version(1).upgrade_note();
    assert_eq!(note.as_deref(), Some("version = 3 in the config brings more"));
    assert_eq!(Config::default().upgrade_note(), None);
}

#[test]
fn a_stored_preset_that_names_no_version_keeps_later_keys_switched_off() {
    let stored = serde_json::json!({
        "lines": ["version = 2", "run.floors = ['old']"],
        "presets": {"old": "scene = \"dungeon\"\n\n[dungeon]\nrooms = 9\n"},
    });
    let floor = stored::deserialize(stored).unwrap().at_depth(0).dungeon;
    assert_eq!((floor.gated, floor.shops, floor.room_max), (false, 0, 11));
}

#[test]
fn the_builders_start_from_version_2() {
    let built = crate::Generator::dungeon().build().unwrap();
    assert_eq!(built.config, Config::of_version(2));
}

#[test]
fn each_former_name_sets_its_key_of_content_in_a_file_and_in_a_flag() {
    let mut pairs = vec![
        ("player.damage".to_owned(), "content.weapons.sword.damage".to_owned()),
        ("player.swing_seconds".to_owned(), "content.weapons.sword.swing_seconds".to_owned()),
    ];
    for (section, id) in [
        ("chaser", "rat"),
        ("shooter", "toadstool"),
        ("charger", "beetle"),
        ("guardian", "guardian"),
    ] {
        let pair = |key| (format!("{section}.{key}"), format!("content.monsters.{id}.{key}"));
        pairs.extend(["health", "speed", "damage", "windup_seconds"].map(pair));
    }
    for (former, today) in pairs {
        let expected = Config::from_toml(&format!("{today} = 5")).unwrap();
        assert_ne!(expected, Config::default());
        assert_eq!(Config::from_toml(&format!("{former} = 5.0")).unwrap(), expected);
        let flags = [format!("{former}=5"), format!("{former}=none")]
            .map(|flag| settings::from_flag(&flag).unwrap());
        assert_eq!(Config::resolve(&flags[..1]).unwrap(), expected);
        assert_eq!(Config::resolve(&flags).unwrap(), Config::default());
    }
}
