//! A column beside the level that holds all the text and gauges of play, so that none of it ever
//! covers the level, but for a boss's bar and a callout. It only reads the game's state.

mod boss;
mod callout;
mod focus_tint;
mod gauges;
mod gear;
mod last_heart;
pub(crate) mod lessons;
mod lines;
mod marked_square;
mod minimap;
mod pause_button;
mod reminder;
pub(crate) mod replay_bar;
mod situation;

use bevy::prelude::*;

use super::theme::{self, PANEL, SELECTED};
use crate::game::{
    core::{level::LevelRole, schedule::FrameSystems},
    view::camera::{Covered, WorkshopCamera},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let column = Node {
        width: px(SIDEBAR_WIDTH),
        flex_direction: FlexDirection::Column,
        row_gap: px(8),
        padding: UiRect::all(px(10)),
        border: UiRect::left(px(2)),
        overflow: Overflow::clip(),
        ..default()
    };
    let right = Node { justify_content: JustifyContent::End, ..default() };
    let minimap = minimap::frame(world);
    // What is left of the height, which the minimap gives up to the messages.
    let rest = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        min_height: px(0),
        row_gap: px(8),
        overflow: Overflow::clip(),
        ..default()
    };
    let parts = children![
        gauges::rows(),
        gear::row(),
        lines::status(),
        (rest, children![minimap, lines::messages()]),
        pause_button::button()
    ];
    world.spawn((theme::layer(0, right), children![(Sidebar, column, parts)]));
    app.add_systems(Update, make_room.before(FrameSystems::Aim));
    app.add_plugins((
        boss::plugin,
        callout::plugin,
        focus_tint::plugin,
        marked_square::plugin,
        gear::plugin,
        last_heart::plugin,
        gauges::plugin,
        lessons::plugin,
        lines::plugin,
        minimap::plugin,
        pause_button::plugin,
        reminder::plugin,
        replay_bar::plugin,
    ));
}

/// The sidebar's width in interface pixels.
pub(super) const SIDEBAR_WIDTH: f32 = 270.0;

#[derive(Component)]
struct Sidebar;

/// Tells the camera how much the sidebar covers. Where nobody plays, the sidebar has no background,
/// and only its messages show.
fn make_room(
    role: Res<LevelRole>,
    scale: Res<UiScale>,
    workshop_camera: Res<WorkshopCamera>,
    mut covered: ResMut<Covered>,
    sidebar: Single<(&mut BackgroundColor, &mut BorderColor), With<Sidebar>>,
) {
    let (mut back, mut border) = sidebar.into_inner();
    let is_solid = role.is_playable() && !workshop_camera.is_surveying;
    covered.right = if is_solid { SIDEBAR_WIDTH * scale.0 } else { 0.0 };
    back.set_if_neq(BackgroundColor(if is_solid { PANEL.with_alpha(1.0) } else { Color::NONE }));
    border.set_if_neq(BorderColor::all(if is_solid { SELECTED } else { Color::NONE }));
}
