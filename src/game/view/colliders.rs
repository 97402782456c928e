//! Draws rapier's own shapes, on a key. Unlike rapier's debug plugin it skips what is out of view,
//! which can be thousands of edges.

use bevy::prelude::*;
use bevy_rapier2d::{parry::shape::TypedShape, prelude::Collider};

use super::camera::View;
use crate::game::{
    core::schedule::FrameSystems, input::actions::Actions, session::bindings::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowColliders>();
    app.add_systems(
        Update,
        (toggle_colliders, draw_colliders.run_if(resource_equals(ShowColliders(true))))
            .chain()
            .in_set(FrameSystems::Draw),
    );
}

const COLOUR: Color = Color::srgb(0.3, 1.0, 0.5);

#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShowColliders(pub(crate) bool);

fn toggle_colliders(actions: Actions, mut show: ResMut<ShowColliders>) {
    show.0 ^= actions.just_pressed(&Action::Colliders);
}

fn draw_colliders(view: Res<View>, colliders: Query<(&Collider, &Transform)>, mut gizmos: Gizmos) {
    for (collider, transform) in &colliders {
        let at = transform.translation.xy();
        match collider.raw.as_typed_shape() {
            TypedShape::Ball(ball) => _ = gizmos.circle_2d(at, ball.radius, COLOUR),
            TypedShape::Cuboid(cuboid) => gizmos.rect_2d(at, 2.0 * cuboid.half_extents, COLOUR),
            TypedShape::Polyline(outline) => outline
                .segments()
                .filter(|edge| {
                    !Rect::from_corners(edge.a, edge.b).inflate(1.0).intersect(view.rect).is_empty()
                })
                .for_each(|edge| gizmos.line_2d(edge.a, edge.b, COLOUR)),
            _ => {}
        }
    }
}
