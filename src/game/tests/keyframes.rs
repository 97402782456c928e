//! Keyframes let a recording outlive the rules, and let a replay seek.

use std::{collections::BTreeMap, sync::LazyLock, time::Duration};

use KeyCode::{KeyE, KeyQ, KeyS, KeyW, Space};
use bevy::time::TimeUpdateStrategy;
use bevy_rapier2d::prelude::{PhysicsSet, Velocity};
use rand::RngExt;

use super::{recordings::replay_of, replays::SHORT_RUN, *};
use crate::{
    config::skill::Skill,
    game::{
        bot::Bot,
        core::{
            commands::{CommandQueue, Heading, HeroCommand},
            schedule::{TICK, TickSystems},
        },
        playtest::{self, Player},
        scenes::restore::SavedFloor,
        session::{
            endings::Ending,
            past_run::RunOutcome,
            recording::{RULES, RecordingFile, Replay, Step, playback, playback::Playback},
            run,
            run::Run,
        },
        verify::{play_out, verify},
    },
    platform::{store, store::sealed::Sealed},
};

fn bot_replay(skill: Skill, lines: &str) -> Replay {
    let config = config(lines);
    let player = Player { skill, ..default() };
    Replay::of(playtest::record(&config, &Content::built_in(), &player, &Seed::new(1)).1).unwrap()
}

static WON: LazyLock<Replay> = LazyLock::new(|| bot_replay(Skill::Careful, SHORT_RUN));

/// The level in which the first tick of each floor was played.
#[derive(Resource, Default)]
struct FloorsPlayed(BTreeMap<usize, Level>);

/// Plays the replay to its ending page, in a game whose rules `change` has changed.
fn watched(replay: &Replay, change: fn(&mut App)) -> Game {
    let mut game = Game::at_title(&config(""), Store::default());
    let note_floor = |run: Res<Run>, level: Res<CurrentLevel>, mut floors: ResMut<FloorsPlayed>| {
        floors.0.entry(run.floor).or_insert_with(|| level.level.clone());
    };
    game.init_resource::<FloorsPlayed>()
        .add_systems(FixedUpdate, note_floor.in_set(TickSystems::Record))
        .insert_resource(TimeUpdateStrategy::ManualDuration(14 * TICK));
    change(&mut game);
    let mut older = replay.clone();
    older.rules = RULES - 1;
    playback::start(game.world_mut(), older.into(), 16.0);
    assert_eq!(play_out(&mut game), Ok(()));
    game.ticks(3);
    game
}

fn slow_everything_down(app: &mut App) {
    let slow = |mut velocities: Query<&mut Velocity>| {
        velocities.iter_mut().for_each(|mut velocity| velocity.linear *= 0.8)
    };
    app.add_systems(FixedUpdate, slow.after(TickSystems::Move).before(PhysicsSet::SyncBackend));
}

fn slay_the_hero_every_four_seconds(app: &mut App) {
    let slay =
        |hero: Single<Entity, With<Hero>>, mut hits: MessageWriter<Hit>, mut tick: Local<u32>| {
            *tick += 1;
            if tick.is_multiple_of(240) {
                hits.write(Hit::new(HitSource::Mine, *hero, 99, Vec2::ZERO));
            }
        };
    app.add_systems(FixedUpdate, slay.in_set(TickSystems::Command));
}

fn heal_the_hero_always(app: &mut App) {
    let heal = |mut health: Single<&mut Health, With<Hero>>| health.wounds = 0;
    app.add_systems(FixedUpdate, heal.in_set(TickSystems::Command));
}

fn generate_other_levels(app: &mut App) {
    let swap = |mut level: ResMut<CurrentLevel>| {
        let maze = crate::levels::maze::generate(&default(), &level.seed, &mut ());
        *level = CurrentLevel::new(Level { biome: level.biome.clone(), ..maze }, Vec::new());
    };
    let swap = swap.run_if(not(resource_exists::<SavedFloor>));
    app.add_systems(BUILD_LEVEL, swap.after(BuildSystems::Generate).before(BuildSystems::Enclose));
}

#[test]
fn after_a_change_to_a_rule_a_recording_shows_the_same_floors_and_the_same_ending() {
    let lost = bot_replay(
        Skill::Novice,
        "player.health = 3\nmonsters.per_room = 6\nrun.planned = 0\nrun.full_length = 1\nrun.floors = ['dungeon', 'arena']",
    );
    assert!(
        WON.summary.outcome == RunOutcome::Won
            && matches!(lost.summary.outcome, RunOutcome::Slain(_))
    );
    let cases: [(_, _, &[fn(&mut App)]); 2] = [
        (
            &*WON,
            Page::Victory,
            &[slow_everything_down, slay_the_hero_every_four_seconds, generate_other_levels],
        ),
        (&lost, Page::Death, &[slow_everything_down, heal_the_hero_always]),
    ];
    for (replay, page, changes) in cases {
        let unchanged = watched(replay, |_| {});
        assert_eq!(unchanged.get::<Playback>().first_difference, None);
        assert_eq!(unchanged.get::<FloorsPlayed>().0.len(), replay.summary.floor);
        for (index, &change) in changes.iter().enumerate() {
            let game = watched(replay, change);
            assert!(
                game.get::<Playback>().first_difference.is_some(),
                "change {index} did nothing"
            );
            assert!(game.get::<FloorsPlayed>().0 == unchanged.get::<FloorsPlayed>().0, "{index}");
            assert_eq!(game.get::<RunStats>(), unchanged.get::<RunStats>(), "{index}");
            assert_eq!(game.inventory(), unchanged.inventory(), "{index}");
            assert_eq!(
                (game.page(), &game.get::<Ending>().past),
                (Some(page.clone()), &replay.summary)
            );
        }
    }
}

