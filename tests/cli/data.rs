//! `data export` and `data import`. Only on Linux does a test have a home folder of its own.

use std::fs;

use super::Folder;

#[test]
fn data_moves_to_another_home_over_a_damaged_file_and_the_printed_command_undoes_it() {
    let [old, new] = [(); 2].map(|()| Folder::new());
    let profile = include_str!("../data/6636ff3/profile.json");
    for (folder, text) in [(&old, profile), (&new, "{\"version\": 1, \"fea")] {
        fs::create_dir_all(folder.path("home/deepwarren")).unwrap();
        fs::write(folder.path("home/deepwarren/profile.json"), text).unwrap();
    }
    new.assert_fails("data export all.json", 2, "profile.json");
    new.assert_fails("data import home/deepwarren/profile.json", 2, "nothing was changed");
    old.stdout("data export all.json");
    fs::copy(old.path("all.json"), new.path("my data.json")).unwrap();

    let said = String::from_utf8(new.run("data import 'my data.json'").stderr).unwrap();
    assert!(said.contains("imported 2 finished runs"), "{said}");
    new.stdout("data export again.json");
    assert!(fs::read(new.path("again.json")).unwrap() == fs::read(old.path("all.json")).unwrap());
    assert!(new.path("home/deepwarren/profile.kept-1.json").exists());

    new.stdout(said.split_once("to go back: deepwarren ").unwrap().1.trim());
    assert!(!new.path("home/deepwarren/profile.json").exists());
}
