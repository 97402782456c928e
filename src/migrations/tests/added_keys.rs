//! The keys that came after version 2 stay switched off for all that names that version.

use crate::{
    config::{
        Config,
        keys::{KEYS, Key},
        presets::Presets,
        settings,
        source::Source,
        stored,
    },
    migrations::added_keys::is_added,
};

/// A file of the newest version in which keys of each added kind are on.
const FIGHTING: &str = "version = 3\nboards.flags = 5\nmonsters.second_waves = 1\nrun.packing = 1
dungeon.prizes_behind_doors = true\nminefield.waves = 3
maze = { width = 9, passage_width = 2, hunter_seconds = 9, wall_blows = 2 }";

/// The added keys that are not as they are in version 2.
fn switched_on(config: &Config) -> Vec<&'static Key> {
    let off = Config::of_version(2);
    KEYS.iter().filter(|key| is_added(key.name) && (key.get)(config) != (key.get)(&off)).collect()
}

#[test]
fn the_added_keys_are_those_that_the_released_config_lacks() {
    let released = include_str!("../../../tests/data/6636ff3/config.toml");
    let settings = settings::from_file(released, "config.toml").unwrap();
    // The first three have no default. The last only says how a mask's picture is read.
    let unnamed = ["seed", "scene", "biome", "maze.mask_cells"];
    for key in KEYS.iter().filter(|key| !unnamed.contains(&key.name)) {
        assert_eq!(is_added(key.name), !settings.iter().any(|it| it.key.is(key.name)), "{key:?}");
    }
}

#[cfg(feature = "game")]
#[test]
fn each_added_key_counts_as_off_in_the_older_versions() {
    for config in [1, 2].map(Config::of_version) {
        for key in KEYS {
            let value = (key.get)(&config).to_string();
            let is_off = crate::migrations::added_keys::is_added_and_off(key.name, &value);
            assert_eq!(is_off, is_added(key.name), "{} = {value}", key.name);
        }
    }
}

#[test]
fn a_flag_that_names_version_2_takes_back_the_added_keys_of_a_newer_file_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let resolve = |file: &str, flags: &[&str]| {
        std::fs::write(&path, file).unwrap();
        let flags = flags.iter().map(|flag| settings::from_flag(flag).unwrap()).collect();
        let source = Source { chosen: Some(path.clone()), flags, ..Source::default() };
        Config::resolve(&source.settings().unwrap()).unwrap()
    };
    let config = resolve(FIGHTING, &["version=2"]);
    assert_eq!((switched_on(&config), config.maze.width), (Vec::new(), 9));
    assert_eq!(resolve(FIGHTING, &["version=3"]).boards.flags, 5);
    assert_eq!(resolve(FIGHTING, &["boards.flags=4", "version=2"]).boards.flags, 4);
    assert_eq!(resolve("boards.flags = 4\nversion = 2", &["version=2"]).boards.flags, 4);
}

#[test]
fn a_preset_of_version_2_switches_off_the_added_keys_of_its_level() {
    let text = "version = 2\nscene = 'SCENE'";
    for scene in ["dungeon", "maze", "minefield"] {
        let presets = Presets::from_texts([("old".to_owned(), text.replace("SCENE", scene))]);
        let preset = presets.by_name["old"].preset.clone().unwrap();
        let mut on = switched_on(&preset.applied_to(&Config::from_toml(FIGHTING).unwrap()));
        on.retain(|key| key.decides_level(preset.scene));
        assert_eq!(on, Vec::<&Key>::new(), "{scene}");
    }
}

#[test]
fn a_saved_run_gets_back_its_presets_of_each_version_as_they_were() {
    let presets = Presets::from_texts(
        [2, 3].map(|version| (format!("v{version}"), format!("version = {version}\n[maze]"))),
    );
    let file = format!("{FIGHTING}\nrun.floors = ['v2', 'v3']");
    let config = Config::resolve_with(&settings::from_file(&file, "").unwrap(), &presets).unwrap();
    let saved = stored::serialize(&config, serde_json::value::Serializer).unwrap();
    assert_eq!(stored::deserialize(saved).unwrap(), config);
    assert_eq!([0, 1].map(|floor| config.at_depth(floor).boards.flags), [0, 5]);
}

#[test]
fn a_released_save_has_no_added_key_on() {
    let save = include_str!("../../../tests/data/6636ff3/saves/maze.json");
    let save: serde_json::Value = serde_json::from_str(save).unwrap();
    assert_eq!(
        stored::deserialize(&save["run"]["config"]).map(|it| switched_on(&it)).unwrap(),
        Vec::<&Key>::new()
    );
}
