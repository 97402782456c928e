//! Buttons, switches and steppers, and how the one with the focus is shown.

use std::sync::Arc;

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    ui::{Checked, InteractionDisabled},
    ui_widgets::{ActivateOnPress, Button, Checkbox},
};

use super::{
    Widget,
    picture::{UiPicture, picture, sliced},
    row, text,
    tint::Tint,
    word, wrapping_row,
};
use crate::game::{
    core::schedule::FrameSystems,
    ui::theme::{GOLD, ICON, INK},
};

pub(super) fn plugin(app: &mut App) {
    let has_moved = resource_changed::<InputFocus>.or_else(any_match_filter::<Added<Focusable>>);
    app.add_systems(Update, show_focus.run_if(has_moved).in_set(FrameSystems::Draw));
}

/// A control that can have the focus. Its picture's second frame shows that it has.
#[derive(Component)]
#[require(Pickable)]
pub(crate) struct Focusable;

/// Holds controls that lie side by side, so that Left and Right move between them.
#[derive(Component)]
pub(crate) struct ControlRow;

/// What a control does when it is clicked, or confirmed by a key or a gamepad.
#[derive(Component, Clone)]
pub(crate) struct OnActivate(pub(crate) Arc<dyn Fn(&mut World) + Send + Sync>);

/// What Left and Right do on a control. They give it -1 and 1.
#[derive(Component, Clone)]
pub(crate) struct OnAdjust(pub(crate) Arc<dyn Fn(&mut World, i32) + Send + Sync>);

/// A control that people click several times in a row on purpose. For any other, the second click
/// of a double click is ignored.
#[derive(Component)]
pub(crate) struct Repeatable;

/// A control whose frame is drawn only while it has the focus.
#[derive(Component)]
pub(crate) struct Frameless;

/// A part of a control that is drawn only while the control has the focus.
#[derive(Component)]
#[require(Visibility::Hidden)]
pub(crate) struct ShownOnFocus;

#[derive(Component)]
pub(crate) struct PauseButton;

pub(in crate::game::ui) trait PageAction:
    Fn(&mut World) + Send + Sync + 'static
{
}
impl<F: Fn(&mut World) + Send + Sync + 'static> PageAction for F {}

const ROW_HEIGHT: f32 = 36.0;

impl Widget {
    /// Makes it a button that the pointer can press. It acts as it is pressed, so that a click
    /// counts even if the page is redrawn before the release.
    pub(in crate::game::ui) fn on_click(self, action: impl PageAction) -> Self {
        self.with((Button, ActivateOnPress, Pickable::default(), OnActivate(Arc::new(action))))
    }

    /// Makes it a control that keys and gamepads can reach.
    pub(in crate::game::ui) fn focusable(self, name: &str) -> Self {
        self.with((Focusable, Name::new(name.to_owned())))
    }

    /// Puts an icon before the label of a control that was made by [`slab`].
    pub(in crate::game::ui) fn led_by(mut self, icon: Widget) -> Self {
        self.children.insert(0, icon);
        self.styled(|node| node.min_height = px(ICON + 12.0))
    }

    /// Makes a control refuse the pointer and the focus.
    pub(in crate::game::ui) fn disabled(self) -> Self {
        self.with(InteractionDisabled)
    }
}

/// An empty control in a button's frame.
pub(in crate::game::ui) fn slab(name: &str) -> Widget {
    let pointer = picture("ui-pointer", 0, 16.0).with(ShownOnFocus).styled(|node| {
        (node.position_type, node.left) = (PositionType::Absolute, px(6));
    });
    row(10.0, [pointer])
        .styled(|node| {
            node.min_height = px(ROW_HEIGHT);
            node.padding = UiRect::new(px(26), px(14), px(2), px(2));
        })
        .with(sliced("ui-button", 0, 6.0))
        .focusable(name)
}

/// A control that begins with its label. Whatever is added to it stands at the right.
pub(in crate::game::ui) fn labelled(label: &str) -> Widget {
    slab(label).holding([text(label, INK).growing()])
}

