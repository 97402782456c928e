//! A run: a path down a map of floors, played by the config and the content that it began with.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::{
    Mode, Session, current_inventory,
    difficulty::Difficulty,
    endings::end_run,
    live_config::LiveConfig,
    live_content::LiveContent,
    past_run::{Day, RunOutcome},
    profile::{Profile, change_profile},
    records::{RuleSet, RunMode},
    resuming::{self, Resumable},
    run_choice::RunChoice,
    saved_run::SavedRun,
    settings::Settings,
};
use crate::{
    config::{Config, value::Value},
    content::{
        Content, descent::Descent, floor::FloorPlan, hero::DEFAULT_HERO, phrase::Phrase,
        unlock::Locked,
    },
    game::{
        core::{level::LevelRole, notices::Notices},
        scenes::request::LevelRequest,
        sim::{
            combat::health::Health,
            hero::{Hero, inventory::Inventory, powers::Powers},
            items::wares::Offer,
            run_stats::{GiftQuota, RunStats},
        },
    },
    levels::{Seed, id::Id},
};

/// The run being played, or last played.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) seed: Seed,
    pub(crate) is_daily: bool,
    /// The floor that the hero is on, counted from 0.
    pub(crate) floor: usize,
    /// The id of the hero's class.
    pub(crate) hero: Id,
    /// The challenges. Their changes are not in the config, and apply to each floor anew.
    pub(crate) challenges: BTreeSet<Id>,
    /// What the hero carried at the top of this floor. In play the hero's own component changes instead.
    pub(crate) inventory: Inventory,
    /// Whether the relics that wait for a new floor fire when this one begins.
    pub(crate) is_arriving: bool,
    /// Hearts that the hero lacked at the top of this floor.
    pub(crate) wounds: u32,
    /// The relics of which one is to be chosen before this floor begins.
    pub(crate) gifts: Vec<Id>,
    /// The relics that were left on offer on the floor above, which no gift repeats.
    pub(crate) passed_over: Vec<Id>,
    /// The weapons on offer. Empty once one is chosen.
    pub(crate) weapons: Vec<Id>,
    /// The ways down on offer. Empty once one is chosen.
    pub(crate) ways: Vec<Id>,
    /// The index of the way that led here, among the branches of this floor.
    pub(crate) way: usize,
    /// The same for each floor above. A run that was saved before it was kept lacks the first of them.
    pub(crate) path: Vec<usize>,
    /// How many more gifts are to be chosen after the one on offer.
    pub(crate) extra_gifts: u32,
    /// Whether too few monsters were slain on the floor above to earn its gift.
    pub(crate) has_missed_gift: bool,
    pub(crate) locked: Locked,
    /// The mode. Its changes are in the config already.
    pub(crate) difficulty: Difficulty,
    /// In the easier mode, the speed of the game.
    pub(crate) speed_percent: Option<i32>,
    /// The day whose daily run this is, if it is the try that counts.
    pub(crate) first_try_of: Option<Day>,
    /// Whether a link gave the run's seed or some of its config keys.
    pub(crate) is_from_link: bool,
    #[serde(with = "crate::config::stored")]
    pub(crate) config: Config,
    pub(crate) content: Arc<Content>,
    /// Whether the run has been won or lost. Such a run is never saved.
    #[serde(skip)]
    pub(crate) is_over: bool,
}

impl Run {
    pub(crate) fn new(seed: Seed, config: Config, content: Arc<Content>) -> Self {
        Self {
            seed,
            is_daily: false,
            floor: 0,
            hero: Id::new(DEFAULT_HERO),
            challenges: default(),
            inventory: default(),
            is_arriving: false,
            wounds: 0,
            gifts: Vec::new(),
            passed_over: Vec::new(),
            weapons: Vec::new(),
            ways: Vec::new(),
            way: 0,
            path: Vec::new(),
            extra_gifts: 0,
            has_missed_gift: false,
            locked: default(),
            difficulty: default(),
            speed_percent: None,
            first_try_of: None,
            is_from_link: false,
            config,
            content,
            is_over: false,
        }
    }

    /// The daily run, which is the same for everyone: the newest defaults, no mods, nothing locked,
    /// and the UTC date as the seed.
    pub(crate) fn daily(now: SystemTime) -> Self {
        let day = Day::of(now);
        let seed = Seed::new(day.to_string().replace('-', ""));
        Self { first_try_of: Some(day), ..Self::daily_of(seed) }
    }

