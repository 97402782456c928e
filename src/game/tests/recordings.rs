//! A recording plays out as its run did, or says why it cannot.

use std::{fs, path::Path};

use KeyCode::{ArrowRight, Enter, Escape, KeyA, KeyD, KeyS, KeyW, ShiftLeft, Space};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    replays::{SHORT_RUN, state_of},
    *,
};
use crate::{
    game::{
        bot::Bot,
        core::commands::{Heading, HeroCommand},
        playtest::{self, Ending},
        session::{
            profile::Profile,
            recording::{
                RULES, RecordingFile, Replay, Step, kept,
                playback::{self, Difference, Playback},
            },
            resuming::{SavedRuns, resume_run},
            run::{self, Run},
            saving::save_run,
        },
        verify::{play_out, verify},
    },
    platform::store::{self, sealed::Sealed},
};

fn short_run() -> Config {
    config(SHORT_RUN)
}

pub(super) fn replay_of(game: &Game) -> Replay {
    Replay::of(RecordingFile::so_far(game.world()).unwrap()).unwrap()
}

/// Ten seconds of keys, with a pause in the middle.
fn played_by_keys(store: Store) -> Game {
    let mut game = Game::at_title(&short_run(), store);
    game.start_run();
    for keys in [&[KeyD, Space][..], &[KeyS], &[KeyA, ShiftLeft], &[KeyW, KeyD]] {
        game.hold(keys, 150);
        game.tap(&[Escape, Escape, KeyD]);
    }
    game
}

fn continue_in(folder: &Path) -> Game {
    let mut game = Game::at_title(&config(""), store_in(folder));
    let wanted = game.get::<SavedRuns>()[0].clone();
    resume_run(game.world_mut(), &wanted);
    game
}

#[test]
fn a_run_played_by_keys_replays_to_the_same_state_with_pictures_and_whatever_the_onlooker_presses()
{
    let mut game = played_by_keys(Store::default());
    let mut watcher = Game::started(headless::app_with_pictures(LiveConfig::fixed(&config(""))));
    playback::start(watcher.world_mut(), replay_of(&game).into(), 1.0);
    watcher.ticks(30);
    watcher.tap(&[KeyS, Enter]);
    watcher.press(&[KeyW, ShiftLeft]);
    assert_eq!(play_out(&mut watcher), Ok(()));
    watcher.ticks(10);
    assert_eq!(state_of(watcher.world_mut()), state_of(game.world_mut()));
}

#[test]
fn a_run_that_is_continued_again_and_again_is_one_recording_that_verifies() {
    let (folder, dice) = (tempfile::tempdir().unwrap(), &mut Seed::new(1).stream("saving"));
    let mut game = Game::at_title(&short_run(), store_in(folder.path()));
    run::start_configured(game.world_mut());
    loop {
        game.insert_resource(Bot::new(&Seed::new(dice.random::<u32>()), default()));
        let (floor, ticks) = (game.get::<Run>().floor, dice.random_range(60..1500));
        // Also in the very frame in which a floor is left.
        for _ in 0..ticks {
            game.update();
            if game.get::<Run>().floor != floor {
                break;
            }
        }
        if game.get::<Run>().is_over {
            break;
        }
        save_run(game.world_mut());
        drop(game);
        game = continue_in(folder.path());
    }
    let replay = Replay::read(&folder.path().join("recordings/run.json")).unwrap();
    for has_floor in [true, false] {
        assert!(
            replay.steps.iter().filter(|&&step| step == Step::Continue { has_floor }).count() >= 2
        );
    }
    assert_eq!(verify(replay.into()), Ok(()));
}

#[test]
fn a_save_from_before_recordings_is_recorded_from_where_it_continues() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("run.json"), include_str!("../../../tests/data/v1/run.json"))
        .unwrap();
    let mut game = continue_in(folder.path());
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    game.ticks(400);
    let replay = replay_of(&game);
    assert!(replay.ticks > 300);
    assert_eq!(verify(replay.into()), Ok(()));
}

#[test]
fn a_changed_step_is_named_by_the_first_check_after_it() {
    let replay = replay_of(&played_by_keys(Store::default()));
    let after_tick = |tick: usize| {
        let ticks = replay.steps.iter().enumerate().filter(|(_, step)| **step == Step::Tick);
        ticks.map(|(index, _)| index + 1).nth(tick - 1).unwrap()
    };
    let with = |tick, step| {
        let mut changed = replay.clone();
        changed.steps.insert(after_tick(tick), step);
        verify(changed.into())
    };
    assert_eq!(
        with(70, Step::Command(HeroCommand::Steer(Heading::new(Vec2::NEG_X)))),
        Err(Difference { tick: 120, last_agreed: 60 })
    );
    // The keyframe of the first pause comes before the next hash.
    assert_eq!(
        with(130, Step::Command(HeroCommand::Dash)),
        Err(Difference { tick: 152, last_agreed: 120 })
    );
    assert_eq!(with(130, Step::Choose(0)), Err(Difference { tick: 130, last_agreed: 120 }));
}

