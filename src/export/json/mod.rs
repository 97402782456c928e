//! A level as one JSON object, written and read.

mod barriers;
mod reading;
mod writing;

use std::{
    borrow::Cow,
    io::{self, Write},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::levels::{
    Level,
    furniture::Role,
    grid::{Area, Pos, Tiles},
    stock::spawn::Spawn,
};

const FORMAT: u32 = 1;

/// The fields of a level's JSON. `T` is the type of the terrain, which is written a row at a time
/// because a maze can have millions of tiles.
#[derive(Serialize, Deserialize)]
struct LevelJson<'a, T> {
    format: u32,
    scene: String,
    seed: String,
    width: i32,
    height: i32,
    tiles: Cow<'a, Tiles>,
    start: Pos,
    exit: Pos,
    #[serde(skip_serializing_if = "Option::is_none")]
    corridor_width: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rooms: Option<Vec<RoomJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corridors: Option<Vec<CorridorJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blind_alleys: Option<Vec<BlindAlleyJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    locks: Option<Vec<LockJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secrets: Option<Vec<SecretJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardJson>,
    /// The spawns. A level that is too large to play has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    spawns: Option<Vec<Spawn>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty", skip_deserializing)]
    solution: &'a [Pos],
    biome: String,
    terrain: Option<T>,
    /// The indices of the rooms that are caves.
    #[serde(skip_serializing_if = "Option::is_none")]
    caves: Option<Vec<usize>>,
    /// The indices of the rooms that are halls.
    #[serde(skip_serializing_if = "Option::is_none")]
    halls: Option<Vec<usize>>,
    /// The part of the map that each room was placed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<Area>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_guess: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passage_width: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clearings: Option<Vec<Area>>,
    /// The id of a dungeon's plan, which is null if it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gates: Option<Vec<GateJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ledges: Option<Vec<LedgeJson>>,
}

#[derive(Serialize, Deserialize)]
struct RoomJson {
    #[serde(flatten)]
    area: Area,
    role: Role,
    template: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardJson>,
    name: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct GateJson {
    name: String,
    gate: Vec<Pos>,
    lever: Pos,
}

#[derive(Serialize, Deserialize)]
struct LedgeJson {
    ledge: Vec<Pos>,
    /// The side on which the ground is lower.
    down: String,
}

#[derive(Serialize, Deserialize)]
struct SecretJson {
    door: Vec<Pos>,
}

#[derive(Serialize, Deserialize)]
struct CorridorJson {
    from: usize,
    to: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    one_way: bool,
    #[serde(flatten)]
    passage: PassageJson,
}

#[derive(Serialize, Deserialize)]
struct BlindAlleyJson {
    room: usize,
    #[serde(flatten)]
    passage: PassageJson,
}

#[derive(Serialize, Deserialize)]
struct PassageJson {
    start: Pos,
    waypoint: Pos,
    end: Pos,
    mode: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    tunnel: bool,
    cells: Vec<CellJson>,
}

#[derive(Serialize, Deserialize)]
struct CellJson {
    x: i32,
    y: i32,
    open: String,
}

#[derive(Serialize, Deserialize)]
struct LockJson {
    door: Vec<Pos>,
    key: Pos,
    /// Without it the colour follows from the lock's place in the list.
    color: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct BoardJson {
    /// The tile of the board's top left square.
    origin: Pos,
    first_dig: [usize; 2],
    rows: Vec<String>,
}

/// Writes a level as one line of JSON.
pub(crate) fn write(level: &Level, route: &[Pos], out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &writing::level(level, route))?;
    writeln!(out)
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        writing::level(self, &[]).serialize(serializer)
    }
}

/// Refuses a level whose parts lie outside it or contradict each other. Whether it can be won is
/// for [`Generator::check`](crate::Generator::check) to say.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut json = serde_json::Value::deserialize(deserializer)?;
        crate::migrations::level_json::add_missing_fields(&mut json);
        let json = LevelJson::deserialize(json).map_err(D::Error::custom)?;
        reading::level(json).map_err(D::Error::custom)
    }
}
