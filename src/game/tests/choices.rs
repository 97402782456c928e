//! What is chosen and spent in a run: a weapon, ways down, hints, and a board's pay.

use KeyCode::{Enter, KeyH, Space};

use super::*;
use crate::{
    content::{descent::Descent, floor::FloorPlan},
    game::{
        core::{commands::HeroCommand, rules::ActiveConfig},
        session::run::Run,
        sim::{
            boards::minefield::MinefieldBoard, hero::hints::Directions, monsters::Monster,
            run_stats::GiftQuota, spawns::PendingSpawns,
        },
    },
};

/// Keys by which the Blood door and the Hearth are the two ways to any arena.
const TWO_WAYS: &str = "run.fair_prices = false\n\
    content.ways = { front-gate.weight = 0, heavy-supper.weight = 0, duellists-door.weight = 0 }";

impl Game {
    /// Takes the first of each offer.
    pub(super) fn pass_choices(&mut self) {
        while self.page() == Some(Page::Offers) {
            self.ticks(40);
            self.tap(&[Enter]);
        }
    }

    /// Starts a run from the title screen, and takes the first weapon on offer, which is the sword.
    pub(super) fn start_run(&mut self) {
        self.tap(&[Enter]);
        self.pass_choices();
    }

    /// A run without monsters, on its first floor.
    pub(super) fn quiet_run(lines: &str, store: Store) -> Self {
        let mut game = Self::at_title(&config(&format!("monsters.per_room = 0\n{lines}")), store);
        game.start_run();
        game
    }
}

#[test]
fn a_run_begins_with_a_choice_among_the_weapons_that_are_open() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.tap(&[Enter]);
    game.ticks(40);
    assert_eq!(game.labels(), ["Sword", "Spear"]);
    game.choose(&["Spear"]);
    assert_eq!((game.page(), &*game.inventory().weapon), (None, "spear"));
}

#[test]
fn the_way_that_is_chosen_decides_the_floor_takes_its_price_and_outlasts_a_save() {
    let folder = tempfile::tempdir().unwrap();
    for (way, hearts, coins, gifts) in [("Blood door", 1, 20, 2), ("Hearth", 6, 10, 1)] {
        let mut game = Game::quiet_run(
            &format!("run.gift_every = 1\nrun.floors = ['maze', 'arena']\n{TWO_WAYS}"),
            Store::default(),
        );
        game.inventory_mut().coins = 20;
        game.hit_hero(3, HitSource::Mine);
        game.take_the_exit();
        game.choose(&[way]);
        assert_eq!((game.health().left(), game.inventory().coins), (hearts, coins));
        game.pass_choices();
        assert_eq!(game.inventory().relics.len(), gifts);
    }
    let mut game = Game::quiet_run("run.floors = ['maze', 'minefield']", store_in(folder.path()));
    game.take_the_exit();
    drop(game);
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    game.tap(&[Enter]);
    game.ticks(40);
    let second = game.labels()[1].clone();
    game.choose(&[&second]);
    let run = game.get::<Run>().clone();
    let [first, second] =
        [0, 1].map(|way| FloorPlan::by_way(&run.config, &run.content, &run.seed, 1, way));
    assert!(game.get::<CurrentLevel>().level == second.generate().unwrap());
    let rules = |config: &Config| (config.to_lines(), config.spawn_rates.monsters);
    assert_eq!(rules(game.get::<ActiveConfig>()), rules(&second.config));
    assert_ne!(rules(&first.config), rules(&second.config));
}

#[test]
fn every_listed_floor_has_two_ways_and_each_keeps_every_promise() {
    let (config, content) = (Config::default().with_listed_floors(), Content::built_in());
    for (seed, floor) in (1..=12).flat_map(|seed| (1..9).map(move |floor| (Seed::new(seed), floor)))
    {
        let ways = &Descent::new(&config, &content, &seed).rows[floor].branches;
        assert!(ways.len() == 2 && ways[0].way != ways[1].way);
        for plan in [0, 1].map(|way| FloorPlan::by_way(&config, &content, &seed, floor, way)) {
            assert_eq!(
                crate::levels::check::check(&plan.generate().unwrap(), &plan.recipe),
                Ok(())
            );
        }
    }
    let refusal = Content::with_mods(&[("ways/hearth.toml", "add.dungeon.rooms = 9")])
        .unwrap_err()
        .to_string();
    assert!(
        refusal.contains("hearth.toml:1") && refusal.contains("cannot change `dungeon.rooms`"),
        "{refusal}"
    );
}

