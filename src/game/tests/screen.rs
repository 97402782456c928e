//! The screen tells the truth, and the game can be heard.

use std::time::Duration;

use KeyCode::Space;
use bevy::{time::TimeUpdateStrategy, window::PrimaryWindow};

use rodio::{
    mixer::{MixerSource, mixer},
    nz,
};

use super::{scenes::scene, *};
use crate::{
    art::Picture,
    game::{
        core::{cues::SoundCue, notices::Notice},
        input::hero::PlayArea,
        session::settings::Settings,
        sim::boards::minefield::MinefieldBoard,
        view::{audio::speakers::Speakers, boards::minefield::paint_of},
    },
    levels::id::Id,
};

fn run_in_window(size: (u32, u32), lines: &str) -> Game {
    let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&config(lines))));
    let mut window = game.world_mut().query_filtered::<&mut Window, With<PrimaryWindow>>();
    window.single_mut(game.0.world_mut()).unwrap().resolution = size.into();
    // Without a renderer nothing tells the camera, and so the layout, how large its target is.
    let target = bevy::camera::RenderTargetInfo { physical_size: size.into(), scale_factor: 1.0 };
    let mut camera = game.world_mut().query::<&mut Camera>();
    camera.single_mut(game.0.world_mut()).unwrap().computed.target_info = Some(target);
    game.start_run();
    game
}

/// Whether all of these words can be read.
fn shows_whole(game: &mut Game, words: &str) -> bool {
    let mut texts =
        game.world_mut().query::<(&Text, &ComputedNode, &UiGlobalTransform, &CalculatedClip)>();
    texts.iter(game.world()).any(|(text, node, place, visible)| {
        let area = Rect::from_center_size(place.translation, node.size);
        text.0 == words && !area.is_empty() && visible.clip.union(area) == visible.clip
    })
}

/// The height of what can be seen of the minimap, which is the widest picture in the sidebar.
fn height_of_minimap(game: &mut Game) -> f32 {
    let mut pictures = game
        .world_mut()
        .query_filtered::<(&ComputedNode, &UiGlobalTransform, &CalculatedClip), With<ImageNode>>();
    let widest = pictures.iter(game.world()).max_by_key(|(node, ..)| node.size.x as u32);
    let (node, place, visible) = widest.unwrap();
    Rect::from_center_size(place.translation, node.size).intersect(visible.clip).height()
}

#[test]
fn no_text_or_gauge_lies_over_play_however_much_there_is_to_say() {
    for size in [(960, 540), (1280, 720), (640, 400)] {
        let mut game = run_in_window(size, "player.health = 16");
        for length in [300, 40, 60, 80] {
            game.world_mut().resource_mut::<Notices>().tell(Notice::Error("W".repeat(length)));
        }
        game.ticks(3);
        let play = game.get::<PlayArea>().uncovered;
        assert!(play.width() > 0.7 * size.0 as f32 && play.height() == size.1 as f32, "{play:?}");
        let mut drawn = game.world_mut().query_filtered::<(&ComputedNode, &UiGlobalTransform), Or<(With<Text>, With<ImageNode>)>>();
        let boxes = drawn
            .iter(game.world())
            .map(|(node, place)| Rect::from_center_size(place.translation, node.size));
        let boxes: Vec<_> = boxes.filter(|it| !it.is_empty()).collect();
        assert!(boxes.len() > 20, "only {} are laid out", boxes.len());
        assert!(
            boxes.iter().all(|it| it.min.x >= play.max.x && it.max.x <= size.0 as f32),
            "{boxes:?}"
        );
    }
}

#[test]
fn in_a_low_window_the_minimap_makes_room_for_a_message() {
    let mut game = run_in_window((960, 480), "");
    let whole_minimap = height_of_minimap(&mut game);
    let words = "A message of some length. ".repeat(5);
    game.world_mut().resource_mut::<Notices>().answer(Notice::Error(words.clone()));
    game.ticks(3);
    assert!(shows_whole(&mut game, &words));
    assert!(height_of_minimap(&mut game) < whole_minimap);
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
                *shown += frame * u32::from(shows_whole(&mut game, words));
            }
        }
        assert!(shown.iter().all(|time| time.as_secs() == 8), "{shown:?} at {size:?}");
        assert_eq!(game.notices(), "");
    }
}

#[test]
fn after_a_loss_a_wrong_flag_is_shown_as_wrong_even_where_the_hint_points() {
    let mut game = scene(Scene::Minefield, "");
    let (mines, safe) = game.answer();
    game.tap(&[Space]);
    safe.iter().for_each(|&tile| game.click(tile, MouseButton::Right));
    game.click(mines[0], MouseButton::Left);
    let board = game.get::<MinefieldBoard>();
    assert_eq!(paint_of(board, board.hint.as_ref().unwrap().square).mark, Picture::WRONG_FLAG);
}

/// Gives the game a new sound device, and returns what comes out of it.
fn plug_in_speakers(game: &mut Game) -> MixerSource {
    let (input, output) = mixer(nz!(1), nz!(22050));
    game.insert_resource(Speakers(Some(input)));
    game.ticks(1);
    output
}

/// The loudest sample of the next half second.
fn peak(output: &mut MixerSource) -> f32 {
    output.take(11025).map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn music_and_effects_go_on_through_a_device_that_is_plugged_in_later() {
    let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&config(""))));
    game.ticks(30);
    for _ in 0..2 {
        let mut output = plug_in_speakers(&mut game);
        assert!(peak(&mut output) > 0.001, "the music is silent");
        game.insert_resource(Speakers(None));
        game.ticks(1);
    }
    game.world_mut().resource_mut::<Settings>().music_percent = 0;
    let mut output = plug_in_speakers(&mut game);
    assert_eq!(peak(&mut output), 0.0);
    game.world_mut().write_message(SoundCue(Id::new("hit")));
    game.ticks(1);
    assert!(peak(&mut output) > 0.01, "the effect is silent");
    assert_eq!(peak(&mut output), 0.0);
}
