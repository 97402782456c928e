//! A tick on a full board, among many monsters, while chords are struck.

use std::time::Duration;

use bevy::prelude::*;
use rand::seq::IteratorRandom;

use super::{FRAMES, WARM_UP, live_config, timed_update};
use crate::{
    config::Config,
    game::{
        core::{
            commands::{CommandQueue, HeroCommand},
            rules::ActiveContent,
            space,
        },
        headless,
        session::Session,
        sim::{
            boards::mined_rooms::MinedRoom,
            combat::health::Health,
            hero::Hero,
            monsters::{Monster, Mood, ambush::Ambush, new_monster},
        },
    },
    levels::{Dice, Scene, Seed, minefield::rules::Face},
    platform::store::Store,
};

/// A siege on a board that is larger than any of a default run's.
const SIEGE: &str = "minefield = { width = 24, height = 18, mines = 80, waves = 6 }";
/// Ticks between two chords. The shockwave of each lasts about as long.
const TICKS_A_CHORD: u32 = 20;

/// The mean time of all ticks, and of those in which a chord is struck.
pub(crate) struct BoardTicks {
    pub(crate) any: Duration,
    pub(crate) with_chord: Duration,
}

pub(crate) fn tick_times(monsters: usize) -> BoardTicks {
    let config =
        Config { seed: Some(Seed::new(1)), ..Config::from_toml(SIEGE).expect("it is valid") };
    let mut app = headless::app(live_config(config), Store::default());
    app.world_mut().resource_mut::<Session>().enter_free_play(Scene::Minefield);
    (0..WARM_UP).for_each(|_| app.update());
    let world = app.world_mut();
    let board = world.query::<&MinedRoom>().single(world).expect("a siege has one").clone();
    let (dice, mut times) = (&mut Seed::new(1).stream("board"), [Duration::ZERO; 2]);
    for tick in 0..FRAMES {
        let has_chord = tick % TICKS_A_CHORD == 0;
        if has_chord {
            prepare_chord(app.world_mut(), &board, dice);
        }
        refill_monsters(app.world_mut(), &board, monsters, dice);
        times[usize::from(has_chord)] += timed_update(&mut app);
    }
    BoardTicks {
        any: (times[0] + times[1]) / FRAMES,
        with_chord: times[1] / (FRAMES / TICKS_A_CHORD),
    }
}

/// Covers the board again, flags the mines round one of its numbers, and orders the chord.
fn prepare_chord(world: &mut World, board: &MinedRoom, dice: &mut Dice) {
    let mut room = world.query::<&mut MinedRoom>().single_mut(world).expect("a siege has one");
    *room = board.clone();
    let size = board.floor.size();
    let numbers = size.squares().filter(|&it| matches!(board.game.face(it), Face::Open(1..)));
    let number = numbers.choose(dice).expect("the opening has numbers");
    let mines = size.neighbours(number).filter(|&it| board.floor.board.is_mine(it));
    mines.for_each(|mine| _ = room.game.flag(mine));
    world.resource_mut::<CommandQueue>().push_back(HeroCommand::ChordAt(board.floor.tile(number)));
}

/// Replaces the slain monsters with those of the siege's later waves, and heals the hero.
fn refill_monsters(world: &mut World, board: &MinedRoom, monsters: usize, dice: &mut Dice) {
    let content = world.resource::<ActiveContent>().0.clone();
    let to_come = world.query::<&Ambush>().single(world).expect("a siege has one").monsters.clone();
    for _ in world.query::<&Monster>().iter(world).count()..monsters {
        let ((_, breed), tile) = to_come
            .iter()
            .choose(dice)
            .zip(board.room.tiles().choose(dice))
            .expect("there are some");
        world.spawn(new_monster(
            breed.clone(),
            &content,
            space::centre(tile),
            Mood::Hunting(default()),
        ));
    }
    world
        .query_filtered::<&mut Health, With<Hero>>()
        .iter_mut(world)
        .for_each(|mut it| it.wounds = 0);
}
