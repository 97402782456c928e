use KeyCode::{ArrowDown, ArrowLeft, ArrowUp, Enter, Escape, KeyD, KeyS, KeyW};
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};

use super::*;
use crate::game::{
    session::{bindings::Action, run::Run, saving::UnwrittenRuns, settings::Settings},
    sim::monsters::Monster,
};

impl Game {
    pub(super) fn plug_in_gamepad(&mut self) -> Entity {
        let gamepad = self.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "test".into(), vendor_id: None, product_id: None };
        self.world_mut().write_message(GamepadConnectionEvent { gamepad, connection });
        self.ticks(2);
        gamepad
    }

    pub(super) fn push(&mut self, gamepad: Entity, buttons: &[GamepadButton]) {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            self.world_mut().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent {
                gamepad,
                button,
                value,
            }));
            self.ticks(2);
        }
    }
}

#[test]
fn a_typed_seed_starts_a_run_and_its_letters_do_not_move_the_selection() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.tap(&[ArrowDown, ArrowDown, Enter]);
    for (key, letter) in [(KeyS, "s"), (KeyD, "é"), (KeyS, "s")] {
        game.send(key, ButtonState::Pressed, Some(letter));
        game.ticks(2);
        game.release(&[key]);
        game.ticks(2);
    }
    game.tap(&[Enter]);
    assert_eq!(game.get::<Run>().seed, Seed::new("sés"));
}

#[test]
fn a_gamepad_alone_enters_a_seed_walks_and_pauses() {
    use GamepadButton::{DPadDown, DPadRight, DPadUp, East, South, Start};
    let mut game = Game::at_title(&config(""), Store::default());
    let gamepad = game.plug_in_gamepad();
    game.push(
        gamepad,
        &[DPadDown, DPadDown, South, DPadDown, South, DPadRight, South, DPadUp, South],
    );
    assert_eq!(game.get::<Run>().seed, Seed::new("ab"));
    game.wait_for_page();
    game.push(gamepad, &[South]);
    assert_eq!(game.page(), None, "the weapon is chosen");
    let start = game.hero();
    game.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent {
        gamepad,
        axis: GamepadAxis::LeftStickX,
        value: 1.0,
    }));
    game.ticks(10);
    assert!(game.hero().x > start.x + 10.0);
    game.push(gamepad, &[Start]);
    assert_eq!(game.page(), Some(Page::Pause));
    game.push(gamepad, &[East]);
    assert_eq!(game.page(), None);
}

#[test]
fn pausing_stops_the_clock_and_a_new_run_asks_before_it_replaces_the_saved_one() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.start_run();
    game.tap(&[Escape]);
    let (seconds, place) = (game.get::<RunStats>().seconds, game.hero());
    game.hold(&[KeyD], 30);
    assert_eq!((game.get::<RunStats>().seconds, game.hero()), (seconds, place));
    game.choose(&["Title screen", "New run"]);
    assert!(matches!(game.page(), Some(Page::ReplaceRun(..))));
    game.tap(&[Enter]);
    let saved = &game.get::<UnwrittenRuns>().runs[0].saved;
    assert_eq!((game.page(), saved.stats.seconds), (Some(Page::Title), seconds));
}

#[test]
fn settings_and_rebound_controls_apply_and_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    let gamepad = game.plug_in_gamepad();
    // Settings, volume down, Controls, and D for walking up, which hands W to walking right.
    game.tap(&[ArrowUp, ArrowUp, Enter, ArrowLeft, ArrowUp, ArrowUp, Enter, Enter, KeyD, Enter]);
    game.push(gamepad, &[GamepadButton::LeftThumb]);

    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    let settings = game.get::<Settings>();
    assert_eq!(
        (settings.volume_percent, settings.bindings.of(Action::Up).button_name().english()),
        (60, "L3".to_owned())
    );
    game.start_run();
    for (key, heading) in [(KeyD, Vec2::Y), (KeyW, Vec2::X)] {
        let start = game.hero();
        game.hold(&[key], 5);
        assert!((game.hero() - start).normalize().abs_diff_eq(heading, 0.01));
    }
}

#[test]
fn free_play_can_be_had_without_monsters() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.tap(&[ArrowUp, ArrowUp, ArrowUp, Enter, Enter]);
    assert!(game.count::<Monster>() > 0);
    game.tap(&[Escape, ArrowDown, Enter, Escape]);
    assert_eq!((game.count::<Monster>(), game.count::<Hero>()), (0, 1));
}
