use std::time::Duration;

use KeyCode::{ArrowRight, KeyA, KeyD, KeyS, KeyW, ShiftLeft};
use bevy::time::TimeUpdateStrategy;
use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    game::{
        core::space::TILE,
        sim::{hero::RADIUS, terrain::ground::Ground},
    },
    levels::grid::Tile,
};

fn hall(length: usize, lines: &str) -> Game {
    let (wall, floor) = ("#".repeat(length), ".".repeat(length - 3));
    Game::arena(
        &[&wall, &format!("#@{floor}#"), &format!("#.{floor}#"), &format!("#.{floor}#"), &wall],
        lines,
    )
}

#[test]
fn the_hero_walks_at_the_configured_speed_and_no_faster_on_a_diagonal() {
    let pace = |keys: &[KeyCode]| {
        let mut game = hall(20, "player.speed = 3");
        let start = game.hero();
        game.hold(keys, 30);
        game.hero().distance(start) / TILE
    };
    for keys in [&[KeyD][..], &[ArrowRight], &[KeyD, KeyS]] {
        assert!((pace(keys) - 1.5).abs() < 0.01, "{keys:?} went {}", pace(keys));
    }
}

#[test]
fn the_hero_slides_along_a_wall_without_ever_slowing() {
    for speed in [6.0, 12.0, 30.0, 60.0] {
        let mut game = hall(100, &format!("player.speed = {speed}"));
        game.hold(&[KeyW], 20);
        game.press(&[KeyW, KeyD]);
        for tick in 0..120 {
            let before = game.hero();
            game.update();
            let expected = speed * TILE / 60.0 / 2_f32.sqrt();
            assert!(
                game.hero().x - before.x > 0.98 * expected,
                "slowed at tick {tick} at speed {speed}"
            );
        }
        assert!((game.hero().y + TILE + RADIUS).abs() < 0.5);
    }
}

#[test]
fn a_corner_stops_the_hero_against_both_walls() {
    let mut game = hall(12, "player.speed = 60");
    game.hold(&[KeyD, KeyS], 90);
    let corner = space::corner(Pos::new(11, 4)) + Vec2::new(-RADIUS, RADIUS);
    assert!(game.hero().distance(corner) < 0.5, "{} is not {corner}", game.hero());
}

#[test]
fn the_hero_slips_into_a_doorway_from_well_off_its_centre() {
    for (speed, offset) in [3, 6, 20, 60]
        .into_iter()
        .flat_map(|speed| [-12.0, -7.0, -4.0, 4.0, 9.0, 12.0].map(|offset| (speed, offset)))
    {
        let mut game = Game::arena(
            &["#########", "#...#####", "#@......#", "#...#####", "#########"],
            &format!("player.speed = {speed}"),
        );
        game.put_hero(space::centre(Pos::new(1, 2)) + Vec2::Y * offset);
        game.hold(&[KeyD], 160);
        assert_eq!(game.hero_tile(), Pos::new(7, 2), "{offset} off centre at speed {speed}");
    }
}

#[test]
fn nothing_leaves_the_floor_at_top_speed_among_monsters_at_any_frame_rate() {
    let lines = "player = { speed = 60, dash_seconds = 0.2 }\nmonsters.per_room = 6\n\
                 maze = { width = 8, height = 8, braid = 0.5 }\n"
        .to_owned()
        + &harmless_monsters();
    for (scene, frames_a_second) in [
        (Scene::Maze, 4),
        (Scene::Maze, 60),
        (Scene::Dungeon, 11),
        (Scene::Dungeon, 60),
        (Scene::Dungeon, 240),
    ] {
        let mut game = Game::free_play(scene, LiveConfig::fixed(&config(&lines)));
        game.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / frames_a_second,
        ));
        // With no way out, the level lasts.
        game.world_mut().resource_mut::<CurrentLevel>().level.exit = Pos::default();
        game.add_systems(
            FixedLast,
            |ground: Res<Ground>, bodies: Query<&Body, With<bevy_rapier2d::prelude::RigidBody>>| {
                for body in &bodies {
                    // A body may fly, dash or fall over a pit.
                    let terrain = ground.terrain(space::tile_at(body.at));
                    assert!(
                        terrain.tile() == Tile::Floor || terrain == Terrain::Pit,
                        "a body went from {} into the wall at {}",
                        body.before,
                        body.at
                    );
                }
            },
        );
        let dice = &mut Seed::new(frames_a_second).stream("mashing");
        let mut visited = std::collections::HashSet::new();
        for _ in 0..250 {
            let keys: Vec<_> =
                [KeyW, KeyA, KeyS, KeyD, ShiftLeft].sample(dice, 2).copied().collect();
            game.hold(&keys, 1 + frames_a_second * dice.random_range(1..20) / 60);
            // Pits, spikes and barrels still hurt, and a death would stop the game.
            let hero = game.hero_entity();
            game.world_mut().get_mut::<Health>(hero).unwrap().wounds = 0;
            visited.insert(game.hero_tile());
        }
        assert!(visited.len() > 12, "it hardly moved");
        assert_eq!(game.page(), None, "it died");
    }
}
