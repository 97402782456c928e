//! Presets, and runs that play them.

use super::*;
use crate::{
    config::source::Source,
    content::{Content, floor::FloorPlan},
};

/// A config with these floors, beside these presets.
fn set_up(floors: &str, files: &[(&str, &str)]) -> (tempfile::TempDir, Source) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, format!("# mine\nloot.coins = 7\nrun.floors = {floors}")).unwrap();
    fs::create_dir(folder.path().join("presets")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join("presets").join(name), text).unwrap();
    }
    (folder, Source { chosen: Some(path), ..Source::default() })
}

impl Source {
    fn load(&self) -> Result<Config, ConfigError> {
        Config::resolve_with(&self.settings()?, &self.presets())
    }
}

#[test]
fn each_floor_takes_its_presets_scene_and_keys_and_the_rest_from_the_run() {
    let caves = "dungeon.caves = 1\nloot.potions = 2\nplayer.health = 1";
    let files =
        [("My-Caves.TOML", caves), ("plain.toml", "[maze]"), ("grid.toml", "scene = 'minefield'")];
    let (_folder, source) = set_up("['catacombs', 'MY-caves', 'plain', 'grid', 'dungeon']", &files);
    let config = source.load().unwrap();
    let scenes = [0, 1, 2, 3, 4].map(|floor| config.floor_scene(floor).name());
    assert_eq!(scenes, ["dungeon", "dungeon", "maze", "minefield", "dungeon"]);
    let [first, second, last] = [0, 1, 4].map(|floor| config.at_depth(floor));
    assert_eq!((first.dungeon.room_max, first.dungeon.rooms), (5, 20));
    // The preset names no version, so its scene has the newest defaults.
    assert_eq!((second.dungeon.caves, second.dungeon.gated), (1.0, true));
    assert_eq!((second.spawn_rates.potions, second.spawn_rates.coins), (2.0, 7.0));
    assert_eq!((last.dungeon.caves, last.spawn_rates.potions), (0.3, 0.08));
    assert_eq!(second.player.health, 6);
    assert_eq!(
        config.ignored_preset_keys(),
        ["a run ignores player.health = 1 in the preset my-caves"]
    );
}

#[test]
fn a_preset_with_a_seed_is_the_same_level_at_any_depth_of_any_run() {
    let text = "seed = 'moss'\nmaze.width = 9";
    let (_folder, source) = set_up("['one', 'one']", &[("one.toml", text)]);
    let (config, alone) = (source.load().unwrap(), read(text).unwrap());
    for floor in 0..2 {
        let plan = FloorPlan::new(&config, &Content::built_in(), &Seed::new(floor), floor);
        assert_eq!((plan.recipe, Some(plan.seed)), (alone.recipe(Scene::Maze), alone.seed.clone()));
    }
}

#[test]
fn a_stored_config_needs_no_files_and_plain_lines_are_still_read() {
    let text = "seed = \"a'\\\"\\nb\"\ncontent.monsters.rat.speed = 9\n[maze]\nbraid = 0.1\ncarve_seconds = 1";
    let (folder, source) = set_up("['mine', 'caverns']", &[("mine.toml", text)]);
    let config = source.load().unwrap();
    drop(folder);
    let store = |config| stored::serialize(config, serde_json::value::Serializer).unwrap();
    assert_eq!(stored::deserialize(store(&config)).unwrap(), config);
    let newest = Config::default();
    assert!(store(&newest).is_array());
    assert_eq!(stored::deserialize(serde_json::json!(["version = 3"])).unwrap(), newest);
}

#[test]
fn a_preset_that_cannot_be_played_is_refused_with_its_place() {
    let huge = "#".repeat((1 << 20) + 1);
    for (file, text, expected) in [
        ("mine.toml", "", ["mine.toml", "names no scene"]),
        ("mine.toml", "[maze]\n[dungeon]", ["both [dungeon] and [maze]", "scene = "]),
        ("mine.toml", "scene = 'cave'", ["mine.toml:1", "dungeon, maze, minefield"]),
        ("mine.toml", "\ndungeon.rooms = 900", ["mine.toml:2", "do not fit"]),
        ("mine.toml", "seed = 1\nmaze.width = 600", ["preset mine", "too large to play"]),
        ("mine.toml", &huge, ["mine.toml", "1 MiB"]),
        ("mine.toml.txt", "[maze]", ["mine.toml.txt", "end it in .toml"]),
        ("mines.toml", "[maze]", ["config.toml:3", "did you mean `mines`?"]),
    ] {
        let (_folder, source) = set_up("['mine']", &[(file, text)]);
        let message = source.load().unwrap_err().to_string();
        assert!(expected.iter().all(|part| message.contains(part)), "{message}");
    }
    assert!(read("run.floors = ['../config']").unwrap_err().to_string().contains("preset's name"));
}

