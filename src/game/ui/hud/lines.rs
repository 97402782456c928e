//! Lays out the lines of text over the game.

use bevy::prelude::*;

use super::situation::Situation;
use crate::game::{
    core::{notices::Notices, schedule::FrameSystems},
    session::Mode,
    ui::{
        menu::Menu,
        theme::{self, ALARM, BODY, DIM, EDGE, GOLD, INK, PANEL},
    },
    view::camera::WorkshopCamera,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_lines)
        .add_systems(Update, write_lines.in_set(FrameSystems::Draw));
}

#[derive(Component, Clone, Copy)]
enum Line {
    Status,
    Problem,
    Notices,
    Prompt,
    Source,
    Keys,
}

fn spawn_lines(mut commands: Commands) {
    let column = || Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(6),
        padding: UiRect::all(px(10)),
        ..default()
    };
    let centred = TextLayout { justify: Justify::Center, ..default() };
    let backed = |line, colour| {
        let node = Node { padding: UiRect::horizontal(px(6)), ..default() };
        (
            line,
            theme::label("", BODY, colour),
            centred,
            node,
            BackgroundColor(PANEL.with_alpha(0.8)),
        )
    };
    let boxed = |line, colour, edge| {
        let node = Node {
            max_width: percent(90),
            padding: UiRect::axes(px(12), px(5)),
            display: Display::None,
            ..default()
        };
        (line, theme::label("", BODY, colour), theme::panel(edge, node))
    };
    commands.spawn((
        theme::layer(0, column()),
        children![(
            Node { max_width: percent(46), ..default() },
            children![backed(Line::Status, INK)]
        )],
    ));
    commands.spawn((
        theme::layer(
            0,
            Node {
                justify_content: JustifyContent::End,
                row_gap: px(0),
                padding: UiRect::all(px(4)),
                ..column()
            },
        ),
        children![backed(Line::Source, INK), backed(Line::Keys, DIM)],
    ));
    // These two layers lie over the menus, so that nothing can hide a warning.
    commands.spawn((
        theme::layer(2, Node { padding: UiRect::top(px(44)), ..column() }),
        children![boxed(Line::Problem, INK, ALARM)],
    ));
    commands.spawn((
        theme::layer(
            2,
            Node {
                justify_content: JustifyContent::End,
                padding: UiRect::bottom(px(60)),
                ..column()
            },
        ),
        children![boxed(Line::Notices, INK, EDGE), boxed(Line::Prompt, GOLD, EDGE)],
    ));
}

fn write_lines(
    now: Situation,
    menu: Res<Menu>,
    notices: Res<Notices>,
    workshop_camera: Res<WorkshopCamera>,
    mut lines: Query<(&Line, &mut Text, &mut Node)>,
) {
    for (line, mut text, mut node) in &mut lines {
        let words = match line {
            Line::Problem => now.problem(),
            Line::Notices => notices.shown().collect::<Vec<_>>().join("\n"),
            Line::Source if menu.page().is_none() || now.session.mode == Mode::Title => {
                now.source()
            }
            _ if menu.page().is_some() => String::new(),
            Line::Status | Line::Keys if workshop_camera.is_surveying => String::new(),
            Line::Status => now.status(),
            Line::Prompt => now.prompt().unwrap_or_default(),
            Line::Keys | Line::Source => now.keys(),
        };
        theme::say(&mut text, &mut node, words);
    }
}
