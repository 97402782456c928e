//! The numbers by which a designer judges a level.

use super::{
    Layout, Level,
    dungeon::Shape,
    grid::{Regions, Tile},
    minefield::solver::hardest_rule,
};

/// One measurement. Whole numbers let a sweep count values instead of keeping them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    pub(crate) name: &'static str,
    pub(crate) value: u32,
    /// Words for the values 0, 1, …, where the figure is a rank and not an amount.
    pub(crate) ranks: &'static [&'static str],
}

/// The same figures in the same order for every level of a scene.
pub(crate) fn figures(level: &Level) -> Vec<Figure> {
    let tiles = &level.tiles;
    let amount = |name, value: usize| Figure { name, value: value as u32, ranks: &[] };
    let walk = |loops: usize, dead_ends: usize| {
        vec![
            amount("route_length", level.route().len().saturating_sub(1)),
            amount("loops", loops),
            amount("dead_ends", dead_ends),
            amount(
                "floor_percent",
                (tiles.floor().count() * 200 / tiles.area().size()).div_ceil(2),
            ),
        ]
    };
    match &level.layout {
        Layout::Dungeon(dungeon) => {
            let dead_ends =
                dungeon.doorway_counts().into_iter().filter(|&count| count == 1).count();
            let mut figures = walk(dungeon.corridors.len() + 1 - dungeon.rooms.len(), dead_ends);
            figures.push(amount("locks", dungeon.locks.len()));
            let shapes = [
                ("straight_corridors", Shape::Straight),
                ("l_corridors", Shape::L),
                ("z_corridors", Shape::Z),
                ("u_corridors", Shape::U),
            ];
            figures.extend(shapes.map(|(name, shape)| {
                amount(
                    name,
                    dungeon
                        .corridors
                        .iter()
                        .filter(|corridor| corridor.course.shape() == shape)
                        .count(),
                )
            }));
            figures
        }
        // Each loop goes round a piece of wall that stands free of the border.
        Layout::Maze => walk(
            Regions::of(tiles, Tile::Wall).count() - 1,
            tiles.floor().filter(|&pos| tiles.is_dead_end(pos)).count(),
        ),
        Layout::Minefield(minefield) => {
            let board = &minefield.board;
            let hardest = hardest_rule(board, minefield.first_dig).map_or(3, |rule| rule as u32);
            let zeros = board
                .size
                .squares()
                .filter(|&square| !board.is_mine(square) && board.number(square) == 0);
            vec![
                Figure {
                    name: "hardest_deduction",
                    value: hardest,
                    ranks: &["single", "overlap", "count", "guess"],
                },
                amount("zero_cells", zeros.count()),
            ]
        }
    }
}
