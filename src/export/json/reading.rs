//! Builds a level from the fields of its JSON, and checks it so that no other code can go out of
//! bounds on it.

use super::*;
use crate::{
    config::shortened,
    levels::{
        Layout, Scene, Seed,
        dungeon::{BlindAlley, Corridor, CorridorCell, Course, Dungeon, Room},
        grid::{Axis, Grid, Sides},
        id::Id,
        maze::{Maze, MazeParams},
        minefield::{MineLayout, MinedFloor, Minefield, MinefieldParams, solver::hardest_rule},
        stock::{
            item::{Item, Mark, Placed},
            spawn::Population,
        },
        terrain::Terrain,
    },
};

pub(super) type Read<T> = Result<T, String>;

/// Tiles along a side of the largest maze.
const LARGEST: i32 = 2 * MazeParams::LARGEST + 1;

pub(super) fn ensure(holds: bool, fault: impl FnOnce() -> String) -> Read<()> {
    if holds { Ok(()) } else { Err(fault()) }
}

pub(super) fn level(mut json: LevelJson<Grid<Terrain>>) -> Read<Level> {
    let (format, width, height) = (json.format, json.width, json.height);
    ensure(format == FORMAT, || {
        format!("the level is in format {format}, and only {FORMAT} can be read")
    })?;
    ensure(width.max(height) <= LARGEST, || format!("a level is at most {LARGEST} tiles a side"))?;
    let (tiles, given_terrain) =
        (std::mem::take(&mut json.tiles).into_owned(), json.terrain.take());
    ensure((tiles.width(), tiles.height()) == (width, height), || {
        format!("`tiles` is not {width}×{height}")
    })?;
    ensure(
        given_terrain.as_ref().is_none_or(|terrain| terrain.map(Terrain::tile) == tiles),
        || "`terrain` and `tiles` disagree".to_owned(),
    )?;
    if let Some(open) = tiles.area().edge().find(|&pos| tiles.is_floor(pos)) {
        return Err(format!("the border is not all wall: it is open at {open}"));
    }
    let reader = Reader { tiles: &tiles, ends: [json.start, json.exit] };
    reader.floor("the start", json.start).and(reader.floor("the exit", json.exit))?;
    let spawns =
        json.spawns.take().map(|spawns| spawns.iter().map(|it| reader.spawn(it)).collect());
    let spawns: Option<Vec<_>> = spawns.transpose()?;

    let mut terrain = given_terrain;
    let layout = match json.scene.parse() {
        Ok(Scene::Dungeon) => {
            let dungeon = reader.dungeon(&json, spawns.as_deref().unwrap_or_default())?;
            let terrain = terrain.get_or_insert_with(|| tiles.map(Terrain::from));
            dungeon.secrets.iter().for_each(|secret| terrain.fill(secret.door, Terrain::Crack));
            Layout::Dungeon(dungeon)
        }
        Ok(Scene::Maze) => reader.maze(&json)?,
        Ok(Scene::Minefield) => reader.minefield(&json)?,
        Err(_) => return Err(format!("there is no scene `{}`", shortened(&json.scene))),
    };
    let (ends, is_dungeon) = (reader.ends, matches!(layout, Layout::Dungeon(_)));
    Ok(Level {
        biome: Id::new(&json.biome),
        terrain: terrain.filter(|terrain| is_dungeon || *terrain != tiles.map(Terrain::from)),
        population: Population::listed(spawns),
        ..Level::bare(&Seed::new(&json.seed), tiles, ends, layout)
    })
}

pub(super) struct Reader<'a> {
    pub(super) tiles: &'a Tiles,
    /// The start and the exit.
    pub(super) ends: [Pos; 2],
}

