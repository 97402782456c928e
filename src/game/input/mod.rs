//! Keys, buttons and sticks become actions, and actions become commands.
//!
//! Input is read as the window's own stream of events and kept in that order. Bevy's summaries of a
//! frame would lose the second of two quick taps, and where the pointer was at a click.

pub(crate) mod actions;
mod aiming;
pub(crate) mod attention;
pub(crate) mod board_cursor;
mod desktop;
mod gamepads;
pub(crate) mod hero;
pub(crate) mod quitting;
mod replay;
pub(crate) mod shortcuts;

use bevy::{input::InputSystems, prelude::*, window::WindowEvent};

use crate::game::{
    bot::Bot,
    core::schedule::is_ticking,
    session::{SessionSystems, recording::playback::Playback},
};
use actions::ActionState;
use hero::PlayArea;

pub(super) fn plugin(app: &mut App) {
    // The window's plugin adds these, where there is a window.
    app.add_message::<WindowEvent>();
    app.init_resource::<ActionState>().init_resource::<Typing>().init_resource::<PlayArea>();
    let reading = (
        actions::begin_frame,
        attention::follow_focus,
        desktop::read_window_events,
        gamepads::read_gamepads,
        // While the bot or a replay plays, the player's keys do not reach the hero.
        (
            attention::stop_while_away,
            attention::wait_for_player,
            aiming::queue_aim,
            is_ticking.pipe(attention::is_attended).pipe(hero::queue_commands),
        )
            .chain()
            .run_if(not(resource_exists::<Bot>.or_else(resource_exists::<Playback>))),
    );
    app.add_systems(
        PreUpdate,
        reading.chain().in_set(ReadInput).after(InputSystems).before(SessionSystems),
    );
    app.add_plugins((
        attention::plugin,
        board_cursor::plugin,
        quitting::plugin,
        replay::plugin,
        shortcuts::plugin,
    ));
}

/// Fills the [`ActionState`] and the hero's commands, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadInput;

/// Whether a text field has the keyboard, so that keys are letters and not actions.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Typing(pub(crate) bool);
