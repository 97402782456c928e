//! Builds a level from loose tiles and marks, as a text or a Tiled map has them.

use std::collections::BTreeSet;

use super::{DrawnLevel, Fault, check, rooms};
use crate::levels::{
    Layout, Level, Seed,
    dungeon::{
        Dungeon, Gate, Ledge, Lock, Room,
        layout::{LOCK_COLOURS, MOST_LEVERS},
    },
    furniture::Role,
    grid::{Area, Grid, Pos, Side},
    id::Id,
    lock_puzzle::TilePuzzle,
    minefield::MinedFloor,
    stock::item::{Item, Mark, Part, Placed},
    terrain::Terrain,
};

/// What a file shows. Its positions are counted as the file counts them.
#[derive(Default)]
pub(crate) struct Drawing {
    pub(crate) terrain: Grid<Terrain>,
    /// The position of the terrain's top left tile.
    pub(crate) origin: Pos,
    pub(crate) marks: Vec<(Pos, Mark)>,
    pub(crate) listed: Vec<Placed>,
    /// If there are none, they are worked out from the terrain.
    pub(crate) rooms: Vec<Room>,
}

/// The marks of a drawing, at their tiles in the level.
struct Marks {
    all: Vec<(Pos, Mark)>,
    /// The position in the file of the level's top left tile.
    origin: Pos,
}

impl Drawing {
    /// The level as a dungeon, after it has passed every check.
    pub(crate) fn into_level(self) -> Result<DrawnLevel, Fault> {
        let (terrain, origin) = self.walled_terrain();
        let in_level = |pos: Pos| pos.by(-origin.x, -origin.y);
        let positions =
            self.marks.iter().map(|&(pos, _)| pos).chain(self.listed.iter().map(|&(pos, _)| pos));
        if let Some(pos) =
            positions.into_iter().find(|&pos| !terrain.area().contains(in_level(pos)))
        {
            return Err(Fault::of(
                "the thing",
                pos,
                "lies outside the map",
                "move it onto the floor",
            ));
        }
        let all = self.marks.into_iter().map(|(pos, mark)| (in_level(pos), mark)).collect();
        let marks = Marks { all, origin };
        let listed: Vec<_> =
            self.listed.into_iter().map(|(pos, item)| (in_level(pos), item)).collect();
        let (ends, boss) = marks.ends()?;
        let (locks, gates, ledges) = (marks.locks()?, marks.gates()?, marks.ledges());

        let mut rooms: Vec<_> =
            self.rooms.into_iter().filter_map(|room| moved(room, origin, terrain.area())).collect();
        if rooms.is_empty() {
            let barriers = marks.tiles_of(|it| {
                matches!(it, Mark::Part(Part::Door(_) | Part::Gate(_) | Part::Ledge(_)))
            });
            rooms = rooms::find_rooms(&terrain, &barriers, ends);
        }
        marks.lay_boards(&mut rooms, ends[0])?;
        let tiles = terrain.map(Terrain::tile);
        let cracks = lines_of(terrain.area().tiles().filter(|&pos| terrain[pos] == Terrain::Crack));
        let secrets = rooms::secrets_behind(&cracks, &tiles, ends[0], &rooms);
        let mut marks = marks.all;
        marks.retain(|(_, mark)| {
            !matches!(mark, Mark::Entrance | Mark::Stairs | Mark::Board | Mark::Part(_))
        });
        marks.extend(listed.iter().filter_map(|(pos, item)| match item {
            Item::Prop(prop) => Some((*pos, Mark::Prop(*prop))),
            _ => None,
        }));
        let dungeon = Dungeon {
            rooms,
            corridor_width: 1,
            locks,
            gates,
            ledges,
            secrets,
            marks,
            ..Dungeon::default()
        };
        let bare = Level::bare(&Seed::new(""), tiles, ends, Layout::Dungeon(dungeon));
        let mut level = Level { terrain: Some(terrain), ..bare };
        let notes = check(&level, &listed, origin)?;
        put_locks_in_order(&mut level);
        Ok(DrawnLevel { level, listed, boss, biome: None, is_export: false, notes })
    }

    /// The terrain with a wall added on each side on which it is open, and the position in the file
    /// of its top left tile.
    fn walled_terrain(&self) -> (Grid<Terrain>, Pos) {
        let drawn = self.terrain.area();
        let open = drawn.edge().filter(|&pos| self.terrain[pos] != Terrain::Wall);
        let walled = open.map(|pos| Area::around(pos, 1)).fold(drawn, Area::union);
        let terrain = Grid::from_fn(walled.width, walled.height, |pos| {
            self.terrain.get(pos.by(walled.x, walled.y)).unwrap_or_default()
        });
        (terrain, self.origin.by(walled.x, walled.y))
    }
}

