//! Works out which level the session wants, and has it built if it is not the one standing.
//!
//! A reload, a slider and the stairs all come this way. So the newest request wins, and a key that
//! shapes nothing rebuilds nothing.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Mode, Session, live_config::LiveConfig, run::Run};
use crate::{
    config::Config,
    game::{
        core::{
            level::{CurrentLevel, LevelRole},
            rules::ActiveConfig,
            schedule::FrameSystems,
            states::LevelState,
        },
        scenes::request::{Dragging, LevelRequest},
    },
    levels::{Scene, Seed, stock::SpawnRates},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, log_command.in_set(FrameSystems::Listen));
}

/// A reload keeps the present seed unless the config's own changed.
pub(super) fn follow_configured_seed(
    live_config: Res<LiveConfig>,
    mut session: ResMut<Session>,
    mut last: Local<Option<Option<Seed>>>,
) {
    let configured = &live_config.config().seed;
    if live_config.is_changed()
        && last.replace(configured.clone()).is_some_and(|last| last != *configured)
    {
        session.seed = live_config.config().seed_or_fresh();
    }
}

/// What the wanted level follows from.
#[derive(SystemParam)]
pub(super) struct Wishes<'w> {
    session: Res<'w, Session>,
    live_config: Res<'w, LiveConfig>,
    run: Option<Res<'w, Run>>,
    dragging: Res<'w, Dragging>,
}

impl Wishes<'_> {
    fn are_changed(&self) -> bool {
        self.session.is_changed()
            || self.live_config.is_changed()
            || self.dragging.is_changed()
            || self.run.as_ref().is_some_and(Res::is_changed)
    }

    fn level(&self) -> (Config, Scene, Seed, LevelRole) {
        let session = &self.session;
        let (scene, role) = match (session.mode, &self.run) {
            (Mode::Run, Some(run)) => {
                return (run.config.at_depth(run.floor), run.scene(), run.floor_seed(), run.role());
            }
            (Mode::FreePlay, _)
                if session.scene == Scene::Dungeon && session.stop_after.is_some() =>
            {
                (Scene::Dungeon, LevelRole::Exhibit(session.stop_after))
            }
            (Mode::FreePlay, _) => (session.scene, LevelRole::Free),
            _ => (Scene::Dungeon, LevelRole::BACKDROP),
        };
        (self.live_config.config().clone(), scene, session.seed.clone(), role)
    }
}

pub(super) fn request_level(
    mut commands: Commands,
    wishes: Wishes,
    standing: Option<Res<LevelRequest>>,
    mut active: ResMut<ActiveConfig>,
    mut level_state: ResMut<NextState<LevelState>>,
) {
    if !wishes.are_changed() {
        return;
    }
    let (mut config, scene, seed, role) = wishes.level();
    // The window shows the refusal, over the last maze that could be played.
    if config.check_playable(scene, []).is_err() {
        config.maze = if active.check_playable(scene, []).is_ok() {
            active.maze
        } else {
            Config::default().maze
        };
    }
    let has_monsters = role != LevelRole::Free || config.free_play.monsters;
    let spawn_rates = SpawnRates {
        monsters: if has_monsters { config.spawn_rates.monsters } else { 0.0 },
        ..config.spawn_rates
    };
    // A minefield has neither monsters nor loot, so editing those keys must not rebuild it.
    let spawn_rates =
        if scene == Scene::Minefield { Config::default().spawn_rates } else { spawn_rates };
    let attempt = wishes.session.attempt;
    let request = LevelRequest { recipe: config.recipe(scene), seed, role, spawn_rates, attempt };
    if wishes.dragging.0 && request.is_slow() {
        return;
    }
    active.set_if_neq(ActiveConfig(config));
    if standing.is_none_or(|standing| *standing != request) {
        commands.insert_resource(role);
        commands.insert_resource(request);
        level_state.set(LevelState::Built);
    }
}

/// Of the levels that a drag passes through, only the last is logged.
fn log_command(
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    dragging: Res<Dragging>,
    mut is_due: Local<bool>,
) {
    *is_due |= level.is_changed();
    if !dragging.0 && std::mem::take(&mut *is_due) {
        info!("{}", config.command(level.scene(), &level.seed));
    }
}
