//! `--record` and `replay`.

use std::fs;

use super::Folder;

const SHORT: &str = "--set run.floors=dungeon --set run.first_size=0.2 --set run.last_size=0.2";

#[test]
fn recordings_verify_without_the_mods_that_they_were_made_with_and_say_so() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("mine/monsters")).unwrap();
    fs::write(folder.path("mine/monsters/rat.toml"), "speed = 1").unwrap();
    let played = format!("playtest run --seeds 1..2 --mods mine {SHORT}");
    assert_eq!(
        folder.stdout(&format!("{played} --record runs/{{seed}}.json")),
        folder.stdout(&played)
    );
    fs::remove_dir_all(folder.path("mine")).unwrap();

    let output = folder.run("replay --verify runs/1.json runs/2.json");
    let [said, noted] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success() && said.ends_with("2 of 2 agree\n"), "{said}{noted}");
    assert!(
        said.starts_with("runs/1.json: all ") && noted.contains("the mod monsters/rat"),
        "{noted}"
    );
}

#[test]
fn what_cannot_be_recorded_or_replayed_is_refused_before_any_play() {
    let folder = Folder::new();
    fs::write(folder.path("cut.json"), &include_bytes!("../data/recording.json")[..5000]).unwrap();
    fs::write(folder.path("save.json"), include_bytes!("../data/v1/run.json")).unwrap();
    for (line, status, saying) in [
        ("replay cut.json", 2, "the recording is damaged"),
        ("replay --verify save.json", 2, "give a file that --record wrote"),
        ("replay --verify none.json", 2, "does not exist"),
        ("replay cut.json --speed 3", 2, "the speeds are 0.25, 0.5, 1, 2, 4, 8, 16"),
        ("--seed 4 replay cut.json", 2, "holds its own seed"),
        ("--seed 4 bench", 2, "reads no config"),
        ("--mods . schema", 2, "reads no config"),
        ("--record a.json --scene maze", 2, "cannot be used with"),
        ("--record cut.json/a.json", 1, "cannot write cut.json/a.json"),
        ("playtest run --seeds 1..2 --record a.json", 2, "{seed}"),
        ("playtest maze --seeds 1 --record a.json", 2, "only runs are recorded"),
        ("playtest run --seeds 1 --record cut.json/a.json", 1, "cannot write cut.json/a.json"),
    ] {
        folder.assert_fails(line, status, saying);
    }
}

#[test]
fn a_recording_of_older_rules_is_said_to_be_so_and_passes_if_it_ends_as_recorded() {
    let folder = Folder::new();
    let recording = include_bytes!("../data/6636ff3/recordings/daily-by-keys.json");
    fs::write(folder.path("old.json"), recording).unwrap();
    let said = folder.stdout("replay --verify old.json");
    assert!(said.starts_with("old.json: made under older rules, and ends as recorded"), "{said}");
}
