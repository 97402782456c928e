//! The player's best results.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    run::Run,
    store::{self, Stored},
};
use crate::game::sim::progress::Progress;

pub(super) fn plugin(app: &mut App) {
    let records: Records = store::load(app.world_mut()).unwrap_or_default();
    app.insert_resource(records);
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    pub(crate) runs: u32,
    pub(crate) wins: u32,
    /// Counted from 1.
    pub(crate) deepest_floor: usize,
    pub(crate) most_coins: u32,
    pub(crate) fastest_win_seconds: Option<f64>,
}

impl Stored for Records {
    const FILE: &str = "records.json";

    fn is_sound(&self) -> bool {
        self.wins <= self.runs
    }
}

pub(super) fn note_run(world: &mut World, is_won: bool) {
    let (old, progress) = (world.resource::<Records>(), world.resource::<Progress>());
    let times = old.fastest_win_seconds.into_iter().chain(is_won.then_some(progress.seconds));
    let records = Records {
        runs: old.runs.saturating_add(1),
        wins: old.wins.saturating_add(is_won.into()),
        deepest_floor: old.deepest_floor.max(world.resource::<Run>().floor + 1),
        most_coins: old.most_coins.max(progress.coins),
        fastest_win_seconds: times.reduce(f64::min),
    };
    store::save(world, &records);
    world.insert_resource(records);
}
