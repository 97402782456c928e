//! Loot lies where the hero can get at it, and the stairs do not take it away.

use super::{bench_room::HALL, *};
use crate::{
    content::floor::FloorPlan,
    game::{
        core::commands::HeroCommand,
        session::{run, run::Run},
        sim::{
            items::{loot::Pickup, wares::Offer},
            monsters::Monster,
            terrain::{exit::Exit, ground::Ground},
        },
    },
    levels::{
        grid::{Distances, Tile},
        id::Id,
    },
};
use KeyCode::{KeyF, KeyS, KeyW};

fn start_run(lines: &str, mods: &[(&str, &str)]) -> Game {
    let config = config(&format!("player.health = 30\n{lines}"));
    let content = Content::with_mods(mods).unwrap();
    let mut game = Game::started(headless::app_with_content(&config, content, Store::default()));
    game.world_mut().resource_mut::<Session>().outfit.weapon = Some(Id::new("sword"));
    run::start_configured(game.world_mut());
    game.ticks(2);
    game
}

/// The boss has fallen, and the hero stands just south of the stairs.
fn won_arena(biome: &str, mods: &[(&str, &str)]) -> Game {
    let mut game = start_run(&format!("biome = '{biome}'\nrun.floors = ['arena', 'maze']"), mods);
    game.until(|game| matches!(game.get::<Exit>(), Exit::Guarded(_)));
    let mut monsters = game.world_mut().query_filtered::<Entity, With<Monster>>();
    let boss = monsters.single(game.world()).unwrap();
    game.world_mut().despawn(boss);
    game.put_hero(space::centre(game.exit().by(0, 1)));
    game
}

/// An arena of one column, from north to south. `X` is the given prize.
fn won_passage(rows: &str, prize: &str) -> Game {
    let map: String = rows.chars().flat_map(|glyph| [glyph, '\n']).collect();
    let file = format!(
        "role = 'arena'\nbiomes = ['classic']\nturn = false\nmap = '''\n{map}'''\n\
         legend = {{ M = 'guardian', X = '{prize}' }}"
    );
    won_arena("classic", &[("rooms/passage.toml", &file)])
}

impl Game {
    fn exit(&self) -> Pos {
        self.get::<CurrentLevel>().exit
    }

    fn has_left(&self) -> bool {
        self.get::<Run>().floor > 0
    }

    fn loot_tiles(&mut self) -> Vec<Pos> {
        let mut pickups = self.world_mut().query::<&Pickup>();
        pickups.iter(self.world()).map(|pickup| space::tile_at(pickup.at)).collect()
    }
}

#[test]
fn walking_over_the_stairs_to_a_built_in_prize_does_not_take_them() {
    for biome in ["cellars", "hedges", "mines"] {
        let mut game = won_arena(biome, &[]);
        game.hold(&[KeyW], 20);
        assert!(game.hero_tile().y < game.exit().y && !game.has_left(), "{biome}");
    }
}

#[test]
fn the_press_that_takes_a_relic_from_the_stairs_does_not_take_them_too() {
    let mut game = won_arena("hedges", &[]);
    game.put_hero(space::centre(game.exit()));
    game.tap(&[KeyF]);
    assert_eq!((game.inventory().relics.len(), game.has_left()), (1, false));
    game.tap(&[KeyF]);
    assert!(game.has_left(), "the chest may be left on purpose");
}

#[test]
fn the_stairs_wait_for_any_prize_of_a_mod_and_are_walked_onto_once_it_is_taken() {
    for prize in ["relic", "chest", "coin", "hint", "altar"] {
        let mut game = won_passage("X..M..@", prize);
        game.hold(&[KeyW], 50);
        assert!(game.hero_tile() == Pos::new(1, 1) && !game.has_left(), "{prize}");
        game.tap(&[KeyF]);
        game.hold(&[KeyS], 40);
        assert!(game.has_left(), "{prize}");
    }
}

