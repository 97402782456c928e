use KeyCode::{KeyD, KeyS, ShiftLeft, Space};

use super::*;
use crate::game::sim::monsters::monster;
use crate::{
    game::sim::{
        bolts::{Bolt, bolt},
        combat::Blow,
        loot::Pickup,
        monsters::{Attack, Monster, Mood},
        progress::{Progress, Upgrade},
    },
    levels::stock::{Loot, Species},
};

const ROOM: [&str; 6] =
    ["##########", "#........#", "#@.......#", "#........#", "#........#", "##########"];

impl Game {
    fn add(&mut self, species: Species, x: i32, y: i32) -> Entity {
        self.world_mut().spawn(monster(species, space::centre(Pos::new(x, y)))).id()
    }

    fn mood(&self, monster: Entity) -> Mood {
        self.world().get::<Monster>(monster).unwrap().mood
    }

    fn wounds(&self) -> u16 {
        self.get::<Progress>().wounds
    }

    fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let is_met = (0..900).any(|_| {
            self.update();
            is_done(self)
        });
        assert!(is_met, "it did not happen in 15 seconds");
    }
}

#[test]
fn every_monster_winds_up_before_it_hurts() {
    for (species, hearts) in
        [(Species::Chaser, 1), (Species::Shooter, 1), (Species::Charger, 2), (Species::Guardian, 2)]
    {
        let mut game = Game::arena(&ROOM, "");
        let monster = game.add(species, 6, 2);
        game.until(|game| matches!(game.mood(monster), Mood::WindingUp(_)));
        game.ticks(15);
        assert_eq!(game.wounds(), 0, "{species:?}");
        game.until(|game| game.wounds() > 0);
        assert_eq!(game.wounds(), hearts, "{species:?}");
    }
}

#[test]
fn a_swing_knocks_back_and_two_slay_a_chaser() {
    let mut game = Game::arena(&ROOM, "chaser.health = 4");
    let rat = game.add(Species::Chaser, 2, 2);
    game.tap(&[Space]);
    game.ticks(15);
    assert!(game.world().get::<Motion>(rat).unwrap().at.x > space::centre(Pos::new(2, 2)).x + 12.0);
    game.hold(&[Space, KeyD], 40);
    assert_eq!((game.count::<Monster>(), game.get::<Progress>().slain), (0, 1));
}

#[test]
fn a_charge_misses_a_hero_who_steps_aside() {
    let mut game = Game::arena(&ROOM, "");
    let beetle = game.add(Species::Charger, 6, 2);
    game.until(|game| game.mood(beetle) == Mood::WindingUp(Attack::Charge));
    game.hold(&[KeyS], 20);
    game.until(|game| matches!(game.mood(beetle), Mood::Recovering(_)));
    assert_eq!(game.wounds(), 0);
    assert_eq!(space::tile_at(game.world().get::<Motion>(beetle).unwrap().at), Pos::new(1, 2));
}

#[test]
fn a_monster_notices_only_by_sight_and_then_follows_round_corners() {
    let mut game = Game::arena(&["#######", "#@....#", "#####.#", "#.....#", "#######"], "");
    let rat = game.add(Species::Chaser, 1, 3);
    game.ticks(120);
    assert_eq!(game.mood(rat), Mood::Unaware);
    game.put_hero(space::centre(Pos::new(5, 3)));
    game.put_hero(space::centre(Pos::new(1, 1)));
    game.until(|game| game.wounds() > 0);
    assert_eq!(space::tile_at(game.world().get::<Motion>(rat).unwrap().at).y, 1);
}

#[test]
fn no_blow_goes_through_a_wall() {
    let mut game = Game::arena(&["#####", "#@#.#", "#####"], "");
    game.world_mut().resource_mut::<Progress>().upgrades = vec![Upgrade::Reach; 4];
    let guardian = game.add(Species::Guardian, 3, 1);
    game.world_mut().get_mut::<Monster>(guardian).unwrap().mood = Mood::WindingUp(Attack::Slam);
    game.world_mut().spawn(bolt(space::centre(Pos::new(3, 1)), Vec2::NEG_X, 1));
    game.hold(&[Space, KeyD], 120);
    assert_eq!(
        (
            game.wounds(),
            game.world().get::<Monster>(guardian).unwrap().wounds,
            game.count::<Bolt>()
        ),
        (0, 0, 0)
    );
}

#[test]
fn a_dash_and_the_moment_after_a_hit_are_safe_and_the_last_heart_ends_it() {
    let mut game = Game::arena(&ROOM, "player = { health = 2, safe_seconds = 1 }");
    let strike = |game: &mut Game, wait| {
        game.world_mut().write_message(Blow { hearts: 1, from: Vec2::ZERO, can_miss: true });
        game.ticks(wait);
        game.wounds()
    };
    game.tap(&[ShiftLeft]);
    assert_eq!(strike(&mut game, 30), 0);
    assert_eq!(strike(&mut game, 30), 1);
    assert_eq!(strike(&mut game, 40), 1);
    assert_eq!(strike(&mut game, 3), 2);
    assert_eq!(game.page(), Some(Page::Death));
}

#[test]
fn loot_is_picked_up_but_a_potion_waits_until_it_is_needed() {
    let mut game = Game::arena(&ROOM, "");
    for (x, loot) in [(2, Loot::Coin), (3, Loot::Chest)] {
        game.world_mut().spawn(Pickup { loot, at: space::centre(Pos::new(x, 2)) });
    }
    game.hold(&[KeyD], 20);
    assert_eq!((game.get::<Progress>().coins, game.count::<Pickup>()), (11, 1));
    game.world_mut().resource_mut::<Progress>().wounds = 3;
    game.ticks(2);
    assert_eq!((game.wounds(), game.count::<Pickup>()), (1, 0));
}
