//! The recordings of the last ten runs.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::RecordingFile;
use crate::{
    game::session::{
        past_run::PastRun,
        storage::{Storage, load_from, report_write},
    },
    migrations,
    platform::{
        disk::Claim,
        store::{self, Migration, Store, Stored, sealed::Sealed},
    },
};

const MOST_KEPT: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptRecording {
    pub(crate) path: PathBuf,
    pub(crate) summary: PastRun,
}

/// The part of a recording's file that the list shows.
#[derive(Serialize, Deserialize)]
struct SummaryOnly {
    summary: PastRun,
}

impl Stored for Sealed<SummaryOnly> {
    const NAME: &str = Sealed::<RecordingFile>::NAME;
    const MIGRATIONS: &[Migration] = migrations::recording::SUMMARY_MIGRATIONS;
}

/// Every path that a recording is kept at. Those that are free come first, and then the oldest.
pub(crate) fn paths_by_age(store: &Store) -> Vec<PathBuf> {
    let path = |slot| store.path::<Sealed<RecordingFile>>(slot);
    let mut paths: Vec<_> = (1..=MOST_KEPT).filter_map(path).collect();
    paths.sort_by_cached_key(|path| store::saved_at(path));
    paths
}

/// The recordings that are kept, the latest first.
pub(crate) fn list(world: &mut World) -> Vec<KeptRecording> {
    let paths = paths_by_age(world.resource::<Storage>());
    let load = |path: PathBuf| {
        let Sealed(SummaryOnly { summary }) = load_from(world, &path)?;
        Some(KeptRecording { path, summary })
    };
    paths.into_iter().rev().filter_map(load).collect()
}

/// Writes the recording in place of the oldest. Returns false if that must be tried again.
pub(crate) fn keep(world: &mut World, recorded: &RecordingFile) -> bool {
    let Some(first) = world.resource::<Storage>().path::<Sealed<RecordingFile>>(1) else {
        return true;
    };
    // Two copies of the game must not pick the same file.
    let _claim = Claim::wait_for(&first);
    let path = paths_by_age(world.resource::<Storage>()).swap_remove(0);
    report_write(world, &path, &recorded.clone().write(&path))
}
