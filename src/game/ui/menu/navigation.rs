//! Works the top page by keys, a gamepad and clicks, one gesture at a time.

use std::time::Duration;

use bevy::{
    math::CompassOctant::{self, East, North, South, West},
    prelude::*,
};

use super::{
    Menu, OnBack, OnGesture,
    focus::{self, focused},
};
use crate::game::{
    core::{
        cues::{Cue, CueKind},
        schedule::FrameSystems,
        states::Screen,
    },
    input::actions::{ActionState, Gesture, Press},
    session::{
        Session,
        bindings::{Action, Control},
    },
    ui::{
        pages::Page,
        widgets::controls::{OnActivate, OnAdjust, Repeatable},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, navigate_menu.in_set(FrameSystems::Listen));
    app.add_systems(OnEnter(Screen::Playing), |mut actions: ResMut<ActionState>| {
        actions.leave_menu()
    });
}

/// Seconds for which an arrow is held before it repeats, and then between repeats.
const REPEAT_SECONDS: [f32; 2] = [0.4, 0.08];

/// An arrow that has moved the focus, and moves it again for as long as it is held.
pub(super) struct HeldArrow {
    action: Action,
    direction: CompassOctant,
    seconds_left: f32,
}

fn navigate_menu(world: &mut World) {
    let clicked = world.resource_mut::<Menu>().clicked.take();
    if world.resource::<Menu>().page().is_none() {
        if world.resource::<ActionState>().just_pressed(&Action::Pause) {
            world.resource_mut::<Session>().is_paused = true;
        }
        return;
    }
    queue_gestures(world, clicked.is_some());
    repeat_held_arrow(world);
    if let Some(control) = clicked {
        return click(world, control);
    }
    // A page that has changed takes the next gesture only when it has been built again.
    while world.resource::<Menu>().controls.is_some()
        && let Some(gesture) = world.resource_mut::<Menu>().backlog.pop_front()
    {
        let is_used_up = find::<OnGesture>(world).is_some_and(|own| own.0(world, &gesture));
        if let (false, Gesture::Press(press)) = (is_used_up, gesture)
            && answer_press(world, &press)
        {
            return changed(world);
        }
    }
}

/// Ages the page, and keeps this frame's gestures if it is listening.
fn queue_gestures(world: &mut World, has_clicked: bool) {
    let (actions, delta) =
        (world.resource::<ActionState>(), world.resource::<Time<Real>>().delta());
    let is_the_click = |gesture: &Gesture| {
        has_clicked && matches!(gesture, Gesture::Press(it) if it.actions.contains(&Action::Click))
    };
    let gestures: Vec<_> =
        actions.gestures.iter().filter(|it| !is_the_click(it)).cloned().collect();
    let is_impatient =
        [Action::Confirm, Action::Back, Action::Click].iter().any(|it| actions.just_pressed(it));
    let mut menu = world.resource_mut::<Menu>();
    let (is_listening, delays) = (menu.is_listening(), menu.page().map(Page::delays));
    menu.age.tick(delta);
    if is_listening {
        menu.backlog.extend(gestures);
    } else if let Some(delays) = delays.filter(|_| is_impatient)
        && (delays.skippable..delays.appearing).contains(&menu.age.elapsed_secs())
    {
        menu.age.set_elapsed(Duration::from_secs_f32(delays.appearing));
    }
}

fn click(world: &mut World, control: Entity) {
    let Some(OnActivate(action)) = world.get(control).cloned() else { return };
    if !world.entity(control).contains::<Repeatable>() {
        world.resource_mut::<ActionState>().ignore_second_press(Control::Mouse(MouseButton::Left));
    }
    focus::give_focus(world, control);
    action(world);
    changed(world);
}

/// Returns whether the press did something other than move the focus.
fn answer_press(world: &mut World, press: &Press) -> bool {
    let has = |action| press.actions.contains(&action);
    let (control, page) = (focused(world), world.resource::<Menu>().page());
    if has(Action::Back) || has(Action::Pause) && matches!(page, Some(Page::Pause | Page::Offers)) {
        return find::<OnBack>(world).map(|back| back.0(world)).is_some();
    }
    if has(Action::Confirm) {
        let action = control.and_then(|it| world.get::<OnActivate>(it)).cloned();
        return action.map(|action| action.0(world)).is_some();
    }
    let turn = i32::from(has(Action::MenuRight)) - i32::from(has(Action::MenuLeft));
    if let Some(OnAdjust(adjust)) =
        control.filter(|_| turn != 0).and_then(|it| world.get(it)).cloned()
    {
        adjust(world, turn);
        return true;
    }
    let arrows = [
        (Action::MenuUp, North),
        (Action::MenuDown, South),
        (Action::MenuLeft, West),
        (Action::MenuRight, East),
    ];
    if let Some((action, direction)) = arrows.into_iter().find(|&(action, _)| has(action)) {
        move_focus(world, HeldArrow { action, direction, seconds_left: REPEAT_SECONDS[0] });
    }
    false
}

fn move_focus(world: &mut World, arrow: HeldArrow) {
    focus::step(world, arrow.direction);
    world.write_message(Cue(CueKind::Click, Vec2::ZERO));
    world.resource_mut::<Menu>().held_arrow = Some(arrow);
}

fn repeat_held_arrow(world: &mut World) {
    let Some(arrow) = world.resource_mut::<Menu>().held_arrow.take() else { return };
    // One long frame must not pass for a held key.
    let seconds_left = arrow.seconds_left - world.resource::<Time<Real>>().delta_secs().min(0.05);
    let actions = world.resource::<ActionState>();
    match actions.pressed(&arrow.action) && !actions.just_pressed(&arrow.action) {
        true if seconds_left > 0.0 => {
            world.resource_mut::<Menu>().held_arrow = Some(HeldArrow { seconds_left, ..arrow })
        }
        true => move_focus(world, HeldArrow { seconds_left: REPEAT_SECONDS[1], ..arrow }),
        false => {}
    }
}

fn changed(world: &mut World) {
    world.resource_mut::<Menu>().is_stale = true;
    world.write_message(Cue(CueKind::Click, Vec2::ZERO));
}

/// The top page's component of this kind.
fn find<C: Component + Clone>(world: &mut World) -> Option<C> {
    world.query::<&C>().iter(world).next().cloned()
}
