//! What follows when a level is won or the hero dies.

use bevy::prelude::*;

use super::{Mode, Session, run};
use crate::{
    game::{
        Frame,
        menu::{Menu, Page},
        play::Verdict,
    },
    levels::Scene,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        conclude_level.before(Frame::Listen).run_if(resource_changed::<Verdict>),
    );
}

fn conclude_level(world: &mut World) {
    let session = world.resource::<Session>();
    let page = match (*world.resource::<Verdict>(), session.mode, session.scene) {
        (Verdict::Open, ..) | (_, Mode::Title, _) => return,
        (Verdict::Won, Mode::Run, _) => run::leave_floor(world),
        (Verdict::Died, Mode::Run, _) => run::end(world, false),
        (Verdict::Died, Mode::FreePlay, _) => Page::Death,
        (Verdict::Won, Mode::FreePlay, Scene::Maze) => Page::MazeWalked,
        (Verdict::Won, Mode::FreePlay, _) => return world.resource_mut::<Session>().advance_seed(),
    };
    world.resource_mut::<Menu>().show(page);
}
