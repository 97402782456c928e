//! Hands the camera's place to Bevy, to all that is drawn, and to the pointer.

use bevy::{diagnostic::FrameCount, prelude::*, window::PrimaryWindow};

use super::{
    Covered, STARTING_FRAMES, View, WorkshopCamera, glide::Glide, resampling::Resampling,
    shake::Shake, shots::ShotKind, viewport::Viewport,
};
use crate::game::input::hero::PlayArea;

pub(super) fn project_view(
    mut commands: Commands,
    frames: Res<FrameCount>,
    glide: Res<Glide>,
    shake: Res<Shake>,
    viewport: Res<Viewport>,
    covered: Res<Covered>,
    workshop_camera: Res<WorkshopCamera>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(Entity, &mut Transform, &mut Projection, Has<Resampling>), With<Camera2d>>,
    mut view: ResMut<View>,
    mut area: ResMut<PlayArea>,
) {
    let Some(shot) = glide.shot else { return };
    let (zoom, size) = (glide.zoom(), viewport.window);
    // From 1 up the level is drawn at a whole zoom, and resampling makes up the rest.
    let drawn_zoom = if zoom >= 1.0 { zoom.floor() } else { zoom };
    // With its corner on a whole screen pixel, every pixel of art is drawn equally wide.
    let on_pixels =
        |centre: Vec2| ((centre * drawn_zoom - size / 2.0).round() + size / 2.0) / drawn_zoom;
    let rect_round = |centre: Vec2| Rect::from_center_size(on_pixels(centre), size / zoom);
    (view.rect, view.zoom) = (rect_round(glide.centre() + shake.offset), zoom);
    view.is_whole_level = shot.kind.is_whole_level();

    let (entity, mut transform, mut projection, is_resampled) = camera.into_inner();
    transform.translation = view.rect.center().extend(0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / drawn_zoom;
    }
    // The pass also runs at the start, so that its shader is ready for the first glide.
    if zoom > drawn_zoom || frames.0 < STARTING_FRAMES {
        commands.entity(entity).insert(Resampling::by(zoom / drawn_zoom));
    } else if is_resampled {
        commands.entity(entity).remove::<Resampling>();
    }

    // The pointer takes no notice of shake, so a blast cannot move a click to another square.
    let steady = rect_round(glide.centre());
    let is_taken =
        workshop_camera.has_pointer || matches!(shot.kind, ShotKind::Survey | ShotKind::Title);
    let min = Vec2::new(workshop_camera.covered + covered.left, covered.top);
    let max = window.size() - Vec2::new(covered.right, covered.bottom);
    *area = PlayArea {
        uncovered: if is_taken { Rect::EMPTY } else { Rect { min, max } },
        top_left: Vec2::new(steady.min.x, steady.max.y),
        scale: window.scale_factor() / zoom,
    };
}
