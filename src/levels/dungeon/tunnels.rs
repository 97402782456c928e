//! Roughens a share of the corridors and blind alleys into tunnels.
//!
//! Floor is only added, and only where it neither joins two passages nor cuts a piece of wall
//! loose. So every route, door and key stays as it was.

use std::cmp::Reverse;

use noise::Perlin;
use rand::{RngExt, seq::SliceRandom};

use super::{CorridorCell, Draft, Dungeon};
use crate::levels::{
    Dice,
    grid::{Area, Grid, Pos, Side, Tile, Tiles},
    weathering,
};

/// Tiles by which a tunnel's middle swings off its cells, to one side and then the other. The cells
/// stay floor, so the far wall is straight for as long as a swing lasts.
const SWAY: f64 = 2.0;

/// Tiles along a tunnel for a swing to both sides, before the noise stretches it.
const SWAY_LENGTH: f64 = 8.0;

pub(super) fn roughen_tunnels(draft: &mut Draft, dice: &mut Dice) {
    let share = draft.params.tunnels;
    if share == 0.0 {
        return;
    }
    let Dungeon { rooms, corridors, blind_alleys, .. } = &mut draft.dungeon;
    let is_cave = |room: usize| u8::from(rooms[room].is_cave);
    for corridor in choose(corridors, share, |it| is_cave(it.from) + is_cave(it.to), dice) {
        corridor.is_tunnel = true;
    }
    for alley in choose(blind_alleys, share, |it| is_cave(it.room), dice) {
        alley.is_tunnel = true;
    }

    let dungeon = &draft.dungeon;
    let mut digger = Digger {
        is_kept: kept_walls(&draft.tiles, dungeon),
        boxes: dungeon.boxes(&draft.tiles),
        tiles: &mut draft.tiles,
        noise: Perlin::new(dice.random()),
        dungeon,
    };
    for corridor in dungeon.corridors.iter().filter(|corridor| corridor.is_tunnel) {
        digger.roughen(&corridor.cells);
        digger.roughen_lane(&corridor.cells[0], corridor.from);
        digger.roughen_lane(&corridor.cells[corridor.cells.len() - 1], corridor.to);
    }
    for alley in dungeon.blind_alleys.iter().filter(|alley| alley.is_tunnel) {
        digger.roughen(&alley.cells);
        digger.roughen_lane(&alley.cells[0], alley.room);
    }
}

/// A random share of the passages, those with most caves at their ends first.
fn choose<'a, T>(
    passages: &'a mut [T],
    share: f64,
    caves: impl Fn(&T) -> u8,
    dice: &mut Dice,
) -> Vec<&'a mut T> {
    let mut chosen: Vec<_> = passages.iter_mut().collect();
    chosen.shuffle(dice);
    chosen.sort_by_key(|passage| Reverse(caves(passage)));
    chosen.truncate((share * chosen.len() as f64).round() as usize);
    chosen
}

/// The border, and the walls of whatever is built: plain rooms, paved passages, doors, gates and ledges.
fn kept_walls(tiles: &Tiles, dungeon: &Dungeon) -> Grid<bool> {
    let mut is_kept = tiles.like(true);
    is_kept.fill(tiles.area().grown(-1), false);
    let rooms = dungeon.rooms.iter().filter(|room| !room.is_cave).map(|room| room.area);
    let cracks = dungeon.secrets.iter().map(|secret| secret.door);
    let ledges = dungeon.ledges.iter().map(|ledge| ledge.tiles);
    let doors = dungeon.barriers().map(|(tiles, _)| tiles).chain(cracks).chain(ledges);
    for built in rooms.chain(doors).chain(dungeon.passage_squares(false)) {
        is_kept.fill(built.grown(1), true);
    }
    is_kept
}

struct Digger<'a> {
    dungeon: &'a Dungeon,
    tiles: &'a mut Tiles,
    is_kept: Grid<bool>,
    boxes: Grid<bool>,
    noise: Perlin,
}

impl Digger<'_> {
    fn roughen(&mut self, cells: &[CorridorCell]) {
        for square in self.dungeon.squares(cells) {
            self.dig_round(square, self.tiles.area());
        }
    }

    /// Carries a tunnel on along the straight lane from its end into a cave.
    fn roughen_lane(&mut self, end: &CorridorCell, room: usize) {
        let (area, width) = (self.dungeon.rooms[room].area, self.dungeon.corridor_width);
        let enters = |&side: &Side| Area::square(end.pos.step(side), width).clip(area).size() > 0;
        let inward = Side::ALL.into_iter().find(enters);
        let Some(inward) = inward.filter(|_| self.dungeon.rooms[room].is_cave) else { return };
        for steps in 1..=inward.axis().area_as_x(area).width / 2 {
            self.dig_round(Area::square(end.pos.steps(inward, steps), width), area);
        }
    }

    /// Digs from a square to the middle of its tunnel, as widely as the noise says.
    fn dig_round(&mut self, square: Area, bounds: Area) {
        // Samples from far apart on one field of noise are unrelated.
        let sample = |offset: i32, per_tile| {
            weathering::sample(&self.noise, square.top_left().by(offset, offset), per_tile)
        };
        let swing = |along: i32, offset: i32| {
            let phase = f64::from(along) / SWAY_LENGTH + 0.6 * sample(offset, 0.09);
            let zigzag = 4.0 * (phase - phase.round()).abs() - 1.0;
            zigzag * (SWAY + sample(offset, 0.21))
        };
        let sway = [swing(square.y, 0), swing(square.x, 2000)];
        let half = f64::from(square.width - 1) / 2.0;
        let radius = half + 0.9 + 0.5 * sample(4000, 0.37);
        let is_inside = |pos: Pos| {
            let [x, y] = [pos.x - square.x, pos.y - square.y].map(|tiles| f64::from(tiles) - half);
            [0.5, 1.0].into_iter().any(|part| {
                let [x, y] = [x - part * sway[0], y - part * sway[1]];
                x * x + y * y <= radius * radius
            })
        };
        // Outward, because a tile can be dug only from floor beside it.
        for reach in 1..=Dungeon::TUNNEL_REACH {
            for pos in square.grown(reach).clip(bounds).tiles() {
                if self.tiles[pos] == Tile::Wall && is_inside(pos) && self.may_dig(pos) {
                    self.tiles[pos] = Tile::Floor;
                }
            }
        }
    }

    /// Whether a wall tile may be dug. Outside the rooms, a cave's whole box counts as floor too,
    /// so that no tunnel grazes one.
    fn may_dig(&self, pos: Pos) -> bool {
        !self.is_kept[pos]
            && only_widens(pos, |next| self.tiles.is_floor(next))
            && (self.boxes[pos]
                || only_widens(pos, |next| self.tiles.is_floor(next) || self.boxes[next]))
    }
}

/// Whether the floor round a tile is one unbroken arc that reaches one of its sides.
fn only_widens(pos: Pos, is_floor: impl Fn(Pos) -> bool) -> bool {
    let ring = pos.ring().map(is_floor);
    let arcs = (0..8).filter(|&place| ring[place] && !ring[(place + 1) % 8]).count();
    arcs == 1 && ring.into_iter().step_by(2).any(|is_floor| is_floor)
}
