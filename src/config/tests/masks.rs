use std::{fs, io::Cursor};

use image::{ImageFormat, Rgba, RgbaImage};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    config::{Config, settings, source::Source, stored},
    levels::{Scene, Seed, maze::Mask},
};

const RING: &str = ".###\n##.#\n.###\n";

fn read(config: &str, files: &[(&str, &[u8])]) -> Result<Config, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [("config.toml", config.as_bytes())].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    let source = Source { chosen: Some(folder.path().join("config.toml")), ..Source::default() };
    let config =
        source.settings().and_then(|settings| Config::resolve_with(&settings, &source.presets()));
    config.map_err(|error| error.to_string())
}

fn picture(rows: &[&str], light: [u8; 4]) -> Vec<u8> {
    let pixel = |x: u32, y: u32| match rows[y as usize / 10].as_bytes()[x as usize / 10] {
        b'#' => Rgba([20, 0, 90, 255]),
        _ => Rgba(light),
    };
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbaImage::from_fn(10 * rows[0].len() as u32, 10 * rows.len() as u32, pixel);
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_mask_as_people_save_it_gives_the_same_maze() {
    let maze = |config: &str, bytes: &[u8]| {
        read(config, &[("shapes/it", bytes)]).unwrap().generate(Scene::Maze, &Seed::new(1)).unwrap()
    };
    let named = "maze.mask = 'shapes/it'";
    let clean = maze(named, RING.as_bytes());
    assert_eq!((clean.width(), clean.height()), (9, 7));
    for text in [" ###\r\n## #\r\n ###", "\u{feff}\n\n.###  \n##.#\t\n.###\n\n", ".###\r##.#\r.###"]
    {
        assert_eq!(maze(named, text.as_bytes()), clean, "{text:?}");
    }
    let utf16: Vec<_> =
        format!("\u{feff}{RING}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(maze(named, &utf16), clean);
    assert_eq!(maze(&format!("maze.mask = '''\n{RING}'''"), b""), clean);
    for light in [[255, 250, 200, 255], [0, 0, 0, 0]] {
        let picture = picture(&RING.lines().collect::<Vec<_>>(), light);
        assert_eq!(maze(&format!("{named}\nmaze.width = 4\nmaze.height = 3"), &picture), clean);
    }
}

fn shape_of(config: &Config) -> String {
    Mask::drawn(config.maze.shape().unwrap()).drawing()
}

#[test]
fn a_text_mask_with_x_and_no_hash_marks_its_missing_cells() {
    for text in ["X...\n..X.\nX...\n", "x...\r\n..x.  \r\nX...", " ...\n..X.\n ..."] {
        let config = read("maze.mask = 'it'", &[("it", text.as_bytes())]).unwrap();
        assert_eq!(shape_of(&config), RING, "{text:?}");
    }
}

#[test]
fn mask_cells_chooses_the_part_of_a_picture_and_leaves_a_drawing_alone() {
    let picture = picture(&["###", "#.#", "#.#"], [255; 4]);
    let files = [("it.png", &*picture), ("it.txt", RING.as_bytes())];
    let shape = |keys: &str| {
        shape_of(&read(&format!("[maze]\nwidth = 3\nheight = 3\n{keys}"), &files).unwrap())
    };
    assert_eq!(shape("mask = 'it.png'"), "###\n#.#\n#.#\n");
    assert_eq!(shape("mask = 'it.png'\nmask_cells = 'light'"), "...\n.#.\n.#.\n");
    assert_eq!(shape("mask_cells = 'Light'\nmask = 'it.png'"), "...\n.#.\n.#.\n");
    assert_eq!(shape("mask = 'it.txt'\nmask_cells = 'light'"), RING);
}

#[test]
fn a_light_mask_keeps_its_shape_in_a_saved_run_and_in_the_printed_command() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, picture(&["###", "#.#", "#.#"], [255; 4])).unwrap();
    let text = format!("maze = {{ mask = '{}', mask_cells = 'light' }}", file.path().display());
    let config = Config::from_toml(&text).unwrap();
    let saved = stored::serialize(&config, serde_json::value::Serializer).unwrap();
    assert_eq!(shape_of(&stored::deserialize(saved).unwrap()), shape_of(&config));
    let words = shlex::split(&config.command(Scene::Maze, &Seed::new(1))).unwrap();
    let sets = words.windows(2).filter(|pair| pair[0] == "--set");
    let flags: Vec<_> = sets.map(|pair| settings::from_flag(&pair[1]).unwrap()).collect();
    assert_eq!(shape_of(&Config::resolve(&flags).unwrap()), shape_of(&config));
}

