//! The plugin as another game has it: with nothing else of ours.

use bevy::{ecs::resource::IsResource, prelude::*, time::TimeUpdateStrategy};
use bevy_rapier2d::prelude::{
    Collider, GravityScale, NoUserData, RapierPhysicsPlugin, RigidBody, Velocity,
};

use crate::{
    Generator,
    game::{core::schedule::TICK, plugin::*},
};

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, LevelPlugin::default().with_tile_size(10.0)));
    app
}

fn count<C: Component>(app: &mut App) -> usize {
    app.world_mut().query::<&C>().iter(app.world()).count()
}

fn build(app: &mut App, request: BuildLevel) -> Vec<LevelReady> {
    app.world_mut().trigger(request);
    app.update();
    app.world_mut().resource_mut::<Messages<LevelReady>>().drain().collect()
}

#[test]
fn one_trigger_gives_the_generators_level_as_entities_and_one_message() {
    let (mut app, generator) = (app(), Generator::dungeon().build().unwrap());
    app.update();
    app.world_mut().trigger(BuildLevel::new(&generator, "an older wish"));
    let ready = build(&mut app, BuildLevel::new(&generator, 5));
    let level = generator.generate(5).unwrap();
    assert_eq!(**app.world().resource::<CurrentLevel>(), level);
    assert_eq!(
        [count::<Room>(&mut app), count::<Corridor>(&mut app), count::<Collider>(&mut app)],
        [12, level.corridors().len(), 1]
    );
    let start = Vec2::new(level.start().x as f32 + 0.5, -level.start().y as f32 - 0.5) * 10.0;
    assert_eq!(
        ready.iter().map(|it| (it.start, it.bounds.size())).collect::<Vec<_>>(),
        [(start, Vec2::new(640.0, 480.0))]
    );
    let mut points = app.world_mut().query::<(&SpawnPoint, &Transform)>();
    let points: Vec<_> =
        points.iter(app.world()).map(|(what, at)| (what.clone(), at.translation.xy())).collect();
    assert!(points.contains(&(SpawnPoint::Player, start)));
    assert!(
        level.spawns().len() > 20
            && level
                .spawns()
                .all(|spawn| points.iter().any(|it| it.0 == SpawnPoint::Thing(spawn.clone())))
    );
    assert_eq!(
        points.len(),
        2 + 2 * level.locks().len() + level.secrets().len() + level.spawns().len()
    );
}

#[test]
fn the_next_level_takes_the_last_ones_entities_and_the_games_own_with_it() {
    let mut app = app();
    let maze = Generator::maze().build().unwrap().generate(1).unwrap();
    let entities = |app: &mut App| {
        app.world_mut().query_filtered::<(), Without<IsResource>>().iter(app.world()).count()
    };
    build(&mut app, maze.clone().into());
    let before = entities(&mut app);
    build(&mut app, BuildLevel::new(&Generator::dungeon().build().unwrap(), 1));
    app.world_mut().spawn(LevelOwned);
    assert_eq!(build(&mut app, maze.into()).len(), 1);
    assert_eq!(entities(&mut app), before);
}

#[test]
fn another_games_ball_stays_on_the_floor() {
    let mut app = app();
    app.add_plugins(RapierPhysicsPlugin::<NoUserData>::pixels_per_meter(10.0));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TICK));
    let start =
        build(&mut app, BuildLevel::new(&Generator::dungeon().build().unwrap(), 1))[0].start;
    let body = (
        RigidBody::Dynamic,
        Collider::ball(3.0),
        GravityScale(0.0),
        Transform::from_translation(start.extend(0.0)),
    );
    let ball = app.world_mut().spawn(body).id();
    let mut farthest = 0_f32;
    for tick in 0..400 {
        let heading = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][tick / 100];
        app.world_mut().entity_mut(ball).insert(Velocity::linear(heading * 200.0));
        app.update();
        let (world, at) =
            (app.world(), app.world().get::<Transform>(ball).unwrap().translation.xy());
        assert!(
            world.resource::<CurrentLevel>().is_floor(world.resource::<TileSize>().tile_at(at))
        );
        farthest = farthest.max(at.distance(start));
    }
    assert!(farthest > 10.0);
}

#[test]
fn the_walkable_example_is_under_80_lines() {
    assert!(include_str!("../../../examples/walk.rs").lines().count() < 80);
}