    /// The daily run that has this seed, as a try that does not count.
    pub(crate) fn daily_of(seed: Seed) -> Self {
        let RunChoice { hero, challenges } = RunChoice::drawn(&seed, &Content::built_in());
        Self {
            is_daily: true,
            hero,
            challenges,
            ..Self::new(seed, Config::default(), Content::built_in())
        }
    }

    /// A new run with the live config and content, in the chosen mode. Its seed is the config's, or
    /// else the one that the title screen shows.
    pub(crate) fn configured(world: &World) -> Self {
        let live_config = world.resource::<LiveConfig>();
        // The session's seed may be that of a linked level, or have moved on from a linked run's.
        let is_linked =
            live_config.has_linked_level() || !live_config.linked_run_settings().is_empty();
        let seed = match is_linked {
            true => live_config.run_config().seed_or_fresh(),
            false => world.resource::<Session>().seed.clone(),
        };
        Self::seeded(world, seed)
    }

    /// Like [`Self::configured`], but with this seed.
    pub(crate) fn seeded(world: &World, seed: Seed) -> Self {
        let live_config = world.resource::<LiveConfig>();
        let is_from_link = live_config
            .linked_run_settings()
            .iter()
            .any(|setting| !matches!(&setting.value, Value::Seed(linked) if *linked != seed));
        let (mut config, content) =
            (live_config.run_config().clone(), world.resource::<LiveContent>().content.clone());
        let (session, settings, profile) = (
            world.resource::<Session>(),
            world.resource::<Settings>(),
            world.resource::<Profile>(),
        );
        let difficulty = settings.difficulty.min(settings.hardest_open(profile));
        difficulty.apply(&mut config, settings.extra_hearts);
        let locked = if session.is_all_open || settings.unlock_all {
            default()
        } else {
            content.locked_for(&profile.feats)
        };
        let speed_percent = (difficulty == Difficulty::EASIER).then_some(settings.speed_percent);
        let RunChoice { hero, challenges } = RunChoice::of_player(world, &content);
        Self {
            hero,
            challenges,
            locked,
            difficulty,
            speed_percent,
            is_from_link,
            ..Self::new(seed, config, content)
        }
    }

    /// Whether the run counts under the normal mode.
    pub(crate) fn is_normal(&self) -> bool {
        self.difficulty == Difficulty::NORMAL && !self.is_from_link
    }

    pub(crate) fn mode_name(&self) -> Phrase {
        self.difficulty.mode_name(self.is_from_link)
    }

    /// The set of rules under which the run's records are kept.
    pub(crate) fn rules(&self) -> RuleSet {
        let Self { difficulty, is_from_link, speed_percent, .. } = *self;
        let mode =
            (!self.is_normal()).then_some(RunMode { difficulty, is_from_link, speed_percent });
        let (hero, challenges) = (self.hero.clone(), self.challenges.clone());
        RuleSet { mode, hero, challenges, ..RuleSet::of(&self.config, &self.content) }
    }

    /// The same run from its first floor.
    pub(crate) fn again(&self) -> Self {
        let Self { is_daily, is_from_link, difficulty, speed_percent, .. } = *self;
        Self {
            is_daily,
            is_from_link,
            difficulty,
            speed_percent,
            hero: self.hero.clone(),
            challenges: self.challenges.clone(),
            locked: self.locked.clone(),
            ..Self::new(self.seed.clone(), self.config.clone(), self.content.clone())
        }
    }

    /// The hero's full hearts at the top of this floor.
    pub(crate) fn hearts(&self) -> u32 {
        Powers::of(&self.hero, &self.inventory, &self.config, &self.content).hearts
    }

    pub(crate) fn floors(&self) -> usize {
        self.content.floor_count(&self.config)
    }

    /// The map of the run.
    pub(crate) fn descent(&self) -> Descent {
        Descent::new(&self.config, &self.content, &self.seed)
    }