#[test]
fn a_prize_that_the_hero_cannot_take_or_hardly_needs_does_not_hold_the_stairs() {
    for (prize, wounds, leaves) in
        [("potion", 1, true), ("potion", 2, false), ("relic for sale", 0, true)]
    {
        let mut game = won_passage("X..M..@", prize);
        game.hit_hero(wounds, HitSource::Mine);
        game.hold(&[KeyW], 20);
        assert_eq!(game.has_left(), leaves, "{prize}, {wounds}");
    }
}

#[test]
fn leaving_beside_an_altar_costs_no_hearts() {
    let mut game = won_passage("XM..@", "altar");
    game.put_hero(space::centre(game.exit()));
    game.order(HeroCommand::Use);
    assert_eq!((game.has_left(), game.wounds(), game.count::<Offer>()), (true, 0, 1));
}

#[test]
fn the_stairs_wait_where_a_map_makes_them_the_only_way_to_its_loot() {
    let niche = "role = 'exit'\nweight = 100\nlegend.c = 'chest'\n\
                 map = '''\n.#.#.\n.#.#.\n.#.#.\n.#c#.\n.###.\n'''";
    let lines = "biome = 'classic'\nmonsters.per_room = 0\ndungeon = { caves = 0, rooms = 4, room_min = 9, room_max = 10 }\n\
                 run.floors = ['dungeon', 'maze']";
    let mut game = start_run(lines, &[("rooms/niche.toml", niche)]);
    let (level, exit) = (game.get::<CurrentLevel>(), game.exit());
    let ways = exit.neighbours().into_iter().filter(|&pos| level.tiles.is_floor(pos));
    let (niche, way_in): (Vec<_>, Vec<_>) = ways.partition(|&pos| level.tiles.is_dead_end(pos));
    for tile in [way_in[0], exit] {
        game.put_hero(space::centre(tile));
    }
    assert!(!game.has_left());
    for tile in [niche[0], exit] {
        game.put_hero(space::centre(tile));
    }
    assert!(game.has_left() && game.inventory().coins > 0);
}

#[test]
fn no_built_in_room_makes_the_stairs_the_only_way_to_anything() {
    let (config, content) = (config(""), Content::built_in());
    for (seed, floor) in (1..=25).flat_map(|seed| [0, 3, 7].map(|floor| (seed, floor))) {
        let level = FloorPlan::new(&config, &content, &Seed::new(seed), floor).generate().unwrap();
        let mut tiles = level.tiles.clone();
        tiles[level.exit] = Tile::Wall;
        let from_start = Distances::measure(&tiles, level.start);
        assert!(tiles.floor().all(|pos| from_start.at(pos).is_some()), "{seed}, {floor}");
    }
}

#[test]
fn what_a_flier_leaves_over_a_wide_pit_lands_on_the_bank() {
    let (wall, bank) = ("#".repeat(15), format!("#@{}#", ".".repeat(12)));
    let pit = format!("#{}#", "_".repeat(13));
    let rows = [vec![&*wall, &*bank], vec![&*pit; 12], vec![&*wall]].concat();
    let kite =
        "like = 'straw'\nflies = true\ncoins = 5\ndeath = { verb = 'summon', monster = 'post' }";
    let mut game = Game::with_dummies(&rows, &[("monsters/kite.toml", kite)]);
    let kite = game.add("kite", 7, 12);
    game.strike(kite, 9, default());
    game.ticks(10);
    assert_eq!(game.loot_tiles(), [Pos::new(7, 1); 5]);
    assert_eq!(game.species_about(), ["post"]);
}

#[test]
fn coins_do_not_stay_on_a_broken_wall_that_no_floor_leads_to() {
    let rows = HALL.map(|row| row.replace("......#", "___####"));
    let purse = [("monsters/purse.toml", "like = 'straw'\ncoins = 2")];
    let mut game = Game::with_dummies(&rows.each_ref().map(String::as_str), &purse);
    game.world_mut().resource_mut::<Ground>().break_tile(Pos::new(10, 4));
    let purse = game.add("purse", 10, 4);
    game.strike(purse, 9, default());
    assert_eq!(game.loot_tiles(), [Pos::new(6, 4); 2]);
}
