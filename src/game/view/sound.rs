//! Plays a short clip for each cue.

use std::io::Cursor;

use bevy::{audio::Volume, prelude::*};
use rand::RngExt;

use crate::{
    game::{
        core::{
            cues::{Cue, Happening},
            notices::Notices,
            schedule::FrameSystems,
        },
        session::settings::Settings,
    },
    platform::assets::{Bundled, bundled},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clips>()
        .add_systems(Update, (play_cues, clear_finished).in_set(FrameSystems::Draw));
}

macro_rules! clips {
    ($($happening:ident: $name:literal),+) => {
        &[$((Happening::$happening, bundled!("sounds/", $name, ".wav"))),+]
    };
}

static CLIPS: &[(Happening, Bundled)] = clips! {
    Step: "step", Swing: "swing", Dash: "dash", Hit: "hit", Hurt: "hurt", Slay: "slay", Warn: "warn",
    Shoot: "shoot", Coin: "coin", Potion: "potion", Key: "key", Door: "door", Stairs: "stairs",
    Dig: "dig", Flag: "flag", Blast: "blast", Win: "win", Lose: "lose", Click: "click"
};

/// The shortest time between two footsteps, in seconds.
const STEP_GAP: f32 = 0.25;

/// Each clip, and its length in seconds.
#[derive(Resource)]
struct Clips(Vec<(Happening, Handle<AudioSource>, f32)>);

/// Seconds until a clip is over. Without a sound device nothing would ever report that.
#[derive(Component)]
struct Ringing(f32);

/// A clip and its length in seconds. Bevy would panic on one that does not decode.
fn decode(bytes: &[u8]) -> Result<(AudioSource, f32), String> {
    let mut reader =
        hound::WavReader::new(Cursor::new(bytes)).map_err(|error| error.to_string())?;
    let spec = reader.spec();
    let is_whole = match spec.sample_format {
        hound::SampleFormat::Int => reader.samples::<i32>().all(|sample| sample.is_ok()),
        hound::SampleFormat::Float => reader.samples::<f32>().all(|sample| sample.is_ok()),
    };
    if !is_whole || spec.sample_rate == 0 {
        return Err("it is not a whole WAV file".to_owned());
    }
    Ok((AudioSource { bytes: bytes.into() }, reader.duration() as f32 / spec.sample_rate as f32))
}

impl FromWorld for Clips {
    fn from_world(world: &mut World) -> Self {
        let clip = |&(happening, file): &(Happening, Bundled)| {
            let (source, seconds) = file.load(decode).unwrap_or_else(|error| {
                world
                    .resource_mut::<Notices>()
                    .warn(format!("{error}. The built-in sound is played."));
                decode(file.built_in).expect("the built-in clips decode")
            });
            (happening, world.add_asset(source), seconds)
        };
        Self(CLIPS.iter().map(clip).collect())
    }
}

fn play_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    (time, clips, settings): (Res<Time<Real>>, Res<Clips>, Res<Settings>),
    mut since_step: Local<f32>,
) {
    *since_step += time.delta_secs();
    let happened: Vec<_> = cues.read().map(|cue| cue.0).collect();
    // Each clip plays once a frame at most, or a crowd would be deafening.
    for (happening, clip, seconds) in
        clips.0.iter().filter(|(happening, ..)| happened.contains(happening))
    {
        if *happening == Happening::Step {
            if *since_step < STEP_GAP {
                continue;
            }
            *since_step = 0.0;
        }
        let volume = Volume::Linear((settings.volume_percent as f32 / 100.0).powi(2));
        let playback = PlaybackSettings::ONCE
            .with_volume(volume)
            .with_speed(rand::rng().random_range(0.96..1.04));
        commands.spawn((AudioPlayer(clip.clone()), playback, Ringing(seconds + 0.5)));
    }
}

fn clear_finished(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut clips: Query<(Entity, &mut Ringing)>,
) {
    for (entity, mut ringing) in &mut clips {
        ringing.0 -= time.delta_secs();
        if ringing.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::*;

    #[test]
    fn every_clip_decodes_in_the_engine_and_is_short_and_audible() {
        for (happening, file) in CLIPS {
            let (source, seconds) = decode(file.built_in).unwrap();
            let peak = source.decoder().map(f32::abs).fold(0.0, f32::max);
            assert!(
                (0.05..1.0).contains(&peak) && (0.02..1.5).contains(&seconds),
                "{happening:?}: {peak}, {seconds} s"
            );
        }
        assert!(decode(&CLIPS[0].1.built_in[..100]).is_err());
    }
}
