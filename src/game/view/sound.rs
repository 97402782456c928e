//! Plays a short clip for each cue.

use std::collections::BTreeSet;

use bevy::{audio::Volume, prelude::*, time::Stopwatch};
use rand::RngExt;

use super::art::ArtAssets;
use crate::game::{
    core::{
        cues::{BurstCue, Cue, Happening, SoundCue},
        schedule::FrameSystems,
    },
    session::settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (play_cues, clear_finished).in_set(FrameSystems::Draw));
}

/// The shortest time between two footsteps, in seconds.
const STEP_GAP: f32 = 0.25;

/// Runs until a clip is over. Without a sound device nothing would ever report that.
#[derive(Component)]
struct Ringing(Timer);

fn play_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut named: MessageReader<SoundCue>,
    mut bursts: MessageReader<BurstCue>,
    time: Res<Time<Real>>,
    art: Res<ArtAssets>,
    settings: Res<Settings>,
    mut since_step: Local<Stopwatch>,
) {
    since_step.tick(time.delta());
    // Each clip plays once a frame at most, or a crowd would be deafening.
    let mut names: BTreeSet<&str> = named.read().map(|sound| &*sound.0).collect();
    names.extend(bursts.read().map(|burst| {
        <&str>::from(if burst.picture.is_some() { Happening::Crash } else { Happening::Blast })
    }));
    for cue in cues.read() {
        if cue.0 == Happening::Step {
            if since_step.elapsed_secs() < STEP_GAP {
                continue;
            }
            since_step.reset();
        }
        names.insert(cue.0.into());
    }
    for (clip, seconds) in names.into_iter().filter_map(|name| art.sounds.get(name)) {
        let volume = Volume::Linear((settings.volume_percent as f32 / 100.0).powi(2));
        let playback = PlaybackSettings::ONCE
            .with_volume(volume)
            .with_speed(rand::rng().random_range(0.96..1.04));
        let ringing = Ringing(Timer::from_seconds(seconds + 0.5, TimerMode::Once));
        commands.spawn((AudioPlayer(clip.clone()), playback, ringing));
    }
}

fn clear_finished(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut clips: Query<(Entity, &mut Ringing)>,
) {
    for (entity, mut ringing) in &mut clips {
        if ringing.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_clip_decodes_in_the_engine_and_is_short_and_audible() {
        let sounds = &crate::art::Art::built_in().sounds;
        let silent: Vec<_> =
            Happening::iter().filter(|it| !sounds.contains_key(<&str>::from(it))).collect();
        assert_eq!(silent, [Happening::HeroAttack, Happening::Lunge, Happening::Quake]);
        for (happening, clip) in sounds {
            let clip = clip.as_ref().unwrap();
            let (source, seconds) = (AudioSource { bytes: clip.file.bytes.clone() }, clip.seconds);
            let peak = source.decoder().map(f32::abs).fold(0.0, f32::max);
            assert!(
                (0.05..1.0).contains(&peak) && (0.02..1.5).contains(&seconds),
                "{happening:?}: {peak}, {seconds} s"
            );
        }
    }
}
