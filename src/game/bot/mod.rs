//! The autoplayer. It reads the game as a player could and answers only with commands.
//!
//! It knows the layout, as a player with the hint key does. It does not know where mines are, and
//! knows no monster by name: it dodges whatever shape is announced.

mod fighting;
mod walking;
mod wants;

use std::collections::BTreeMap;

use bevy::{prelude::*, time::Stopwatch};

use crate::{
    game::{
        core::{
            commands::{CommandQueue, Heading, HeroCommand},
            schedule::{BuildSystems, TickSystems},
            states::{BUILD_LEVEL, Screen},
        },
        session::{Session, SessionSystems, run::Run},
        sim::{actors::ActorId, progress::Progress},
    },
    levels::{Dice, Seed, id::Id},
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = resource_exists::<Bot>;
    app.add_systems(PreUpdate, answer_pages.before(SessionSystems).run_if(is_playing));
    // It thinks once a tick and not once a frame, so a seed plays out the same at any frame rate.
    let thinking = (walking::walk, fighting::fight, send_commands).chain();
    app.add_systems(FixedUpdate, thinking.in_set(TickSystems::Command).run_if(is_playing));
    let forget_way = |mut bot: ResMut<Bot>| (bot.walk, bot.reactions) = default();
    app.add_systems(BUILD_LEVEL, forget_way.in_set(BuildSystems::Clear).run_if(is_playing));
}

/// While this exists, the bot plays, and the onlooker's keys do not reach the hero.
#[derive(Resource)]
pub(crate) struct Bot {
    dice: Dice,
    pub(crate) walk: walking::Walk,
    /// For each threat, the time until the bot notices it.
    reactions: BTreeMap<ActorId, Timer>,
    /// What it has decided so far in this tick.
    heading: Vec2,
    presses: Vec<HeroCommand>,
    /// For how long it has looked at the open page.
    reading: Stopwatch,
}

impl Bot {
    pub(crate) fn new(seed: &Seed) -> Self {
        Self {
            dice: seed.stream("bot"),
            walk: default(),
            reactions: default(),
            heading: Vec2::ZERO,
            presses: Vec::new(),
            reading: default(),
        }
    }
}

fn send_commands(mut bot: ResMut<Bot>, mut queue: ResMut<CommandQueue>) {
    queue.push_back(HeroCommand::Steer(Heading::new(std::mem::take(&mut bot.heading))));
    queue.extend(bot.presses.drain(..));
}

/// Seconds for which the bot lets a page be read.
const READING_SECONDS: f32 = 0.8;

/// Takes the best gift and goes on to the next maze. Other pages are the onlooker's.
fn answer_pages(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    run: Option<Res<Run>>,
    progress: Res<Progress>,
    mut bot: ResMut<Bot>,
    mut session: ResMut<Session>,
    mut queue: ResMut<CommandQueue>,
) {
    if screen.is_changed() {
        bot.reading.reset();
    }
    match (**screen, run) {
        _ if bot.reading.tick(time.delta()).elapsed_secs() < READING_SECONDS => {}
        (Screen::Gifts, Some(run)) => {
            // A second of one relic is worth less.
            let worth = |id: &Id| run.content.relics[id].worth - 2 * progress.count(id) as i32;
            let best = run.gifts.iter().enumerate().min_by_key(|(_, id)| -worth(id));
            queue.extend(best.map(|(index, _)| HeroCommand::TakeGift(index)));
        }
        (Screen::MazeWalked, _) => session.advance_seed(),
        _ => {}
    }
}
