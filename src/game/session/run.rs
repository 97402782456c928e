//! A run: a list of floors, played by the config it began with and saved at each one.

use std::time::SystemTime;

use bevy::prelude::*;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{
    Mode, Session,
    live_config::LiveConfig,
    records,
    store::{self, Stored},
};
use crate::{
    config::Config,
    game::{
        core::level::LevelRole,
        sim::progress::{Progress, Upgrade},
    },
    levels::{Scene, Seed},
};

pub(super) fn plugin(app: &mut App) {
    let saved = store::load(app.world_mut());
    app.insert_resource(Resumable(saved));
}

/// The run being played, or last played.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    #[serde(with = "as_text")]
    pub(crate) seed: Seed,
    pub(crate) is_daily: bool,
    /// Counted from 0.
    pub(crate) floor: usize,
    /// Whether the upgrade before this floor is still to be chosen.
    pub(crate) is_choosing: bool,
    #[serde(with = "as_lines")]
    pub(crate) config: Config,
}

impl Run {
    pub(crate) fn new(seed: Seed, config: Config) -> Self {
        Self { seed, is_daily: false, floor: 0, is_choosing: false, config }
    }

    /// The newest defaults, and the UTC date as the seed.
    pub(crate) fn daily(now: SystemTime) -> Self {
        let date = humantime::format_rfc3339_seconds(now.max(SystemTime::UNIX_EPOCH)).to_string();
        Self {
            is_daily: true,
            ..Self::new(Seed::new(date[..10].replace('-', "")), Config::newest())
        }
    }

    /// The live config, with its own seed or else the one that the title screen shows.
    pub(crate) fn configured(world: &World) -> Self {
        let config = world.resource::<LiveConfig>().config().clone();
        Self::new(world.resource::<Session>().seed.clone(), config)
    }

    /// The same run from its first floor.
    pub(crate) fn again(&self) -> Self {
        Self { floor: 0, is_choosing: false, ..self.clone() }
    }

    pub(crate) fn floors(&self) -> usize {
        self.config.run.floors.len()
    }

    pub(super) fn scene(&self) -> Scene {
        self.config.run.floors[self.floor]
    }

    pub(super) fn floor_seed(&self) -> Seed {
        self.seed.derive(&format!("floor {}", self.floor))
    }

    pub(super) fn role(&self) -> LevelRole {
        LevelRole::Floor { depth: self.floor, is_last: self.floor + 1 == self.floors() }
    }

    /// The upgrades on offer before this floor.
    pub(crate) fn offers(&self) -> [Upgrade; 3] {
        let mut all = Upgrade::ALL;
        all.shuffle(&mut self.floor_seed().stream("upgrades"));
        [all[0], all[1], all[2]]
    }
}

/// A run as it was at the top of a floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) run: Run,
    pub(crate) progress: Progress,
}

impl Stored for SavedRun {
    const FILE: &str = "run.json";

    fn is_sound(&self) -> bool {
        let Self { run, progress } = self;
        run.floor < run.floors()
            && progress.upgrades.len() <= run.floor
            && progress.seconds >= 0.0
            && progress.powers(&run.config).health > 0
    }
}

/// What Continue goes back to.
#[derive(Resource)]
pub(crate) struct Resumable(pub(crate) Option<SavedRun>);

pub(crate) fn start(world: &mut World, run: Run) {
    enter(world, SavedRun { run, progress: default() });
    save(world);
}

pub(crate) fn start_configured(world: &mut World) {
    start(world, Run::configured(world));
}

pub(crate) fn resume(world: &mut World) {
    if let Some(saved) = world.resource::<Resumable>().0.clone() {
        enter(world, saved);
    }
}

fn enter(world: &mut World, SavedRun { run, progress }: SavedRun) {
    world.insert_resource(run);
    world.insert_resource(progress);
    // The next new run must not be this one again, unless the config says so.
    let next_seed = world.resource::<LiveConfig>().config().seed_or_fresh();
    let mut session = world.resource_mut::<Session>();
    session.enter(Mode::Run);
    session.seed = next_seed;
    session.attempt += 1;
}

/// Goes down the stairs, or wins.
pub(super) fn leave_floor(world: &mut World) {
    let mut run = world.resource_mut::<Run>();
    if run.floor + 1 == run.floors() {
        return end(world, true);
    }
    run.floor += 1;
    run.is_choosing = true;
    save(world);
}

pub(crate) fn take_upgrade(world: &mut World, upgrade: Upgrade) {
    let mut progress = world.resource_mut::<Progress>();
    progress.upgrades.push(upgrade);
    let mended = 2 * progress.count(Upgrade::Mending);
    progress.heal(mended);
    world.resource_mut::<Run>().is_choosing = false;
    save(world);
}

pub(super) fn end(world: &mut World, is_won: bool) {
    records::note_run(world, is_won);
    world.insert_resource(Resumable(None));
    store::remove::<SavedRun>(world);
}

fn save(world: &mut World) {
    let saved = SavedRun {
        run: world.resource::<Run>().clone(),
        progress: world.resource::<Progress>().clone(),
    };
    store::save(world, &saved);
    world.insert_resource(Resumable(Some(saved)));
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::levels::Seed;

    pub(super) fn serialize<S: Serializer>(seed: &Seed, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(seed.as_str())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Seed, D::Error> {
        String::deserialize(deserializer).map(Seed::new)
    }
}

/// A saved config is read by the config reader, so it is checked and stays readable as keys are added.
mod as_lines {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::config::Config;

    pub(super) fn serialize<S: Serializer>(
        config: &Config,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(config.to_lines())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Config, D::Error> {
        Config::from_toml(&Vec::<String>::deserialize(deserializer)?.join("\n"))
            .map_err(D::Error::custom)
    }
}