impl Reader<'_> {
    pub(super) fn floor(&self, what: &str, pos: Pos) -> Read<Pos> {
        ensure(self.tiles.is_floor(pos), || format!("{what} at {pos} is not on the floor"))
            .map(|()| pos)
    }

    /// Refuses an area that does not lie within the border.
    fn area(&self, what: &str, area: Area) -> Read<Area> {
        let is_sane =
            [area.x, area.y, area.width, area.height].iter().all(|it| (1..LARGEST).contains(it));
        let is_inside = is_sane && area.clip(self.tiles.area().grown(-1)) == area;
        ensure(is_inside, || format!("{what} at {} is not inside the level", area.top_left()))
            .map(|()| area)
    }

    fn spawn(&self, spawn: &Spawn) -> Read<Placed> {
        let id = shortened(&spawn.id);
        self.floor(&format!("a spawn, the `{id}`,"), spawn.at)?;
        spawn.placed().ok_or_else(|| {
            format!("the spawn `{id}` is no loot or prop, or is a ware without a price")
        })
    }

    fn maze(&self, json: &LevelJson<Grid<Terrain>>) -> Read<Layout> {
        let passage_width = json.passage_width.ok_or("a maze needs `passage_width`")?;
        let (widest, most) = (MazeParams::WIDEST_PASSAGE, MazeParams::MOST_CLEARINGS);
        ensure((1..=widest).contains(&passage_width), || {
            format!("`passage_width` is {passage_width}, and must be 1 to {widest}")
        })?;
        let clearings = json.clearings.clone().ok_or("a maze needs `clearings`")?;
        let maze = Maze { passage_width, clearings };
        let pitch = maze.pitch();
        ensure([json.width, json.height].iter().all(|side| side % pitch == 1), || match pitch {
            2 => "a maze's width and height must be odd".to_owned(),
            _ => format!(
                "with a `passage_width` of {passage_width}, a maze's width and height must be 1 more than a multiple of {pitch}"
            ),
        })?;
        ensure(maze.clearings.len() <= most as usize, || {
            format!("a maze has at most {most} clearings")
        })?;
        maze.clearings.iter().try_for_each(|&area| self.area("the clearing", area).map(drop))?;
        Ok(Layout::Maze(maze))
    }

    fn minefield(&self, json: &LevelJson<Grid<Terrain>>) -> Read<Layout> {
        let MinedFloor { origin, first_dig, board } =
            self.board(json.board.as_ref().ok_or("a minefield needs `board`")?)?;
        ensure(
            origin == board.size.area().top_left() && board.size.hall() == self.tiles.area(),
            || "a minefield's board must lie two tiles in from every edge".to_owned(),
        )?;
        let params = MinefieldParams {
            width: board.size.width as i32,
            height: board.size.height as i32,
            mines: board.mine_count() as i32,
            no_guess: json.no_guess.unwrap_or_else(|| hardest_rule(&board, first_dig).is_some()),
        };
        Ok(Layout::Minefield(Minefield { params, first_dig, board }))
    }

    fn board(&self, BoardJson { origin, first_dig: [x, y], rows }: &BoardJson) -> Read<MinedFloor> {
        let board = MineLayout::from_rows(rows)?;
        let size = board.size;
        self.area("the board", Area { x: origin.x, y: origin.y, ..size.area() })?;
        ensure(board.rows() == *rows, || {
            format!("the numbers of the board at {origin} do not fit its mines")
        })?;
        ensure(*x < size.width && *y < size.height && !board.is_mine(size.square(*x, *y)), || {
            format!("the first dig of the board at {origin} is on no safe square")
        })?;
        Ok(MinedFloor { origin: *origin, first_dig: size.square(*x, *y), board })
    }

    fn dungeon(&self, json: &LevelJson<Grid<Terrain>>, spawns: &[Placed]) -> Read<Dungeon> {
        let width = json.corridor_width.unwrap_or(1);
        ensure((1..=3).contains(&width), || {
            format!("`corridor_width` is {width}, and must be 1 to 3")
        })?;
        let rooms: Vec<_> = json
            .rooms
            .iter()
            .flatten()
            .enumerate()
            .map(|(index, room)| self.room(room, index, json))
            .collect::<Read<_>>()?;
        ensure(!rooms.is_empty(), || "a dungeon needs `rooms`".to_owned())?;
        let room = |index: usize| {
            ensure(index < rooms.len(), || format!("there is no room {index}")).map(|()| index)
        };
        let mut dungeon = Dungeon { corridor_width: width, ..Dungeon::default() };
        for CorridorJson { from, to, one_way, passage } in json.corridors.iter().flatten() {
            let ((course, cells), is_tunnel) = (self.passage(passage, width)?, passage.tunnel);
            dungeon.corridors.push(Corridor {
                from: room(*from)?,
                to: room(*to)?,
                course,
                cells,
                is_tunnel,
                is_one_way: *one_way,
            });
        }
        for BlindAlleyJson { room: index, passage } in json.blind_alleys.iter().flatten() {
            let ((course, cells), is_tunnel) = (self.passage(passage, width)?, passage.tunnel);
            dungeon.blind_alleys.push(BlindAlley { room: room(*index)?, course, cells, is_tunnel });
        }
        dungeon.plan = json.plan.clone().flatten().map(Id::new);
        let is_arena = rooms[0].role == Role::Arena;
        let mark = |(pos, item): &Placed| match item {
            Item::Prop(prop) => Some((*pos, Mark::Prop(*prop))),
            Item::Monster(breed) if is_arena && *pos == self.ends[1] => {
                Some((*pos, Mark::Boss(breed.id.clone())))
            }
            _ => None,
        };
        (dungeon.rooms, dungeon.marks) = (rooms, spawns.iter().filter_map(mark).collect());
        self.add_barriers(json, &mut dungeon)?;
        Ok(dungeon)
    }

    fn room(&self, json: &RoomJson, index: usize, level: &LevelJson<Grid<Terrain>>) -> Read<Room> {
        let area = self.area("the room", json.area)?;
        let region = level.regions.as_ref().and_then(|all| all.get(index)).copied().unwrap_or(area);
        let is_among =
            |rooms: &Option<Vec<usize>>| rooms.as_ref().is_some_and(|it| it.contains(&index));
        ensure(
            [region.width, region.height].iter().all(|side| (1..=LARGEST).contains(side)),
            || format!("the region of the room at {} has no sensible size", area.top_left()),
        )?;
        Ok(Room {
            area,
            region,
            is_hall: is_among(&level.halls),
            is_cave: is_among(&level.caves),
            role: json.role,
            name: json.name.as_ref().map(Id::new),
            map: json.template.as_ref().map(Id::new),
            board: json.board.as_ref().map(|it| self.board(it)).transpose()?,
        })
    }

    fn passage(&self, json: &PassageJson, width: i32) -> Read<(Course, Vec<CorridorCell>)> {
        let &PassageJson { start, waypoint, end, .. } = json;
        let mut courses =
            [Axis::X, Axis::Y].into_iter().map(|first| Course { start, waypoint, end, first });
        let course =
            courses.find(|course| course.mode() == json.mode).ok_or("a `mode` is xyx or yxy")?;
        let is_within = [start, waypoint, end].iter().all(|&pos| self.tiles.area().contains(pos));
        ensure(is_within && !json.cells.is_empty(), || {
            format!("the passage from {start} is empty or leaves the level")
        })?;
        let cell = |&CellJson { x, y, ref open }: &CellJson| {
            let pos =
                self.area("a corridor's cell", Area::square(Pos::new(x, y), width))?.top_left();
            let sides: Option<Sides> =
                open.chars().map(|letter| Sides::from_name(&letter.to_string())).collect();
            Ok(CorridorCell {
                pos,
                open: sides.ok_or(format!("`open` at {pos} is not made of N, E, S and W"))?,
            })
        };
        Ok((course, json.cells.iter().map(cell).collect::<Read<_>>()?))
    }
}
