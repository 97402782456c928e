//! Holds play back while a maze is shown being carved.

use bevy::prelude::*;

use crate::game::{
    Frame,
    flow::{
        InForce,
        build::{Build, BuildLevel, Stage},
    },
    input::{Action, Actions},
    menu::Menu,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(BuildLevel, begin_carving.in_set(Build::Show));
    app.add_systems(
        Update,
        advance_carving.before(Frame::Listen).run_if(resource_exists::<Carving>),
    );
}

/// Exists while the carving is shown.
#[derive(Resource, Default)]
pub(in crate::game) struct Carving {
    /// The share of the maze's moves made so far.
    pub(in crate::game) share: f32,
    is_held: bool,
}

impl Carving {
    /// Shows the finished maze, and stays on it.
    pub(in crate::game) fn hold_finished(&mut self) {
        *self = Self { share: 1.0, is_held: true };
    }
}

fn begin_carving(mut commands: Commands, stage: Res<Stage>) {
    if stage.moves.is_empty() {
        commands.remove_resource::<Carving>()
    } else {
        commands.insert_resource(Carving::default())
    }
}

fn advance_carving(
    mut commands: Commands,
    (time, config, menu): (Res<Time>, Res<InForce>, Res<Menu>),
    actions: Actions,
    mut carving: ResMut<Carving>,
) {
    carving.share += time.delta_secs() / (config.carve_seconds as f32).max(f32::EPSILON);
    let is_skipped = menu.page().is_none()
        && [Action::Strike, Action::Confirm].iter().any(|action| actions.just_pressed(action));
    if (carving.share >= 1.0 && !carving.is_held) || is_skipped {
        commands.remove_resource::<Carving>();
    }
}
