mod dungeon;
mod masks;
mod own_floors;
mod run_dungeons;

use std::{fs, path::Path};

use proptest::{prelude::*, test_runner::RngSeed};
use strum::IntoEnumIterator;

use super::{
    keys::{KEYS, Key},
    presets::{Preset, Presets},
    settings::Setting,
    value::{Kind, Value},
    *,
};
use crate::levels::{check::check, maze::Algorithm};

fn read(bytes: impl AsRef<[u8]>) -> Result<Config, ConfigError> {
    Config::resolve(&file::parse(bytes.as_ref(), Path::new("c.toml"))?)
}

fn built_in_preset(name: &str) -> Config {
    read(fs::read(format!("{}/assets/presets/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap())
        .unwrap()
}

fn flags(assignments: &[&str]) -> Vec<Setting> {
    assignments.iter().map(|assignment| settings::from_flag(assignment).unwrap()).collect()
}

#[test]
fn an_empty_file_and_the_commented_default_both_give_the_defaults() {
    assert_eq!(read(""), Ok(Config::default()));
    assert_eq!(read(Config::default().to_commented_toml()), Ok(Config::default()));
}

#[test]
fn a_file_a_text_or_flags_that_name_no_version_get_the_newest_defaults() {
    let mut expected = Config::default();
    expected.dungeon.rooms = 20;
    assert_eq!(read("[dungeon]\nrooms = 20").as_ref(), Ok(&expected));
    assert_eq!(Config::from_toml("[dungeon]\nrooms = 20").as_ref(), Ok(&expected));
    assert_eq!(Config::resolve(&flags(&["dungeon.rooms=20"])), Ok(expected));
}

#[test]
fn an_unknown_key_gets_a_near_match_or_else_the_keys_that_are_allowed() {
    for (text, help) in [
        ("maze.widht = 3", "did you mean `maze.width`?"),
        ("maze.algo = 3", "did you mean `maze.algorithm`?"),
        ("'dungoen.rooms' = 3", "did you mean `dungeon.rooms`?"),
        ("maze_width = 3", "did you mean `maze.width`?"),
        ("maze.rooms = 3", "did you mean `dungeon.rooms`? In a file it goes under [dungeon]."),
        ("dungeon.holes = 3", "the keys of [dungeon] are width, height, rooms,"),
        ("player.cooldown_seconds = 3", "the keys of [player] are speed, health,"),
        ("difficulty = 3", "the sections are dungeon, maze,"),
        ("[audio]", "the sections are dungeon, maze,"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(&format!("help: {help}")), "{message}");
    }
}

#[test]
fn the_shipped_config_is_what_init_writes() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/config.toml");
    let written = Config::default().to_commented_toml();
    if std::env::var_os("REFRESH").is_some() {
        return fs::write(path, written).unwrap();
    }
    let shipped = fs::read_to_string(path).unwrap().replace('\r', "");
    assert_eq!(shipped, written, "REFRESH=1 cargo quick-test shipped_config");
}

#[test]
fn files_work_as_people_save_them() {
    let text =
        "seed = 42 # café\n[dungeon]\nloops = 1\nrooms = 8.0\n[maze]\nalgorithm = 'Binary-Tree'\n";
    let expected = read(text).unwrap();
    assert_eq!(
        (expected.dungeon.loops, expected.dungeon.rooms, expected.maze.algorithm),
        (1.0, 8, Algorithm::BinaryTree)
    );
    assert_eq!(expected.seed, read("seed = \"42\"").unwrap().seed);
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.chars().map(|letter| letter as u8).collect(),
    ] {
        assert_eq!(read(bytes).as_ref(), Ok(&expected));
    }
    assert_eq!(read("seed = 1.50").unwrap().seed, Some(Seed::new("1.50")));
    assert!(read(b"seed = 'caf\xe9'").unwrap_err().to_string().contains("UTF-8"));
}

#[test]
fn a_refusal_gives_file_line_key_cause_and_a_way_out() {
    assert_eq!(
        read("[dungeon]\nwidth = 40\nheight = 30\nrooms = 60").unwrap_err().to_string(),
        "error: 60 rooms of at least 5×5 do not fit in a 40×30 dungeon\n  --> c.toml:4  dungeon.rooms = 60\n\
         help: use at most 15 rooms, or a larger width and height"
    );
    for (text, expected) in [
        ("[dungeon]\nloops = nan", ["c.toml:2", "dungeon.loops is not a number", "loops = 0.2"]),
        ("\n\ndungeon.width = -3", ["c.toml:3", "8 to 1024", "width = 8"]),
        ("[player]\nspeed = 1e99", ["c.toml:2", "out of range", "speed = 60"]),
        ("[dungeon]\nrooms = 99999999999999999999", ["c.toml:2", "dungeon.rooms", "1 to 2000"]),
        ("[dungeon]\nrooms = 2.6", ["c.toml:2", "whole", "rooms = 3"]),
        ("[dungeon]\nroom_min = 14", ["c.toml:2", "above dungeon.room_max", "at most 13"]),
        ("[dungeon]\nrooms = 2\nhalls = 3", ["c.toml:3", "above dungeon.rooms", "halls = 2"]),
        (
            "[dungeon]\nhalls = 1\nhall_size = 47",
            ["c.toml:3", "1 hall of 47×47", "use hall_size = 46, halls = 0, or"],
        ),
        ("[dungeon]\nromos = 3", ["c.toml:2", "no key", "`dungeon.rooms`"]),
        ("[player]\nseed = 3", ["c.toml:2", "`seed`", "above the first section"]),
        ("[dungoen]", ["c.toml:1", "no section", "[dungeon]"]),
        ("maze = 3", ["c.toml:1", "is a section", "[maze]"]),
        ("[maze]\nalgorithm = 'kruskel'", ["c.toml:2", "dfs, kruskal", "algorithm = \"kruskal\""]),
        ("[maze]\nalgorithm = prim", ["c.toml:2", "maze.algorithm", "algorithm = \"dfs\""]),
        ("[maze]\nwidth = 3\nwidth = 4", ["c.toml:3", "duplicate", "once"]),
        ("[minefield]\nwidth = 9\nheight = 9\nmines = 36", ["c.toml:4", "no guess", "at most 35"]),
        ("[run]\nfloors = ['cave']", ["c.toml:2", "`cave`", "dungeon, maze, minefield"]),
        ("seed\u{a0}= 1", ["c.toml:1", "U+00A0", "plain space"]),
        ("seed = “a”", ["c.toml:1", "U+201C", "quote"]),
        ("version = 4", ["c.toml:1", "version = 1 to 3", "newer"]),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(expected.iter().all(|part| message.contains(part)), "{text:?} gave\n{message}");
    }
}

#[test]
fn a_file_over_one_mebibyte_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, vec![b'\n'; (1 << 20) + 1]).unwrap();
    assert!(file::read(file.path()).unwrap_err().to_string().contains("1 MiB"));
}

