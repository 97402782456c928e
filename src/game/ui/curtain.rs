//! Covers the screen with a progress bar while a large level is being built.

use bevy::prelude::*;

use super::{
    language::{Language, Say, say},
    theme::{self, BODY, EDGE, GOLD, INK, PANEL},
};
use crate::game::{core::schedule::FrameSystems, scenes::background_build::BackgroundBuild};

pub(super) fn plugin(app: &mut App) {
    let middle = Node {
        display: Display::None,
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(10),
        ..default()
    };
    let bar = theme::panel(EDGE, Node { width: px(200), height: px(14), ..default() });
    let fill = (Fill, Node::default(), BackgroundColor(GOLD));
    app.world_mut().spawn((
        Curtain,
        theme::layer(-1, middle),
        BackgroundColor(PANEL.with_alpha(1.0)),
        children![(Caption, theme::label("", BODY, INK)), (bar, children![fill])],
    ));
    app.add_systems(Update, draw_curtain.in_set(FrameSystems::Draw));
}

#[derive(Component)]
struct Curtain;

#[derive(Component)]
struct Caption;

/// The filled part of the bar.
#[derive(Component)]
struct Fill;

fn draw_curtain(
    background_build: Option<Res<BackgroundBuild>>,
    language: Res<Language>,
    mut caption: Single<&mut Text, With<Caption>>,
    curtain: Single<&mut Node, With<Curtain>>,
    mut fill: Single<&mut Node, (With<Fill>, Without<Curtain>)>,
) {
    theme::display(&mut curtain.into_inner(), background_build.is_some());
    if let Some(background_build) = background_build {
        caption.set_if_neq(Text(say!(language, "digging")));
        fill.width = percent(8.0 + 92.0 * background_build.share());
    }
}
