//! Builds Deepwarren's levels in any Bevy game, with no hero, menus or art. Deepwarren uses it too.
//!
//! Add [`LevelPlugin`] and trigger [`BuildLevel`]. Before the next `Update` a chain of systems has
//! placed the rooms, linked them, carved the corridors, and spawned the [`Room`]s, [`Corridor`]s,
//! [`Walls`] and [`SpawnPoint`]s. Then it writes [`LevelReady`].
//!
//! ```
//! use bevy::prelude::*;
//! use deepwarren::{Generator, plugin::{BuildLevel, LevelPlugin, LevelReady, Room}};
//!
//! fn enter(mut ready: MessageReader<LevelReady>, rooms: Query<&Room>) {
//!     for level in ready.read() {
//!         println!("{} rooms, and the player starts at {}", rooms.count(), level.start);
//!     }
//! }
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, LevelPlugin::default())).add_systems(Update, enter);
//! app.world_mut().trigger(BuildLevel::new(&Generator::dungeon().build()?, "moss"));
//! app.update();
//! # assert_eq!(app.world_mut().query::<&Room>().iter(app.world()).count(), 12);
//! # Ok::<(), deepwarren::ConfigError>(())
//! ```

mod entities;
mod generate;
mod request;
mod tile_size;
pub(crate) mod walls;

use bevy::{prelude::*, state::app::StatesPlugin};
#[cfg(feature = "game")]
pub(crate) use entities::RoomLink;
pub use entities::{Corridor, LevelOwned, Room, SpawnPoint};
pub use generate::CurrentLevel;
pub(crate) use request::Blueprint;
pub use request::{BuildLevel, LevelFailed, LevelReady};
use strum::IntoEnumIterator;
pub use tile_size::TileSize;
pub use walls::Walls;

use crate::levels::{Level, dungeon::Pass, grid::Area};

/// The chain of systems that builds a level. Add it after `DefaultPlugins`.
///
/// The walls are rapier colliders, which act once the game adds its own `RapierPhysicsPlugin`.
///
/// ```
/// use bevy::prelude::*;
/// use deepwarren::plugin::LevelPlugin;
///
/// App::new().add_plugins((MinimalPlugins, LevelPlugin::default().with_tile_size(32.0)));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LevelPlugin {
    tile_size: f32,
    has_fliers: bool,
    /// Where the walls get their colliders.
    pub(crate) enclosed_part: fn(&Level) -> Area,
}

impl Default for LevelPlugin {
    fn default() -> Self {
        Self { tile_size: 16.0, has_fliers: false, enclosed_part: |level| level.tiles.area() }
    }
}

impl LevelPlugin {
    /// Sets the length of a tile's side, in world units. The default is 16.
    ///
    /// # Panics
    ///
    /// Panics unless `tile_size` is finite and above 0.
    pub fn with_tile_size(self, tile_size: f32) -> Self {
        assert!(
            tile_size.is_finite() && tile_size > 0.0,
            "a tile cannot be {tile_size} units wide"
        );
        Self { tile_size, ..self }
    }

    /// Adds a second outline for shots and fliers, which leaves pits open. Each body must then
    /// collide with only one of [`Walls::STOPS_WALKERS`] and [`Walls::STOPS_FLIERS`].
    pub fn with_fliers(self) -> Self {
        Self { has_fliers: true, ..self }
    }
}

impl Plugin for LevelPlugin {
    fn build(&self, app: &mut App) {
        use BuildSystems::{Announce, Clear, Enclose, Furnish, Generate, Populate, Show};
        if !app.is_plugin_added::<StatesPlugin>() {
            app.add_plugins(StatesPlugin);
        }
        app.init_state::<LevelState>().insert_resource(TileSize::new(self.tile_size));
        app.add_message::<LevelReady>()
            .add_message::<LevelFailed>()
            .add_observer(request::take_request);
        let once_generated = (Enclose, Furnish, Populate, Show, Announce)
            .chain()
            .run_if(resource_exists::<CurrentLevel>);
        app.configure_sets(BUILD_LEVEL, (Clear, Generate, once_generated).chain());

        // One system for each of `place_rooms`, `link_rooms`, `carve_corridors` and the rest.
        let passes = Pass::iter()
            .map(|pass| generate::run_pass(pass).into_configs())
            .reduce(|earlier, next| (earlier, next).chain())
            .expect("there are passes");
        let generating = (
            generate::begin_level.in_set(HeavySystems),
            (passes, entities::spawn_links, generate::finish_dungeon)
                .chain()
                .in_set(HeavySystems)
                .run_if(resource_exists::<generate::Draft>),
            entities::spawn_rooms_and_corridors.run_if(resource_exists::<CurrentLevel>),
        );
        let enclosing = (walls::spawn_colliders(self).in_set(HeavySystems), entities::spawn_points);
        app.add_systems(
            BUILD_LEVEL,
            (
                generating.chain().in_set(Generate),
                enclosing.chain().in_set(Enclose),
                request::announce.in_set(Announce),
            ),
        );
    }
}

/// Setting `Built` while it is `Built` leaves the state and enters it again: it builds a new level.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum LevelState {
    #[default]
    Absent,
    Built,
}

/// The schedule that builds a level.
pub(crate) const BUILD_LEVEL: OnEnter<LevelState> = OnEnter(LevelState::Built);

/// Building a level, in [`BUILD_LEVEL`]. The plugin fills three of these sets, and the game the rest.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BuildSystems {
    /// Resets the resources that belonged to the old level. Its entities are gone already.
    Clear,
    /// Makes the [`CurrentLevel`].
    Generate,
    /// Adds the walls' colliders and the spawn points.
    Enclose,
    /// Adds the doors and the boards.
    Furnish,
    /// Adds the hero, the monsters and the loot.
    Populate,
    /// Adds the pictures.
    Show,
    /// Writes [`LevelReady`].
    Announce,
}

/// The systems of the chain that take long in a large level.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HeavySystems;
