//! Catches an accidental change to what a seed gives. After a deliberate one:
//! `REFRESH=1 cargo test --no-default-features catalogue`

use std::{env, fs};

use serde_json::Value;

use super::Folder;

const CATALOGUE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/catalogue.txt");

#[test]
fn every_seed_in_the_catalogue_gives_the_level_it_always_gave() {
    let folder = Folder::new();
    let recorded = fs::read_to_string(CATALOGUE).unwrap().replace('\r', "");
    let commands = recorded.lines().filter_map(|line| line.strip_prefix("$ "));
    let entry = |command| {
        let level = folder.json(&format!("{command} --format json"));
        let spawn = |spawn: &Value| format!(" {}{}", spawn["id"].as_str().unwrap(), spawn["at"]);
        let spawns: String = level["spawns"].as_array().unwrap().iter().map(spawn).collect();
        let is_furnished = level["terrain"] != level["tiles"];
        let rows = level["terrain"].as_array().unwrap().iter().filter(|_| is_furnished);
        let terrain: String = rows.map(|row| format!("{}\n", row.as_str().unwrap())).collect();
        format!("$ {command}\n{}{terrain}spawns:{spawns}\n\n", folder.stdout(command))
    };
    let generated: String = commands.map(entry).collect();
    if env::var_os("REFRESH").is_some() {
        return fs::write(CATALOGUE, generated).unwrap();
    }
    assert!(generated.lines().count() > 200);
    for (now, before) in generated.split("$ ").zip(recorded.split("$ ")) {
        assert!(now == before, "this level changed:\n{before}\nIt is now:\n{now}");
    }
}
