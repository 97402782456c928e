//! All of a player's data goes into one file, and comes back from it.

use std::{fs, path::Path};

use bevy::window::WindowEvent;
use serde_json::{Value, json};

use super::{recordings::replay_of, released_files::released, *};
use crate::{
    config::source::Source,
    game::session::{
        player_data::PlayerData,
        profile::Profile,
        recording::{Replay, kept},
        records::Records,
        resuming::SavedRuns,
        run::{self, Run},
        settings::Settings,
    },
};

/// A player's folder, with the released files in it.
fn veterans_home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    ["recordings", "presets"]
        .iter()
        .for_each(|name| fs::create_dir(home.path().join(name)).unwrap());
    for (from, to) in [
        ("profile.json", "profile.json"),
        ("records.json", "records.json"),
        ("settings.json", "settings.json"),
        ("saves/dungeon.json", "run-3.json"),
        ("recordings/daily-by-keys.json", "recordings/run-7.json"),
    ] {
        fs::copy(released(from), home.path().join(to)).unwrap();
    }
    fs::write(home.path().join("config.toml"), "dungeon.rooms = 9\n").unwrap();
    fs::write(home.path().join("presets/den.toml"), "maze.width = 9\n").unwrap();
    home
}

fn source_in(home: &Path) -> Source {
    Source { chosen: Some(home.join("config.toml")), ..default() }
}

fn at_title(home: &Path, downloads: &Path) -> Game {
    let store = store_in(home).with_downloads(Some(downloads.to_owned()));
    Game::started(headless::app(LiveConfig::open(source_in(home), None).unwrap(), store))
}

fn lasting(game: &Game) -> (Profile, Records, Settings) {
    (game.get::<Profile>().clone(), game.get::<Records>().clone(), game.get::<Settings>().clone())
}

#[test]
fn an_export_moves_everything_to_another_home_and_its_import_can_be_undone() {
    let (old, new, downloads) =
        (veterans_home(), tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut veteran = at_title(old.path(), downloads.path());
    veteran.choose(&["Settings", "Your data", "Export"]);
    assert!(veteran.notices().contains("Your data is in"), "{}", veteran.notices());

    fs::write(new.path().join("config.toml"), "maze.width = 7\n").unwrap();
    let mut game = at_title(new.path(), downloads.path());
    run::start(
        game.0.world_mut(),
        Run::new(Seed::new("own"), config(""), Content::built_in()),
        None,
    );
    game.ticks(2);
    game.pass_choices();
    game.tap(&[KeyCode::Escape]);
    game.choose(&["Title screen", "Settings", "Your data"]);
    let (own, import) = (lasting(&game), game.labels()[1].clone());
    game.choose(&[&import]);
    let holds = game.page_text();
    assert!(holds.contains("2 finished runs, 1 saved run, 1 recording, 1 preset"), "{holds}");
    game.choose(&["Import"]);
    game.ticks(30);
    assert!(lasting(&game) == lasting(&veteran));
    assert_eq!(game.get::<LiveConfig>().config(), veteran.get::<LiveConfig>().config());
    assert!(game.get::<LiveConfig>().presets().by_name.contains_key("den"));
    assert_eq!(kept::list(game.world_mut())[0].summary, kept::list(veteran.world_mut())[0].summary);
    assert_eq!(game.get::<SavedRuns>().len(), 1);
    game.choose(&["Continue"]);
    assert!(game.get::<Run>().seed.as_str() == "moss" && replay_of(&game).ticks > 800);

    game.tap(&[KeyCode::Escape]);
    game.choose(&["Title screen", "Settings", "Your data", "Undo the last import", "Import"]);
    game.ticks(30);
    assert!(lasting(&game) == own && kept::list(game.world_mut()).is_empty());
    assert_eq!(
        game.get::<SavedRuns>().iter().map(|it| it.seed.as_str()).collect::<Vec<_>>(),
        ["own"]
    );
    assert_eq!(fs::read_to_string(new.path().join("config.toml")).unwrap(), "maze.width = 7\n");
}

#[test]
fn a_file_that_is_wrong_in_any_part_is_refused_by_name() {
    let home = veterans_home();
    let data = PlayerData::gather(&store_in(home.path()), Some(&source_in(home.path()))).unwrap();
    let bytes = data.to_bytes().unwrap();
    let retyped = format!("\u{feff}{}", str::from_utf8(&bytes).unwrap().replace('\n', "\r\n"));
    assert!(PlayerData::parse(retyped.as_bytes()).unwrap() == data);

    let whole: Value = serde_json::from_slice(&bytes).unwrap();
    for (place, value, cause) in [
        ("/version", json!(99), "the file is from a newer Deepwarren"),
        ("/settings/volume_percent", json!(700), "its settings file is damaged: `volume_percent`"),
        ("/profile/version", json!(99), "its profile is from a newer"),
        ("/runs/0/run/floor", json!(70), "a saved run in it is damaged"),
        ("/recordings/0/contents/ticks", json!(1), "a recording in it is damaged"),
        ("/presets", json!({"../config.toml": ""}), "`../config.toml` is no name for a preset"),
        ("/presets", json!({"den.exe": ""}), "is no name for a preset"),
        ("", whole["runs"][0].clone(), "is not an export of a player's data"),
    ] {
        let mut changed = whole.clone();
        *changed.pointer_mut(place).unwrap() = value;
        let refusal = PlayerData::parse(changed.to_string().as_bytes()).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_dropped_file_is_not_imported_while_another_window_plays_a_run() {
    let (home, downloads) = (veterans_home(), tempfile::tempdir().unwrap());
    let (empty, path) = (store_in(downloads.path()), downloads.path().join("my data.json"));
    fs::write(&path, PlayerData::gather(&empty, None).unwrap().to_bytes().unwrap()).unwrap();
    let [mut playing, mut game] = [(); 2].map(|()| at_title(home.path(), downloads.path()));
    playing.choose(&["Continue"]);
    let before = lasting(&game);
    let dropped = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path };
    game.world_mut().write_message(WindowEvent::FileDragAndDrop(dropped));
    game.ticks(2);
    game.choose(&["Import"]);
    assert!(game.notices().contains("being played in another window"), "{}", game.notices());
    assert!(lasting(&game) == before && home.path().join("profile.json").exists());
}

#[test]
fn a_released_recording_is_listed_with_the_summary_that_it_plays_with() {
    let home = veterans_home();
    let listed = kept::list(at_title(home.path(), home.path()).world_mut());
    assert_eq!(listed.len(), 1);
    assert_eq!(listed[0].summary, Replay::read(&listed[0].path).unwrap().summary);
}
