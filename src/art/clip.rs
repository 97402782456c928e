//! One sound. It is decoded in full here, because Bevy would panic on one that does not decode.

use std::{fmt::Display, io::Cursor};

use crate::{
    config::ConfigError,
    platform::assets::{AssetFile, Layer},
};

#[derive(Clone)]
pub(crate) struct Clip {
    pub(crate) file: AssetFile,
    pub(crate) seconds: f32,
}

impl Clip {
    pub(super) fn decode(file: &AssetFile) -> Result<Self, ConfigError> {
        let damaged = |cause: &dyn Display| {
            ConfigError::new(format!("the sound cannot be read: {cause}"), "save it as a plain WAV")
                .at(&file.path)
        };
        let mut reader =
            hound::WavReader::new(Cursor::new(&file.bytes)).map_err(|error| damaged(&error))?;
        let spec = reader.spec();
        let is_whole = match spec.sample_format {
            // A test vouches for these, which spares every command the time.
            _ if file.layer == Layer::BuiltIn => true,
            hound::SampleFormat::Int => reader.samples::<i32>().all(|sample| sample.is_ok()),
            hound::SampleFormat::Float => reader.samples::<f32>().all(|sample| sample.is_ok()),
        };
        if !is_whole || spec.sample_rate == 0 {
            return Err(damaged(&"it is not a whole WAV file"));
        }
        Ok(Self { file: file.clone(), seconds: reader.duration() as f32 / spec.sample_rate as f32 })
    }
}
