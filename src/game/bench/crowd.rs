//! A tick in a room full of monsters and shots.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use super::{FRAMES, WARM_UP, live_config, timed_update};
use crate::{
    config::Config,
    content::attack::{Attack, Travel},
    game::{
        core::{rules::ActiveContent, space},
        headless,
        plugin::CurrentLevel,
        session::Session,
        sim::{
            actors::{ActorId, Team},
            combat::{attacks::Swing, health::Health, strikes::Strike, zone::turned},
            hero::Hero,
            monsters::{Monster, Mood, new_monster},
            physics::Body,
        },
    },
    levels::{Dice, Scene, Seed, grid::Area},
    platform::store::Store,
};

/// One bare room, all of it within the hero's sight and the monsters' scent.
const HALL: &str = "player.sight = 20\nfree_play.monsters = false
dungeon = { width = 31, height = 31, rooms = 1, room_min = 27, room_max = 27, caves = 0, locks = 0, furnished = 0 }";

/// How many monsters and shots the room holds. Between ticks, each slain monster and each shot that
/// lands is replaced.
#[derive(Clone, Copy)]
pub(crate) struct Crowd {
    pub(crate) monsters: usize,
    pub(crate) shots: usize,
}

/// The mean time of a tick. The crowds take turns, so that a busy machine slows them alike.
pub(crate) fn tick_times(crowds: [Crowd; 2]) -> [Duration; 2] {
    let dice = &mut Seed::new(1).stream("crowd");
    let mut halls = crowds.map(|crowd| (hall(), crowd, Duration::ZERO));
    for second in 0..=FRAMES / WARM_UP {
        for (app, crowd, total) in &mut halls {
            for _ in 0..WARM_UP {
                refill_crowd(app.world_mut(), *crowd, dice);
                *total += timed_update(app) * u32::from(second > 0);
            }
        }
    }
    halls.map(|(_, _, total)| total / FRAMES)
}

fn hall() -> App {
    let config =
        Config { seed: Some(Seed::new(1)), ..Config::from_toml(HALL).expect("it is valid") };
    let mut app = headless::app(live_config(config), Store::default());
    app.world_mut().resource_mut::<Session>().enter_free_play(Scene::Dungeon);
    app.update();
    app
}

/// Adds monsters and shots until the crowd is complete. The monsters are of every kind but the
/// bosses and the hunters. Half of the shots are the hero's, and none does harm.
fn refill_crowd(world: &mut World, Crowd { monsters, shots }: Crowd, dice: &mut Dice) {
    let content = world.resource::<ActiveContent>().0.clone();
    let room: Area = world.resource::<CurrentLevel>().rooms()[0].area;
    let places: Vec<_> = room.tiles().map(space::centre).collect();
    let kinds: Vec<_> = content
        .monsters
        .iter()
        .filter(|(_, it)| !it.is_boss && !it.follows_footprints())
        .map(|it| it.0)
        .collect();
    let mut all = world.query::<&mut Monster>();
    for mut monster in all.iter_mut(world).filter(|it| it.mood == Mood::Unaware) {
        monster.mood = Mood::Hunting(default());
    }
    for _ in all.iter(world).count()..monsters {
        let (kind, at) = kinds.choose(dice).zip(places.choose(dice)).expect("there are some");
        world.spawn(new_monster((*kind).clone().into(), &content, *at, Mood::Hunting(default())));
    }

    let is_bolt =
        |it: &&Attack| it.blows.iter().all(|blow| matches!(blow.travel, Travel::Bolt { .. }));
    let bolt = content.weapons.values().map(|it| &it.attack).find(is_bolt).expect("one shoots");
    let mut heroes = world.query_filtered::<(&ActorId, &Body, &mut Health), With<Hero>>();
    let (&id, &body, mut health) = heroes.single_mut(world).expect("there is a hero");
    *health = Health { full: health.full, wounds: 0 };
    let flying = world.query::<&Strike>().iter(world).filter(|it| it.tip().is_some()).count();
    for nth in flying..shots {
        let swing = Swing::sudden(bolt.clone(), turned(dice.random_range(0.0..TAU)), 0, 0.0);
        let from = Body { at: *places.choose(dice).expect("there are some"), ..body };
        let team = if nth % 2 == 0 { Team::Hero } else { Team::Monsters };
        swing.strike(&mut world.commands(), id, team, &from);
    }
    world.flush();
}
