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

/// Whether the open page keeps all keys to itself.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PageHasKeys(pub(crate) bool);

fn skip_carving(actions: Actions, mut carving: If<ResMut<Carving>>) {
    if [Action::Strike, Action::Confirm].iter().any(|action| actions.just_pressed(action)) {
        carving.skip();
    }
}

/// What free play can do to its level, by a key or from a page.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shortcut {
    NewSeed,
    Retry,
    NextScene,
}

impl Shortcut {
    pub(crate) const ALL: [Self; 3] = [Self::NewSeed, Self::Retry, Self::NextScene];

    pub(crate) fn action(self) -> Action {
        match self {
            Self::NewSeed => Action::NewSeed,
            Self::Retry => Action::Retry,
            Self::NextScene => Action::NextScene,
        }
    }

    pub(crate) fn apply(self, world: &mut World) {
        if let Self::Retry = self {
            let board = world.get_resource::<MinefieldBoard>();
            world.resource_mut::<ReplayedDig>().0 = board.and_then(|board| board.game.first_dig());
        }
        let mut session = world.resource_mut::<Session>();
        session.is_paused = false;
        match self {
            Self::NewSeed => session.seed = fresh_seed(),
            Self::Retry => session.attempt += 1,
            Self::NextScene => {
                let next = Scene::iter().nth(session.scene as usize + 1);
                session.enter_free_play(next.unwrap_or(Scene::Dungeon));
            }
        }
    }
}

fn change_level(
    mut commands: Commands,
    actions: Actions,
    page_has_keys: Res<PageHasKeys>,
    session: Res<Session>,
) {
    if page_has_keys.0 || session.mode != Mode::FreePlay {
        return;
    }
    for shortcut in Shortcut::ALL {
        for _ in 0..actions.count(shortcut.action()) {
            commands.queue(move |world: &mut World| shortcut.apply(world));
        }
    }
}
