//! Time to think. On a board the hero can stand still and slow time, which drains a gauge that
//! kills refill. The ticks themselves stay the same, and the view only plays them more slowly.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{HeroTile, abilities::Abilities, intent::Intent};
use crate::game::{
    core::{
        cues::{Cue, CueKind},
        rules::ActiveConfig,
        schedule::TICK,
        space,
    },
    sim::{boards::mined_rooms::MinedRoom, monsters::deaths::Slain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(refill_focus);
}

/// The seconds of the gauge that a kill gives back.
const SECONDS_FOR_A_KILL: f32 = 0.5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Focus {
    /// What the gauge lacks, in seconds of the player's own time.
    spent_seconds: f32,
    pub(crate) is_slowing_time: bool,
}

impl Focus {
    /// The speed of the game while time is slowed.
    pub(crate) const SPEED: f32 = 0.2;

    /// How full the gauge is, from 0 to 1.
    pub(crate) fn share_left(&self, config: &ActiveConfig) -> f32 {
        let full = config.boards.focus_seconds as f32;
        if self.spent_seconds < full { 1.0 - self.spent_seconds / full } else { 0.0 }
    }
}

pub(crate) fn hold_focus(
    config: Res<ActiveConfig>,
    rooms: Query<&MinedRoom>,
    mut heroes: Query<(&Intent, &HeroTile, &mut Abilities)>,
    mut cues: MessageWriter<Cue>,
) {
    for (intent, hero, mut abilities) in &mut heroes {
        let focus = &mut abilities.focus;
        let room = rooms.iter().find(|room| room.holds(hero.tile) && room.is_in_fight);
        let slows = room.is_some() && intent.holds_focus && focus.share_left(&config) > 0.0;
        if slows && !focus.is_slowing_time {
            cues.write(Cue(CueKind::Focus, space::centre(hero.tile)));
        }
        focus.is_slowing_time = slows;
        match room {
            None => focus.spent_seconds = 0.0,
            Some(room) if slows && !room.is_teaching => {
                focus.spent_seconds += TICK.as_secs_f32() / Focus::SPEED;
            }
            Some(_) => {}
        }
    }
}

fn refill_focus(_: On<Slain>, mut heroes: Query<&mut Abilities>) {
    for mut abilities in &mut heroes {
        let spent = &mut abilities.focus.spent_seconds;
        *spent = (*spent - SECONDS_FOR_A_KILL).max(0.0);
    }
}
