//! A level as one JSON object on one line.

use std::io::{self, Write};

use serde::Serialize;

use super::LOCK_COLOURS;
use crate::levels::{
    Level,
    dungeon::{BlindAlley, Corridor, CorridorCell, Course, Dungeon},
    furniture::Role,
    grid::{Area, Pos, Tiles},
    minefield::{Board, Square},
    stock::item::{Price, Spawn},
};

#[derive(Serialize)]
struct LevelJson<'a> {
    format: u32,
    scene: &'a str,
    seed: &'a str,
    width: i32,
    height: i32,
    tiles: &'a Tiles,
    start: Pos,
    exit: Pos,
    #[serde(flatten)]
    dungeon: Option<DungeonJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spawns: Option<Vec<SpawnJson<'a>>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    solution: &'a [Pos],
    biome: &'a str,
    terrain: TerrainJson<'a>,
}

#[derive(Serialize)]
struct DungeonJson<'a> {
    corridor_width: i32,
    rooms: Vec<RoomJson<'a>>,
    corridors: Vec<CorridorJson>,
    blind_alleys: Vec<BlindAlleyJson>,
    locks: Vec<LockJson>,
    secrets: Vec<SecretJson>,
}

/// Written a row at a time, because a maze can have millions of tiles.
struct TerrainJson<'a>(&'a Level);

impl Serialize for TerrainJson<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0.terrain {
            Some(terrain) => serializer.collect_seq(
                terrain.rows().map(|row| row.iter().map(|it| it.glyph()).collect::<String>()),
            ),
            None => self.0.tiles.serialize(serializer),
        }
    }
}

#[derive(Serialize)]
struct RoomJson<'a> {
    #[serde(flatten)]
    area: Area,
    role: Role,
    template: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardJson>,
}

#[derive(Serialize)]
struct SecretJson {
    door: Vec<Pos>,
}

#[derive(Serialize)]
struct CorridorJson {
    from: usize,
    to: usize,
    #[serde(flatten)]
    passage: PassageJson,
}

#[derive(Serialize)]
struct BlindAlleyJson {
    room: usize,
    #[serde(flatten)]
    passage: PassageJson,
}

#[derive(Serialize)]
struct PassageJson {
    start: Pos,
    waypoint: Pos,
    end: Pos,
    mode: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    tunnel: bool,
    cells: Vec<CellJson>,
}

#[derive(Serialize)]
struct CellJson {
    x: i32,
    y: i32,
    open: String,
}

#[derive(Serialize)]
struct LockJson {
    door: Vec<Pos>,
    key: Pos,
    color: &'static str,
}

#[derive(Serialize)]
struct BoardJson {
    /// The tile of the board's top left square.
    origin: Pos,
    first_dig: [usize; 2],
    rows: Vec<String>,
}

#[derive(Serialize)]
struct SpawnJson<'a> {
    kind: &'static str,
    id: &'a str,
    at: Pos,
    #[serde(skip_serializing_if = "Option::is_none")]
    price: Option<Price>,
    #[serde(skip_serializing_if = "Option::is_none")]
    elite: Option<&'a str>,
}

/// A level that is too large to play has no `spawns`.
pub(crate) fn write(
    level: &Level,
    route: &[Pos],
    spawns: Option<&[Spawn]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let json = LevelJson {
        format: 1,
        scene: level.scene().name(),
        seed: level.seed.as_str(),
        width: level.width(),
        height: level.height(),
        tiles: &level.tiles,
        start: level.start,
        exit: level.exit,
        dungeon: level.dungeon().map(dungeon),
        board: level
            .minefield()
            .map(|it| board(it.board.size.area().top_left(), it.first_dig, &it.board)),
        spawns: spawns.map(|spawns| spawns.iter().map(spawn).collect()),
        solution: route,
        biome: &level.biome,
        terrain: TerrainJson(level),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}

fn dungeon(dungeon: &Dungeon) -> DungeonJson<'_> {
    let locks = dungeon.locks.iter().zip(LOCK_COLOURS);
    DungeonJson {
        corridor_width: dungeon.corridor_width,
        rooms: dungeon
            .rooms
            .iter()
            .map(|room| RoomJson {
                area: room.area,
                role: room.role,
                template: room.map.as_deref(),
                board: room.board.as_ref().map(|it| board(it.origin, it.first_dig, &it.board)),
            })
            .collect(),
        secrets: dungeon
            .secrets
            .iter()
            .map(|secret| SecretJson { door: secret.door.tiles().collect() })
            .collect(),
        corridors: dungeon.corridors.iter().map(corridor).collect(),
        blind_alleys: dungeon.blind_alleys.iter().map(blind_alley).collect(),
        locks: locks
            .map(|(lock, color)| LockJson {
                door: lock.door.tiles().collect(),
                key: lock.key,
                color,
            })
            .collect(),
    }
}

fn corridor(Corridor { from, to, course, cells, is_tunnel }: &Corridor) -> CorridorJson {
    CorridorJson { from: *from, to: *to, passage: passage(course, cells, *is_tunnel) }
}

fn blind_alley(BlindAlley { room, course, cells, is_tunnel }: &BlindAlley) -> BlindAlleyJson {
    BlindAlleyJson { room: *room, passage: passage(course, cells, *is_tunnel) }
}

fn passage(course: &Course, cells: &[CorridorCell], tunnel: bool) -> PassageJson {
    PassageJson {
        start: course.start,
        waypoint: course.waypoint,
        end: course.end,
        mode: course.mode(),
        tunnel,
        cells: cells
            .iter()
            .map(|cell| CellJson { x: cell.pos.x, y: cell.pos.y, open: cell.open.to_string() })
            .collect(),
    }
}

fn spawn((at, item): &Spawn) -> SpawnJson<'_> {
    SpawnJson {
        kind: item.kind(),
        id: item.id(),
        at: *at,
        price: item.price(),
        elite: item.breed().and_then(|breed| breed.elite.as_deref()),
    }
}

fn board(origin: Pos, first_dig: Square, board: &Board) -> BoardJson {
    BoardJson { origin, first_dig: board.size.coordinates(first_dig), rows: board.rows() }
}
