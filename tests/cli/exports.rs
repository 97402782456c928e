use std::fs;

use serde_json::json;
use tiled::{Loader, ObjectShape, PropertyValue};

use super::Folder;

#[test]
fn text_json_and_png_show_the_same_dungeon() {
    let folder = Folder::new();
    let level = folder.json("generate dungeon --seed 1 --format json");
    let text = folder.stdout("generate dungeon --seed 1");
    let plain: Vec<_> = text.lines().map(|row| row.replace(|symbol| symbol != '#', ".")).collect();
    assert_eq!(
        (&level["format"], &level["scene"], &level["tiles"]),
        (&json!(1), &json!("dungeon"), &json!(plain))
    );
    let place = |symbol| text.find(symbol).map(|offset| json!([offset % 65, offset / 65])).unwrap();
    assert_eq!(
        [&level["start"], &level["exit"], &level["locks"][0]["key"], &level["locks"][0]["door"][0]],
        ['@', '>', 'a', 'A'].map(place).each_ref()
    );
    let corridor = &level["corridors"][0];
    assert_eq!(json!([corridor["cells"][0]["x"], corridor["cells"][0]["y"]]), corridor["start"]);

    folder.stdout("generate dungeon --seed 1 --output level.PNG");
    assert_eq!(
        image::load_from_memory(&fs::read(folder.path("level.PNG")).unwrap())
            .unwrap()
            .into_rgba8()
            .dimensions(),
        (1024, 768)
    );
}

#[test]
fn a_large_maze_is_drawn_flat_and_ascii_has_its_exact_size() {
    let folder = Folder::new();
    folder.stdout("generate maze --set maze.width=1500 --set maze.height=4 --output big.png");
    assert_eq!(image::open(folder.path("big.png")).unwrap().width(), 3001);
    assert_eq!(
        folder.stdout("generate maze --format ascii --set maze.width=1 --set maze.height=1"),
        "+---+\n     \n+---+\n"
    );
}

#[test]
fn a_minefield_prints_its_answer_board() {
    let folder = Folder::new();
    let board = &folder.json("generate minefield --seed 1 --format json")["board"];
    let text = folder.stdout("generate minefield --seed 1");
    let rows: Vec<_> = text.lines().collect();
    assert_eq!((&board["rows"], text.matches('*').count()), (&json!(rows), 28));
    let [x, y] = [0, 1].map(|axis| board["first_dig"][axis].as_u64().unwrap() as usize);
    assert_eq!(&rows[y][x..=x], "0");
}

#[test]
fn tiled_reads_back_the_level_and_an_awkward_seed() {
    const SEED: &str = "<a> & \"b\" 'c'\n";
    let folder = Folder::new();
    let seed = shlex::try_quote(SEED).unwrap();
    for scene in ["dungeon", "maze", "minefield"] {
        let level = folder
            .json(&format!("generate {scene} --seed {seed} --set dungeon.loops=0 --format json"));
        folder.stdout(&format!(
            "generate {scene} --seed {seed} --set dungeon.loops=0 --output 'a&b.tmx'"
        ));
        let map = Loader::new().load_tmx_map(folder.path("a&b.tmx")).unwrap();
        assert_eq!(
            (&map.properties["seed"], &level["seed"]),
            (&PropertyValue::StringValue(SEED.into()), &json!(SEED))
        );
        assert_eq!(
            image::open(&map.tilesets()[0].image.as_ref().unwrap().source).unwrap().width(),
            256
        );

        let ground = map.get_layer(0).unwrap().as_tile_layer().unwrap();
        let symbol =
            |x, y| if ground.get_tile(x as i32, y as i32).unwrap().id() < 96 { '#' } else { '.' };
        let rows: Vec<String> =
            (0..map.height).map(|y| (0..map.width).map(|x| symbol(x, y)).collect()).collect();
        assert_eq!(json!(rows), level["tiles"]);

        let objects: Vec<_> = map
            .layers()
            .filter_map(|layer| layer.as_object_layer())
            .flat_map(|layer| layer.object_data().to_vec())
            .collect();
        let places = |kind: &str| {
            objects
                .iter()
                .filter(|it| it.user_type == kind)
                .map(|it| json!([it.x as i32 / 16, it.y as i32 / 16]))
                .collect::<Vec<_>>()
        };
        let listed = |name: &str| level[name].as_array().cloned().unwrap_or_default();
        assert_eq!(
            [places("start"), places("exit")],
            [[level["start"].clone()], [level["exit"].clone()]]
        );
        assert_eq!(
            places("room"),
            listed("rooms").iter().map(|room| json!([room["x"], room["y"]])).collect::<Vec<_>>()
        );
        assert_eq!(
            places("key"),
            listed("locks").iter().map(|lock| lock["key"].clone()).collect::<Vec<_>>()
        );
        assert_eq!(
            places("door"),
            listed("locks").iter().map(|lock| lock["door"][0].clone()).collect::<Vec<_>>()
        );
        assert!(
            objects.iter().any(
                |it| it.user_type == "wall" && matches!(it.shape, ObjectShape::Polyline { .. })
            )
        );
    }
}

