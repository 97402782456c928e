//! The player's keys for the zoom and the map.

use bevy::prelude::*;

use super::{View, WorkshopCamera, glide::Glide, shots::ShotKind, viewport::Viewport};
use crate::game::{
    bot::Bot,
    core::{
        schedule::{Hold, Holds},
        states::Screen,
    },
    input::actions::Actions,
    session::bindings::Action,
};

/// The player's steps of zoom, on top of the config's.
#[derive(Resource, Default)]
pub(super) struct ZoomSteps(pub(super) i32);

pub(super) fn read_camera_controls(
    actions: Actions,
    screen: Res<State<Screen>>,
    workshop_camera: Res<WorkshopCamera>,
    bot: Option<Res<Bot>>,
    glide: Res<Glide>,
    viewport: Res<Viewport>,
    mut steps: ResMut<ZoomSteps>,
    mut view: ResMut<View>,
    mut holds: ResMut<Holds>,
) {
    let is_playing = *screen == Screen::Playing;
    // The answer of a lost board may be too large to frame.
    if is_playing || *screen == Screen::BoardLost {
        view.wants_map ^= actions.count(Action::Map) % 2 == 1;
    }
    if is_playing && !view.is_whole_level && !workshop_camera.has_pointer {
        // A sealed room stays whole, and a step that showed nothing now would surprise later.
        let is_at_its_closest = glide
            .shot
            .is_some_and(|it| it.kind == ShotKind::Fixed && it.zoom < viewport.close_zoom);
        let closer = if is_at_its_closest { 0 } else { actions.count(Action::ZoomIn) };
        steps.0 += closer - actions.count(Action::ZoomOut);
    }
    // The map stops play, because only the bot can fight from so far out.
    holds.set(Hold::MAP, (view.wants_map || workshop_camera.is_surveying) && bot.is_none());
}
