//! The page that lists the kept recordings.

use bevy::prelude::*;

use super::{
    Page,
    dialog::Dialog,
    history::{WIDTH, run_button},
    shared::{back_button, open},
};
use crate::game::{
    session::recording::kept::KeptRecording,
    ui::{
        language::{Say, say},
        widgets::{Widget, frames::caption},
    },
};

pub(super) fn page(kept: &[KeptRecording], world: &World) -> Widget {
    let line =
        if kept.is_empty() { say!(world, "menu-none-yet") } else { say!(world, "recordings-help") };
    let entry = |kept: &KeptRecording| {
        run_button(&kept.summary, open(Page::Recording(Box::new(kept.clone()))), world)
    };
    Dialog::new(say!(world, "recordings"))
        .width(WIDTH)
        .head([caption(line)])
        .body(kept.iter().map(entry))
        .buttons([back_button(world)])
        .centred(world)
}
