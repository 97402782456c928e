//! What follows when a level is won or the hero dies, and which screen is showing.

use bevy::prelude::*;

use super::{
    Mode, Session, endings,
    run::{self, Run},
};
use crate::{
    game::{
        core::{
            level::{LevelRole, Verdict},
            states::Screen,
        },
        plugin::LevelState,
        scenes::background_build::BackgroundBuild,
        sim::boards::minefield::MinefieldBoard,
    },
    levels::{Scene, minefield::rules::BoardOutcome},
};

pub(super) fn conclude_level(world: &mut World) {
    // The title's fight may end in the very frame in which the player starts a run.
    if *world.resource::<LevelRole>() == LevelRole::TitleFight {
        return;
    }
    let session = world.resource::<Session>();
    match (*world.resource::<Verdict>(), session.mode, session.scene) {
        (Verdict::Won, Mode::Run, _) => run::leave_floor(world),
        (Verdict::Died, Mode::Run, _) => endings::lose_run(world),
        // A maze shows its result first.
        (Verdict::Won, Mode::FreePlay, Scene::Dungeon | Scene::Minefield) => {
            world.resource_mut::<Session>().advance_seed();
        }
        _ => {}
    }
}

pub(super) fn choose_screen(
    session: Res<Session>,
    run: Option<Res<Run>>,
    verdict: Res<Verdict>,
    board: Option<Res<MinefieldBoard>>,
    next_level: Res<NextState<LevelState>>,
    background_build: Option<Res<BackgroundBuild>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    // A level that is about to be replaced takes its verdict with it.
    let is_staying = matches!(*next_level, NextState::Unchanged);
    let is_board_lost =
        is_staying && board.is_some_and(|it| it.game.outcome() == BoardOutcome::Lost);
    let wanted = match (session.mode, if is_staying { *verdict } else { Verdict::Open }) {
        (Mode::Title, _) => Screen::Title,
        (_, Verdict::Died) => Screen::Death,
        (Mode::Run, Verdict::Won) => Screen::Victory,
        (Mode::FreePlay, Verdict::Won) => Screen::MazeWalked,
        _ if session.is_paused => Screen::Paused,
        (Mode::FreePlay, _) if is_board_lost && background_build.is_none() => Screen::BoardLost,
        // A choice waits until its floor is built, so that a replay can make it in the same state.
        _ if background_build.is_some() => Screen::Playing,
        (Mode::Run, _) if run.is_some_and(|run| run.choosing().is_some()) => Screen::Offers,
        _ => Screen::Playing,
    };
    NextState::set_if_neq(&mut screen, wanted);
}
