//! A run: a list of floors, played by the config and the content that it began with.

use std::{sync::Arc, time::SystemTime};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Mode, Session,
    live_config::LiveConfig,
    live_content::LiveContent,
    records,
    resuming::{self, Resumable},
    saving,
};
use crate::{
    config::Config,
    content::{
        Content,
        floor::{FloorPlan, floor_seed},
        trigger::Trigger,
    },
    game::{
        core::{
            commands::{CommandQueue, HeroCommand},
            level::LevelRole,
        },
        scenes::request::LevelRequest,
        sim::{health::Health, hero::Hero, progress::Progress, relics::Occasion},
    },
    levels::{Seed, id::Id},
};

/// Relics on offer between two floors.
pub(super) const GIFTS: usize = 3;

/// The run being played, or last played.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) seed: Seed,
    pub(crate) is_daily: bool,
    /// Counted from 0.
    pub(crate) floor: usize,
    /// Hearts that the hero lacked at the top of this floor.
    pub(crate) wounds: u32,
    /// The relics of which one is to be chosen before this floor begins.
    pub(crate) gifts: Vec<Id>,
    #[serde(with = "crate::config::stored")]
    pub(crate) config: Config,
    pub(crate) content: Arc<Content>,
    /// It was won or lost. Such a run is never saved.
    #[serde(skip)]
    pub(crate) is_over: bool,
}

impl Run {
    pub(crate) fn new(seed: Seed, config: Config, content: Arc<Content>) -> Self {
        Self {
            seed,
            is_daily: false,
            floor: 0,
            wounds: 0,
            gifts: Vec::new(),
            config,
            content,
            is_over: false,
        }
    }

    /// The same for everyone: the newest defaults, no mods, and the UTC date as the seed.
    pub(crate) fn daily(now: SystemTime) -> Self {
        let date = humantime::format_rfc3339_seconds(now.max(SystemTime::UNIX_EPOCH)).to_string();
        let seed = Seed::new(date[..10].replace('-', ""));
        Self { is_daily: true, ..Self::new(seed, Config::newest(), Content::built_in()) }
    }

    /// The live config and content, with the config's seed or else the one that the title shows.
    pub(crate) fn configured(world: &World) -> Self {
        let config = world.resource::<LiveConfig>().config().clone();
        let content = world.resource::<LiveContent>().content.clone();
        Self::new(world.resource::<Session>().seed.clone(), config, content)
    }

    /// The same run from its first floor.
    pub(crate) fn again(&self) -> Self {
        Self { floor: 0, wounds: 0, gifts: Vec::new(), is_over: false, ..self.clone() }
    }

    pub(crate) fn floors(&self) -> usize {
        self.config.run.floors.len()
    }

    /// The config of this floor, and the floor itself.
    pub(super) fn floor_request(&self, attempt: u32) -> (Config, LevelRequest) {
        let FloorPlan { config, recipe, furniture, seed, stock } =
            FloorPlan::new(&self.config, &self.content, &self.seed, self.floor);
        let request = LevelRequest {
            recipe,
            seed,
            role: LevelRole::Floor { depth: self.floor, is_last: self.floor + 1 == self.floors() },
            furniture,
            stock,
            shown_map: None,
            fresh_start: None,
            wounds: self.wounds,
            attempt,
        };
        (config, request)
    }
}

/// It takes the place of a saved run only if that is given up.
pub(crate) fn start(world: &mut World, run: Run, given_up: Option<&Resumable>) {
    resuming::claim_slot(world, given_up);
    let progress = world.resource::<Session>().first_progress(
        &run.content,
        run.config.floor_biome(0),
        &run.seed,
    );
    enter(world, run, progress);
}

pub(crate) fn start_configured(world: &mut World) {
    start(world, Run::configured(world), None);
}

pub(super) fn enter(world: &mut World, run: Run, progress: Progress) {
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
    let wounds =
        world.query_filtered::<&Health, With<Hero>>().single(world).map_or(0, |it| it.wounds);
    let held: Vec<_> =
        world.resource::<Progress>().relics.iter().map(|held| held.id.clone()).collect();
    let mut run = world.resource_mut::<Run>();
    if run.floor + 1 == run.floors() {
        return end(world, true);
    }
    (run.floor, run.wounds) = (run.floor + 1, wounds);
    run.gifts = run.content.draw_relics(
        run.config.floor_biome(run.floor),
        &floor_seed(&run.seed, run.floor),
        GIFTS,
        &held,
    );
}

/// Takes the gift that the queue of commands asks for, and with that the floor begins.
pub(super) fn take_gift(world: &mut World) {
    let gifts = &world.resource::<Run>().gifts;
    let chosen = world.resource::<CommandQueue>().iter().find_map(|command| match *command {
        HeroCommand::TakeGift(index) => gifts.get(index).cloned(),
        _ => None,
    });
    let Some(gift) = chosen else { return };
    world.resource_mut::<Progress>().take(gift);
    world.resource_mut::<Run>().gifts.clear();
    world.trigger(Occasion::of(Trigger::NewFloor));
    world.flush();
    saving::save_run(world);
}

pub(super) fn end(world: &mut World, is_won: bool) {
    records::note_run(world, is_won);
    world.resource_mut::<Run>().is_over = true;
    saving::forget_run(world);
}
