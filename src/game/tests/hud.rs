//! Play fills the window, and what is shown over it keeps out of the way.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;

use super::{
    page_layout::{WINDOWS, faults_of_texts, long_language},
    *,
};
use crate::{
    game::{
        core::notices::Notice,
        input::hero::PlayArea,
        session::recording::{
            Replay,
            playback::{self, Playback},
        },
        sim::{items::wares::Offer, terrain::exit::Exit},
        ui::{
            hud::{labels::WorldLabel, minimap::Minimap, replay_bar::Track},
            widgets::{picture::UiPicture, tint::Opacity},
        },
        view::camera::Covered,
    },
    levels::stock::item::{Price, Ware},
};

fn run_in_window(size: (u32, u32), lines: &str) -> Game {
    let mut game = Game::in_window(size, lines);
    game.start_run();
    game
}

/// Whether all of these words can be read.
fn shows_whole(game: &Game, words: &str) -> bool {
    game.text_node(words).is_some_and(|node| game.is_wholly_visible(node))
}

/// All nodes but those of the label, which may lie over the others.
fn nodes_of_displays(game: &mut Game) -> Vec<Entity> {
    let label = reading::nodes_under(game.world(), game.only::<WorldLabel>());
    let mut nodes = game.world_mut().query_filtered::<Entity, With<Node>>();
    nodes.iter(game.world()).filter(|node| !label.contains(node)).collect()
}

#[test]
fn play_fills_the_window_and_the_displays_keep_to_its_sides_and_off_each_other() {
    let mut game = run_in_window((1280, 720), "player.health = 16\nmonsters.per_room = 0");
    let relics: Vec<_> = Content::built_in().relics.keys().map(Id::to_string).collect();
    game.give(&relics.iter().map(String::as_str).collect::<Vec<_>>());
    game.insert_resource(long_language());
    // The floor's name is gone by now.
    game.ticks(180);
    for size in WINDOWS {
        game.world_mut().resource_mut::<Notices>().answer(Notice::Error("W".repeat(40)));
        game.resize(size);
        let window = Rect::new(0.0, 0.0, size.0 as f32, size.1 as f32);
        assert_eq!(game.get::<PlayArea>().uncovered, window);
        let nodes = nodes_of_displays(&mut game);
        assert_eq!(faults_of_texts(&game, &nodes), [""; 0], "at {size:?}");
        let is_drawn = |&&node: &&Entity| {
            game.world().entity(node).contains::<UiPicture>() && !game.area(node).is_empty()
        };
        let pictures: Vec<_> = nodes.iter().filter(is_drawn).map(|&node| game.area(node)).collect();
        assert!(pictures.len() > 40, "only {} are laid out", pictures.len());
        let middle = Rect::from_center_size(window.center(), Vec2::new(0.15, 1.0) * window.size());
        assert!(pictures.iter().all(|it| it.intersect(middle).is_empty()), "at {size:?}");
    }
}

#[test]
fn a_bosss_bar_keeps_off_the_corners_in_every_window() {
    let mut game = run_in_window((1280, 720), "run.floors = ['arena']\nplayer.health = 30");
    game.insert_resource(long_language());
    game.until(|game| matches!(game.get::<Exit>(), Exit::Guarded(_)));
    for _ in 0..2 {
        for size in WINDOWS {
            game.resize(size);
            let nodes = nodes_of_displays(&mut game);
            assert_eq!(faults_of_texts(&game, &nodes), [""; 0], "at {size:?}");
        }
        game.ticks(200);
    }
}

#[test]
fn a_corner_fades_while_the_hero_is_under_it() {
    let mut game = run_in_window((1280, 720), "monsters.per_room = 0");
    let mut opacity_with = |covered: Covered| {
        for _ in 0..120 {
            // This stands in for a room whose corner lies in the window's.
            game.insert_resource(covered);
            game.ticks(1);
        }
        game.of::<Opacity>(game.text_node("Space").unwrap()).0
    };
    assert!(opacity_with(Covered { right: 1160.0, top: 620.0, ..default() }) < 0.3);
    assert_eq!(opacity_with(default()), 1.0);
}