#[test]
fn no_steps_make_a_replay_panic_or_hang() {
    let (replay, dice) =
        (replay_of(&played_by_keys(Store::default())), &mut Seed::new(1).stream("steps"));
    for _ in 0..20 {
        let mut changed = replay.clone();
        for _ in 0..12 {
            let tile = Pos::new(dice.random_range(-16383..16384), dice.random_range(-9..40));
            let heading = Heading::new(Vec2::from_angle(dice.random_range(0.0..7.0)));
            let commands = [
                HeroCommand::DigAt(tile),
                HeroCommand::ChordAt(tile),
                HeroCommand::FlagAt(tile),
                HeroCommand::Steer(heading),
                HeroCommand::Dash,
            ];
            let others = [
                Step::Continue { has_floor: dice.random() },
                Step::Choose(dice.random_range(0..3)),
            ];
            let step = *[&commands.map(Step::Command)[..], &others].concat().choose(dice).unwrap();
            // Where a tick's first step stands. Reading refuses a choice anywhere else.
            let begins_tick = |&index: &usize| {
                !matches!(changed.steps[index - 1], Step::Command(_))
                    && !matches!(changed.steps[index], Step::Check(_))
            };
            let places: Vec<_> = (1..70).filter(begins_tick).collect();
            changed.steps.insert(*places.choose(dice).unwrap(), step);
            if !matches!(step, Step::Command(_)) {
                break;
            }
        }
        if let Err(Difference { tick, last_agreed }) = verify(changed.into()) {
            assert!(tick - last_agreed <= 60);
        }
    }
}

#[test]
fn a_damaged_recording_is_refused_and_another_layout_of_the_file_is_not() {
    let recorded = Sealed(RecordingFile::so_far(played_by_keys(Store::default()).world()).unwrap());
    let (bytes, file) =
        (store::to_bytes(&recorded).unwrap(), tempfile::NamedTempFile::new().unwrap());
    let read = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        Replay::read(file.path()).map(|replay| replay.steps).map_err(|error| error.to_string())
    };
    let (whole, dice) = (read(&bytes).unwrap(), &mut Seed::new(1).stream("damage"));
    let retyped = format!("\u{feff}{}", str::from_utf8(&bytes).unwrap().replace('\n', " \r\n"));
    assert_eq!(read(retyped.as_bytes()), Ok(whole));
    for _ in 0..100 {
        let (mut changed, at) = (bytes.clone(), dice.random_range(20..bytes.len()));
        changed[at] ^= 1;
        for damaged in [&changed[..], &bytes[..at]] {
            assert!(read(damaged).unwrap_err().contains("is damaged"), "at byte {at}");
        }
    }

    // With a checksum that fits.
    let resealed = |key: &str, value: serde_json::Value| {
        let mut contents = serde_json::to_value(&recorded.0).unwrap();
        contents[key] = value;
        Replay::of(serde_json::from_value(contents).unwrap()).err().unwrap().to_string()
    };
    let keyframes = serde_json::to_value(&recorded.0).unwrap()["keyframes"].take();
    let mut unreadable = keyframes.clone();
    unreadable[2]["diff"] = "AAAA".into();
    for (key, value) in [
        ("ticks", 5.into()),
        ("steps", vec!["?"].into()),
        ("keyframes", unreadable),
        ("keyframes", vec![keyframes[0].clone()].into()),
    ] {
        assert!(resealed(key, value).contains("is damaged"), "{key}");
    }
}

#[test]
fn the_last_ten_are_kept_and_watching_one_pauses_hurries_and_changes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    for number in 1..=12 {
        let run = Run { seed: Seed::new(number), ..Run::configured(game.world()) };
        run::start(game.world_mut(), run, None);
        game.ticks(2);
        game.pass_choices();
        game.hold(&[KeyD], 130);
        game.tap(&[Escape]);
        game.choose(&["Abandon", "Abandon"]);
    }
    // One that a new run replaces is kept too.
    game.start_run();
    game.tap(&[Escape]);
    game.choose(&["Title screen", "New run", "Start the new run"]);
    game.pass_choices();
    game.tap(&[Escape]);
    game.choose(&["Title screen"]);
    let seeds: Vec<_> =
        kept::list(game.world_mut()).iter().map(|it| it.summary.seed.to_string()).collect();
    assert_eq!(seeds, ["1", "12", "11", "10", "9", "8", "7", "6", "5", "4"]);

    let files = || {
        ["run", "profile", "records"]
            .map(|name| fs::read(folder.path().join(format!("{name}.json"))).unwrap())
    };
    let before = (files(), game.get::<Profile>().clone());
    game.choose(&["History", "Recordings"]);
    game.tap(&[KeyS, Enter]);
    game.choose(&["Watch"]);
    // The choice of a weapon is shown first.
    game.until(|game| game.get::<Playback>().position.tick > 0);
    game.tap(&[Space, ArrowRight]);
    let ticks = game.get::<Playback>().position.tick;
    game.ticks(20);
    assert_eq!((game.get::<Playback>().position.tick, game.get::<Playback>().speed), (ticks, 2.0));
    game.tap(&[Space]);
    assert_eq!((play_out(&mut game), &game.get::<Run>().seed), (Ok(()), &Seed::new(12)));
    game.tap(&[Escape]);
    game.choose(&["Title screen"]);
    assert!((files(), game.get::<Profile>().clone()) == before);
    game.choose(&["Continue"]);
    game.hold(&[KeyD], 30);
    assert!(replay_of(&game).ticks >= 30 && !game.world().contains_resource::<Playback>());
}

/// If this fails, `--verify` would fail recordings that players hold. Raise `RULES`, and refresh it.
#[test]
fn a_recording_that_was_made_under_these_rules_still_verifies() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/recording.json");
    let is_stale = || !path.exists() || Replay::read(&path).unwrap().rules != RULES;
    if std::env::var_os("REFRESH").is_some() && is_stale() {
        let lines = "version = 2\nplayer.health = 30\nrun = { first_size = 0.3, last_size = 0.4 }";
        let (report, recorded) =
            playtest::record(&config(lines), &Content::built_in(), &default(), &Seed::new(1));
        assert_eq!(report.ending, Ending::Won);
        recorded.write(&path).unwrap();
    }
    let replay = Replay::read(&path).unwrap();
    assert_eq!((replay.rules, verify(replay.into())), (RULES, Ok(())));
}
