//! The keys that act on the session and not on the hero.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::actions::Actions;
use crate::{
    config::fresh_seed,
    game::{
        core::{schedule::FrameSystems, states::Screen},
        scenes::{carving::Carving, furnish::ReplayedDig},
        session::{Mode, Session, bindings::Action},
        sim::boards::minefield::MinefieldBoard,
    },
    levels::Scene,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PageHasKeys>();
    app.add_systems(
        Update,
        (change_level, skip_carving.run_if(in_state(Screen::Playing))).in_set(FrameSystems::Listen),
    );
}

/// Whether the open page keeps all keys to itself: it takes letters, binds a key, or has only just
/// interrupted play.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PageHasKeys(pub(crate) bool);

fn skip_carving(actions: Actions, mut carving: If<ResMut<Carving>>) {
    if [Action::Strike, Action::Confirm].iter().any(|action| actions.just_pressed(action)) {
        carving.skip();
    }
}

fn change_level(
    actions: Actions,
    board: Option<Res<MinefieldBoard>>,
    page_has_keys: Res<PageHasKeys>,
    mut session: ResMut<Session>,
    mut replayed: ResMut<ReplayedDig>,
) {
    if page_has_keys.0 || session.mode == Mode::Run {
        return;
    }
    if actions.just_pressed(&Action::NewSeed) {
        session.seed = fresh_seed();
    }
    for _ in 0..actions.count(Action::NextScene) {
        let next = if session.mode == Mode::Title { 0 } else { session.scene as usize + 1 };
        session.enter_free_play(Scene::iter().nth(next).unwrap_or(Scene::Dungeon));
    }
    if actions.just_pressed(&Action::Retry) && session.mode == Mode::FreePlay {
        replayed.0 = board.and_then(|board| board.game.first_dig());
        session.attempt += 1;
    }
}
