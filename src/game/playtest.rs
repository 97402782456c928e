//! Has the bot play one seed without a window, and says how that went.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use super::sim::{ambush::Ambush, ground::Ground};
use crate::{
    config::Config,
    content::Content,
    game::{
        bot::Bot,
        core::{
            cues::{Cue, Happening},
            level::{CurrentLevel, LevelRole, Verdict},
            schedule::TICK,
            space,
        },
        headless,
        session::{
            Session,
            run::{self, Run},
        },
        sim::{hero::Hero, physics::Body, progress::Progress},
    },
    levels::{Scene, Seed, grid::Pos, terrain::Traits},
    platform::store::Store,
};

/// Ticks without getting anywhere after which the bot is stuck: half a minute of play.
const PATIENCE: u32 = 30 * 60;

/// What to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Course {
    /// Free play without monsters.
    Scene(Scene),
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Won,
    Died,
    Stuck,
    /// The centre of the hero's body was in a wall or outside the map.
    LeftTheFloor,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub(crate) ending: Ending,
    /// Counted from 1.
    pub(crate) floor: usize,
    pub(crate) tile: Pos,
    /// Of play, not of waiting for it.
    pub(crate) seconds: f64,
}

pub(crate) fn playtest(
    config: &Config,
    content: &Arc<Content>,
    course: Course,
    seed: &Seed,
) -> Report {
    play_out(&mut prepare(config, content, course, seed), course)
}

/// The game with its first level built, and the bot at the controls.
pub(crate) fn prepare(config: &Config, content: &Arc<Content>, course: Course, seed: &Seed) -> App {
    let mut config = Config { seed: Some(seed.clone()), carve_seconds: 0.0, ..config.clone() };
    config.free_play.monsters = false;
    let mut app = headless::app_with_content(&config, content.clone(), Store::default());
    match course {
        Course::Scene(scene) => app.world_mut().resource_mut::<Session>().enter_free_play(scene),
        Course::Run => run::start_configured(app.world_mut()),
    }
    app.insert_resource(Bot::new(seed));
    app.update();
    app
}

pub(crate) fn play_out(app: &mut App, course: Course) -> Report {
    let mut watch = Watch::default();
    let mut hero = app.world_mut().query_filtered::<&Body, With<Hero>>();
    let mut ambushes = app.world_mut().query::<&Ambush>();
    let mut cues = app.world().resource::<Messages<Cue>>().get_cursor();
    let mut tile = app.world().resource::<CurrentLevel>().start;
    for ticks in 1_u32.. {
        app.update();
        let world = app.world();
        let happened: Vec<_> = cues.read(world.resource()).map(|cue| cue.0).collect();
        tile = hero.single(world).map_or(tile, |body| space::tile_at(body.at));
        let ending = match *world.resource::<Verdict>() {
            Verdict::Won
                if course != Course::Run || world.resource::<LevelRole>().is_last_floor() =>
            {
                Ending::Won
            }
            Verdict::Died => Ending::Died,
            _ if world.resource::<Ground>().terrain(tile).has(Traits::STOPS_SHOTS) => {
                Ending::LeftTheFloor
            }
            // It has a clock of its own.
            _ if ambushes.iter(world).any(Ambush::is_shut) => continue,
            _ if watch.is_stuck(&happened, world.resource::<Bot>().walk.steps_to_goal(tile)) => {
                Ending::Stuck
            }
            _ => continue,
        };
        let (floor, seconds) = match world.get_resource::<Run>() {
            Some(run) => (run.floor + 1, world.resource::<Progress>().seconds),
            None => (1, f64::from(ticks) * TICK.as_secs_f64()),
        };
        return Report { ending, floor, tile, seconds };
    }
    unreachable!("every kind of headway runs out")
}

/// Tells headway from going round in circles.
#[derive(Default)]
struct Watch {
    /// The fewest steps yet to each goal, since the last deed.
    nearest: HashMap<Pos, u32>,
    idle_ticks: u32,
}

impl Watch {
    fn is_stuck(&mut self, happened: &[Happening], steps_to_goal: Option<(Pos, u32)>) -> bool {
        use Happening::{Buy, Coin, Dig, Door, Hit, Key, Potion, Slay, Stairs};
        self.idle_ticks += 1;
        if happened.iter().any(|happening| {
            matches!(happening, Buy | Coin | Dig | Door | Hit | Key | Potion | Slay | Stairs)
        }) {
            *self = Self::default();
        }
        if let Some((goal, steps)) = steps_to_goal {
            let nearest = self.nearest.entry(goal).or_insert(steps);
            if steps < *nearest {
                (*nearest, self.idle_ticks) = (steps, 0);
            }
        }
        self.idle_ticks > PATIENCE
    }
}
