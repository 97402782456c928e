//! Drag to pan and the wheel to zoom, in the workshop's view of the whole map.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::game::{
    Frame,
    flow::build::Stage,
    input::{Action, Actions},
    space,
    view::camera::{Lookout, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        pan_and_zoom.in_set(Frame::Listen).run_if(|lookout: Res<Lookout>| lookout.is_surveying),
    );
}

/// The closest zoom, in screen pixels to a pixel of art.
const CLOSEST: f32 = 8.0;

fn pan_and_zoom(
    actions: Actions,
    (view, stage): (Res<View>, If<Res<Stage>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut lookout: ResMut<Lookout>,
    mut grip: Local<Option<Vec2>>,
) {
    let cursor = window.physical_cursor_position().filter(|_| !lookout.has_pointer);
    let held =
        cursor.filter(|_| actions.pressed(&Action::Click) || actions.pressed(&Action::MiddleClick));
    if let (Some(before), Some(now)) = (std::mem::replace(&mut *grip, held), held) {
        lookout.pan += (before - now) * Vec2::new(1.0, -1.0) / view.zoom;
    }
    if !lookout.has_pointer {
        let closer = actions.just_pressed(&Action::ZoomIn) && view.zoom < CLOSEST;
        let notches = f32::from(closer) - f32::from(actions.just_pressed(&Action::ZoomOut));
        lookout.magnification = (lookout.magnification + notches / 2.0).clamp(-1.0, 8.0);
    }
    let half = space::rect(stage.tiles.area()).half_size();
    lookout.pan = lookout.pan.clamp(-half, half);
}
