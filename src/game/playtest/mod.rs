//! Has the bot play one seed without a window, and says how that went.

pub(crate) mod pacing;
pub(super) mod watch;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use strum::IntoStaticStr;

use crate::{
    config::{
        Config,
        skill::{BoardStyle, Skill},
    },
    content::{Content, outfit::Outfit},
    game::{
        bot::Bot,
        core::schedule::TICK,
        headless,
        scenes::request::LevelRequest,
        session::{
            Session, current_inventory,
            live_level::LiveLevel,
            recording::{RecordingFile, recorder::Recorder},
            run,
        },
        sim::run_stats::RunStats,
    },
    levels::{Scene, Seed, drawn::DrawnLevel, grid::Pos, id::Id},
    platform::store::Store,
};

/// Ticks between two frames. A frame's own work costs as much as a tick, and decides nothing.
const TICKS_A_FRAME: u32 = 12;

/// What to play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Course {
    /// Free play without monsters.
    Scene(Scene),
    /// A level file, likewise without monsters.
    Level(Arc<DrawnLevel>),
    Run,
}

/// Who plays, and with what.
#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub(crate) skill: Skill,
    pub(crate) outfit: Outfit,
    /// Whether the bot runs for the stairs.
    pub(crate) rushes: bool,
    pub(crate) boards: BoardStyle,
}

impl Player {
    pub(super) fn bot(&self, seed: &Seed) -> Bot {
        let mut bot = Bot::new(seed, self.skill);
        bot.play_style.rushes = self.rushes;
        bot.play_style.boards = self.boards;
        bot
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Ending {
    Won,
    Died,
    #[default]
    Stuck,
    /// The centre of the hero's body was in a wall or outside the map.
    LeftTheFloor,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub(crate) ending: Ending,
    /// The floor on which play ended, counted from 1.
    pub(crate) floor: usize,
    pub(crate) tile: Pos,
    /// Seconds of game time, however long they took to compute.
    pub(crate) seconds: f64,
    pub(crate) hero: Id,
    pub(crate) weapon: Id,
    /// The relics that were held at the end, once for each copy, in the order of their taking.
    pub(crate) relics: Vec<Id>,
    pub(crate) killer: Option<Id>,
    pub(crate) wounds: Vec<Wound>,
    /// The coins that the bot found, and the prices of all the wares that it saw.
    pub(crate) coins: [u32; 2],
    /// Each boss that was fought, with the seconds that it took if it fell.
    pub(crate) bosses: Vec<(Id, Option<f64>)>,
    /// The relics that were offered, once for each time that one was a gift or was seen in a room.
    /// `taken` has those that were held, and `fired` how often each acted.
    pub(crate) offered: Vec<Id>,
    pub(crate) taken: BTreeSet<Id>,
    pub(crate) fired: BTreeMap<Id, u64>,
    /// Each floor that was reached, in order.
    pub(crate) floors: Vec<pacing::FloorVisit>,
    /// Each mined room that shut on a dungeon floor.
    pub(crate) board_fights: Vec<pacing::BoardFight>,
    /// Seconds from the start until an armed mine first slew a monster.
    pub(crate) first_mine_kill: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wound {
    pub(crate) floor: usize,
    pub(crate) cause: Id,
    pub(crate) hearts: u32,
}

pub(crate) fn playtest(
    config: &Config,
    content: &Arc<Content>,
    course: Course,
    player: &Player,
    seed: &Seed,
) -> Report {
    let mut app = prepare(config, content, course, player, seed);
    app.world_mut().remove_resource::<Recorder>();
    play_out_fast(&mut app)
}

/// Plays a run as [`playtest`] does, and also returns its recording.
pub(crate) fn record(
    config: &Config,
    content: &Arc<Content>,
    player: &Player,
    seed: &Seed,
) -> (Report, RecordingFile) {
    let mut app = prepare(config, content, Course::Run, player, seed);
    (play_out_fast(&mut app), RecordingFile::so_far(app.world()).expect("every run is recorded"))
}

fn play_out_fast(app: &mut App) -> Report {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TICKS_A_FRAME * TICK));
    play_out(app)
}

/// The game with its first level built, and the bot at the controls.
pub(crate) fn prepare(
    config: &Config,
    content: &Arc<Content>,
    course: Course,
    player: &Player,
    seed: &Seed,
) -> App {
    let mut config = Config { seed: Some(seed.clone()), carve_seconds: 0.0, ..config.clone() };
    config.free_play.monsters = false;
    let mut app = headless::app_with_content(&config, content.clone(), Store::default());
    watch::plugin(&mut app);
    let mut session = app.world_mut().resource_mut::<Session>();
    (session.outfit, session.is_all_open) = (player.outfit.clone(), true);
    match course {
        Course::Scene(scene) => app.world_mut().resource_mut::<Session>().enter_free_play(scene),
        Course::Level(level) => {
            app.insert_resource(LiveLevel::new(level, None));
            app.world_mut().resource_mut::<Session>().enter_free_play(Scene::Dungeon);
        }
        Course::Run => run::start_configured(app.world_mut()),
    }
    app.insert_resource(player.bot(seed));
    app.update();
    app
}

pub(crate) fn play_out(app: &mut App) -> Report {
    while !app.world().resource::<watch::Watch>().is_over {
        app.update();
    }
    let (inventory, stats) = (current_inventory(app.world()), app.world().resource::<RunStats>());
    let report = &app.world().resource::<watch::Watch>().report;
    Report {
        hero: app.world().resource::<LevelRequest>().hero.clone(),
        weapon: inventory.weapon.clone(),
        relics: inventory.relics.iter().map(|held| held.id.clone()).collect(),
        killer: stats.killer.clone(),
        coins: [stats.coins_found, report.coins[1]],
        taken: inventory.relics.iter().map(|held| held.id.clone()).collect(),
        ..report.clone()
    }
}
