//! Walking down a run's map: choosing on it, saving on it, and its small floors.

use KeyCode::{ArrowDown, Enter, KeyF};

use super::*;
use crate::{
    config::skill::Skill,
    content::way::FloorKind,
    game::{
        bot::Bot,
        scenes::request::LevelRequest,
        session::run::Run,
        sim::{boards::mined_rooms::MinedRoom, items::wares::Offer},
    },
    levels::{
        grid::Pos,
        stock::{
            boon::Boon,
            item::{Price, Ware},
        },
    },
};

/// A run whose second floor is a small one, with the hero there by this way.
fn on_small_floor(way: &str, keys: &str, store: Store) -> Game {
    let content = Content::built_in();
    let others = content.ways.iter().filter(|(id, it)| it.floor.is_small() && &***id != way);
    let others: String = others.map(|(id, _)| format!("content.ways.{id}.weight = 0\n")).collect();
    let mut game = Game::at_title(&config(&format!("run.act_floors = 1\n{others}{keys}")), store);
    game.start_run();
    game.take_the_exit();
    game.pass_choices();
    assert!(game.get::<CurrentLevel>().is_small_floor(), "{way}");
    game
}

fn take(game: &mut Game, boon: Boon) {
    let mut offers = game.world_mut().query::<&Offer>();
    let at = offers.iter(game.world()).find(|it| it.ware.boon == Some(boon)).unwrap().at;
    game.put_hero(at);
    game.tap(&[KeyF]);
    game.ticks(2);
}

#[test]
fn the_way_chosen_on_the_map_decides_the_kind_of_floor_and_the_path_outlasts_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::quiet_run("", store_in(folder.path()));
    game.take_the_exit();
    game.ticks(40);
    let map = game.get::<Run>().descent();
    let maze = map.rows[1].branches.iter().position(|it| it.kind == FloorKind::Maze).unwrap();
    assert_eq!(game.labels().len(), 3);
    game.tap(&vec![ArrowDown; maze]);
    assert!(game.page_text().contains("a maze"));
    game.tap(&[Enter]);
    game.pass_choices();
    assert_eq!(game.get::<CurrentLevel>().scene(), Scene::Maze);
    game.take_the_exit();
    drop(game);

    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    game.tap(&[Enter]);
    game.ticks(40);
    let second = game.labels()[1].clone();
    game.choose(&[&second]);
    let (run, index) = (game.get::<Run>(), map.branch(1, maze).exits[1]);
    assert_eq!((&run.path[..], run.way), (&[0, maze][..], index));
    assert_eq!(game.get::<CurrentLevel>().rooms()[0].map, map.branch(2, index).room);
}

#[test]
fn a_campfire_heals_or_adds_a_heart_but_not_both_even_across_a_save() {
    for (boon, hearts) in [(Boon::Heal(6), (6, 6)), (Boon::Hearts(1), (4, 7))] {
        let folder = tempfile::tempdir().unwrap();
        let mut game = on_small_floor("campfire", "", store_in(folder.path()));
        game.hit_hero(3, HitSource::Mine);
        game.tap(&[KeyCode::Escape]);
        drop(game);
        let mut game = Game::at_title(&config(""), store_in(folder.path()));
        game.tap(&[Enter]);
        game.ticks(40);
        if game.page().is_some() {
            game.choose(&["Resume"]);
        }
        assert_eq!(game.count::<Offer>(), 2);
        take(&mut game, boon);
        assert_eq!(
            ((game.health().left(), game.health().full), game.count::<Offer>()),
            (hearts, 0)
        );
    }
}

#[test]
fn a_bargain_takes_its_price_and_an_inn_serves_more_than_one() {
    let mut game = on_small_floor("blood-scales", "", Store::default());
    let coins = game.inventory().coins;
    take(&mut game, Boon::Coins(120));
    assert_eq!((game.wounds(), game.inventory().coins), (3, coins + 120));

    let mut game = on_small_floor("wayside-inn", "", Store::default());
    game.inventory_mut().coins = 75;
    take(&mut game, Boon::Hearts(1));
    assert_eq!((game.health().full, game.inventory().coins, game.count::<Offer>()), (7, 5, 2));

    let mut game = on_small_floor("reading-room", "", Store::default());
    take(&mut game, Boon::Hints(4));
    assert_eq!(game.inventory().hints_found, 4);
}

#[test]
fn the_bot_gets_through_every_small_floor() {
    let content = Content::built_in();
    for (way, _) in content.ways.iter().filter(|(_, way)| way.floor.is_small()) {
        let mut game = on_small_floor(way, "player.health = 12", Store::default());
        game.inventory_mut().coins = 100;
        game.hit_hero(3, HitSource::Mine);
        game.insert_resource(Bot::new(&Seed::new(1), Skill::Careful));
        let has_left = (0..180).any(|_| {
            game.ticks(30);
            game.get::<Run>().floor > 1
        });
        assert!(has_left, "{way}");
    }
}

#[test]
fn only_the_first_flawless_board_of_a_floor_gives_a_relic() {
    for (keys, left) in [("", 0), ("boards.one_prize = false", 1)] {
        let mut game = Game::at_title(&config(keys), Store::default());
        game.start_run();
        let mut boards = game.world_mut().query::<&mut MinedRoom>();
        let mut paid = boards.iter_mut(game.world_mut()).next().unwrap();
        (paid.prizes, paid.prize_tiles) = (Vec::new(), vec![Pos::default()]);
        game.ticks(1);
        assert_eq!(boards.iter(game.world()).filter(|it| !it.prizes.is_empty()).count(), left);
    }
}

#[test]
fn a_gift_does_not_repeat_what_the_floor_above_had_for_sale() {
    let gifts_after = |for_sale: &[Id], keys: &str| {
        let keys = format!("run.floors = ['dungeon', 'maze']\nrun.ways = false\n{keys}");
        let mut game = Game::quiet_run(&format!("run.gift_every = 1\n{keys}"), Store::default());
        for relic in for_sale {
            let ware = Ware::new(Some(relic.clone()), Price::Coins(90));
            game.world_mut().spawn(Offer { ware, at: Vec2::ZERO });
        }
        game.take_the_exit();
        game.get::<Run>().gifts.clone()
    };
    let usual = gifts_after(&[], "");
    let fresh = gifts_after(&usual, "");
    assert!(fresh.len() == 3 && !fresh.iter().any(|id| usual.contains(id)), "{fresh:?}");
    assert_eq!(gifts_after(&usual, "run.fresh_gifts = false").len(), 3);
}

#[test]
fn a_board_s_prizes_are_not_for_sale_on_its_floor() {
    for seed in 1..=12 {
        let keys = format!("seed = {seed}\nrun.first_shop = 1\nrun.floors = ['dungeon']");
        let mut game = Game::at_title(&config(&keys), Store::default());
        game.start_run();
        let spawns = game.get::<LevelRequest>().stock.spawns(game.get::<CurrentLevel>());
        let wares: Vec<_> = spawns.iter().filter_map(|(_, item)| item.relic()).collect();
        let mut boards = game.world_mut().query::<&MinedRoom>();
        let prizes: Vec<_> = boards.iter(game.world()).flat_map(|it| &it.prizes).collect();
        assert!(!wares.is_empty() && !prizes.is_empty());
        assert!(!prizes.iter().any(|relic| wares.contains(relic)), "seed {seed}");
    }
}