#[test]
fn a_bad_preset_that_no_floor_names_fails_only_the_check() {
    for (name, text) in [("bad.toml", "="), ("maze.toml", "[maze]"), ("arena.toml", "[maze]")] {
        let (_folder, source) = set_up("['grid']", &[(name, text)]);
        assert!(source.load().is_ok());
        assert!(source.presets().check().unwrap_err().to_string().contains(name));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn namesakes_and_links_out_of_the_folder_are_refused() {
    let (folder, source) = set_up("['a', 'b']", &[("a.toml", "[maze]"), ("A.toml", "[maze]")]);
    std::os::unix::fs::symlink("../config.toml", folder.path().join("presets/b.toml")).unwrap();
    let message = source.load().unwrap_err().to_string();
    assert!(message.contains("the same name") && message.contains("leads out"), "{message}");
}

#[test]
fn a_saved_preset_reads_back_and_replaces_nothing_unasked() {
    let (_folder, source) = set_up("['maze']", &[("Old.toml", "[maze]")]);
    let config = read("dungeon.rooms = 5\ncontent.monsters.rat.health = 9").unwrap();
    let preset = Preset::of(&config, Scene::Dungeon, Some(Seed::new("\"x\"")));
    let folder = source.presets_folder();
    let save = |name, may_replace| {
        Presets::save(&folder, name, &preset, Config::NEWEST_VERSION, may_replace)
    };
    assert_eq!(save(" New ", false), Ok(Some(folder.join("new.toml"))));
    assert_eq!(source.presets().by_name["new"].preset.as_ref(), Ok(&preset));
    assert_eq!([save("old", false), save("grid", false)], [Ok(None), Ok(None)]);
    assert_eq!(fs::read_to_string(folder.join("Old.toml")).unwrap(), "[maze]");
    assert_eq!(save("old", true), Ok(Some(folder.join("Old.toml"))));
    for name in ["", "../up", "a/b", "Mine-Field", "a\0", &"x".repeat(41)] {
        assert!(save(name, true).is_err(), "{name}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_short_run_is_nowhere_harder_than_a_full_one_is_at_that_floor_unless_full_length_is_1() {
    let run = |full_length, floors| {
        read(format!(
            "run.full_length = {full_length}\nmonsters.per_room = 1.3\nrun.last_monsters = 2\nrun.last_toughness = 1.8\nrun.floors = {:?}",
            vec!["dungeon"; floors]
        ))
        .unwrap()
    };
    let strength = |config: &Config, floor| {
        let config = config.at_depth(floor);
        [config.spawn_rates.monsters, config.toughness.monsters]
    };
    let guardian = |config: &Config| {
        let last = config.at_depth(config.run.floors.len() - 1);
        let guardian = &Content::built_in().tuned(&last).monsters["guardian"];
        (guardian.health, guardian.damage)
    };
    let is_near = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 1e-9;
    for floors in 1..=9 {
        for floor in 0..floors {
            let [short, full] = [floors, 9].map(|floors| strength(&run(9, floors), floor));
            assert!(short[0] <= full[0] && short[1] <= full[1], "{floor} of {floors}");
        }
        assert_eq!(strength(&run(1, floors), floors - 1), strength(&run(1, 6), 5));
        assert_eq!(guardian(&run(1, floors)), (70, 2));
    }
    assert_eq!(strength(&run(9, 9), 8), strength(&run(1, 6), 5));
    let [first, last] = [0, 1].map(|floor| strength(&run(9, 2), floor));
    assert!(is_near([last[0] / first[0], last[1] / first[1]], [2.0, 1.8]));
    assert_eq!(
        [1, 2, 5, 9, 12].map(|floors| guardian(&run(9, floors))),
        [(14, 1), (14, 1), (21, 1), (70, 2), (70, 2)]
    );
}