#[test]
fn a_run_has_few_hints_and_proving_a_square_costs_one_too() {
    let mut game = Game::quiet_run("run.floors = ['minefield', 'maze']", Store::default());
    let used = |game: &Game| game.inventory().hints_used;
    game.tap(&[KeyH]);
    assert_eq!(used(&game), 0, "before the first dig it tells nothing");
    game.tap(&[Space, KeyH, KeyH]);
    assert_eq!(used(&game), 1, "the same one again is free");
    game.answer().1.into_iter().for_each(|tile| game.order(HeroCommand::DigAt(tile)));
    game.tap(&[KeyH]);
    game.world_mut().remove_resource::<Directions>().unwrap();
    game.tap(&[KeyH]);
    assert!(
        used(&game) == 2
            && !game.world().contains_resource::<Directions>()
            && game.notices().contains("no hint")
    );

    let mut game = Game::free_play(Scene::Maze, LiveConfig::fixed(&config("")));
    game.tap(&[KeyH; 5]);
    assert_eq!(used(&game), 5);
}

#[test]
fn a_board_pays_most_for_clean_and_quick_work() {
    let pay = |mines: usize, seconds: f64| {
        let mut game = Game::quiet_run("run.floors = ['minefield', 'maze']", Store::default());
        game.tap(&[Space]);
        game.world_mut().resource_mut::<MinefieldBoard>().seconds = seconds;
        let (mined, safe) = game.answer();
        mined[..mines].iter().chain(&safe).for_each(|&tile| game.order(HeroCommand::DigAt(tile)));
        game.inventory().coins
    };
    assert_eq!([pay(0, 0.0), pay(0, 999.0), pay(1, 999.0), pay(2, 999.0)], [45, 30, 15, 7]);
}

#[test]
fn a_mazes_dead_ends_hold_things_and_one_of_them_a_relic() {
    for seed in (0..30).map(Seed::new) {
        let plan = FloorPlan::new(&Config::default(), &Content::built_in(), &seed, 4);
        let level = plan.generate().unwrap();
        let spawns = plan.spawns(&level).unwrap();
        let ends: Vec<_> = level.maze().unwrap().dead_ends(&level.tiles).collect();
        let found: Vec<_> = spawns
            .iter()
            .filter(|(pos, item)| ends.contains(pos) && item.breed().is_none())
            .collect();
        let empty = ends.iter().filter(|&&end| spawns.iter().all(|it| it.0 != end)).count();
        assert!(2 * empty < ends.len() + 2, "{empty} of {} are empty", ends.len());
        assert_eq!(found.iter().filter(|(_, item)| item.relic().is_some()).count(), 1);
    }
}

#[test]
fn the_gift_is_earned_by_slaying_and_the_stairs_wait_to_be_asked_until_then() {
    let lines = "player.health = 30\nmonsters.second_waves = 0\nrun.gift_every = 1\nrun.floors = ['dungeon', 'arena']";
    for (is_earned, way, gifts) in
        [(false, "Hearth", 0), (false, "Blood door", 1), (true, "Hearth", 1)]
    {
        let mut game = Game::at_title(&config(&format!("{lines}\n{TWO_WAYS}")), Store::default());
        game.start_run();
        let monsters: Vec<_> = game
            .world_mut()
            .query_filtered::<Entity, With<Monster>>()
            .iter(game.0.world())
            .collect();
        let GiftQuota(quota) = *game.get();
        assert!(quota > 1);
        game.world_mut().resource_mut::<RunStats>().slain = quota - u32::from(!is_earned);
        monsters.into_iter().for_each(|monster| _ = game.world_mut().despawn(monster));
        game.insert_resource(PendingSpawns::default());
        game.put_hero(space::centre(game.get::<CurrentLevel>().exit));
        assert_eq!(game.get::<Run>().floor, usize::from(is_earned));
        game.tap(&[KeyCode::KeyF]);
        game.wait_for_page();
        assert_eq!(game.page_text().contains("too few"), !is_earned);
        game.choose(&[way]);
        game.pass_choices();
        assert_eq!(game.inventory().relics.len(), gifts);
    }
}

#[test]
fn a_gift_comes_after_every_second_floor() {
    let lines =
        "run.ways = false\nrun.gift_every = 2\nrun.floors = ['maze', 'maze', 'maze', 'maze']";
    let mut game = Game::quiet_run(lines, Store::default());
    let relics = [(); 3].map(|()| {
        game.take_the_exit();
        game.pass_choices();
        game.inventory().relics.len()
    });
    assert_eq!(relics, [0, 1, 1]);
}
