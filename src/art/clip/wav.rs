//! Corrects the lengths in a WAV file's header before Symphonia reads it.
//!
//! A program that writes to a pipe cannot go back to fill in the lengths, and some editors get them
//! wrong when they add tags. Symphonia trusts them, so it would refuse such a file or lose its end.

use super::decoder::SoundError;

/// A length from this value upwards means "unknown". sox, arecord and ffmpeg write such lengths.
const UNKNOWN_LENGTH: usize = 0x7FFF_0000;

const USUAL_CHUNKS: [&[u8; 4]; 4] = [b"fmt ", b"data", b"fact", b"LIST"];

/// The same sound with only its `fmt ` and `data` chunks, and with their true lengths.
pub(super) fn normalise(file: &[u8]) -> Result<Vec<u8>, SoundError> {
    let (_, riff_length, body) = split_header(file)?;
    let mut rest = body.strip_prefix(b"WAVE").ok_or(SoundError::UnknownFormat)?;
    let mut format = None;
    loop {
        let (name, mut length, after_header) = split_header(rest)?;
        // Other programs leave the header of an empty file in front of the samples.
        let is_left_empty = length == 0 && riff_length <= body.len() - after_header.len();
        if name == b"data" && (length >= UNKNOWN_LENGTH || is_left_empty) {
            length = after_header.len();
        }
        let (content, after) = after_header.split_at_checked(length).ok_or(SoundError::CutShort)?;
        match name {
            b"fmt " if has_plausible_channels(content) => format = Some(chunk(name, &[content])),
            b"data" => {
                let format = format.ok_or(SoundError::BadHeader)?;
                return Ok(chunk(b"RIFF", &[b"WAVE", &format, &chunk(name, &[content])]));
            }
            _ => {}
        }
        // A chunk of odd length is followed by a byte of padding, unless the writer forgot it.
        let is_padded =
            length % 2 == 1 && !USUAL_CHUNKS.iter().any(|name| after.starts_with(*name));
        rest = after.get(usize::from(is_padded)..).ok_or(SoundError::CutShort)?;
    }
}

/// Whether a `fmt ` chunk gives 1 to 32 channels. Symphonia multiplies the number of channels
/// before it checks it, which can overflow.
fn has_plausible_channels(format: &[u8]) -> bool {
    matches!(format, [_, _, 1..=32, 0, ..])
}

/// A chunk's name, the length that it claims, and all that follows its header.
fn split_header(bytes: &[u8]) -> Result<(&[u8; 4], usize, &[u8]), SoundError> {
    let (name, rest) = bytes.split_first_chunk().ok_or(SoundError::CutShort)?;
    let (length, rest) = rest.split_first_chunk().ok_or(SoundError::CutShort)?;
    Ok((name, u32::from_le_bytes(*length) as usize, rest))
}

pub(super) fn chunk(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    [name, &(content.len() as u32).to_le_bytes(), &content[..]].concat()
}
