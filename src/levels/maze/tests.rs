use std::collections::{BTreeSet, HashMap};

use strum::IntoEnumIterator;

use super::*;
use crate::levels::{
    Recipe,
    check::check,
    grid::{Distances, Regions, Tile, Tiles},
};
use rand::RngExt;

fn params(algorithm: Algorithm, width: i32, height: i32) -> MazeParams {
    MazeParams { algorithm, width, height, ..Default::default() }
}

fn maze(params: MazeParams, seed: u32) -> Level {
    generate(&params, &Seed::new(seed), &mut ())
}

fn dead_ends(tiles: &Tiles) -> usize {
    tiles.floor().filter(|&pos| tiles.is_dead_end(pos)).count()
}

fn tally(params: MazeParams, seeds: u32) -> HashMap<Vec<Tile>, u32> {
    let mut counts = HashMap::new();
    for seed in 0..seeds {
        *counts.entry(maze(params.clone(), seed).tiles.values().to_vec()).or_default() += 1;
    }
    counts
}

#[test]
fn every_algorithm_keeps_its_promises_at_every_size() {
    let small = (1..=7).flat_map(|width| (1..=7).map(move |height| (width, height)));
    for (width, height) in small.chain([(1, 300), (300, 1), (90, 50), (33, 64)]) {
        for algorithm in Algorithm::iter() {
            for (seed, braid) in (0..).zip([0.0, 0.0, 0.0, 0.4, 1.0, 1.0]) {
                let params = MazeParams {
                    braid,
                    ends: [Ends::Corners, Ends::Farthest][seed as usize % 2],
                    ..params(algorithm, width, height)
                };
                assert_eq!(
                    check(&maze(params.clone(), seed), &Recipe::Maze(params.clone())),
                    Ok(()),
                    "{params:?}"
                );
            }
        }
    }
}

#[test]
fn dead_ends_match_the_published_shares() {
    use Algorithm::*;
    for (algorithm, percent) in
        [(Dfs, 10.0), (BinaryTree, 25.0), (Sidewinder, 27.0), (Wilson, 29.0), (Kruskal, 30.0)]
    {
        let total: usize =
            (0..10).map(|seed| dead_ends(&maze(params(algorithm, 100, 100), seed).tiles)).sum();
        let measured = total as f64 / 1000.0;
        assert!((measured - percent).abs() <= 1.5, "{algorithm:?} has {measured}%");
    }
}

#[test]
fn kruskal_makes_all_four_2_by_2_mazes() {
    assert_eq!(tally(params(Algorithm::Kruskal, 2, 2), 100).len(), 4);
}

#[test]
fn wilson_makes_all_192_mazes_of_3_by_3_equally_often() {
    let counts = tally(params(Algorithm::Wilson, 3, 3), 19_200);
    assert_eq!(counts.len(), 192);
    let chi_squared: f64 =
        counts.values().map(|&count| (f64::from(count) - 100.0).powi(2) / 100.0).sum();
    // The 99.9th percentile for 191 degrees of freedom.
    assert!(chi_squared < 257.1, "chi squared is {chi_squared}");
}

#[test]
fn binary_tree_opens_the_right_column_and_sidewinder_does_not() {
    let is_open = |level: &Level| {
        (
            (1..40).all(|x| level.is_floor(Pos::new(x, 39))),
            (1..40).all(|y| level.is_floor(Pos::new(39, y))),
        )
    };
    assert_eq!(is_open(&maze(params(Algorithm::BinaryTree, 20, 20), 1)), (true, true));
    assert_eq!(is_open(&maze(params(Algorithm::Sidewinder, 20, 20), 1)), (true, false));
}

#[test]
fn a_sidewinder_run_can_open_south_from_either_of_two_cells() {
    assert_eq!(tally(params(Algorithm::Sidewinder, 2, 2), 100).len(), 3);
}

#[test]
fn braiding_opens_the_asked_share_of_dead_ends() {
    let with =
        |braid| dead_ends(&maze(MazeParams { braid, ..params(Algorithm::Prim, 40, 40) }, 1).tiles);
    assert!(with(0.5).abs_diff(with(0.0) / 2) <= 1);
    assert_eq!(with(1.0), 0);
}

#[test]
fn the_farthest_ends_span_the_longest_route() {
    let level = maze(MazeParams { ends: Ends::Farthest, ..params(Algorithm::Kruskal, 9, 7) }, 3);
    let reach = |from| {
        let distances = Distances::measure(&level.tiles, from);
        distances.at(distances.farthest()).unwrap() as usize
    };
    assert_eq!(Some(level.route().len() - 1), level.tiles.floor().map(reach).max());
}

