use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use super::*;
use crate::{
    content::floor::FloorPlan,
    export::{Export, Format},
    levels::{Layout, Level, Scene, Seed, check::brute_force::is_never_stuck},
};

/// The level as it is played, with its spawns.
fn read(name: &str, text: &str) -> Result<Level, ConfigError> {
    let content = Content::built_in();
    let drawn = content.read_level(&LevelFile { path: name.to_owned(), text: text.into() })?;
    FloorPlan::drawn(&Config::default(), &content, &Seed::new(1), drawn).generate()
}

fn refusal(name: &str, text: &str) -> String {
    read(name, text).expect_err("it is refused").to_string()
}

fn export(level: &Level, format: Format) -> String {
    let mut bytes = Vec::new();
    Export::new(format).write(level, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn generated(keys: &str, scene: Scene, seed: u32) -> Level {
    Config::from_toml(keys).unwrap().generate(scene, &Seed::new(seed)).unwrap()
}

/// A bare dungeon from each of the built-in plans in turn.
fn small_planned(seed: u32) -> Level {
    let content = Content::built_in();
    let plan = content.plans.keys().cycle().nth(seed as usize).unwrap();
    let size = "rooms = 5, width = 30, height = 24, room_max = 6, caves = 0, furnished = 0";
    generated(&format!("dungeon = {{ plan = '{plan}', {size} }}"), Scene::Dungeon, seed)
}

fn from_tiled(name: &str) -> Level {
    let path = format!("{}/tests/data/tiled/{name}.tmx", env!("CARGO_MANIFEST_DIR"));
    read(&path, &LevelFile::read(Path::new(&path)).unwrap().text).unwrap()
}

#[test]
fn export_read_and_export_gives_the_same_file_in_each_format() {
    let dungeons = [
        "",
        "dungeon.plan = 'any'",
        "dungeon = { plan = 'any', corridor_width = 2, mined_rooms = 2, secrets = 2 }",
        "biome = 'mines'\ndungeon = { caves = 1, locks = 4, tunnels = 1, blind_alleys = 2 }",
    ];
    let others =
        [("", Scene::Maze), ("maze.passage_width = 2", Scene::Maze), ("", Scene::Minefield)];
    for (keys, scene) in dungeons.map(|keys| (keys, Scene::Dungeon)).into_iter().chain(others) {
        for level in (0..6).map(|seed| generated(keys, scene, seed)) {
            for (name, format) in
                [("a.txt", Format::Text), ("a.json", Format::Json), ("a.tmx", Format::Tmx)]
            {
                let file = export(&level, format);
                let again = read(name, &file).unwrap_or_else(|error| panic!("{keys}: {error}"));
                assert_eq!(again.scene() == scene, (name, scene) != ("a.txt", Scene::Maze));
                if name != "a.txt" {
                    assert_eq!(again.terrain_grid(), level.terrain_grid());
                    assert!(again.spawns().eq(level.spawns()));
                }
                // A Tiled map holds no corridors, so its tunnels come back paved.
                if name == "a.tmx" && keys.contains("tunnels") {
                    continue;
                }
                let (second, about) =
                    (export(&again, format), format!("{name} {keys} {:?}", level.seed));
                assert_eq!(file.lines().zip(second.lines()).find(|(a, b)| a != b), None, "{about}");
                assert_eq!(file.len(), second.len(), "{about}");
            }
        }
    }
}

#[test]
fn a_map_is_the_same_level_in_whatever_way_tiled_saved_it() {
    let original = export(&from_tiled("export"), Format::Json);
    for name in
        ["xml", "csv", "base64", "gzip", "zlib", "zstd", "flipped", "off-the-grid", "infinite"]
    {
        assert_eq!(export(&from_tiled(name), Format::Json), original, "{name}");
    }
    let drawn = Content::built_in().levels["gatehouse"].level.clone();
    assert_eq!(from_tiled("export").terrain_grid(), drawn.terrain_grid());
}

#[test]
fn what_was_resized_painted_or_moved_in_tiled_is_played() {
    let [original, resized, painted] = ["export", "resized", "painted"].map(from_tiled);
    assert_eq!([resized.width(), resized.height()], [36, 20]);
    assert_eq!(resized.route(), original.route().iter().map(|it| it.by(3, 1)).collect::<Vec<_>>());
    assert_eq!(resized.spawns().len(), original.spawns().len());
    let tiles = original.tiles.area().tiles();
    let changed: Vec<_> =
        tiles.filter(|&it| original.is_floor(it) != painted.is_floor(it)).collect();
    assert_eq!((changed, painted.start), (vec![Pos::new(14, 1), Pos::new(22, 1)], Pos::new(3, 5)));
}

#[test]
fn a_random_edit_is_played_as_it_stands_or_refused_and_never_leaves_the_hero_stuck() {
    let (dice, mut outcomes) = (&mut Seed::new(1).stream("edits"), BTreeSet::new());
    for seed in 0..400 {
        let level = small_planned(seed);
        let mut rows: Vec<Vec<u8>> = export(&level, Format::Text).lines().map(Into::into).collect();
        let inside: Vec<_> = level.tiles.area().grown(-1).tiles().collect();
        let floor: Vec<_> = inside.iter().copied().filter(|&it| level.is_floor(it)).collect();
        let at = |pos: Pos| (pos.y as usize, pos.x as usize);
        for _ in 0..dice.random_range(1..6) {
            let (y, x) =
                at(*[&inside, &floor, &level.route()].choose(dice).unwrap().choose(dice).unwrap());
            if rows[y][x] == b'.' && dice.random_bool(0.4) {
                let things = [level.start, level.exit].into_iter().chain(level.keys_and_levers());
                let (from_y, from_x) = at(*things.collect::<Vec<_>>().choose(dice).unwrap());
                rows[y][x] = std::mem::replace(&mut rows[from_y][from_x], b'.');
            } else if b".#".contains(&rows[y][x]) {
                rows[y][x] = *b"##..2468".choose(dice).unwrap();
            }
        }
        let text = String::from_utf8(rows.join(&b'\n')).unwrap() + "\n";
        match read("edited.txt", &text) {
            Ok(edited) => {
                assert!(is_never_stuck(&edited), "{text}");
                assert_eq!(export(&edited, Format::Text), text);
                outcomes.insert("played");
            }
            Err(error) => {
                let error = error.to_string();
                let reasons =
                    ["behind its own", "cannot be reached", "traps a hero", "no floor to land"];
                let reason = reasons.into_iter().find(|reason| error.contains(reason));
                assert!(error.contains("edited.txt:") && reason.is_some(), "{error}\n{text}");
                outcomes.extend(reason);
            }
        }
    }
    assert_eq!(outcomes.len(), 5, "{outcomes:?}");
}

#[test]
fn json_with_a_moved_key_or_start_is_refused_exactly_if_the_hero_can_get_stuck() {
    let (dice, mut refused) = (&mut Seed::new(2).stream("edits"), 0);
    for seed in 0..200 {
        let mut level = small_planned(seed);
        let mut file: Value = serde_json::from_str(&export(&level, Format::Json)).unwrap();
        let taken = [vec![level.start, level.exit], level.keys_and_levers()].concat();
        let bare = level.rooms().iter().filter(|room| !room.is_cave && room.map.is_none());
        let tiles = bare.flat_map(|room| room.area.grown(-1).tiles());
        let free: Vec<_> = tiles.filter(|pos| !taken.contains(pos)).collect();
        let pos = *free.choose(dice).unwrap();
        let Layout::Dungeon(dungeon) = &mut level.layout else { unreachable!() };
        match dungeon.locks.first_mut() {
            Some(lock) => (lock.key, file["locks"][0]["key"]) = (pos, json!([pos.x, pos.y])),
            None => (level.start, file["start"]) = (pos, json!([pos.x, pos.y])),
        }
        file["spawns"] = json!([]);
        let edited = read("edited.json", &file.to_string());
        assert_eq!(edited.is_ok(), is_never_stuck(&level), "seed {seed}: {:?}", edited.err());
        refused += usize::from(edited.is_err());
    }
    assert!((5..150).contains(&refused), "{refused}");
}

#[test]
fn a_level_that_cannot_be_won_is_refused_with_the_place() {
    let cases = [
        ("#@.A.a>#", "level.txt:2:6", "the gold key at 5, 1 lies behind its own door"),
        ("#@.E.e>#", "level.txt:2:6", "the lever e at 5, 1 lies behind its own gate"),
        ("#@..#.>#", "level.txt:2:7", "the exit at 6, 1 cannot be reached"),
        ("#@.4..>#", "level.txt:2:7", "the exit at 6, 1 cannot be reached"),
        ("#.4.@.>#", "level.txt:2:3", "the ledge at 2, 1 traps a hero"),
        ("#@.A..>#", "level.txt:2:4", "the gold door at 3, 1 has no key"),
        ("#@.@..>#", "level.txt:2:4", "the start at 3, 1 is the second"),
        ("#@.....#", "level.txt", "the level has no exit"),
        ("#@.!..>#", "level.txt:2:4", "`!`"),
    ];
    for (row, place, cause) in cases {
        let error = refusal("level.txt", &format!("########\n{row}\n########\n"));
        assert!(error.contains(place) && error.contains(cause), "{error}");
    }
}

#[test]
fn text_as_people_save_it_is_the_clean_level() {
    let clean = read("a.txt", "#######\n#@a.A>#\n#######\n").unwrap();
    for text in
        ["#######\r\n#@a.A>#\r\n#######", "\n\n#######  \n#@a.A>#\t\n#######\n\n\n", "@a.A>"]
    {
        assert_eq!(read("My Level.TXT", text).unwrap(), clean, "{text:?}");
    }
}

#[test]
fn a_damaged_export_is_refused_and_names_its_file() {
    let level = generated("dungeon = { plan = 'winch', mined_rooms = 1 }", Scene::Dungeon, 1);
    let dice = &mut Seed::new(3).stream("damage");
    for (name, format) in [("a.json", Format::Json), ("a.tmx", Format::Tmx)] {
        let text = export(&level, format);
        assert!(refusal(name, &text[..text.len() / 2]).contains(name));
        let numbers: Vec<_> = text.match_indices(|it: char| it.is_ascii_digit()).collect();
        let after_a_name = |&(at, _): &(usize, &str)| text[..at].ends_with(['"', ':', '[', ' ']);
        let numbers: Vec<_> = numbers.into_iter().filter(after_a_name).collect();
        for _ in 0..300 {
            let &(at, _) = numbers.choose(dice).unwrap();
            let odd =
                ["-1", "0", "7", "99999", "2147483647", "-214748364", "1e99"].choose(dice).unwrap();
            match read(name, &format!("{}{odd}{}", &text[..at], &text[at + 1..])) {
                Ok(edited) => {
                    assert!(export(&edited, Format::Svg).len() > 100 && !edited.route().is_empty())
                }
                Err(error) => assert!(error.to_string().contains(name), "{error}"),
            }
        }
    }
    let deep = format!("<map>{}", "<group>".repeat(100_000));
    assert!(refusal("a.tmx", &deep).contains("more than 32 deep"));
    assert!(refusal("a.txt", &"#".repeat(2000)).contains("1025"));
}

#[test]
fn the_example_of_the_manual_is_a_level() {
    let manual = include_str!("../../../docs/level-files.md").replace('\r', "");
    let text =
        manual.split("```toml\n# cellar.toml\n").nth(1).unwrap().split("```").next().unwrap();
    let level = read("cellar.toml", text).unwrap();
    assert_eq!([level.locks().len(), level.gates().len(), level.ledges().len()], [1; 3]);
}