    /// The config of this floor, and the floor itself.
    pub(super) fn floor_request(&self, attempt: u32) -> (Config, LevelRequest) {
        let FloorPlan { config, recipe, furniture, seed, stock } = FloorPlan::by_way(
            &self.content.with_challenges(&self.config, &self.challenges),
            &self.content.without(&self.locked),
            &self.seed,
            self.floor,
            self.way,
        );
        let request = LevelRequest {
            recipe,
            seed,
            role: LevelRole::Floor { depth: self.floor, is_last: self.floor + 1 == self.floors() },
            furniture,
            stock,
            shown_map: None,
            hero: self.hero.clone(),
            inventory: self.inventory.clone(),
            is_arriving: self.is_arriving,
            wounds: self.wounds,
            way: self.way,
            attempt,
        };
        (config, request)
    }
}

/// Starts a new run. A saved run ends only if it is named as given up.
pub(crate) fn start(world: &mut World, mut run: Run, given_up: Option<&Resumable>) {
    match run.config.check_run_playable().and_then(|()| run.content.checked_with(&run.config)) {
        Ok(content) => run.content = content,
        Err(error) => return world.resource_mut::<Notices>().warn(error.summary()),
    }
    given_up.into_iter().for_each(|saved| resuming::give_up(world, saved));
    resuming::claim_free_slot(world);
    // The try counts from its start, so that giving up is no way to have another.
    run.first_try_of = run.first_try_of.filter(|&day| {
        change_profile(world, move |profile| {
            !profile.dailies.contains_key(&day) && profile.dailies.insert(day, None).is_none()
        })
    });
    // A retry has what the last try unlocked.
    let still = run.content.locked_for(&world.resource::<Profile>().feats);
    run.locked = Locked {
        weapons: &run.locked.weapons & &still.weapons,
        relics: &run.locked.relics & &still.relics,
    };
    let biome = run.descent().rows[0].biome.clone();
    let mut open: Vec<_> = run
        .content
        .weapons_in(&biome)
        .filter(|id| !run.locked.weapons.contains(*id))
        .cloned()
        .collect();
    // The standard weapon is offered first. It is the built-in one that is found in every biome.
    let built_in = Content::built_in();
    let is_standard = |id: &Id| {
        let Some(weapon) = built_in.weapons.get(id) else { return false };
        built_in.biomes.values().all(|biome| weapon.habitat.weight_in(biome) > 0)
    };
    open.sort_by_key(|id| (run.content.weapons[id].unlock.is_some(), !is_standard(id)));
    run.inventory = world.resource::<Session>().first_inventory(&run.content, &biome, &run.seed);
    if world.resource::<Session>().outfit.weapon.is_none() {
        run.inventory.weapon = open[0].clone();
        run.weapons = if open.len() > 1 { open } else { Vec::new() };
    }
    resuming::play_on(world, SavedRun::at_top_of_floor(run, default()));
}

pub(crate) fn start_configured(world: &mut World) {
    start(world, Run::configured(world), None);
}

pub(super) fn enter(world: &mut World, run: Run, stats: RunStats) {
    let content = Arc::new(run.content.configured(&run.config).into_owned());
    world.insert_resource(Run { content, ..run });
    world.insert_resource(stats);
    // The next new run must not be this one again, unless the config says so.
    let next_seed = world.resource::<LiveConfig>().config().seed_or_fresh();
    let mut session = world.resource_mut::<Session>();
    session.enter(Mode::Run);
    session.seed = next_seed;
    session.attempt += 1;
}

/// Goes down the stairs, or wins.
pub(super) fn leave_floor(world: &mut World) {
    let wounds = world
        .query_filtered::<&Health, With<Hero>>()
        .iter(world)
        .next()
        .map_or(0, |health| health.wounds);
    if world.resource::<LevelRole>().is_last_floor() {
        return end_run(world, RunOutcome::Won);
    }
    let inventory = current_inventory(world).clone();
    let left_to_slay = world.resource::<GiftQuota>().left_to_slay(world.resource());
    let mut offers = world.query::<&Offer>();
    let left: BTreeSet<_> = offers.iter(world).filter_map(|it| it.ware.relic.clone()).collect();
    let mut run = world.resource_mut::<Run>();
    if run.config.run.fresh_gifts {
        run.passed_over = left.into_iter().collect();
    }
    (run.floor, run.wounds) = (run.floor + 1, wounds);
    (run.inventory, run.is_arriving) = (inventory, true);
    run.has_missed_gift = left_to_slay > 0;
    run.offer_ways();
    if run.ways.is_empty() && run.has_earned_gift() {
        run.offer_gifts();
    }
}
