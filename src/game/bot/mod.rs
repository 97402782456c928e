//! The autoplayer. It reads the game as a player could and answers only by pressing actions.
//!
//! It knows the layout, as a player with the hint key does. It does not know where mines are.

mod fighting;
pub(crate) mod playtest;
mod walking;

use bevy::prelude::*;
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::ActionState};

use super::{
    flow::{
        build::{Build, BuildLevel},
        progress::Progress,
        run::Run,
    },
    input::{self, Action, Intent},
    menu::{Menu, Page},
    play,
};
use crate::levels::{Dice, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        answer_menus.in_set(InputManagerSystem::ManualControl).run_if(resource_exists::<Bot>),
    );
    // It thinks once a tick and not once a frame, so a seed plays out the same at any frame rate.
    let thinking = (let_go, walking::walk, fighting::fight, input::read_intent).chain();
    app.add_systems(FixedPreUpdate, thinking.run_if(resource_exists::<Bot>).run_if(play::is_live));
    app.add_systems(
        BuildLevel,
        (|mut bot: ResMut<Bot>| bot.walk = default())
            .in_set(Build::Clear)
            .run_if(resource_exists::<Bot>),
    );
}

/// While this exists, the bot plays.
#[derive(Resource)]
pub(super) struct Bot {
    dice: Dice,
    walk: walking::Walk,
    /// Seconds since it last pressed a key in a menu.
    waited: f32,
}

impl Bot {
    pub(super) fn new(seed: &Seed) -> Self {
        Self { dice: seed.stream("bot"), walk: default(), waited: 0.0 }
    }
}

type Controls<'w, 's> = Single<'w, 's, &'static mut ActionState<Action>>;

fn let_go(mut controls: Controls, mut intent: ResMut<Intent>) {
    controls.reset_all();
    // The onlooker's keys do not reach the hero.
    *intent = default();
}

/// Seconds for which the bot lets a page be read.
const READING_SECONDS: f32 = 0.8;

/// Takes the best upgrade and goes on to the next maze. Other pages are the onlooker's.
fn answer_menus(
    (time, menu, progress): (Res<Time<Real>>, Res<Menu>, Res<Progress>),
    run: Option<Res<Run>>,
    mut bot: ResMut<Bot>,
    mut controls: Controls,
) {
    let wanted = match (menu.page(), run) {
        (Some(Page::Upgrade), Some(run)) => {
            // The upgrades are listed best first, and a second of one is worth less.
            let offers = run.offers();
            (0..offers.len())
                .min_by_key(|&index| offers[index] as u16 + 2 * progress.count(offers[index]))
                .unwrap_or(0)
        }
        (Some(Page::MazeWalked), _) => 0,
        _ => return bot.waited = 0.0,
    };
    bot.waited += time.delta_secs();
    if bot.waited >= READING_SECONDS {
        bot.waited = 0.0;
        controls.press(if menu.selected() == wanted {
            &Action::Confirm
        } else {
            &Action::MenuDown
        });
    }
}
