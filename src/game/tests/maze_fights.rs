//! Walls that can be cut, and the hunter.

use super::*;
use crate::{
    content::{floor::FloorPlan, inflicts::PatchKind},
    game::{
        core::{rules::ActiveConfig, space::TILE},
        sim::{
            actors::Team,
            combat::conditions::Conditions,
            mazes::hunter::{MazeHunt, Snare},
            monsters::{Monster, Mood},
            terrain::{
                ground::Ground,
                patches::{Patch, Patches},
            },
        },
    },
    levels::{check::check_spawns, maze::Algorithm, stock::item::Item},
};
use KeyCode::{KeyA, KeyD, KeyS, KeyW, Space};

const TWO_CELLS: [&str; 5] =
    ["###########", "#...#.....#", "#..@#.....#", "#...#.....#", "###########"];
const WALL: Pos = Pos::new(4, 2);

const LOOP: [&str; 9] = [
    "##############################",
    "#@...........................#",
    "#............................#",
    "##################..########.#",
    "##################..########.#",
    "##################..########.#",
    "##################...........#",
    "##################...........#",
    "##############################",
];

fn is_open(game: &Game, pos: Pos) -> bool {
    game.get::<Ground>().walk.is_floor(pos)
}

impl Game {
    fn walk_to(&mut self, key: KeyCode, has_arrived: impl Fn(Pos) -> bool) {
        self.press(&[key]);
        self.until(|game| has_arrived(space::tile_at(game.place_of(game.hero_entity()))));
        self.release(&[key]);
    }

    /// The hero has walked along the top of `LOOP`, and the hunter has set out.
    fn hunted() -> (Self, Entity) {
        let mut game = Self::arena(&LOOP, "player.health = 30\nmaze.hunter_seconds = 3");
        game.world_mut().resource_mut::<MazeHunt>().snares.clear();
        game.walk_to(KeyD, |tile| tile.x == 28);
        let hunter = game.monsters()[0];
        (game, hunter)
    }
}

#[test]
fn blows_cut_an_inner_wall_and_wake_whatever_is_behind_it() {
    let mut game = Game::arena(&TWO_CELLS, "maze.wall_blows = 3");
    let sleeper = game.add("toadstool", 8, 1);
    game.hold(&[KeyD], 10);
    game.swing(2);
    let is_woken = game.of::<Monster>(sleeper).mood != Mood::Unaware;
    assert!(!is_open(&game, WALL));
    assert!(is_woken);
    game.swing(1);
    game.hold(&[KeyD], 25);
    assert!(game.hero_tile().x > WALL.x);
}

#[test]
fn the_outer_wall_and_the_pure_mazes_walls_never_break() {
    for (lines, key, wall) in [("maze.wall_blows = 1", KeyW, Pos::new(3, 0)), ("", KeyD, WALL)] {
        let mut game = Game::arena(&TWO_CELLS, lines);
        game.hold(&[key, Space], 120);
        assert!(!is_open(&game, wall));
    }
}

#[test]
fn a_blast_opens_a_wall_at_once_and_fire_burns_through_one_in_silence() {
    let mut game = Game::arena(&TWO_CELLS, "maze.wall_blows = 20");
    let barrel = game.add_prop(Prop::Barrel, WALL.by(1, 0));
    game.world_mut().write_message(Hit::new(HitSource::Barrel, barrel, 1, Vec2::ZERO));
    game.ticks(70);
    assert!(is_open(&game, WALL));

    let mut game = Game::arena(&TWO_CELLS, "maze.wall_blows = 2");
    let sleeper = game.add("toadstool", 9, 1);
    game.world_mut().resource_scope(|world, mut patches: Mut<Patches>| {
        let fire = Patch::new(PatchKind::Fire, Team::Hero, 2.0, default());
        patches.lay(WALL.by(-1, -1), fire, world.resource())
    });
    game.ticks(40);
    assert!(is_open(&game, WALL.by(0, -1)) && game.of::<Monster>(sleeper).mood == Mood::Unaware);
}

