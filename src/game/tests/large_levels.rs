//! A large level is built on a task, and is the same for it.

use KeyCode::{KeyD, KeyM, KeyS, KeyW};

use super::{recordings::replay_of, *};
use crate::{
    content::inflicts::Inflicts,
    game::{
        bot::Bot,
        plugin::{Corridor, Room, RoomLink, Walls},
        scenes::{
            background_build::{BackgroundBuild, BuildsInBackground},
            request::{Dragging, LevelRequest},
        },
        session::{
            resuming::{SavedRuns, resume_run},
            run,
            saving::save_run,
        },
        sim::{
            items::loot::Pickup,
            monsters::{Monster, Mood},
            spawns::PendingSpawns,
        },
        verify::verify,
        view::camera::View,
    },
    levels::{grid::Area, stock::item::Item},
};

const LARGE: &str = "player.health = 30\nmaze = { width = 90, height = 60 }\n\
    dungeon = { width = 180, height = 120, rooms = 60 }\n\
    run = { floors = ['dungeon'], first_size = 1, last_size = 1, full_length = 1 }";

impl Game {
    fn is_digging(&self) -> bool {
        self.world().contains_resource::<BackgroundBuild>()
    }

    fn wait_for_level(&mut self) {
        self.update();
        while self.is_digging() {
            self.update();
        }
    }

    fn enter(&mut self, scene: Scene, seed: u32) {
        let mut session = self.world_mut().resource_mut::<Session>();
        session.enter_free_play(scene);
        session.seed = Seed::new(seed);
    }
}

fn with_tasks(store: Store) -> Game {
    let mut game = Game::at_title(&config(LARGE), store);
    game.wait_for_level();
    game.insert_resource(BuildsInBackground);
    game
}

#[test]
fn it_has_the_same_tiles_and_entities_as_one_built_within_a_frame() {
    let mut games = [Game::at_title(&config(LARGE), Store::default()), with_tasks(default())];
    for scene in [Scene::Dungeon, Scene::Maze] {
        let [at_once, later] = games.each_mut().map(|game| {
            game.enter(scene, 2);
            game.wait_for_level();
            game.hold(&[KeyD, KeyS], 20);
            let counts = [
                game.count::<Room>(),
                game.count::<RoomLink>(),
                game.count::<Corridor>(),
                game.count::<Walls>(),
            ];
            (game.get::<CurrentLevel>().level.clone(), counts, game.hero())
        });
        assert!(at_once == later && at_once.0.width() >= 180, "{scene}");
    }
}

#[test]
fn the_newest_request_wins_and_nobody_plays_meanwhile() {
    let mut game = with_tasks(default());
    // A task may end within the frame that began it, but not each of ten.
    let waited = (1..=10).filter(|&seed| {
        game.enter(Scene::Maze, seed);
        game.update();
        assert_eq!(game.count::<Hero>(), usize::from(!game.is_digging()));
        game.is_digging()
    });
    assert!(waited.count() > 0);
    game.enter(Scene::Minefield, 11);
    game.update();
    assert!(!game.is_digging() && game.get::<CurrentLevel>().minefield().is_some());
    for seed in [12, 13] {
        game.enter(Scene::Maze, seed);
        game.update();
    }
    game.wait_for_level();
    let wanted = config(LARGE).generate(Scene::Maze, &Seed::new(13)).unwrap();
    assert!(game.get::<CurrentLevel>().tiles == wanted.tiles);
}

#[test]
fn under_a_held_slider_a_level_that_is_only_just_large_is_built_at_once() {
    let keys = config("dungeon = { width = 140, height = 100, rooms = 40 }");
    let mut game = Game::at_title(&keys, Store::default());
    game.update();
    game.insert_resource(BuildsInBackground).insert_resource(Dragging(true));
    for seed in 1..=5 {
        game.enter(Scene::Dungeon, seed);
        game.update();
        assert!(game.get::<LevelRequest>().is_large() && !game.is_digging());
        assert_eq!(game.get::<CurrentLevel>().seed, Seed::new(seed));
    }
}

