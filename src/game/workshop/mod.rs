//! The workshop: tune generation by eye, and see how a level is made.

mod alt_graph;
mod draft;
mod overlays;
mod panel;
mod plan_overlay;
mod survey;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

use crate::{
    game::{
        core::{
            notices::{Notice, Notices},
            schedule::FrameSystems,
        },
        input::{Typing, actions::Actions},
        scenes::request::Dragging,
        session::{Mode, Session, bindings::Action},
        view::camera::WorkshopCamera,
    },
    levels::Scene,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        EguiPlugin::default(),
        alt_graph::plugin,
        overlays::plugin,
        panel::plugin,
        plan_overlay::plugin,
        survey::plugin,
    ));
    app.init_resource::<Workshop>()
        .add_systems(Update, toggle_workshop.in_set(FrameSystems::Listen));
}

#[derive(Resource, Default)]
struct Workshop {
    is_open: bool,
    overlays: Overlays,
}

#[derive(Clone, Copy, PartialEq)]
struct Overlays {
    plan: bool,
    links: bool,
    segments: bool,
    distance: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { plan: true, links: false, segments: false, distance: false }
    }
}

fn is_open(workshop: Res<Workshop>) -> bool {
    workshop.is_open
}

fn toggle_workshop(
    actions: Actions,
    (mut workshop, mut session, mut notices): (ResMut<Workshop>, ResMut<Session>, ResMut<Notices>),
    (mut workshop_camera, mut typing, mut dragging): (
        ResMut<WorkshopCamera>,
        ResMut<Typing>,
        ResMut<Dragging>,
    ),
) {
    let is_pressed = actions.just_pressed(&Action::Workshop);
    if workshop.is_open && (is_pressed || session.mode != Mode::FreePlay) {
        workshop.is_open = false;
        (*workshop_camera, typing.0, dragging.0, session.stop_after) =
            (default(), false, false, None);
        session.shown_map = None;
    } else if is_pressed && session.mode == Mode::Run {
        notices.tell(Notice::NoWorkshopInRun);
    } else if is_pressed {
        if session.mode == Mode::Title {
            session.enter_free_play(Scene::Dungeon);
        }
        (workshop.is_open, workshop_camera.is_surveying) = (true, true);
    }
}
