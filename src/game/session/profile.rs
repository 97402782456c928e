//! What lasts from run to run: feats, the book, lessons, past runs, daily runs and best times.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use serde::{Deserialize, Serialize};

use super::{
    difficulty::Difficulty,
    past_run::{Day, PastRun, RunOutcome},
    recording::playback::Playback,
    records::{Records, Tally},
    run::Run,
    storage::{RetrySystems, change_stored, latest, load_stored, retry_changes},
};
use crate::{
    content::{hero::DEFAULT_HERO, unlock::Feats},
    game::{
        core::{level::LevelRole, space, states::Screen},
        sim::{
            hero::{inventory::Inventory, sight::HeroSight},
            items::wares::Offer,
            monsters::{Monster, Mood},
            physics::Body,
            run_stats::RunStats,
        },
    },
    levels::id::Id,
    migrations,
    platform::store::{Migration, Stored, require},
};

pub(super) fn plugin(app: &mut App) {
    let mut profile: Profile = load_stored(app.world_mut()).unwrap_or_default();
    profile.take_in(app.world().resource());
    app.insert_resource(profile);
    app.add_systems(Last, retry_changes::<Profile>.in_set(RetrySystems::Changes));
    app.add_systems(
        Update,
        reload_profile
            .run_if(in_state(Screen::Title))
            .run_if(state_changed::<Screen>.or_else(on_real_timer(Duration::from_secs(1)))),
    );
    let is_due = on_real_timer(Duration::from_millis(250));
    app.add_systems(
        PostUpdate,
        fill_book
            .run_if(is_due.or_else(state_changed::<Screen>))
            .run_if(not(resource_exists::<Playback>))
            .run_if(not(resource_equals(LevelRole::TitleFight))),
    );
}

const LONGEST_HISTORY: usize = 50;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub(crate) feats: Feats,
    /// The hardest mode that wins have opened.
    pub(crate) hardest_open: Difficulty,
    /// The mark of each hero that has won a run.
    pub(crate) best_wins: BTreeMap<Id, BestWin>,
    /// The monsters that have been met.
    pub(crate) monsters: BTreeSet<Id>,
    pub(crate) relics: BTreeSet<Id>,
    /// The lessons that have been taught, by name.
    pub(crate) lessons: BTreeSet<String>,
    /// The past runs, the latest first.
    pub(crate) history: Vec<PastRun>,
    /// The first try at each day's daily run. It is `None` until that try has ended.
    pub(crate) dailies: BTreeMap<Day, Option<PastRun>>,
    /// The best times in seconds, by the config keys of the maze or the board.
    pub(crate) best_times: BTreeMap<String, f64>,
    /// The mazes and boards whose answer has been shown, the latest last. They set no best time.
    pub(crate) spoiled_levels: Vec<u32>,
}

/// The most challenges and the hardest mode that one hero has won with, perhaps in two runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BestWin {
    pub(crate) challenges: usize,
    pub(crate) difficulty: Difficulty,
}

impl BestWin {
    /// Takes another win in. Challenges that were won in the easier mode count only until a hero has
    /// won in another.
    fn with(self, other: Self) -> Self {
        let challenges = |win: Self| (win.difficulty > Difficulty::EASIER, win.challenges);
        Self {
            challenges: challenges(self).max(challenges(other)).1,
            difficulty: self.difficulty.max(other.difficulty),
        }
    }
}

impl Stored for Profile {
    const NAME: &str = "profile";
    const MIGRATIONS: &[Migration] = migrations::profile::MIGRATIONS;

    fn check(&self) -> Result<(), &'static str> {
        require("hardest_open", self.hardest_open >= Difficulty::NORMAL)?;
        require("best_times", self.best_times.values().all(|&seconds| seconds >= 0.0))
    }
}

impl Profile {
    /// Raises the feats to what the records show. Runs that were played before there were profiles
    /// are only in the records.
    fn take_in(&mut self, records: &Records) {
        let sum = |count: fn(&Tally) -> u32| {
            records.tallies.iter().map(count).fold(0, u32::saturating_add)
        };
        let feats = &mut self.feats;
        (feats.runs, feats.wins) =
            (feats.runs.max(sum(|it| it.runs)), feats.wins.max(sum(|it| it.wins)));
        // Every win ended with a boss.
        feats.bosses = feats.bosses.max(feats.wins);
        feats.floor =
            records.tallies.iter().map(|it| it.deepest_floor as u32).fold(feats.floor, u32::max);
        if feats.wins > 0 {
            self.hardest_open = self.hardest_open.max(Difficulty::NORMAL.next());
        }
        for Tally { rules, .. } in records.tallies.iter().filter(|tally| tally.wins > 0) {
            let mode = rules.as_ref().and_then(|rules| rules.mode);
            if mode.is_none_or(|mode| !mode.is_from_link) {
                let hero = rules.as_ref().map_or(Id::new(DEFAULT_HERO), |it| it.hero.clone());
                let challenges = rules.as_ref().map_or(0, |rules| rules.challenges.len());
                let difficulty = mode.map_or(Difficulty::NORMAL, |mode| mode.difficulty);
                self.mark_win(hero, BestWin { challenges, difficulty });
            }
        }
        self.mark_wins_of_history();
    }