/// A button that is one row of a list.
pub(in crate::game::ui) fn button(label: String, action: impl PageAction) -> Widget {
    labelled(&label).on_click(action)
}

/// A button of a list, with a value at its right.
pub(in crate::game::ui) fn button_with_value(
    label: String,
    value: String,
    action: impl PageAction,
) -> Widget {
    button(label, action).holding([word(value, GOLD)])
}

/// A button that is no wider than it needs to be, for a [`button_row`].
pub(in crate::game::ui) fn short_button(label: String, action: impl PageAction) -> Widget {
    slab(&label).holding([text(label, INK)]).centred().on_click(action).styled(|node| {
        (node.flex_grow, node.max_width, node.padding.right) = (1.0, percent(100), px(26));
    })
}

pub(in crate::game::ui) fn button_row(buttons: impl IntoIterator<Item = Widget>) -> Widget {
    wrapping_row(6.0, buttons).with(ControlRow)
}

/// The button by which the pointer reaches the pause page.
pub(in crate::game::ui) fn pause_button() -> Widget {
    row(0.0, [picture("icon-pause", 0, ICON)])
        .styled(|node| node.padding = UiRect::all(px(6)))
        .with((
            PauseButton,
            sliced("ui-button", 0, 6.0),
            Button,
            ActivateOnPress,
            Pickable::default(),
        ))
}

pub(in crate::game::ui) fn switch(label: String, is_on: bool, flip: impl PageAction) -> Widget {
    let flip = Arc::new(flip);
    let (on_activate, on_adjust) =
        (OnActivate(flip.clone()), move |world: &mut World, _| flip(world));
    let switch = labelled(&label).holding([picture("ui-switch", is_on.into(), ICON)]).with((
        Checkbox,
        ActivateOnPress,
        Repeatable,
        on_activate,
        OnAdjust(Arc::new(on_adjust)),
    ));
    if is_on { switch.with(Checked) } else { switch }
}

/// A value between two arrows. `turn` is given -1 or 1 for an arrow, and 0 for the row itself.
pub(in crate::game::ui) fn stepper(
    label: String,
    value: String,
    turn: impl Fn(&mut World, i32) + Send + Sync + 'static,
) -> Widget {
    let turn = Arc::new(turn);
    let turning = |step: i32| {
        let turn = turn.clone();
        move |world: &mut World| turn(world, step)
    };
    let arrow = |step: i32| {
        let facing = UiTransform::from_scale(Vec2::new(step as f32, 1.0));
        row(0.0, [picture("ui-arrow", 0, 16.0).with(facing)])
            .centred()
            .styled(|node| (node.width, node.height) = (px(ICON), px(ICON)))
            .on_click(turning(step))
            .with(Repeatable)
    };
    let value = row(0.0, [word(value, GOLD)]).centred().styled(|node| node.min_width = px(52));
    labelled(&label)
        .holding([row(0.0, [arrow(-1), value, arrow(1)])])
        .on_click(turning(0))
        .with((Repeatable, OnAdjust(turn)))
}

fn show_focus(
    focus: Res<InputFocus>,
    parents: Query<&ChildOf>,
    mut controls: Query<
        (Entity, &mut UiPicture, &mut Tint, Has<Frameless>, Has<InteractionDisabled>),
        With<Focusable>,
    >,
    mut parts: Query<(Entity, &mut Visibility), With<ShownOnFocus>>,
) {
    for (control, picture, mut tint, is_frameless, is_disabled) in &mut controls {
        let has_focus = focus.get() == Some(control);
        let frame = if is_disabled { 2 } else { has_focus.into() };
        picture.map_unchanged(|it| &mut it.frame).set_if_neq(frame);
        tint.set_if_neq(Tint(if is_frameless && !has_focus { Color::NONE } else { Color::WHITE }));
    }
    for (part, mut visibility) in &mut parts {
        let is_shown = parents.iter_ancestors(part).any(|it| Some(it) == focus.get());
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
