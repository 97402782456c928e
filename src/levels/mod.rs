//! Level generation and rules: plain Rust with no Bevy, no I/O and no clock.

pub(crate) mod arena;
pub(crate) mod check;
pub(crate) mod drawn;
pub(crate) mod dungeon;
pub(crate) mod figures;
pub(crate) mod furniture;
pub(crate) mod grid;
pub(crate) mod id;
pub(crate) mod lock_puzzle;
pub(crate) mod maze;
pub(crate) mod minefield;
mod parts;
pub(crate) mod plan;
mod seed;
pub(crate) mod stock;
pub(crate) mod terrain;
pub(crate) mod weathering;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

use drawn::DrawnLevel;
use dungeon::{Draft, Dungeon, DungeonParams};
use furniture::{CLASSIC, Furniture, Role};
use grid::{Area, CompactDistances, Distances, Grid, Pos, Tile, Tiles};
use id::Id;
use maze::{Maze, MazeParams};
use minefield::{Minefield, MinefieldParams, NoFairBoard};
use plan::Plan;
pub use seed::Seed;
pub(crate) use seed::{Dice, scramble};
use stock::{item::Mark, spawn::Population};
use terrain::Terrain;

/// The kinds of level.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Scene {
    /// Rooms joined by corridors.
    Dungeon,
    /// A maze of passages, which may have clearings.
    Maze,
    /// A hall whose floor is a minesweeper board.
    Minefield,
}

impl Scene {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

/// Everything but the biome and the seed that decides a level.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Recipe {
    Dungeon(DungeonParams),
    /// A dungeon from one of these plans, which the seed draws by weight. There is at least one.
    Planned(DungeonParams, Vec<Arc<Plan>>),
    /// The level of a level file.
    Drawn(Arc<DrawnLevel>),
    Maze(MazeParams),
    Minefield(MinefieldParams),
    /// One of the biome's arenas. The biome must have at least one.
    Arena,
    /// One of the biome's events and rests. The biome must have at least one.
    SmallFloor,
}

impl Recipe {
    /// The scene of its levels, and their tiles across and down. An arena's size is its map's,
    /// and a plan may need more than its parameters say.
    pub(crate) fn extent(&self) -> (Scene, Option<[i32; 2]>) {
        match self {
            Self::Dungeon(params) | Self::Planned(params, _) => {
                (Scene::Dungeon, Some([params.width, params.height]))
            }
            Self::Drawn(drawn) => {
                (drawn.level.scene(), Some([drawn.level.width(), drawn.level.height()]))
            }
            Self::Arena | Self::SmallFloor => (Scene::Dungeon, None),
            Self::Maze(params) => (Scene::Maze, Some(params.size_in_tiles())),
            Self::Minefield(params) => {
                let hall = params.size().hall();
                (Scene::Minefield, Some([hall.width, hall.height]))
            }
        }
    }

    /// The draft that a dungeon's passes begin with. `None` for a level that is made without them.
    pub(crate) fn draft(&self, furniture: &Arc<Furniture>, seed: &Seed) -> Option<Draft> {
        match self {
            Self::Dungeon(params) => Some(Draft::new(params, furniture, seed)),
            Self::Planned(params, plans) => {
                Some(Draft::from_plan(plan::draw(plans, seed), params, furniture, seed))
            }
            _ => None,
        }
    }

    pub(crate) fn generate(
        &self,
        furniture: &Arc<Furniture>,
        seed: &Seed,
    ) -> Result<Level, NoFairBoard> {
        let level = match self {
            Self::Dungeon(_) | Self::Planned(..) => {
                self.draft(furniture, seed).expect("a dungeon has passes").run_all()
            }
            Self::Drawn(drawn) => drawn.with_seed(seed),
            Self::Arena => arena::generate(furniture.arenas().collect(), seed),
            Self::SmallFloor => {
                let maps = furniture.maps.iter().filter(|map| map.role.is_small_floor());
                arena::generate(maps.collect(), seed)
            }
            Self::Maze(params) => maze::generate(params, seed, &mut ()),
            Self::Minefield(params) => minefield::generate(params, seed)?,
        };
        Ok(level.in_biome(furniture))
    }
}

/// A finished level: tiles, a start, an exit, and what is particular to its scene.
///
/// With serde it is written and read in the format of `deepwarren generate --format json`. Two
/// levels are equal whatever their [spawns](Self::spawns) are.
///
/// ```
/// use deepwarren::{Generator, Level};
///
/// let level = Generator::dungeon().build()?.generate("moss")?;
/// let json = serde_json::to_string(&level)?;
/// assert_eq!(serde_json::from_str::<Level>(&json)?, level);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) seed: Seed,
    pub(crate) biome: Id,
    pub(crate) tiles: Tiles,
    /// The terrain of each tile. It is `None` if the level has only wall and floor.
    pub(crate) terrain: Option<Grid<Terrain>>,
    pub(crate) start: Pos,
    pub(crate) exit: Pos,
    pub(crate) layout: Layout,
    pub(crate) population: Population,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        let Self { seed, biome, tiles, terrain, start, exit, layout, population: _ } = self;
        (seed, biome, tiles, layout) == (&other.seed, &other.biome, &other.tiles, &other.layout)
            && (start, exit) == (&other.start, &other.exit)
            && (*terrain == other.terrain || self.terrain_grid() == other.terrain_grid())
    }
}

