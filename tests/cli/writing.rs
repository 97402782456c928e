//! Where `--output` puts its bytes, and what it leaves behind.

use std::{fs, os::unix::fs::symlink};

use crate::Folder;

const MAZE: &str = "generate maze --seed 1 --format json";

fn names(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(&folder.0).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path(name)).unwrap()
}

#[test]
fn a_chain_of_dangling_links_is_followed_each_from_its_own_folder() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("levels/new")).unwrap();
    let links = [
        ("first", folder.path("levels/new/second")),
        ("levels/new/second", "../third".into()),
        ("levels/third", "a.json".into()),
    ];
    for (link, target) in &links {
        symlink(target, folder.path(link)).unwrap();
    }
    folder.stdout(&format!("{MAZE} --output first"));
    assert_eq!(read(&folder, "levels/a.json"), folder.stdout(MAZE));
    for (link, target) in links {
        assert_eq!(fs::read_link(folder.path(link)).unwrap(), target);
    }
}

#[test]
fn a_loop_of_links_is_refused_and_left_as_it_was() {
    let folder = Folder::new();
    symlink("b", folder.path("a")).unwrap();
    symlink("a", folder.path("b")).unwrap();
    folder.assert_fails(&format!("{MAZE} --output a"), 1, "links form a loop");
    assert_eq!(names(&folder), ["a", "b"]);
    assert!(folder.path("a").is_symlink() && folder.path("b").is_symlink());
}

#[test]
fn a_link_into_a_missing_folder_is_refused_and_left_as_it_was() {
    let folder = Folder::new();
    symlink("missing/a.json", folder.path("a")).unwrap();
    folder.assert_fails(&format!("{MAZE} --output a"), 1, "No such file or directory");
    assert!(folder.path("a").is_symlink());
}

#[test]
fn a_link_to_standard_output_adds_to_the_file_that_the_shell_opened() {
    let folder = Folder::new();
    symlink("/dev/stdout", folder.path("out")).unwrap();
    fs::write(folder.path("log"), "before\n").unwrap();
    let log = fs::File::options().append(true).open(folder.path("log")).unwrap();
    let mut command = folder.command(&format!("{MAZE} --output out"));
    assert!(command.stdout(log).status().unwrap().success());
    assert_eq!(read(&folder, "log"), format!("before\n{}", folder.stdout(MAZE)));
}
