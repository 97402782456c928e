use std::{
    collections::BTreeSet,
    io,
    panic::{RefUnwindSafe, UnwindSafe},
};

use clap::ValueEnum;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::{board, corridor, level::Axis, maze};
use crate::{
    Config, DungeonBuilder, Generator, Level, MazeBuilder, MinefieldBuilder, Pos, Scene, Seed,
    config::keys::Key,
    content::{Content, floor::FloorPlan},
    export::{Audience, Export, Format},
};

fn generators() -> Vec<Generator> {
    let busy =
        Generator::dungeon().width(80).height(60).rooms(16).halls(1).secrets(4).mined_rooms(2);
    [
        Generator::dungeon().furnished(0.0).gated(false).secrets(0).biome("classic").build(),
        busy.clone().blind_alleys(1.0).tunnels(0.5).biome("mines").build(),
        busy.corridor_width(3).locks(4).loops(1.0).build(),
        Generator::maze()
            .braid(0.5)
            .mask(maze::Mask::from_text(".###\n##.#\n.###").unwrap())
            .build(),
        Generator::maze().width(9).height(7).passage_width(2).clearings(2).build(),
        Generator::maze().width(6).height(6).passage_width(3).clearings(1).braid(1.0).build(),
        Generator::minefield().build(),
        Generator::minefield().no_guess(false).mines(100).build(),
    ]
    .map(Result::unwrap)
    .into()
}

fn through_json(level: &Level) -> Level {
    let text = serde_json::to_string(level).unwrap();
    let read: Level = serde_json::from_str(&text).unwrap();
    assert_eq!((&read, read.route()), (level, level.route()));
    assert_eq!(serde_json::to_string(&read).unwrap(), text);
    read
}

#[test]
fn the_released_types_can_still_cross_threads_and_panics() {
    fn is_plain_data<T: Clone + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(
        it: T,
    ) -> bool {
        it.clone() == it
    }
    let level = Config::default().generate(Scene::Maze, &Seed::new(1)).unwrap();
    assert!(is_plain_data((level, Config::default(), Config::from_toml("?"))));
}

#[test]
fn every_key_of_a_scene_has_a_method_and_is_refused_in_the_files_words() {
    let methods = [
        DungeonBuilder::KEYS,
        &["dungeon.plan"],
        MazeBuilder::KEYS,
        &["maze.mask"],
        MinefieldBuilder::KEYS,
    ]
    .concat();
    assert_eq!(
        methods,
        Scene::iter().flat_map(Key::generating).map(|key| key.name).collect::<Vec<_>>()
    );
    for (built, toml) in [
        (Generator::dungeon().width(7).build(), "dungeon.width = 7"),
        (Generator::dungeon().loops(f64::NAN).build(), "dungeon.loops = nan"),
        (Generator::dungeon().rooms(60).build(), "dungeon.rooms = 60"),
        (Generator::dungeon().biome("Celars").build(), "biome = 'Celars'"),
        (Generator::maze().height(-1).braid(2.0).build(), "maze.height = -1\nmaze.braid = 2.0"),
        (Generator::minefield().mines(150).build(), "minefield.mines = 150"),
    ] {
        let words = |error: crate::ConfigError| {
            error.to_string().lines().filter(|line| !line.contains("-->")).collect::<String>()
        };
        assert_eq!(words(built.unwrap_err()), words(Config::from_toml(toml).unwrap_err()));
    }
    assert!(Generator::maze().version(9).build().is_err());
    assert!(Generator::maze().width(0).width(3).build().is_ok());
}

#[test]
fn a_level_comes_back_from_its_json_whole_and_still_passes_the_checker() {
    for generator in generators() {
        for seed in 0..25 {
            assert_eq!(generator.check(&through_json(&generator.generate(seed).unwrap())), Ok(()));
        }
    }
    let (config, content) = (Config::default(), Content::built_in());
    for floor in 0..9 {
        let plan = FloorPlan::new(&config, &content, &Seed::new(1), floor);
        let level = through_json(&plan.generate().unwrap());
        assert_eq!(Generator::new(plan.config, level.scene()).check(&level), Ok(()));
    }
}

/// Changes one thing, at any depth.
fn mangle(json: &mut Value, dice: &mut crate::levels::Dice) {
    match json {
        Value::Array(items) if !items.is_empty() => {
            let nth = dice.random_range(0..items.len());
            match dice.random_range(0..8) {
                0 => items.truncate(nth),
                1 => items.push(items[nth].clone()),
                _ => mangle(&mut items[nth], dice),
            }
        }
        Value::Object(fields) => {
            let nth = dice.random_range(0..fields.len());
            mangle(fields.values_mut().nth(nth).unwrap(), dice);
        }
        Value::String(text) if !text.is_empty() => {
            let nth = dice.random_range(0..text.len());
            text.replace_range(
                nth..=nth,
                ["#", ".", "*", "<", "\0", "%", ""].choose(dice).unwrap(),
            );
        }
        other => {
            let near = other.as_i64().unwrap_or(0) + dice.random_range(-3..=3);
            *other =
                [json!(near), json!(near), json!(0), json!(i32::MAX), json!(i32::MIN), json!(null)]
                    .choose(dice)
                    .unwrap()
                    .clone();
        }
    }
}

