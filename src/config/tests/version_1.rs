//! Holds version 1 of the config to what its release gave. Unlike the catalogue, the record in
//! `tests/data/v1/levels.txt` is never refreshed.

use serde_json::Value;

use crate::{
    config::{
        Config,
        settings::{self, Setting},
    },
    content::{Content, floor::FloorPlan},
    export::json,
    levels::{Level, Scene, Seed},
};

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
            .retain(|field, _| !["role", "template"].contains(&field.as_str()));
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
    // Where a key has no default of its own, the built-in content file has it.
    for Setting { key, value, .. } in settings {
        assert_eq!(key.example(), value, "{}", key.name);
    }
}
