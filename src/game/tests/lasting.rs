//! What lasts from run to run.

use std::{
    fs,
    time::{Duration, UNIX_EPOCH},
};

use KeyCode::{Enter, Escape};

use super::*;
use crate::{
    content::biome::MusicTrack,
    game::{
        core::rules::ActiveConfig,
        session::{
            difficulty::Difficulty, past_run::Day, profile::Profile, records::Records,
            resuming::SavedRuns, run, run::Run, settings::Settings,
        },
        sim::{boards::minefield::MinefieldBoard, terrain::exit::Exit},
        ui::{
            hud::lessons::{Lesson, Teaching},
            pages::descent::FloorIcon,
        },
        view::audio::music::Playing,
    },
    levels::id::Id,
};

const ONE_FLOOR: &str = "run.floors = ['maze']\ncontent.monsters.guardian.health = 1";

impl Game {
    pub(super) fn win(&mut self) {
        self.insert_resource(Exit::Open);
        self.take_the_exit();
        assert_eq!(self.page(), Some(Page::Victory));
    }

    pub(super) fn die(&mut self) {
        self.hit_hero(99, HitSource::Monster(Id::new("beetle")));
        self.wait_for_page();
    }
}

#[test]
fn death_names_and_shows_the_killer_and_the_first_button_starts_a_new_run() {
    let mut game = Game::quiet_run("", Store::default());
    game.give(&["spur"]);
    game.die();
    let pictures = game.page_pictures();
    assert_eq!(game.count::<FloorIcon>(), game.get::<Run>().floors());
    for picture in ["beetle", "weapon-sword", "relic-spur"] {
        assert!(pictures.iter().any(|it| it == picture), "{picture} is not among {pictures:?}");
    }
    assert!(
        ["Slain by Beetle", "Floor 1 of 13", "Score 0", "Unlocked: Ram's horn"]
            .iter()
            .all(|part| game.page_text().contains(part)),
        "{}",
        game.page_text()
    );
    assert_eq!(game.labels()[0], "New run");
}

#[test]
fn a_win_opens_a_harder_mode_which_is_kept_apart_in_the_records() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::quiet_run(ONE_FLOOR, store_in(folder.path()));
    game.win();
    assert!(game.page_text().contains("the mode Crowded"));
    drop(game);
    let mut game = Game::at_title(&config(ONE_FLOOR), store_in(folder.path()));
    let modes = [(); 3].map(|()| {
        game.choose(&["Mode"]);
        Run::configured(game.world())
    });
    assert_eq!(
        modes.each_ref().map(|run| run.difficulty.name().english()),
        ["Crowded (1)", "Easier", "Normal"]
    );
    assert!(modes[0].config.spawn_rates.monsters > modes[2].config.spawn_rates.monsters);
    assert_eq!((modes[1].config.player.health, modes[1].speed_percent), (9, Some(80)));
    assert_eq!(
        modes.map(|run| run.rules().mode.map(|mode| mode.name().english())),
        [Some("Crowded (1)".to_owned()), Some("Easier, at 80% speed".to_owned()), None]
    );
}

#[test]
fn each_harder_mode_changes_one_more_key_and_a_setting_opens_everything() {
    let mut game = Game::at_title(&config(""), Store::default());
    assert_ne!(Run::configured(game.world()).locked, default());
    game.world_mut().resource_mut::<Settings>().unlock_all = true;
    for changed in 1..=5 {
        game.choose(&["Mode"]);
        let run = Run::configured(game.world());
        assert_eq!((run.rules().keys.len(), run.locked), (changed, default()));
    }
}

#[test]
fn wins_and_the_volume_of_the_first_release_carry_over() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["records.json", "settings.json"] {
        fs::copy(
            format!("{}/tests/data/v1/{name}", env!("CARGO_MANIFEST_DIR")),
            folder.path().join(name),
        )
        .unwrap();
    }
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    let settings = game.get::<Settings>();
    assert!(settings.music_percent == settings.volume_percent && *settings != default());
    assert_eq!(game.get::<Profile>().hardest_open, Difficulty::NORMAL.next());
    game.tap(&[Enter]);
    assert_eq!(game.labels().len(), 4);
}