#[test]
fn mangled_json_is_refused_or_can_be_checked_and_exported() {
    let (dice, mut counts) = (&mut Seed::new("mangle").stream(""), [0, 0]);
    let small = Generator::dungeon()
        .width(40)
        .height(30)
        .rooms(6)
        .secrets(2)
        .mined_rooms(1)
        .blind_alleys(1.0)
        .build();
    for generator in
        generators().into_iter().skip(3).chain([small.clone().unwrap(), small.unwrap()])
    {
        let json = serde_json::to_value(generator.generate(dice.random::<u8>()).unwrap()).unwrap();
        for round in 0..300 {
            let mut json = json.clone();
            mangle(&mut json, dice);
            let read = serde_json::from_value::<Level>(json);
            counts[usize::from(read.is_ok())] += 1;
            let Ok(level) = read else { continue };
            _ = generator.check(&level);
            let format = Format::value_variants()[round % Format::value_variants().len()];
            if round < 50 || !matches!(format, Format::Png | Format::Uvtt) {
                let export = Export::new(format).solution(true);
                let export = if format == Format::Uvtt { export.scale(1) } else { export };
                _ = export.write(&level, io::sink());
            }
            _ = Export::new(Format::Svg).copy(Audience::Players).write(&level, io::sink());
        }
    }
    assert!(counts[0] > 300 && counts[1] > 300, "{counts:?}");
}

#[test]
fn the_carver_alone_opens_the_generators_maze_and_the_tracer_has_limits() {
    for algorithm in maze::Algorithm::iter() {
        let level = Generator::maze()
            .algorithm(algorithm)
            .width(7)
            .height(5)
            .build()
            .unwrap()
            .generate("a")
            .unwrap();
        let opened = maze::carve(algorithm, 7, 5, "a").unwrap();
        assert_eq!(opened.len(), 34);
        assert!(opened.iter().all(|&(cell, side)| {
            level.is_floor(Pos::new(2 * cell.x + 1, 2 * cell.y + 1).step(side))
        }));
    }
    assert!(
        maze::carve(maze::Algorithm::Dfs, 0, 5, 1).unwrap_err().to_string().contains("maze.width")
    );
    let origin = Pos::default();
    assert!(corridor::trace(origin, origin, Pos::new(i32::MIN, 0), Axis::X).is_err());
    assert_eq!(corridor::trace(origin, origin, origin, Axis::Y).unwrap().len(), 1);
}

#[test]
fn the_solver_alone_clears_a_fair_board_and_never_proves_a_falsehood() {
    for seed in 0..20 {
        let board =
            Generator::minefield().build().unwrap().generate(seed).unwrap().board().unwrap();
        let (area, mut open) = (board.area(), BTreeSet::from([board.first_dig()]));
        loop {
            let sign = |pos| {
                board
                    .number(pos)
                    .filter(|_| open.contains(&pos))
                    .map_or('?', |it| char::from(b'0' + it))
            };
            let row = |y| {
                (area.x..area.right())
                    .map(|x| sign(Pos::new(x, y)))
                    .chain(['\n'])
                    .collect::<String>()
            };
            let proof =
                board::solve(&(area.y..area.bottom()).map(row).collect::<String>(), 28).unwrap();
            assert!(proof.mines.iter().all(|it| board.number(it.by(area.x, area.y)).is_none()));
            if proof.safe.is_empty() {
                break;
            }
            open.extend(proof.safe.iter().map(|it| it.by(area.x, area.y)));
        }
        assert!(
            open.len() == area.size() - 28 && open.iter().all(|&pos| board.number(pos).is_some())
        );
    }
}

#[test]
fn the_solver_refuses_what_is_no_board() {
    for (text, mines, words) in [
        ("", 0, "0×0"),
        ("1?\n1", 1, "row 2 is not as long"),
        ("9?", 1, "row 1 has '9'"),
        ("2?", 2, "no board"),
        ("1?0", 1, "no board"),
        ("1?", 0, "no board"),
        ("0??", 2, "no board"),
    ] {
        assert!(board::solve(text, mines).unwrap_err().to_string().contains(words), "{text}");
    }
    let dice = &mut Seed::new("boards").stream("");
    let solved = (0..3000).filter(|_| {
        let mut row = || {
            (0..4)
                .map(|_| *b"??????0112238".choose(dice).unwrap() as char)
                .chain(['\n'])
                .collect::<String>()
        };
        board::solve(&[row(), row(), row()].concat(), dice.random_range(0..6)).is_ok()
    });
    assert!((20..2900).contains(&solved.count()));
}

#[test]
fn a_maze_is_read_without_its_newer_fields_and_refused_with_wrong_ones() {
    let level = Generator::maze().build().unwrap().generate(1).unwrap();
    let with = |field: &str, value: Value| {
        let mut json = serde_json::to_value(&level).unwrap();
        json.as_object_mut().unwrap().retain(|it, _| it != "passage_width" && it != "clearings");
        json[field] = value;
        serde_json::from_value::<Level>(json).map_err(|error| error.to_string())
    };
    assert_eq!(with("format", json!(1)).as_ref(), Ok(&level));
    assert!(with("passage_width", json!(4)).unwrap_err().contains("must be 1 to 3"));
    assert!(with("passage_width", json!(2)).unwrap_err().contains("a multiple of 3"));
    let outside = json!([{"x": 39, "y": 1, "width": 5, "height": 5}]);
    assert!(with("clearings", outside).unwrap_err().contains("the clearing at [39, 1] is not"));
}

#[test]
fn a_maze_is_printed_with_the_same_lines_at_every_width() {
    let [plain, wider, widest] = [1, 2, 3].map(|width| {
        let level = Generator::maze().passage_width(width).build().unwrap().generate(1).unwrap();
        [Format::Ascii, Format::Svg].map(|format| {
            let mut out = Vec::new();
            Export::new(format).solution(true).write(&level, &mut out).unwrap();
            // A wide maze has a group for its spawns, which is empty in a puzzle.
            let is_kept = |line: &&str| !line.starts_with("<g transform=\"scale(0.");
            String::from_utf8(out).unwrap().lines().filter(is_kept).collect::<String>()
        })
    });
    assert!(plain == wider && plain == widest);
}
