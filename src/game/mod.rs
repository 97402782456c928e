//! The game: the only code that knows Bevy.
//!
//! [`rules`] is everything that decides what happens, and runs without a window. [`pictures`] only
//! reads that state, and shows it.

pub(crate) mod bench;
pub(crate) mod bot;
mod flow;
mod headless;
mod hud;
mod input;
mod menu;
mod play;
mod space;
#[cfg(test)]
mod tests;
mod view;
mod window;
mod workshop;

use bevy::prelude::*;
use bevy_rapier2d::plugin::PhysicsSet;
pub(crate) use flow::tuning::Tuning;
pub(crate) use window::{Launch, play};

/// The order of work in one frame, in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Menus, keys outside the fight, and the config file.
    Listen,
    /// Works out which level is wanted, and builds it if it is not the one standing.
    Build,
    /// Points the camera, which decides what is worth drawing.
    Aim,
    Draw,
}

/// The order of work in one tick, in `FixedUpdate`. The physics step comes before `Resolve`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// The hero and the monsters set their velocities.
    Move,
    /// Notes where the bodies got to, and what the hero sees from there.
    Observe,
    /// Hits, pickups, doors and the way out.
    Resolve,
}

/// Needs a [`Tuning`] and a [`flow::store::Store`] to be there already.
fn rules(app: &mut App) {
    app.configure_sets(Update, (Frame::Listen, Frame::Build, Frame::Aim, Frame::Draw).chain());
    app.configure_sets(
        FixedUpdate,
        (
            Step::Move.before(PhysicsSet::SyncBackend),
            Step::Observe.after(PhysicsSet::Writeback),
            Step::Resolve,
        )
            .chain()
            .run_if(play::is_live),
    );
    app.add_plugins((flow::plugin, input::plugin, play::plugin, menu::plugin, bot::plugin));
}

fn pictures(app: &mut App) {
    app.add_plugins((view::plugin, hud::plugin, workshop::plugin));
}
