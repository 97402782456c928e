//! The first floor teaches the controls in three prompts. Each stays until it has been tried.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            cues::{Cue, Happening},
            level::LevelRole,
            schedule::{BuildSystems, FrameSystems},
            states::BUILD_LEVEL,
        },
        session::bindings::{Action, Bindings},
        sim::{hero::HeroTile, mined_rooms::MinedRoom},
        view::mined_rooms::PointedMine,
    },
    levels::minefield::{hint::proved, rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MineLesson>()
        .init_resource::<Lesson>()
        .add_systems(BUILD_LEVEL, begin_lessons.in_set(BuildSystems::Show));
    app.add_systems(Update, (advance_lesson, point_out_a_mine).in_set(FrameSystems::Draw));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Lesson {
    Walk,
    Swing,
    Dash,
    #[default]
    Done,
}

impl Lesson {
    pub(super) fn prompt(
        self,
        bindings: &Bindings,
        name: impl Fn(Action) -> String,
    ) -> Option<String> {
        match self {
            Self::Walk => {
                Some(format!("Walk with {}, and find the way down.", bindings.walking_keys()))
            }
            Self::Swing => {
                Some(format!("{} attacks, or click where you aim.", name(Action::Strike)))
            }
            Self::Dash => Some(format!(
                "{} dashes through danger. Lost? {} shows the way.",
                name(Action::Dash),
                name(Action::Hint)
            )),
            Self::Done => None,
        }
    }
}

fn begin_lessons(role: Res<LevelRole>, mut lesson: ResMut<Lesson>) {
    *lesson = if matches!(*role, LevelRole::Floor { depth: 0, .. }) {
        Lesson::Walk
    } else {
        Lesson::Done
    };
}

fn advance_lesson(
    hero_tile: Single<&HeroTile>,
    mut cues: MessageReader<Cue>,
    mut lesson: ResMut<Lesson>,
) {
    for cue in cues.read() {
        *lesson = match (*lesson, cue.0) {
            (Lesson::Walk, Happening::Step) if hero_tile.steps >= 3 => Lesson::Swing,
            (Lesson::Swing, Happening::HeroAttack | Happening::Dig) => Lesson::Dash,
            (Lesson::Dash, Happening::Dash) => Lesson::Done,
            (same, _) => same,
        };
    }
}

/// The first mined room points out a mine, until one has gone off under a monster.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum MineLesson {
    #[default]
    Waiting,
    Flag,
    Lure,
    Done,
}

impl MineLesson {
    pub(super) fn prompt(self, name: impl Fn(Action) -> String) -> Option<String> {
        match self {
            Self::Flag => Some(format!(
                "The numbers show a mine at the mark. Flag it: right click, or {} on it. Walking is safe.",
                name(Action::Flag)
            )),
            Self::Lure => Some("A flagged mine is armed. Lead a monster over it!".to_owned()),
            Self::Waiting | Self::Done => None,
        }
    }
}

fn point_out_a_mine(
    hero: Single<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut lesson: ResMut<MineLesson>,
    mut pointed: ResMut<PointedMine>,
    mut cues: MessageReader<Cue>,
) {
    let has_blown = cues.read().any(|cue| cue.0 == Happening::Blast);
    let room = rooms.iter().find(|room| room.holds(hero.tile));
    let mine = room.filter(|_| *lesson != MineLesson::Done).and_then(|room| {
        let mines = proved(&room.game, true)
            .mines
            .into_iter()
            .filter(|&mine| room.game.face(mine) == Face::Hidden);
        mines
            .map(|mine| room.floor.tile(mine))
            .min_by_key(|pos| pos.distance_squared(room.chest_tile()))
    });
    *lesson = match (*lesson, room) {
        (MineLesson::Done, _) => MineLesson::Done,
        (MineLesson::Lure, _) if has_blown => MineLesson::Done,
        (_, Some(room)) if room.tiles_showing(Face::Flagged).next().is_some() => MineLesson::Lure,
        _ if mine.is_some() => MineLesson::Flag,
        _ => MineLesson::Waiting,
    };
    pointed.set_if_neq(PointedMine(mine.filter(|_| *lesson == MineLesson::Flag)));
}
