//! A hero is a file and an entity: another one is a mod, and the rules serve more than one.

use KeyCode::{Enter, Escape, KeyD, ShiftLeft, Space};

use super::{bench_room::HALL, *};
use crate::{
    content::outfit::Outfit,
    game::{
        core::{cues::CueKind, level::Verdict, space::TILE},
        playtest::{Course, Ending, Player, playtest},
        session::{profile::Profile, recording::Replay, run::Run},
        sim::{hero::new_hero, items::loot::Pickup},
        verify::verify,
    },
    levels::{id::Id, stock::item::Loot},
};

/// The one file of the example in `docs/heroes.md`.
fn with_scout() -> Arc<Content> {
    let manual = include_str!("../../../docs/heroes.md").replace('\r', "");
    let (_, rest) = manual.split_once("# mods/heroes/scout.toml\n").unwrap();
    Content::with_mods(&[("heroes/scout.toml", rest.split("```").next().unwrap())]).unwrap()
}

fn scout_outfit() -> Outfit {
    Outfit::read(Some("Scout"), None, &[], &with_scout()).unwrap()
}

#[test]
fn a_second_hero_is_one_file_and_plays_by_its_own_numbers() {
    let measure = |outfit: Outfit| {
        let (wall, lane) = ("#".repeat(40), format!("#@{}#", ".".repeat(37)));
        let mut game = Game::arena_with(&[&wall, &lane, &wall], "", with_scout());
        game.world_mut().resource_mut::<Session>().outfit = outfit;
        game.ticks(2);
        let tiles_seen = (2..39).filter(|&x| game.sight().sees(Pos::new(x, 1))).count();
        let start = game.hero();
        game.hold(&[KeyD], 60);
        let tiles_walked = ((game.hero() - start).x / TILE).round();
        let dashes = game.count_cues(CueKind::Dash, 270, |game| game.hold(&[ShiftLeft], 0));
        (game.health().full, tiles_seen, tiles_walked, dashes)
    };
    assert_eq!(measure(default()), (6, 11, 6.0, 5));
    assert_eq!(measure(scout_outfit()), (4, 14, 8.0, 8));
}

#[test]
fn a_saved_run_keeps_its_hero_when_the_flag_and_the_mod_are_gone() {
    let folder = tempfile::tempdir().unwrap();
    let app = headless::app_with_content(&config(""), with_scout(), store_in(folder.path()));
    let mut game = Game::started(app);
    game.world_mut().resource_mut::<Session>().outfit = scout_outfit();
    game.start_run();
    game.hold(&[KeyD], 70);
    game.tap(&[Escape]);
    drop(game);

    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    game.tap(&[Enter]);
    let hero = game.of::<Hero>(game.hero_entity());
    assert_eq!((&*hero.class, game.health().full), ("scout", 4));
    let run = game.get::<Run>();
    assert_eq!(&*run.again().hero, "scout");
    assert_eq!(&*run.rules().hero, "scout");
    let replay: Replay = super::recordings::replay_of(&game);
    assert_eq!(verify(replay.into()), Ok(()));
}

#[test]
fn the_bot_walks_a_maze_sooner_as_a_faster_hero() {
    let [knight, scout] = [default(), scout_outfit()].map(|outfit| {
        let player = Player { outfit, ..default() };
        let config = config("maze = { width = 8, height = 6 }");
        playtest(&config, &with_scout(), Course::Scene(Scene::Maze), &player, &Seed::new(1))
    });
    assert_eq!([knight.ending, scout.ending], [Ending::Won; 2]);
    assert!(scout.seconds < 0.85 * knight.seconds, "{} and {}", scout.seconds, knight.seconds);
}

#[test]
fn an_unknown_hero_is_refused_with_the_known_ones() {
    let message = Outfit::read(Some("wizard"), None, &[], &with_scout()).unwrap_err().to_string();
    assert!(
        message.contains("no hero `wizard`")
            && message
                .contains("the heroes are conjurer, gardener, knight, sapper, scout, surveyor"),
        "{message}"
    );
}

#[test]
fn two_heroes_each_have_their_own_coins_relics_and_hunters() {
    let purse = "name = 'Purse'\non = 'hit'\neffect = { verb = 'pay', coins = 10 }";
    let mut game = Game::with_dummies(&HALL, &[("relics/purse.toml", purse)]);
    game.give(&["purse"]);
    let (first, tile) = (game.hero_entity(), Pos::new(10, 4));
    let second = new_hero(
        Hero::new(Id::new("knight"), false),
        game.inventory().clone(),
        Sight::on_entering(game.get()),
        tile,
        game.health(),
    );
    let second = game.world_mut().spawn(second).id();
    game.world_mut().spawn(Pickup { loot: Loot::Coin, at: space::centre(tile) });
    game.add("post", 4, 4);
    game.tap(&[Space]);
    assert_eq!([first, second].map(|hero| game.of::<Inventory>(hero).coins), [10, 1]);

    game.add("rat", 12, 4);
    game.until(|game| game.of::<Health>(second).wounds > 0);
    assert_eq!(game.of::<Health>(first).wounds, 0);
}

#[test]
fn the_dash_and_the_attack_each_wait_for_their_cooldown() {
    for (key, cue) in [(ShiftLeft, CueKind::Dash), (Space, CueKind::HeroAttack)] {
        let uses = [false, true].map(|is_refreshed| {
            let mut game = Game::arena(&HALL, "");
            game.count_cues(cue, 20, |game| {
                let hero = game.hero_entity();
                let mut abilities = game.world_mut().get_mut::<Abilities>(hero).unwrap();
                if is_refreshed {
                    abilities.dash.cooldown.finish();
                    abilities.attack.cooldown.finish();
                }
                game.hold(&[key], 0);
            })
        });
        assert!(uses[0] == 1 && uses[1] > 1, "{cue:?}: {uses:?}");
    }
}

#[test]
fn only_a_hero_of_the_usual_speed_sets_a_best_time_in_a_maze() {
    let times = [default(), scout_outfit()].map(|outfit| {
        let mut app = headless::app_with_content(&config(""), with_scout(), Store::default());
        let mut session = app.world_mut().resource_mut::<Session>();
        session.outfit = outfit;
        session.enter_free_play(Scene::Maze);
        let mut game = Game::started(app);
        game.world_mut().insert_resource(Verdict::Won);
        game.ticks(2);
        game.get::<Profile>().best_times.len()
    });
    assert_eq!(times, [1, 0]);
}
