//! One loop at a time, for the title, the biome or a boss. The last fades out as the next fades in.

use std::iter;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use rodio::{Player, mixer::Mixer};

use super::speakers::{Samples, Speakers};
use crate::{
    art::Decoder,
    content::biome::MusicTrack,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, states::Screen},
        plugin::CurrentLevel,
        session::settings::Settings,
        sim::monsters::{Monster, Mood},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_piece, cross_fade).chain().in_set(FrameSystems::Draw));
}

static TRACKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/music");

const FADE_SECONDS: f32 = 1.5;
/// The music's volume as a share of the sound effects' at the same setting. The effects must stand
/// out from the music.
const LOUDNESS: f32 = 0.6;

#[derive(Component)]
pub(crate) struct Playing {
    pub(crate) track: MusicTrack,
    is_wanted: bool,
    /// How far the track has faded in, from 0 to 1.
    pub(crate) fade: f32,
    /// What plays the track, or `None` while there is no sound device. Dropping it stops the track.
    player: Option<Player>,
}

fn decoder(track: MusicTrack) -> Decoder {
    let file =
        TRACKS.get_file(format!("{}.ogg", <&str>::from(track))).expect("each track has a file");
    Decoder::open(file.contents()).expect("a test decodes each track")
}

/// Starts the track in an endless loop, silently.
fn play(track: MusicTrack, mixer: &Mixer) -> Player {
    let first = decoder(track);
    let Decoder { channels, sample_rate, .. } = first;
    let rounds = iter::once(first).chain(iter::repeat_with(move || decoder(track)));
    let (player, output) = Player::new();
    player.set_volume(0.0);
    player.append(Samples { channels, sample_rate, samples: rounds.flat_map(Decoder::samples) });
    mixer.add(output);
    player
}

fn start_piece(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    level: Res<CurrentLevel>,
    content: Res<ActiveContent>,
    monsters: Query<&Monster>,
    mut playing: Query<&mut Playing>,
) {
    let is_boss_about = monsters
        .iter()
        .any(|it| it.mood != Mood::Unaware && content.monsters[&it.species.id].is_boss);
    let wanted = match **screen {
        Screen::Starting | Screen::Death => None,
        Screen::Title | Screen::Victory => Some(MusicTrack::Title),
        _ if is_boss_about => Some(MusicTrack::Boss),
        _ => Some(content.biome(&level.biome).music),
    };
    playing.iter_mut().for_each(|mut it| it.is_wanted = Some(it.track) == wanted);
    if let Some(track) = wanted.filter(|_| !playing.iter().any(|it| it.is_wanted)) {
        commands.spawn(Playing { track, is_wanted: true, fade: 0.0, player: None });
    }
}

fn cross_fade(
    mut commands: Commands,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    speakers: Res<Speakers>,
    mut playing: Query<(Entity, &mut Playing)>,
) {
    for (entity, mut it) in &mut playing {
        if it.is_added() || speakers.is_changed() {
            it.player = speakers.0.as_ref().map(|mixer| play(it.track, mixer));
        }
        it.fade = (it.fade
            + time.delta_secs() / FADE_SECONDS * if it.is_wanted { 1.0 } else { -1.0 })
        .clamp(0.0, 1.0);
        // The square root keeps the combined power of the two tracks the same all through a fade.
        let volume = LOUDNESS * (settings.music_percent as f32 / 100.0).powi(2) * it.fade.sqrt();
        if let Some(player) = &it.player {
            player.set_volume(volume);
        }
        if it.fade == 0.0 && !it.is_wanted {
            commands.entity(entity).despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn as_the_engine_decodes_it_each_piece_is_long_and_level_and_loops_without_a_click() {
        for track in MusicTrack::iter() {
            let decoder = decoder(track);
            let (rate, samples) =
                (decoder.sample_rate.get() as usize, decoder.samples().collect::<Vec<f32>>());
            let level = |part: &[f32]| {
                (part.iter().map(|it| it * it).sum::<f32>() / part.len() as f32).sqrt()
            };
            let (head, tail) = (&samples[..rate / 50], &samples[samples.len() - rate / 50..]);
            let usual_step = [head, tail]
                .iter()
                .flat_map(|part| part.windows(2))
                .map(|pair| (pair[1] - pair[0]).abs())
                .fold(0.0, f32::max);
            println!("{track:?}: {} samples, level {}", samples.len(), level(&samples));
            assert!(
                samples.len() >= 45 * rate && (0.08..0.125).contains(&level(&samples)),
                "{track:?}"
            );
            assert!(samples.iter().all(|it| it.abs() < 0.75), "{track:?}");
            assert!(
                (head[0] - tail[tail.len() - 1]).abs() <= usual_step && level(tail) > 0.002,
                "{track:?}"
            );
        }
    }
}
