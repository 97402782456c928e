//! Draws next to nothing while the game stands still and nobody uses it, and nothing while its
//! window is hidden.

use std::time::Duration;

use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{PrimaryWindow, RawHandleWrapper, WindowEvent},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};
use raw_window_handle::RawDisplayHandle;

use crate::game::{
    core::{
        notices::Notices,
        schedule::{FrameSystems, Hold, Holds},
        states::Screen,
    },
    plugin::CurrentLevel,
    scenes::{background_build::BackgroundBuild, carving::Carving},
    session::{live_config::LiveConfig, live_content::LiveContent, live_level::LiveLevel},
};

pub(super) fn plugin(app: &mut App) {
    let is_in_a_window = resource_exists::<WinitSettings>;
    app.add_systems(Update, rest_while_still.after(FrameSystems::Draw).run_if(is_in_a_window));
}

/// How long the game must stand still before it rests. Glides and fades have ended by then.
const SETTLING_TIME: Duration = Duration::from_millis(1500);
/// How often files are checked at rest. A key or the pointer wakes the game at once.
const FILE_POLL_PERIOD: Duration = Duration::from_millis(350);
/// How often a gamepad is read at rest. Its input does not wake the game.
const GAMEPAD_POLL_PERIOD: Duration = Duration::from_millis(125);
/// How often a frame is drawn at rest. Some desktops do not keep the picture of a window that was
/// covered.
const REDRAW_PERIOD: Duration = Duration::from_secs(3);

/// Whatever may change the picture while time stands still.
#[derive(SystemParam)]
struct Activity<'w, 's> {
    window: MessageReader<'w, 's, WindowEvent>,
    gamepads: MessageReader<'w, 's, GamepadEvent>,
    config: Res<'w, LiveConfig>,
    content: Res<'w, LiveContent>,
    level_file: Option<Res<'w, LiveLevel>>,
    level: Res<'w, CurrentLevel>,
    notices: Res<'w, Notices>,
    background_build: Option<Res<'w, BackgroundBuild>>,
}

impl Activity<'_, '_> {
    fn any(&mut self) -> bool {
        self.window.read().count() + self.gamepads.read().count() > 0
            || self.config.is_changed()
            || self.content.is_changed()
            || self.level.is_changed()
            || self.config.is_being_saved()
            || self.content.is_being_saved()
            || self.level_file.as_deref().is_some_and(LiveLevel::is_being_saved)
            || self.notices.shown().next().is_some()
            || self.background_build.is_some()
    }
}

fn rest_while_still(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    holds: Res<Holds>,
    carving: Option<Res<Carving>>,
    window: Single<(Entity, &Window, &RawHandleWrapper), With<PrimaryWindow>>,
    gamepads: Query<(), With<Gamepad>>,
    mut activity: Activity,
    mut camera: Single<&mut Camera>,
    mut settings: ResMut<WinitSettings>,
    mut still_for: Local<Duration>,
    _on_main_thread: NonSendMarker,
) {
    let (entity, window, handles) = *window;
    let is_stopped = match **screen {
        Screen::Paused => true,
        Screen::Title => holds.contains(Hold::AWAY),
        Screen::Playing => holds.contains(Hold::AWAY) && carving.is_none(),
        _ => false,
    };
    let before = *still_for;
    *still_for = if activity.any() || !is_stopped { default() } else { before + time.delta() };
    let is_hidden = holds.contains(Hold::HIDDEN) || !window.focused && is_minimised(entity);
    let is_resting = is_hidden || *still_for > SETTLING_TIME;
    let is_due =
        before.as_secs() / REDRAW_PERIOD.as_secs() != still_for.as_secs() / REDRAW_PERIOD.as_secs();
    let is_drawn = !is_hidden && (!is_resting || is_due);
    if camera.is_active != is_drawn {
        camera.is_active = is_drawn;
    }
    let slowly = UpdateMode::Reactive {
        wait: if gamepads.is_empty() { FILE_POLL_PERIOD } else { GAMEPAD_POLL_PERIOD },
        react_to_device_events: true,
        react_to_user_events: false,
        // Bevy asks for a redraw after each wait, which is one of these, and so doubles the work.
        react_to_window_events: !sends_keys_as_device_events(handles.get_display_handle()),
    };
    *settings = match is_resting {
        true => WinitSettings { focused_mode: slowly, unfocused_mode: slowly },
        false => WinitSettings::game(),
    };
}

/// Whether winit reports keys as device events on this display. Elsewhere it reports a key only as
/// an event of the window.
fn sends_keys_as_device_events(display: RawDisplayHandle) -> bool {
    use RawDisplayHandle::{Windows, Xcb, Xlib};
    matches!(display, Windows(_) | Xcb(_) | Xlib(_))
}

/// Asks winit whether the window is minimised, because on X11 no event reports that.
fn is_minimised(window: Entity) -> bool {
    WINIT_WINDOWS.with_borrow(|all| all.get_window(window)?.is_minimized()) == Some(true)
}

#[cfg(test)]
mod tests {
    use raw_window_handle::{
        AppKitDisplayHandle, WaylandDisplayHandle, WebDisplayHandle, XlibDisplayHandle,
    };

    use super::*;

    #[test]
    fn on_macos_on_wayland_and_in_a_browser_a_key_must_wake_the_game_through_its_window() {
        let wayland = WaylandDisplayHandle::new(std::ptr::NonNull::dangling());
        let displays =
            [AppKitDisplayHandle::new().into(), wayland.into(), WebDisplayHandle::new().into()];
        assert_eq!(displays.map(sends_keys_as_device_events), [false; 3]);
        assert!(sends_keys_as_device_events(XlibDisplayHandle::new(None, 0).into()));
    }
}
