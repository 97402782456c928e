//! However a run ends and whatever the disk does, its result is stored once.

use std::{fs, path::Path};

use KeyCode::{Enter, Escape, KeyD, KeyH, Space};
use web_time::SystemTime;

use super::{recordings::replay_of, replays::state_of, *};
use crate::{
    game::{
        core::rules::ActiveConfig,
        session::{
            Mode,
            past_run::{Day, RunOutcome},
            player_data::PlayerData,
            profile::Profile,
            recording::{Replay, kept},
            records::Records,
            resuming::{SavedRuns, resume_run},
            run,
            run::Run,
            saved_run::SavedRun,
            saving::save_run,
            settings::Settings,
        },
        sim::boards::minefield::MinefieldBoard,
        verify::verify,
    },
    levels::{id::Id, minefield::rules::Face},
    platform::store,
};

/// More than the two seconds between tries.
const RETRY_TICKS: u32 = 130;

fn at_title(folder: &Path) -> Game {
    Game::at_title(&config(""), store_in(folder))
}

/// The game refuses to replace a read-only file, whoever runs it. That stands for a full disk.
fn set_writable(folder: &Path, names: &[&str], is_writable: bool) {
    let writable =
        fs::File::create(folder.join("probe")).unwrap().metadata().unwrap().permissions();
    for name in names {
        let mut permissions = writable.clone();
        if !is_writable {
            permissions.set_readonly(true);
        }
        fs::set_permissions(folder.join(name), permissions).unwrap();
    }
}

impl Game {
    fn start(&mut self, run: Run) {
        run::start(self.world_mut(), run, None);
        self.ticks(2);
        self.pass_choices();
        self.hold(&[KeyD], 20);
    }

    fn leave_for_title(&mut self) {
        self.tap(&[Escape]);
        self.choose(&["Title screen"]);
    }

    fn lose(&mut self) {
        self.hit_hero(99, HitSource::Monster(Id::new("beetle")));
        self.wait_for_page();
    }
}

#[test]
fn a_daily_run_can_be_continued_from_its_page_and_given_up_from_the_title_for_its_score() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = at_title(folder.path());
    game.start(Run::daily(SystemTime::now()));
    game.world_mut().resource_mut::<RunStats>().slain = 7;
    let day = game.get::<Run>().first_try_of.unwrap();
    game.leave_for_title();
    drop(game);

    let mut game = at_title(folder.path());
    game.choose(&["Daily run"]);
    assert!(game.labels()[0].starts_with("Continue"));
    game.tap(&[Enter]);
    assert_eq!((game.get::<Run>().first_try_of, game.get::<RunStats>().slain), (Some(day), 7));
    game.leave_for_title();
    game.choose(&["New run", "Start the new run"]);
    assert!(!game.get::<Run>().locked.relics.contains("ram-horn"), "one run unlocks it");
    drop(game);

    let mut game = at_title(folder.path());
    let profile = game.get::<Profile>();
    let past = profile.dailies[&day].clone().unwrap();
    assert_eq!((&past.outcome, past.score, profile.feats.slain), (&RunOutcome::Abandoned, 70, 7));
    assert_eq!((&profile.history, game.get::<Records>().tallies[0].runs), (&vec![past.clone()], 1));
    assert!(game.get::<SavedRuns>().len() == 1 && !game.get::<SavedRuns>()[0].is_daily);
    let recordings = kept::list(game.world_mut());
    assert_eq!((recordings.len(), &recordings[0].summary), (1, &past));
}

#[test]
fn a_result_that_cannot_be_written_keeps_its_save_and_is_stored_once_when_it_can_be() {
    for failing in [&["profile.json"][..], &["records.json"], &["profile.json", "records.json"]] {
        let folder = tempfile::tempdir().unwrap();
        let mut game = at_title(folder.path());
        game.start(Run::configured(game.world()));
        game.lose();
        set_writable(folder.path(), failing, false);
        for _ in 0..2 {
            game.start(Run::configured(game.world()));
            game.lose();
        }
        game.ticks(RETRY_TICKS);
        let saves = || ["run.json", "run-2.json"].map(|name| folder.path().join(name).exists());
        assert_eq!((saves(), game.get::<Profile>().history.len()), ([true; 2], 3), "{failing:?}");

        set_writable(folder.path(), failing, true);
        // Another copy of the game writes both files first.
        let mut other = at_title(folder.path());
        assert!(other.get::<SavedRuns>().is_empty(), "the runs that have ended stay claimed");
        other.start(Run::configured(other.world()));
        other.lose();
        game.ticks(RETRY_TICKS);
        let mut later = at_title(folder.path());
        let (profile, records) = (later.get::<Profile>(), later.get::<Records>());
        assert_eq!((saves(), profile.history.len(), records.tallies[0].runs), ([false; 2], 4, 4));
        assert_eq!(kept::list(later.world_mut()).len(), 4);
    }
}

