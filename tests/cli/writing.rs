//! Where `--output` puts its bytes, and what it leaves behind.

use std::{fs, os::unix::fs::symlink, process::Command, thread, time::Duration};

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

/// Whether a process has put bytes into an open file in `folder`, with a name or without.
fn is_writing(process: u32, folder: &Folder) -> bool {
    let folder = fs::canonicalize(&folder.0).unwrap();
    fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten().any(|open| {
        fs::read_link(open.path()).is_ok_and(|file| file.starts_with(&folder))
            && fs::metadata(open.path()).is_ok_and(|file| file.is_file() && file.len() > 0)
    })
}

#[test]
fn an_export_that_is_interrupted_or_killed_leaves_only_the_old_file() {
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let folder = Folder::new();
        fs::write(folder.path("a.json"), "old").unwrap();
        let plain = folder.command("generate maze --seeds 1..99999999 --output a.json");
        // A background job ignores Ctrl-C, and so would its children.
        let mut export = Command::new("env")
            .arg("--default-signal")
            .arg(plain.get_program())
            .args(plain.get_args())
            .env_clear()
            .envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(&folder.0)
            .spawn()
            .unwrap();
        while !is_writing(export.id(), &folder) {
            assert_eq!(export.try_wait().unwrap(), None, "the export ended by itself");
            thread::sleep(Duration::from_millis(5));
        }
        let kill = format!("kill -s {signal} {}", export.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(!export.wait().unwrap().success(), "{signal}");
        assert_eq!(names(&folder), ["a.json"], "{signal}");
        assert_eq!(read(&folder, "a.json"), "old", "{signal}");
    }
}
