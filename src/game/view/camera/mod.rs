//! The camera frames the room that the hero is in, follows the hero between rooms, and glides from
//! one shot to the next.
//!
//! In each frame `shots.rs` chooses what to show, `glide.rs` moves the camera toward that, and
//! `projection.rs` hands the result to Bevy and to the pointer.

mod controls;
mod exploring;
mod glide;
mod projection;
pub(super) mod resampling;
mod rooms;
pub(super) mod shake;
mod shots;
mod threats;
mod viewport;

use bevy::prelude::*;

use crate::{
    game::{
        core::{schedule::FrameSystems, space, space::TILE},
        plugin::{BUILD_LEVEL, BuildSystems},
    },
    levels::grid::Area,
};

/// It adds no plugins, so that a benchmark can put the camera into a finished app.
pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<WorkshopCamera>()
        .init_resource::<Covered>()
        .init_resource::<controls::ZoomSteps>()
        .init_resource::<exploring::Exploring>()
        .init_resource::<glide::Glide>()
        .init_resource::<shake::Shake>()
        .init_resource::<viewport::Viewport>();
    app.world_mut().spawn((Camera2d, Msaa::Off));
    let cut = |mut glide: ResMut<glide::Glide>, mut exploring: ResMut<exploring::Exploring>| {
        (*glide, *exploring) = default();
    };
    app.add_systems(BUILD_LEVEL, cut.in_set(BuildSystems::Show));
    app.add_systems(Update, controls::read_camera_controls.in_set(FrameSystems::Listen));
    let aiming = (
        viewport::measure_viewport,
        shots::choose_shot.pipe(glide::glide_toward),
        shake::shake_on_cues,
        projection::project_view,
    );
    app.add_systems(Update, aiming.chain().in_set(FrameSystems::Aim));
}

/// The least zoom at which details are drawn. From farther out a sprite is too small to see, and
/// there could be thousands in view.
const LEAST_ZOOM_FOR_DETAILS: f32 = 0.3;

/// The frames after the start in which the window and the interface find their sizes, and shaders
/// are asked for.
const STARTING_FRAMES: u32 = 4;

/// What the camera shows this frame.
#[derive(Resource, Default)]
pub(crate) struct View {
    pub(crate) rect: Rect,
    /// Screen pixels to one world unit.
    pub(crate) zoom: f32,
    pub(crate) is_whole_level: bool,
    /// The map key's state, which outlasts any level.
    pub(crate) wants_map: bool,
}

impl View {
    pub(super) fn shows_details(&self) -> bool {
        self.zoom >= LEAST_ZOOM_FOR_DETAILS
    }

    /// How much to enlarge something that must stay easy to find however far out the camera is.
    pub(super) fn landmark_scale(&self) -> Vec3 {
        Vec2::splat(self.zoom.recip().max(1.0)).extend(1.0)
    }

    /// The transform that stretches a square of side 1 over the whole view.
    pub(super) fn covering(&self, depth: f32) -> Transform {
        Transform::from_translation(self.rect.center().extend(depth))
            .with_scale((self.rect.size() + TILE).extend(1.0))
    }

    /// Where a point of the world is in the window, in logical pixels from its top left corner.
    pub(crate) fn on_screen(&self, point: Vec2, window: &Window) -> Vec2 {
        let from_corner = Vec2::new(point.x - self.rect.min.x, self.rect.max.y - point.y);
        from_corner / self.rect.size() * window.size()
    }

    pub(crate) fn tiles(&self) -> Area {
        space::area(self.rect)
    }
}

/// Logical pixels that the interface takes at each side of the window. The camera centres on the rest.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Covered {
    pub(crate) left: f32,
    pub(crate) right: f32,
    pub(crate) top: f32,
    pub(crate) bottom: f32,
}

/// How the workshop controls the camera.
#[derive(Resource, Default)]
pub(crate) struct WorkshopCamera {
    pub(crate) is_surveying: bool,
    /// How far the view is moved from the one that fits the level, in world units.
    pub(crate) pan: Vec2,
    /// How many times the zoom is doubled from the one that fits the level.
    pub(crate) magnification: f32,
    /// Logical pixels at the left of the window that a panel covers.
    pub(crate) covered: f32,
    pub(crate) has_pointer: bool,
}
