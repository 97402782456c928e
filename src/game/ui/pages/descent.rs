//! A run's floors as a path of pictures, lit as far as the hero has come.

use bevy::prelude::*;

use crate::{
    art::Picture,
    config::floors::Floor,
    game::{
        session::run::Run,
        ui::{
            theme::{DIM, EDGE, GOLD},
            widgets::{
                Widget,
                picture::{icon, picture},
                row,
                tint::Tint,
                wrapping_row,
            },
        },
    },
    levels::Scene,
};

/// A longer run shows only this many floors, round the present one.
const MOST_FLOORS: usize = 9;

/// The picture of one floor.
#[derive(Component)]
pub(crate) struct FloorIcon;

pub(super) fn descent(run: &Run) -> Widget {
    let end = (run.floor + MOST_FLOORS / 2 + 1).max(MOST_FLOORS).min(run.floors());
    let first = end.saturating_sub(MOST_FLOORS);
    let step = |floor: usize| {
        let is_reached = floor <= run.floor;
        let path = Widget::new(Node { width: px(10), height: px(4), ..default() })
            .with(Tint(if is_reached { GOLD } else { EDGE }));
        let marker = picture("ui-tail", 1, 16.0).styled(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(8), px(-10));
        });
        let icon = icon(picture_of(run, floor))
            .with((FloorIcon, Tint(if is_reached { Color::WHITE } else { DIM })))
            .holding((floor == run.floor).then_some(marker));
        row(0.0, (floor > first).then_some(path).into_iter().chain([icon]))
    };
    wrapping_row(0.0, (first..end).map(step)).centred().styled(|node| node.padding.top = px(10))
}

fn picture_of(run: &Run, floor: usize) -> &'static str {
    match run.config.floor_scene(floor) {
        _ if run.config.run.floors[floor] == Floor::Arena => "icon-boss",
        Scene::Dungeon => Picture::STAIRS.name(),
        Scene::Maze => Picture::GOAL.name(),
        Scene::Minefield => Picture::FLAG.name(),
    }
}
