//! Whatever the player and the monsters do, the numbers prove a mine whenever a flag is asked for,
//! and the fight ends.

use rand::{RngExt, seq::IndexedRandom};
use rayon::prelude::*;

use super::{board_fights::ONE_BOARD, *};
use crate::{
    content::inflicts::Inflicts,
    game::{
        core::commands::HeroCommand,
        sim::{boards::mined_rooms::MinedRoom, monsters::ambush::Ambush, terrain::exit::Exit},
    },
    levels::minefield::{
        proofs::{Reasoning, provable_mines},
        rules::Face,
    },
};

/// Judges the board anew, from nothing but what the player sees.
fn proves_a_mine(room: &MinedRoom) -> bool {
    let (game, size) = (&room.game, room.game.size());
    let mut unknown: Vec<_> = size.squares().filter(|&it| game.face(it).is_covered()).collect();
    let mut mines: Vec<_> = game.showing(Face::Blown).collect();
    let numbers: Vec<_> = (size.squares())
        .filter_map(|square| {
            if let Face::Open(number) = game.face(square) { Some((square, number)) } else { None }
        })
        .collect();
    // Counting round each number, again and again, finds most mines.
    let spent = mines.len();
    for &(square, number) in numbers.iter().cycle().take(numbers.len() * 8) {
        let lacking =
            usize::from(number) - size.neighbours(square).filter(|it| mines.contains(it)).count();
        let around: Vec<_> = size.neighbours(square).filter(|it| unknown.contains(it)).collect();
        if lacking == 0 || lacking == around.len() {
            unknown.retain(|it| !around.contains(it));
            mines.extend(around.into_iter().filter(|_| lacking > 0));
        }
    }
    let by_comparing = || {
        let mut found = provable_mines(game, room.reasoning());
        found.next().is_some_and(|proof| room.floor.board.is_mine(proof.square))
    };
    mines.len() > spent || room.reasoning() == Reasoning::Compare && by_comparing()
}

/// Plays at random until the fight is over. Returns in how many ticks a flag was asked for.
fn play_at_random(game: &mut Game, seed: &Seed) -> u32 {
    let (dice, mut asked) = (&mut seed.stream("random play"), 0);
    for tick in 0.. {
        assert!(tick < 4000, "seed {seed}: the room stays sealed");
        let room = game.mined_room();
        if game.count::<Ambush>() == 0 {
            break;
        }
        if room.asks_for_a_flag() {
            asked += 1;
            assert!(proves_a_mine(&room), "seed {seed}, tick {tick}");
        }
        let hero = game.hero_entity();
        game.world_mut().get_mut::<Health>(hero).unwrap().wounds = 0;
        // Monsters die of old age, so that the test is short.
        if let Some(&monster) = game.monsters().first().filter(|_| tick % 90 == 89) {
            game.strike(monster, 1000, Inflicts::NOTHING);
            continue;
        }
        let tiles: Vec<_> = room.floor.area().tiles().collect();
        let (any, mine) = (*tiles.choose(dice).unwrap(), game.covered(true).choose(dice).copied());
        game.order(match dice.random_range(0..60) {
            0 => HeroCommand::FlagAt(any),
            1 => HeroCommand::FlagAt(mine.unwrap_or(any)),
            2 => HeroCommand::DigAt(any),
            3..30 => HeroCommand::ChordAt(any),
            _ => HeroCommand::Wait,
        });
    }
    asked
}

#[test]
fn through_random_play_a_mine_is_provable_whenever_a_flag_is_asked_for_and_the_room_opens() {
    (0..12).into_par_iter().for_each(|nth| {
        let (biome, subtlety) = (["cellars", "hedges", "mines"][nth % 3], [0.0, 0.4, 0.7, 1.0][nth % 4]);
        let size = [5, 7, 9, 11][nth / 3];
        let lines = format!(
            "biome = '{biome}'\n{ONE_BOARD}dungeon.board_subtlety = {subtlety}\ndungeon.board_size = {size}\nboards.wave_size = 1.6"
        );
        let seed = Seed::new(nth);
        let config = Config { seed: Some(seed.clone()), ..config(&lines) };
        let mut game = Game::free_play(Scene::Dungeon, LiveConfig::fixed(&config));
        game.spring_the_board();
        assert!(play_at_random(&mut game, &seed) > 100);
    });
}

#[test]
fn through_random_play_a_siege_stays_fair_and_its_stairs_open() {
    (0..3).into_par_iter().map(Seed::new).for_each(|seed| {
        let config = Config {
            seed: Some(seed.clone()),
            ..config("player.health = 30\nminefield.waves = 3")
        };
        let mut game = Game::free_play(Scene::Minefield, LiveConfig::fixed(&config));
        assert!(play_at_random(&mut game, &seed) > 100);
        game.ticks(2);
        assert_eq!(*game.get::<Exit>(), Exit::Open);
    });
}

#[test]
fn a_room_opens_even_for_a_hero_who_slays_nothing() {
    let lines = format!("{ONE_BOARD}{}", harmless_monsters());
    let mut game = Game::free_play(Scene::Dungeon, LiveConfig::fixed(&config(&lines)));
    game.spring_the_board();
    game.ticks(2 * 45 * 60 + 5);
    assert_eq!((game.count::<Ambush>(), game.mined_room().is_in_fight), (0, false));
}
