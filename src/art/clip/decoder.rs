//! Turns a WAV or Ogg Vorbis file into samples, with Symphonia.

use std::{io::Cursor, iter, num::NonZero};

use symphonia::{
    core::{
        codecs::audio::{AudioDecoder, AudioDecoderOptions},
        errors::Error,
        formats::{FormatOptions, FormatReader, TrackType},
        io::MediaSourceStream,
    },
    default::{
        formats::{OggReader, WavReader},
        get_codecs,
    },
};

use super::{MOST_MINUTES, wav};

#[derive(Debug, thiserror::Error)]
pub(crate) enum SoundError {
    #[error("it is neither a WAV nor an Ogg file")]
    UnknownFormat,
    #[error("it is compressed with a codec other than Vorbis, such as Opus or ADPCM")]
    UnknownCodec,
    #[error("it is not a whole file: its end is missing")]
    CutShort,
    #[error("it is longer than {MOST_MINUTES} minutes")]
    TooLong,
    #[error("it holds several sounds, one after another")]
    Chained,
    #[error("its header gives no usable number of channels or sample rate")]
    BadHeader,
    #[error("{0}")]
    Damaged(Error),
}

impl From<Error> for SoundError {
    fn from(error: Error) -> Self {
        match error {
            // The file is in memory, so the only read that can fail is one past its end.
            Error::IoError(_) => Self::CutShort,
            Error::ResetRequired => Self::Chained,
            error => Self::Damaged(error),
        }
    }
}

pub(crate) struct Decoder {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track_id: u32,
    pub(crate) channels: NonZero<u16>,
    pub(crate) sample_rate: NonZero<u32>,
}

impl Decoder {
    /// Opens a sound file. Its format is detected from its first bytes, and not from its name.
    pub(crate) fn open(bytes: &[u8]) -> Result<Self, SoundError> {
        let stream =
            |bytes: Vec<u8>| MediaSourceStream::new(Box::new(Cursor::new(bytes)), <_>::default());
        let options = FormatOptions::default();
        let reader: Box<dyn FormatReader> = match bytes.first_chunk() {
            Some(b"RIFF") => Box::new(WavReader::try_new(stream(wav::normalise(bytes)?), options)?),
            Some(b"OggS") => Box::new(OggReader::try_new(stream(bytes.to_vec()), options)?),
            _ => return Err(SoundError::UnknownFormat),
        };
        let track = reader.default_track(TrackType::Audio).ok_or(SoundError::UnknownCodec)?;
        let parameters = track.codec_params.as_ref().and_then(|parameters| parameters.audio());
        let parameters = parameters
            .filter(|parameters| get_codecs().get_audio_decoder(parameters.codec).is_some())
            .ok_or(SoundError::UnknownCodec)?;
        let channels = parameters.channels.as_ref().map_or(0, |channels| channels.count() as u16);
        Ok(Self {
            channels: NonZero::new(channels).ok_or(SoundError::BadHeader)?,
            sample_rate: parameters
                .sample_rate
                .and_then(NonZero::new)
                .ok_or(SoundError::BadHeader)?,
            codec: get_codecs().make_audio_decoder(parameters, &AudioDecoderOptions::default())?,
            track_id: track.id,
            reader,
        })
    }

    /// The next few samples, with their channels interleaved, or `None` at the end.
    pub(super) fn next_packet(&mut self) -> Result<Option<Vec<f32>>, SoundError> {
        while let Some(packet) = self.reader.next_packet()? {
            if packet.track_id == self.track_id {
                let mut samples = Vec::new();
                self.codec.decode(&packet)?.copy_to_vec_interleaved(&mut samples);
                return Ok(Some(samples));
            }
        }
        Ok(None)
    }

    /// Returns all the samples, and decodes them as they are read. It stops silently at an error,
    /// so the file should have been checked first.
    pub(crate) fn samples(mut self) -> impl Iterator<Item = f32> + Send + use<> {
        iter::from_fn(move || self.next_packet().ok().flatten()).flatten()
    }
}