#[test]
fn replaying_the_watched_moves_gives_the_exported_maze() {
    for algorithm in Algorithm::iter() {
        let params = MazeParams { braid: 0.3, ..params(algorithm, 11, 8) };
        let mut moves = Vec::new();
        let watched = generate(&params, &Seed::new(5), &mut moves);
        let mut tiles = watched.tiles.like(Tile::Wall);
        for step in &moves {
            if let &Move::Open(cell, side) = step {
                (0..3).for_each(|steps| tiles[cell.tile().steps(side, steps)] = Tile::Floor);
            }
        }
        assert_eq!(tiles, maze(params, 5).tiles);
        let backtracks = moves.iter().filter(|step| matches!(step, Move::Backtrack(..))).count();
        assert_eq!(backtracks, if algorithm == Algorithm::Dfs { 87 } else { 0 });
    }
}

/// The largest piece of a random scatter of cells, which is full of holes, threads and corners.
pub(super) fn ragged_mask(seed: u32) -> Mask {
    let dice = &mut Seed::new(seed).stream("mask");
    let (width, height) = (dice.random_range(1..20), dice.random_range(1..20));
    let mut scatter = Tiles::from_fn(width, height, |_| Tile::floor_if(dice.random_bool(0.7)));
    let middle = scatter.area().centre();
    scatter[middle] = Tile::Floor;
    let pieces = Regions::of(&scatter, Tile::Floor);
    let piece =
        Tiles::from_fn(width, height, |pos| Tile::floor_if(pieces.at(pos) == pieces.at(middle)));
    Mask::drawn(piece)
}

#[test]
fn every_algorithm_keeps_its_promises_in_any_mask_and_its_moves_stay_inside() {
    for seed in 0..120 {
        for algorithm in Algorithm::iter() {
            let params = MazeParams {
                mask: Some(ragged_mask(seed)),
                braid: [0.0, 0.5, 1.0][seed as usize % 3],
                ends: [Ends::Corners, Ends::Farthest][seed as usize % 2],
                ..params(algorithm, 3, 3)
            };
            let mut moves = Vec::new();
            let level = generate(&params, &Seed::new(seed), &mut moves);
            assert_eq!(check(&level, &Recipe::Maze(params)), Ok(()), "{algorithm:?} {seed}");
            let opened = moves.iter().filter_map(|step| match *step {
                Move::Open(cell, side) => Some(cell.tile().step(side)),
                Move::Backtrack(..) => None,
            });
            let passages = level.tiles.floor().filter(|pos| pos.x % 2 != pos.y % 2);
            assert_eq!(opened.collect::<BTreeSet<_>>(), passages.collect());
        }
    }
}

#[test]
fn wilson_finishes_a_mask_that_is_one_long_thread() {
    let is_cell = |pos: Pos| pos.y % 2 == 0 || pos.x == if pos.y % 4 == 1 { 0 } else { 299 };
    let thread = Tiles::from_fn(300, 301, |pos| Tile::floor_if(is_cell(pos)));
    let params = MazeParams { mask: Some(Mask::drawn(thread)), ..params(Algorithm::Wilson, 1, 1) };
    assert_eq!(check(&maze(params.clone(), 1), &Recipe::Maze(params)), Ok(()));
}

fn dark_picture(shape: &Tiles) -> Mask {
    Mask::pictured(shape.map(|tile| (tile == Tile::Floor).then_some(MaskCells::Dark)))
}

#[test]
fn a_picture_in_one_piece_is_in_one_piece_at_every_size() {
    let is_in_weight = |pos: Pos| pos.x.max(pos.y) < 20 || pos.x.min(pos.y) >= 70;
    let dumbbell = |pos: Pos| Tile::floor_if(is_in_weight(pos) || pos.x == pos.y);
    let outline = |pos: Pos| Tile::floor_if(pos.x % 89 == 0 || pos.y % 89 == 0);
    let ragged = (0..40).map(|seed| (*ragged_mask(seed).fitted(1, 1, MaskCells::Dark)).clone());
    for shape in ragged.chain([Tiles::from_fn(90, 90, dumbbell), Tiles::from_fn(90, 90, outline)]) {
        let picture = dark_picture(&shape);
        for side in 1..24 {
            let cells = picture.fitted(side, side + side % 5, MaskCells::Dark);
            assert_eq!(Mask::pieces(&cells).0, 1, "{side}\n{}", picture.drawing());
        }
    }
}

#[test]
fn a_thin_line_adds_only_the_cells_that_join_the_pieces() {
    let is_dark = |pos: Pos| !(10..40).contains(&pos.x) || pos.y == 15;
    let picture = dark_picture(&Tiles::from_fn(50, 30, |pos| Tile::floor_if(is_dark(pos))));
    let cells = Mask::drawn(picture.fitted(5, 3, MaskCells::Dark));
    assert_eq!(cells.drawing(), "#...#\n#####\n#...#\n");
}

#[test]
fn a_picture_keeps_its_proportions_in_the_middle_of_the_maze() {
    let corner = dark_picture(&Tiles::drawn(&["..##", "..##", "....", "...."]));
    let drawn =
        |width, height| Mask::drawn(corner.fitted(width, height, MaskCells::Dark)).drawing();
    assert_eq!(drawn(2, 2), "#.\n##\n");
    assert_eq!(drawn(4, 2), ".#..\n.##.\n");
    assert_eq!(drawn(6, 6), "###...\n".repeat(3) + &"######\n".repeat(3));
}
