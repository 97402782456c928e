//! Covers the screen with a progress bar while a large level is being built.

use bevy::prelude::*;

use super::{
    language::{Language, Say, say},
    theme::{DARK, GOLD, INK},
    widgets::{
        display, fill,
        layers::{Layer, layer},
        sliders::{bar, bar_fill},
        text,
        tint::Tint,
    },
};
use crate::game::{core::schedule::FrameSystems, scenes::background_build::BackgroundBuild};

pub(super) fn plugin(app: &mut App) {
    let middle = Node { flex_direction: FlexDirection::Column, row_gap: px(10), ..default() };
    layer(Layer::Curtain, middle)
        .centred()
        .with((Curtain, Tint(DARK)))
        .holding([text("", INK).with(Caption), bar(px(200), [bar_fill(GOLD).with(Fill)])])
        .spawn(app.world_mut(), None);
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
    progress: Single<&mut Node, (With<Fill>, Without<Curtain>)>,
) {
    display(&mut curtain.into_inner(), background_build.is_some());
    if let Some(background_build) = background_build {
        caption.set_if_neq(Text(say!(language, "digging")));
        fill(&mut progress.into_inner(), 0.08 + 0.92 * background_build.share());
    }
}
