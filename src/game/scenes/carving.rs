//! Holds play back while a maze is shown being carved.

use bevy::prelude::*;

use crate::game::{
    core::{
        rules::ActiveConfig,
        schedule::{FrameSystems, Hold, Holds},
        states::Screen,
    },
    plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(BUILD_LEVEL, begin_carving.in_set(BuildSystems::Show));
    app.add_systems(
        Update,
        advance_carving
            .before(FrameSystems::Listen)
            .run_if(resource_exists::<Carving>)
            .run_if(in_state(Screen::Playing)),
    );
}

/// Exists while the carving is shown.
#[derive(Resource, Default)]
pub(crate) struct Carving {
    /// The share of the maze's moves made so far.
    pub(crate) share: f32,
    is_held: bool,
}

impl Carving {
    pub(crate) fn skip(&mut self) {
        self.share = 1.0;
    }

    /// Shows the finished maze, and stays on it.
    pub(crate) fn hold_finished(&mut self) {
        *self = Self { share: 1.0, is_held: true };
    }
}

fn begin_carving(mut commands: Commands, level: Res<CurrentLevel>, mut holds: ResMut<Holds>) {
    holds.set(Hold::CARVING, !level.moves.is_empty());
    if level.moves.is_empty() {
        commands.remove_resource::<Carving>()
    } else {
        commands.insert_resource(Carving::default())
    }
}

fn advance_carving(
    mut commands: Commands,
    time: Res<Time<Real>>,
    config: Res<ActiveConfig>,
    mut carving: ResMut<Carving>,
    mut holds: ResMut<Holds>,
) {
    // Building the maze makes one frame long, which must not use up the animation's time.
    let seconds = time.delta_secs().min(0.25);
    carving.share += seconds / (config.carve_seconds as f32).max(f32::EPSILON);
    if carving.share >= 1.0 && !carving.is_held {
        commands.remove_resource::<Carving>();
        holds.remove(Hold::CARVING);
    }
}
