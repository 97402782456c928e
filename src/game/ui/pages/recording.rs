//! The page of one recording, from which it is watched or shared.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{
    dialog::Dialog,
    history::{WIDTH, describe_run},
    shared::{back_button, copy},
};
use crate::{
    config::write::quoted,
    content::phrase::phrase,
    game::{
        core::notices::Notices,
        session::recording::{Replay, kept::KeptRecording, playback},
        ui::{
            language::{Say, say},
            widgets::{Widget, controls::short_button, picture::icon, row},
        },
    },
    platform::{disk, store, web_page},
};

pub(super) fn page(KeptRecording { path, summary }: &KeptRecording, world: &World) -> Widget {
    let with_path = |action: fn(&mut World, &Path)| {
        let path = path.clone();
        move |world: &mut World| action(world, &path)
    };
    let share = match web_page() {
        Some(_) => short_button(say!(world, "recording-download"), with_path(download)),
        None => {
            let command = format!("deepwarren replay {}", quoted(&path.to_string_lossy()));
            short_button(say!(world, "recording-copy-command"), copy(command))
        }
    };
    let watch =
        short_button(say!(world, "recording-watch"), with_path(watch)).led_by(icon("icon-replay"));
    Dialog::new(say!(world, "recording"))
        .width(WIDTH)
        .body([row(10.0, describe_run(summary, world))])
        .buttons([watch, share, back_button(world)])
        .centred(world)
}

fn watch(world: &mut World, path: &Path) {
    match Replay::read(path) {
        Ok(replay) => playback::start(world, Arc::new(replay), 1.0),
        Err(error) => world.resource_mut::<Notices>().warn(error.summary()),
    }
}

fn download(world: &mut World, path: &Path) {
    match (web_page(), disk::read(path, store::MOST_BYTES)) {
        (Some(page), Ok(bytes)) => page.download("deepwarren-run.json", &bytes),
        _ => world.resource_mut::<Notices>().tell(phrase!("recording-gone")),
    }
}
