//! Turns the system's request to quit into an `AppExit`, so that the run is saved first.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<QuitRequest>().add_systems(PreUpdate, exit_when_requested);
}

/// Whether the system has asked the game to quit. It is set from outside a frame, as by Cmd+Q on
/// macOS.
#[derive(Resource, Default)]
pub(crate) struct QuitRequest(pub(crate) Arc<AtomicBool>);

fn exit_when_requested(request: Res<QuitRequest>, mut exit: MessageWriter<AppExit>) {
    if request.0.swap(false, Ordering::Relaxed) {
        exit.write(AppExit::Success);
    }
}
