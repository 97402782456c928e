//! The keys that change level outside a run.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::{Mode, Session};
use crate::{
    config::fresh_seed,
    game::{
        Frame,
        input::{Action, Actions},
        menu::{Menu, Page},
        play::minefield::{Field, ReplayedDig},
    },
    levels::Scene,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, change_level.in_set(Frame::Listen));
}

fn change_level(
    actions: Actions,
    menu: Res<Menu>,
    field: Option<Res<Field>>,
    mut session: ResMut<Session>,
    mut replayed: ResMut<ReplayedDig>,
) {
    if session.mode == Mode::Run
        || !matches!(menu.page(), None | Some(Page::Title | Page::MazeWalked | Page::Death))
    {
        return;
    }
    if actions.just_pressed(&Action::NewSeed) {
        session.seed = fresh_seed();
    }
    if actions.just_pressed(&Action::NextScene) {
        let next = if session.mode == Mode::Title { 0 } else { session.scene as usize + 1 };
        session.enter_free_play(Scene::iter().nth(next).unwrap_or(Scene::Dungeon));
    }
    if actions.just_pressed(&Action::Retry) && session.mode == Mode::FreePlay {
        replayed.0 = field.and_then(|field| field.game.first_dig());
        session.attempt += 1;
    }
}
