//! The stairs, a maze's goal or the treasure: barred while a board or the guardian stands.

use bevy::prelude::*;

use super::{
    Cue, Happening, Verdict,
    hero::Footing,
    minefield::Field,
    monsters::{Monster, monster},
};
use crate::{
    game::{
        flow::build::{Build, BuildLevel, Order, Role, Stage},
        space,
    },
    levels::{Scene, stock::Species},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exit>().add_systems(BuildLevel, bar_exit.in_set(Build::Populate));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::game) enum Exit {
    /// Until the board, if there is one, is cleared.
    Barred,
    /// Until the guardian is slain.
    Guarded,
    #[default]
    Open,
}

fn bar_exit(stage: Res<Stage>, order: Res<Order>, mut exit: ResMut<Exit>) {
    *exit = if stage.minefield().is_some() || order.is_last_floor() {
        Exit::Barred
    } else {
        Exit::Open
    };
}

pub(super) fn unbar_exit(
    mut commands: Commands,
    (stage, order, field): (Res<Stage>, Res<Order>, Option<Res<Field>>),
    monsters: Query<&Monster>,
    mut exit: ResMut<Exit>,
    mut cues: MessageWriter<Cue>,
) {
    let is_cleared = field.is_none_or(|field| field.is_cleared());
    match *exit {
        Exit::Barred if is_cleared && order.is_last_floor() => {
            commands.spawn(monster(Species::Guardian, space::centre(stage.exit)));
            *exit = Exit::Guarded;
        }
        Exit::Barred if !is_cleared => {}
        Exit::Guarded if monsters.iter().any(|monster| monster.species == Species::Guardian) => {}
        Exit::Barred | Exit::Guarded => {
            *exit = Exit::Open;
            cues.write(Cue(Happening::Door, space::centre(stage.exit)));
        }
        Exit::Open => {}
    }
}

pub(super) fn leave_by_exit(
    (stage, order, exit): (Res<Stage>, Res<Order>, Res<Exit>),
    footing: Single<&Footing>,
    mut verdict: ResMut<Verdict>,
    mut cues: MessageWriter<Cue>,
) {
    if *exit == Exit::Open && footing.tile == stage.exit && *verdict == Verdict::Open {
        *verdict = Verdict::Won;
        let is_triumph =
            order.is_last_floor() || (order.role == Role::Free && stage.scene() == Scene::Maze);
        cues.write(Cue(
            if is_triumph { Happening::Win } else { Happening::Stairs },
            space::centre(stage.exit),
        ));
    }
}
