//! Converts a level to the fields of its JSON.

use super::*;
use crate::levels::{
    dungeon::{BlindAlley, Corridor, CorridorCell, Course, Gate, Ledge, Lock, Room, Secret},
    minefield::MinedFloor,
};

pub(super) struct TerrainRows<'a>(&'a Level);

impl Serialize for TerrainRows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0.terrain {
            Some(terrain) => serializer.collect_seq(
                terrain.rows().map(|row| row.iter().map(|it| it.glyph()).collect::<String>()),
            ),
            None => self.0.tiles.serialize(serializer),
        }
    }
}

pub(super) fn level<'a>(level: &'a Level, route: &'a [Pos]) -> LevelJson<'a, TerrainRows<'a>> {
    let dungeon = level.dungeon();
    let secret = |secret: &Secret| SecretJson { door: secret.door.tiles().collect() };
    let rooms_that = |is_one: fn(&Room) -> bool| {
        dungeon.map(|it| (0..it.rooms.len()).filter(|&index| is_one(&it.rooms[index])).collect())
    };
    LevelJson {
        format: FORMAT,
        scene: level.scene().to_string(),
        seed: level.seed.to_string(),
        width: level.width(),
        height: level.height(),
        tiles: Cow::Borrowed(&level.tiles),
        start: level.start,
        exit: level.exit,
        corridor_width: dungeon.map(|it| it.corridor_width),
        rooms: dungeon.map(|it| it.rooms.iter().map(room).collect()),
        corridors: dungeon.map(|it| it.corridors.iter().map(corridor).collect()),
        blind_alleys: dungeon.map(|it| it.blind_alleys.iter().map(blind_alley).collect()),
        locks: dungeon.map(|it| it.locks.iter().map(lock).collect()),
        secrets: dungeon.map(|it| it.secrets.iter().map(secret).collect()),
        board: level.minefield().map(|it| board(&it.floor())),
        spawns: level.placed().map(|_| level.spawns().collect()),
        solution: route,
        biome: level.biome.to_string(),
        terrain: Some(TerrainRows(level)),
        caves: rooms_that(|room| room.is_cave),
        halls: rooms_that(|room| room.is_hall),
        regions: dungeon.map(|it| it.rooms.iter().map(|room| room.region).collect()),
        no_guess: level.minefield().map(|it| it.params.no_guess),
        passage_width: level.maze().map(|it| it.passage_width),
        clearings: level.maze().map(|it| it.clearings.clone()),
        plan: dungeon.map(|_| level.plan().map(str::to_owned)),
        gates: dungeon.map(|it| it.gates.iter().map(gate).collect()),
        ledges: dungeon.map(|it| it.ledges.iter().map(ledge).collect()),
    }
}

fn room(room: &Room) -> RoomJson {
    RoomJson {
        area: room.area,
        role: room.role,
        template: room.template().map(str::to_owned),
        board: room.board.as_ref().map(board),
        name: room.name().map(str::to_owned),
    }
}

fn lock(lock: &Lock) -> LockJson {
    LockJson {
        door: lock.door.tiles().collect(),
        key: lock.key,
        color: Some(lock.color().to_owned()),
    }
}

fn gate(gate: &Gate) -> GateJson {
    GateJson { name: gate.name().to_owned(), gate: gate.tiles.tiles().collect(), lever: gate.lever }
}

fn ledge(ledge: &Ledge) -> LedgeJson {
    LedgeJson { ledge: ledge.tiles.tiles().collect(), down: ledge.down.name().to_owned() }
}

fn corridor(
    Corridor { from, to, course, cells, is_tunnel, is_one_way }: &Corridor,
) -> CorridorJson {
    CorridorJson {
        from: *from,
        to: *to,
        one_way: *is_one_way,
        passage: passage(course, cells, *is_tunnel),
    }
}

fn blind_alley(BlindAlley { room, course, cells, is_tunnel }: &BlindAlley) -> BlindAlleyJson {
    BlindAlleyJson { room: *room, passage: passage(course, cells, *is_tunnel) }
}

fn passage(course: &Course, cells: &[CorridorCell], tunnel: bool) -> PassageJson {
    PassageJson {
        start: course.start,
        waypoint: course.waypoint,
        end: course.end,
        mode: course.mode().to_owned(),
        tunnel,
        cells: cells
            .iter()
            .map(|cell| CellJson { x: cell.pos.x, y: cell.pos.y, open: cell.open.to_string() })
            .collect(),
    }
}

fn board(MinedFloor { origin, first_dig, board }: &MinedFloor) -> BoardJson {
    BoardJson { origin: *origin, first_dig: board.size.coordinates(*first_dig), rows: board.rows() }
}
