//! Adds shortcuts between rooms that are near on the map and far apart on foot.

use rand::{RngExt, seq::IndexedRandom};

use super::{CorridorCell, Draft, Shape, straights::StraightCount};
use crate::levels::{
    Dice,
    grid::{Area, Pos, Side, Tile},
};

/// The shapes to try for one loop, in order.
const SHAPE_ORDERS: [[Shape; 7]; 3] = {
    use Shape::{L, Straight, U, Z};
    [[L, L, Z, Z, Straight, U, U], [Z, Z, L, L, Straight, U, U], [Straight, Z, L, Z, L, U, U]]
};

/// The rounds in which loops are added. Each gives the fewest corridors that must lie between two
/// rooms, and whether long gaps may be bridged. So short loops that save a real detour come first.
const ROUNDS: [(usize, bool); 4] = [(5, false), (4, false), (3, false), (2, true)];

pub(super) fn add_loops(draft: &mut Draft, dice: &mut Dice) {
    let mut wanted = draft.params.share_of_rooms(draft.params.loops);
    if wanted == 0 {
        return;
    }
    let pairs = neighbouring_rooms(draft, dice);
    let mut joined = vec![Vec::new(); draft.dungeon.rooms.len()];
    let mut straights = StraightCount::default();
    for corridor in &draft.dungeon.corridors {
        straights.add(draft, corridor);
        join(&mut joined, corridor.from, corridor.to);
    }
    for (detour, long_gaps_too) in ROUNDS {
        let candidates = if long_gaps_too { pairs.len() } else { pairs.len() * 3 / 4 };
        for &(from, to) in &pairs[..candidates] {
            let zoning = draft.door_zones.as_ref();
            if zoning.is_some_and(|zoning| zoning.zones[from] != zoning.zones[to])
                || is_within(&joined, from, to, detour - 1)
            {
                continue;
            }
            let shapes = SHAPE_ORDERS.choose(dice).expect("the table is not empty");
            let fits = |cells: &[CorridorCell]| {
                meets_cleanly(draft, cells)
                    && !draft.bypasses_first_room([from, to], cells)
                    && zoning.is_none_or(|zoning| {
                        zoning.keeps_to_zone(from, cells, draft.params.corridor_width)
                    })
            };
            let found = if straights.needs_straight(draft, from, to) {
                draft.find_straight_corridor(from, to, dice, fits)
            } else {
                draft.find_corridor(from, to, shapes, dice, fits)
            };
            let Some(corridor) = found else { continue };
            if try_carving(draft, &corridor.cells) {
                draft.join_network(&corridor.cells);
                straights.add(draft, &corridor);
                if let Some(zoning) = &mut draft.door_zones {
                    zoning.claim(&corridor);
                }
                draft.dungeon.corridors.push(corridor);
                join(&mut joined, from, to);
                wanted -= 1;
                if wanted == 0 {
                    return;
                }
            }
        }
    }
}

/// The edges of the Delaunay triangulation of the rooms, nearest first.
fn neighbouring_rooms(draft: &Draft, dice: &mut Dice) -> Vec<(usize, usize)> {
    // The jitter keeps points off a common line, for which there would be no triangles.
    let mut jittered = |coordinate: i32| f64::from(coordinate) + dice.random_range(-0.25..0.25);
    let centres = draft.dungeon.rooms.iter().map(|room| room.area.centre());
    let points: Vec<_> =
        centres.map(|pos| delaunator::Point { x: jittered(pos.x), y: jittered(pos.y) }).collect();
    let mut pairs: Vec<_> = delaunator::triangulate(&points)
        .triangles
        .chunks(3)
        .flat_map(|corners| [0, 1, 2].map(|i| (corners[i], corners[(i + 1) % 3])))
        .map(|(a, b)| (draft.room(a).gap(draft.room(b)), a.min(b), a.max(b)))
        .collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs.into_iter().map(|(_, from, to)| (from, to)).collect()
}

fn join(joined: &mut [Vec<usize>], a: usize, b: usize) {
    joined[a].push(b);
    joined[b].push(a);
}

fn is_within(joined: &[Vec<usize>], from: usize, to: usize, corridors: usize) -> bool {
    from == to
        || corridors > 0
            && joined[from].iter().any(|&next| is_within(joined, next, to, corridors - 1))
}

/// Whether a corridor touches others only where they share cells, and only through open sides.
fn meets_cleanly(draft: &Draft, cells: &[CorridorCell]) -> bool {
    let width = draft.params.corridor_width as usize;
    let is_laid = |pos: Pos| !draft.network[pos].is_empty();
    cells.iter().enumerate().all(|(index, cell)| {
        let open = cell.open | draft.network[cell.pos];
        let around = &cells[index.saturating_sub(width)..cells.len().min(index + width + 1)];
        !draft.is_near_network(cell)
            || around.iter().any(|other| is_laid(other.pos))
                && Side::ALL.into_iter().all(|side| open.has(side) || !is_laid(cell.pos.step(side)))
    })
}

/// Carves the cells, and takes them back if they widen a passage or make a corner contact.
fn try_carving(draft: &mut Draft, cells: &[CorridorCell]) -> bool {
    let mut dug = Vec::new();
    for cell in cells {
        for pos in draft.square(cell).tiles() {
            if std::mem::replace(&mut draft.tiles[pos], Tile::Floor) == Tile::Wall {
                dug.push(pos);
            }
        }
    }
    let too_wide = draft.params.corridor_width + 1;
    // The top left tiles of all the squares of one size that hold `pos`.
    let holding = |pos: Pos, side: i32| Area::square(pos.by(1 - side, 1 - side), side).tiles();
    let is_valid = |&pos: &Pos| {
        !holding(pos, too_wide)
            .any(|corner| draft.tiles.is_all_floor(Area::square(corner, too_wide)))
            && !holding(pos, 2).any(|corner| draft.tiles.touches_only_at_corner(corner))
    };
    let are_valid = !dug.is_empty() && dug.iter().all(is_valid);
    if !are_valid {
        for pos in dug {
            draft.tiles[pos] = Tile::Wall;
        }
    }
    are_valid
}
