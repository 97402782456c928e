//! Holds the direction of imports, by reading the source.

use std::{fs, path::Path};

/// In each of these lists, a module may name only those before it.
const GAME: [&str; 18] = [
    "plugin", "core", "sim", "scenes", "session", "bot", "input", "view", "ui", "workshop",
    "rules", "pictures", "graphics", "headless", "verify", "playtest", "window", "bench",
];
const CRATE: [&str; 10] = [
    "levels",
    "platform",
    "migrations",
    "config",
    "art",
    "content",
    "export",
    "library",
    "game",
    "cli",
];

/// `config/mod.rs` is in no layer. It defines `Config`, which they all name.
#[rustfmt::skip]
const CONFIG: [&str; 34] = [
    // Keys and their values
    "error", "suggestions", "encoding", "floors", "preset_name", "mask", "level_file", "plan_choice", "play", "skill", "challenge",
    "content_value", "value", "keys", "content_keys", "setting_key", "changes",
    // Reading
    "settings", "versions",
    // Validation
    "rules", "ranges", "file", "condition",
    // Presets
    "listed_levels", "presets", "biomes", "depth", "resolve",
    // All that needs a whole config
    "source", "stored", "write", "save", "schema", "search",
];

/// Every path that starts with `crate` or `super`, made absolute, in `use` trees and in code.
fn paths_named(source: &str, module: &[&str]) -> Vec<Vec<String>> {
    let code: String =
        source.lines().map(|line| line.split("//").next().unwrap().to_owned() + " ").collect();
    let spaced = code.replace("::", " :: ").replace(|c: char| "()<>[]&|=;".contains(c), " ; ");
    let spaced = spaced.replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let (mut found, mut path, mut groups) = (Vec::new(), None::<Vec<String>>, Vec::new());
    for pair in words.windows(2) {
        match pair[1] {
            "::" => {}
            "{" if pair[0] == "::" => groups.push(path.clone()),
            "," | "}" if !groups.is_empty() => {
                found.extend(path.take());
                if pair[1] == "}" {
                    groups.pop();
                } else {
                    path = groups.last().cloned().flatten();
                }
            }
            word if pair[0] == "::" || !groups.is_empty() => match (word, &mut path) {
                ("super", Some(path)) => _ = path.pop(),
                (_, Some(path)) => path.push(word.to_owned()),
                (_, None) => {}
            },
            word => {
                found.extend(path.take());
                let parent = module[..module.len() - 1].iter().map(|&name| name.to_owned());
                path = match word {
                    "crate" => Some(Vec::new()),
                    "super" => Some(parent.collect()),
                    _ => None,
                };
            }
        }
    }
    found
}

/// The paths that a module may not name. In `game`, all that is in no layer is above them all.
fn upward_paths(source: &str, module: &[&str]) -> Vec<String> {
    let rank = |layers: &[&str], name: &str| layers.iter().position(|&it| it == name).unwrap_or(99);
    let is_upward = |path: &Vec<String>| match (module, &path[..]) {
        (["game", own, ..], [top, other, ..]) if top == "game" => {
            rank(&GAME, other) > rank(&GAME, own)
        }
        (["config", own, ..], [top, other, ..]) if top == "config" => {
            let is_module = CONFIG.contains(&other.as_str());
            !CONFIG.contains(own) || is_module && rank(&CONFIG, other) > rank(&CONFIG, own)
        }
        // Play must not depend on a file format. Only the workshop exports levels.
        (["game", own, ..], [other, ..]) if other == "export" => *own != "workshop",
        ([own, ..], [other, ..]) => rank(&CRATE, other) > rank(&CRATE, own),
        _ => false,
    };
    paths_named(source, module).into_iter().filter(is_upward).map(|path| path.join("::")).collect()
}

fn faults_under(folder: &Path, module: &[&str], faults: &mut Vec<String>) -> usize {
    let mut files = 0;
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() && name != "tests" {
            files += faults_under(&path, &own, faults);
        } else if path.extension().is_some_and(|it| it == "rs") && name != "tests" {
            let source = fs::read_to_string(&path).unwrap();
            let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let mut upward = upward_paths(source, &own);
            if own[0] != "game" && source.contains("bevy::") {
                upward.push("bevy".to_owned());
            }
            faults.extend(upward.iter().map(|upward| format!("{} names {upward}", path.display())));
            files += 1;
        }
    }
    files
}

#[test]
fn no_import_runs_upward_and_bevy_stays_in_the_game() {
    let mut faults = Vec::new();
    let files = faults_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut faults);
    assert!(files > 100 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_upward_path_is_found_however_it_is_written() {
    for (source, expected) in [
        ("use crate::game::ui::Menu;", &["game::ui::Menu"][..]),
        (
            "use crate::{game::{core::A, view::{B, C}}, levels::D};",
            &["game::view::B", "game::view::C"],
        ),
        ("use super::super::session::Run;", &["game::session::Run"]),
        ("fn f(a: Res<crate::game::LiveConfig>) {}", &["game::LiveConfig"]),
        ("use crate::export::png;", &["export::png"]),
        ("use crate::game::{bench, playtest::Player};", &["game::bench", "game::playtest::Player"]),
        ("use crate::cli::run;", &["cli::run"]),
        ("use super::{hero::Hero, physics}; // crate::game::ui", &[]),
    ] {
        assert_eq!(upward_paths(source, &["game", "sim", "loot"]), expected, "{source}");
    }
}

#[test]
fn the_config_runs_from_keys_through_reading_and_validation_to_presets() {
    let source = "use super::{Config, keys::Key, presets::Preset, rules};";
    let upward = |file| upward_paths(source, &["config", file]);
    assert_eq!(upward("settings"), ["config::presets::Preset", "config::rules"]);
    assert_eq!(upward("file"), ["config::presets::Preset"]);
    assert!(upward("source").is_empty());
    assert!(!upward("a_file_in_no_layer").is_empty());
}