#[test]
fn a_bad_mask_is_refused_with_its_place() {
    let too_wide = "#".repeat(4097);
    for (bytes, words) in [
        (
            &b"\n###\n#..\n#.#\n"[..],
            "2 pieces that share no side; a stray one is at line 4, column 3",
        ),
        (b"#.\n.#\n.#", "a stray one is at line 1, column 1"),
        (b"##\n\n##\n", "2 pieces"),
        (b"##\n#x\n", "has 'x' at line 2, column 2"),
        (b"\t#\n", "has '\\t' at line 1, column 1"),
        (b"...\n", "has no cell"),
        (b"", "has no cell"),
        (b"X X\nXXX", "has no cell"),
        (b"X.\n.o", "has 'o' at line 2, column 2"),
        (too_wide.as_bytes(), "the most is 4096"),
        (b"\x89PNG\r\n\x1a\ncut short", "not a PNG that can be read"),
        (b"\xff\xd8\xff\xe0 a JPEG", "not a PNG that can be read"),
        (
            &picture(&["##.#"], [255; 4]),
            "2 pieces that share no side; a stray one is at column 16, row 4",
        ),
        (&picture(&[".."], [255; 4]), "leaves no cell"),
    ] {
        let message = read("[maze]\nmask = 'it'", &[("it", bytes)]).unwrap_err();
        assert!(message.contains(words) && message.contains("config.toml:2"), "{message}");
    }
    assert!(
        read("maze.mask = 'gone.txt'", &[]).unwrap_err().contains("gone.txt, which cannot be read")
    );
    assert!(read("maze.mask = '.'", &[]).unwrap_err().contains("is not a file"));
    assert!(read("maze.mask = ['a']", &[]).unwrap_err().contains("is not text"));
}

#[test]
fn a_run_keeps_its_masks_unscaled_when_their_files_are_gone() {
    let text = "maze = { mask = 'it.png', width = 8, height = 6 }\nrun.floors = ['maze', 'ring']";
    let picture = picture(&["####", "#...", "####"], [255; 4]);
    let files = [
        ("it.png", &*picture),
        ("presets/ring.toml", b"maze.mask = 'ring.txt'"),
        ("presets/ring.txt", RING.as_bytes()),
    ];
    let config = read(text, &files).unwrap();
    let mut json = Vec::new();
    stored::serialize(&config, &mut serde_json::Serializer::new(&mut json)).unwrap();
    let kept = stored::deserialize(&mut serde_json::Deserializer::from_slice(&json)).unwrap();
    for (floor, size) in [(0, (17, 13)), (1, (9, 7))] {
        let [before, after] = [&config, &kept]
            .map(|it| it.at_depth(floor).generate(Scene::Maze, &Seed::new(1)).unwrap());
        assert_eq!(((after.width(), after.height()), after), (size, before));
    }
}

#[test]
fn a_run_with_a_masked_floor_too_large_to_play_is_refused_and_its_export_is_not() {
    let config = |floors| {
        Config::from_toml(&format!(
            "run.floors = '{floors}'\nmaze.mask = \"{}\\n\"",
            "#".repeat(513)
        ))
        .unwrap()
    };
    let message = config("dungeon,maze").check_run_playable().unwrap_err().to_string();
    assert!(
        message.contains("513×1 cells is too large") && message.contains("floor 2"),
        "{message}"
    );
    assert_eq!(config("dungeon").check_run_playable(), Ok(()));
}

#[test]
fn the_printed_command_brings_the_mask_or_takes_one_away() {
    for mask in [Some(Mask::from_text(RING).unwrap()), None] {
        let mut config = Config::default();
        config.maze.mask = mask;
        let words = shlex::split(&config.command(Scene::Maze, &Seed::new(1))).unwrap();
        let flags = words
            .windows(2)
            .filter(|pair| pair[0] == "--set")
            .map(|pair| settings::from_flag(&pair[1]).unwrap());
        let file = settings::from_file("maze.mask = \"#\\n\"", "config").unwrap();
        assert_eq!(
            Config::resolve(&file.into_iter().chain(flags).collect::<Vec<_>>()).unwrap().maze,
            config.maze
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_drawing_is_refused_or_gives_a_maze_of_exactly_its_cells(text in "(#{1,5}[. ]?#{0,3}[ \\té]?\\r?\\n){0,6}") {
        let Ok(mask) = Mask::from_text(&text) else { return Ok(()) };
        let mut config = Config::default();
        config.maze.mask = Some(mask);
        let level = config.generate(Scene::Maze, &Seed::new(1)).unwrap();
        // A perfect maze has one passage fewer than it has cells.
        prop_assert_eq!(level.tiles.floor().count(), 2 * text.matches('#').count() - 1);
    }

    #[test]
    fn a_damaged_picture_is_refused_or_reads_as_it_did(at in any::<prop::sample::Index>(), flip in 1..=255u8) {
        let whole = picture(&["##", "#."], [255; 4]);
        let (mut changed, at) = (whole.clone(), at.index(whole.len()));
        changed[at] ^= flip;
        for damaged in [&changed[..], &whole[..at]] {
            prop_assert!(Mask::from_png(damaged).ok().is_none_or(|mask| Ok(mask) == Mask::from_png(&whole)));
        }
    }
}