#[test]
fn only_the_first_daily_try_counts_even_if_it_is_given_up_and_days_in_a_row_are_a_streak() {
    let mut game = Game::at_title(&config(""), Store::default());
    let at = |day: u64| UNIX_EPOCH + Duration::from_secs(86_400 * (20_000 + day));
    let play = |game: &mut Game, day, slain| {
        run::start(game.world_mut(), Run::daily(at(day)), None);
        game.ticks(2);
        assert_eq!(game.labels().len(), 4, "it ignores locks");
        game.pass_choices();
        game.world_mut().resource_mut::<RunStats>().slain = slain;
        game.die();
        game.labels().contains(&"Copy a line to share".to_owned())
    };
    assert_eq!(
        [(0, 1), (2, 2), (3, 3), (3, 9)].map(|(day, slain)| play(&mut game, day, slain)),
        [true, true, true, false]
    );
    run::start(game.world_mut(), Run::daily(at(7)), None);
    assert!(!play(&mut game, 7, 50));
    let profile = game.get::<Profile>();
    assert_eq!([3, 4, 5].map(|day| profile.streak(Day::of(at(day)))), [2, 2, 0]);
    assert_eq!(profile.best_daily(), Some((Day::of(at(3)), 30)));
    let Run { hero, challenges, content, .. } = Run::daily(at(3));
    let (hero, challenge) =
        (&content.heroes[&hero].name, &content.challenges[challenges.first().unwrap()].name);
    assert_eq!(
        profile.dailies[&Day::of(at(3))].as_ref().unwrap().line_to_share(2).english(),
        format!(
            "Deepwarren 2024-10-07 ({hero}, {challenge}): 30 points, fell on floor 1 of 13 to Beetle. Sword, streak 2."
        )
    );
}

#[test]
fn restart_and_abandon_end_the_run_and_the_history_and_the_book_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::quiet_run("", store_in(folder.path()));
    let (level, tile) = (game.get::<CurrentLevel>().level.clone(), game.hero_tile());
    game.add("briar", tile.x + 1, tile.y);
    game.ticks(30);
    game.tap(&[Escape]);
    game.choose(&["Restart", "Restart"]);
    game.pass_choices();
    assert_eq!(
        (&game.get::<CurrentLevel>().level, game.get::<RunStats>().seconds < 0.2),
        (&level, true)
    );
    game.tap(&[Escape]);
    game.choose(&["Abandon", "Abandon"]);
    drop(game);
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    assert!(game.get::<SavedRuns>().is_empty() && game.get::<Records>().tallies[0].runs == 2);
    game.choose(&["The book"]);
    assert_eq!(
        game.cards()
            .into_iter()
            .map(|card| card.name)
            .filter(|name| name != "Not met yet")
            .collect::<Vec<_>>(),
        ["Briar"]
    );
    game.tap(&[Escape, Escape]);
    game.choose(&["History"]);
    assert_eq!(game.labels()[2..], ["Recordings", "Back"]);
}

#[test]
fn free_play_offers_presets_without_touching_the_config_and_keeps_unhinted_best_times() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.choose(&["Free play", "Presets", "beginner"]);
    assert_eq!(
        (game.get::<MinefieldBoard>().game.mines(), game.get::<LiveConfig>().unsaved_edits()),
        (10, 0)
    );
    let walk = |game: &mut Game, ticks, keys: &[KeyCode]| {
        let mut session = game.world_mut().resource_mut::<Session>();
        session.enter_free_play(Scene::Maze);
        session.advance_seed();
        game.ticks(ticks);
        game.tap(keys);
        game.take_the_exit();
        game.get::<Profile>().best_time(game.get::<ActiveConfig>(), Scene::Maze).unwrap().round()
    };
    assert_eq!(
        [
            walk(&mut game, 180, &[]),
            walk(&mut game, 240, &[]),
            walk(&mut game, 60, &[KeyCode::KeyH]),
            walk(&mut game, 120, &[])
        ],
        [3.0, 3.0, 3.0, 2.0]
    );
}

#[test]
fn a_thing_is_taught_once_and_the_music_follows_the_screen() {
    let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&config(
        "monsters.per_room = 0",
    ))));
    let tracks = |game: &mut Game| {
        game.world_mut()
            .query::<&Playing>()
            .iter(game.0.world())
            .map(|it| it.track)
            .collect::<Vec<_>>()
    };
    let lesson = |game: &Game| game.get::<Teaching>().0.as_ref().map(|it| it.0);
    game.ticks(30);
    assert_eq!(tracks(&mut game), [MusicTrack::Title]);
    game.tap(&[Enter]);
    assert_eq!(tracks(&mut game).len(), 2);
    game.pass_choices();
    assert_eq!(lesson(&game), Some(Lesson::Walk));
    [KeyCode::KeyD, KeyCode::KeyA].into_iter().for_each(|key| game.hold(&[key], 30));
    game.world_mut().resource_mut::<Session>().attempt += 1;
    game.ticks(3);
    assert_eq!((lesson(&game), tracks(&mut game)), (None, vec![MusicTrack::Cellars]));
    game.world_mut().resource_mut::<Session>().enter_free_play(Scene::Minefield);
    game.ticks(3);
    assert_eq!(lesson(&game), Some(Lesson::Dig));
}
