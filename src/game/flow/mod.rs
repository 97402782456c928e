//! What lies above a single level: the config, the mode, the run, and what is kept on disk.

pub(super) mod build;
mod endings;
mod free_play;
pub(super) mod notices;
pub(super) mod progress;
pub(super) mod records;
pub(super) mod run;
pub(super) mod settings;
pub(super) mod store;
pub(super) mod tuning;

use bevy::prelude::*;

use crate::{
    config::Config,
    levels::{Scene, Seed, dungeon::Pass},
};

pub(super) fn plugin(app: &mut App) {
    let config = app.world().resource::<tuning::Tuning>().config().clone();
    app.insert_resource(Session {
        mode: Mode::Title,
        scene: Scene::Dungeon,
        seed: config.seed_or_fresh(),
        attempt: 0,
        stop_after: None,
    });
    app.insert_resource(InForce(config));
    // Notices come first, because loading a stored file may have something to say.
    app.add_plugins(notices::plugin);
    app.add_plugins((
        tuning::plugin,
        settings::plugin,
        records::plugin,
        progress::plugin,
        run::plugin,
    ));
    app.add_plugins((free_play::plugin, endings::plugin, build::plugin));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    Title,
    FreePlay,
    Run,
}

/// What the player has asked to see. The level follows from it, so to change level, change this.
#[derive(Resource)]
pub(super) struct Session {
    pub(super) mode: Mode,
    /// The scene and seed of free play. A run has its own.
    pub(super) scene: Scene,
    pub(super) seed: Seed,
    /// Goes up to have the same level built afresh.
    pub(super) attempt: u32,
    /// Shows the dungeon as it is after this pass, with nobody in it.
    pub(super) stop_after: Option<Pass>,
}

impl Session {
    pub(super) fn enter_free_play(&mut self, scene: Scene) {
        self.mode = Mode::FreePlay;
        self.scene = scene;
    }

    pub(super) fn advance_seed(&mut self) {
        self.seed = self.seed.derive("next level");
    }
}

/// The config that the present level plays by: the live one, or a run's own scaled to its floor.
#[derive(Resource, Deref, PartialEq)]
pub(super) struct InForce(Config);