#[test]
fn settings_and_a_recording_that_cannot_be_written_are_tried_again_as_the_game_closes() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = at_title(folder.path());
    game.world_mut().resource_mut::<Settings>().flashes = false;
    // A file in the place of their folder stops the recordings.
    fs::write(folder.path().join("recordings"), "").unwrap();
    game.start(Run::configured(game.world()));
    let saved: SavedRun = store::read(&folder.path().join("run.json")).unwrap();
    assert_eq!(saved.run.seed, game.get::<Run>().seed, "a recording never stops a save");
    set_writable(folder.path(), &["settings.json"], false);
    game.world_mut().resource_mut::<Settings>().volume_percent = 10;
    game.lose();
    assert!(game.notices().contains("Cannot save") && !folder.path().join("run.json").exists());

    set_writable(folder.path(), &["settings.json"], true);
    fs::remove_file(folder.path().join("recordings")).unwrap();
    game.world_mut().write_message(AppExit::Success);
    game.update();
    let mut later = at_title(folder.path());
    assert_eq!(
        (later.get::<Settings>().volume_percent, later.get::<Settings>().flashes),
        (10, false)
    );
    assert_eq!(kept::list(later.world_mut()).len(), 1);
}

#[test]
fn a_run_that_cannot_be_saved_outlasts_another_and_is_written_when_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = at_title(folder.path());
    for seed in ["first", "second"] {
        game.start(Run { seed: Seed::new(seed), ..Run::configured(game.world()) });
        set_writable(folder.path(), &["run.json"], seed == "first");
        game.leave_for_title();
    }
    set_writable(folder.path(), &["run.json"], true);
    let continue_run = |game: &mut Game, seed| {
        let wanted = game.get::<SavedRuns>().iter().find(|it| it.seed.as_str() == seed).cloned();
        resume_run(game.world_mut(), &wanted.unwrap());
        game.ticks(2);
    };
    continue_run(&mut game, "first");
    set_writable(folder.path(), &["run.json"], false);
    game.inventory_mut().coins = 55;
    game.leave_for_title();
    continue_run(&mut game, "second");
    let coins_on_disk =
        || store::read::<SavedRun>(&folder.path().join("run.json")).unwrap().inventory().coins;
    assert_ne!(coins_on_disk(), 55);
    set_writable(folder.path(), &["run.json"], true);
    game.ticks(RETRY_TICKS);
    assert_eq!(coins_on_disk(), 55);
}

#[test]
fn an_export_and_the_backup_of_an_import_hold_what_could_not_be_written_and_each_run_once() {
    let (folder, empty) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut game = at_title(folder.path());
    game.world_mut().resource_mut::<Settings>().flashes = false;
    game.start(Run::configured(game.world()));
    set_writable(folder.path(), &["run.json", "settings.json"], false);
    game.world_mut().resource_mut::<Settings>().volume_percent = 10;
    game.inventory_mut().coins = 55;
    game.leave_for_title();
    let coins_and_volume = |data: PlayerData| {
        let json = store::to_json(&data);
        let runs = json["runs"].as_array().unwrap().iter().cloned();
        let coins = runs.map(|run| store::from_json::<SavedRun>(run).unwrap().inventory().coins);
        (coins.collect::<Vec<_>>(), json["settings"]["volume_percent"].as_u64())
    };
    assert_eq!(coins_and_volume(PlayerData::of_game(game.world()).unwrap()), (vec![55], Some(10)));

    // A file in the place of their folder stops the backups, and so the import.
    let nothing = PlayerData::gather(&store_in(empty.path()), None).unwrap();
    fs::write(folder.path().join("backups"), "").unwrap();
    let refusal = nothing.import_into_game(game.world_mut()).unwrap_err().to_string();
    assert!(refusal.contains("cannot write the backup"), "{refusal}");
    assert!(at_title(folder.path()).get::<SavedRuns>().is_empty(), "the run is claimed again");

    fs::remove_file(folder.path().join("backups")).unwrap();
    set_writable(folder.path(), &["run.json", "settings.json"], true);
    let backup = nothing.import_into_game(game.world_mut()).unwrap();
    assert_eq!(coins_and_volume(PlayerData::read(&backup).unwrap()), (vec![55], Some(10)));
    game.ticks(RETRY_TICKS);
    assert!(game.get::<SavedRuns>().is_empty() && !folder.path().join("run.json").exists());
}

#[test]
fn an_export_does_not_hold_the_save_of_a_run_that_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = at_title(folder.path());
    for is_writable in [true, false] {
        game.start(Run::configured(game.world()));
        game.lose();
        assert_eq!(folder.path().join("run.json").exists(), !is_writable);
        set_writable(folder.path(), &["profile.json"], false);
    }
    let holds = PlayerData::of_game(game.world()).unwrap().describe().english();
    assert!(holds.starts_with("2 finished runs, 0 saved runs"), "{holds}");
}

