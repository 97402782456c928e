//! Each hero's passive and ability, and each weapon's second move.

use super::{bench_room::HALL, *};
use crate::{
    content::inflicts::PatchKind,
    game::{
        core::commands::HeroCommand,
        sim::{
            boards::mined_rooms::MinedRoom,
            combat::conditions::Conditions,
            hero::perks::PerkSource,
            terrain::{ground::Ground, hedges::Hedges},
        },
    },
    levels::minefield::rules::Face,
};
use KeyCode::{KeyC, KeyD, ShiftLeft, Space};

const WALLED: [&str; 5] =
    ["############", "#...#......#", "#..@#......#", "#...#......#", "############"];

impl Game {
    pub(super) fn ability_wait(&self) -> f32 {
        self.inventory().state(&PerkSource::Ability).wait_seconds
    }

    fn played_by(mut self, class: &str) -> Self {
        let hero = self.hero_entity();
        self.world_mut().get_mut::<Hero>(hero).unwrap().class = Id::new(class);
        self
    }
}

fn hall(class: &str) -> Game {
    Game::with_dummies(&HALL, &[]).played_by(class)
}

#[test]
fn there_are_five_heroes_and_each_has_its_own_passive_and_ability() {
    let content = Content::built_in();
    let lines = content.heroes.iter().flat_map(|(id, hero)| hero.describe(id));
    let lines: std::collections::BTreeSet<_> = lines.map(|line| line.english()).collect();
    assert_eq!((content.heroes.len(), lines.len()), (5, 10));
}

#[test]
fn an_ability_charges_only_in_a_fight_and_a_kill_speeds_it_up() {
    let mut game = hall("sapper");
    game.tap(&[KeyC]);
    let full = game.ability_wait();
    game.hold(&[KeyD], 30);
    game.tap(&[KeyC]);
    assert_eq!((game.ability_wait(), game.patches_of(PatchKind::Flag)), (full, 1));
    let post = game.put_hunter("post", Pos::new(12, 1));
    game.ticks(118);
    assert!((full - game.ability_wait() - 2.0).abs() < 0.05);
    game.strike(post, 100, default());
    assert!((full - game.ability_wait() - 3.0).abs() < 0.05);
}

#[test]
fn the_knight_charges_through_monsters_unhurt_and_throws_them() {
    let mut game = hall("knight");
    let sack = game.add("sack", 5, 4);
    game.tap(&[KeyC]);
    game.hit_hero(1, HitSource::Spikes);
    game.hold(&[Space], 12);
    game.ticks(20);
    assert!(game.hero_tile().x >= 7 && game.wounds() == 0);
    assert!(game.harm_to(sack) >= 4 && space::tile_at(game.place_of(sack)).x >= 8);
}

#[test]
fn the_knight_charges_through_the_wall_of_a_maze_but_not_the_outer_one() {
    let mut game = Game::arena(&WALLED, "maze.wall_blows = 9");
    game.hold(&[KeyD], 4);
    game.tap(&[KeyC]);
    game.ticks(30);
    assert!(game.hero_tile().x >= 6 && game.get::<Ground>().broken().contains(&Pos::new(4, 2)));
    let mut game = Game::arena(&WALLED, "maze.wall_blows = 9");
    game.hold(&[KeyCode::KeyA], 4);
    game.tap(&[KeyC]);
    game.ticks(30);
    assert_eq!(game.hero_tile().x, 1);
}

#[test]
fn shockwaves_ward_the_knight() {
    let wards = ["knight", "sapper"].map(|class| {
        let mut game = hall(class);
        let every = Content::built_in().heroes["knight"].passive.as_ref().unwrap().every;
        (0..every).for_each(|_| game.send_shockwave(1));
        game.wards()
    });
    assert_eq!(wards, [1, 0]);
}

#[test]
fn the_sapper_has_a_fourth_flag_and_a_thrown_one_slays_a_rat_on_plain_floor() {
    let mut game = hall("sapper");
    let rat = game.put_hunter("rat", Pos::new(9, 4));
    game.tap(&[KeyC]);
    game.until(|game| game.patches_of(PatchKind::Flag) == 0);
    assert!(!game.is_alive(rat) && game.wounds() == 0);
    game.lay_a_board();
    assert_eq!(game.mined_room().flags_in_hand(), 4);
}

