//! Finds the lines of floor that every walk from the start to the exit must cross.

use crate::levels::grid::{Area, Axis, Pos, Tiles};

/// The floor from wall to wall along an axis, through a floor tile.
pub(super) fn wall_to_wall(tiles: &Tiles, pos: Pos, axis: Axis) -> Area {
    let [first, last] = [axis.forward().opposite(), axis.forward()].map(|side| {
        let floor = (1..).take_while(|&steps| tiles.is_floor(pos.steps(side, steps)));
        pos.steps(side, floor.count() as i32)
    });
    Area::spanning(first, last)
}

/// The wall-to-wall lines along an axis that part the two ends of a shortest route.
///
/// The lines that the route crosses are flooded in its order, each as far as the later ones. A line
/// is a bottleneck if no earlier flood got past it. No tile is flooded twice.
pub(super) fn bottlenecks(tiles: &Tiles, route: &[Pos], axis: Axis) -> Vec<Area> {
    let mut lines = Vec::new();
    // For a tile on a line, the line's number from 1.
    let mut numbers = tiles.like(0_u32);
    for &pos in route {
        if numbers[pos] == 0 {
            let line = wall_to_wall(tiles, pos, axis);
            lines.push(line);
            numbers.fill(line, lines.len() as u32);
        }
    }
    let mut is_flooded = tiles.like(false);
    let mut farthest = 0;
    let mut found = Vec::new();
    for (number, line) in (1..lines.len() as u32).zip(&lines) {
        if farthest == number {
            found.push(*line);
        }
        let mut stack: Vec<_> = line.tiles().collect();
        while let Some(pos) = stack.pop() {
            for next in pos.neighbours().into_iter().filter(|&next| tiles.is_floor(next)) {
                farthest = farthest.max(numbers[next]);
                if numbers[next] == 0 && !std::mem::replace(&mut is_flooded[next], true) {
                    stack.push(next);
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{
        Seed,
        dungeon::{DungeonParams, generate},
        grid::{Distances, Tile},
    };

    #[test]
    fn a_line_is_a_bottleneck_exactly_when_shutting_it_bars_the_exit() {
        let mut counts = [0, 0];
        for seed in 0..12 {
            let params = DungeonParams { corridor_width: 1 + seed % 3, ..Default::default() };
            let level = generate(&params, &Seed::new(seed));
            let route = level.route();
            for axis in [Axis::X, Axis::Y] {
                let found = bottlenecks(&level.tiles, &route, axis);
                let lines = route.iter().map(|&pos| wall_to_wall(&level.tiles, pos, axis));
                for line in
                    lines.filter(|line| !line.contains(level.start) && !line.contains(level.exit))
                {
                    let mut shut = level.tiles.clone();
                    shut.fill(line, Tile::Wall);
                    let bars = Distances::measure(&shut, level.start).at(level.exit).is_none();
                    assert_eq!(found.contains(&line), bars, "seed {seed}, {line:?}");
                    counts[usize::from(bars)] += 1;
                }
            }
        }
        assert!(counts[0] > 100 && counts[1] > 100, "{counts:?}");
    }
}
