//! The file that a run continues from.

use serde::{Deserialize, Serialize};

use super::{recording::Recording, run::Run, settings::Settings};
use crate::{
    game::{
        scenes::restore::SavedFloor,
        sim::{hero::inventory::Inventory, run_stats::RunStats},
    },
    migrations,
    platform::store::{Migration, Stored, require, sealed::Sealed},
};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) run: Run,
    pub(crate) stats: RunStats,
    /// The floor as it was saved. Without it the run continues from the start of its floor.
    pub(crate) floor: Option<Sealed<SavedFloor>>,
    /// The recording up to this moment. A save's own file leaves it to a file beside it.
    pub(crate) recording: Option<Recording>,
    /// The id of the recording in the file beside the save, which tells it from another run's.
    pub(crate) recording_id: Option<u32>,
}

impl SavedRun {
    pub(super) fn at_top_of_floor(run: Run, stats: RunStats) -> Self {
        Self { run, stats, floor: None, recording: None, recording_id: None }
    }

    /// What the hero carried at the moment of the save.
    pub(crate) fn inventory(&self) -> &Inventory {
        let on_floor = self.floor.as_ref().and_then(|Sealed(floor)| floor.state.inventory());
        on_floor.unwrap_or(&self.run.inventory)
    }
}

impl Stored for SavedRun {
    const NAME: &str = "run";
    const MIGRATIONS: &[Migration] = migrations::run::MIGRATIONS;

    fn check(&self) -> Result<(), &'static str> {
        let Self { run, stats, floor, .. } = self;
        let content = &run.content;
        let is_weapon = |id| content.weapons.contains_key(id);
        let is_relic = |id| content.relics.contains_key(id);
        require("run.config", content.checked_with(&run.config).is_ok())?;
        require("run.floor", run.floor < run.floors())?;
        require("run.weapons", run.weapons.iter().all(is_weapon))?;
        require("run.locked.weapons", run.locked.weapons.iter().all(is_weapon))?;
        require("run.ways", run.ways.iter().all(|id| content.ways.contains_key(id)))?;
        require("run.gifts", run.gifts.iter().all(is_relic))?;
        require(
            "run.speed_percent",
            run.speed_percent.is_none_or(|percent| Settings::SPEEDS.contains(&percent)),
        )?;
        require("floor", floor.as_ref().is_none_or(|floor| floor.0.state.fits(content)))?;
        require("stats.seconds", stats.seconds >= 0.0)?;
        require(
            "run.challenges",
            run.challenges.iter().all(|id| content.challenges.contains_key(id)),
        )?;
        require("run.hero", content.heroes.contains_key(&run.hero))?;
        let has_earned_relics =
            run.inventory.relics.len() <= run.floor || run.config.offers_relics();
        require("run.inventory", has_earned_relics && run.inventory.fits(content))?;
        require("run.wounds", floor.is_some() || run.wounds < run.hearts())
    }
}
