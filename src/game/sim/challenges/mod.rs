//! The rules that challenges switch on, one to a file. Each reads its own `challenge.*` key, and
//! none knows which challenge has set it.

mod blood_price;
mod chains;
pub(crate) mod fading;
pub(crate) mod fuses;
mod hound;
mod overgrowth;
pub(crate) mod restless;
mod thieves;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use crate::game::{
    core::schedule::TICK,
    plugin::{BUILD_LEVEL, BuildSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChallengeState>();
    let forget = |mut state: ResMut<ChallengeState>| *state = default();
    app.add_systems(BUILD_LEVEL, forget.in_set(BuildSystems::Clear));
    app.add_plugins((blood_price::plugin, chains::plugin, fading::plugin, restless::plugin));
}

/// All that these rules remember about the level. It stays empty while they are off.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ChallengeState {
    pub(crate) numbers: fading::FadingNumbers,
    pub(crate) fuses: Vec<fuses::FlagFuse>,
    pub(crate) graves: Vec<restless::Grave>,
    chained_mines: Vec<chains::ChainedMine>,
    hound: hound::Hound,
    growth: overgrowth::Growth,
}

/// The systems of one tick, in order. They run after its blows have been settled, and before a shut
/// room looks whether its monsters are slain.
pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        thieves::pull_up_flags,
        fuses::burn_fuses,
        chains::set_off_chained_mines,
        fading::fade_numbers,
        restless::raise_the_slain,
        hound::hound_the_hero,
        overgrowth::regrow_walls,
        overgrowth::sprout_hedges,
        blood_price::ask_hearts_in_shops,
        blood_price::turn_potions_to_coins,
    )
        .chain()
}

/// Takes one tick off a count of seconds. Returns whether it has run out.
fn count_down(seconds: &mut f32) -> bool {
    *seconds -= TICK.as_secs_f32();
    *seconds <= 0.0
}
