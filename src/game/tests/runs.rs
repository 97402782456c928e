use std::{
    fs,
    time::{Duration, UNIX_EPOCH},
};

use KeyCode::{ArrowDown, Enter, Space};

use super::*;
use crate::game::{
    flow::{
        progress::{Progress, Upgrade},
        records::Records,
        run::{Resumable, Run, SavedRun},
        settings::Settings,
        store,
    },
    input::Action,
    play::{combat::Blow, exit::Exit, minefield::Field, monsters::Monster},
};

const VERSION_1: [(&str, &str); 3] = [
    ("run.json", include_str!("../../../tests/data/v1/run.json")),
    ("settings.json", include_str!("../../../tests/data/v1/settings.json")),
    ("records.json", include_str!("../../../tests/data/v1/records.json")),
];

impl Game {
    fn take_the_exit(&mut self) {
        self.put_hero(space::centre(self.get::<Stage>().exit));
        self.ticks(25);
    }
}

#[test]
fn a_run_is_saved_at_each_floor_and_continues_from_its_top_with_its_own_config() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::at_title(&config("player.health = 9"), Store::in_folder(folder.path()));
    game.tap(&[Enter]);
    game.world_mut().resource_mut::<Progress>().coins = 17;
    game.take_the_exit();
    assert_eq!(game.page(), Some(Page::Upgrade));
    game.tap(&[ArrowDown, Enter]);
    let (level, offer) = (game.get::<Stage>().level.clone(), game.get::<Run>().offers()[1]);
    game.world_mut().resource_mut::<Progress>().coins = 30;

    let mut game = Game::at_title(&config("dungeon.rooms = 2"), Store::in_folder(folder.path()));
    game.tap(&[Enter]);
    assert_eq!((&game.get::<Stage>().level, game.get::<Run>().config.player.health), (&level, 9));
    assert_eq!(
        (game.get::<Progress>().coins, &game.get::<Progress>().upgrades[..]),
        (17, &[offer][..])
    );
}

#[test]
fn the_treasure_wins_only_once_the_guardian_is_slain() {
    let folder = tempfile::tempdir().unwrap();
    let lines =
        "run.floors = ['dungeon']\nmonsters.per_room = 0\nguardian = { health = 2, damage = 0 }";
    let mut game = Game::at_title(&config(lines), Store::in_folder(folder.path()));
    game.tap(&[Enter]);
    game.take_the_exit();
    assert_eq!(
        (*game.get::<Exit>(), game.count::<Monster>(), game.page()),
        (Exit::Guarded, 1, None)
    );
    game.hold(&[Space], 10);
    if game.page().is_none() {
        game.take_the_exit();
    }
    assert_eq!(game.page(), Some(Page::Victory));
    let game = Game::at_title(&config(""), Store::in_folder(folder.path()));
    assert_eq!((game.get::<Records>().wins, &game.get::<Resumable>().0), (1, &None));
}

#[test]
fn death_ends_the_run_and_a_retry_starts_the_same_seed_afresh() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.tap(&[Enter]);
    let level = game.get::<Stage>().level.clone();
    game.world_mut().write_message(Blow { hearts: 30, from: Vec2::ZERO, can_miss: false });
    game.ticks(30);
    assert_eq!((game.page(), &game.get::<Resumable>().0), (Some(Page::Death), &None));
    game.tap(&[Enter]);
    assert_eq!(
        (game.page(), &game.get::<Stage>().level, game.get::<Progress>().wounds),
        (None, &level, 0)
    );
}

#[test]
fn in_a_run_a_mine_costs_health_and_play_goes_on() {
    let mut game = Game::at_title(&config("run.floors = ['minefield', 'maze']"), Store::default());
    game.tap(&[Enter, Space]);
    game.click(game.answer().0[0], MouseButton::Left);
    assert_eq!(
        (game.get::<Progress>().wounds, game.get::<Field>().sweep.flags(), game.page()),
        (2, 1, None)
    );
}

#[test]
fn the_daily_run_has_the_defaults_and_changes_at_midnight_utc() {
    let daily = |seconds| Run::daily(UNIX_EPOCH + Duration::from_secs(seconds));
    assert_eq!(
        (daily(1_709_164_800).seed, daily(1_709_251_199).seed),
        (Seed::new("20240229"), Seed::new("20240229"))
    );
    assert_eq!(
        (daily(1_709_251_200).seed, daily(0).config),
        (Seed::new("20240301"), Config::default())
    );
}

#[test]
fn version_1_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    VERSION_1.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut game = Game::at_title(&config(""), Store::in_folder(folder.path()));
    let records = Records {
        runs: 5,
        wins: 2,
        deepest_floor: 6,
        most_coins: 140,
        fastest_win_seconds: Some(731.5),
    };
    assert_eq!(game.get::<Records>(), &records);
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
            settings.bindings.of(Action::Dash).key_name(),
            settings.bindings.of(Action::Map).button_name()
        ],
        ["Q", "L3"]
    );
    game.tap(&[Enter]);
    let progress = Progress {
        wounds: 3,
        coins: 41,
        slain: 12,
        seconds: 203.25,
        upgrades: vec![Upgrade::Edge, Upgrade::Shadowstep],
    };
    assert_eq!(Progress { seconds: 203.25, ..game.get::<Progress>().clone() }, progress);
    let run = game.get::<Run>();
    assert_eq!(
        (run.seed.as_str(), run.floor, run.config.player.health, game.get::<Stage>().scene()),
        ("moss", 2, 8, Scene::Maze)
    );
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside_with_a_message() {
    let past_the_last_floor = VERSION_1[0].1.replace("\"floor\": 2", "\"floor\": 6");
    for (text, fault) in [
        ("{\"version\": 1, \"ru", "damaged"),
        ("", "damaged"),
        (&past_the_last_floor, "damaged"),
        ("{\"version\": 2}", "newer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("run.json"), text).unwrap();
        fs::write(folder.path().join("run.kept-1.json"), "earlier").unwrap();
        let mut game = Game::at_title(&config(""), Store::in_folder(folder.path()));
        assert!(
            game.notices().contains(fault) && game.notices().contains("run.kept-2.json"),
            "{}",
            game.notices()
        );
        game.tap(&[Enter]);
        let read = |name| fs::read(folder.path().join(name)).unwrap();
        assert_eq!(
            (read("run.kept-1.json"), read("run.kept-2.json")),
            ("earlier".into(), text.into())
        );
        assert!(store::parse::<SavedRun>(&read("run.json")).is_ok());
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_and_the_game_goes_on() {
    // Permissions do not bind every user who runs tests. A file in the folder's place does.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Game::at_title(&config(""), Store::in_folder(file.path()));
    game.tap(&[Enter]);
    assert!(game.notices().contains("Cannot save"));
    assert_eq!(game.count::<Hero>(), 1);
}
