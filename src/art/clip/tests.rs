use std::path::Path;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{wav::chunk, *};
use crate::{art::Art, platform::assets};

const OGG: &[u8] = include_bytes!("../../../tests/data/sounds/tone.ogg");
const OPUS: &[u8] = include_bytes!("../../../tests/data/sounds/opus.ogg");
const ELEVEN_MINUTES: &[u8] = include_bytes!("../../../tests/data/sounds/long-silence.ogg");

/// A WAV with the usual header of 44 bytes.
fn plain_wav() -> &'static [u8] {
    assets::built_in_bytes("sounds/hit.wav").unwrap()
}

fn mod_file(name: &str, bytes: &[u8]) -> AssetFile {
    AssetFile::new(Path::new(name), bytes, Layer::Mod)
}

/// What would be played, if the file passes the check.
fn played(bytes: &[u8]) -> Result<Vec<f32>, String> {
    let clip = Clip::check(&mod_file("hit.wav", bytes)).map_err(|error| error.to_string())?;
    Ok(Decoder::open(&clip.file.bytes).unwrap().samples().collect())
}

fn with_lengths(riff: u32, data: u32) -> Vec<u8> {
    let mut wav = plain_wav().to_vec();
    wav[4..8].copy_from_slice(&riff.to_le_bytes());
    wav[40..44].copy_from_slice(&data.to_le_bytes());
    wav
}

#[test]
fn a_wav_gives_the_samples_that_it_holds() {
    let (pairs, _) = plain_wav()[44..].as_chunks();
    let samples = pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32768.0);
    assert_eq!(played(plain_wav()), Ok(samples.collect()));
}

#[test]
fn other_chunks_of_a_wav_change_nothing_however_they_are_padded() {
    let (format, data) = plain_wav()[12..].split_at(24);
    let odd = chunk(b"bext", &[b"Thud!"]);
    let damaged_tags = chunk(b"LIST", &[b"INFOINAM\xff\xff\0\0"]);
    for extra in [&[&odd[..], b"\0"].concat(), &[&odd[..], b"x"].concat(), &odd, &damaged_tags] {
        for chunks in [[extra, format, data], [format, extra, data], [format, data, extra]] {
            let wav = chunk(b"RIFF", &[b"WAVE", &chunks.concat()]);
            assert!(played(&wav) == played(plain_wav()), "{extra:?}: {:?}", played(&wav).err());
        }
    }
}

#[test]
fn a_wav_that_was_written_to_a_pipe_plays_to_its_last_sample() {
    let true_length = plain_wav().len() as u32 - 44;
    for (writer, riff, data) in [
        ("sox", 0x7FFF_F024, 0x7FFF_F000),
        ("arecord", 0x8000_0024, 0x8000_0000),
        ("ffmpeg", u32::MAX, u32::MAX),
        ("the header of an empty file", 36, 0),
        ("no lengths", 0, 0),
        ("a wrong total", true_length, true_length),
    ] {
        assert!(played(&with_lengths(riff, data)) == played(plain_wav()), "{writer}");
    }
}

#[test]
fn an_empty_wav_is_silent_even_with_tags_after_its_samples() {
    let tags = chunk(b"LIST", &[b"INFO"]);
    let wav = chunk(b"RIFF", &[&plain_wav()[8..36], &chunk(b"data", &[]), &tags]);
    assert_eq!(played(&wav), Ok(Vec::new()));
}

#[test]
fn an_ogg_replaces_a_built_in_sound_or_adds_one() {
    let mods = [mod_file("hit.ogg", OGG), mod_file("Hum.OGG", OGG)];
    let (art, faults) = Art::load(&[&assets::built_in()[..], &mods].concat());
    assert_eq!(faults, []);
    for name in ["hit", "hum"] {
        let decoder = Decoder::open(&art.sounds[name].as_ref().unwrap().file.bytes).unwrap();
        assert_eq!((decoder.channels.get(), decoder.sample_rate.get()), (2, 22050));
        // The file is a fifth of a second of a sine wave at half of full scale.
        let samples: Vec<_> = decoder.samples().collect();
        let peak = samples.iter().copied().fold(0.0, f32::max);
        assert!(samples.len() == 2 * 4410 && (0.45..0.6).contains(&peak), "{peak}");
    }
}

#[test]
fn a_sound_that_cannot_be_played_is_refused_with_the_cause() {
    let mut no_rate = plain_wav().to_vec();
    no_rate[24..28].fill(0);
    for (bytes, cause) in [
        (&b""[..], "neither a WAV nor an Ogg"),
        (b"ID3\x04 an MP3", "neither a WAV nor an Ogg"),
        (&plain_wav()[..100], "its end is missing"),
        (&OGG[..OGG.len() - 100], "its end is missing"),
        (&[OGG, OGG].concat(), "several sounds"),
        (OPUS, "such as Opus"),
        (&no_rate, "sample rate"),
        (ELEVEN_MINUTES, "longer than 10 minutes"),
    ] {
        let message = played(bytes).map(|samples| samples.len()).unwrap_err();
        assert!(message.contains(cause) && message.contains("hit.wav"), "{cause}: {message}");
    }
}

#[test]
fn a_wav_with_a_damaged_header_is_refused_or_played_and_never_panics() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut refused = 0;
    for _ in 0..300 {
        let mut wav = plain_wav().to_vec();
        wav[rng.random_range(0..44)] = rng.random();
        refused += usize::from(played(&wav).is_err());
    }
    assert!((100..300).contains(&refused), "{refused}");
}