#[test]
fn the_copied_command_rebuilds_the_level_whatever_the_seed_holds() {
    let config =
        Config::resolve(&flags(&["maze.algorithm=PRIM", "maze.braid=.1", "maze.width=7"])).unwrap();
    let seed = Seed::new("it's \"<a> & $b`\\");
    let words = shlex::split(&config.command(Scene::Maze, &seed)).unwrap();
    assert_eq!(words[..5], ["deepwarren", "--scene", "maze", "--seed", seed.as_str()]);
    assert_eq!(words[6], "version=3");
    let sets: Vec<_> = words[6..].iter().step_by(2).map(String::as_str).collect();
    assert_eq!(
        Config::resolve(&flags(&sets)),
        Ok(Config { biome: Some(Id::new("hedges")), ..config })
    );
}

#[test]
fn the_workshops_command_also_brings_the_monsters_the_loot_and_the_player() {
    let edits =
        ["maze.width=7", "content.monsters.rat.health=9", "loot.coins=0", "player.health=2"];
    let config = Config::resolve(&flags(&edits)).unwrap();
    let words = shlex::split(&config.command_with_tuning(Scene::Maze, &Seed::new(1))).unwrap();
    let sets: Vec<_> = words[6..].iter().step_by(2).map(String::as_str).collect();
    assert_eq!(
        Config::resolve(&flags(&sets)),
        Ok(Config { biome: Some(Id::new("hedges")), ..config })
    );
}

#[test]
fn saving_keeps_comments_order_encoding_and_other_edits() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(
        &file,
        utf16("\u{feff}# mine\r\n[dungeon]\r\n# few\r\nrooms = 4 # four\r\nwidth = 70\r\n"),
    )
    .unwrap();
    save::save_edits(file.path(), &flags(&["dungeon.rooms=9", "maze.braid=0.5"])).unwrap();
    let expected = "\u{feff}# mine\r\n[dungeon]\r\n# few\r\nrooms = 9 # four\r\nwidth = 70\r\n\r\n[maze]\r\nbraid = 0.5\r\n";
    assert_eq!(fs::read(&file).unwrap(), utf16(expected));
    assert!(save::save_edits(file.path(), &flags(&["dungeon.rooms=900"])).is_err());
    assert_eq!(fs::read(&file).unwrap(), utf16(expected));
}

#[test]
fn saving_an_unset_key_takes_it_out_of_the_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let unset = flags(&["content.monsters.rat.health=none"]);
    for (before, after) in [
        (
            "[chaser]\n# mine\nhealth = 9\nspeed = 2\n",
            "[chaser]\n# mine\n# health = 9\nspeed = 2\n",
        ),
        ("'chaser.health' = 9\n", "# 'chaser.health' = 9\n"),
        ("chaser = { health = 9, speed = 2 }\n", "chaser = { speed = 2 }\n"),
        ("shooter.health = 9\n", "shooter.health = 9\n"),
        (
            "chaser.health = 1\n[content]\nmonsters.rat.health = 9\n",
            "# chaser.health = 1\n[content]\n# monsters.rat.health = 9\n",
        ),
    ] {
        fs::write(&file, before).unwrap();
        save::save_edits(file.path(), &unset).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), after);
    }
}