#[test]
fn a_run_on_it_is_saved_continued_and_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = with_tasks(store_in(folder.path()));
    run::start_configured(game.world_mut());
    game.wait_for_level();
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    game.ticks(300);
    save_run(game.world_mut());
    let (before, start) = (game.hero(), game.get::<CurrentLevel>().start);
    assert_ne!(space::tile_at(before), start);
    let ticks_before = replay_of(&game).ticks;
    drop(game);

    let mut game = with_tasks(store_in(folder.path()));
    let saved = game.get::<SavedRuns>()[0].clone();
    resume_run(game.world_mut(), &saved);
    game.wait_for_level();
    assert!(game.hero().distance(before) < space::TILE);
    // A continued fight waits for a key.
    game.tap(&[KeyD]);
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    game.ticks(300);
    let replay = replay_of(&game);
    assert!(replay.ticks > ticks_before + 250, "{ticks_before}, then {}", replay.ticks);
    assert_eq!(verify(replay.into()), Ok(()));
}

#[test]
fn its_map_takes_no_more_entities_than_that_of_a_level_a_quarter_of_its_size() {
    let [smaller, larger] = [256, 512].map(|side| {
        let maze = config(&format!("maze = {{ width = {side}, height = {side} }}"));
        let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&maze)));
        game.enter(Scene::Maze, 1);
        game.ticks(2);
        game.tap(&[KeyM]);
        game.ticks(90);
        // What lies round the hero differs from one maze to the next, whatever their sizes.
        let (hero, reach) = (game.hero_tile(), PendingSpawns::SPAWNED_WITHIN + 2);
        let mut all = game.world_mut().query_filtered::<&Transform, Without<ChildOf>>();
        let tiles = all.iter(game.world()).map(|it| space::tile_at(it.translation.xy()));
        tiles.filter(|&tile| !Area::around(hero, reach).contains(tile)).count()
    });
    assert!(larger <= smaller, "{larger} against {smaller}");
}

#[test]
fn its_map_frames_what_has_been_seen_in_a_run_and_all_of_it_in_free_play() {
    let keys = LARGE.replace("width = 180, height = 120", "width = 300, height = 200");
    let keys = config(&keys.replace("run = {", "run = { packing = 0,"));
    let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&keys)));
    run::start_configured(game.world_mut());
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    game.ticks(30);
    game.world_mut().remove_resource::<Bot>();
    game.world_mut().resource_mut::<View>().wants_map = true;
    game.ticks(90);
    let (shown, whole) = (game.get::<View>().tiles(), game.get::<CurrentLevel>().tiles.area());
    let seen: Vec<_> = whole.tiles().filter(|&pos| game.sight().remembers(pos)).collect();
    assert!(seen.len() > 9 && seen.iter().all(|&pos| shown.contains(pos)), "{shown:?}");
    assert!(game.get::<View>().is_whole_level && shown.height < whole.height / 2, "{shown:?}");

    game.enter(Scene::Dungeon, 1);
    game.ticks(90);
    assert!(game.get::<View>().tiles().covers(game.get::<CurrentLevel>().tiles.area()));
}

#[test]
fn gliding_out_to_the_map_draws_only_the_loot_that_is_near_the_view() {
    let maze = config("maze = { width = 512, height = 512 }");
    let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&maze)));
    game.enter(Scene::Maze, 1);
    game.ticks(2);
    let (waiting, before) = (game.get::<PendingSpawns>().iter().count(), game.count::<Sprite>());
    game.press(&[KeyM]);
    let counts = (0..60).map(|_| {
        game.update();
        game.count::<Sprite>()
    });
    let most = counts.max().unwrap();
    assert!(before < most && most < waiting / 3, "{before}, then {most} for {waiting}");
}

/// A passage that is longer than any part that has colliders, in a level of 30,000 tiles.
fn long_passage() -> Game {
    let (wall, floor) = ("#".repeat(300), ".".repeat(297));
    let passage = format!("#@{floor}#");
    let mut rows = vec![wall.as_str(); 100];
    rows[1] = &passage;
    Game::arena(&rows, "player.speed = 30")
}

