//! The page that follows the hero's death, which names and shows the killer.

use bevy::prelude::*;

use super::run_summary::summary;
use crate::game::{
    core::rules::ActiveContent,
    session::endings::killer_of,
    ui::{
        language::{Say, say},
        theme::COST,
        widgets::{Widget, frames::heading},
    },
};

pub(super) fn page(world: &World) -> Widget {
    let (words, portrait) = match killer_of(world.resource(), world.resource::<ActiveContent>()) {
        Some((killer, picture)) => {
            (say!(world, "ending-slain", killer = killer.name()), Some(picture))
        }
        None => (say!(world, "ending-lost"), None),
    };
    summary(portrait.as_deref(), heading(words, COST), world)
}
