//! Fits the first window to its screen, and the interface to the window.

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor, PrimaryWindow, RawHandleWrapper, WindowMode},
};
use raw_window_handle::RawDisplayHandle;

use crate::game::{
    core::schedule::FrameSystems, session::settings::Settings, view::camera::WorkshopCamera,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fit_first_window, follow_fullscreen, scale_interface).in_set(FrameSystems::Listen),
    );
}

/// The room that the interface has, in its own pixels.
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub(crate) struct InterfaceSize(Vec2);

impl Default for InterfaceSize {
    fn default() -> Self {
        Self(Vec2::new(1280.0, 720.0))
    }
}

impl InterfaceSize {
    pub(super) fn is_tall(&self) -> bool {
        self.y > self.x
    }

    /// Whether there is room for something between the displays at the two sides.
    pub(super) fn is_wide(&self) -> bool {
        self.x >= 1100.0
    }

    /// Whether a page must do without its large pictures.
    pub(super) fn is_low(&self) -> bool {
        self.y < 600.0
    }
}

/// Interface pixels that the largest page needs. The scale never rises past where they fit.
const LEAST_ROOM: Vec2 = Vec2::new(700.0, 480.0);

/// The share of a screen that is left beside task bars and a title bar.
const USABLE: f32 = 0.85;

/// Shrinks the first window if it does not fit its screen. A window's size is requested in logical
/// pixels, and a screen at 150% has few of those.
fn fit_first_window(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    window: Single<(&mut Window, Option<&RawHandleWrapper>), With<PrimaryWindow>>,
    mut is_done: Local<bool>,
) {
    let (mut window, handles) = window.into_inner();
    let Some((monitor, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary) else {
        return;
    };
    if !std::mem::replace(&mut *is_done, true)
        && !handles.is_some_and(|handles| fits_windows_itself(handles.get_display_handle()))
        && let Some(size) = fitted_size(
            window.size(),
            monitor.physical_size().as_vec2(),
            monitor.scale_factor as f32,
        )
    {
        window.resolution.set(size.x, size.y);
    }
}

/// Whether the desktop fits a new window to the screen by itself, as Wayland does. Wayland rounds a
/// monitor's scale up, so that 125% reads as 200%, and the true size of the screen cannot be known.
/// Instead its compositor gives bounds for a new window, which winit keeps to.
fn fits_windows_itself(display: RawDisplayHandle) -> bool {
    matches!(display, RawDisplayHandle::Wayland(_))
}

/// The smaller size, in logical pixels, that a window needs to fit a screen whose size is given in
/// physical pixels. `None` if the window fits already.
fn fitted_size(window: Vec2, screen: Vec2, scale_factor: f32) -> Option<Vec2> {
    // At 100% a window may fill the screen, so that a picture of it has the size that was asked for.
    let usable = screen / scale_factor * if scale_factor > 1.0 { USABLE } else { 1.0 };
    let share = (usable / window).min_element();
    (share < 1.0 && share > 0.0).then(|| (window * share).floor())
}

fn follow_fullscreen(
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if settings.is_changed() && window.mode != mode {
        window.mode = mode;
    }
}

fn scale_interface(
    settings: Res<Settings>,
    window: Single<&Window, With<PrimaryWindow>>,
    workshop_camera: Res<WorkshopCamera>,
    mut scale: ResMut<UiScale>,
    mut size: ResMut<InterfaceSize>,
) {
    let wanted = font_pixel(
        window.physical_size().as_vec2(),
        window.scale_factor(),
        settings.interface_percent,
    ) / 2.0
        / window.scale_factor();
    if scale.0 != wanted {
        scale.0 = wanted;
    }
    size.set_if_neq(InterfaceSize((window.size() - Vec2::X * workshop_camera.covered) / wanted));
}

/// How many physical pixels one pixel of the font takes. A pixel of the font is two interface
/// pixels. The result is a whole number, because only that is crisp, whatever the system's scale
/// and the player's.
fn font_pixel(window: Vec2, scale_factor: f32, percent: i32) -> f32 {
    let usual = (window.y / 360.0).floor().max(2.0 * scale_factor);
    let most = (2.0 * window / LEAST_ROOM).min_element().floor();
    (usual * percent as f32 / 100.0).round().min(most).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_a_1080p_screen_at_any_scale() {
        let (window, screen) = (Vec2::new(1280.0, 720.0), Vec2::new(1920.0, 1080.0));
        assert_eq!(fitted_size(window, screen, 1.0), None);
        for scale_factor in [1.5, 1.75, 2.0] {
            let physical = fitted_size(window, screen, scale_factor).unwrap() * scale_factor;
            assert!((900.0..=918.0).contains(&physical.y) && physical.x <= 1632.0, "{physical}");
        }
    }

    #[test]
    fn only_on_wayland_is_the_first_window_left_to_the_desktop() {
        use raw_window_handle::{WaylandDisplayHandle, WindowsDisplayHandle, XlibDisplayHandle};
        let displays = [
            WaylandDisplayHandle::new(std::ptr::NonNull::dangling()).into(),
            XlibDisplayHandle::new(None, 0).into(),
            WindowsDisplayHandle::new().into(),
        ];
        assert_eq!(displays.map(fits_windows_itself), [true, false, false]);
    }

    #[test]
    fn the_font_has_whole_pixels_at_any_scale_and_the_largest_page_fits() {
        let at = |scale_factor, percent| {
            font_pixel(Vec2::new(1280.0, 720.0) * scale_factor, scale_factor, percent)
        };
        assert_eq!(
            [1.0, 1.25, 1.5, 1.75].map(|scale_factor| at(scale_factor, 100)),
            [2.0, 3.0, 3.0, 4.0]
        );
        assert_eq!(
            [50, 75, 125, 175, 200].map(|percent| at(1.0, percent)),
            [1.0, 2.0, 3.0, 3.0, 3.0]
        );
    }
}
