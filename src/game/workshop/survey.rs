//! Drag to pan and the wheel to zoom, in the workshop's view of the whole map.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::game::{
    core::{schedule::FrameSystems, space},
    input::actions::Actions,
    plugin::CurrentLevel,
    session::bindings::Action,
    view::camera::{View, WorkshopCamera},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        pan_and_zoom
            .in_set(FrameSystems::Listen)
            .run_if(|workshop_camera: Res<WorkshopCamera>| workshop_camera.is_surveying),
    );
}

/// The closest zoom, in screen pixels to a pixel of art.
const CLOSEST: f32 = 8.0;

fn pan_and_zoom(
    actions: Actions,
    (view, level): (Res<View>, If<Res<CurrentLevel>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut workshop_camera: ResMut<WorkshopCamera>,
    mut grip: Local<Option<Vec2>>,
) {
    let cursor = window.physical_cursor_position().filter(|_| !workshop_camera.has_pointer);
    let held =
        cursor.filter(|_| actions.pressed(&Action::Click) || actions.pressed(&Action::MiddleClick));
    if let (Some(before), Some(now)) = (std::mem::replace(&mut *grip, held), held) {
        workshop_camera.pan += (before - now) * Vec2::new(1.0, -1.0) / view.zoom;
    }
    if !workshop_camera.has_pointer {
        let closer = actions.just_pressed(&Action::ZoomIn) && view.zoom < CLOSEST;
        let notches = f32::from(closer) - f32::from(actions.just_pressed(&Action::ZoomOut));
        workshop_camera.magnification =
            (workshop_camera.magnification + notches / 2.0).clamp(-1.0, 8.0);
    }
    let half = space::rect(level.tiles.area()).half_size();
    workshop_camera.pan = workshop_camera.pan.clamp(-half, half);
}
