//! What happens when a run ends: its result is stored, and may unlock something new.
//!
//! Every way of ending a run comes to [`store_result`]. The run's save is removed only once the
//! profile and the records hold its result.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    current_inventory,
    past_run::{Killer, NamedContent, PastRun, RunOutcome},
    profile::{Profile, change_profile},
    recording::{
        RecordingFile, kept,
        playback::Playback,
        recorder::{self, Recorder},
    },
    records::{self, Records},
    run::Run,
    save_file::SaveFile,
    saved_run::SavedRun,
    saving,
    storage::{RetrySystems, is_written, report_write},
};
use crate::{
    art::Picture,
    content::{
        Category, Content,
        phrase::{Phrase, phrase},
    },
    game::sim::{combat::health::HitSource, run_stats::RunStats},
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndedRuns>()
        .add_systems(Last, clean_up_ended_runs.in_set(RetrySystems::Runs));
}

/// What ended runs have left to do on the disk.
#[derive(Resource, Default)]
struct EndedRuns {
    saves_to_remove: Vec<Arc<SaveFile>>,
    recordings_to_keep: Vec<RecordingFile>,
}

/// The paths of the saves that are still on the disk although their runs have ended.
pub(super) fn saves_of_ended_runs(world: &World) -> impl Iterator<Item = PathBuf> {
    world.resource::<EndedRuns>().saves_to_remove.iter().map(|file| file.path.clone())
}

/// The run that ended last.
#[derive(Resource)]
pub(crate) struct Ending {
    pub(crate) past: PastRun,
    /// The names of the heroes, weapons, relics and modes that the run unlocked.
    pub(crate) unlocked: Vec<Phrase>,
}

/// What took the hero's last heart, and its picture.
pub(crate) fn killer_of(stats: &RunStats, content: &Content) -> Option<(Killer, Id)> {
    let id = stats.killer.as_ref()?;
    if let Some(species) = content.monsters.get(id) {
        return Some((
            Killer::Monster(NamedContent::new(id, &species.name)),
            species.picture.clone(),
        ));
    }
    let hazards = [
        (HitSource::Mine, Killer::Mine, Picture::BLOWN.name()),
        (HitSource::Barrel, Killer::Barrel, Picture::BARREL.name()),
        (HitSource::Spikes, Killer::Spikes, Picture::SPIKES.name()),
        (HitSource::Fire, Killer::Fire, "flames"),
        (HitSource::CaveIn, Killer::CaveIn, "boulder"),
        (HitSource::Pit, Killer::Pit, Picture::WARNING.name()),
    ];
    let (_, killer, picture) = hazards.into_iter().find(|(source, ..)| source.id() == *id)?;
    Some((killer, Id::new(picture)))
}

pub(super) fn lose_run(world: &mut World) {
    let killer = killer_of(world.resource(), &world.resource::<Run>().content);
    end_run(world, RunOutcome::Slain(killer.map_or(Killer::Unknown, |(killer, _)| killer)));
}

/// Ends the run that is being played or replayed.
pub(crate) fn end_run(world: &mut World, outcome: RunOutcome) {
    recorder::add_keyframe(world);
    let run =
        Run { inventory: current_inventory(world).clone(), ..world.resource::<Run>().clone() };
    let stats = world.resource::<RunStats>().clone();
    world.resource_mut::<Run>().is_over = true;
    if let Some(playback) = world.get_resource::<Playback>() {
        let past = playback.replay.summary.clone();
        return world.insert_resource(Ending { past, unlocked: Vec::new() });
    }
    let recording = world.get_resource::<Recorder>().map(|recorder| recorder.recording.clone());
    let file = saving::take_file(world);
    let ended = SavedRun { recording, ..SavedRun::at_top_of_floor(run, stats) };
    let ending = store_result(world, ended, outcome, file);
    world.insert_resource(ending);
    recorder::write_record_file(world);
}

/// Adds a run to the history, the records, the unlocks and the recordings, and removes its save.
pub(super) fn store_result(
    world: &mut World,
    saved: SavedRun,
    outcome: RunOutcome,
    file: Option<Arc<SaveFile>>,
) -> Ending {
    let inventory = saved.inventory().clone();
    let (run, stats, recording) = (Run { inventory, ..saved.run }, saved.stats, saved.recording);
    let past = PastRun::of(&run, &stats, outcome);
    let unlocked = change_profile(world, {
        let (run, stats, past) = (run.clone(), stats.clone(), past.clone());
        move |profile| {
            let before = profile.clone();
            profile.note(&past, &stats, run.first_try_of);
            newly_unlocked(&run.content, &before, profile)
        }
    });
    records::note_run(world, &run, &stats, past.outcome == RunOutcome::Won);
    let mut ended = world.resource_mut::<EndedRuns>();
    ended.saves_to_remove.extend(file);
    ended
        .recordings_to_keep
        .extend(recording.map(|recording| RecordingFile { summary: past.clone(), recording }));
    clean_up_ended_runs(world);
    Ending { past, unlocked }
}

/// The names of the heroes, the mode, the weapons and the relics that are open now and were not before.
fn newly_unlocked(content: &Content, before: &Profile, now: &Profile) -> Vec<Phrase> {
    let [was_locked, locked] = [before, now].map(|profile| content.locked_for(&profile.feats));
    let weapons = was_locked
        .weapons
        .difference(&locked.weapons)
        .map(|id| Phrase::name(Category::Weapons, id, &content.weapons[id].name));
    let relics = was_locked
        .relics
        .difference(&locked.relics)
        .map(|id| Phrase::name(Category::Relics, id, &content.relics[id].name));
    let mode = (now.hardest_open > before.hardest_open)
        .then(|| phrase!("mode-listed", mode = now.hardest_open.name()));
    let [heroes_were_locked, heroes_locked] =
        [before, now].map(|it| content.locked_heroes(&it.feats));
    let heroes = heroes_were_locked.difference(&heroes_locked).map(|id| {
        phrase!("hero-listed", hero = Phrase::name(Category::Heroes, id, &content.heroes[id].name))
    });
    heroes.chain(mode).chain(weapons).chain(relics).collect()
}

/// Removes the saves of ended runs and stores their recordings. What the disk does not allow now is
/// left to the next try.
fn clean_up_ended_runs(world: &mut World) {
    let mut ended = std::mem::take(&mut *world.resource_mut::<EndedRuns>());
    if is_written::<Profile>(world) && is_written::<Records>(world) {
        ended.saves_to_remove.retain(|file| !report_write(world, &file.path, &file.remove()));
    }
    ended.recordings_to_keep.retain(|recorded| !kept::keep(world, recorded));
    world.insert_resource(ended);
}
