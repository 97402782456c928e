//! The recordings of the last ten runs.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Recorded;
use crate::{
    game::{
        core::notices::Notices,
        session::{
            past_run::{Outcome, PastRun},
            saved_run::SavedRun,
            sealed::Sealed,
            storage::{Storage, cannot_save, load_from},
        },
    },
    platform::{disk::Claim, store},
};

const MOST_KEPT: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kept {
    pub(crate) path: PathBuf,
    pub(crate) summary: PastRun,
}

/// Those that are free come first, and then the oldest.
fn paths_by_age(world: &World) -> Vec<PathBuf> {
    let path = |slot| world.resource::<Storage>().path::<Sealed<Recorded>>(slot);
    let mut paths: Vec<_> = (1..=MOST_KEPT).filter_map(path).collect();
    paths.sort_by_cached_key(|path| store::saved_at(path));
    paths
}

/// The latest first.
pub(crate) fn list(world: &mut World) -> Vec<Kept> {
    let paths = paths_by_age(world);
    let load = |path: PathBuf| {
        let Sealed::<Recorded>(recorded) = load_from(world, &path)?;
        Some(Kept { path, summary: recorded.summary })
    };
    paths.into_iter().rev().filter_map(load).collect()
}

pub(super) fn keep(world: &mut World, recorded: Recorded) {
    let Some(first) = world.resource::<Storage>().path::<Sealed<Recorded>>(1) else { return };
    // Two copies of the game must not pick the same file.
    let _claim = Claim::wait_for(&first);
    let path = paths_by_age(world).swap_remove(0);
    if let Err(error) = recorded.write(&path) {
        world.resource_mut::<Notices>().warn(cannot_save(&path, &error));
    }
}

/// For a saved run that a new one is about to replace.
pub(crate) fn keep_given_up(world: &mut World, saved: SavedRun) {
    let summary = PastRun::of(&saved.run, &saved.progress, Outcome::Abandoned);
    if let Some(recording) = saved.recording {
        keep(world, Recorded { summary, recording });
    }
}
