//! The camera frames rooms, keeps in view all that matters, and holds still under the pointer.

use KeyCode::{Equal, KeyA, KeyD, KeyS, KeyW, Minus};

use super::{board_fights::ONE_BOARD, roles::with_room, scenes::scene, *};
use crate::{
    game::{
        bench::framing::{Frame, WINDOW, add_camera, frames_of_run, percentile},
        core::{
            cues::{Cue, CueKind},
            space::TILE,
        },
        input::hero::PlayArea,
        session::{run, settings::Settings},
        view::camera::{Covered, View},
    },
    levels::furniture::Role,
};

/// Frames after which any glide has ended.
const SETTLING: u32 = 240;

fn filmed(mut game: Game) -> Game {
    add_camera(&mut game, WINDOW);
    game.ticks(1);
    game
}

fn assert_nothing_is_left_out(frames: &[Frame], context: &str) {
    assert!(frames.iter().any(|it| it.is_sealed) && frames.iter().any(|it| !it.is_sealed));
    let is_lacking = |it: &&Frame| !(it.shows_hero && it.shows_attackers && it.shows_sealed_room);
    let lacking: Vec<_> = frames.iter().filter(is_lacking).collect();
    assert!(lacking.is_empty(), "{context}: {} frames, such as {:?}", lacking.len(), lacking[0]);
}

#[test]
fn floor_covers_half_of_the_median_frame_of_the_default_game() {
    let play = |seed| frames_of_run(&Config::default(), &Seed::new(seed), WINDOW);
    // A run's mix of floors varies much, so this plays all the seeds of `bench framing`.
    let frames: Vec<_> = (101..=110).flat_map(play).collect();
    let floor = percentile(frames.iter().map(|it| it.floor), 50).unwrap();
    assert!(floor >= 0.5, "{floor}");
    assert_nothing_is_left_out(&frames, "the default game");
}

#[test]
fn in_any_window_and_at_any_speed_the_hero_its_attackers_and_a_sealed_room_are_in_view() {
    for (window, speed) in [([640, 360], 6), ([3840, 2160], 6), ([720, 1280], 6), ([1280, 720], 30)]
    {
        let lines = format!("player.speed = {speed}\nrun.floors = ['dungeon', 'maze']");
        let frames = frames_of_run(&config(&lines), &Seed::new(3), window.into());
        assert_nothing_is_left_out(&frames, &format!("{window:?} at speed {speed}"));
    }
}

#[test]
fn an_arena_is_whole_from_its_first_frame_with_room_for_the_head_of_its_boss() {
    for biome in Config::default().run.biomes.iter() {
        let lines = format!("biome = '{biome}'\nrun.floors = ['arena']");
        let mut game = Game::at_title(&config(&lines), Store::default());
        game.world_mut().resource_mut::<Session>().outfit.weapon = Some(Id::new("sword"));
        add_camera(&mut game, WINDOW);
        // The title's page is still reported in the first frame.
        game.insert_resource(Covered { left: 520.0, ..default() });
        run::start_configured(game.world_mut());
        game.ticks(1);
        game.insert_resource(Covered::default());
        let (first, level) = (game.get::<View>().rect, game.get::<CurrentLevel>());
        let floor = space::rect(level.rooms()[0].area);
        assert!(first.contains(floor.min) && first.contains(floor.max + Vec2::Y * 1.5 * TILE));
        assert!(floor.height() > 0.8 * first.height(), "{biome}: {floor:?} in {first:?}");
        for _ in 0..SETTLING {
            game.ticks(1);
            let shown = game.get::<PlayArea>().in_world().unwrap();
            assert!(
                shown.min.distance(first.min) + shown.max.distance(first.max) < 0.01,
                "{biome}"
            );
        }
    }
}

