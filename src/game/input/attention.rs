//! Stops the game while the player cannot be playing it.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::WindowEvent};

use super::actions::Actions;
use crate::game::{
    bot::Bot,
    core::{
        schedule::{Hold, Holds},
        states::Screen,
    },
    plugin::{BUILD_LEVEL, BuildSystems},
    session::{Mode, Session, recording::playback::Playback},
    sim::monsters::is_fighting,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Absence>();
    app.add_systems(BUILD_LEVEL, hold_a_continued_fight.in_set(BuildSystems::Show));
}

/// While this resource exists, the game goes on without the focus, as it must for a screenshot.
#[derive(Resource)]
pub(crate) struct Unattended;

/// Whether the player is at the window.
#[derive(Resource, Default)]
pub(super) struct Absence {
    is_unfocused: bool,
    is_hidden: bool,
    /// Whether the player left in this frame, even if they have come back since.
    has_left: bool,
}

impl Absence {
    pub(super) fn is_away(&self) -> bool {
        self.is_unfocused || self.is_hidden
    }
}

pub(super) fn follow_focus(mut events: MessageReader<WindowEvent>, mut absence: ResMut<Absence>) {
    let mut has_left = false;
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(focus) => absence.is_unfocused = !focus.focused,
            WindowEvent::WindowOccluded(cover) => absence.is_hidden = cover.occluded,
            // On Windows this is all that tells of being minimised.
            WindowEvent::WindowResized(size) => absence.is_hidden = size.width == 0.0,
            // Without a window manager, keys can come to a window that was never given the focus.
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => *absence = default(),
            _ => continue,
        }
        has_left |= absence.is_away();
    }
    absence.has_left = has_left;
}

/// Stops play when the player leaves the window or unplugs a gamepad. On leaving, a run shows its
/// pause page, but free play only freezes, because people edit the config beside it.
pub(super) fn stop_while_away(
    absence: Res<Absence>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    unattended: Option<Res<Unattended>>,
    screen: Res<State<Screen>>,
    mut session: ResMut<Session>,
    mut holds: ResMut<Holds>,
) {
    let is_unplugged = connections.read().filter(|event| event.disconnected()).count() > 0;
    if unattended.is_some() {
        return;
    }
    holds.set(Hold::AWAY, absence.is_unfocused);
    holds.set(Hold::HIDDEN, absence.is_hidden);
    if *screen == Screen::Playing
        && (is_unplugged || (absence.has_left && session.mode == Mode::Run))
    {
        session.is_paused = true;
    }
}

/// Whether play goes on through this frame. If not, a release may be the work of a lost focus or an
/// unplugged gamepad, and not of the player.
pub(super) fn is_attended(
    In(is_ticking): In<bool>,
    absence: Res<Absence>,
    session: Res<Session>,
) -> bool {
    is_ticking && !absence.has_left && !session.is_paused
}

/// A run that was saved in a fight waits until the player has seen where things stand.
fn hold_a_continued_fight(world: &mut World) {
    let is_held = is_fighting(world)
        && !world.contains_resource::<Bot>()
        && !world.contains_resource::<Playback>();
    world.resource_mut::<Holds>().set(Hold::READY, is_held);
}

pub(super) fn wait_for_player(actions: Actions, mut holds: ResMut<Holds>) {
    if actions.presses().any(|press| !press.is_repeat) || actions.stick != Vec2::ZERO {
        holds.remove(Hold::READY);
    }
}
