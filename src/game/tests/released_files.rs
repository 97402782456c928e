//! The files in `tests/data/6636ff3`, which that release made, open whole.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{recordings::replay_of, *};
use crate::{
    game::{
        bot::Bot,
        session::{
            bindings::Action,
            past_run::RunOutcome,
            profile::Profile,
            recording::{Replay, Step, playback, playback::Playback},
            records::Records,
            resuming::{SavedRuns, resume_run},
            run::Run,
            settings::Settings,
        },
        sim::snapshot::Snapshot,
        ui::hud::replay_bar::status_of,
        verify::{play_out, verify},
    },
    platform::store,
};

pub(super) fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/6636ff3").join(name)
}

fn json_in(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Every value in `old` is in `new` too, at the same place.
fn assert_holds(new: &Value, old: &Value, place: &str) {
    match old {
        Value::Object(old) => old
            .iter()
            // A run never set `is_retried`, which was free play's.
            .filter(|(key, _)| {
                !["version", "is_retried"].contains(&key.as_str()) || place.ends_with("rules")
            })
            .for_each(|(key, old)| assert_holds(&new[key], old, &format!("{place}.{key}"))),
        Value::Array(old) => {
            assert_eq!(new.as_array().map(Vec::len), Some(old.len()), "{place}");
            (0..old.len())
                .for_each(|at| assert_holds(&new[at], &old[at], &format!("{place}.{at}")));
        }
        // A past run now has the id of its weapon beside the name.
        _ if place.ends_with(".weapon") && new.is_object() => {
            assert_eq!(new["name"], *old, "{place}")
        }
        _ => assert_eq!(new, old, "{place}"),
    }
}

/// The game's floor and statistics, with each value moved back to where the release kept it.
fn state_and_progress_as_released(game: &mut Game) -> [Value; 2] {
    let text = serde_json::to_string(&json!(Snapshot::take(game.world_mut()))).unwrap();
    let mut state: Value = serde_json::from_str(&text.replace("chain_depth", "links")).unwrap();
    let [(parts, fighter)]: [(Value, Value); 1] =
        serde_json::from_value(state["heroes"].take()).unwrap();
    let (dash, attack) = (&parts["abilities"]["dash"], &parts["abilities"]["attack"]);
    let hero = json!({
    "facing": parts["hero"]["facing"],
    "since_dash": dash["since_start"],
    "dash_cooldown": dash["cooldown"],
    "buffered_attack": attack["buffered_press"],
    });
    state["hero"] = json!([hero, parts["tile"], fighter]);
    state["intent"] = parts["intent"].clone();
    state["sight"] = parts["sight"].clone();

    let mut progress = json!(game.get::<RunStats>());
    progress.as_object_mut().unwrap().extend(parts["inventory"].as_object().unwrap().clone());
    progress["quota"] = state["gift_quota"].clone();
    progress["is_arriving"] = parts["hero"]["is_arriving"].clone();
    [state, progress]
}

#[test]
fn all_twenty_recordings_end_as_recorded() {
    let files = fs::read_dir(released("recordings")).unwrap();
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert_eq!(paths.len(), 20);
    paths.par_iter().for_each(|path| {
        let replay = Replay::read(path).unwrap();
        assert_eq!(replay.age_of_rules(), Some("older"));
        assert_eq!(verify(replay.into()), Ok(()), "{path:?}");
    });
}

#[test]
fn a_recording_without_keyframes_that_parts_from_its_course_says_so_and_shows_its_result() {
    let mut replay = Replay::read(&released("recordings/daily-by-keys.json")).unwrap();
    (replay.summary.outcome, replay.summary.score) = (RunOutcome::Won, 4321);
    assert_eq!(replay.steps.iter().filter(|&&step| step == Step::Keyframe).count(), 1);
    let mut game = Game::at_title(&config(""), Store::default());
    playback::start(game.world_mut(), replay.into(), 16.0);
    game.until(|game| game.get::<Playback>().position.tick == 100);
    game.hit_hero(99, HitSource::Mine);
    assert!(play_out(&mut game).is_err());
    game.wait_for_page();
    let status = status_of(game.get()).english();
    assert!(status.contains("0:01 of 0:10 the replay parts from the recorded run"), "{status}");
    assert!(status.contains("took the crown, with 4321 points"), "{status}");
    assert_eq!(game.page(), None, "a death that never happened is not shown");
}

#[test]
fn a_run_saved_in_each_kind_of_floor_continues_as_it_was_with_its_recording() {
    for kind in ["dungeon", "choice", "maze", "arena", "minefield"] {
        let (folder, file) =
            (tempfile::tempdir().unwrap(), released(&format!("saves/{kind}.json")));
        fs::copy(&file, folder.path().join("run.json")).unwrap();
        let mut game = Game::at_title(&config(""), store_in(folder.path()));
        let (wanted, stored) = (game.get::<SavedRuns>()[0].clone(), json_in(&file));
        game.insert_resource(Bot::new(&Seed::new(1), default()));
        resume_run(game.world_mut(), &wanted);
        game.update();
        let [state, progress] = state_and_progress_as_released(&mut game);
        assert_holds(&state, &stored["floor"]["contents"]["state"], kind);

        assert_holds(&progress, &stored["progress"], kind);
        let run = game.get::<Run>();
        assert_eq!(stored["run"]["floor"], run.floor);
        assert_eq!((&run.inventory, &*run.hero), (game.inventory(), "knight"), "{kind}");
        assert_eq!(run.content.modded_things(), [], "{kind}");

        game.ticks(200);
        let (replay, before) = (replay_of(&game), stored["recording"]["ticks"].as_u64().unwrap());
        assert!(u64::from(replay.ticks) > before + 60 && replay.start.run.floor == 0, "{kind}");
        // The later saves hold this one's recording too, and take long to play.
        if kind == "dungeon" {
            assert_eq!(verify(replay.into()), Ok(()));
        }
    }
}

#[test]
fn the_profile_the_records_the_settings_and_the_config_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["profile.json", "records.json", "settings.json"];
    names.iter().for_each(|name| _ = fs::copy(released(name), folder.path().join(name)).unwrap());
    let config = Config::from_toml(&fs::read_to_string(released("config.toml")).unwrap()).unwrap();
    assert_eq!(config, Config::of_version(2));
    let game = Game::at_title(&config, store_in(folder.path()));
    let opened = [
        store::to_json(game.get::<Profile>()),
        store::to_json(game.get::<Records>()),
        store::to_json(game.get::<Settings>()),
    ];
    for (opened, name) in opened.iter().zip(names) {
        assert_holds(opened, &json_in(&released(name)), "");
    }
    assert_eq!(game.get::<Settings>().bindings.of(Action::Dash).key_name().english(), "C");
    assert_eq!(game.notices(), "");
}
