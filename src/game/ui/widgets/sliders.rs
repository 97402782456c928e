//! Gauges, and sliders for a percentage.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::{
    prelude::*,
    ui_widgets::{Slider, SliderPrecision, SliderRange, SliderValue, TrackClick, ValueChange},
};

use super::{
    Widget,
    controls::{OnActivate, OnAdjust, labelled},
    fill,
    picture::{picture, sliced},
    row,
    tint::Tint,
    word,
};
use crate::game::{
    core::schedule::FrameSystems,
    ui::{
        language::{Language, Say, say},
        theme::GOLD,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_drag).add_systems(Update, draw_sliders.in_set(FrameSystems::Draw));
}

/// A slider moves by this many percent at a time.
const STEP: i32 = 10;

/// Stores a slider's new value.
#[derive(Component, Clone)]
struct OnSlide(Arc<dyn Fn(&mut World, i32) + Send + Sync>);

#[derive(Component)]
struct SliderFill;

#[derive(Component)]
struct SliderNumber;

/// A trough that holds some [`bar_fill`]s. Later ones are drawn over earlier ones.
pub(in crate::game::ui) fn bar(width: Val, fills: impl IntoIterator<Item = Widget>) -> Widget {
    let inside = Widget::new(Node { flex_grow: 1.0, ..default() }).holding(fills);
    Widget::new(Node { width, height: px(16), padding: UiRect::all(px(4)), ..default() })
        .with(sliced("ui-bar", 0, 3.0))
        .holding([inside])
}

/// The filled part of a bar. Set its width with [`fill`].
pub(in crate::game::ui) fn bar_fill(colour: Color) -> Widget {
    Widget::new(Node { position_type: PositionType::Absolute, height: percent(100), ..default() })
        .with(Tint(colour))
}

/// The value after one press. `turn` is -1 or 1 for Left or Right. It is 0 for Enter, which turns
/// the value up, and from the top round to the bottom.
pub(in crate::game::ui) fn turned(
    value: i32,
    turn: i32,
    step: i32,
    range: &RangeInclusive<i32>,
) -> i32 {
    match turn {
        0 if value == *range.end() => *range.start(),
        // A value between two steps goes to the next one that way.
        0.. => ((value / step + 1) * step).min(*range.end()),
        _ => ((value - 1).div_euclid(step) * step).max(*range.start()),
    }
}

pub(in crate::game::ui) fn percent_slider(
    label: String,
    value: i32,
    range: RangeInclusive<i32>,
    store: impl Fn(&mut World, i32) + Send + Sync + 'static,
) -> Widget {
    let store = Arc::new(store);
    let knob = picture("ui-knob", 0, 16.0).styled(|node| {
        (node.position_type, node.right, node.top) = (PositionType::Absolute, px(-8), px(-4));
    });
    let track = row(0.0, [bar(px(160), [bar_fill(GOLD).with(SliderFill).holding([knob])])])
        .styled(|node| node.height = px(32))
        .with((
            Slider { track_click: TrackClick::Snap, ..default() },
            SliderValue(value as f32),
            SliderRange::new(*range.start() as f32, *range.end() as f32),
            SliderPrecision(-1),
            Pickable::default(),
            OnSlide(store.clone()),
        ));
    let number = row(0.0, [word("", GOLD).with(SliderNumber)])
        .styled(|node| (node.min_width, node.justify_content) = (px(56), JustifyContent::End));
    let turn =
        Arc::new(move |world: &mut World, turn| store(world, turned(value, turn, STEP, &range)));
    let on_adjust = OnAdjust(turn.clone());
    labelled(&label)
        .holding([track, number])
        .with((OnActivate(Arc::new(move |world| turn(world, 0))), on_adjust))
}

fn follow_drag(change: On<ValueChange<f32>>, sliders: Query<&OnSlide>, mut commands: Commands) {
    let Ok(OnSlide(store)) = sliders.get(change.source).cloned() else { return };
    let value = change.value.round();
    commands.entity(change.source).insert(SliderValue(value));
    commands.queue(move |world: &mut World| store(world, value as i32));
}

fn draw_sliders(
    language: Res<Language>,
    sliders: Query<(&ChildOf, &SliderValue, &SliderRange), Changed<SliderValue>>,
    children: Query<&Children>,
    mut fills: Query<&mut Node, With<SliderFill>>,
    mut numbers: Query<&mut Text, With<SliderNumber>>,
) {
    for (control, &SliderValue(value), range) in &sliders {
        for part in children.iter_descendants(control.parent()) {
            if let Ok(mut node) = fills.get_mut(part) {
                fill(&mut node, range.thumb_position(value));
            }
            if let Ok(mut number) = numbers.get_mut(part) {
                number.0 = say!(language, "percent", value = value as i32);
            }
        }
    }
}