#[test]
fn the_gardeners_dash_grows_a_hedge_and_the_ring_crushes_a_group() {
    let mut game = hall("gardener");
    game.hold(&[KeyD, ShiftLeft], 20);
    let hedges: Vec<_> = game.get::<Hedges>().keys().copied().collect();
    assert_eq!(hedges, [3, 4, 5].map(|x| Pos::new(x, 4)));
    let mut game = hall("gardener");
    let posts = [(8, 4), (9, 5), (12, 7)].map(|(x, y)| game.add("post", x, y));
    game.tap(&[KeyC]);
    game.ticks(20);
    assert_eq!(posts.map(|post| game.is_alive(post)), [false, false, true]);
}

#[test]
fn the_surveyor_lays_a_fair_board_whose_numbers_bite_and_which_fades() {
    let mut game = hall("surveyor");
    let post = game.add("post", 9, 4);
    game.tap(&[KeyC]);
    let room = game.mined_room();
    assert!(room.floor.area().size() >= 49 && room.holds(game.hero_tile()));
    let flagged: Vec<_> = room.game.showing(Face::Flagged).collect();
    assert!(!flagged.is_empty() && flagged.iter().all(|&square| room.floor.board.is_mine(square)));
    assert!(room.asks_for_a_flag());
    game.dig_up(2);
    assert_eq!(game.harm_to(post), 4);
    game.ticks(21 * 60);
    assert_eq!(game.count::<MinedRoom>(), 0);
}

#[test]
fn a_survey_in_a_corridor_is_refused_and_costs_nothing() {
    let mut game = Game::arena(&WALLED, "").played_by("surveyor");
    game.tap(&[KeyC]);
    assert_eq!((game.count::<MinedRoom>(), game.ability_wait()), (0, 0.0));
}

#[test]
fn the_conjurer_puts_a_monster_on_the_flag_underfoot() {
    let mut game = hall("conjurer");
    game.lay_a_board();
    let mine = game.inner_mine();
    game.put_hero(space::centre(mine));
    game.order(HeroCommand::FlagAt(mine));
    let far = mine.by(if mine.x < 7 { 5 } else { -5 }, 0);
    let rat = game.put_hunter("rat", far);
    game.tap(&[KeyC]);
    assert!(!game.is_alive(rat) && game.hero_tile().manhattan(far) <= 1);
}

#[test]
fn only_the_conjurer_dashes_through_a_wall_and_never_out_of_the_level() {
    let reached = |class, key| {
        let mut game = Game::arena(&WALLED, "").played_by(class);
        game.hold(&[key], 30);
        game.hold(&[key, ShiftLeft], 20);
        game.hero_tile().x
    };
    assert_eq!([reached("knight", KeyD), reached("conjurer", KeyCode::KeyA)], [3, 1]);
    assert!(reached("conjurer", KeyD) > 5);
}

/// Dashes east from the hall's west side, and attacks during the dash or long after it.
fn after_a_dash<T>(
    weapon: &str,
    places: &[(i32, i32)],
    read: impl Fn(&Game, Entity) -> T,
) -> [Vec<T>; 2] {
    [60, 2].map(|ticks| {
        let mut game = hall("knight");
        game.wield(weapon);
        let hero = game.hero_entity();
        game.world_mut().get_mut::<Hero>(hero).unwrap().facing = Vec2::X;
        game.order(HeroCommand::Dash);
        let posts: Vec<_> = places.iter().map(|&(x, y)| game.add("post", x, y)).collect();
        game.ticks(ticks);
        game.order(HeroCommand::Attack);
        game.ticks(30);
        posts.into_iter().map(|post| read(&game, post)).collect()
    })
}

#[test]
fn each_weapon_has_a_second_move_out_of_a_dash() {
    assert_eq!(after_a_dash("sword", &[(5, 3), (7, 5)], Game::harm_to), [[0, 2], [3, 3]]);
    let is_held = |game: &Game, post| game.of::<Conditions>(post).is_held();
    assert_eq!(after_a_dash("spear", &[(11, 4)], is_held), [[false], [true]]);
    let is_stunned = |game: &Game, post| game.of::<Conditions>(post).is_stunned();
    assert_eq!(after_a_dash("hammer", &[(6, 2)], is_stunned), [[false], [true]]);
    assert_eq!(after_a_dash("sling", &[(10, 3), (10, 5)], Game::harm_to), [[2, 0], [2, 2]]);
}
