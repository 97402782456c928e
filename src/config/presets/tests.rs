//! The names that people give their presets.

use std::fs;

use super::*;
use crate::config::{settings, source::Source};

fn folder_with(file: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), "maze.width = 9").unwrap();
    folder
}

#[test]
fn a_preset_is_played_under_whatever_name_it_was_saved_with() {
    for (file, listed) in [
        ("my den.toml", "my den"),
        ("My Den (2).TOML", "my den (2)"),
        ("den - Copy.toml", "Den - Copy"),
        ("Bob's den, v1.2 [final]!.toml", "Bob's den, v1.2 [final]!"),
        ("a;b & $c.toml", "a;b & $c"),
        (" my  den .toml", "my\u{a0}den"),
        ("my den.toml.toml", "my den.toml"),
        ("ho\u{308}hle 🦇.toml", "Höhle 🦇"),
        ("भूलभुलैया स्तर.toml", "भूलभुलैया स्तर"),
        (
            "the long winding maze that I made for the party on Friday.toml",
            "the long winding maze that i made for the party on friday",
        ),
    ] {
        let folder = folder_with(file);
        let presets = Presets::load(folder.path());
        assert_eq!(presets.check(), Ok(()), "{file}");
        let flags =
            vec![settings::from_flag(&format!("run.floors=[\"{listed}\", 'maze']")).unwrap()];
        let config = Config::resolve_with(&flags, &presets).unwrap();
        assert_eq!(config.floor_preset(0).unwrap().scene, Scene::Maze, "{file}");

        let saved_run = crate::config::stored::serialize(&config, serde_json::value::Serializer);
        assert_eq!(crate::config::stored::deserialize(saved_run.unwrap()).unwrap(), config);

        let printed = Source { flags: flags.clone(), ..Source::default() }.arguments(&config);
        let words = shlex::split(&printed).unwrap();
        assert_eq!(settings::from_flag(words.last().unwrap()).unwrap().value, flags[0].value);
    }
}

#[test]
fn a_new_name_is_one_that_every_system_can_hold_and_show() {
    let folder = folder_with("old.toml");
    let preset = Preset::of(&Config::default(), Scene::Maze, None);
    let save = |name| Presets::save(folder.path(), name, &preset, Config::NEWEST_VERSION, false);
    assert_eq!(save("My Den.toml"), Ok(Some(folder.path().join("my den.toml"))));
    for (name, help) in
        [("why?", "Windows"), (".den", "hidden"), ("#1", "hidden"), ("a\\b", "slash")]
    {
        assert!(save(name).unwrap_err().to_string().contains(help), "{name}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
