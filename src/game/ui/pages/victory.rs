//! The page that follows the coronation.

use bevy::prelude::*;

use super::run_summary::summary;
use crate::game::ui::{
    language::{Say, say},
    theme::GOLD,
    widgets::{Widget, frames::heading},
};

pub(super) fn page(world: &World) -> Widget {
    summary(Some("crown"), heading(say!(world, "ending-won"), GOLD), world)
}
