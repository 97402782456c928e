//! A game that stands still, with nobody at it, draws next to nothing. One that is hidden draws nothing.

use std::time::Duration;

use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use crate::{
    game::{
        core::{
            notices::Notices,
            schedule::{FrameSystems, Hold, Holds},
            states::Screen,
        },
        plugin::CurrentLevel,
        scenes::{carving::Carving, groundwork::Digging},
        session::{live_config::LiveConfig, live_content::LiveContent},
    },
    platform::are_keys_only_window_events,
};

pub(super) fn plugin(app: &mut App) {
    let is_in_a_window = resource_exists::<WinitSettings>;
    app.add_systems(Update, rest_while_still.after(FrameSystems::Draw).run_if(is_in_a_window));
}

/// Glides and fades have ended by then.
const SETTLING: Duration = Duration::from_millis(1500);
/// At rest, files are looked at this often. A key or the pointer wakes it at once.
const LOOKING: Duration = Duration::from_millis(350);
/// A gamepad wakes nothing, so where there is one it is asked this often.
const ASKING: Duration = Duration::from_millis(125);
/// Some desktops do not keep the picture of a window that was covered.
const REDRAWING: Duration = Duration::from_secs(3);

/// Whatever may change the picture while time stands still.
#[derive(SystemParam)]
struct Stirrings<'w, 's> {
    window: MessageReader<'w, 's, WindowEvent>,
    gamepads: MessageReader<'w, 's, GamepadEvent>,
    config: Res<'w, LiveConfig>,
    content: Res<'w, LiveContent>,
    level: Res<'w, CurrentLevel>,
    notices: Res<'w, Notices>,
    digging: Option<Res<'w, Digging>>,
}

impl Stirrings<'_, '_> {
    fn any(&mut self) -> bool {
        self.window.read().count() + self.gamepads.read().count() > 0
            || self.config.is_changed()
            || self.content.is_changed()
            || self.level.is_changed()
            || self.config.is_being_saved()
            || self.content.is_being_saved()
            || self.notices.shown().next().is_some()
            || self.digging.is_some()
    }
}

fn rest_while_still(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    holds: Res<Holds>,
    carving: Option<Res<Carving>>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    gamepads: Query<(), With<Gamepad>>,
    mut stirrings: Stirrings,
    mut camera: Single<&mut Camera>,
    mut settings: ResMut<WinitSettings>,
    mut still_for: Local<Duration>,
    _on_main_thread: NonSendMarker,
) {
    let is_stopped = match **screen {
        Screen::Paused => true,
        Screen::Playing => holds.contains(Hold::AWAY) && carving.is_none(),
        _ => false,
    };
    let before = *still_for;
    *still_for = if stirrings.any() || !is_stopped { default() } else { before + time.delta() };
    let is_hidden = holds.contains(Hold::HIDDEN) || !window.1.focused && is_minimised(window.0);
    let is_resting = is_hidden || *still_for > SETTLING;
    let is_due =
        before.as_secs() / REDRAWING.as_secs() != still_for.as_secs() / REDRAWING.as_secs();
    let is_drawn = !is_hidden && (!is_resting || is_due);
    if camera.is_active != is_drawn {
        camera.is_active = is_drawn;
    }
    let slowly = UpdateMode::Reactive {
        wait: if gamepads.is_empty() { LOOKING } else { ASKING },
        react_to_device_events: true,
        react_to_user_events: false,
        // Bevy asks for a redraw after each wait, which is one of these, and so doubles the work.
        react_to_window_events: are_keys_only_window_events(),
    };
    *settings = match is_resting {
        true => WinitSettings { focused_mode: slowly, unfocused_mode: slowly },
        false => WinitSettings::game(),
    };
}

/// On X11 no event tells of it.
fn is_minimised(window: Entity) -> bool {
    WINIT_WINDOWS.with_borrow(|all| all.get_window(window)?.is_minimized()) == Some(true)
}
