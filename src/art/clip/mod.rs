//! A sound file that has been checked with the same decoder that plays it.

mod decoder;
#[cfg(test)]
mod tests;
mod wav;

use crate::{
    config::ConfigError,
    platform::assets::{AssetFile, Layer},
};
use decoder::SoundError;

pub(crate) use decoder::Decoder;

/// The longest sound that is accepted, in minutes. A few kilobytes of Ogg can hold hours of
/// silence, which would take minutes to check. No WAV of the allowed size is this long at a usual
/// sample rate.
const MOST_MINUTES: u64 = 10;

#[derive(Clone)]
pub(crate) struct Clip {
    pub(crate) file: AssetFile,
}

impl Clip {
    pub(crate) const EXTENSIONS: [&str; 2] = ["wav", "ogg"];

    /// Decodes the whole file once, so that a damaged one is refused before it is played.
    pub(super) fn check(file: &AssetFile) -> Result<Self, ConfigError> {
        // A test checks the built-in sounds, which spares every command the time.
        if file.layer != Layer::BuiltIn {
            decode_to_the_end(file).map_err(|error| {
                let help = "save it as an uncompressed WAV, or as Ogg Vorbis";
                ConfigError::new(format!("the sound cannot be read: {error}"), help).at(&file.path)
            })?;
        }
        Ok(Self { file: file.clone() })
    }
}

fn decode_to_the_end(file: &AssetFile) -> Result<(), SoundError> {
    let mut decoder = Decoder::open(&file.bytes)?;
    let per_second = u64::from(decoder.sample_rate.get()) * u64::from(decoder.channels.get());
    let mut samples = 0;
    while let Some(packet) = decoder.next_packet()? {
        samples += packet.len() as u64;
        if samples > MOST_MINUTES * 60 * per_second {
            return Err(SoundError::TooLong);
        }
    }
    Ok(())
}
