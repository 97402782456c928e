//! A maze in the classic `+---+` form, entered at the top left and left at the bottom right.

use std::io::{self, Write};

use crate::levels::grid::{CompactDistances, Pos, Tiles};

/// Writes a maze whose passages are one tile wide.
pub(crate) fn write(tiles: &Tiles, with_solution: bool, out: &mut dyn Write) -> io::Result<()> {
    let [first, last] = tiles.first_and_last_floor();
    let route = if with_solution {
        CompactDistances::to(tiles, last).route_from(first)
    } else {
        Vec::new()
    };
    let mut on_route = tiles.like(false);
    route.into_iter().for_each(|pos| on_route[pos] = true);
    let mut line = String::new();
    for y in 0..tiles.height() {
        line.clear();
        for pos in (0..tiles.width()).map(|x| Pos::new(x, y)) {
            let is_open = tiles.is_floor(pos) || pos == first.by(-1, 0) || pos == last.by(1, 0);
            // Where a mask leaves no cell, there is nothing to put a wall round.
            let is_outside = || !pos.ring().into_iter().any(|next| tiles.is_floor(next));
            line.push_str(match (pos.x % 2 == 1, y % 2 == 1, is_open) {
                (false, _, false) if is_outside() => " ",
                (true, is_cell, false) if is_cell || is_outside() => "   ",
                (false, false, false) => "+",
                (false, true, false) => "|",
                (false, _, true) => " ",
                (true, _, false) => "---",
                (true, true, true) if on_route[pos] => " * ",
                (true, _, true) => "   ",
            });
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(with_solution: bool) -> Vec<String> {
        let tiles = Tiles::drawn(&[
            "#######", "#.....#", "#####.#", "#.....#", "#.#.###", "#.#...#", "#######",
        ]);
        let mut out = Vec::new();
        write(&tiles, with_solution, &mut out).unwrap();
        String::from_utf8(out).unwrap().lines().map(str::to_owned).collect()
    }

    #[test]
    fn a_maze_is_drawn_in_the_classic_form() {
        let expected = [
            "+---+---+---+",
            "            |",
            "+---+---+   +",
            "|           |",
            "+   +   +---+",
            "|   |        ",
            "+---+---+---+",
        ];
        assert_eq!(drawn(false), expected);
        assert_eq!(drawn(true)[3], "|     *   * |");
    }
}
