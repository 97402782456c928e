//! The two files of a run in progress: its save, and its recording so far.
//!
//! They are apart so that a recording, which grows, can never keep the save from being written.
//! A recording that has fallen behind its save goes on with a keyframe, and lacks those seconds.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use super::{
    past_run::{PastRun, RunOutcome},
    recording::{Recording, RecordingFile},
    saved_run::SavedRun,
};
use crate::platform::{
    disk::Claim,
    store::{self, Store, incremental::IncrementalFile, sealed::Sealed},
};

/// How many runs can be saved at once. It is far more than the copies of the game that anyone
/// opens.
const SLOTS: u32 = 32;

/// Every path that a run can be saved to.
pub(crate) fn slot_paths(store: &Store) -> Vec<PathBuf> {
    (1..=SLOTS).filter_map(|slot| store.path::<SavedRun>(slot)).collect()
}

/// Where the recording of the run that is saved at this path is kept.
pub(super) fn recording_path(save: &Path) -> PathBuf {
    save.with_file_name("recordings").join("unfinished").join(save.file_name().unwrap_or_default())
}

impl SavedRun {
    /// Takes the recording that lay beside the save, unless that is another run's.
    pub(super) fn attach(&mut self, beside: Option<Sealed<RecordingFile>>) {
        let is_own = |recording: &Recording| self.recording_id == Some(recording.id());
        if let Some(own) = beside.map(|Sealed(recorded)| recorded.recording).filter(is_own) {
            self.recording = Some(own);
        }
    }
}

/// The files of one saved run. While this value lives, no other copy of the game continues or
/// replaces the run.
pub(super) struct SaveFile {
    pub(super) path: PathBuf,
    claim: Claim,
    writers: Mutex<Writers>,
}

struct Writers {
    save: IncrementalFile,
    recording: IncrementalFile,
}

/// How each file's write went.
pub(super) struct Written {
    pub(super) save: io::Result<()>,
    /// The result of writing the recording, or `None` if that was not tried.
    pub(super) recording: Option<io::Result<()>>,
}

impl SaveFile {
    /// Claims the save at this path. `None` if another copy of the game has claimed it.
    pub(super) fn claim(path: &Path) -> Option<Self> {
        let writers = Writers {
            save: IncrementalFile::new(path.to_owned()),
            recording: IncrementalFile::new(recording_path(path)),
        };
        Some(Self {
            path: path.to_owned(),
            claim: Claim::try_to_take(path)?,
            writers: writers.into(),
        })
    }

    /// Whether another tab has continued the run while this one slept.
    pub(super) fn is_lost(&self) -> bool {
        self.claim.is_lost()
    }

    /// Writes both files. The recording is taken out of `saved` meanwhile, which spares a copy.
    pub(super) fn write(&self, saved: &mut SavedRun) -> Written {
        if self.is_lost() {
            return Written { save: Ok(()), recording: None };
        }
        let mut writers = self.writers.lock().unwrap_or_else(PoisonError::into_inner);
        let recording = saved.recording.take();
        saved.recording_id = recording.as_ref().map(Recording::id);
        let save = writers.save.write(&*saved);
        let file = recording.map(|recording| {
            let summary = PastRun::of(&saved.run, &saved.stats, RunOutcome::Abandoned);
            Sealed(RecordingFile { summary, recording })
        });
        let recording =
            file.as_ref().filter(|_| save.is_ok()).map(|it| writers.recording.write(it));
        saved.recording = file.map(|Sealed(file)| file.recording);
        Written { save, recording }
    }

    pub(super) fn remove(&self) -> io::Result<()> {
        if self.is_lost() {
            return Ok(());
        }
        store::remove(&self.path)?;
        store::remove(&recording_path(&self.path))
    }
}
