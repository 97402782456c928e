//! The first floor teaches the controls in three prompts. Each stays until it has been tried.

use bevy::prelude::*;

use crate::game::{
    core::{
        cues::{Cue, Happening},
        level::LevelRole,
        schedule::{BuildSystems, FrameSystems},
        states::BUILD_LEVEL,
    },
    session::bindings::{Action, Bindings},
    sim::hero::HeroTile,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lesson>()
        .add_systems(BUILD_LEVEL, begin_lessons.in_set(BuildSystems::Show));
    app.add_systems(Update, advance_lesson.in_set(FrameSystems::Draw));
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
            Self::Swing => Some(format!("{} attacks.", name(Action::Strike))),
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
