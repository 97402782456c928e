//! Pages, tabletop maps and masks.

use std::{collections::HashSet, fs};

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
    assert_eq!(files(&folder), ["1.png", "2.png", "a-4.dd2vtt", "maze-09.SVG", "maze-10.SVG"]);
    let read = |name| fs::read_to_string(folder.path(name)).unwrap();
    assert_eq!(read("maze-10.SVG"), folder.stdout("generate maze --seed 10 --format svg"));
    assert_eq!(read("a-4.dd2vtt"), folder.stdout("generate maze --seed 4 --format uvtt --scale 1"));
}

#[test]
fn the_files_of_a_range_sort_in_the_order_of_their_seeds() {
    let folder = Folder::new();
    let small = "--set maze.width=2 --set maze.height=2";
    folder.stdout(&format!("generate maze {small} --seeds 1..12 --output maze.svg"));
    for (seed, name) in (1..=12).zip(files(&folder)) {
        let page = fs::read_to_string(folder.path(&name)).unwrap();
        assert!(page.contains(&format!("<title>Maze {seed}</title>")), "{name}");
    }
    let folder = Folder::new();
    folder
        .stdout(&format!("generate maze {small} --seeds 9..10 -o '{{padded_seed}}-{{seed}}.png'"));
    assert_eq!(files(&folder), ["09-9.png", "10-10.png"]);
}

#[test]
fn a_sheet_named_svg_is_an_svg_with_each_level_and_no_id_twice() {
    let folder = Folder::new();
    for scene in ["dungeon", "maze", "minefield"] {
        folder.stdout(&format!("sweep {scene} --seeds 3..8 --sheet s.SVG"));
        let sheet = fs::read_to_string(folder.path("s.SVG")).unwrap();
        let mut reader = quick_xml::Reader::from_str(&sheet);
        while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
        assert!(sheet.contains("<svg") && (3..=8).all(|it| sheet.contains(&format!("seed {it}"))));
        let ids: Vec<_> = sheet.split(" id=\"").skip(1).map(|it| it.split('"').next()).collect();
        assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len());
    }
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
