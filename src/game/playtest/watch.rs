//! Watches the bot tick by tick, and writes its report.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;

use super::{Ending, Report, Wound, pacing};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            level::{LevelRole, Verdict},
            rules::ActiveContent,
            schedule::{TICK, TickSystems},
            space,
            space::TILE,
        },
        plugin::{BUILD_LEVEL, BuildSystems},
        session::run::Run,
        sim::{
            combat::health::{Health, HeartsLost},
            hero::{Hero, inventory::Inventory, powers::HeroPowers, sight::HeroSight},
            items::{relics::RelicActed, wares::Offer},
            monsters::Monster,
            physics::Body,
            terrain::{exit::Exit, ground::Ground},
        },
    },
    levels::{grid::Pos, stock::item::Price, terrain::Traits},
};

pub(in crate::game) fn plugin(app: &mut App) {
    app.init_resource::<Watch>();
    app.add_systems(
        FixedUpdate,
        (
            update_report,
            pacing::time_floor,
            pacing::time_board_fights,
            pacing::time_first_mine_kill,
            judge_progress,
        )
            .chain()
            .in_set(TickSystems::Record),
    );
    app.add_systems(BUILD_LEVEL, begin_floor.in_set(BuildSystems::Clear));
    app.add_systems(Update, count_gifts.run_if(resource_exists_and_changed::<Run>));
}

/// Ticks without headway after which the bot is stuck. Headway is a deed, or a step onto a tile that
/// it has not been on for this long, so the walk back out of a long dead end counts.
const HEADWAY_PATIENCE: u32 = 60 * 60;
/// Ticks without a new tile or a gain after which the bot is stuck, however much it walks and
/// fights. The time that it takes to walk back over all of the floor that it has trodden is added.
const GAIN_PATIENCE: u32 = 10 * 60 * 60;

#[derive(Resource, Default)]
pub(in crate::game) struct Watch {
    pub(super) report: Report,
    pub(in crate::game) is_over: bool,
    /// The present tick, counted from the start of the floor.
    tick: u32,
    /// Each tile that the hero has stood on, with the last tick in which it did.
    trodden: HashMap<Pos, u32>,
    last_deed: u32,
    last_headway: u32,
    last_gain: u32,
    /// The wounds of the bosses that are alive. They cannot be mended, so any change is a gain.
    boss_wounds: u32,
    wares_seen: HashSet<Entity>,
    boss_seconds: f64,
    /// Seconds since the last fight or find.
    pub(super) lull: f64,
    /// The ambush of the mined room that is being fought in.
    pub(super) shut_board: Option<Entity>,
}

fn count_gifts(run: Res<Run>, mut watch: ResMut<Watch>) {
    watch.report.offered.extend(run.gifts.iter().cloned());
}

fn begin_floor(mut watch: ResMut<Watch>) {
    *watch = Watch { report: std::mem::take(&mut watch.report), ..default() };
}

fn update_report(
    role: Res<LevelRole>,
    exit: Res<Exit>,
    sight: HeroSight,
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
    content: Res<ActiveContent>,
    powers: HeroPowers,
    hero: Single<(&Hero, &Inventory, &Body)>,
    monsters: Query<(&Monster, &Health)>,
    mut cues: MessageReader<Cue>,
    mut watch: ResMut<Watch>,
) {
    use CueKind::{Buy, Coin, Dig, Door, Gate, Hit, Key, Potion, Slay, Stun};
    if watch.is_over {
        return;
    }
    watch.tick += 1;
    let (hero, inventory, body) = *hero;
    let (tile, now) = (space::tile_at(body.at), watch.tick);
    for cue in cues.read() {
        let is_gain = matches!(cue.0, Buy | Coin | Dig | Door | Key);
        if is_gain || matches!(cue.0, Gate | Hit | Potion | Slay | Stun) {
            watch.last_deed = now;
        }
        if is_gain {
            watch.last_gain = now;
        }
    }
    let bosses = monsters.iter().filter(|(it, _)| content.monsters[&it.species.id].is_boss);
    let boss_wounds = bosses.map(|(_, health)| health.wounds).sum();
    let last_there = watch.trodden.insert(tile, now);
    if std::mem::replace(&mut watch.boss_wounds, boss_wounds) != boss_wounds || last_there.is_none()
    {
        watch.last_gain = now;
    }
    if last_there.is_none_or(|then| then < watch.last_deed || now - then > HEADWAY_PATIENCE) {
        watch.last_headway = now;
    }
    let ticks_a_tile = TILE / (powers.of(hero, inventory).speed * TICK.as_secs_f32());
    let way_back = (watch.trodden.len() as f32 * ticks_a_tile) as u32;
    let is_stuck = now - watch.last_headway > HEADWAY_PATIENCE
        || now - watch.last_gain > GAIN_PATIENCE + way_back;
    watch.report.ending = match *verdict {
        Verdict::Won if *role == LevelRole::Free || role.is_last_floor() => Ending::Won,
        Verdict::Died => Ending::Died,
        _ if ground.terrain(tile).has(Traits::STOPS_SHOTS) => Ending::LeftTheFloor,
        _ if is_stuck => Ending::Stuck,
        _ => return,
    };
    (watch.report.tile, watch.is_over) = (tile, true);
}
