//! The pages of recordings, and what their entries do.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{
    Menu, Page,
    cards::Card,
    choices::Choice,
    history::RUNS_A_SHEET,
    sheet::{Entry, Sheet, back, entry, offering, sheet_of},
};
use crate::{
    config::write::quoted,
    content::phrase::phrase,
    game::{
        core::notices::Notices,
        session::recording::{
            Replay, Step,
            kept::KeptRecording,
            playback::{self, Playback},
        },
        ui::language::{Say, say},
    },
    platform::{self, disk, store},
};

pub(super) fn list(kept: &[KeptRecording], world: &World) -> Sheet {
    let (shown, turn) = sheet_of(kept, RUNS_A_SHEET, &say!(world, "menu-page"), world);
    let open = |kept: &KeptRecording| {
        offering(
            Card::of_run(&kept.summary, world),
            Choice::Open(Page::Recording(Box::new(kept.clone()))),
        )
    };
    let line =
        if kept.is_empty() { say!(world, "menu-none-yet") } else { say!(world, "recordings-help") };
    let entries = turn.into_iter().chain(shown.iter().map(open));
    Sheet::new(say!(world, "recordings"), vec![line], entries.chain([back(world)]).collect())
}

pub(super) fn one(KeptRecording { path, summary }: &KeptRecording, world: &World) -> Sheet {
    let share = match platform::web_page() {
        Some(_) => entry(say!(world, "recording-download"), Choice::Download(path.clone())),
        None => {
            let command = format!("deepwarren replay {}", quoted(&path.to_string_lossy()));
            entry(say!(world, "recording-copy-command"), Choice::Copy(command))
        }
    };
    let entries = vec![
        entry(say!(world, "recording-watch"), Choice::Watch(path.clone())),
        share,
        back(world),
    ];
    Sheet {
        cards: vec![Card::of_run(summary, world)],
        ..Sheet::new(say!(world, "recording"), Vec::new(), entries)
    }
}

/// The entry that starts a replay again. `None` unless the run is a replay.
pub(super) fn watch_again(world: &World) -> Option<Entry> {
    world
        .contains_resource::<Playback>()
        .then(|| entry(say!(world, "recording-watch-again"), Choice::WatchAgain))
}

pub(super) fn watch(world: &mut World, path: &Path) {
    match Replay::read(path) {
        Ok(replay) => playback::start(world, Arc::new(replay), 1.0),
        Err(error) => world.resource_mut::<Notices>().warn(error.summary()),
    }
}

pub(super) fn download(world: &mut World, path: &Path) {
    match (platform::web_page(), disk::read(path, store::MOST_BYTES)) {
        (Some(page), Ok(bytes)) => page.download("deepwarren-run.json", &bytes),
        _ => world.resource_mut::<Notices>().tell(phrase!("recording-gone")),
    }
}

/// Lights the entry that the replay is about to choose.
pub(super) fn show_next_choice(playback: If<Res<Playback>>, mut menu: ResMut<Menu>) {
    if let (Some(Page::Offers), Some(Step::Choose(index))) = (menu.page(), playback.next_step()) {
        menu.select(index);
    }
}
