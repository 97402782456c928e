//! Watches the bot tick by tick, and writes its report.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Ending, Report, Wound};
use crate::{
    game::{
        core::{
            cues::{Cue, Happening},
            level::{LevelRole, Verdict},
            schedule::{TICK, TickSystems},
            space,
        },
        plugin::{BUILD_LEVEL, BuildSystems},
        session::run::Run,
        sim::{
            exit::Exit, ground::Ground, health::HeartsLost, hero::Hero, monsters::Monster,
            physics::Body, relics::RelicActed, sight::Sight, wares::Offer,
        },
    },
    levels::{grid::Pos, stock::item::Price, terrain::Traits},
};

pub(in crate::game) fn plugin(app: &mut App) {
    app.init_resource::<Watch>();
    app.add_systems(
        FixedUpdate,
        (count_doings, judge_progress).chain().in_set(TickSystems::Record),
    );
    app.add_systems(BUILD_LEVEL, begin_floor.in_set(BuildSystems::Clear));
    app.add_systems(Update, count_gifts.run_if(resource_exists_and_changed::<Run>));
}

/// Ticks without a deed or a step onto a tile that it has not just been on, after which the bot is
/// stuck. And ticks without a new tile or a gain, however much it fights.
const PATIENCE: [u32; 2] = [60 * 60, 10 * 60 * 60];

#[derive(Resource, Default)]
pub(super) struct Watch {
    pub(super) report: Report,
    pub(super) is_over: bool,
    /// The tiles trodden since the last deed, and on this floor.
    trodden: [HashSet<Pos>; 2],
    idle_ticks: [u32; 2],
    wares_seen: HashSet<Entity>,
    boss_seconds: f64,
}

fn count_gifts(run: Res<Run>, mut watch: ResMut<Watch>) {
    watch.report.offered.extend(run.gifts.iter().cloned());
}

fn begin_floor(mut watch: ResMut<Watch>) {
    *watch = Watch { report: std::mem::take(&mut watch.report), ..default() };
}

fn count_doings(
    role: Res<LevelRole>,
    exit: Res<Exit>,
    sight: Res<Sight>,
    offers: Query<(Entity, &Offer)>,
    monsters: Query<&Monster>,
    mut lost: MessageReader<HeartsLost>,
    mut acted: MessageReader<RelicActed>,
    mut watch: ResMut<Watch>,
) {
    let Watch { report, wares_seen, boss_seconds, .. } = &mut *watch;
    report.floor = if let LevelRole::Floor { depth, .. } = *role { depth + 1 } else { 1 };
    report.seconds += TICK.as_secs_f64();
    report.wounds.extend(lost.read().map(|lost| Wound {
        floor: report.floor,
        cause: lost.to.clone(),
        hearts: lost.hearts,
    }));
    acted.read().for_each(|relic| *report.fired.entry(relic.0.clone()).or_default() += 1);
    let newly_seen = offers.iter().filter(|(entity, offer)| {
        sight.sees(space::tile_at(offer.at)) && wares_seen.insert(*entity)
    });
    for (_, Offer { ware, .. }) in newly_seen {
        report.offered.extend(ware.relic.clone());
        report.coins[1] += if let Price::Coins(coins) = ware.price { coins } else { 0 };
    }
    match &*exit {
        Exit::Guarded(boss)
            if monsters.iter().any(|it| it.species.id == *boss && it.mood.is_hunting()) =>
        {
            if *boss_seconds == 0.0 {
                report.bosses.push((boss.clone(), None));
            }
            *boss_seconds += TICK.as_secs_f64();
        }
        Exit::Open if *boss_seconds > 0.0 => {
            report.bosses.last_mut().into_iter().for_each(|fight| fight.1 = Some(*boss_seconds))
        }
        _ => {}
    }
}

fn judge_progress(
    role: Res<LevelRole>,
    verdict: Res<Verdict>,
    ground: Res<Ground>,
    hero: Single<&Body, With<Hero>>,
    mut cues: MessageReader<Cue>,
    mut watch: ResMut<Watch>,
) {
    use Happening::{Buy, Coin, Dig, Door, Gate, Hit, Key, Potion, Slay, Stun};
    if watch.is_over {
        return;
    }
    let (tile, Watch { trodden, idle_ticks, .. }) = (space::tile_at(hero.at), &mut *watch);
    for cue in cues.read() {
        let is_gain = matches!(cue.0, Buy | Coin | Dig | Door | Key);
        if is_gain || matches!(cue.0, Gate | Hit | Potion | Slay | Stun) {
            trodden[0].clear();
        }
        idle_ticks[1] *= u32::from(!is_gain);
    }
    for (trodden, idle_ticks) in trodden.iter_mut().zip(&mut *idle_ticks) {
        *idle_ticks = if trodden.insert(tile) { 0 } else { *idle_ticks + 1 };
    }
    watch.report.ending = match *verdict {
        Verdict::Won if *role == LevelRole::Free || role.is_last_floor() => Ending::Won,
        Verdict::Died => Ending::Died,
        _ if ground.terrain(tile).has(Traits::STOPS_SHOTS) => Ending::LeftTheFloor,
        _ if idle_ticks.iter().zip(PATIENCE).any(|(&idle, patience)| idle > patience) => {
            Ending::Stuck
        }
        _ => return,
    };
    (watch.report.tile, watch.is_over) = (tile, true);
}
