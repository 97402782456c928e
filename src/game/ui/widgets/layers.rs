//! The root nodes, which share the window with the workshop's panel and with the camera's view.

use bevy::{prelude::*, window::PrimaryWindow};

use super::Widget;
use crate::game::{
    core::schedule::FrameSystems,
    view::camera::{Covered, WorkshopCamera},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_beside_workshop.in_set(FrameSystems::Listen));
    app.add_systems(Last, report_covered_sides);
}

/// A root node, by what it holds. Later ones are drawn over earlier ones.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    Tints,
    Curtain,
    Labels,
    Corners,
    Entrance,
    Page,
    Notices,
}

/// A node that takes one side of the window from the camera, which centres on what is left.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Covers {
    Left,
    Top,
    Bottom,
}

/// A root node that fills the window, but for what the workshop covers.
pub(in crate::game::ui) fn layer(layer: Layer, node: Node) -> Widget {
    let (left, right, top, bottom) = (px(0), px(0), px(0), px(0));
    Widget::new(Node { position_type: PositionType::Absolute, left, right, top, bottom, ..node })
        .with((layer, GlobalZIndex(layer as i32)))
}

fn keep_beside_workshop(
    workshop_camera: Res<WorkshopCamera>,
    scale: Res<UiScale>,
    mut layers: Query<&mut Node, With<Layer>>,
) {
    let left = px(workshop_camera.covered / scale.0);
    layers.iter_mut().filter(|node| node.left != left).for_each(|mut node| node.left = left);
}

/// Goes by sizes and not by places, so that the camera ignores a page's sliding in.
fn report_covered_sides(
    window: Single<&Window, With<PrimaryWindow>>,
    nodes: Query<(&Covers, &ComputedNode)>,
    mut covered: ResMut<Covered>,
) {
    let largest = |side: Covers| {
        let sizes = nodes.iter().filter(|(covers, _)| **covers == side).map(|(_, node)| node.size);
        sizes.fold(Vec2::ZERO, Vec2::max) / window.scale_factor()
    };
    covered.set_if_neq(Covered {
        left: largest(Covers::Left).x,
        right: 0.0,
        top: largest(Covers::Top).y,
        bottom: largest(Covers::Bottom).y,
    });
}
