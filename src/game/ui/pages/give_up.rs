//! The page that asks before a run is abandoned or restarted.

use bevy::prelude::*;

use super::{dialog::Dialog, shared::go_to_title};
use crate::game::{
    session::{
        endings::end_run,
        past_run::RunOutcome,
        run::{self, Run},
    },
    ui::{
        language::{Say, say},
        widgets::Widget,
    },
};

pub(super) fn page(restarts: bool, world: &World) -> Widget {
    let (question, yes) = match restarts {
        true => (say!(world, "pause-confirm-restart"), say!(world, "pause-restart")),
        false => (say!(world, "pause-confirm-abandon"), say!(world, "pause-abandon")),
    };
    let give_up = move |world: &mut World| {
        end_run(world, RunOutcome::Abandoned);
        let again = world.resource::<Run>().again();
        if restarts { run::start(world, again, None) } else { go_to_title(world) }
    };
    let (lines, no) = ([say!(world, "counts-as-lost")], say!(world, "pause-play-on"));
    Dialog::question(question, lines, no, (yes, give_up)).centred(world)
}
