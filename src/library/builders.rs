//! A typed method for each key of a scene. Each value goes through the config's own checks.

use super::generator::Generator;
use crate::{
    config::{
        Config, ConfigError,
        plan_choice::PlanChoice,
        settings::{self, Setting},
        value::{SimpleField, Value},
    },
    levels::{
        Scene,
        id::Id,
        maze::{Algorithm, Ends, Mask, MaskCells},
    },
};

/// The config version whose defaults the builders use. Programs rely on those defaults, so this
/// stays the same when a newer version comes.
const VERSION: i32 = 2;

#[derive(Clone, Debug)]
struct GivenValues(Vec<(&'static str, Value)>);

impl GivenValues {
    /// Sets a key, and replaces any earlier value of it.
    fn set(&mut self, key: &'static str, value: Value) {
        self.0.retain(|&(given, _)| given != key);
        self.0.push((key, value));
    }

    fn build(self, scene: Scene) -> Result<Generator, ConfigError> {
        let read: Vec<_> =
            self.0.into_iter().map(|(key, value)| settings::from_code(key, value)).collect();
        ConfigError::combine(read.iter().filter_map(|it| it.clone().err()))?;
        let settings: Vec<Setting> = read.into_iter().flatten().collect();
        let config = Config::resolve(&settings)?;
        config.check_against_built_in_content(&settings)?;
        Ok(Generator::new(config, scene))
    }
}

macro_rules! methods {
    ($($(#[$doc:meta])* $method:ident: $type:ty = $key:expr;)*) => {$(
        $(#[$doc])*
        pub fn $method(mut self, value: $type) -> Self {
            self.0.set($key, value.as_value());
            self
        }
    )*};
}

macro_rules! builder {
    ($name:ident, $scene:ident, $section:literal, $($(#[$doc:meta])* $leaf:ident: $type:ty,)+) => {
        #[doc = concat!("The parameters of a ", $section, ", from [`Generator::", $section, "`], which has an example.")]
        #[derive(Clone, Debug)]
        #[must_use]
        pub struct $name(GivenValues);

        impl $name {
            #[cfg(test)]
            pub(super) const KEYS: &[&str] = &[$(concat!($section, ".", stringify!($leaf))),+];

            pub(super) fn new() -> Self {
                Self(GivenValues(Vec::new())).version(VERSION)
            }

            methods! {
                $($(#[$doc])* $leaf: $type = concat!($section, ".", stringify!($leaf));)+
                /// The config version whose defaults the other parameters take. Version 1 has bare
                /// rooms and the classic look.
                version: i32 = "version";
            }

            /// The id of the built-in biome whose rooms, monsters and look its levels have.
            pub fn biome(mut self, id: &str) -> Self {
                self.0.set("biome", Value::Biome(Id::new(id)));
                self
            }

            /// Builds the generator. It refuses the same values as a config file, with the same
            /// messages. Whether it does never depends on a seed.
            pub fn build(self) -> Result<Generator, ConfigError> {
                self.0.build(Scene::$scene)
            }
        }
    };
}

/// Declares the methods that set how many monsters and how much loot a level has.
macro_rules! spawn_rates {
    () => {
        methods! {
            /// The average number of monsters in a room, or in a part of a maze of similar size.
            monsters: f64 = "monsters.per_room";
            /// The average number of coins in a room.
            coins: f64 = "loot.coins";
            /// The average number of potions in a room.
            potions: f64 = "loot.potions";
            /// The average number of chests in a room.
            chests: f64 = "loot.chests";
        }
    };
}

builder! {
    DungeonBuilder, Dungeon, "dungeon",
    /// Tiles across, outer wall included.
    width: i32,
    /// Tiles down, outer wall included.
    height: i32,
    /// Exactly this many rooms.
    rooms: i32,
    /// The shortest side of a room.
    room_min: i32,
    /// The longest side of a room. Rooms shrink to fit.
    room_max: i32,
    /// The least share of its space that each side of a room takes.
    room_fill: f64,
    /// No room's long side is more than this times its short one.
    max_aspect: f64,
    /// This many of the rooms are halls.
    halls: i32,
    /// The shortest side of a hall.
    hall_size: i32,
    /// Tiles across a corridor.
    corridor_width: i32,
    /// The share of corridors made straight where their rooms face each other.
    straighten: f64,
    /// How many shortcuts to attempt, as a share of the rooms.
    loops: f64,
    /// How many passages that lead nowhere to attempt for each room.
    blind_alleys: f64,
    /// The share of rooms roughened into caves.
    caves: f64,
    /// The share of corridors roughened into tunnels.
    tunnels: f64,
    /// Locked doors, at most.
    locks: i32,
    /// Whether no loop may bypass a door.
    gated: bool,
    /// The share of plain rooms that get a room map.
    furnished: f64,
    /// Rooms behind a cracked wall, at most.
    secrets: i32,
    /// Rooms with guarded treasure, at most.
    treasure_rooms: i32,
    /// Shops, at most.
    shops: i32,
    /// Altars, at most.
    altars: i32,
    /// Rooms that shut until their monsters are slain, at most.
    ambushes: i32,
    /// Rooms whose floor is a board, at most.
    mined_rooms: i32,
    /// The longest side of a mined room's board.
    board_size: i32,
    /// Waves in a mined room, whose board opens just enough for the first.
    board_waves: i32,
    /// How dense and hard a board with waves is, from 0 to 1.
    board_subtlety: f64,
    /// Whether the way from the start leads first to a 5×5 board with three mines.
    first_board: bool,
    /// Whether treasure rooms and altars go behind locked doors first.
    prizes_behind_doors: bool,
}

impl DungeonBuilder {
    spawn_rates!();
}

builder! {
    MazeBuilder, Maze, "maze",
    /// Cells across.
    width: i32,
    /// Cells down.
    height: i32,
    /// How it is carved.
    algorithm: Algorithm,
    /// The share of dead ends opened into loops.
    braid: f64,
    /// Tiles across a passage.
    passage_width: i32,
    /// Open rooms to try for.
    clearings: i32,
    /// Where the start and the goal go.
    ends: Ends,
}

impl MazeBuilder {
    spawn_rates!();

    methods! {
        /// Which part of a picture is the maze. It is the dark part unless this is given.
        mask_cells: MaskCells = "maze.mask_cells";
    }

    /// The maze's shape, in place of a rectangle.
    pub fn mask(mut self, mask: Mask) -> Self {
        self.0.set("maze.mask", Value::Mask(Some(mask)));
        self
    }
}

builder! {
    MinefieldBuilder, Minefield, "minefield",
    /// Squares across.
    width: i32,
    /// Squares down.
    height: i32,
    /// Exactly this many mines.
    mines: i32,
    /// Whether logic alone must clear the board, which caps the mines.
    no_guess: bool,
}

impl DungeonBuilder {
    /// The id of a built-in plan to build from, or `any`. [`Level::plan`](crate::Level::plan) has an example.
    pub fn plan(mut self, id: &str) -> Self {
        self.0.set("dungeon.plan", Value::Plan(PlanChoice::new(Id::new(id))));
        self
    }
}
