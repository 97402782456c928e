//! The screen tells the truth, and the game can be heard.

use KeyCode::Space;
use rodio::{
    mixer::{MixerSource, mixer},
    nz,
};

use super::{scenes::scene, *};
use crate::{
    art::Picture,
    game::{
        core::cues::SoundCue,
        session::settings::Settings,
        sim::boards::minefield::MinefieldBoard,
        view::{audio::speakers::Speakers, boards::minefield::paint_of},
    },
    levels::id::Id,
};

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