#[test]
fn a_keyframe_comes_on_each_floor_and_every_ten_seconds_and_each_is_verified() {
    let gaps = WON.steps.split(|&step| step == Step::Keyframe);
    let longest = gaps.map(|gap| gap.iter().filter(|&&step| step == Step::Tick).count()).max();
    assert_eq!(longest, Some(600));
    assert_eq!(verify(WON.clone().into()), Ok(()));
}

#[test]
fn keys_jump_by_floor_and_by_keyframe_and_the_replay_still_ends_as_recorded() {
    let mut game = Game::at_title(&config(""), Store::default());
    playback::start(game.world_mut(), WON.clone().into(), 16.0);
    game.until(|game| game.get::<Playback>().position.tick > 0);
    game.tap(&[Space]);
    let mut after = |key| {
        game.tap(&[key]);
        let tick = game.get::<Playback>().position.tick;
        assert_eq!((game.get::<RunStats>().seconds * 60.0).round(), f64::from(tick));
        (game.get::<Run>().floor, game.get::<CurrentLevel>().scene(), tick)
    };
    let second = after(KeyS);
    let third = after(KeyS);
    assert_eq!((second.0, second.1, third.0, third.1), (1, Scene::Minefield, 2, Scene::Maze));
    assert_eq!(after(KeyW), second);
    assert_eq!(after(KeyW), (0, Scene::Dungeon, 0));
    assert_eq!([after(KeyE).2, after(KeyE).2, after(KeyQ).2], [600, second.2.min(1200), 600]);

    game.tap(&[Space]);
    game.insert_resource(TimeUpdateStrategy::ManualDuration(14 * TICK));
    while game.get::<Playback>().outcome.is_none() {
        game.update();
    }
    assert_eq!((game.get::<Playback>().outcome, game.page()), (Some(Ok(())), Some(Page::Victory)));
    // A seek also leads back out of the ending.
    let mut playback = game.world_mut().resource_mut::<Playback>();
    let start = playback.seek_points.nearest(0);
    playback.seek(start);
    game.ticks(3);
    assert_eq!((game.page(), game.get::<Run>().floor), (None, 0));
}

#[test]
fn many_frames_to_a_tick_record_one_heading_and_one_aim() {
    let mut game = Game::quiet_run("", Store::default());
    game.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 300));
    let turn_sticks = |mut queue: ResMut<CommandQueue>, mut angle: Local<f32>| {
        *angle += 0.1;
        let heading = Heading::new(Vec2::from_angle(*angle));
        queue.extend([HeroCommand::Steer(heading), HeroCommand::Aim(heading)]);
    };
    game.add_systems(PreUpdate, turn_sticks.after(crate::game::session::SessionSystems));
    game.ticks(700);
    let replay = replay_of(&game);
    let is_command = |step: &&Step| matches!(step, Step::Command(_));
    let ticks = replay.steps.split(|&step| step == Step::Tick);
    assert_eq!(ticks.map(|tick| tick.iter().filter(is_command).count()).max(), Some(2));
    assert_eq!(verify(replay.into()), Ok(()));
}

#[test]
fn twenty_minutes_with_two_trembling_sticks_stay_under_a_megabyte() {
    const TICKS: f64 = 20.0 * 60.0 * 60.0;
    let floors = ["'dungeon', 'maze', 'dungeon', 'minefield', 'arena'"; 5].join(", ");
    let lines = format!("player.health = 30\nrun.floors = [{floors}]");
    let mut game = Game::at_title(&config(&lines), Store::default());
    let mut dice = Seed::new(1).stream("thumbs");
    let tremble = move |mut queue: ResMut<CommandQueue>| {
        let mut walking = [0, 100];
        for command in queue.iter_mut() {
            if let HeroCommand::Steer(Heading(axes)) | HeroCommand::Aim(Heading(axes)) = command {
                // The bot's aim often rests, which a thumb on a stick never does.
                let held = if *axes == [0, 0] { walking.map(|it: i8| it / 8) } else { *axes };
                walking = held;
                *axes = held.map(|axis| axis.clamp(-123, 123) + dice.random_range(-4..=4));
            }
        }
    };
    game.add_systems(FixedUpdate, tremble.after(TickSystems::Command).before(TickSystems::Move));
    heal_the_hero_always(&mut game);
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    game.insert_resource(TimeUpdateStrategy::ManualDuration(14 * TICK));
    run::start_configured(game.world_mut());
    while game.get::<RunStats>().seconds * 60.0 < TICKS {
        assert!(!game.get::<Run>().is_over);
        game.update();
    }
    let (replay, floor) = (replay_of(&game), game.get::<Run>().floor);
    let bytes =
        store::to_bytes(&Sealed(RecordingFile::so_far(game.world()).unwrap())).unwrap().len();
    println!("{bytes} bytes, {} steps, to floor {floor}", replay.steps.len());
    assert!(replay.steps.len() as f64 > 2.9 * TICKS && floor >= 9, "it did not play enough");
    assert!(bytes < 1_000_000, "{bytes}");
}
