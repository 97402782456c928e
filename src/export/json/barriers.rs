//! Reads a dungeon's doors, gates, ledges and cracked walls from its JSON.

use super::{
    reading::{Read, Reader, ensure},
    *,
};
use crate::{
    config::shortened,
    levels::{
        drawn::rooms::secrets_behind,
        dungeon::{
            Corridor, Dungeon, Gate, Ledge, Lock, Secret,
            layout::{LOCK_COLOURS, MOST_GATES, MOST_LEVERS, lock_colour},
        },
        grid::{Grid, Side},
        id::Id,
        terrain::Terrain,
    },
};

impl Reader<'_> {
    /// The dungeon must have its rooms and corridors.
    pub(super) fn add_barriers(
        &self,
        json: &LevelJson<Grid<Terrain>>,
        dungeon: &mut Dungeon,
    ) -> Read<()> {
        let locks = json.locks.as_deref().unwrap_or_default();
        ensure(locks.len() <= LOCK_COLOURS.len(), || {
            format!("a dungeon has at most {} locks", LOCK_COLOURS.len())
        })?;
        for LockJson { door, key, color } in locks {
            let is_free = |colour: &usize| dungeon.locks.iter().all(|lock| lock.colour != *colour);
            let colour = color.as_deref().map_or((0..).find(is_free), lock_colour).filter(is_free);
            let colour = colour.ok_or_else(|| {
                format!("each lock needs a `color` of its own among {}", LOCK_COLOURS.join(", "))
            })?;
            dungeon.locks.push(Lock {
                door: self.line("a door", door)?,
                key: self.floor("a key", *key)?,
                colour,
            });
        }
        for GateJson { name, gate, lever } in json.gates.iter().flatten() {
            let gate = Gate {
                name: Id::new(name),
                tiles: self.line("a gate", gate)?,
                lever: self.floor("a lever", *lever)?,
            };
            ensure(
                dungeon
                    .gates
                    .iter()
                    .all(|other| (other.name == gate.name) == (other.lever == gate.lever)),
                || {
                    format!(
                        "the gates called `{}` need one lever, which no other gate has",
                        shortened(name)
                    )
                },
            )?;
            dungeon.gates.push(gate);
            ensure(
                dungeon.levers().len() <= MOST_LEVERS && dungeon.gates.len() <= MOST_GATES,
                || format!("a dungeon has at most {MOST_LEVERS} levers and {MOST_GATES} gates"),
            )?;
        }
        for LedgeJson { ledge, down } in json.ledges.iter().flatten() {
            let down =
                Side::named(down).ok_or(format!("`down` is one of {}", Side::NAMES.join(", ")))?;
            dungeon.ledges.push(Ledge { tiles: self.line("a ledge", ledge)?, down });
        }
        let one_way = dungeon.one_way_tiles();
        for index in 0..dungeon.corridors.len() {
            let corridor = &dungeon.corridors[index];
            let mut tiles = dungeon.squares(&corridor.cells).flat_map(Area::tiles);
            if corridor.is_one_way && tiles.all(|pos| one_way.lower_side(pos).is_none()) {
                dungeon.ledges.push(self.ledge_at_end(corridor, dungeon)?);
            }
        }
        let cracks = json.secrets.iter().flatten().map(|it| self.line("a cracked wall", &it.door));
        let cracks: Vec<_> = cracks.collect::<Read<_>>()?;
        let known: Vec<_> =
            cracks.iter().map(|&door| secret_in_a_corridor(dungeon, door)).collect();
        let others: Vec<_> = cracks
            .iter()
            .zip(&known)
            .filter(|(_, it)| it.is_none())
            .map(|(&door, _)| door)
            .collect();
        let mut others =
            secrets_behind(&others, self.tiles, self.ends[0], &dungeon.rooms).into_iter();
        dungeon.secrets =
            known.into_iter().filter_map(|secret| secret.or_else(|| others.next())).collect();
        Ok(())
    }

    fn line(&self, what: &str, tiles: &[Pos]) -> Read<Area> {
        tiles.iter().try_for_each(|&pos| self.floor(what, pos).map(drop))?;
        let line =
            tiles.first().zip(tiles.last()).map(|(&first, &last)| Area::spanning(first, last));
        line.filter(|line| line.sides()[0] == 1 && line.tiles().eq(tiles.iter().copied()))
            .ok_or(format!("{what} must be one straight line of tiles"))
    }

    /// The ledge of a corridor that has been made `one_way`, and has none listed.
    fn ledge_at_end(&self, corridor: &Corridor, dungeon: &Dungeon) -> Read<Ledge> {
        let (room, last) =
            (dungeon.rooms[corridor.to].area, corridor.cells[corridor.cells.len() - 1].pos);
        let tiles = Area::square(last, dungeon.corridor_width).clip(room.grown(1));
        let down = Side::ALL.into_iter().find(|&side| room.contains(tiles.top_left().step(side)));
        let down = down.filter(|_| tiles.size() > 0 && self.tiles.is_all_floor(tiles));
        Ok(Ledge {
            tiles,
            down: down.ok_or(format!(
                "the one-way corridor that ends at {last} does not meet its room"
            ))?,
        })
    }
}

/// The secret that a cracked wall belongs to, if it lies against one of the two rooms of a corridor
/// that leads to a secret room.
fn secret_in_a_corridor(dungeon: &Dungeon, door: Area) -> Option<Secret> {
    dungeon.corridors.iter().enumerate().find_map(|(index, corridor)| {
        let ends = [corridor.from, corridor.to];
        let room = ends.into_iter().find(|&room| dungeon.rooms[room].role == Role::Secret)?;
        let mut squares = dungeon.squares(&corridor.cells);
        squares.find(|square| square.clip(door) == door)?;
        let leads_into =
            |end: usize, side: Side| dungeon.rooms[end].area.contains(door.top_left().step(side));
        let is_front = |&side: &Side| {
            leads_into(room, side.opposite()) || leads_into(ends[0] + ends[1] - room, side)
        };
        Some(Secret {
            room,
            corridor: Some(index),
            door,
            front: Side::ALL.into_iter().find(is_front)?,
        })
    })
}