#[test]
fn a_recording_that_is_behind_its_save_goes_on_and_another_runs_is_not_taken() {
    let (folder, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let unfinished = |folder: &Path| folder.join("recordings/unfinished/run.json");
    let mut game = at_title(other.path());
    game.start(Run { seed: Seed::new("other"), ..Run::configured(game.world()) });
    let mut game = at_title(folder.path());
    game.start(Run::configured(game.world()));
    save_run(game.world_mut());
    let (earlier, ticks) = (fs::read(unfinished(folder.path())).unwrap(), replay_of(&game).ticks);
    game.hold(&[Space], 100);
    game.leave_for_title();
    drop(game);

    let others = fs::read(unfinished(other.path())).unwrap();
    for (recording, ticks_before) in [(earlier, ticks), (others, 0)] {
        fs::write(unfinished(folder.path()), recording).unwrap();
        let mut game = at_title(folder.path());
        let wanted = game.get::<SavedRuns>()[0].clone();
        resume_run(game.world_mut(), &wanted);
        game.update();
        assert_eq!(replay_of(&game).ticks, ticks_before);
        game.hold(&[KeyD], 70);
        let replay: Replay = replay_of(&game);
        assert_eq!((replay.start.run.seed.as_str(), verify(replay.clone().into())), ("1", Ok(())));
    }
}

#[test]
fn a_large_floor_is_written_once_and_continues_from_its_changes() {
    let folder = tempfile::tempdir().unwrap();
    let lines = "maze = { width = 200, height = 200 }\n\
        run = { floors = ['maze'], first_size = 1, last_size = 1 }";
    let mut game = Game::at_title(&config(lines), store_in(folder.path()));
    game.start(Run::configured(game.world()));
    save_run(game.world_mut());
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let whole = read("run.json");
    game.hold(&[KeyD, KeyCode::KeyS], 120);
    save_run(game.world_mut());
    assert!(read("run.json") == whole && read("run.changes.json").len() * 20 < whole.len());

    let state = state_of(game.world_mut());
    drop(game);
    let mut game = at_title(folder.path());
    let wanted = game.get::<SavedRuns>()[0].clone();
    resume_run(game.world_mut(), &wanted);
    game.update();
    assert!(state_of(game.world_mut()) == state);
    game.hold(&[KeyD], 2);
    game.lose();
    assert!(!folder.path().join("run.changes.json").exists());
}

#[test]
fn a_second_copy_does_not_offer_a_daily_try_that_the_first_has_spent() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| at_title(folder.path()));
    second.choose(&["Daily run"]);
    assert_eq!(second.labels()[0], "Play");
    first.start(Run::daily(SystemTime::now()));
    second.ticks(70);
    // Unless midnight has just passed.
    if first.get::<Run>().first_try_of == Some(Day::today()) {
        assert_eq!(second.labels()[0], "Play again, for no score");
    }
    assert_eq!(second.get::<Profile>().dailies.len(), 1);
}

#[test]
fn a_level_whose_answer_was_shown_sets_no_best_time_when_it_is_reopened() {
    let folder = tempfile::tempdir().unwrap();
    let open = |scene, seed: u32| {
        let mut game =
            Game::at_title(&config("free_play.monsters = false"), store_in(folder.path()));
        let mut session = game.world_mut().resource_mut::<Session>();
        session.enter_free_play(scene);
        session.seed = Seed::new(seed);
        game.ticks(3);
        game
    };
    let has_best_time = |game: &Game, scene| {
        assert_eq!(game.get::<Session>().mode, Mode::FreePlay);
        game.get::<Profile>().best_time(game.get::<ActiveConfig>(), scene).is_some()
    };
    open(Scene::Maze, 1).tap(&[KeyH]);
    for (seed, counts) in [(1, false), (2, true)] {
        let mut game = open(Scene::Maze, seed);
        game.take_the_exit();
        assert_eq!(has_best_time(&game, Scene::Maze), counts);
    }

    // Digs every square that is a mine, or every one that is not, after one in the corner.
    let dig = |game: &mut Game, wants_mines: bool| {
        let board = &mut game.world_mut().resource_mut::<MinefieldBoard>().game;
        let size = board.size();
        board.dig(size.square(0, 0)).unwrap();
        for square in size.squares() {
            let mut tried = board.clone();
            let is_mine = !tried.dig(square).unwrap().blown.is_empty();
            if is_mine == wants_mines && !matches!(board.face(square), Face::Open(_)) {
                *board = tried;
            }
        }
        game.ticks(3);
        assert_eq!(game.get::<MinefieldBoard>().is_cleared(), !wants_mines);
    };
    dig(&mut open(Scene::Minefield, 1), true);
    for (seed, counts) in [(1, false), (2, true)] {
        let mut game = open(Scene::Minefield, seed);
        dig(&mut game, false);
        assert_eq!(has_best_time(&game, Scene::Minefield), counts);
    }
}
