//! The level that stands, what it is for, and how it has turned out.

use std::sync::OnceLock;

use bevy::prelude::*;

use super::{schedule::BuildSystems, states::BUILD_LEVEL};
use crate::levels::{Level, dungeon::Pass, maze::Move};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().insert_resource(LevelRole::BACKDROP);
    let reopen = |mut verdict: ResMut<Verdict>| *verdict = Verdict::Open;
    app.add_systems(BUILD_LEVEL, reopen.in_set(BuildSystems::Clear));
}

/// As it was generated: doors and monsters are entities of their own.
#[derive(Resource, Deref)]
pub(crate) struct CurrentLevel {
    #[deref]
    pub(crate) level: Level,
    /// How a maze was carved, where that is to be shown.
    pub(crate) moves: Vec<Move>,
    shortest_steps: OnceLock<usize>,
}

impl CurrentLevel {
    pub(crate) fn new(level: Level, moves: Vec<Move>) -> Self {
        Self { level, moves, shortest_steps: OnceLock::new() }
    }

    /// From the start to the exit. It floods the level, once.
    pub(crate) fn shortest_steps(&self) -> usize {
        *self.shortest_steps.get_or_init(|| self.route().len().saturating_sub(1))
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) enum LevelRole {
    /// Only to be looked at. A dungeon stops after this pass, if one is given.
    Exhibit(Option<Pass>),
    Free,
    /// A floor of a run, counted from 0.
    Floor {
        depth: usize,
        is_last: bool,
    },
}

impl LevelRole {
    /// What lies behind the title screen.
    pub(crate) const BACKDROP: Self = Self::Exhibit(None);

    pub(crate) fn is_playable(self) -> bool {
        !matches!(self, Self::Exhibit(_))
    }

    pub(crate) fn is_last_floor(self) -> bool {
        matches!(self, Self::Floor { is_last: true, .. })
    }
}

/// How the present level has turned out.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Verdict {
    #[default]
    Open,
    Won,
    Died,
}
