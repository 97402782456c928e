//! The file that a run continues from, and how older ones are brought up to date.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{recording::Recording, run::Run, settings::Settings};
use crate::{
    config::stored,
    content::{Content, floor::floor_seed},
    game::{
        scenes::restore::SavedFloor,
        sim::hero::{powers::Powers, progress::Progress},
    },
    levels::{Seed, furniture::CLASSIC},
    platform::store::{Migration, Stored, require, sealed::Sealed},
};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) run: Run,
    pub(crate) progress: Progress,
    /// Without it the run continues from the top of its floor.
    pub(crate) floor: Option<Sealed<SavedFloor>>,
    /// The recording up to this moment. A save's own file leaves it to a file beside it.
    pub(crate) recording: Option<Recording>,
    /// Tells the recording in that file from another run's.
    pub(crate) recording_id: Option<u32>,
}

impl SavedRun {
    pub(super) fn at_top_of_floor(run: Run, progress: Progress) -> Self {
        Self { run, progress, floor: None, recording: None, recording_id: None }
    }
}

impl Stored for SavedRun {
    const NAME: &str = "run";
    const MIGRATIONS: &[Migration] = &[add_content, add_keyframe_to_recording];

    fn check(&self) -> Result<(), &'static str> {
        let Self { run, progress, floor, .. } = self;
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
        require("progress.seconds", progress.seconds >= 0.0)?;
        require("progress.weapon", is_weapon(&progress.weapon))?;
        require(
            "progress.relics",
            (progress.relics.len() <= run.floor || run.config.offers_relics())
                && progress.relics.iter().all(|held| is_relic(&held.id)),
        )?;
        require(
            "run.wounds",
            floor.is_some() || run.wounds < Powers::of(progress, &run.config, content).hearts,
        )
    }
}

/// Version 1 had one sword and seven upgrades in code, and worked out coin hearts from the coins.
/// It held no floor.
fn add_content(old: Value) -> Option<Value> {
    let (run, progress, content) = (&old["run"], &old["progress"], Content::built_in());
    let price = stored::deserialize(&run["config"]).ok()?.loot.coins_per_heart as u64;
    let (coins, floor) = (progress["coins"].as_u64()?, run["floor"].as_u64()?);
    let seed = floor_seed(&Seed::new(run["seed"].as_str()?), floor as usize);
    let gifts =
        content.draw_relics(CLASSIC, &seed, if run["is_choosing"].as_bool()? { 3 } else { 0 }, &[]);
    let relics: Value =
        progress["upgrades"].as_array()?.iter().map(|id| json!({"id": id, "charge": 0})).collect();
    Some(json!({
        "run": {
            "seed": run["seed"], "is_daily": run["is_daily"], "floor": floor, "config": run["config"],
            "wounds": progress["wounds"], "gifts": gifts, "content": content,
        },
        "progress": {
            "weapon": "sword", "relics": relics, "slain": progress["slain"], "seconds": progress["seconds"],
            "coins": coins, "coin_hearts": (coins / price).min(100), "coins_toward_heart": coins % price,
            "is_arriving": run["is_choosing"],
        },
    }))
}

/// Version 2 held a recording of version 1. If that is damaged, the run is recorded from here on.
fn add_keyframe_to_recording(mut old: Value) -> Option<Value> {
    if let Some(recording) = old.get_mut("recording") {
        *recording =
            crate::migrations::recording::add_first_keyframe(recording.take()).unwrap_or_default();
    }
    Some(old)
}
