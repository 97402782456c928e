//! What happens when a run ends: it is noted, and may open something new.

use bevy::prelude::*;

use super::{
    past_run::{Outcome, PastRun},
    profile::change_profile,
    recording::{playback::Playback, recorder},
    records,
    run::Run,
    saving,
};
use crate::{
    art::Picture,
    content::Content,
    game::sim::{health::HitSource, progress::Progress},
    levels::id::Id,
};

/// The run that ended last.
#[derive(Resource)]
pub(crate) struct Ending {
    pub(crate) past: PastRun,
    /// The names of the weapons, relics and modes that it opened.
    pub(crate) unlocked: Vec<String>,
}

/// The name and the picture of what has this id among the causes of a wound.
pub(crate) fn killer_of(progress: &Progress, content: &Content) -> Option<(String, Id)> {
    let id = progress.killer.as_ref()?;
    if let Some(species) = content.monsters.get(id) {
        return Some((species.name.clone(), species.picture.clone()));
    }
    let hazards = [
        (HitSource::Mine, "a mine", Picture::BLOWN.name()),
        (HitSource::Barrel, "a powder barrel", Picture::BARREL.name()),
        (HitSource::Spikes, "spikes", Picture::SPIKES.name()),
        (HitSource::Fire, "fire", "flames"),
        (HitSource::Pit, "a fall", Picture::WARNING.name()),
    ];
    let (_, name, picture) = hazards.into_iter().find(|(source, ..)| source.id() == *id)?;
    Some((name.to_owned(), Id::new(picture)))
}

pub(super) fn lose_run(world: &mut World) {
    let killer = killer_of(world.resource(), &world.resource::<Run>().content);
    end_run(world, Outcome::Slain(killer.map_or("the warren".to_owned(), |(name, _)| name)));
}

pub(crate) fn end_run(world: &mut World, outcome: Outcome) {
    let (run, progress) = (world.resource::<Run>().clone(), world.resource::<Progress>().clone());
    let past = PastRun::of(&run, &progress, outcome);
    world.resource_mut::<Run>().is_over = true;
    if world.contains_resource::<Playback>() {
        return world.insert_resource(Ending { past, unlocked: Vec::new() });
    }
    let unlocked = change_profile(world, |profile| {
        let (before, hardest) = (run.content.locked_for(&profile.feats), profile.hardest_open);
        profile.note(&past, &progress, run.first_try_of);
        let after = run.content.locked_for(&profile.feats);
        let weapons = before
            .weapons
            .difference(&after.weapons)
            .map(|id| run.content.weapons[id].name.clone());
        let relics =
            before.relics.difference(&after.relics).map(|id| run.content.relics[id].name.clone());
        let mode = (profile.hardest_open > hardest)
            .then(|| format!("the mode {}", profile.hardest_open.name()));
        mode.into_iter().chain(weapons).chain(relics).collect()
    });
    records::note_run(world, past.outcome == Outcome::Won);
    world.insert_resource(Ending { past, unlocked });
    saving::forget_run(world);
    recorder::finish(world);
}