#[test]
fn a_wares_name_and_price_stand_at_the_ware_and_off_the_hero() {
    let mut game = run_in_window((1280, 720), "monsters.per_room = 0");
    let (hero, ware) = (game.hero(), Ware::new(Some(Id::new("marsh-boots")), Price::Coins(0)));
    for offset in [Vec2::Y, Vec2::NEG_Y, Vec2::X].map(|way| way * space::TILE) {
        let offer = game.world_mut().spawn(Offer { ware: ware.clone(), at: hero + offset }).id();
        game.ticks(30);
        let label = game.only::<WorldLabel>();
        assert_eq!(faults_of_texts(&game, &reading::nodes_under(game.world(), label)), [""; 0]);
        let label = game.area(label);
        let in_window = |point| {
            game.get::<PlayArea>().in_window(Rect::from_center_size(point, Vec2::splat(12.0)))
        };
        let (ware, hero) = (in_window(hero + offset), in_window(hero));
        assert!(
            shows_whole(&game, "Take it for nothing")
                && shows_whole(&game, &Content::built_in().relics["marsh-boots"].name)
        );
        assert!(label.intersect(ware).is_empty() && label.intersect(hero).is_empty());
        assert!(
            !label.inflate(2.0 * ware.width()).intersect(ware).is_empty(),
            "{label:?} is far from {ware:?}"
        );
        game.world_mut().despawn(offer);
    }
}

#[test]
fn in_a_low_window_the_minimap_makes_room_for_a_message() {
    let mut game = run_in_window((960, 480), "");
    let height_of_minimap = |game: &Game| game.area(game.only::<Minimap>()).height();
    let whole_minimap = height_of_minimap(&game);
    let words = "WWW MMM ".repeat(18);
    game.world_mut().resource_mut::<Notices>().answer(Notice::Error(words.clone()));
    game.world_mut()
        .resource_mut::<Notices>()
        .tell(Notice::Error("A message of some length. ".repeat(4)));
    game.ticks(3);
    assert!(shows_whole(&game, &words));
    assert!(height_of_minimap(&game) < whole_minimap);
}

#[test]
fn every_notice_is_shown_whole_for_long_enough_to_read() {
    for size in [(400, 270), (960, 480), (1280, 720)] {
        let mut game = run_in_window(size, "player.health = 16");
        let notices =
            ["One", "Two", "Six"].map(|name| format!("{name} is a long notice. ").repeat(5));
        notices.iter().for_each(|words| {
            game.world_mut().resource_mut::<Notices>().tell(Notice::Error(words.clone()))
        });
        let frame = Duration::from_millis(125);
        game.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        let mut shown = [Duration::ZERO; 3];
        for _ in 0..240 {
            game.ticks(1);
            for (words, shown) in notices.iter().zip(&mut shown) {
                *shown += frame * u32::from(shows_whole(&game, words));
            }
        }
        assert!(shown.iter().all(|time| time.as_secs() == 8), "{shown:?} at {size:?}");
        assert_eq!(game.notices(), "");
    }
}

#[test]
fn a_click_or_a_drag_on_a_replays_bar_seeks_and_no_display_lies_over_the_bar() {
    let mut game = Game::in_window((1280, 720), "");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/recording.json");
    playback::start(game.world_mut(), Arc::new(Replay::read(path.as_ref()).unwrap()), 1.0);
    game.until(|game| game.get::<Playback>().position.tick > 0);
    let track = game.area(game.only::<Track>());
    let along = |share: f32| Vec2::new(track.min.x + share * track.width(), track.center().y);
    // The run's own clock shows that the place has been loaded, and not only marked on the bar.
    let share = |game: &Game| {
        game.get::<RunStats>().seconds * 60.0 / f64::from(game.get::<Playback>().replay.ticks)
    };
    game.move_mouse(along(0.7));
    game.set_mouse_button(MouseButton::Left, ButtonState::Pressed);
    game.ticks(3);
    assert!((share(&game) - 0.7).abs() < 0.1, "{}", share(&game));
    game.move_mouse(along(0.3));
    game.ticks(3);
    assert!((share(&game) - 0.3).abs() < 0.1, "{}", share(&game));
    let nodes = nodes_of_displays(&mut game);
    assert_eq!(faults_of_texts(&game, &nodes), [""; 0]);
}
