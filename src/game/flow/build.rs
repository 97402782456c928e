//! Builds the level that the session asks for, with a chain of systems in one schedule.

use std::sync::OnceLock;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{InForce, Mode, Session, notices::Notices, run::Run, tuning::Tuning};
use crate::{
    config::Config,
    game::Frame,
    levels::{
        Level, Recipe, Scene, Seed,
        dungeon::{self, Pass},
        maze::{self, Move},
        stock::SpawnRates,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dragging>();
    app.add_systems(
        Update,
        (follow_configured_seed, place_order, build_level, log_command)
            .chain()
            .in_set(Frame::Build),
    );
    app.configure_sets(
        BuildLevel,
        (
            Build::Clear,
            Build::Generate,
            Build::Furnish.run_if(is_playable),
            Build::Populate.run_if(is_playable),
            Build::Show,
        )
            .chain(),
    );
    app.add_systems(BuildLevel, clear_level.in_set(Build::Clear));
    let passes = (
        pass(Pass::PlaceRooms),
        pass(Pass::LinkRooms),
        pass(Pass::CarveCorridors),
        pass(Pass::AddLoops),
        pass(Pass::RoughenCaves),
        pass(Pass::ChooseEnds),
        pass(Pass::PlaceLocks),
    );
    let dungeon = (spawn_links, finish_dungeon, spawn_rooms_and_corridors).chain();
    app.add_systems(
        BuildLevel,
        (begin_level, (passes.chain(), dungeon).chain().run_if(resource_exists::<Draft>))
            .chain()
            .in_set(Build::Generate),
    );
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct BuildLevel;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum Build {
    /// Removes the old level, and the state that went with it.
    Clear,
    /// Makes the [`Stage`].
    Generate,
    /// Colliders, doors and boards. Skipped where nobody will play.
    Furnish,
    /// The hero, the monsters and the loot. Skipped likewise.
    Populate,
    /// Pictures.
    Show,
}

/// Goes with the level.
#[derive(Component, Default)]
pub(in crate::game) struct OfLevel;

/// Everything that decides what gets built. A level stands for as long as its order stays the same.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(in crate::game) struct Order {
    pub(in crate::game) recipe: Recipe,
    pub(in crate::game) seed: Seed,
    pub(in crate::game) role: Role,
    pub(in crate::game) spawn_rates: SpawnRates,
    attempt: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Role {
    /// Only to be looked at, as it stands after this pass.
    Exhibit(Pass),
    Free,
    /// A floor of a run, counted from 0.
    Floor {
        depth: usize,
        is_last: bool,
    },
}

impl Order {
    pub(in crate::game) fn is_last_floor(&self) -> bool {
        matches!(self.role, Role::Floor { is_last: true, .. })
    }

    /// Too slow to build in every frame of a drag.
    fn is_slow(&self) -> bool {
        match self.recipe {
            Recipe::Dungeon(dungeon) => dungeon.width * dungeon.height > 40_000,
            Recipe::Maze(maze) => maze.width * maze.height > 10_000,
            Recipe::Minefield(field) => field.width * field.height > 500,
        }
    }
}

/// The level that stands, as it was generated.
#[derive(Resource, Deref)]
pub(in crate::game) struct Stage {
    #[deref]
    pub(in crate::game) level: Level,
    /// How a maze was carved, where that is to be shown.
    pub(in crate::game) moves: Vec<Move>,
    shortest_steps: OnceLock<usize>,
}

impl Stage {
    pub(in crate::game) fn new(level: Level, moves: Vec<Move>) -> Self {
        Self { level, moves, shortest_steps: OnceLock::new() }
    }

    /// From the start to the exit. It floods the level, once.
    pub(in crate::game) fn shortest_steps(&self) -> usize {
        *self.shortest_steps.get_or_init(|| self.route().len().saturating_sub(1))
    }
}

/// Whether a slider of the workshop is held.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct Dragging(pub(in crate::game) bool);

#[derive(Resource)]
struct Draft(dungeon::Draft);

#[derive(Component)]
#[require(OfLevel)]
pub(in crate::game) struct Room(pub(in crate::game) dungeon::Room);

#[derive(Component)]
#[require(OfLevel)]
pub(in crate::game) struct Corridor(pub(in crate::game) dungeon::Corridor);

/// Two rooms that the tree joins, by their indices.
#[derive(Component)]
#[require(OfLevel)]
pub(in crate::game) struct Link(pub(in crate::game) [usize; 2]);

fn is_playable(order: Res<Order>) -> bool {
    !matches!(order.role, Role::Exhibit(_))
}

/// A reload keeps the present seed unless the config's own changed.
fn follow_configured_seed(
    tuning: Res<Tuning>,
    mut session: ResMut<Session>,
    mut last: Local<Option<Option<Seed>>>,
) {
    let configured = &tuning.config().seed;
    if tuning.is_changed()
        && last.replace(configured.clone()).is_some_and(|last| last != *configured)
    {
        session.seed = tuning.config().seed_or_fresh();
    }
}

/// However many requests came this frame, only their net result is ordered.
fn place_order(
    mut commands: Commands,
    (tuning, session, dragging): (Res<Tuning>, Res<Session>, Res<Dragging>),
    (run, standing): (Option<Res<Run>>, Option<Res<Order>>),
    mut in_force: ResMut<InForce>,
) {
    if !(tuning.is_changed()
        || session.is_changed()
        || dragging.is_changed()
        || run.as_ref().is_some_and(Res::is_changed))
    {
        return;
    }
    let (mut config, scene, seed, role) = match (session.mode, &run) {
        (Mode::Run, Some(run)) => {
            (run.config.at_depth(run.floor), run.scene(), run.floor_seed(), run.role())
        }
        (Mode::FreePlay, _) => {
            let stop_after = session.stop_after.filter(|_| session.scene == Scene::Dungeon);
            (
                tuning.config().clone(),
                session.scene,
                session.seed.clone(),
                stop_after.map_or(Role::Free, Role::Exhibit),
            )
        }
        _ => (
            tuning.config().clone(),
            Scene::Dungeon,
            session.seed.clone(),
            Role::Exhibit(Pass::PlaceLocks),
        ),
    };
    // The window shows the refusal, over the last maze that could be played.
    if config.check_playable(scene, []).is_err() {
        config.maze = if in_force.check_playable(scene, []).is_ok() {
            in_force.maze
        } else {
            Config::default().maze
        };
    }
    let has_monsters = role != Role::Free || config.free_play.monsters;
    let spawn_rates = SpawnRates {
        monsters: if has_monsters { config.spawn_rates.monsters } else { 0.0 },
        ..config.spawn_rates
    };
    // A minefield has neither monsters nor loot, so editing those keys must not rebuild it.
    let spawn_rates =
        if scene == Scene::Minefield { Config::default().spawn_rates } else { spawn_rates };
    let order =
        Order { recipe: config.recipe(scene), seed, role, spawn_rates, attempt: session.attempt };
    if dragging.0 && order.is_slow() {
        return;
    }
    in_force.set_if_neq(InForce(config));
    if standing.is_none_or(|standing| *standing != order) {
        commands.insert_resource(order);
    }
}

fn build_level(world: &mut World) {
    if world.is_resource_changed::<Order>() {
        world.run_schedule(BuildLevel);
    }
}

/// Of the levels that a drag passes through, only the last is logged.
fn log_command(
    stage: Res<Stage>,
    config: Res<InForce>,
    dragging: Res<Dragging>,
    mut is_due: Local<bool>,
) {
    *is_due |= stage.is_changed();
    if !dragging.0 && std::mem::take(&mut *is_due) {
        info!("{}", config.command(stage.scene(), &stage.seed));
    }
}

fn clear_level(mut commands: Commands, entities: Query<Entity, With<OfLevel>>) {
    for entity in &entities {
        commands.entity(entity).despawn();
    }
}

/// A dungeon starts as a draft for the passes. The other scenes are made in one go.
fn begin_level(
    mut commands: Commands,
    order: Res<Order>,
    (config, dragging): (Res<InForce>, Res<Dragging>),
    mut notices: ResMut<Notices>,
) {
    // Under a moving slider the carving would never get past its start.
    let shows_carving = order.role == Role::Free && config.carve_seconds > 0.0 && !dragging.0;
    let mut moves = Vec::new();
    let level = match &order.recipe {
        Recipe::Dungeon(params) => {
            return commands.insert_resource(Draft(dungeon::Draft::new(params, &order.seed)));
        }
        Recipe::Maze(params) if shows_carving => maze::generate(params, &order.seed, &mut moves),
        recipe => recipe.generate(&order.seed).unwrap_or_else(|error| {
            notices.warn(format!("{error}; here is a maze instead"));
            maze::generate(&default(), &order.seed, &mut ())
        }),
    };
    commands.insert_resource(Stage::new(level, moves));
}

/// The system that runs one pass over the draft.
fn pass(pass: Pass) -> impl Fn(ResMut<Draft>, Res<Order>) {
    move |mut draft, order| {
        if !matches!(order.role, Role::Exhibit(last) if last < pass) {
            draft.0.run(pass);
        }
    }
}

fn spawn_links(mut commands: Commands, draft: Res<Draft>) {
    commands.spawn_batch(
        draft.0.links().iter().map(|link| Link([link.from, link.to])).collect::<Vec<_>>(),
    );
}

fn finish_dungeon(world: &mut World) {
    if let Some(Draft(draft)) = world.remove_resource() {
        world.insert_resource(Stage::new(draft.finish(), Vec::new()));
    }
}

fn spawn_rooms_and_corridors(mut commands: Commands, stage: Res<Stage>) {
    let Some(dungeon) = stage.dungeon().cloned() else { return };
    commands.spawn_batch(dungeon.rooms.into_iter().map(Room));
    commands.spawn_batch(dungeon.corridors.into_iter().map(Corridor));
}