#[test]
fn its_walls_have_colliders_only_near_the_hero_who_neither_passes_nor_snags_on_them() {
    let mut game = long_passage();
    game.press(&[KeyW, KeyD]);
    game.ticks(5);
    while game.hero_tile().x < 297 {
        let before = game.hero();
        game.update();
        assert!(game.hero().x > before.x + 0.3 * space::TILE, "it snagged at {before}");
        assert_eq!(game.hero_tile().y, 1);
        let walls = game.world_mut().query::<&Walls>().single(game.0.world()).unwrap().within;
        assert!(walls.width < 110, "{walls:?}");
    }
    game.ticks(30);
    assert_eq!(game.hero_tile(), Pos::new(298, 1));
}

#[test]
fn a_wall_stops_a_body_that_is_thrown_far_from_the_hero() {
    let mut game = long_passage();
    let (rat, at) = (game.add("rat", 250, 1), space::centre(Pos::new(250, 1)));
    let blow = Hit::new(HitSource::Relic, rat, 1, at - Vec2::Y);
    let inflicts = Inflicts { push: Inflicts::HEAVY_PUSH, ..default() };
    game.world_mut().write_message(Hit { inflicts, ..blow });
    game.ticks(40);
    let thrown_to = game.place_of(rat);
    assert!(thrown_to.y > at.y && space::tile_at(thrown_to).y == 1, "{thrown_to}");
}

#[test]
fn the_hero_can_leave_a_place_with_no_wall_anywhere_near() {
    let (wall, half) = ("#".repeat(201), ".".repeat(99));
    let (floor, middle) = (format!("#{half}.{half}#"), format!("#{half}@{half}#"));
    let mut rows = vec![floor.as_str(); 201];
    (rows[0], rows[100], rows[200]) = (&wall, &middle, &wall);
    let mut game = Game::arena(&rows, "player.speed = 60");
    game.hold(&[KeyD], 150);
    assert_eq!(game.hero_tile(), Pos::new(199, 100));
}

/// Takes the hero along a maze's route for 300 steps. Returns the mean number of monsters, of
/// pickups and of tiles with colliders. Each monster that wakes is taken for slain.
fn work_along_the_route(maze: &str) -> [usize; 3] {
    let keys = config(&format!("player.health = 30\nmaze = {{ carve_seconds = 0, {maze} }}"));
    let mut game = Game::at_title(&keys, Store::default());
    game.enter(Scene::Maze, 1);
    game.ticks(2);
    let mut route = game.get::<CurrentLevel>().route();
    route.truncate(route.len().min(301) - 1);
    let all_monsters = |game: &mut Game| {
        let waiting = game.get::<PendingSpawns>().iter().filter(|(_, it)| it.breed().is_some());
        waiting.count() + game.count::<Monster>()
    };
    let (mut alive, mut totals) = (all_monsters(&mut game), [0; 3]);
    for &tile in &route {
        game.put_hero(space::centre(tile));
        game.ticks(1);
        let is_missed = |(pos, item): &(Pos, Item)| {
            game.sight().sees(*pos)
                || Area::around(tile, 11).contains(*pos)
                || item.breed().is_none() && Area::around(tile, 23).contains(*pos)
        };
        assert!(!game.get::<PendingSpawns>().iter().any(is_missed), "{maze} at {tile}");
        let world = game.world_mut();
        let mut monsters = world.query::<(Entity, &Monster)>();
        let awake = monsters.iter(world).filter(|(_, it)| it.mood != Mood::Unaware);
        for entity in awake.map(|(entity, _)| entity).collect::<Vec<_>>() {
            alive -= usize::from(world.despawn(entity));
        }
        let walls = world.query::<&Walls>().single(world).unwrap().within;
        let counts = [game.count::<Monster>(), game.count::<Pickup>(), walls.size()];
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    assert_eq!(all_monsters(&mut game), alive, "{maze}");
    totals.map(|total| total / route.len())
}

#[test]
fn a_walk_through_a_large_maze_keeps_about_as_much_at_work_as_one_through_a_small_maze() {
    let [monsters, pickups, walls] = work_along_the_route("algorithm = 'kruskal'");
    for size in ["width = 64, height = 64", "width = 200, height = 200"] {
        let large = work_along_the_route(&format!("algorithm = 'kruskal', {size}"));
        assert!(large[0] <= monsters * 3 / 2, "{large:?} against {monsters} monsters");
        assert!(large[1] <= pickups * 3, "{large:?} against {pickups} pickups");
        assert!(large[2] <= walls * 2, "{large:?} against {walls} tiles");
    }
}