#[test]
fn saving_a_content_key_changes_it_where_it_stands_or_adds_it_to_any_kind_of_table() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let edit = flags(&["content.monsters.rat.health=9"]);
    let save = |before: &str| {
        fs::write(&file, before).unwrap();
        save::save_edits(file.path(), &edit).unwrap();
        fs::read_to_string(&file).unwrap()
    };
    assert_eq!(save("[chaser]\nhealth = 1 # mine\n"), "[chaser]\nhealth = 9 # mine\n");
    assert_eq!(save(""), "[content.monsters.rat]\nhealth = 9\n");
    for before in [
        "content.monsters.bat.health = 2",
        "content = { weapons = { sword = { damage = 2 } } }",
        "[content]\nmonsters.rat.speed = 2\n[maze]\nwidth = 3",
        "[content.monsters.rat.health]\nmost = 2",
        &Config::default().to_commented_toml(),
    ] {
        let settings = settings::from_file(before, "c.toml").unwrap();
        assert_eq!(read(save(before)), Config::resolve(settings.iter().chain(&edit)), "{before}");
    }
}

#[test]
fn more_than_a_thousand_content_keys_are_refused() {
    let lines =
        |count| (0..count).map(|nth| format!("content.a.b.k{nth} = 1\n")).collect::<String>();
    assert!(read(lines(1000)).is_ok());
    for count in [1001, 20_000] {
        assert!(read(lines(count)).unwrap_err().to_string().contains("at most 1000"));
    }
}

#[test]
fn every_preset_is_valid_and_unlike_the_others() {
    let mut recipes =
        Scene::iter().map(|scene| Config::default().recipe(scene)).collect::<Vec<_>>();
    assert_eq!(Presets::built_in().by_name.len(), 13);
    for (name, entry) in &Presets::built_in().by_name {
        let recipe = built_in_preset(name).recipe(entry.preset.as_ref().unwrap().scene);
        assert_eq!(
            check(&recipe.generate(&Default::default(), &Seed::new(1)).unwrap(), &recipe),
            Ok(())
        );
        assert!(!recipes.contains(&recipe), "{name} is not new");
        recipes.push(recipe);
    }
}

/// `REFRESH=1` writes the table.
#[test]
fn the_docs_list_every_key() {
    const HEAD: &str =
        "| Key | Default | In version 1 | Range | Meaning |\n|---|---|---|---|---|\n";
    let row = |key: &Key| {
        let [new, old] = [Config::default(), Config::of_version(1)].map(|config| {
            (key.get)(&config).to_toml().map_or("none".to_owned(), |value| format!("`{value}`"))
        });
        let old = if old == new { "" } else { &old };
        format!("| `{}` | {new} | {old} | {} | {} |\n", key.name, key.kind, key.help)
    };
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/config.md");
    let page = fs::read_to_string(path).unwrap().replace('\r', "");
    let (before, rest) = page.split_once(HEAD).unwrap();
    let (listed, after) = rest.split_at(rest.find("\n\n").unwrap_or(rest.len() - 1) + 1);
    let table: String = KEYS.iter().map(row).collect();
    if std::env::var_os("REFRESH").is_some() {
        return fs::write(path, [before, HEAD, &table, after].concat()).unwrap();
    }
    assert_eq!(listed, table, "REFRESH=1 cargo test --no-default-features docs");
}

/// Each numeric key left alone, or set to an end of its range.
fn extremes() -> impl Strategy<Value = Vec<Setting>> {
    prop::collection::vec((0..KEYS.len(), any::<bool>()), 0..25).prop_map(|picks| {
        let setting = |(index, high): (usize, bool)| {
            let value = match KEYS[index].kind {
                Kind::Whole(least, most) => Value::Whole(if high { most } else { least }),
                Kind::Number(least, most) => Value::Number(if high { most } else { least }),
                _ => KEYS[index].default(),
            };
            Setting { key: (&KEYS[index]).into(), value, place: String::new() }
        };
        picks.into_iter().map(setting).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_accepted_config_survives_saving_and_every_depth_of_it_is_accepted(settings in extremes()) {
        if let Ok(config) = Config::resolve(&settings) {
            prop_assert_eq!(&read(config.to_commented_toml()).unwrap(), &config);
            for floor in 0..config.run.floors.len() {
                let scaled = config.at_depth(floor);
                for scene in Scene::iter() {
                    let value = |key: &Key| format!("{} = {}\n", key.name, (key.get)(&scaled));
                    let accepted = read(Key::generating(scene).map(value).collect::<String>());
                    prop_assert_eq!(accepted.and_then(|config| config.check_playable(scene, [])), Ok(()));
                }
            }
        }
    }
}