/// How a saved run holds a [`Level`], for `#[serde(with)]`. It is no part of the public API.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Level")]
pub(crate) struct StoredLevel {
    seed: Seed,
    biome: Id,
    tiles: Tiles,
    terrain: Option<Grid<Terrain>>,
    start: Pos,
    exit: Pos,
    layout: Layout,
    #[serde(skip)]
    population: Population,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Layout {
    Dungeon(Dungeon),
    Maze(Maze),
    Minefield(Minefield),
}

impl Level {
    /// A level in the classic biome, with no terrain but wall and floor.
    pub(crate) fn bare(seed: &Seed, tiles: Tiles, [start, exit]: [Pos; 2], layout: Layout) -> Self {
        Self {
            seed: seed.clone(),
            biome: Id::new(CLASSIC),
            tiles,
            terrain: None,
            start,
            exit,
            layout,
            population: Population::default(),
        }
    }

    pub(crate) fn in_biome(self, furniture: &Furniture) -> Self {
        Self { biome: furniture.biome.clone(), ..self }
    }

    /// Which kind of level this is.
    pub fn scene(&self) -> Scene {
        match self.layout {
            Layout::Dungeon(_) => Scene::Dungeon,
            Layout::Maze(_) => Scene::Maze,
            Layout::Minefield(_) => Scene::Minefield,
        }
    }

    /// Width in tiles, outer wall included.
    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    /// Height in tiles, outer wall included.
    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    /// Whether a tile can be walked on. Everything outside the level is solid.
    pub fn is_floor(&self, pos: Pos) -> bool {
        self.tiles.is_floor(pos)
    }

    /// The tile that the player starts on.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The tile of the stairs, or of a maze's goal.
    pub fn exit(&self) -> Pos {
        self.exit
    }

    /// A shortest walk from the start to the exit, both included, as if every door and gate stood
    /// open. It keeps off spikes, goes round barrels and pots, and climbs no ledge.
    pub fn route(&self) -> Vec<Pos> {
        let route_over = |tiles: &Tiles| match self.one_way_tiles().reversed() {
            one_way if one_way.is_empty() => {
                CompactDistances::to(tiles, self.exit).route_from(self.start)
            }
            one_way => Distances::measure_over(&one_way, tiles, self.exit).route_from(self.start),
        };
        // A level that was drawn may have no safe way.
        let safe = self.terrain.as_ref().map(|_| route_over(&self.safe_tiles()));
        safe.filter(|route| !route.is_empty()).unwrap_or_else(|| route_over(&self.tiles))
    }

    /// The steps from the start to each tile, as if every door and gate stood open.
    pub(crate) fn steps_from_start(&self) -> Distances {
        Distances::measure_over(&self.one_way_tiles(), &self.tiles, self.start)
    }

    /// The tiles with floor wherever the hero can walk unharmed and unhindered, once the doors are
    /// open.
    pub(crate) fn safe_tiles(&self) -> Tiles {
        let mut safe = self.terrain_grid().map(|terrain| Tile::floor_if(terrain.is_safe()));
        self.marks()
            .iter()
            .filter(|(_, mark)| mark.is_obstacle())
            .for_each(|&(pos, _)| safe[pos] = Tile::Wall);
        safe
    }

    /// Tiles across a maze's passages. It is 1 in any other scene.
    pub fn passage_width(&self) -> i32 {
        self.maze().map_or(1, |maze| maze.passage_width)
    }

    /// The floor of each of a maze's open rooms.
    ///
    /// ```
    /// let mazes = deepwarren::Generator::maze().passage_width(2).clearings(3).build()?;
    /// let level = mazes.generate(1)?;
    /// assert_eq!((level.width(), level.passage_width(), level.clearings().len()), (61, 2, 3));
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn clearings(&self) -> &[Area] {
        self.maze().map_or(&[], |maze| &maze.clearings)
    }

    pub(crate) fn dungeon(&self) -> Option<&Dungeon> {
        match &self.layout {
            Layout::Dungeon(dungeon) => Some(dungeon),
            _ => None,
        }
    }

    pub(crate) fn maze(&self) -> Option<&Maze> {
        match &self.layout {
            Layout::Maze(maze) => Some(maze),
            _ => None,
        }
    }

    pub(crate) fn minefield(&self) -> Option<&Minefield> {
        match &self.layout {
            Layout::Minefield(minefield) => Some(minefield),
            _ => None,
        }
    }

    pub(crate) fn terrain_grid(&self) -> Grid<Terrain> {
        self.terrain.clone().unwrap_or_else(|| self.tiles.map(Terrain::from))
    }

    /// Whether a door has walls to its west and east, and not to its north and south.
    pub(crate) fn door_spans_a_row(&self, door: Area) -> bool {
        match door.size() {
            1 => !self.is_floor(door.top_left().by(-1, 0)),
            _ => door.height == 1,
        }
    }

    /// The role of the room that holds each tile. It is empty where there are no rooms.
    pub(crate) fn role_grid(&self) -> Grid<Role> {
        let mut roles = self.dungeon().map(|_| self.tiles.like(Role::Plain)).unwrap_or_default();
        self.rooms().iter().for_each(|room| roles.fill(room.area, room.role));
        roles
    }

    pub(crate) fn marks(&self) -> &[(Pos, Mark)] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.marks)
    }
}
