use std::fs;

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{released_files::released, *};
use crate::{
    config::{presets::Presets, settings},
    game::{
        core::rules::ActiveContent,
        session::{
            bindings::Action,
            records::{Records, RuleSet, Tally},
            resuming::{SavedRuns, resume_run},
            run::Run,
            saved_run::SavedRun,
            settings::Settings,
        },
        sim::{
            combat::attacks::Attacker,
            terrain::{exit::Exit, props::Breakable},
        },
    },
    levels::id::Id,
    platform::store::{self, sealed::seal},
};
use KeyCode::Enter;

const VERSION_1: [(&str, &str); 3] = [
    ("run.json", include_str!("../../../tests/data/v1/run.json")),
    ("settings.json", include_str!("../../../tests/data/v1/settings.json")),
    ("records.json", include_str!("../../../tests/data/v1/records.json")),
];

#[test]
fn version_1_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    VERSION_1.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    let tally = Tally {
        rules: None,
        runs: 5,
        wins: 2,
        deepest_floor: 6,
        most_coins: 140,
        fastest_win_seconds: Some(731.5),
    };
    assert_eq!(game.get::<Records>().tallies, [tally]);
    let settings = game.get::<Settings>();
    assert_eq!(
        (
            settings.volume_percent,
            settings.interface_percent,
            settings.fullscreen,
            settings.screen_shake
        ),
        (40, 125, true, false)
    );
    assert_eq!(
        [
            settings.bindings.of(Action::Dash).key_name().english(),
            settings.bindings.of(Action::Map).button_name().unwrap().english()
        ],
        ["Q", "L3"]
    );
    game.tap(&[Enter]);
    let (inventory, stats) = (game.inventory(), game.get::<RunStats>());
    let relics: Vec<_> = inventory.relics.iter().map(|held| &*held.id).collect();
    assert_eq!((inventory.coins, stats.slain, &*inventory.weapon), (41, 12, "sword"));
    assert_eq!(
        (relics, game.health()),
        (vec!["edge", "shadowstep"], Health { full: 8, wounds: 3 })
    );
    // The clock has run for a tick or two since.
    assert!((203.25..203.3).contains(&stats.seconds), "{}", stats.seconds);
    assert_eq!(game.get::<ActiveContent>().monsters["guardian"].health, 60);
    assert_eq!(game.get::<CurrentLevel>().seed, Seed::new("hthaca"));
    let run = game.get::<Run>();
    assert_eq!(
        (
            run.seed.as_str(),
            run.floor,
            run.config.player.health,
            game.get::<CurrentLevel>().scene()
        ),
        ("moss", 2, 8, Scene::Maze)
    );
}

#[test]
fn a_version_1_run_keeps_its_coin_hearts_and_the_gifts_that_it_was_offered() {
    let text = VERSION_1[0]
        .1
        .replace("\"coins\": 41", "\"coins\": 130")
        .replace("choosing\": false", "choosing\": true");
    let SavedRun { run, .. } = store::parse(text.as_bytes()).unwrap();
    assert_eq!((run.inventory.coin_hearts, run.inventory.coins_toward_heart), (2, 10));
    assert_eq!(run.gifts, ["edge", "shadowstep", "reach"].map(Id::new));
}

#[test]
fn a_version_1_config_still_plays_its_six_floors_with_no_choice_but_the_gifts() {
    let mut game = Game::at_title(&config("version = 1"), Store::default());
    game.tap(&[Enter]);
    assert_eq!((game.page(), &*game.inventory().weapon), (None, "sword"));
    assert_ne!(game.get::<Run>().rules(), RuleSet::of(&config(""), &Content::built_in()));
    for scene in [Scene::Dungeon, Scene::Dungeon, Scene::Maze, Scene::Minefield, Scene::Dungeon] {
        let level = game.get::<CurrentLevel>();
        assert_eq!((level.scene(), &*level.biome), (scene, "classic"));
        game.insert_resource(Exit::Open);
        game.take_the_exit();
        let run = game.get::<Run>();
        assert_eq!((run.ways.len(), run.gifts.len()), (0, 3));
        game.pass_choices();
    }
    let level = game.get::<CurrentLevel>();
    assert_eq!((level.scene(), &*level.biome), (Scene::Dungeon, "classic"));
    assert_eq!(game.get::<Run>().floors(), 6);
    assert_eq!(*game.get::<Exit>(), Exit::Guarded(Id::new("guardian")));
}

