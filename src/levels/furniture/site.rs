//! Finds a place for a map in one room. Only that room is checked: if its doorways still reach each
//! other and all that lies in it, the level is as sound as it was.

use rand::RngExt;

use super::{
    Role,
    map::{Pose, RoomMap, Stamp},
};
use crate::levels::{
    Dice,
    dungeon::Room,
    grid::{Area, Grid, Pos, Tile, Tiles},
    stock::item::Mark,
    terrain::{Terrain, Traits},
};

/// A room that is about to be furnished.
pub(crate) struct Site {
    pub(crate) area: Area,
    /// The room's tiles that a doorway opens onto.
    doorsteps: Vec<Pos>,
    /// The room's tiles that must stay bare floor: a key, the stairs, and the ground round the
    /// start.
    kept: Vec<Pos>,
    is_cave: bool,
    /// Whether any map may lie off the centre, as those with a special role always may.
    pub(crate) insists: bool,
}

/// The state of one tile while a room is searched for what can be walked to.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Solid,
    /// Spikes, or something that must be broken first.
    Costly,
    Safe,
    Walked,
}

impl Site {
    pub(crate) fn new(tiles: &Tiles, room: &Room, kept: Vec<Pos>) -> Self {
        let Room { area, is_cave, .. } = *room;
        let doorsteps = tiles.doorsteps(area).collect();
        Self { area, doorsteps, kept, is_cave, insists: false }
    }

    /// Whether nothing may be put on a tile.
    pub(crate) fn is_reserved(&self, pos: Pos) -> bool {
        self.doorsteps.contains(&pos) || self.kept.contains(&pos)
    }

    /// Places a map as large and as central as the room allows, in any pose.
    pub(crate) fn place<'a>(
        &self,
        map: &'a RoomMap,
        tiles: &Tiles,
        dice: &mut Dice,
    ) -> Option<Stamp<'a>> {
        let first = dice.random_range(0..map.poses().len());
        let poses = || map.poses().iter().cycle().skip(first).take(map.poses().len());
        let lean = Pos::new(dice.random_range(0..2), dice.random_range(0..2));
        // A ring of bare floor takes a map's pits and pillars away from the doorways.
        let margins = if self.is_cave { self.area.sides()[0] / 2 } else { 1 };
        let mut spaces = (0..=margins).flat_map(|margin| poses().map(move |pose| (pose, margin)));
        let central = spaces.find_map(|(pose, margin)| {
            let size = pose.size_within(self.area.grown(-margin))?;
            if margin > 0 && Some(size) == pose.size_within(self.area.grown(1 - margin)) {
                return None;
            }
            let mut stamp = map.stamp(pose, self.area.grown(-margin))?;
            stamp.area.x = self.area.x + (self.area.width - size[0] + lean.x) / 2;
            stamp.area.y = self.area.y + (self.area.height - size[1] + lean.y) / 2;
            self.accepts(&stamp, tiles).then_some(stamp)
        });
        match map.role.is_special() || self.insists {
            true => central.or_else(|| poses().find_map(|pose| self.near_centre(map, pose, tiles))),
            false => central,
        }
    }

    /// Places a map unstretched and near the centre, a little to one side of a key or of a cave's
    /// rock.
    fn near_centre<'a>(
        &self,
        map: &'a RoomMap,
        pose: &'a Pose,
        tiles: &Tiles,
    ) -> Option<Stamp<'a>> {
        let (mut stamp, centre) = (map.stamp(pose, pose.cells.area())?, self.area.centre());
        let mut places: Vec<_> = Area::around(centre, 2).tiles().collect();
        places.sort_by_key(|pos| pos.distance_squared(centre));
        places.into_iter().find(|pos| {
            (stamp.area.x, stamp.area.y) =
                (pos.x - stamp.area.width / 2, pos.y - stamp.area.height / 2);
            stamp.area.clip(self.area) == stamp.area && self.accepts(&stamp, tiles)
        })?;
        Some(stamp)
    }

    fn accepts(&self, stamp: &Stamp, tiles: &Tiles) -> bool {
        // Clutter on a reserved tile is left out.
        let leaves = |pos: Pos, is_fit: fn(Terrain) -> bool| {
            let (terrain, mark) = stamp.at(pos);
            terrain.is_none_or(is_fit) && mark.is_none_or(Mark::is_clutter)
        };
        let lies_on_floor = |pos: Pos| tiles.is_floor(pos) || stamp.at(pos).0.is_none();
        self.doorsteps.iter().all(|&pos| leaves(pos, Terrain::is_safe))
            && self.kept.iter().all(|&pos| leaves(pos, |terrain| terrain == Terrain::Floor))
            && (!self.is_cave || stamp.area.tiles().all(lies_on_floor))
            && self.stays_sound(stamp, tiles)
    }

    fn stays_sound(&self, stamp: &Stamp, tiles: &Tiles) -> bool {
        let local = |pos: Pos| pos.by(1 - self.area.x, 1 - self.area.y);
        let mut room = Grid::new(self.area.width + 2, self.area.height + 2, Footing::Solid);
        for pos in self.area.tiles().filter(|&pos| !self.is_cave || tiles.is_floor(pos)) {
            room[local(pos)] = match stamp.at(pos) {
                (Some(terrain), _) if terrain.has(Traits::STOPS_WALKING) => Footing::Solid,
                (Some(terrain), _) if !terrain.is_safe() => Footing::Costly,
                (_, Some(mark)) if mark.is_obstacle() && !self.is_reserved(pos) => Footing::Costly,
                _ => Footing::Safe,
            };
        }
        let is_open = |pos: Pos| match self.area.contains(pos) {
            true => room[local(pos)] != Footing::Solid,
            false => tiles.is_floor(pos),
        };
        // Floor that touches only at a corner is the author's choice inside a map. At the map's
        // edge, or against a cave's rock, it would be an accident.
        let is_pinched = |corner: Pos| {
            let [a, b, c, d] =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| is_open(corner.by(x, y)));
            a == d && b == c && a != b
        };
        let Area { x, y, width, height } = stamp.area;
        let corners = Area { x: x - 1, y: y - 1, width: width + 1, height: height + 1 };
        if corners.edge().any(is_pinched) || self.is_cave && corners.tiles().any(is_pinched) {
            return false;
        }
        let mut anchors = self
            .doorsteps
            .iter()
            .chain(&self.kept)
            .map(|&pos| room.offset(local(pos)))
            .collect::<Vec<_>>()
            .into_iter();
        let Some(first) = anchors.next() else { return false };
        let beyond = walk(&mut room, vec![first], false);
        let is_safe = anchors.all(|anchor| room.values()[anchor] == Footing::Walked);
        walk(&mut room, beyond, true);
        is_safe && room.values().iter().all(|it| matches!(it, Footing::Solid | Footing::Walked))
    }
}

