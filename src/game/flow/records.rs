//! The player's best results.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    progress::{Progress, clock},
    run::Run,
    store::{self, Stored},
};

pub(super) fn plugin(app: &mut App) {
    let records: Records = store::load(app.world_mut()).unwrap_or_default();
    app.insert_resource(records);
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct Records {
    pub(in crate::game) runs: u32,
    pub(in crate::game) wins: u32,
    /// Counted from 1.
    pub(in crate::game) deepest_floor: usize,
    pub(in crate::game) most_coins: u32,
    pub(in crate::game) fastest_win_seconds: Option<f64>,
}

impl Stored for Records {
    const FILE: &str = "records.json";

    fn is_sound(&self) -> bool {
        self.wins <= self.runs
    }
}

impl Records {
    pub(in crate::game) fn summary(&self) -> Option<String> {
        let best = match self.fastest_win_seconds {
            Some(seconds) => format!("won in {}", clock(seconds)),
            None => format!("floor {}", self.deepest_floor),
        };
        (self.runs > 0).then(|| {
            format!(
                "Best: {best}, {} coins · {} of {} runs won",
                self.most_coins, self.wins, self.runs
            )
        })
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
