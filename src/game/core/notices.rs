//! Short messages for the player, which fade by themselves.

use std::time::Duration;

use bevy::prelude::*;

use super::schedule::FrameSystems;
use crate::game::plugin::{BUILD_LEVEL, BuildSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire_notices.in_set(FrameSystems::Listen));
    app.add_systems(
        BUILD_LEVEL,
        (|mut notices: ResMut<Notices>| notices.0.retain(|notice| notice.is_warning))
            .in_set(BuildSystems::Clear),
    );
}

/// More than this would not fit the sidebar.
const MOST_SHOWN: usize = 3;

#[derive(Resource, Default)]
pub(crate) struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    reading: Timer,
    /// A warning outlasts the level.
    is_warning: bool,
    /// Its end lies past the sidebar's foot.
    is_cut_off: bool,
}

impl Notices {
    /// Shows a line for about as long as it takes to read.
    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.add(text.into(), false);
    }

    /// For the answer to a key, which must not wait its turn.
    pub(crate) fn answer(&mut self, text: impl Into<String>) {
        self.tell(text);
        self.0.rotate_right(1);
    }

    fn add(&mut self, text: String, is_warning: bool) {
        let reading = Timer::from_seconds(2.0 + text.len().min(200) as f32 * 0.06, TimerMode::Once);
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { reading, text, is_warning, is_cut_off: false });
    }

    /// For what went wrong: it is logged as well.
    pub(crate) fn warn(&mut self, text: String) {
        warn!("{text}");
        self.add(text, true);
    }

    /// The oldest few. The others wait their turn.
    pub(crate) fn shown(&self) -> impl Iterator<Item = &str> {
        self.0.iter().take(MOST_SHOWN).map(|notice| notice.text.as_str())
    }

    /// One that is cut off waits for those above it to go. The first has none to wait for.
    pub(crate) fn set_cut_off(&mut self, index: usize, is_cut_off: bool) {
        if let Some(notice) = self.0.get_mut(index) {
            notice.is_cut_off = is_cut_off && index > 0;
        }
    }
}

fn expire_notices(time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    for notice in notices.0.iter_mut().take(MOST_SHOWN).filter(|notice| !notice.is_cut_off) {
        // One long frame, such as the first, must not use up a notice that nobody has seen.
        notice.reading.tick(time.delta().min(Duration::from_millis(250)));
    }
    notices.0.retain(|notice| !notice.reading.is_finished());
}
