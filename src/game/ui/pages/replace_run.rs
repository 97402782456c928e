//! The page that asks before a new run takes the place of the saved one.

use bevy::prelude::*;

use super::dialog::Dialog;
use crate::{
    config::shortened,
    game::{
        session::{
            resuming::Resumable,
            run::{self, Run},
        },
        ui::{
            language::{Say, say},
            widgets::Widget,
        },
    },
};

pub(super) fn page(run: &Run, saved: &Resumable, world: &World) -> Widget {
    let (floor, floors, seed) = (saved.floor + 1, saved.floors, shortened(saved.seed.as_str()));
    let lines = [
        say!(world, "replace-run-place", floor, floors, seed),
        match saved.first_try_of {
            Some(day) => say!(world, "replace-run-daily", day = day.to_string()),
            None => say!(world, "counts-as-lost"),
        },
    ];
    let (run, saved) = (run.clone(), saved.clone());
    let start = move |world: &mut World| run::start(world, run.clone(), Some(&saved));
    let (keep, answer) =
        (say!(world, "replace-run-keep"), (say!(world, "replace-run-start"), start));
    Dialog::question(say!(world, "replace-run"), lines, keep, answer).centred(world)
}
