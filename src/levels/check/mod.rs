//! Checks a finished level against every promise of its scene, for the tests and for `sweep`. A
//! promise is a property that the generator guarantees for every seed.

/// Returns the broken promise unless the condition holds.
macro_rules! promise {
    ($holds:expr, $($broken:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($broken)+));
        }
    };
}

#[cfg(test)]
pub(crate) mod brute_force;
mod dungeon;
mod maze;
mod spawns;

pub(crate) use spawns::check_spawns;

use super::{
    Layout, Level, Recipe,
    grid::{Area, Pos, Regions, Tile},
    minefield::{MineLayout, Minefield, MinefieldParams, Square, solver::hardest_rule},
};

/// The result of a check. The error is a sentence about the first broken promise.
type CheckResult = Result<(), String>;

pub(crate) fn check(level: &Level, recipe: &Recipe) -> CheckResult {
    if let Recipe::Drawn(_) = recipe {
        return super::drawn::check(level, &[], Pos::default())
            .map(drop)
            .map_err(|fault| fault.cause);
    }
    let tiles = &level.tiles;
    let inside = tiles.area().grown(-1);
    let is_drawn_so = |pos: Pos| {
        let block = Area::square(pos, 2);
        level
            .rooms()
            .iter()
            .any(|room| room.map.is_some() && !room.is_cave && room.area.clip(block) == block)
    };
    for pos in tiles.area().tiles() {
        promise!(inside.contains(pos) || !tiles.is_floor(pos), "the border is open at {pos}");
        promise!(
            !tiles.touches_only_at_corner(pos) || is_drawn_so(pos),
            "floor touches only at a corner by {pos}"
        );
    }
    promise!(Regions::of(tiles, Tile::Floor).count() == 1, "the floor is not connected");
    promise!(
        tiles.is_floor(level.start) && tiles.is_floor(level.exit),
        "the start or the exit is in a wall"
    );
    match (&level.layout, recipe) {
        (Layout::Dungeon(dungeon), Recipe::Dungeon(params)) => {
            dungeon::check(level, dungeon, params, None)
        }
        (Layout::Dungeon(dungeon), Recipe::Planned(params, plans)) => {
            let plan = plans.iter().find(|plan| Some(&plan.id) == dungeon.plan.as_ref());
            dungeon::check_planned(
                level,
                dungeon,
                params,
                plan.ok_or("the dungeon follows none of its plans")?,
            )
        }
        (Layout::Dungeon(dungeon), Recipe::Arena) => dungeon::check_arena(level, dungeon),
        (Layout::Dungeon(dungeon), Recipe::SmallFloor) => {
            dungeon::check_small_floor(level, dungeon)
        }
        (Layout::Maze(maze), Recipe::Maze(params)) => maze::check(level, maze, params),
        (Layout::Minefield(minefield), Recipe::Minefield(params)) => {
            check_minefield(minefield, params)
        }
        _ => Err("the level is of another scene".to_owned()),
    }
}

fn check_minefield(minefield: &Minefield, params: &MinefieldParams) -> CheckResult {
    let Minefield { board, first_dig, .. } = minefield;
    promise!(board.size == params.size(), "the size is wrong");
    promise!(board.mine_count() == params.mines as usize, "there are {} mines", board.mine_count());
    check_board(board, *first_dig, params.no_guess)
}

fn check_board(board: &MineLayout, first_dig: Square, no_guess: bool) -> CheckResult {
    for square in board.size.squares() {
        let around = board.size.neighbours(square).filter(|&next| board.is_mine(next)).count();
        promise!(
            usize::from(board.number(square)) == around,
            "the number at {} is wrong",
            board.size.tile(square)
        );
    }
    promise!(
        !board.is_mine(first_dig) && board.number(first_dig) == 0,
        "the first dig opens no area"
    );
    promise!(!no_guess || hardest_rule(board, first_dig).is_some(), "the board needs a guess");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{Seed, grid::Pos};

    fn verdict(recipe: &Recipe, spoil: impl Fn(&mut Level)) -> String {
        let mut level = recipe.generate(&Default::default(), &Seed::new(1)).unwrap();
        spoil(&mut level);
        check(&level, recipe).unwrap_err()
    }

    fn dungeon_verdict(spoil: impl Fn(&mut crate::levels::dungeon::Dungeon, Pos)) -> String {
        verdict(&Recipe::Dungeon(Default::default()), |level| {
            if let Layout::Dungeon(dungeon) = &mut level.layout {
                spoil(dungeon, level.exit);
            }
        })
    }

    #[test]
    fn spoiled_levels_are_caught() {
        let maze = &Recipe::Maze(Default::default());
        assert!(
            verdict(maze, |level| level.tiles[Pos::new(0, 1)] = Tile::Floor).contains("border")
        );
        let block = |level: &mut Level| {
            let second = level.route()[1];
            level.tiles[second] = Tile::Wall;
        };
        assert!(verdict(maze, block).contains("not connected"));
        let open_row =
            |level: &mut Level| (1..40).for_each(|x| level.tiles[Pos::new(x, 1)] = Tile::Floor);
        assert!(verdict(maze, open_row).contains("loop"));
        assert!(dungeon_verdict(|dungeon, _| _ = dungeon.rooms.pop()).contains("11 rooms"));
        assert!(
            dungeon_verdict(|dungeon, _| _ = dungeon.corridors[0].cells.pop()).contains("corridor")
        );
        assert!(
            dungeon_verdict(|dungeon, exit| dungeon.locks[0].key = exit.by(1, 0)).contains("key")
        );
        assert!(
            dungeon_verdict(|dungeon, _| dungeon.locks.clear()).contains("0 doors instead of 2")
        );
    }

    #[test]
    fn a_board_that_needs_a_guess_is_caught() {
        let fair = MinefieldParams { width: 9, height: 9, mines: 35, no_guess: true };
        let level = Recipe::Minefield(MinefieldParams { no_guess: false, ..fair })
            .generate(&Default::default(), &Seed::new(1))
            .unwrap();
        assert_eq!(check(&level, &Recipe::Minefield(fair)).unwrap_err(), "the board needs a guess");
    }
}