/// A room of the file at its place in the level. `None` if none of it lies within the outer wall.
fn moved(mut room: Room, origin: Pos, level: Area) -> Option<Room> {
    let Area { x, y, .. } = room.area;
    room.area = Area { x: x - origin.x, y: y - origin.y, ..room.area }.clip(level.grown(-1));
    room.region = room.area;
    room.board.iter_mut().for_each(|board| board.origin = board.origin.by(-origin.x, -origin.y));
    (room.area.size() > 0).then_some(room)
}

impl Marks {
    fn in_file(&self, pos: Pos) -> Pos {
        pos.by(self.origin.x, self.origin.y)
    }

    fn tiles_of(&self, is_wanted: impl Fn(&Mark) -> bool) -> Vec<Pos> {
        self.all.iter().filter(|(_, mark)| is_wanted(mark)).map(|&(pos, _)| pos).collect()
    }

    fn tiles_of_part(&self, part: Part) -> Vec<Pos> {
        let part = Mark::Part(part);
        self.tiles_of(|mark| *mark == part)
    }

    /// The one tile in a list. `missing` is the fault if there is none.
    fn only(
        &self,
        tiles: Vec<Pos>,
        thing: &str,
        missing: impl FnOnce() -> Fault,
    ) -> Result<Pos, Fault> {
        match tiles[..] {
            [] => Err(missing()),
            [only] => Ok(only),
            [first, second, ..] => {
                let Pos { x, y } = self.in_file(first);
                let complaint = format!("is the second, after the one at {x}, {y}");
                Err(Fault::of(thing, self.in_file(second), &complaint, "keep only one of them"))
            }
        }
    }

    /// The start and the exit, and the boss that stands on the exit.
    fn ends(&self) -> Result<([Pos; 2], Option<Id>), Fault> {
        let missing = |end, glyph| {
            move || {
                Fault::new(
                    format!("the level has no {end}"),
                    format!("draw one {glyph}, or in Tiled an object of the class {end}"),
                )
            }
        };
        let start = self.only(
            self.tiles_of(|it| *it == Mark::Entrance),
            "the start",
            missing("start", '@'),
        )?;
        let mut bosses = self
            .all
            .iter()
            .filter_map(|(_, mark)| if let Mark::Boss(id) = mark { Some(id) } else { None });
        let mut exits = self.tiles_of(|mark| matches!(mark, Mark::Stairs | Mark::Boss(_)));
        exits.dedup();
        let thing = if bosses.clone().next().is_some() {
            "the exit or the boss that stands on one"
        } else {
            "the exit"
        };
        Ok(([start, self.only(exits, thing, missing("exit", '>'))?], bosses.next().cloned()))
    }

    /// The parts that `pick` gives a value for, each once, in the order in which they first come.
    fn distinct<T: PartialEq>(&self, pick: impl Fn(&Part) -> Option<T>) -> Vec<T> {
        let parts = self
            .all
            .iter()
            .filter_map(|(_, mark)| if let Mark::Part(part) = mark { pick(part) } else { None });
        parts.fold(Vec::new(), |mut seen, next| {
            // One more than any level may have is enough to refuse it.
            seen.extend((seen.len() <= MOST_LEVERS && !seen.contains(&next)).then_some(next));
            seen
        })
    }

    fn locks(&self) -> Result<Vec<Lock>, Fault> {
        let lock = |colour: usize| {
            let [key_name, door_name] =
                ["key", "door"].map(|it| format!("the {} {it}", LOCK_COLOURS[colour]));
            let (keys, doors) = (
                self.tiles_of_part(Part::Key(colour)),
                lines_of(self.tiles_of_part(Part::Door(colour))),
            );
            let lonely = |thing: &str, pos, other| {
                Fault::of(
                    thing,
                    self.in_file(pos),
                    &format!("has no {other}"),
                    format!("add its {other}, or take it away"),
                )
            };
            let key =
                self.only(keys, &key_name, || lonely(&door_name, doors[0].top_left(), "key"))?;
            let firsts = doors.iter().map(|door| door.top_left()).collect();
            self.only(firsts, &door_name, || lonely(&key_name, key, "door"))?;
            Ok(Lock { door: doors[0], key, colour })
        };
        let colours = self.distinct(|part| match part {
            &Part::Key(colour) | &Part::Door(colour) => Some(colour),
            _ => None,
        });
        colours.into_iter().map(lock).collect()
    }

