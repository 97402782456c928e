//! Pages, tabletop maps and masks.

use std::fs;

use super::Folder;

fn files(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_range_of_seeds_gives_a_file_each_and_each_is_that_seeds() {
    let folder = Folder::new();
    folder.stdout("generate maze --seeds 9..10 --output maze.SVG");
    folder.stdout("generate maze --seeds 1..2 --output '{seed}.png'");
    folder.stdout("generate maze --seeds 4..4 --scale 1 --output a.dd2vtt");
    assert_eq!(files(&folder), ["1.png", "2.png", "a-4.dd2vtt", "maze-10.SVG", "maze-9.SVG"]);
    let read = |name| fs::read_to_string(folder.path(name)).unwrap();
    assert_eq!(read("maze-10.SVG"), folder.stdout("generate maze --seed 10 --format svg"));
    assert_eq!(read("a-4.dd2vtt"), folder.stdout("generate maze --seed 4 --format uvtt --scale 1"));
}

#[test]
fn what_does_not_suit_is_refused_and_nothing_is_written() {
    let folder = Folder::new();
    let vast = "--set maze.width=4096 --set maze.height=4096 --set maze.algorithm=wilson";
    for (line, words) in [
        (&*format!("maze {vast} -o a.svg"), "at most 512 cells"),
        (&format!("maze {vast} -o a.png --scale 2"), "a scale of at most 1"),
        ("dungeon --set dungeon.width=257 -o a.uvtt", "at most 256 tiles"),
        ("dungeon -o a.png --scale 0", "use 1 to 16"),
        ("dungeon -o a.png --scale 4294967295", "use 1 to 16"),
        ("dungeon -o a.svg --scale 2", "has no scale"),
        ("dungeon -o a.png --paper a3", "has no paper"),
        ("dungeon -o a.json --copy players", "has no players' copy"),
        ("dungeon --format svg --seeds 1..2", "one level"),
        ("dungeon -o a.svg --seeds 0..10000", "more than 10000 files"),
        ("maze -o a.svg --set maze.mask=gone.txt", "gone.txt"),
    ] {
        folder.assert_fails(&format!("generate {line}"), 2, words);
    }
    assert!(files(&folder).is_empty());
}

#[test]
fn a_mask_is_found_beside_its_config_or_for_a_flag_in_the_working_directory() {
    let folder = Folder::new();
    fs::create_dir(folder.path("own")).unwrap();
    fs::write(folder.path("own/config.toml"), "[maze]\nmask = 'shape.txt'").unwrap();
    fs::write(folder.path("own/shape.txt"), "#.\n##\n").unwrap();
    fs::write(folder.path("shape.txt"), "###\n").unwrap();
    let command = "generate maze --seed 1 --config own/config.toml";
    assert_eq!(
        folder.stdout(&format!("{command} --set maze.mask=shape.txt")),
        "#######\n#@...>#\n#######\n"
    );
    assert_eq!(
        folder.stdout(&format!("{command} --format ascii --solution")),
        "+---+    \n  * |    \n+   +---+\n| *   *  \n+---+---+\n"
    );
    assert_eq!(folder.json(&format!("{command} --format json --set maze.mask="))["width"], 41);
    assert_eq!(
        folder.json("sweep maze --seeds 1..9 --config own/config.toml --format json")["failed"],
        0
    );
}