#[test]
fn a_failed_export_leaves_the_old_map() {
    let folder = Folder::new();
    fs::write(folder.path("level.tmx"), "old").unwrap();
    fs::create_dir(folder.path("level.tiles.png")).unwrap();
    folder.assert_fails("generate maze --output level.tmx", 1, "level.tiles.png");
    assert_eq!(fs::read_to_string(folder.path("level.tmx")).unwrap(), "old");
}

#[test]
fn a_players_own_art_is_used_or_refused_by_name() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("assets/art")).unwrap();
    let pink = image::Rgba([255, 0, 255, 255]);
    image::RgbaImage::from_pixel(256, 256, pink).save(folder.path("assets/art/tiles.png")).unwrap();
    folder.stdout("generate maze --output level.png");
    assert_eq!(image::open(folder.path("level.png")).unwrap().into_rgba8()[(0, 0)], pink);
    fs::write(folder.path("assets/art/tiles.png"), "not a picture").unwrap();
    folder.assert_fails("generate maze --output level.png", 1, "tiles.png");
}

#[cfg(unix)]
#[test]
fn output_to_dev_stdout_does_not_replace_the_file_that_the_stream_leads_to() {
    let folder = Folder::new();
    fs::write(folder.path("log"), "earlier\n").unwrap();
    let log = fs::File::options().append(true).open(folder.path("log")).unwrap();
    let line = "generate maze --seed 1 --set maze.width=1 --set maze.height=1 --output /dev/stdout";
    assert!(folder.command(line).stdout(log).status().unwrap().success());
    assert_eq!(fs::read_to_string(folder.path("log")).unwrap(), "earlier\n###\n#@#\n###\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_map_of_any_name_refers_to_its_tiles_as_a_path_or_is_refused() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let folder = Folder::new();
    let export = |name: &[u8]| {
        folder.command("generate maze --seed 1 --output").arg(OsStr::from_bytes(name)).output()
    };
    for name in [&b"caf\xe9.tmx"[..], b"a\nb.tmx", b"a\x01.tmx", "\u{ffff}.tmx".as_bytes()] {
        assert_eq!(export(name).unwrap().status.code(), Some(2), "{name:?}");
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
    for name in ["seed:42", ":a", "a#b", "a%20b", "a?b", "<a&b>", " a  b ", "é字"] {
        assert!(export(format!("{name}.tmx").as_bytes()).unwrap().status.success(), "{name}");
        let path = folder.path(&format!("{name}.tmx"));
        let map = Loader::new().load_tmx_map(&path).unwrap();
        assert!(map.tilesets()[0].image.as_ref().unwrap().source.is_file(), "{name}");
        // The editor reads whatever has a colon before its first slash as a URL.
        let text = fs::read_to_string(path).unwrap();
        let source = text.split_once("<image source=\"").unwrap().1;
        assert!(!source.split(['/', '"']).next().unwrap().contains(':'), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_map_is_refused_a_device_and_nothing_is_written_beside_it() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("/dev/null", folder.path("null.tmx")).unwrap();
    folder.assert_fails("generate maze --output null.tmx", 2, "two files");
    folder.assert_fails("generate maze --format tmx", 2, "two files");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}
