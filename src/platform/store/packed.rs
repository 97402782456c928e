//! Bytes made small, in memory and as text.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

/// Bytes, compressed with zlib and written in Base64.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Packed(Arc<str>);

impl Packed {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(BASE64_STANDARD.encode(compress_to_vec_zlib(bytes, 6)).into())
    }

    pub(crate) fn unpack(&self, most_bytes: u64) -> Option<Vec<u8>> {
        let packed = BASE64_STANDARD.decode(&*self.0).ok()?;
        decompress_to_vec_zlib_with_limit(&packed, most_bytes as usize).ok()
    }

    pub(crate) fn checksum(&self) -> u32 {
        crc32fast::hash(self.0.as_bytes())
    }
}
