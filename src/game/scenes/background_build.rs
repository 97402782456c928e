//! A large level's heavy passes run on a task, so that no frame waits for them.
//!
//! The task runs the same systems, in a world of its own. Meanwhile a tiny placeholder level is
//! built, where nobody plays. Then the chain of systems that builds a level runs in the main world,
//! and takes the task's results in place of running its heavy systems.

use std::sync::{
    Arc, Weak,
    atomic::{AtomicU8, Ordering},
};

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_rapier2d::prelude::{Collider, CollisionGroups};

use super::{populate::ChosenSpawns, request::LevelRequest, restore::SavedFloor};
use crate::{
    game::{
        core::level::LevelRole,
        plugin::{
            BUILD_LEVEL, BuildLevel, BuildSystems, CurrentLevel, HeavySystems, RoomLink, Walls,
        },
        sim::terrain::ground::Ground,
    },
    levels::{maze, maze::MazeParams},
};

pub(super) fn plugin(app: &mut App) {
    let is_done = resource_exists::<BuiltWorld>;
    app.configure_sets(BUILD_LEVEL, HeavySystems.run_if(not(is_done)));
    app.add_systems(
        BUILD_LEVEL,
        (
            copy_from_built_world
                .run_if(is_done)
                .after(BuildSystems::Clear)
                .before(BuildSystems::Generate),
            (|mut commands: Commands| commands.remove_resource::<BuiltWorld>())
                .after(BuildSystems::Announce),
        ),
    );
}

/// Lets large levels be built on a task. Without this resource every level is built within one
/// frame, as a playtest needs.
#[derive(Resource)]
pub(crate) struct BuildsInBackground;

/// Exists while a level is being built on a task. Removing it cancels the build.
#[derive(Resource)]
pub(crate) struct BackgroundBuild {
    task: Task<World>,
    build: BuildLevel,
    stages_done: Arc<AtomicU8>,
}

const STAGES: [BuildSystems; 4] =
    [BuildSystems::Generate, BuildSystems::Enclose, BuildSystems::Furnish, BuildSystems::Populate];

impl BackgroundBuild {
    /// The share of the stages that are done, from 0 to 1.
    pub(crate) fn share(&self) -> f32 {
        f32::from(self.stages_done.load(Ordering::Relaxed)) / STAGES.len() as f32
    }
}

/// The world in which the heavy systems have run.
#[derive(Resource)]
struct BuiltWorld(World);

pub(super) fn start_background_build(world: &mut World, build: BuildLevel) {
    let request = world.resource::<LevelRequest>().clone();
    let params = MazeParams { width: 2, height: 1, ..default() };
    let placeholder = maze::generate(&params, &request.seed, &mut ()).in_biome(&request.furniture);
    world.trigger(BuildLevel::from(placeholder));
    world.insert_resource(LevelRole::BACKDROP);

    let (saved, stages_done) = (world.get_resource::<SavedFloor>().cloned(), Arc::default());
    let (wanted, counter) = (build.clone(), Arc::downgrade(&stages_done));
    let task = AsyncComputeTaskPool::get()
        .spawn(async move { run_heavy_systems(wanted, request, saved, counter) });
    world.insert_resource(BackgroundBuild { task, build, stages_done });
}

/// Runs the heavy systems in a new world, and returns that world. It stops before the next stage
/// once `stages_done` has been dropped, which means that the build was cancelled.
fn run_heavy_systems(
    build: BuildLevel,
    request: LevelRequest,
    saved: Option<SavedFloor>,
    stages_done: Weak<AtomicU8>,
) -> World {
    let mut app = App::new();
    app.add_plugins((super::level_plugin(), super::heavy_systems));
    let is_playable = request.role.is_playable();
    for (index, stage) in (0..).zip(STAGES) {
        let counter = stages_done.clone();
        let begins = move || {
            let is_wanted =
                counter.upgrade().map(|it| it.store(index, Ordering::Relaxed)).is_some();
            is_wanted && (index == 0 || is_playable)
        };
        app.configure_sets(BUILD_LEVEL, stage.run_if(begins));
    }
    app.edit_schedule(BUILD_LEVEL, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
    app.init_resource::<Ground>().insert_resource(request);
    saved.into_iter().for_each(|saved| _ = app.insert_resource(saved));
    app.world_mut().trigger(build);
    app.update();
    std::mem::take(app.world_mut())
}

pub(crate) fn finish_background_build(world: &mut World) {
    let Some(done) = check_ready(&mut world.resource_mut::<BackgroundBuild>().task) else { return };
    let BackgroundBuild { build, .. } = world.remove_resource().expect("it was just looked at");
    // A board that failed fails again here, where the player is told.
    if done.contains_resource::<CurrentLevel>() {
        world.insert_resource(BuiltWorld(done));
    }
    world.insert_resource(world.resource::<LevelRequest>().role);
    world.trigger(build);
}

fn copy_from_built_world(
    mut commands: Commands,
    mut built_world: ResMut<BuiltWorld>,
    role: Res<LevelRole>,
) {
    fn carry<R: Resource>(from: &mut World, to: &mut Commands) {
        from.remove_resource::<R>().into_iter().for_each(|it| to.insert_resource(it));
    }
    let done = &mut built_world.0;
    carry::<CurrentLevel>(done, &mut commands);
    commands.spawn_batch(done.query::<&RoomLink>().iter(done).cloned().collect::<Vec<_>>());
    if role.is_playable() {
        carry::<Ground>(done, &mut commands);
        carry::<ChosenSpawns>(done, &mut commands);
        let mut walls = done.query::<(&Walls, &Collider, &CollisionGroups)>();
        for (walls, collider, &groups) in walls.iter(done) {
            commands.spawn((walls.clone(), collider.clone(), groups));
        }
    }
}
