//! Times each floor, its longest lull, the fights in mined rooms and the first mine kill.

use bevy::prelude::*;
use strum::{EnumIter, IntoStaticStr};

use super::watch::Watch;
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            level::Verdict,
            schedule::TICK,
        },
        plugin::CurrentLevel,
        sim::{
            combat::health::HeartsLost,
            hero::Hero,
            monsters::{Mood, ambush::Ambush, foes::Foes},
            physics::Body,
            run_stats::RunStats,
            terrain::exit::Exit,
        },
    },
    levels::{Level, Scene, furniture::Role, id::Id},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FloorKind {
    #[default]
    Dungeon,
    Maze,
    Minefield,
    Arena,
    Event,
    Rest,
}

impl FloorKind {
    pub(in crate::game) fn of(level: &Level) -> Self {
        match level.scene() {
            Scene::Dungeon if level.is_arena() => Self::Arena,
            Scene::Dungeon if level.is_small_floor() => match level.rooms()[0].role {
                Role::Rest => Self::Rest,
                _ => Self::Event,
            },
            Scene::Dungeon => Self::Dungeon,
            Scene::Maze => Self::Maze,
            Scene::Minefield => Self::Minefield,
        }
    }
}

/// The bot's time on one floor.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FloorVisit {
    pub(crate) kind: FloorKind,
    pub(crate) biome: Id,
    pub(crate) boss: Option<Id>,
    pub(crate) seconds: f64,
    /// The most seconds on end with no fight and no find.
    pub(crate) longest_lull: f64,
    /// Whether the bot took the exit.
    pub(crate) is_finished: bool,
}

/// The time for which one mined room was shut.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BoardFight {
    pub(crate) seconds: f64,
    pub(crate) hearts_lost: u32,
    /// Whether the room opened again.
    pub(crate) is_finished: bool,
}

pub(super) fn time_first_mine_kill(stats: Res<RunStats>, mut watch: ResMut<Watch>) {
    let report = &mut watch.report;
    if stats.mine_kills > 0 {
        report.first_mine_kill.get_or_insert(report.seconds);
    }
}

/// The choices of a run come between its floors, so each floor starts with no lull.
pub(super) fn time_floor(
    level: Res<CurrentLevel>,
    (verdict, exit): (Res<Verdict>, Res<Exit>),
    hero: Single<&Body, With<Hero>>,
    foes: Foes,
    ambushes: Query<&Ambush>,
    mut cues: MessageReader<Cue>,
    mut watch: ResMut<Watch>,
) {
    let (Watch { report, lull, .. }, kind) = (&mut *watch, FloorKind::of(&level));
    let is_fighting = ambushes.iter().any(Ambush::is_shut)
        || foes.apparent(hero.at).any(|foe| foe.monster.mood != Mood::Unaware);
    let finds = cues.read().filter(|cue| is_find(cue.0, kind)).count();
    *lull = if is_fighting || finds > 0 { 0.0 } else { *lull + TICK.as_secs_f64() };
    let new = FloorVisit { kind, biome: level.biome.clone(), ..default() };
    report.floors.resize(report.floor, new);
    let visit = &mut report.floors[report.floor - 1];
    if let Exit::Barred(Some(boss)) | Exit::Guarded(boss) = &*exit {
        visit.boss.get_or_insert_with(|| boss.clone());
    }
    visit.seconds += TICK.as_secs_f64();
    visit.longest_lull = visit.longest_lull.max(*lull);
    visit.is_finished = *verdict == Verdict::Won;
}

/// A chest has the cue of a key. Only in a dungeon does a wall that crumbles hide a secret.
fn is_find(cue: CueKind, floor: FloorKind) -> bool {
    use CueKind::{Buy, Coin, Crumble, Dig, Door, Key, Potion};
    matches!(cue, Buy | Coin | Dig | Door | Key | Potion)
        || cue == Crumble && floor == FloorKind::Dungeon
}

pub(super) fn time_board_fights(
    level: Res<CurrentLevel>,
    ambushes: Query<(Entity, &Ambush)>,
    mut lost: MessageReader<HeartsLost>,
    mut watch: ResMut<Watch>,
) {
    let Watch { report, shut_board, .. } = &mut *watch;
    let hearts: u32 = lost.read().map(|lost| lost.hearts).sum();
    if let Some((room, fight)) = shut_board.zip(report.board_fights.last_mut()) {
        fight.seconds += TICK.as_secs_f64();
        fight.hearts_lost += hearts;
        fight.is_finished = !ambushes.contains(room);
        shut_board.take_if(|_| fight.is_finished);
    } else if FloorKind::of(&level) == FloorKind::Dungeon
        && let Some((room, _)) = ambushes.iter().find(|(_, it)| it.is_mined && it.is_shut())
    {
        *shut_board = Some(room);
        report.board_fights.push(BoardFight::default());
    }
}