    fn gates(&self) -> Result<Vec<Gate>, Fault> {
        let mut names = self.distinct(|part| match part {
            Part::Lever(name) | Part::Gate(name) => Some(name.clone()),
            _ => None,
        });
        names.sort();
        let mut gates = Vec::new();
        for name in names {
            let lines = lines_of(self.tiles_of_part(Part::Gate(name.clone())));
            let lever = self.only(
                self.tiles_of_part(Part::Lever(name.clone())),
                &format!("the lever {name}"),
                || {
                    let at = self.in_file(lines[0].top_left());
                    Fault::of(
                        &format!("the gate {name}"),
                        at,
                        "has no lever",
                        "add its lever, or take it away",
                    )
                },
            )?;
            if lines.is_empty() {
                let help = "add its gate, or take it away";
                return Err(Fault::of(
                    &format!("the lever {name}"),
                    self.in_file(lever),
                    "has no gate",
                    help,
                ));
            }
            gates.extend(lines.into_iter().map(|tiles| Gate { name: name.clone(), tiles, lever }));
        }
        Ok(gates)
    }

    fn ledges(&self) -> Vec<Ledge> {
        let of_side = |down: Side| {
            lines_of(self.tiles_of_part(Part::Ledge(down)))
                .into_iter()
                .map(move |tiles| Ledge { tiles, down })
        };
        let mut ledges: Vec<_> = Side::ALL.into_iter().flat_map(of_side).collect();
        ledges.sort_by_key(|ledge| ledge.tiles.top_left());
        ledges
    }

    /// Makes a mined room of each room in which a board is drawn.
    fn lay_boards(&self, rooms: &mut [Room], start: Pos) -> Result<(), Fault> {
        let mut squares = BTreeSet::from_iter(self.tiles_of(|mark| *mark == Mark::Board));
        while let Some(&first) = squares.first() {
            let run = |side| {
                (0..).take_while(|&count| squares.contains(&first.steps(side, count))).count()
                    as i32
            };
            let area =
                Area { width: run(Side::East), height: run(Side::South), ..Area::square(first, 1) };
            let [least, most] = MinedFloor::SIDES;
            let is_whole =
                area.grown(1).tiles().all(|pos| squares.remove(&pos) == area.contains(pos));
            let is_fit = is_whole && area.sides().iter().all(|side| (least..=most).contains(side));
            let fault = |complaint: &str, help: &str| {
                Fault::of("the board", self.in_file(first), complaint, help)
            };
            let board = is_fit.then(|| MinedFloor::lay(area, start, &Seed::new(first))).flatten();
            let help = format!("draw it as one rectangle with sides of {least} to {most}");
            let board = board.ok_or_else(|| fault("has a shape that cannot be played", &help))?;
            let around = rooms.iter_mut().filter(|room| room.area.covers(area));
            let room =
                around.min_by_key(|room| room.area.size()).filter(|room| room.board.is_none());
            let room = room.ok_or_else(|| {
                fault("is the second of its room", "give each board a room of its own")
            })?;
            (room.role, room.board) = (Role::Mined, Some(board));
        }
        Ok(())
    }
}

/// Joins tiles into straight lines, along the rows where it can and otherwise along the columns.
fn lines_of(tiles: impl IntoIterator<Item = Pos>) -> Vec<Area> {
    let tiles: Vec<_> = tiles.into_iter().collect();
    let (mut left, mut lines) = (BTreeSet::from_iter(tiles.iter().copied()), Vec::new());
    for first in tiles {
        if !left.contains(&first) {
            continue;
        }
        let side = if left.contains(&first.step(Side::East)) { Side::East } else { Side::South };
        let count = (0..).take_while(|&count| left.remove(&first.steps(side, count))).count();
        lines.push(Area::spanning(first, first.steps(side, count as i32 - 1)));
    }
    lines
}

/// Orders the locks so that each key can be reached before its own door and all later ones.
fn put_locks_in_order(level: &mut Level) {
    let TilePuzzle { puzzle, .. } = TilePuzzle::new(level, &level.tiles);
    let Layout::Dungeon(dungeon) = &mut level.layout else { return };
    let (mut left, mut ordered): (Vec<_>, _) = ((0..dungeon.locks.len()).collect(), Vec::new());
    while !left.is_empty() {
        let withheld = left.iter().fold(0, |all, nth| all | 1 << nth);
        let is_reached =
            |&nth: &usize| puzzle.reach_if(0, withheld & !(1 << nth)).openers & 1 << nth != 0;
        ordered.push(dungeon.locks[left.remove(left.iter().position(is_reached).unwrap_or(0))]);
    }
    dungeon.locks = ordered;
}
