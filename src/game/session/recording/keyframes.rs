//! Keyframes: saves along a recording, each stored as its difference from the one before.
//!
//! A keyframe is put together as JSON before it is read, so it migrates just as a save does.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use bevy::tasks::AsyncComputeTaskPool;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    game::session::saved_run::SavedRun,
    platform::store::{self, diff::Diff, packed::Packed},
};

/// The most that all the keyframes of one recording may unpack to.
const MOST_UNPACKED_BYTES: u64 = 512 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Keyframe {
    /// The floor that is in play, counted from 0. `None` at a choice and at the end of the run,
    /// which a seek passes over.
    pub(super) floor: Option<usize>,
    diff: LazyPacked,
}

/// Data that is packed by a task, or by the first caller that needs it, so that taking a keyframe
/// holds up no frame.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
struct LazyPacked(Arc<LazyLock<Packed, Box<dyn FnOnce() -> Packed + Send>>>);

impl LazyPacked {
    fn new(pack: impl FnOnce() -> Packed + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(pack))))
    }

    fn get(&self) -> &Packed {
        &self.0
    }
}

impl From<Packed> for LazyPacked {
    fn from(packed: Packed) -> Self {
        Self::new(move || packed)
    }
}

impl From<LazyPacked> for Packed {
    fn from(lazy: LazyPacked) -> Self {
        lazy.get().clone()
    }
}

impl Keyframe {
    pub(super) fn checksum(&self) -> u32 {
        self.diff.get().checksum()
    }
}

/// Adds keyframes to one recording.
#[derive(Default)]
pub(super) struct KeyframeWriter {
    /// The save in the last keyframe that has been packed.
    last_save: Arc<Mutex<Value>>,
}

impl KeyframeWriter {
    /// A writer that continues after these keyframes. `None` if they are damaged.
    pub(super) fn after(keyframes: &[Keyframe]) -> Option<Self> {
        let mut reader = KeyframeReader::default();
        reader.read(keyframes, keyframes.len().checked_sub(1)?)?;
        Some(Self { last_save: Arc::new(reader.save.into()) })
    }

    pub(super) fn add(&self, keyframes: &mut Vec<Keyframe>, saved: SavedRun, floor: Option<usize>) {
        let previous = keyframes.last().map(|keyframe| keyframe.diff.clone());
        let last_save = self.last_save.clone();
        let diff = LazyPacked::new(move || {
            // Each must be packed after the one before it.
            previous.as_ref().map(LazyPacked::get);
            let save = store::to_json(&saved);
            let mut last_save = last_save.lock().unwrap_or_else(PoisonError::into_inner);
            let diff = Diff::between(&last_save, &save);
            *last_save = save;
            Packed::of(&serde_json::to_vec(&diff).expect("a difference is JSON"))
        });
        keyframes.push(Keyframe { floor, diff: diff.clone() });
        AsyncComputeTaskPool::get().spawn(async move { _ = diff.get() }).detach();
    }
}

/// Puts the keyframes of one recording together. Reading onward is quick, and reading an earlier
/// one begins again from the first.
#[derive(Default)]
pub(super) struct KeyframeReader {
    /// How many keyframes have gone into `save`.
    applied: usize,
    save: Value,
    unpacked_bytes: u64,
}

impl KeyframeReader {
    /// The JSON of the save with this index. `None` if there is none, or it is damaged.
    pub(super) fn read(&mut self, keyframes: &[Keyframe], index: usize) -> Option<&Value> {
        if index + 1 < self.applied {
            *self = Self::default();
        }
        for keyframe in keyframes.get(self.applied..=index)? {
            let room = store::MOST_BYTES.min(MOST_UNPACKED_BYTES - self.unpacked_bytes);
            let bytes = keyframe.diff.get().unpack(room)?;
            serde_json::from_slice::<Diff>(&bytes).ok()?.apply(&mut self.save)?;
            self.unpacked_bytes += bytes.len() as u64;
            self.applied += 1;
        }
        Some(&self.save)
    }
}
