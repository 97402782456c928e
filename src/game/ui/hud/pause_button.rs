//! A button in the sidebar's corner, so that the mouse alone can reach the menus.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::game::{
    core::{schedule::FrameSystems, states::Screen},
    input::actions::{Actions, Device},
    session::{Session, bindings::Action},
    ui::{
        language::{Language, Say, say},
        theme::{self, BODY, DIM, EDGE},
    },
    view::camera::Covered,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pause_on_click.in_set(FrameSystems::Listen));
}

#[derive(Component)]
struct PauseButton;

pub(super) fn button() -> impl Bundle {
    let corner = Node {
        align_self: AlignSelf::End,
        flex_shrink: 0.0,
        padding: UiRect::axes(px(8), px(2)),
        display: Display::None,
        ..default()
    };
    (PauseButton, theme::label("", BODY, DIM), theme::panel(EDGE, corner))
}

fn pause_on_click(
    actions: Actions,
    screen: Res<State<Screen>>,
    covered: Res<Covered>,
    window: Single<&Window, With<PrimaryWindow>>,
    language: Res<Language>,
    button: Single<(&mut Text, &mut Node, &ComputedNode, &UiGlobalTransform), With<PauseButton>>,
    mut session: ResMut<Session>,
) {
    let (mut text, mut node, computed, place) = button.into_inner();
    let is_shown =
        *screen == Screen::Playing && covered.right > 0.0 && actions.device == Device::Mouse;
    let label = if is_shown { say!(language, "sidebar-menu") } else { String::new() };
    theme::set_text(&mut text, &mut node, label);
    let is_on_it = |cursor: Vec2| {
        Rect::from_center_size(place.translation, computed.size)
            .contains(cursor * window.scale_factor())
    };
    if is_shown
        && actions.presses().any(|press| {
            press.actions.contains(&Action::Click) && press.cursor.is_some_and(is_on_it)
        })
    {
        session.is_paused = true;
    }
}
