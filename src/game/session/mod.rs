//! What lies above a single level: the config, free play, runs, and what is kept on disk.

pub(crate) mod best_times;
pub(crate) mod bindings;
pub(crate) mod choices;
pub(crate) mod difficulty;
pub(crate) mod endings;
mod file_watch;
pub(crate) mod kept_controls;
pub(crate) mod live_config;
pub(crate) mod live_content;
pub(crate) mod live_level;
mod next_level;
pub(crate) mod past_run;
pub(crate) mod player_data;
pub(crate) mod profile;
pub(crate) mod recording;
pub(crate) mod records;
pub(crate) mod resuming;
pub(crate) mod run;
pub(crate) mod run_choice;
mod save_file;
pub(crate) mod saved_run;
pub(crate) mod saving;
mod screens;
pub(crate) mod settings;
pub(crate) mod storage;
pub(crate) mod title_fight;

use bevy::prelude::*;

use crate::{
    config::presets::Preset,
    content::{Content, outfit::Outfit},
    game::{
        core::{commands::CommandQueue, level::Verdict, schedule::is_ticking, states::Screen},
        scenes::{
            background_build::{BackgroundBuild, finish_background_build},
            request::LevelRequest,
            restore::SavedFloor,
        },
        sim::hero::inventory::Inventory,
    },
    levels::{Scene, Seed, dungeon::Pass, id::Id},
};

pub(super) fn plugin(app: &mut App) {
    // This comes first, because the content may refuse the config file, and its seed with it.
    app.add_plugins(live_content::plugin);
    let seed = app.world().resource::<live_config::LiveConfig>().config().seed_or_fresh();
    app.insert_resource(Session {
        mode: Mode::Title,
        is_paused: false,
        scene: Scene::Dungeon,
        seed,
        attempt: 0,
        stop_after: None,
        shown_map: None,
        outfit: default(),
        is_all_open: false,
        preset: None,
    });
    // Just before Bevy's state transitions, so that no tick comes between a decision and its state.
    let decisions = (
        choices::make_choice.run_if(in_state(Screen::Offers)),
        // What was pressed while the game stood still is not meant for later.
        (|mut queue: ResMut<CommandQueue>| queue.clear()).run_if(not(is_ticking)),
        next_level::follow_configured_seed,
        next_level::request_level,
        finish_background_build.run_if(resource_exists::<BackgroundBuild>),
        screens::choose_screen,
    );
    app.add_systems(PreUpdate, decisions.chain().in_set(SessionSystems));
    // In the frame of the verdict, so that closing the window then cannot undo it.
    app.add_systems(PostUpdate, screens::conclude_level.run_if(resource_changed::<Verdict>));
    app.add_plugins((
        storage::plugin,
        endings::plugin,
        live_config::plugin,
        live_level::plugin,
        settings::plugin,
        records::plugin,
        saving::plugin,
        resuming::plugin,
        title_fight::plugin,
    ));
    app.add_plugins((next_level::plugin, profile::plugin, best_times::plugin, recording::plugin));
}

/// Turns the [`Session`] into a level and a [`Screen`], in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SessionSystems;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    Title,
    FreePlay,
    Run,
}

/// What the player has asked to see. To change the level or the screen, change this.
#[derive(Resource)]
pub(crate) struct Session {
    pub(crate) mode: Mode,
    pub(crate) is_paused: bool,
    /// The scene and seed of free play. A run has its own.
    pub(crate) scene: Scene,
    pub(crate) seed: Seed,
    /// A counter that is raised to have the same level built again.
    pub(crate) attempt: u32,
    /// Shows the dungeon as it is after this pass, with nobody in it.
    pub(crate) stop_after: Option<Pass>,
    /// Shows this room map in place of any level.
    pub(crate) shown_map: Option<Id>,
    /// The hero and the gear that the command line chose, for each new run and for free play.
    pub(crate) outfit: Outfit,
    /// Whether everything is unlocked, whatever the profile says.
    pub(crate) is_all_open: bool,
    /// A preset that free play applies on top of the config, until the config is edited.
    pub(crate) preset: Option<Preset>,
}

/// What the hero carries now. While a level is being built, that is what the hero will enter it with.
pub(crate) fn current_inventory(world: &World) -> &Inventory {
    let saved = world.get_resource::<SavedFloor>().and_then(|floor| floor.state.inventory());
    let carried = || world.try_query::<&Inventory>()?.iter(world).next();
    saved.or_else(carried).unwrap_or_else(|| &world.resource::<LevelRequest>().inventory)
}

impl Session {
    /// What the hero sets out with. A mod that is edited meanwhile may have lost some of the outfit.
    fn first_inventory(&self, content: &Content, biome: &str, seed: &Seed) -> Inventory {
        let weapon = self.outfit.weapon.clone().filter(|id| content.weapons.contains_key(id));
        let mut inventory =
            Inventory::starting_with(weapon.unwrap_or_else(|| content.draw_weapon(biome, seed)));
        self.outfit
            .relics
            .iter()
            .filter(|id| content.relics.contains_key(*id))
            .for_each(|id| inventory.take(id.clone()));
        inventory
    }

    pub(crate) fn enter(&mut self, mode: Mode) {
        (self.mode, self.is_paused) = (mode, false);
    }

    pub(crate) fn enter_free_play(&mut self, scene: Scene) {
        self.enter(Mode::FreePlay);
        (self.scene, self.preset) = (scene, None);
    }

    pub(crate) fn advance_seed(&mut self) {
        self.seed = self.seed.derive("next level");
    }
}
