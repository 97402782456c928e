//! Hedges that grow in play.

use super::{bench_room::HALL, *};
use crate::game::sim::{
    actors::Team,
    terrain::hedges::{GrowHedges, Hedges},
};

impl Game {
    /// Plants hedges that last ten seconds, and waits until they have grown.
    pub(super) fn grow(&mut self, tiles: &[(i32, i32)], team: Team) {
        let tiles = tiles.iter().map(|&(x, y)| Pos::new(x, y)).collect();
        self.world_mut().trigger(GrowHedges { tiles, team, seconds: 10.0 });
        self.ticks(45);
    }
}

fn across(x: i32, rows: std::ops::RangeInclusive<i32>) -> Vec<(i32, i32)> {
    rows.map(|y| (x, y)).collect()
}

#[test]
fn a_monster_goes_round_a_hedge_until_it_withers() {
    let mut game = Game::arena(&HALL, &harmless_monsters());
    game.grow(&across(7, 1..=6), Team::Hero);
    let rat = game.put_hunter("rat", Pos::new(9, 4));
    game.until(|game| space::tile_at(game.place_of(rat)).x == 7);
    assert_eq!(space::tile_at(game.place_of(rat)).y, 7);
    game.ticks(600);
    assert!(game.get::<Hedges>().is_empty());
}

#[test]
fn the_heros_own_hedge_parts_and_a_monsters_must_be_cut() {
    let reached = |team, swings| {
        let mut game = Game::with_dummies(&HALL, &[]);
        game.grow(&across(5, 1..=7), team);
        game.hold(&[KeyCode::KeyD], 30);
        game.swing(swings);
        game.hold(&[KeyCode::KeyD], 30);
        (game.hero_tile().x > 5, game.get::<Hedges>().len())
    };
    assert_eq!(reached(Team::Hero, 0), (true, 6));
    assert_eq!(reached(Team::Monsters, 0), (false, 7));
    assert_eq!(reached(Team::Monsters, 1), (true, 6));
}

#[test]
fn a_hedge_waits_for_a_body_to_leave_its_tile() {
    let mut game = Game::with_dummies(&HALL, &[]);
    game.grow(&[(3, 4)], Team::Monsters);
    assert_eq!(game.get::<Hedges>().team_at(Pos::new(3, 4)), None);
    game.hold(&[KeyCode::KeyD], 20);
    assert_eq!(game.get::<Hedges>().team_at(Pos::new(3, 4)), Some(Team::Monsters));
}

#[test]
fn only_a_closed_loop_of_the_heros_hedge_crushes_and_a_boss_lives_through_it() {
    let corner = [(10, 1), (10, 2), (11, 3), (12, 3)];
    let harm = |species, tiles: &[(i32, i32)], team| {
        let mut game =
            Game::with_dummies(&HALL, &[("monsters/giant.toml", "like = 'post'\nboss = true")]);
        let monster = game.add(species, 12, 1);
        game.grow(tiles, team);
        game.is_alive(monster).then(|| game.harm_to(monster))
    };
    assert_eq!(harm("post", &corner, Team::Hero), None);
    assert_eq!(harm("giant", &corner, Team::Hero), Some(12));
    assert_eq!(harm("post", &corner[1..], Team::Hero), Some(0));
    assert_eq!(harm("post", &corner, Team::Monsters), Some(0));
}