#[test]
fn a_saved_run_keeps_the_older_versions_of_its_config_and_of_its_preset() {
    let keys = settings::from_file("version = 1\nrun.floors = ['mine', 'maze']", "config").unwrap();
    let presets = Presets::from_texts([("mine".to_owned(), "version = 2\ndungeon.caves = 1")]);
    let (old, folder) =
        (Config::resolve_with(&keys, &presets).unwrap(), tempfile::tempdir().unwrap());
    Game::at_title(&old, store_in(folder.path())).start_run();
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    game.choose(&["Continue"]);
    assert_eq!(game.get::<Run>().config, old);
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside_with_a_message() {
    let past_the_last_floor = VERSION_1[0].1.replace("\"floor\": 2", "\"floor\": 6");
    for (text, fault) in [
        ("{\"version\": 1, \"ru", "damaged"),
        ("", "damaged"),
        (&past_the_last_floor, "damaged"),
        ("{\"version\": 99}", "newer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("run.json"), text).unwrap();
        fs::write(folder.path().join("run.kept-1.json"), "earlier").unwrap();
        let mut game = Game::at_title(&config(""), store_in(folder.path()));
        assert!(
            game.notices().contains(fault) && game.notices().contains("run.kept-2.json"),
            "{}",
            game.notices()
        );
        game.start_run();
        let read = |name| fs::read(folder.path().join(name)).unwrap();
        assert_eq!(
            (read("run.kept-1.json"), read("run.kept-2.json")),
            ("earlier".into(), text.into())
        );
        assert!(store::parse::<SavedRun>(&read("run.json")).is_ok());
    }
}

#[test]
fn the_message_for_a_damaged_file_names_the_line_or_the_key() {
    let whole = String::from_utf8(store::to_bytes(&Settings::default()).unwrap()).unwrap();
    let long = format!("\"flashes\": \"{}\"", "W".repeat(9000));
    for (right, wrong, cause) in [
        ("\"volume_percent\": 70,", "\"volume_percent\": 70", "line 4"),
        ("\"volume_percent\": 70", "\"volume_percent\": 700", "`volume_percent`"),
        ("\"extra_hearts\": 3", "\"extra_hearts\": \"3\"", "at `extra_hearts`, invalid type"),
        ("\"flashes\": true,", "", "damaged: missing field `flashes`"),
        ("\"flashes\": true", &long, "at `flashes`"),
        ("\"version\"", "\"Version\"", "`version`"),
    ] {
        let text = whole.replace(right, wrong);
        let message = store::parse::<Settings>(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause) && message.len() < 150, "{message}");
    }
    let run = VERSION_1[0].1.replace("\"floor\": 2", "\"floor\": 6");
    let message = store::parse::<SavedRun>(run.as_bytes()).err().unwrap().to_string();
    assert!(message.contains("`run.floor`"), "{message}");
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_and_the_game_goes_on() {
    // Permissions do not bind every user who runs tests. A file in the folder's place does.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Game::at_title(&config(""), store_in(file.path()));
    game.start_run();
    assert!(game.notices().contains("Cannot save"));
    assert_eq!(game.count::<Hero>(), 1);
}

#[test]
fn a_mangled_file_is_either_refused_or_playable() {
    const SCRAPS: [&str; 12] = [
        "0",
        "1",
        "-1",
        "49",
        "65535",
        "4294967295",
        "1e308",
        "null",
        "[]",
        "\"\"",
        "true",
        "\\u0000",
    ];
    let dice = &mut Seed::new("mangling").stream("");
    let mut accepted = 0;
    for _ in 0..300 {
        let folder = tempfile::tempdir().unwrap();
        let (name, text) = VERSION_1.choose(dice).unwrap();
        let mut words: Vec<_> =
            text.split_inclusive([' ', ',', '"', '\n']).map(str::to_owned).collect();
        for _ in 0..dice.random_range(1..4) {
            let numbers: Vec<_> = (0..words.len())
                .filter(|&at| words[at].starts_with(|c: char| c.is_ascii_digit()))
                .collect();
            let at = if dice.random_ratio(1, 5) {
                dice.random_range(0..words.len())
            } else {
                *numbers.choose(dice).unwrap_or(&0)
            };
            let end = words[at].pop().unwrap_or(' ');
            words[at] = format!("{}{end}", SCRAPS.choose(dice).unwrap());
        }
        fs::write(folder.path().join(name), words.concat()).unwrap();
        let mut game = Game::at_title(&config(""), store_in(folder.path()));
        accepted += usize::from(game.notices().is_empty());
        game.start_run();
        assert_eq!(game.count::<Hero>(), 1);
        game.hit_hero(30, HitSource::Mine);
        game.ticks(2);
    }
    assert!((10..290).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn version_2_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/v2");
    for name in ["run.json", "settings.json", "records.json"] {
        fs::copy(format!("{data}/{name}"), folder.path().join(name)).unwrap();
    }
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    assert_eq!(
        (game.get::<Settings>().volume_percent, game.get::<Records>().tallies[0].runs),
        (60, 1)
    );
    let stored: Value =
        serde_json::from_slice(&fs::read(folder.path().join("run.json")).unwrap()).unwrap();
    let wanted = game.get::<SavedRuns>()[0].clone();
    resume_run(game.world_mut(), &wanted);
    game.update();
    let level = game.get::<CurrentLevel>().level.clone();
    assert!(&*level.biome == "cellars" && level.rooms().iter().any(|room| room.map.is_some()));
    assert!(game.hero_tile() != level.start && game.count::<Breakable>() > 0);
    assert_eq!(
        Some(game.get::<RunStats>().seconds),
        stored.pointer("/progress/seconds").and_then(|it| it.as_f64())
    );
}

/// The fields that version 2 gained after its first files were written.
const LATE_FIELDS: &str = "weapons ways way extra_gifts has_missed_gift locked difficulty \
    speed_percent first_try_of bosses coins_found hints_found hints_used killer quota is_arriving \
    is_spent surge conditions target cause links wards throw inflicts burst thrown_from was_dodged \
    passes_walls deed breaks_walls dash_cooldown is_mined stance alert_seconds unseen_seconds phase \
    opening grazes summoner generation mined_rooms patches prizes recording";

fn remove_late_fields(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(remove_late_fields),
        Value::Object(object) => {
            object.retain(|key, _| !LATE_FIELDS.split_whitespace().any(|late| late == key));
            object.values_mut().for_each(remove_late_fields);
        }
        _ => {}
    }
}

#[test]
fn an_early_version_2_save_with_blows_in_the_air_gets_every_field_that_it_lacks() {
    // The first has a strike in flight, and the second a hero in the middle of a swing.
    for (name, blow) in [("maze", "/strikes/0/1"), ("arena", "/heroes/0/1/attacker/swing")] {
        let file = fs::read(released(&format!("saves/{name}.json"))).unwrap();
        let mut old: Value = serde_json::from_slice(&file).unwrap();
        remove_late_fields(&mut old);
        old["floor"] = seal(old["floor"]["contents"].take());
        let saved: SavedRun = store::from_json(old).unwrap();
        let state = store::to_json(&saved)["floor"]["contents"]["state"].take();
        let blow = state.pointer(blow).unwrap();
        assert_eq!((&blow["cause"], &blow["chain_depth"]), (&json!("crash"), &json!(0)), "{name}");
        assert_eq!((saved.stats.bosses, &*saved.run.hero), (0, "knight"));
    }
}

#[test]
fn a_released_save_in_the_middle_of_a_swing_attacks_again_only_when_that_is_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(released("saves/arena.json"), folder.path().join("run.json")).unwrap();
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    let wanted = game.get::<SavedRuns>()[0].clone();
    resume_run(game.world_mut(), &wanted);
    game.update();
    assert!(!game.abilities().attack.cooldown.is_ready());
    game.tap(&[KeyCode::KeyD]);
    game.until(|game| game.of::<Attacker>(game.hero_entity()).is_ready());
    game.update();
    assert!(game.abilities().attack.cooldown.is_ready());
}

#[test]
fn a_version_2_save_with_a_changed_floor_is_still_damaged() {
    let text = fs::read_to_string(released("saves/dungeon.json")).unwrap();
    assert!(store::parse::<SavedRun>(text.as_bytes()).is_ok());
    let changed = text.replacen("\"####", "\"#.##", 1);
    let message = store::parse::<SavedRun>(changed.as_bytes()).err().unwrap().to_string();
    assert!(message.contains("is damaged"), "{message}");
}
