//! The playtest's report on boards, kinds of floor and lulls.

use serde_json::json;

use super::Folder;

/// One small dungeon floor with mined rooms, and then a small minefield.
const SHORT: &str = "playtest run --seeds 1..2 --skill expert --set player.health=30 \
    --set 'run.floors=[\"dungeon\", \"minefield\"]' --set run.last_size=0.3 --set run.ways=false";

#[test]
fn a_report_times_the_boards_the_lulls_and_each_kind_of_floor() {
    let report = Folder::new().json(&format!("{SHORT} --format json"));
    let number = |path: &str| report.pointer(path).and_then(|it| it.as_u64()).expect(path);
    let reached =
        ["dungeon", "maze", "minefield", "arena"].map(|it| &report["kinds"][it]["reached"]);
    assert_eq!(json!(reached), json!([2, 0, 2, 0]));
    // Each run must cross the first board, and may pass the other mined room by.
    assert!((2..=4).contains(&number("/boards/rooms")), "{report}");
    let floor = number("/kinds/dungeon/median_seconds");
    for part in ["/boards/first_kill_seconds", "/boards/median_seconds", "/longest_lull_seconds"] {
        assert!((1..floor).contains(&number(part)), "{part} in {report}");
    }
    assert_eq!(number("/kinds/dungeon/hearts_lost"), number("/floors/1/hearts_lost"));
    assert!(number("/boards/hearts_lost") <= number("/kinds/dungeon/hearts_lost"));
}

#[test]
fn a_bot_that_ignores_boards_makes_no_mine_kill_and_its_replay_command_says_so() {
    let text = Folder::new().stdout(
        "playtest run --seeds 1 --skill novice --boards Ignore --set player.health=1 \
         --set monsters.per_room=6",
    );
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for expected in [
        "--skill novice --boards ignore",
        "kind reached deaths hearts lost median seconds longest lull seconds dungeon 1 1",
        "first mine kill, median none runs without a mine kill 1",
        "bosses' share of deaths 0%",
    ] {
        assert!(words.contains(expected), "{expected} is not in\n{text}");
    }
}

#[test]
fn the_boards_flag_is_refused_without_the_bot_or_with_an_unknown_name() {
    let folder = Folder::new();
    folder.assert_fails("--boards blind", 2, "are for the bot");
    folder.assert_fails("playtest run --seeds 1 --boards guess", 2, "read, blind, ignore");
}
