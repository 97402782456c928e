//! Keeps a recording small, in memory and as text.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::Step;

/// Bytes, compressed with zlib and written in Base64.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Packed(Arc<str>);

impl Packed {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self(BASE64_STANDARD.encode(compress_to_vec_zlib(bytes, 6)).into())
    }

    pub(super) fn unpack(&self, most_bytes: u64) -> Option<Vec<u8>> {
        let packed = BASE64_STANDARD.decode(&*self.0).ok()?;
        decompress_to_vec_zlib_with_limit(&packed, most_bytes as usize).ok()
    }
}

/// So few that packing them holds up no frame.
const STEPS_A_BATCH: usize = 2048;
const MOST_BYTES_A_STEP: u64 = 64;
/// Twelve hours of play in which both sticks never rest.
const MOST_BATCHES: usize = 4096;

/// The steps of a run, packed in batches, so that a save has only the newest to pack.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Packed>", into = "Vec<Packed>")]
pub(super) struct Script {
    batches: Vec<Packed>,
    newest: Vec<Step>,
}

impl Script {
    pub(super) fn push(&mut self, step: Step) {
        self.newest.push(step);
        if self.newest.len() == STEPS_A_BATCH {
            self.pack_newest();
        }
    }

    fn pack_newest(&mut self) {
        let steps = std::mem::take(&mut self.newest);
        self.batches.push(Packed::of(&serde_json::to_vec(&steps).expect("steps are JSON")));
    }

    pub(super) fn unpack(self) -> Option<Vec<Step>> {
        if self.batches.len() > MOST_BATCHES {
            return None;
        }
        let mut steps = Vec::new();
        for batch in self.batches {
            let bytes = batch.unpack(STEPS_A_BATCH as u64 * MOST_BYTES_A_STEP)?;
            let batch = serde_json::from_slice::<Vec<Step>>(&bytes).ok();
            steps.extend(batch.filter(|batch| batch.len() <= STEPS_A_BATCH)?);
        }
        steps.extend(self.newest);
        Some(steps)
    }
}

impl From<Vec<Packed>> for Script {
    fn from(batches: Vec<Packed>) -> Self {
        Self { batches, newest: Vec::new() }
    }
}

impl From<Script> for Vec<Packed> {
    fn from(mut script: Script) -> Self {
        script.pack_newest();
        script.batches
    }
}
