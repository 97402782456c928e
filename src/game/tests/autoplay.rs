use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use bevy_rapier2d::prelude::Collider;
use strum::{IntoEnumIterator, VariantNames};

use super::{combat::ROOM, *};
use crate::game::{
    bot::Bot,
    playtest::{Course, Ending, play_out, playtest, prepare, watch},
};

#[test]
fn the_bot_wins_every_scene_at_the_usual_speed_and_at_the_top_one() {
    for lines in [
        "",
        "player.speed = 60\ndungeon.corridor_width = 2",
        "player.speed = 60\ndungeon = { corridor_width = 3, caves = 1 }",
    ] {
        for (scene, seed) in Scene::iter().flat_map(|scene| (1..=3).map(move |seed| (scene, seed)))
        {
            let report = playtest(
                &config(lines),
                &Content::built_in(),
                Course::Scene(scene),
                &default(),
                &Seed::new(seed),
            );
            assert_eq!(report.ending, Ending::Won, "{scene} {seed} with {lines:?}: {report:?}");
        }
    }
}

#[test]
fn the_bot_fights_through_a_short_run_whichever_scene_comes_last() {
    for last in Scene::VARIANTS {
        let lines = format!(
            "player.health = 30\nrun = {{ floors = ['dungeon', '{last}'], last_size = 0.5 }}"
        );
        let report =
            playtest(&config(&lines), &Content::built_in(), Course::Run, &default(), &Seed::new(1));
        assert_eq!((report.ending, report.floor), (Ending::Won, 2), "{last}");
    }
}

#[test]
fn a_run_plays_out_the_same_at_any_frame_rate() {
    let config = config("run = { floors = ['dungeon', 'dungeon'], last_size = 0.5 }");
    let at = |frames_a_second| {
        let mut app =
            prepare(&config, &Content::built_in(), Course::Run, &default(), &Seed::new(2));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / frames_a_second,
        ));
        play_out(&mut app)
    };
    assert_eq!(at(13), at(75));
}

#[test]
fn the_bot_keeps_clear_of_a_slam_that_it_has_time_to_see() {
    let anvil = "name = 'Anvil'\npicture = 'rat'\nhealth = 1000\nwindup_seconds = 1.5\n\
                 flinches = false\nknockback = 0\nmove.verb = 'stand'\n\
                 attacks.slam = { verb = 'sweep', radius = 2 }";
    let mut game = Game::modded_arena(&ROOM, "", &[("monsters/anvil.toml", anvil)]);
    game.world_mut().resource_mut::<CurrentLevel>().level.exit = Pos::new(10, 2);
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    let anvil = game.add("anvil", 6, 2);
    game.ticks(1500);
    assert_eq!(game.wounds(), 0);
    assert!(game.of::<Health>(anvil).wounds > 20);
}

#[test]
fn the_bot_reports_a_death() {
    let lines = "player.health = 1\nmonsters.per_room = 6\n\
                 content.monsters.rat = { health = 100, windup_seconds = 0.1 }";
    assert_eq!(
        playtest(&config(lines), &Content::built_in(), Course::Run, &default(), &Seed::new(1))
            .ending,
        Ending::Died
    );
}

const DUNGEON: Course = Course::Scene(Scene::Dungeon);

#[test]
fn the_bot_is_stuck_when_the_stairs_are_walled_off() {
    let mut app = prepare(&config(""), &Content::built_in(), DUNGEON, &default(), &Seed::new(1));
    let stairs = space::centre(app.world().resource::<CurrentLevel>().exit);
    app.world_mut()
        .spawn((Collider::cuboid(12.0, 12.0), Transform::from_translation(stairs.extend(0.0))));
    assert_eq!(play_out(&mut app).ending, Ending::Stuck);
}

#[test]
fn a_hero_inside_a_wall_or_outside_the_map_has_left_the_floor() {
    for place in [space::centre(Pos::new(0, 0)), Vec2::splat(100.0)] {
        let mut game =
            Game(prepare(&config(""), &Content::built_in(), DUNGEON, &default(), &Seed::new(1)));
        game.put_hero(place);
        assert_eq!(play_out(&mut game).ending, Ending::LeftTheFloor);
    }
}

#[test]
fn a_rushing_bot_fights_a_monster_that_stops_up_a_passage() {
    let rows = ["############", "#@.........#", "############"];
    let mut game = Game::arena(&rows, "player.health = 30");
    game.world_mut().resource_mut::<CurrentLevel>().level.exit = Pos::new(10, 1);
    let mut bot = Bot::new(&Seed::new(1), default());
    bot.play_style.rushes = true;
    game.insert_resource(bot);
    game.add("topiary", 5, 1);
    game.until(|game| game.page() == Some(Page::MazeWalked));
}

#[test]
fn a_slow_bot_among_harmless_monsters_is_not_stuck() {
    let lines = format!("run.floors = ['dungeon']\nplayer.speed = 1\n{}", harmless_monsters());
    assert_eq!(
        playtest(&config(&lines), &Content::built_in(), Course::Run, &default(), &Seed::new(3))
            .ending,
        Ending::Won
    );
}

#[test]
fn the_bot_explores_until_it_finds_a_way_to_a_sleeping_boss_that_it_has_seen() {
    let config = config("run.floors = ['dungeon', 'dungeon']");
    let report = playtest(&config, &Content::built_in(), Course::Run, &default(), &Seed::new(6));
    assert_eq!(report.ending, Ending::Won, "{report:?}");
}

#[test]
fn a_walk_of_more_than_a_minute_back_out_of_a_dead_end_is_not_stuck() {
    let (wall, passage) = ("#".repeat(75), format!("#.@{}#", ".".repeat(71)));
    let mut game = Game::arena(&[&wall, &passage, &wall], "player.speed = 1");
    game.world_mut().resource_mut::<CurrentLevel>().level.exit = Pos::new(1, 1);
    watch::plugin(&mut game);
    game.hold(&[KeyCode::KeyD], 70 * 60);
    game.press(&[KeyCode::KeyA]);
    assert_eq!(play_out(&mut game).ending, Ending::Won);
}
