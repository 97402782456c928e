//! Mazes with wide passages and clearings.

use strum::IntoEnumIterator;

use super::{tests::ragged_mask, *};
use crate::levels::{Recipe, check::check, figures::figures, grid::Tile};

fn maze(params: &MazeParams, seed: u32) -> Level {
    generate(params, &Seed::new(seed), &mut ())
}

fn wide(passage_width: i32, clearings: i32) -> MazeParams {
    MazeParams { passage_width, clearings, ..Default::default() }
}

#[test]
fn every_algorithm_keeps_its_promises_at_every_width_with_and_without_clearings() {
    for seed in 0..180 {
        for algorithm in Algorithm::iter() {
            let params = MazeParams {
                algorithm,
                width: seed % 17 + 1,
                height: seed % 11 + 1,
                mask: (seed % 5 < 2).then(|| ragged_mask(seed as u32)),
                braid: [0.0, 0.5, 1.0][seed as usize / 3 % 3],
                ends: [Ends::Corners, Ends::Farthest][seed as usize / 9 % 2],
                ..wide(seed % 3 + 1, [0, 1, 4, 64][seed as usize % 4])
            };
            let (level, recipe) = (maze(&params, seed as u32), Recipe::Maze(params));
            assert_eq!(check(&level, &recipe), Ok(()), "{recipe:?} {seed}");
            assert_eq!(recipe.extent().1, Some([level.width(), level.height()]));
        }
    }
}

#[test]
fn widening_keeps_the_walls_one_tile_thick() {
    let plain = Tiles::drawn(&["#####", "#...#", "###.#", "#...#", "#####"]);
    let wide = ["#######", "#.....#", "#.....#", "####..#", "#.....#", "#.....#", "#######"];
    assert_eq!(Maze { passage_width: 2, ..Maze::default() }.widened(&plain), Tiles::drawn(&wide));
}

#[test]
fn a_wide_maze_has_the_plain_ones_cells_loops_dead_ends_and_junctions() {
    let braided =
        |width| MazeParams { braid: 0.3, algorithm: Algorithm::Kruskal, ..wide(width, 0) };
    let plain = maze(&braided(1), 7);
    let with_ways_out = |test: fn(u32) -> bool| -> Vec<_> {
        plain.tiles.floor().filter(|&pos| test(plain.tiles.open_sides(pos).len())).collect()
    };
    for level in [1, 2, 3].map(|width| maze(&braided(width), 7)) {
        let (maze, tiles) = (level.maze().unwrap(), &level.tiles);
        let to_plain = |tile| maze.plain_pos(tile);
        assert_eq!(*maze.plain_tiles(tiles), plain.tiles);
        assert_eq!([level.start, level.exit].map(to_plain), [plain.start, plain.exit]);
        assert!(maze.dead_ends(tiles).map(to_plain).eq(with_ways_out(|ways| ways == 1)));
        assert!(maze.junctions(tiles).map(to_plain).eq(with_ways_out(|ways| ways > 2)));
        assert_eq!(figures(&level)[1..3], figures(&plain)[1..3]);
    }
}

#[test]
fn clearings_are_as_many_as_asked_where_there_is_room_and_the_route_leads_through_one() {
    for seed in 0..100 {
        for algorithm in Algorithm::iter() {
            let braid = f64::from(seed % 2) * 0.3;
            let params = MazeParams { algorithm, braid, ..wide(seed as i32 % 3 + 1, 4) };
            let level = maze(&params, seed);
            let maze = level.maze().unwrap();
            assert_eq!(maze.clearings.len(), 4, "{algorithm:?} {seed}");
            let is_on_route = level.route().into_iter().any(|tile| maze.is_in_clearing(tile));
            assert!(is_on_route, "{algorithm:?} {seed}");
            assert!(maze.junctions(&level.tiles).all(|tile| !maze.is_in_clearing(tile)));
        }
    }
}

#[test]
fn the_watcher_sees_every_wall_of_a_clearing_opened_once() {
    let mut moves = Vec::new();
    let level = generate(&wide(1, 5), &Seed::new(1), &mut moves);
    let opened = moves.iter().filter(|step| matches!(step, Move::Open(..))).count();
    assert_eq!(opened, level.tiles.floor().filter(|pos| pos.x % 2 != pos.y % 2).count());
    assert_eq!(level, maze(&wide(1, 5), 1));
}

#[test]
fn a_spoiled_wide_maze_is_caught() {
    let verdict = |spoil: &dyn Fn(&mut Level, Area)| {
        let mut level = maze(&wide(3, 2), 1);
        let clearing = level.clearings()[0];
        spoil(&mut level, clearing);
        check(&level, &Recipe::Maze(wide(3, 2))).unwrap_err()
    };
    assert!(verdict(&|level, _| level.tiles[Pos::new(1, 1)] = Tile::Wall).contains("full width"));
    let raise_post = |level: &mut Level, area: Area| {
        level.tiles[area.top_left().by(3, 3)] = Tile::Wall;
    };
    assert!(verdict(&raise_post).contains("has a wall in it"));
    assert!(verdict(&|level, area| level.start = area.centre()).contains("too near"));
    let open_round_a_post = |level: &mut Level, _| {
        level.tiles.fill(Area::square(Pos::new(1, 1), 7), Tile::Floor);
        level.tiles[Pos::new(4, 4)] = Tile::Wall;
    };
    assert!(verdict(&open_round_a_post).contains("leads through no clearing"));
    let level = maze(&wide(3, 2), 1);
    assert_eq!(check(&level, &Recipe::Maze(wide(3, 1))).unwrap_err(), "there are 2 clearings");
    assert_eq!(check(&level, &Recipe::Maze(wide(2, 2))).unwrap_err(), "the passages are 3 wide");
}
