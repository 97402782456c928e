//! The tick is a function of the state and the commands.

use std::{
    hash::{DefaultHasher, Hasher},
    time::Duration,
};

use bevy::time::TimeUpdateStrategy;
use bevy_rapier2d::prelude::RapierColliderHandle;

use super::{recordings::replay_of, *};
use crate::game::{
    bot::Bot,
    core::{
        commands::{CommandQueue, HeroCommand},
        schedule::TickSystems,
        states::Screen,
    },
    playtest::{Ending, play_out},
    session::{recording::Step, run, run::Run},
    sim::{
        actors::{ActorId, Team},
        hero::intent::Intent,
        snapshot::Snapshot,
    },
};

/// For each tick, the commands that it took and a hash of the state that it left.
#[derive(Resource, Default)]
pub(super) struct Log(pub(super) Vec<(Vec<HeroCommand>, u64)>);

pub(super) fn state_of(world: &mut World) -> String {
    let snapshot = Snapshot::take(world).unwrap();
    serde_json::to_string(&(snapshot, world.resource::<RunStats>(), world.resource::<Run>().floor))
        .unwrap()
}

fn log_tick(world: &mut World) {
    let mut hasher = DefaultHasher::new();
    hasher.write(state_of(world).as_bytes());
    let commands = world.query::<&Intent>().single(world).unwrap().commands.clone();
    world.resource_mut::<Log>().0.push((commands, hasher.finish()));
}

impl Game {
    pub(super) fn keep_log(&mut self) {
        self.init_resource::<Log>().add_systems(FixedUpdate, log_tick.in_set(TickSystems::Record));
    }

    /// Queues a log's commands tick by tick, and makes the same choices.
    fn replay(&mut self, log: &Log, choices: &[usize]) {
        let script: Vec<_> = log.0.iter().map(|(commands, _)| commands.clone()).collect();
        let feed = move |done: Res<Log>, mut queue: ResMut<CommandQueue>| {
            **queue = script.get(done.0.len()).cloned().unwrap_or_default().into();
        };
        self.keep_log();
        self.add_systems(FixedUpdate, feed.in_set(TickSystems::Command));
        run::start_configured(self.world_mut());
        self.update();
        let mut choices = choices.iter().copied();
        while self.get::<Log>().0.len() < log.0.len()
            && !matches!(self.page(), Some(Page::Death | Page::Victory))
        {
            if *self.get::<State<Screen>>() == Screen::Offers
                && self.get::<Run>().choosing().is_some()
            {
                let choice = HeroCommand::Choose(choices.next().unwrap());
                self.world_mut().resource_mut::<CommandQueue>().push_back(choice);
            }
            self.update();
        }
    }
}

pub(super) const SHORT_RUN: &str = "player.health = 30\nmonsters.per_room = 3\n\
    run = { floors = ['dungeon', 'minefield', 'maze', 'dungeon'], first_size = 0.3, last_size = 0.4 }";

/// The log of a whole run, and the index of each weapon, way and gift that the bot chose.
fn bot_run(config: &Config) -> (Log, Vec<usize>) {
    let mut game = Game::at_title(config, Store::default());
    game.keep_log();
    crate::game::playtest::watch::plugin(&mut game);
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    run::start_configured(game.world_mut());
    game.update();
    assert_eq!(play_out(&mut game).ending, Ending::Won);
    assert!(game.get::<RunStats>().slain > 10);
    let replay = replay_of(&game);
    let choices = replay.steps.iter().filter_map(|step| match *step {
        Step::Choose(index) => Some(index),
        _ => None,
    });
    (game.world_mut().remove_resource().unwrap(), choices.collect())
}

fn first_difference(a: &Log, b: &Log) -> Option<usize> {
    (0..a.0.len()).find(|&tick| b.0.get(tick).map(|it| it.1) != Some(a.0[tick].1))
}

#[test]
fn a_bots_commands_give_the_same_state_at_every_tick_with_pictures_at_another_frame_rate() {
    let config = config(SHORT_RUN);
    let (log, choices) = bot_run(&config);
    // What was played before must not matter either.
    let mut again = Game::started(headless::app_with_pictures(LiveConfig::fixed(&config)));
    again.tap(&[KeyCode::Tab, KeyCode::Tab]);
    again.hold(&[KeyCode::KeyD, KeyCode::KeyS], 30);
    again.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(170)));
    again.replay(&log, &choices);
    assert_eq!(first_difference(&log, again.get()), None);
}

#[test]
fn one_changed_command_shows_in_the_hash_of_its_tick() {
    let config = config(SHORT_RUN);
    let (mut log, choices) = bot_run(&config);
    log.0.truncate(100);
    log.0[40].0.push(HeroCommand::Dash);
    let mut again = Game::at_title(&config, Store::default());
    again.replay(&log, &choices);
    assert_eq!(first_difference(&log, again.get()), Some(40));
}

/// A run whose first floor has its monsters standing in their rooms from the start.
const OPEN_ROOMS: &str = "run.planned = 0\nrun.mined_rooms = 0\nmonsters.second_waves = 0";

#[test]
fn the_physics_numbers_its_colliders_alike_whatever_else_the_world_has_held() {
    #[derive(Component)]
    struct Stranger<const KIND: u8>;

    let handles_after = |strangers: u8| {
        let mut game = Game::at_title(&config(OPEN_ROOMS), Store::default());
        // Each is of a new archetype, which shifts the ids of all the later ones.
        for bits in 0..strangers {
            let mut commands = game.world_mut().commands();
            let mut stranger = commands.spawn_empty();
            stranger.insert_if(Stranger::<0>, || bits & 1 > 0);
            stranger.insert_if(Stranger::<1>, || bits & 2 > 0);
            stranger.insert_if(Stranger::<2>, || bits & 4 > 0);
            game.world_mut().flush();
        }
        game.start_run();
        game.ticks(3);
        let world = game.world_mut();
        let mut all = world.query::<(&RapierColliderHandle, Option<&ActorId>, Option<&Team>)>();
        let mut handles: Vec<_> = all
            .iter(world)
            .map(|(handle, id, team)| (handle.0.into_raw_parts(), id.copied(), team.copied()))
            .collect();
        handles.sort_by_key(|it| it.0);
        handles
    };
    let plain = handles_after(0);
    for team in [Team::Hero, Team::Monsters, Team::Props] {
        assert!(plain.iter().any(|it| it.2 == Some(team)), "{team:?}");
    }
    (2..=8).for_each(|strangers| assert_eq!(handles_after(strangers), plain));
}

#[test]
fn all_bodies_share_one_table_even_with_pictures() {
    let live_config = LiveConfig::fixed(&config(OPEN_ROOMS));
    let mut game = Game::started(headless::app_with_pictures(live_config));
    game.start_run();
    game.ticks(3);
    let world = game.world_mut();
    let mut bodies = world.query_filtered::<EntityRef, With<Team>>();
    let tables: Vec<_> = bodies.iter(world).map(|body| body.archetype().table_id()).collect();
    assert!(tables.len() > 10 && tables.iter().all(|&table| table == tables[0]), "{tables:?}");
}
