//! A column that scrolls when it is longer than its room, and then shows a scrollbar.

use bevy::{
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{Widget, column, display, tint::Tint};
use crate::game::{
    core::schedule::FrameSystems,
    ui::theme::{DARK, GOLD},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_scrollbars_if_needed.in_set(FrameSystems::Draw));
}

const BAR_WIDTH: f32 = 8.0;
const SHORTEST_THUMB: f32 = 24.0;

pub(in crate::game::ui) fn scrolling(
    gap: f32,
    children: impl IntoIterator<Item = Widget>,
) -> Widget {
    // The inner column cannot shrink, so nothing in it is squeezed to fit.
    let area = column(0.0, [column(gap, children)])
        .growing()
        .styled(|node| node.overflow = Overflow::scroll_y())
        .with((ScrollArea, Pickable::default()));
    let mut frame = Widget::new(Node { min_height: px(0), ..default() });
    frame.inserts.push(Box::new(|frame| {
        let parent = frame.id();
        frame.world_scope(|world| {
            let area = area.spawn(world, Some(parent));
            // The bar lies in the padding of what holds the column, so its coming moves nothing.
            let track = Node {
                display: Display::None,
                position_type: PositionType::Absolute,
                right: px(-BAR_WIDTH - 2.0),
                width: px(BAR_WIDTH),
                height: percent(100),
                ..default()
            };
            let bar = Scrollbar::new(area, ControlOrientation::Vertical, SHORTEST_THUMB);
            let thumb = (ScrollbarThumb::default(), Tint(GOLD), Pickable::default());
            world.spawn((
                ChildOf(parent),
                bar,
                track,
                Tint(DARK),
                Pickable::default(),
                children![thumb],
            ));
        });
    }));
    frame
}

/// How far an area can be scrolled.
pub(in crate::game::ui) fn scroll_range(area: &ComputedNode) -> f32 {
    ((area.content_size.y - area.size.y) * area.inverse_scale_factor).max(0.0)
}

fn show_scrollbars_if_needed(
    areas: Query<&ComputedNode>,
    mut bars: Query<(&Scrollbar, &mut Node)>,
) {
    for (bar, mut node) in &mut bars {
        display(&mut node, areas.get(bar.target).is_ok_and(|area| scroll_range(area) > 1.0));
    }
}
