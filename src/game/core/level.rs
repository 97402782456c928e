//! What the current level is for, and how it has turned out.

use bevy::prelude::*;

use crate::{
    game::plugin::{BUILD_LEVEL, BuildSystems},
    levels::dungeon::Pass,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().insert_resource(LevelRole::BACKDROP);
    let reopen = |mut verdict: ResMut<Verdict>| *verdict = Verdict::Open;
    app.add_systems(BUILD_LEVEL, reopen.in_set(BuildSystems::Clear));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) enum LevelRole {
    /// The level is only shown, not played. A dungeon stops after this pass, if one is given.
    Preview(Option<Pass>),
    /// The level in which the bot fights behind the title screen. Nothing of it is kept.
    TitleFight,
    Free,
    /// A floor of a run, counted from 0.
    Floor {
        depth: usize,
        is_last: bool,
    },
}

impl LevelRole {
    /// A level that only fills the window, as behind a title screen without fights.
    pub(crate) const BACKDROP: Self = Self::Preview(None);

    pub(crate) fn is_playable(self) -> bool {
        !matches!(self, Self::Preview(_))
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
