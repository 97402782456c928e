//! The part of the window that the camera has to fill, and the zooms that suit it.
//!
//! A zoom is the number of screen pixels to one pixel of art, which is one world unit.

use std::ops::RangeInclusive;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Covered, WorkshopCamera, controls::ZoomSteps};
use crate::{
    config::Config,
    content::attack::ATTACK_RANGE,
    game::core::{rules::ActiveConfig, space::TILE, states::Screen},
};

const ZOOMS: RangeInclusive<i32> = 1..=16;
/// The height of the window in which the config's zoom holds as it is written.
const CONFIGURED_HEIGHT: f32 = 720.0;
/// How much closer a small room is shown.
const CLOSER: f32 = 4.0 / 3.0;
/// A whole zoom is the sharpest, so it is taken if it shows things at least at this share of the
/// size that would fit.
const LEAST_SHARE_OF_FIT: f32 = 0.9;
/// A board with fewer interface pixels than this to a tile is too small to play as a whole.
const SMALLEST_BOARD_TILE: f32 = 15.0;

/// All sizes are in physical pixels.
#[derive(Resource, Default)]
pub(super) struct Viewport {
    pub(super) window: Vec2,
    /// The size of what the panels and pages leave free.
    pub(super) free: Vec2,
    /// From the middle of the window to the middle of the free part, with `y` up.
    pub(super) offset: Vec2,
    interface_pixel: f32,
    /// The zoom of mazes and large rooms, and that of small rooms. Both have the player's steps.
    pub(super) usual_zoom: f32,
    pub(super) close_zoom: f32,
    /// The zoom of small rooms without the player's steps.
    default_close_zoom: f32,
}

pub(super) fn measure_viewport(
    window: Single<&Window, With<PrimaryWindow>>,
    covered: Res<Covered>,
    screen: Res<State<Screen>>,
    workshop_camera: Res<WorkshopCamera>,
    ui_scale: Res<UiScale>,
    config: Res<ActiveConfig>,
    mut steps: ResMut<ZoomSteps>,
    mut viewport: ResMut<Viewport>,
) {
    // The interface reports the last frame's layout. A new level must not open beside a page that
    // has just closed.
    let has_left_page = screen.is_changed() && matches!(**screen, Screen::Playing | Screen::Offers);
    let covered = if has_left_page { default() } else { *covered };
    let (size, scale) = (window.physical_size().as_vec2().max(Vec2::ONE), window.scale_factor());
    let left_and_bottom = Vec2::new(workshop_camera.covered + covered.left, covered.bottom) * scale;
    let right_and_top = Vec2::new(covered.right, covered.top) * scale;
    let (usual, close) = (usual_zoom(config.zoom, size), close_zoom(config.zoom, size));
    steps.0 = steps.0.clamp(ZOOMS.start() - close.max(usual), ZOOMS.end() - usual);
    let stepped = |zoom: i32| (zoom + steps.0).clamp(*ZOOMS.start(), *ZOOMS.end()) as f32;
    // In a small window the step from 1 to 2 is too coarse, so the usual zoom may lie half way.
    let is_half_way = (usual, steps.0) == (1, 0) && ideal_zoom(config.zoom, size) >= 1.5;
    *viewport = Viewport {
        window: size,
        free: (size - left_and_bottom - right_and_top).max(Vec2::splat(64.0)),
        offset: (left_and_bottom - right_and_top) / 2.0,
        interface_pixel: ui_scale.0 * scale,
        usual_zoom: if is_half_way { 1.5 } else { stepped(usual) },
        close_zoom: stepped(close),
        default_close_zoom: close as f32,
    };
}

impl Viewport {
    /// The world units from the middle of the free part to its sides.
    pub(super) fn half_view(&self, zoom: f32) -> Vec2 {
        self.free / zoom / 2.0
    }

    /// The zoom at which a part of the world just fills the free part.
    pub(super) fn filling_zoom(&self, rect: Rect) -> f32 {
        (self.free / rect.size()).min_element()
    }

