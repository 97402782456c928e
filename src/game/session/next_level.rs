//! Works out which level the session wants, and has it built if it is not the current one.
//!
//! A reload, a slider and the stairs all change the level through this module. So the newest
//! request wins, and a config key that does not affect the level does not rebuild it.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Mode, Session, live_config::LiveConfig, live_content::LiveContent, live_level::LiveLevel,
    run::Run, title_fight::TitleFights,
};
use crate::{
    config::Config,
    content::{Content, floor::FloorPlan},
    game::{
        core::{
            level::LevelRole,
            rules::{ActiveConfig, ActiveContent},
            schedule::FrameSystems,
        },
        plugin::{CurrentLevel, LevelReady},
        scenes::{
            background_build::BackgroundBuild,
            request::{Dragging, LevelRequest, build_requested_level},
        },
    },
    levels::{Scene, Seed, furniture::Furniture, stock::Stock},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        log_command.in_set(FrameSystems::Listen).run_if(not(resource_exists::<BackgroundBuild>)),
    );
}

/// A reload keeps the present seed unless the config's own changed.
pub(super) fn follow_configured_seed(
    live_config: Res<LiveConfig>,
    mut session: ResMut<Session>,
    mut last: Local<Option<Option<Seed>>>,
) {
    if live_config.is_changed() && session.preset.is_some() {
        session.preset = None;
    }
    let configured = &live_config.config().seed;
    if live_config.is_changed()
        && last.replace(configured.clone()).is_some_and(|last| last != *configured)
    {
        session.seed = live_config.config().seed_or_fresh();
    }
}

/// The resources that decide which level is wanted.
#[derive(SystemParam)]
pub(super) struct LevelInputs<'w> {
    session: Res<'w, Session>,
    live_config: Res<'w, LiveConfig>,
    live_content: Res<'w, LiveContent>,
    live_level: Option<Res<'w, LiveLevel>>,
    run: Option<Res<'w, Run>>,
    title_fights: Option<Res<'w, TitleFights>>,
    dragging: Res<'w, Dragging>,
}

impl LevelInputs<'_> {
    fn are_changed(&self) -> bool {
        self.session.is_changed()
            || self.live_config.is_changed()
            || self.live_content.is_changed()
            || self.live_level.as_ref().is_some_and(Res::is_changed)
            || self.dragging.is_changed()
            || self.title_fights.as_ref().is_some_and(Res::is_changed)
            || self.run.as_ref().is_some_and(Res::is_changed)
    }

    /// Returns the config, the content and the request for the wanted level. `last` is the config
    /// of the current level.
    fn level(&self, last: &Config) -> (Config, Arc<Content>, LevelRequest) {
        let session = &self.session;
        if let (Mode::Run, Some(run)) = (session.mode, &self.run) {
            let (config, request) = run.floor_request(session.attempt);
            return (config, run.content.clone(), request);
        }
        if let (Mode::Title, Some(fights)) = (session.mode, &self.title_fights) {
            let content = Content::built_in();
            let (config, request) = fights.request(&content);
            return (config, content, request);
        }
        let (scene, role) = match (session.mode, session.scene, session.stop_after) {
            (Mode::FreePlay, ..) if session.shown_map.is_some() => {
                (Scene::Dungeon, LevelRole::Free)
            }
            (Mode::FreePlay, Scene::Dungeon, pass @ Some(_)) => {
                (Scene::Dungeon, LevelRole::Preview(pass))
            }
            (Mode::FreePlay, scene, _) => (scene, LevelRole::Free),
            _ => (Scene::Dungeon, LevelRole::BACKDROP),
        };
        let (mut config, content) = (self.live_config.config().clone(), &self.live_content.content);
        if let Some(preset) = session.preset.as_ref().filter(|_| session.mode == Mode::FreePlay) {
            config = preset.applied_to(&config);
        }
        config = content.with_challenges(&config, &session.outfit.challenges);
        // The window shows the refusal, over the last maze or biome that could be played.
        if config.check_playable(scene, []).is_err() {
            config.maze =
                if last.check_playable(scene, []).is_ok() { last.maze.clone() } else { default() };
        }
        if !content.biomes.contains_key(config.biome_of(scene)) {
            (config.biome, config.run.biomes) = (last.biome.clone(), last.run.biomes.clone());
        }
        let is_free_dungeon =
            role == LevelRole::Free && scene == Scene::Dungeon && session.preset.is_none();
        // A level that names what a mod no longer has is refused, and the dungeon stands in for it.
        let drawn =
            self.live_level.as_ref().filter(|it| is_free_dungeon && content.can_play(&it.level));
        let FloorPlan { recipe, mut furniture, seed, mut stock, .. } = match drawn {
            Some(drawn) => FloorPlan::drawn(&config, content, &session.seed, drawn.level.clone()),
            None => FloorPlan::alone(&config, content, &session.seed, scene),
        };
        // What a level does not hold must not rebuild it when it is edited.
        if drawn.is_none() && !config.needs_furniture(scene) {
            furniture = Arc::new(Furniture { biome: furniture.biome.clone(), ..default() });
            stock = Stock { relics: default(), prices: default(), ..stock };
        }
        if !config.free_play.monsters {
            (stock.rates.monsters, stock.monsters, stock.groups) = default();
        }
        let shown_map = session.shown_map.as_ref().and_then(|id| content.rooms.get(id));
        let request = LevelRequest {
            recipe,
            role: if shown_map.is_some() { LevelRole::Preview(None) } else { role },
            stock: if scene == Scene::Minefield && config.siege.waves == 0 {
                default()
            } else {
                stock
            },
            shown_map: shown_map.map(|room| (room.map.clone(), config.dungeon.longest_side())),
            hero: session.outfit.hero_in(content),
            inventory: session.first_inventory(
                &content.configured(&config),
                &furniture.biome,
                &seed,
            ),
            is_arriving: false,
            furniture,
            seed,
            wounds: 0,
            way: 0,
            attempt: session.attempt,
        };
        (config, content.clone(), request)
    }
}

pub(super) fn request_level(
    mut commands: Commands,
    inputs: LevelInputs,
    current: Option<Res<LevelRequest>>,
    mut active_config: ResMut<ActiveConfig>,
    mut active_content: ResMut<ActiveContent>,
) {
    if !inputs.are_changed() {
        return;
    }
    let (config, content, request) = inputs.level(&active_config);
    if inputs.dragging.0 && request.is_slow() {
        return;
    }
    active_content.0 = content.tuned(&config);
    active_config.set_if_neq(ActiveConfig(config));
    if current.is_none_or(|current| *current != request) {
        commands.insert_resource(request.role);
        commands.insert_resource(request);
        commands.run_system_cached(build_requested_level);
    }
}

/// Logs the command line that gives the current level. Of the levels that a slider's drag passes
/// through, only the last is logged.
fn log_command(
    level: Res<CurrentLevel>,
    role: Res<LevelRole>,
    config: Res<ActiveConfig>,
    request: Res<LevelRequest>,
    dragging: Res<Dragging>,
    mut ready: MessageReader<LevelReady>,
    mut is_due: Local<bool>,
) {
    *is_due |= ready.read().count() > 0;
    if !dragging.0 && std::mem::take(&mut *is_due) {
        // No scene of free play gives an arena, a small floor or a level file, and the title's fights are not the player's levels.
        if !level.is_one_map() && request.stock.drawn.is_none() && *role != LevelRole::TitleFight {
            info!("{}", config.command(level.scene(), &level.seed));
        }
    }
}