/// Marks all tiles that can be walked to from these offsets. Returns the costly tiles at which it
/// stopped, of which there are none with `at_any_cost`.
fn walk(room: &mut Grid<Footing>, mut pending: Vec<usize>, at_any_cost: bool) -> Vec<usize> {
    let (row, mut beyond) = (room.width() as usize, Vec::new());
    let room = room.values_mut();
    pending.iter().for_each(|&here| room[here] = Footing::Walked);
    while let Some(here) = pending.pop() {
        for next in [here - row, here + 1, here + row, here - 1] {
            match room[next] {
                Footing::Solid | Footing::Walked => {}
                Footing::Costly if !at_any_cost => beyond.push(next),
                Footing::Safe | Footing::Costly => {
                    room[next] = Footing::Walked;
                    pending.push(next);
                }
            }
        }
    }
    beyond
}

impl RoomMap {
    /// Whether any room of at most this many tiles a side could take it, given a lucky doorway.
    pub(crate) fn fits_within(&self, longest_side: i32, dice: &mut Dice) -> bool {
        let [short, long] = self.poses()[0].cells.area().sides();
        let sizes =
            (0..=4).map(|spare| [short, long].map(|side| (side + spare).min(longest_side).max(3)));
        let mut rooms = sizes.flat_map(|[short, long]| [[short, long], [long, short]]);
        rooms.any(|[width, height]| {
            let (site, tiles) = self.bare_room(width, height);
            // A large map is tried with a sample of doorways, which bounds the time.
            site.area.edge().step_by(1 + site.area.size() / 400).any(|doorstep| {
                let site = Site { doorsteps: vec![doorstep], kept: site.kept.clone(), ..site };
                site.place(self, &tiles, dice).is_some()
            })
        })
    }

    /// The side of the smallest square room that takes the map with bare floor all along its walls.
    /// Any room of that size or more then takes it, wherever its doorways are.
    pub(crate) fn least_side(&self) -> Option<i32> {
        let long = self.longest_side().max(3);
        (long..=long + 6).find(|&side| {
            let (mut site, tiles) = self.bare_room(side, side);
            site.kept.extend(site.area.edge());
            self.poses().iter().any(|pose| site.near_centre(self, pose, &tiles).is_some())
        })
    }

    /// A room without doorways that keeps what the map's role needs, and the tiles round it.
    fn bare_room(&self, width: i32, height: i32) -> (Site, Tiles) {
        let area = Area { x: 1, y: 1, width, height };
        let mut tiles = Tiles::new(width + 2, height + 2, Tile::Wall);
        tiles.fill(area, Tile::Floor);
        let kept = match self.role {
            Role::Start => Area::around(area.centre(), 1).tiles().collect(),
            Role::Exit => vec![area.centre()],
            _ => Vec::new(),
        };
        (Site { area, doorsteps: Vec::new(), kept, is_cave: false, insists: false }, tiles)
    }
}
