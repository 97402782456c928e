//! Connects Bevy's picking to the menus. Pointing moves the focus, and only a click that is meant
//! presses a widget.

use bevy::{
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::{Menu, focus::give_focus};
use crate::game::{
    input::{
        ReadInput,
        actions::{ActionState, Actions},
    },
    session::{
        Session, SessionSystems,
        bindings::{Action, Control},
    },
    ui::widgets::controls::{Focusable, OnActivate, PauseButton},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        drop_stray_presses.after(ReadInput).before(PickingSystems::ProcessInput),
    );
    // A button over the level pauses before any tick can act on the same click.
    app.configure_sets(PreUpdate, SessionSystems.after(PickingSystems::Hover));
    app.add_observer(focus_under_pointer).add_observer(pause_on_click);
    app.add_observer(|activate: On<Activate>, menu: ResMut<Menu>, actions: Query<&OnActivate>| {
        note_click(activate.entity, menu, actions)
    });
    app.add_observer(
        |change: On<ValueChange<bool>>, menu: ResMut<Menu>, actions: Query<&OnActivate>| {
            note_click(change.source, menu, actions)
        },
    );
}

/// Hides from picking each press that is not of the left button, that our own input has ignored, or
/// that comes too early for the page.
fn drop_stray_presses(
    actions: Actions,
    mut menu: ResMut<Menu>,
    mut inputs: MessageMutator<PointerInput>,
) {
    for input in inputs.read() {
        match input.action {
            PointerAction::Move { .. } => menu.has_pointed |= menu.is_listening(),
            PointerAction::Press(button) => {
                let is_click =
                    button == PointerButton::Primary && actions.just_pressed(&Action::Click);
                // A page that came up under a resting pointer takes no click until that is moved.
                let is_aimed =
                    menu.has_pointed || menu.page().is_none_or(|it| !it.interrupts_play());
                if !(is_click && is_aimed) {
                    input.action = PointerAction::Move { delta: Vec2::ZERO };
                }
            }
            _ => {}
        }
    }
}

fn focus_under_pointer(
    moved: On<Pointer<Move>>,
    menu: Res<Menu>,
    controls: Query<(), With<Focusable>>,
    mut commands: Commands,
) {
    let control = moved.entity;
    if menu.is_listening() && controls.contains(control) {
        commands.queue(move |world: &mut World| _ = give_focus(world, control));
    }
}

fn pause_on_click(
    activate: On<Activate>,
    buttons: Query<(), With<PauseButton>>,
    mut actions: ResMut<ActionState>,
    mut session: ResMut<Session>,
) {
    if buttons.contains(activate.entity) {
        actions.ignore_second_press(Control::Mouse(MouseButton::Left));
        session.is_paused = true;
    }
}

fn note_click(control: Entity, mut menu: ResMut<Menu>, actions: Query<&OnActivate>) {
    if actions.contains(control) {
        menu.clicked.get_or_insert(control);
    }
}
