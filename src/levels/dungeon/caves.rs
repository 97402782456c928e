//! Roughens a share of the rooms into caves, inside their boxes and with their doorways kept.

use noise::Perlin;
use rand::{RngExt, seq::SliceRandom};

use super::Draft;
use crate::levels::{
    Dice,
    grid::{Area, Axis, Distances, Pos, Side, Tile, Tiles},
    weathering,
};

pub(super) fn roughen_caves(draft: &mut Draft, dice: &mut Dice) {
    let count = draft.params.share_of_rooms(draft.params.caves);
    if count == 0 {
        return;
    }
    let noise = Perlin::new(dice.random());
    let mut order: Vec<_> = (0..draft.dungeon.rooms.len()).collect();
    order.shuffle(dice);
    // A run's first room is to have a room map, which a cave would not take.
    order.sort_by_key(|&room| draft.first_room.is_some_and(|first| first.start_room == room));
    order.retain(|&room| !draft.needs_whole_floor(room));
    for index in order.into_iter().take(count) {
        draft.dungeon.rooms[index].is_cave = true;
        let (room, tiles) = (draft.room(index), &mut draft.tiles);
        let mut cave = roughened(room, &noise);
        let local = |pos: Pos| pos.by(1 - room.x, 1 - room.y);
        for (doorway, axis) in doorways(tiles, room) {
            carve_lane(&mut cave, local(doorway), axis);
        }
        drop_islands(&mut cave);
        open_corner_contacts(&mut cave);
        for pos in room.tiles() {
            tiles[pos] = cave[local(pos)];
        }
    }
}

/// The room with a wall round it, as an oval whose edge the noise pushes in and out.
fn roughened(room: Area, noise: &Perlin) -> Tiles {
    let mut cave = Tiles::new(room.width + 2, room.height + 2, Tile::Wall);
    let off_centre = |at: i32, side: i32| f64::from(2 * at - side - 1) / f64::from(side);
    for pos in cave.area().grown(-1).tiles() {
        let (x, y) = (off_centre(pos.x, room.width), off_centre(pos.y, room.height));
        let sample = |per_tile| weathering::sample(noise, pos.by(room.x, room.y), per_tile);
        if x * x + y * y + 0.55 * sample(0.31) + 0.3 * sample(0.11) < 0.95 {
            cave[pos] = Tile::Floor;
        }
    }
    cave.fill(Area::around(cave.area().centre(), 1), Tile::Floor);
    cave
}

/// The room's tiles that have a corridor beyond them, and the axis on which that corridor runs.
fn doorways(tiles: &Tiles, room: Area) -> Vec<(Pos, Axis)> {
    let sides = room.tiles().flat_map(|pos| Side::ALL.map(|side| (pos, side)));
    sides
        .filter(|&(pos, side)| !room.contains(pos.step(side)) && tiles.is_floor(pos.step(side)))
        .map(|(pos, side)| (pos, side.axis()))
        .collect()
}

/// Carves a lane straight in from a doorway, and then across to the centre.
fn carve_lane(cave: &mut Tiles, doorway: Pos, axis: Axis) {
    let centre = cave.area().centre();
    let turn = axis.as_x(Pos::new(axis.as_x(centre).x, axis.as_x(doorway).y));
    cave.fill(Area::spanning(doorway, turn), Tile::Floor);
    cave.fill(Area::spanning(turn, centre), Tile::Floor);
}

fn drop_islands(cave: &mut Tiles) {
    let reach = Distances::measure(cave, cave.area().centre());
    for pos in cave.area().tiles().filter(|&pos| reach.at(pos).is_none()) {
        cave[pos] = Tile::Wall;
    }
}

/// Opens the places where floor touches only at a corner. Each opening can make a new such place,
/// but floor only grows, so the loop ends.
fn open_corner_contacts(cave: &mut Tiles) {
    while let Some(corner) =
        cave.area().grown(-1).tiles().find(|&pos| cave.touches_only_at_corner(pos))
    {
        cave.fill(Area::square(corner, 2), Tile::Floor);
    }
}
