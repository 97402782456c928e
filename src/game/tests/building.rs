use bevy::ecs::resource::IsResource;
use bevy_rapier2d::prelude::{RapierContextColliders, RapierRigidBodySet};
use strum::IntoEnumIterator;

use super::*;
use crate::{
    game::{
        plugin::{Corridor, Room, RoomLink},
        sim::{monsters::Monster, terrain::doors::Door},
    },
    levels::dungeon::Pass,
};

#[test]
fn the_systems_build_the_level_that_the_command_line_does() {
    for scene in Scene::iter() {
        let mut game = Game::free_play(scene, LiveConfig::fixed(&Config::default()));
        for seed in (0..10).map(Seed::new) {
            game.world_mut().resource_mut::<Session>().seed = seed.clone();
            game.update();
            assert_eq!(
                game.get::<CurrentLevel>().level,
                Config::default().generate(scene, &seed).unwrap()
            );
            assert_eq!(game.hero_tile(), game.get::<CurrentLevel>().start);
        }
    }
}

#[test]
fn stepping_through_the_passes_adds_rooms_then_links_then_corridors() {
    let mut game = Game::free_play(Scene::Dungeon, LiveConfig::fixed(&config("")));
    let mut after = |pass| {
        game.world_mut().resource_mut::<Session>().stop_after = pass;
        game.ticks(2);
        [
            game.count::<Room>(),
            game.count::<RoomLink>(),
            game.count::<Corridor>(),
            game.count::<Hero>(),
        ]
    };
    assert_eq!(after(Some(Pass::PlaceRooms)), [12, 0, 0, 0]);
    assert_eq!(after(Some(Pass::LinkRooms)), [12, 11, 0, 0]);
    assert_eq!(after(Some(Pass::CarveCorridors)), [12, 11, 11, 0]);
    assert_eq!(after(None), [12, 11, 13, 1]);
}

#[test]
fn a_hundred_rebuilds_leave_no_entity_collider_or_picture_behind() {
    let mut game = Game::free_play_in_window(Scene::Dungeon, "");
    game.tap(&[KeyCode::KeyR]);
    let census = |game: &mut Game| {
        game.world_mut().resource_mut::<Session>().seed = Seed::new(1);
        // Long enough for the last sound to end.
        game.ticks(90);
        let world = game.world_mut();
        let entities = world.query_filtered::<Entity, Without<IsResource>>().iter(world).count();
        let images = world.resource::<Assets<Image>>().len();
        let (colliders, bodies) =
            world.query::<(&RapierContextColliders, &RapierRigidBodySet)>().single(world).unwrap();
        (entities, images, colliders.colliders.len(), bodies.bodies.len())
    };
    let before = census(&mut game);
    assert!(game.count::<Monster>() > 0 && game.count::<Door>() > 0);
    for _ in 0..51 {
        game.tap(&[KeyCode::KeyR, KeyCode::Tab]);
    }
    assert_ne!(game.get::<CurrentLevel>().seed, Seed::new(1));
    assert_eq!(census(&mut game), before);
}
