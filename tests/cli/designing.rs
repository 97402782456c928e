//! Plans and level files on the command line.

use std::fs;

use serde_json::json;

use super::Folder;

#[test]
fn every_export_carries_a_plans_gates_and_ledges() {
    let folder = Folder::new();
    let line = "generate dungeon --seed 1 --set dungeon.plan=three-wings";
    let level = folder.json(&format!("{line} --format json"));
    assert_eq!((&level["plan"], &level["gates"][0]["name"]), (&json!("three-wings"), &json!("a")));
    assert_eq!(level["rooms"][1]["name"], "hub");
    let text = folder.stdout(line);
    let at = |tile: &serde_json::Value| {
        let [x, y] = [0, 1].map(|axis| tile[axis].as_u64().unwrap() as usize);
        text.lines().nth(y).unwrap().chars().nth(x).unwrap()
    };
    assert_eq!([at(&level["gates"][0]["gate"][0]), at(&level["gates"][0]["lever"])], ['E', 'e']);
    assert!("2468".contains(at(&level["ledges"][0]["ledge"][0])));
    let svg = folder.stdout(&format!("{line} --format svg")).to_lowercase();
    assert!(["lever", "gate", "ledge"].iter().all(|word| svg.contains(word)));
    let table = folder.json(&format!("{line} --format uvtt"));
    assert!(table["portals"].as_array().unwrap().len() >= 2);
}

#[test]
fn an_edited_export_is_checked_exported_and_listed_as_a_floor() {
    let folder = Folder::new();
    fs::write(folder.path("my level.txt"), "#######\r\n#@a.A>#\r\n#######\r\n").unwrap();
    assert!(folder.stdout("check --level 'my level.txt'").contains("my level.txt is valid"));
    folder.stdout("generate --level 'my level.txt' --seed 1 --output level.tmx");
    let floor = "generate run --floor 2 --seed 1 --set 'run.floors=[\"maze\", \"level.tmx\"]'";
    assert_eq!(folder.stdout(floor), "#######\n#@a.A>#\n#######\n");

    fs::write(folder.path("my level.txt"), "#######\n#@A.a>#\n#######\n").unwrap();
    let cause = "the gold key at 4, 1 lies behind its own door";
    folder.assert_fails("check --level 'my level.txt'", 2, cause);
    folder.assert_fails("check --set 'run.floors=[\"my level.txt\"]'", 2, cause);
    folder.assert_fails("generate --level gone.tmx", 2, "cannot read the level");
    folder.assert_fails("generate maze --level level.tmx", 2, "takes the place of a scene");
    folder.assert_fails("generate dungeon --set dungeon.plan=tempel", 2, "temple");
}

#[test]
fn check_says_what_the_first_floor_of_a_run_really_gets() {
    let folder = Folder::new();
    let keys = "--set dungeon.rooms=30 --set dungeon.width=128 --set dungeon.height=96";
    let level = folder.json(&format!("generate run --floor 1 --seed 1 --format json {keys}"));
    let rooms = format!(" {} rooms", level["rooms"].as_array().unwrap().len());
    let report = folder.stdout(&format!("check {keys}"));
    let line = report.lines().find(|line| line.contains("act 1, floor 1")).unwrap();
    assert!(line.contains(&rooms) && !line.contains("30 rooms"), "{line}");
}
