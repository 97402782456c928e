//! A run: a list of floors, played by the config it began with and saved at each one.

use std::time::SystemTime;

use bevy::prelude::*;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{
    Mode, Session,
    build::Role,
    progress::{Progress, Upgrade},
    records,
    store::{self, Stored},
    tuning::Tuning,
};
use crate::{
    config::Config,
    game::menu::{Menu, Page},
    levels::{Scene, Seed},
};

pub(super) fn plugin(app: &mut App) {
    let saved = store::load(app.world_mut());
    app.insert_resource(Resumable(saved));
}

/// The run being played, or last played.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct Run {
    #[serde(with = "as_text")]
    pub(in crate::game) seed: Seed,
    pub(in crate::game) is_daily: bool,
    /// Counted from 0.
    pub(in crate::game) floor: usize,
    /// Whether the upgrade before this floor is still to be chosen.
    pub(in crate::game) is_choosing: bool,
    #[serde(with = "as_lines")]
    pub(in crate::game) config: Config,
}

impl Run {
    pub(in crate::game) fn new(seed: Seed, config: Config) -> Self {
        Self { seed, is_daily: false, floor: 0, is_choosing: false, config }
    }

    /// The newest defaults, and the UTC date as the seed.
    pub(in crate::game) fn daily(now: SystemTime) -> Self {
        let date = humantime::format_rfc3339_seconds(now.max(SystemTime::UNIX_EPOCH)).to_string();
        Self {
            is_daily: true,
            ..Self::new(Seed::new(date[..10].replace('-', "")), Config::newest())
        }
    }

    /// The live config, with its own seed or else the one that the title screen shows.
    pub(in crate::game) fn configured(world: &World) -> Self {
        let config = world.resource::<Tuning>().config().clone();
        Self::new(world.resource::<Session>().seed.clone(), config)
    }

    /// The same run from its first floor.
    pub(in crate::game) fn again(&self) -> Self {
        Self { floor: 0, is_choosing: false, ..self.clone() }
    }

    pub(in crate::game) fn floors(&self) -> usize {
        self.config.run.floors.len()
    }

    pub(super) fn scene(&self) -> Scene {
        self.config.run.floors[self.floor]
    }

    pub(super) fn floor_seed(&self) -> Seed {
        self.seed.derive(&format!("floor {}", self.floor))
    }

    pub(super) fn role(&self) -> Role {
        Role::Floor { depth: self.floor, is_last: self.floor + 1 == self.floors() }
    }

    /// The upgrades on offer before this floor.
    pub(in crate::game) fn offers(&self) -> [Upgrade; 3] {
        let mut all = Upgrade::ALL;
        all.shuffle(&mut self.floor_seed().stream("upgrades"));
        [all[0], all[1], all[2]]
    }
}

/// A run as it was at the top of a floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct SavedRun {
    pub(in crate::game) run: Run,
    pub(in crate::game) progress: Progress,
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
pub(in crate::game) struct Resumable(pub(in crate::game) Option<SavedRun>);

pub(in crate::game) fn start(world: &mut World, run: Run) {
    enter(world, SavedRun { run, progress: default() });
    save(world);
}

pub(in crate::game) fn start_configured(world: &mut World) {
    start(world, Run::configured(world));
}

pub(in crate::game) fn resume(world: &mut World) {
    if let Some(saved) = world.resource::<Resumable>().0.clone() {
        enter(world, saved);
    }
}

fn enter(world: &mut World, SavedRun { run, progress }: SavedRun) {
    let mut menu = world.resource_mut::<Menu>();
    if run.is_choosing {
        menu.show(Page::Upgrade)
    } else {
        menu.close()
    }
    world.insert_resource(run);
    world.insert_resource(progress);
    // The next new run must not be this one again, unless the config says so.
    let next_seed = world.resource::<Tuning>().config().seed_or_fresh();
    let mut session = world.resource_mut::<Session>();
    session.mode = Mode::Run;
    session.seed = next_seed;
    session.attempt += 1;
}

/// Goes down the stairs, or wins. Returns the page to show.
pub(super) fn leave_floor(world: &mut World) -> Page {
    let mut run = world.resource_mut::<Run>();
    if run.floor + 1 == run.floors() {
        return end(world, true);
    }
    run.floor += 1;
    run.is_choosing = true;
    save(world);
    Page::Upgrade
}

pub(in crate::game) fn take_upgrade(world: &mut World, upgrade: Upgrade) {
    let mut progress = world.resource_mut::<Progress>();
    progress.upgrades.push(upgrade);
    let mended = 2 * progress.count(Upgrade::Mending);
    progress.heal(mended);
    world.resource_mut::<Run>().is_choosing = false;
    world.resource_mut::<Menu>().close();
    save(world);
}

/// Returns the page to show.
pub(super) fn end(world: &mut World, is_won: bool) -> Page {
    records::note_run(world, is_won);
    world.insert_resource(Resumable(None));
    store::remove::<SavedRun>(world);
    if is_won { Page::Victory } else { Page::Death }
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