#[test]
fn a_borer_hears_the_hero_and_drills_through_the_wall() {
    let mut game = Game::arena(&TWO_CELLS, "");
    game.add("borer", 6, 2);
    game.until(|game| is_open(game, WALL));
}

#[test]
fn the_hunter_follows_the_footprints_and_not_the_shortest_way() {
    let (mut game, hunter) = Game::hunted();
    game.walk_to(KeyS, |tile| tile.y == 7);
    game.walk_to(KeyA, |tile| tile.x == 20);
    let mut farthest_east = 0.0_f32;
    while game.wounds() == 0 {
        game.update();
        farthest_east = farthest_east.max(game.place_of(hunter).x / TILE);
        assert!(game.get::<RunStats>().seconds < 30.0);
    }
    assert!(farthest_east > 27.0, "{farthest_east}");
}

#[test]
fn a_loop_loses_the_hunter_until_a_noise_gives_the_hero_away() {
    let (mut game, hunter) = Game::hunted();
    game.world_mut().resource_mut::<ActiveConfig>().0.maze_fight.wall_blows = 9;
    game.walk_to(KeyS, |tile| tile.y == 7);
    game.walk_to(KeyA, |tile| tile.x == 19);
    assert!(!game.get::<MazeHunt>().has_lost_the_trail());
    game.walk_to(KeyW, |tile| tile.y == 2);
    game.walk_to(KeyS, |tile| tile.y == 5);
    assert!(game.get::<MazeHunt>().has_lost_the_trail());
    assert_eq!(game.get::<RunStats>().loops, 1);
    let before = game.place_of(hunter);
    game.ticks(120);
    assert_eq!(game.place_of(hunter), before);
    game.hold(&[KeyD, Space], 20);
    assert!(!game.get::<MazeHunt>().has_lost_the_trail());
}

#[test]
fn blows_barely_hurt_the_hunter_and_a_snare_lays_it_open() {
    let (mut game, hunter) = Game::hunted();
    game.strike(hunter, 20, default());
    assert!(game.harm_to(hunter) <= 3);
    game.world_mut()
        .resource_mut::<MazeHunt>()
        .snares
        .push(Snare { tile: Pos::new(12, 1), is_sprung: false });
    game.until(|game| game.of::<Conditions>(hunter).is_stunned());
    assert!(game.harm_to(hunter) >= 72 && game.get::<MazeHunt>().snares[0].is_sprung);
}

#[test]
fn each_biome_has_its_own_maze_in_a_run_with_clearings_barrels_and_a_sound_stock() {
    let looks = ["cellars", "hedges", "mines"].map(|biome| {
        let config = config(&format!("biome = '{biome}'\nrun.ways = false")).with_listed_floors();
        let plans =
            (0..20).map(|seed| FloorPlan::new(&config, &Content::built_in(), &Seed::new(seed), 4));
        let looks = plans.map(|plan| {
            let level = plan.generate().unwrap();
            let spawns = plan.spawns(&level).unwrap();
            assert_eq!(check_spawns(&level, &spawns), Ok(()));
            assert!(spawns.iter().any(|(_, item)| *item == Item::Prop(Prop::Barrel)));
            assert!(level.passage_width() > 1 && !level.clearings().is_empty());
            (plan.config.maze.algorithm, plan.config.maze_fight.wall_blows)
        });
        looks.collect::<Vec<_>>()[0]
    });
    assert_eq!(looks, [(Algorithm::Dfs, 4), (Algorithm::Prim, 2), (Algorithm::Sidewinder, 7)]);
    let own = config("maze.algorithm = 'wilson'\nrun.ways = false").with_listed_floors();
    let plan = FloorPlan::new(&own, &Content::built_in(), &Seed::new(1), 4);
    assert_eq!(
        (plan.config.maze.algorithm, plan.config.maze.passage_width),
        (Algorithm::Wilson, 2)
    );
}
