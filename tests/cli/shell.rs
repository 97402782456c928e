//! Completions, the man page and the schema.

use std::{env, fs};

use super::Folder;

#[test]
fn every_shell_and_the_man_page_know_the_commands_flags_and_keys() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish"] {
        let script = folder.stdout(&format!("completions {shell}"));
        assert!(
            ["generate", "uvtt", "players", "maze.mask="].iter().all(|word| script.contains(word)),
            "{shell}"
        );
    }
    assert!(folder.stdout("completions PowerShell").contains("--solution"));
    let page = folder.stdout("man").replace('\\', "");
    assert!(
        [".TH deepwarren 6", ".SS sweep", "--where", "dungeon.corridor_width"]
            .iter()
            .all(|word| page.contains(word))
    );
}

#[test]
fn the_shipped_schema_is_the_commands_and_its_ranges_are_the_readers() {
    let folder = Folder::new();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/config.schema.json");
    if env::var_os("REFRESH").is_some() {
        fs::write(path, folder.stdout("schema")).unwrap();
    }
    let shipped = fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(
        shipped == folder.stdout("schema"),
        "REFRESH=1 cargo test --no-default-features schema"
    );
    let keys = &folder.json("schema")["properties"]["maze"]["properties"];
    let most = keys["width"]["maximum"].as_i64().unwrap();
    folder.stdout(&format!("check --set maze.width={most}"));
    folder.assert_fails(&format!("check --set maze.width={}", most + 1), 2, "out of range");
    assert_eq!(keys["algorithm"]["enum"].as_array().unwrap().len(), 6);
}
