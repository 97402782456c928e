//! Plays a short clip for each cue.

use std::collections::BTreeSet;

use bevy::{prelude::*, time::Stopwatch};
use rand::RngExt;
use rodio::Source;

use super::speakers::{Samples, Speakers};
use crate::{
    art::Decoder,
    game::{
        core::{
            cues::{BurstCue, Cue, CueKind, SoundCue},
            level::LevelRole,
            schedule::FrameSystems,
        },
        session::settings::Settings,
        view::art::ArtAssets,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_cues.in_set(FrameSystems::Draw));
}

/// The shortest time between two footsteps, in seconds.
const STEP_GAP: f32 = 0.25;

fn play_cues(
    speakers: Res<Speakers>,
    mut cues: MessageReader<Cue>,
    mut named: MessageReader<SoundCue>,
    mut bursts: MessageReader<BurstCue>,
    time: Res<Time<Real>>,
    art: Res<ArtAssets>,
    settings: Res<Settings>,
    role: Res<LevelRole>,
    mut since_step: Local<Stopwatch>,
) {
    since_step.tick(time.delta());
    // Each clip plays once a frame at most, or a crowd would be deafening.
    let mut names: BTreeSet<&str> = named.read().map(|sound| &*sound.0).collect();
    names.extend(bursts.read().map(|burst| {
        <&str>::from(if burst.picture.is_some() { CueKind::Crash } else { CueKind::Blast })
    }));
    for cue in cues.read() {
        if cue.0 == CueKind::Step {
            if since_step.elapsed_secs() < STEP_GAP {
                continue;
            }
            since_step.reset();
        }
        names.insert(cue.0.into());
    }
    // The fight behind the title is silent, and the menu over it is not.
    names.retain(|&name| *role != LevelRole::TitleFight || name == <&str>::from(CueKind::Click));
    let Some(mixer) = &speakers.0 else { return };
    let volume = (settings.volume_percent as f32 / 100.0).powi(2);
    for clip in names.into_iter().filter_map(|name| art.sounds.get(name)) {
        let decoder = Decoder::open(&clip.file.bytes).expect("a clip has been checked");
        let Decoder { channels, sample_rate, .. } = decoder;
        let source = Samples { channels, sample_rate, samples: decoder.samples() };
        mixer.add(source.amplify(volume).speed(rand::rng().random_range(0.96..1.04)));
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_clip_decodes_in_the_engine_and_is_short_and_audible() {
        let sounds = &crate::art::Art::built_in().sounds;
        let silent: Vec<_> =
            CueKind::iter().filter(|it| !sounds.contains_key(<&str>::from(it))).collect();
        assert_eq!(silent, [CueKind::HeroAttack, CueKind::Lunge, CueKind::Quake, CueKind::Erupt]);
        for (kind, clip) in sounds {
            let clip = clip.as_ref().unwrap();
            let decoder = Decoder::open(&clip.file.bytes).unwrap();
            let per_second = decoder.sample_rate.get() * u32::from(decoder.channels.get());
            let samples: Vec<_> = decoder.samples().collect();
            let seconds = samples.len() as f32 / per_second as f32;
            let peak = samples.into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!(
                (0.05..1.0).contains(&peak) && (0.02..1.5).contains(&seconds),
                "{kind:?}: {peak}, {seconds} s"
            );
        }
    }
}
