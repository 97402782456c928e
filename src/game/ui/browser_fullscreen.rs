//! Turns the Fullscreen setting off when a browser has left full screen, or has refused to enter it.

use bevy::prelude::*;

use crate::{
    game::{core::schedule::FrameSystems, session::settings::Settings},
    platform::web_page,
};

pub(super) fn plugin(app: &mut App) {
    if web_page().is_some() {
        app.add_systems(Update, follow_browser.in_set(FrameSystems::Listen));
    }
}

/// How long a browser may take to enter full screen.
const PATIENCE_SECONDS: f32 = 2.0;

fn follow_browser(time: Res<Time<Real>>, mut settings: ResMut<Settings>, mut waited: Local<f32>) {
    if !settings.fullscreen {
        *waited = 0.0;
    } else if web_page().is_some_and(|page| page.is_fullscreen()) {
        // From here on, leaving counts at once.
        *waited = PATIENCE_SECONDS;
    } else if *waited >= PATIENCE_SECONDS {
        settings.fullscreen = false;
    } else {
        // One long frame must not use up the wait.
        *waited += time.delta_secs().min(0.5);
    }
}