    /// The zoom that shows all of `needed`, and as much of `wanted` round it as a whole zoom allows.
    /// Where no whole zoom comes near to filling the view, `wanted` fills it.
    pub(super) fn fitting_zoom(&self, needed: Rect, wanted: Rect) -> f32 {
        let (whole, filling) = (self.filling_zoom(needed).floor(), self.filling_zoom(wanted));
        match filling {
            _ if whole >= LEAST_SHARE_OF_FIT * filling => whole.min(filling.round()),
            _ => whole_tile_zoom(filling),
        }
    }

    /// Whether a room is small enough to be shown closer. The player's steps have no say in that,
    /// so that each of them changes the zoom.
    pub(super) fn is_small(&self, room: Rect) -> bool {
        self.filling_zoom(room) >= self.default_close_zoom
    }

    /// Whether a board's numbers can be read at this zoom.
    pub(super) fn is_legible(&self, zoom: f32) -> bool {
        zoom * TILE >= SMALLEST_BOARD_TILE * self.interface_pixel
    }
}

/// The zoom at which the window's shorter side shows as many tiles as the config asks for.
fn ideal_zoom(configured: i32, window: Vec2) -> f32 {
    configured as f32 * window.min_element() / CONFIGURED_HEIGHT
}

/// The zoom before the player changes it. It grows with the window's height, but at the default
/// zoom it always shows as far as monsters attack.
fn usual_zoom(configured: i32, window: Vec2) -> i32 {
    let showing_range = window.min_element() / ((2.0 * ATTACK_RANGE + 1.0) * TILE)
        * configured as f32
        / Config::DEFAULT_ZOOM as f32;
    let grown = configured as f32 * window.y / CONFIGURED_HEIGHT;
    (grown.round().min(showing_range.floor()) as i32).clamp(*ZOOMS.start(), *ZOOMS.end())
}

/// The zoom of a small room. It is at least one step above the usual zoom, unless that step is far
/// more than a third.
fn close_zoom(configured: i32, window: Vec2) -> i32 {
    let usual = usual_zoom(configured, window);
    let ideal = CLOSER * ideal_zoom(configured, window);
    ((CLOSER * usual as f32) as i32).max(usual + 1).min(ideal.round() as i32).max(usual)
}

/// Rounds a zoom down so that a tile covers whole screen pixels, unless it covers very few.
pub(super) fn whole_tile_zoom(zoom: f32) -> f32 {
    if zoom >= 0.25 { (zoom * TILE).floor() / TILE } else { zoom }
}

/// The point nearest to `centre` from which a view of this half size shows all of `rect`. Along an
/// axis on which the rectangle does not fit, the view stays within it.
pub(super) fn showing(rect: Rect, centre: Vec2, half_view: Vec2) -> Vec2 {
    let [first, last] = [rect.max - half_view, rect.min + half_view];
    centre.clamp(first.min(last), first.max(last))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_camera_shows_as_far_as_monsters_attack_in_any_window() {
        for (width, height) in [
            (400, 270),
            (640, 360),
            (800, 600),
            (1280, 720),
            (1366, 768),
            (1920, 1080),
            (1080, 1920),
            (3840, 2160),
        ] {
            let window = Vec2::new(width as f32, height as f32);
            let zoom = usual_zoom(Config::DEFAULT_ZOOM, window) as f32;
            let tiles = window.min_element() / zoom / TILE / 2.0;
            assert!(tiles > ATTACK_RANGE, "{window}: {tiles}");
        }
    }

    #[test]
    fn a_room_gets_a_whole_zoom_unless_that_would_leave_it_much_too_small() {
        let viewport = Viewport { free: Vec2::new(1280.0, 720.0), ..default() };
        let zoom_of = |tiles: f32| {
            let floor = Rect::from_center_size(Vec2::ZERO, Vec2::splat(tiles * TILE));
            viewport.fitting_zoom(floor, floor.inflate(TILE))
        };
        assert_eq!([9.0, 12.0, 14.0, 16.0, 20.0].map(zoom_of), [4.0, 3.0, 3.0, 2.5, 2.0]);
    }
}