    fn mark_win(&mut self, hero: Id, win: BestWin) {
        let best = self.best_wins.entry(hero).or_insert(win);
        *best = best.with(win);
    }

    /// A run from a link may play by any config, so it earns no mark.
    fn mark_wins_of_history(&mut self) {
        let wins =
            self.history.iter().filter(|it| it.outcome == RunOutcome::Won && !it.is_from_link);
        let mark = |past: &PastRun| {
            let win = BestWin { challenges: past.challenges.len(), difficulty: past.difficulty };
            Some((past.hero.id.clone()?, win))
        };
        for (hero, win) in wins.filter_map(mark).collect::<Vec<_>>() {
            self.mark_win(hero, win);
        }
    }

    pub(super) fn note(&mut self, past: &PastRun, stats: &RunStats, daily: Option<Day>) {
        let (feats, is_won) = (&mut self.feats, past.outcome == RunOutcome::Won);
        for (feat, more) in [
            (&mut feats.runs, 1),
            (&mut feats.wins, is_won.into()),
            (&mut feats.slain, stats.slain),
            (&mut feats.bosses, stats.bosses),
            (&mut feats.mine_kills, stats.mine_kills),
            (&mut feats.chords, stats.chords),
            (&mut feats.flawless, stats.flawless),
            (&mut feats.loops, stats.loops),
        ] {
            *feat = feat.saturating_add(more);
        }
        feats.floor = feats.floor.max(past.floor as u32);
        if is_won && !past.is_from_link {
            self.hardest_open = self.hardest_open.max(past.difficulty.next());
        }
        self.history.insert(0, past.clone());
        self.mark_wins_of_history();
        self.history.truncate(LONGEST_HISTORY);
        self.dailies.extend(daily.map(|day| (day, Some(past.clone()))));
    }

    /// Days in a row with a daily run, up to today or, while today's is still to play, yesterday.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let last = if self.dailies.contains_key(&today) { Some(today) } else { today.before() };
        std::iter::successors(last, |day| day.before())
            .take_while(|day| self.dailies.contains_key(day))
            .count()
    }

    pub(crate) fn best_daily(&self) -> Option<(Day, u32)> {
        self.dailies
            .iter()
            .filter_map(|(&day, past)| Some((day, past.as_ref()?.score)))
            .max_by_key(|&(_, score)| score)
    }
}

/// Changes the profile and its file, and returns what the change returns.
pub(crate) fn change_profile<T>(
    world: &mut World,
    change: impl Fn(&mut Profile) -> T + Send + Sync + 'static,
) -> T {
    let records = world.resource::<Records>().clone();
    let (profile, answer) = change_stored(world, move |profile: &mut Profile| {
        profile.take_in(&records);
        change(profile)
    });
    world.insert_resource(profile);
    answer
}

/// Takes in what another copy of the game has stored, such as a daily try that it has spent.
pub(super) fn reload_profile(world: &mut World) {
    let (records, mut profile) = (latest::<Records>(world), latest::<Profile>(world));
    profile.take_in(&records);
    world.resource_mut::<Records>().set_if_neq(records);
    world.resource_mut::<Profile>().set_if_neq(profile);
}

/// The book takes in each monster that is seen awake, and each relic that is offered or held.
fn fill_book(
    mut commands: Commands,
    profile: Res<Profile>,
    inventories: Query<&Inventory>,
    run: Option<Res<Run>>,
    sight: HeroSight,
    monsters: Query<(&Monster, &Body)>,
    offers: Query<&Offer>,
) {
    let is_seen = |at| sight.sees(space::tile_at(at));
    let awake = monsters
        .iter()
        .filter(|(it, body)| it.mood != Mood::Unaware && is_seen(body.at))
        .map(|(it, _)| &it.species.id);
    let wares = offers
        .iter()
        .filter(|offer| is_seen(offer.at))
        .filter_map(|offer| offer.ware.relic.as_ref());
    let relics = wares
        .chain(inventories.iter().flat_map(|inventory| &inventory.relics).map(|held| &held.id))
        .chain(run.iter().flat_map(|run| &run.gifts));
    let monsters: Vec<_> = awake.filter(|id| !profile.monsters.contains(*id)).cloned().collect();
    let relics: Vec<_> = relics.filter(|id| !profile.relics.contains(*id)).cloned().collect();
    if monsters.len() + relics.len() > 0 {
        commands.queue(|world: &mut World| {
            change_profile(world, move |profile| {
                profile.monsters.extend(monsters.iter().cloned());
                profile.relics.extend(relics.iter().cloned());
            })
        });
    }
}
