//! The autoplayer. It reads the game as a player could and answers only with commands.
//!
//! It knows the layout, as a player with the hint key does. It does not know where mines are.

mod fighting;
mod walking;

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            schedule::{BuildSystems, TickSystems},
            states::{BUILD_LEVEL, Screen},
        },
        session::{
            Session, SessionSystems,
            run::{self, Run},
        },
        sim::{intent::Intent, progress::Progress},
    },
    levels::{Dice, Seed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, answer_pages.before(SessionSystems).run_if(resource_exists::<Bot>));
    // It thinks once a tick and not once a frame, so a seed plays out the same at any frame rate.
    let thinking = (let_go, walking::walk, fighting::fight).chain();
    app.add_systems(
        FixedUpdate,
        thinking.in_set(TickSystems::Command).run_if(resource_exists::<Bot>),
    );
    app.add_systems(
        BUILD_LEVEL,
        (|mut bot: ResMut<Bot>| bot.walk = default())
            .in_set(BuildSystems::Clear)
            .run_if(resource_exists::<Bot>),
    );
}

/// While this exists, the bot plays.
#[derive(Resource)]
pub(crate) struct Bot {
    dice: Dice,
    pub(crate) walk: walking::Walk,
    /// Seconds for which it has looked at the open page.
    waited: f32,
}

impl Bot {
    pub(crate) fn new(seed: &Seed) -> Self {
        Self { dice: seed.stream("bot"), walk: default(), waited: 0.0 }
    }
}

fn let_go(mut intent: ResMut<Intent>) {
    *intent = default();
}

/// Seconds for which the bot lets a page be read.
const READING_SECONDS: f32 = 0.8;

/// Takes the best upgrade and goes on to the next maze. Other pages are the onlooker's.
fn answer_pages(world: &mut World) {
    let screen = **world.resource::<State<Screen>>();
    let seconds = world.resource::<Time<Real>>().delta_secs();
    let mut bot = world.resource_mut::<Bot>();
    bot.waited = if screen == Screen::Playing { 0.0 } else { bot.waited + seconds };
    match screen {
        _ if bot.waited < READING_SECONDS => {}
        Screen::Gifts => {
            // The upgrades are listed best first, and a second of one is worth less.
            let (offers, progress) =
                (world.resource::<Run>().offers(), world.resource::<Progress>());
            let best =
                offers.into_iter().min_by_key(|&offer| offer as u16 + 2 * progress.count(offer));
            run::take_upgrade(world, best.expect("there are offers"));
        }
        Screen::MazeWalked => world.resource_mut::<Session>().advance_seed(),
        _ => {}
    }
}