#[test]
fn a_board_stays_under_the_pointer_wherever_the_hero_walks_and_however_the_screen_shakes() {
    let lines = format!("{ONE_BOARD}{}", harmless_monsters());
    let mut game = filmed(with_room(Role::Mined, &lines).0);
    game.spring_the_board();
    game.ticks(SETTLING);
    let steady = game.get::<PlayArea>().in_world().unwrap();
    for key in [KeyW, KeyA, KeyS, KeyD] {
        game.hold(&[key], 150);
        assert_eq!(game.get::<PlayArea>().in_world(), Some(steady), "{key:?}");
    }
    for is_allowed in [true, false] {
        game.world_mut().resource_mut::<Settings>().screen_shake = is_allowed;
        game.world_mut().write_message(Cue(CueKind::Chord, Vec2::ZERO));
        game.ticks(1);
        let shaken_by = game.get::<View>().rect.center().distance(steady.center());
        assert_eq!(shaken_by > 0.01, is_allowed, "{shaken_by}");
        assert_eq!(game.get::<PlayArea>().in_world(), Some(steady));
    }
}

#[test]
fn an_ordinary_room_is_framed_whole_and_a_walk_within_it_does_not_move_the_camera() {
    let lines = "dungeon = { rooms = 1, room_min = 7, room_max = 7, caves = 0, furnished = 0 }";
    let mut game = filmed(scene(Scene::Dungeon, lines));
    let room = space::rect(game.get::<CurrentLevel>().rooms()[0].area);
    let shown = game.get::<View>().rect;
    assert!(shown.center().distance(room.center()) < 1.0 && game.get::<View>().zoom == 4.0);
    game.hold(&[KeyW], 60);
    assert_eq!(game.get::<View>().rect, shown);
}

#[test]
fn in_a_maze_the_camera_leans_ahead_and_comes_to_rest_on_whole_pixels() {
    let (wall, hall) = ("#".repeat(81), format!("#{0}@{0}#", ".".repeat(39)));
    let mut game = filmed(Game::arena(&[&wall, &hall, &wall], ""));
    for (key, ahead) in [(KeyD, 1.0), (KeyA, -1.0)] {
        game.hold(&[key], 120);
        game.ticks(SETTLING);
        let View { rect, zoom, .. } = *game.get::<View>();
        let lead = (rect.center().x - game.hero().x) * ahead;
        assert!((TILE..4.0 * TILE).contains(&lead), "{lead}");
        let corner = rect.min * zoom;
        assert!(zoom == 3.0 && corner.abs_diff_eq(corner.round(), 0.01), "{corner} at {zoom}");
    }
}

#[test]
fn the_zoom_follows_the_config_and_each_press_of_a_zoom_key() {
    for (kind, configured, first) in
        [(Scene::Maze, 3, 3.0), (Scene::Maze, 5, 5.0), (Scene::Dungeon, 3, 4.0)]
    {
        let lines = format!("camera.zoom = {configured}\ndungeon.room_max = 7");
        let mut game = filmed(scene(kind, &lines));
        assert_eq!(game.get::<View>().zoom, first);
        for (key, more) in [(Equal, 1.0), (Minus, 0.0), (Minus, -1.0)] {
            game.tap(&[key]);
            game.ticks(SETTLING);
            assert_eq!(game.get::<View>().zoom, first + more, "{kind} at {configured}");
        }
    }
}

#[test]
fn after_a_death_the_camera_closes_in_on_the_hero_in_what_the_page_leaves_free() {
    for covered in [Covered { left: 520.0, ..default() }, Covered { bottom: 300.0, ..default() }] {
        let mut game = filmed(scene(Scene::Maze, ""));
        let zoom_in_play = game.get::<View>().zoom;
        game.hit_hero(99, HitSource::Spikes);
        game.insert_resource(covered);
        game.ticks(SETTLING);
        let (hero, free) = (game.hero(), game.get::<PlayArea>().uncovered);
        assert_eq!(free, Rect::new(covered.left, 0.0, 1280.0, 720.0 - covered.bottom));
        let middle = game.get::<PlayArea>().in_world().unwrap().center();
        assert!(middle.distance(hero) < TILE && game.get::<View>().zoom > zoom_in_play);
    }
}
