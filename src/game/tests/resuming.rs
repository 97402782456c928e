//! A run continues exactly where it stopped, and two copies of the game lose nothing.

use std::{fs, path::Path};

use bevy::window::{WindowCloseRequested, WindowPlugin};
use rand::RngExt;

use super::{
    replays::{Log, SHORT_RUN, state_of},
    *,
};
use crate::content::outfit::Outfit;
use crate::{
    config::{presets::Presets, settings},
    game::{
        bot::Bot,
        core::{level::Verdict, rules::ActiveContent},
        session::{
            records::{Records, RuleSet},
            resuming::{SavedRuns, resume_run},
            run,
            run::Run,
            saved_run::SavedRun,
            saving::save_run,
            settings::Settings,
        },
        sim::{monsters::is_fighting, terrain::ground::Ground},
        ui::words::describe_rules,
    },
    platform::store,
};
use KeyCode::{ArrowDown, ArrowUp, Enter, Escape, KeyD};

fn at_title(folder: &Path, lines: &str) -> Game {
    Game::at_title(&config(lines), store_in(folder))
}

/// The saved run as it is before its first tick, with the bot at the controls.
fn loaded(folder: &Path) -> Game {
    let mut game = at_title(folder, "dungeon.rooms = 2");
    game.keep_log();
    game.insert_resource(Bot::new(&Seed::new("after"), default()));
    let wanted = game.get::<SavedRuns>()[0].clone();
    resume_run(game.world_mut(), &wanted);
    game.update();
    assert!(game.get::<Log>().0.is_empty());
    game
}

fn copy_of(folder: &Path) -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    fs::copy(folder.join("run.json"), copy.path().join("run.json")).unwrap();
    copy
}

#[test]
fn a_run_saved_at_any_tick_loads_the_same_and_two_loads_play_alike() {
    let (mut fights, mut floors) = (0, std::collections::BTreeSet::new());
    for (seed, hero) in (1..).map(Seed::new).zip(Content::built_in().heroes.keys()) {
        let (folder, dice) = (tempfile::tempdir().unwrap(), &mut seed.stream("saving"));
        let mut game = Game::at_title(
            &Config { seed: Some(seed.clone()), ..config(SHORT_RUN) },
            store_in(folder.path()),
        );
        game.insert_resource(Bot::new(&seed, default()));
        // These leave hedges, live flags and shockwaves about, and complete a family.
        let relics = ["seed-bag", "powder-keg", "metronome", "gong", "cymbals"].map(Id::new).into();
        game.world_mut().resource_mut::<Session>().outfit =
            Outfit { hero: Some(hero.clone()), relics, ..default() };
        run::start_configured(game.world_mut());
        loop {
            game.ticks(dice.random_range(1..900));
            if game.get::<Run>().is_over {
                break;
            }
            game.until(|game| *game.get::<Verdict>() == Verdict::Open || game.get::<Run>().is_over);
            save_run(game.world_mut());
            let copies = [(); 2].map(|()| copy_of(folder.path()));
            let mut loads = copies.each_ref().map(|copy| loaded(copy.path()));
            assert_eq!(state_of(loads[0].world_mut()), state_of(game.world_mut()));
            assert_eq!(loads[0].get::<CurrentLevel>().level, game.get::<CurrentLevel>().level);
            assert_eq!(
                (loads[0].get::<Run>(), &loads[0].get::<Ground>().walk),
                (game.get(), &game.get::<Ground>().walk)
            );
            let sees = |game: &Game, pos| game.sight().sees(pos);
            assert!(
                game.get::<CurrentLevel>()
                    .tiles
                    .area()
                    .tiles()
                    .all(|pos| sees(&game, pos) == sees(&loads[0], pos))
            );
            fights += usize::from(is_fighting(game.world_mut()));
            floors.insert(game.get::<Run>().floor);
            loads.iter_mut().for_each(|load| load.ticks(600));
            assert!(loads[0].get::<Log>().0 == loads[1].get::<Log>().0);
        }
    }
    assert!(fights >= 3 && floors.len() >= 3, "{fights} saves in fights, on floors {floors:?}");
}

#[test]
fn the_title_and_continue_give_back_no_heart_and_no_time() {
    let folder = tempfile::tempdir().unwrap();
    // A file in the folder's place stands for a home that cannot be written.
    let file = tempfile::NamedTempFile::new().unwrap();
    for (home, saying) in
        [(folder.path(), "The run is saved."), (file.path(), "The run is not saved")]
    {
        let mut game = at_title(home, "");
        game.start_run();
        game.hit_hero(2, HitSource::Mine);
        game.hold(&[KeyD], 10);
        game.tap(&[Escape]);
        let (place, seconds) = (game.hero(), game.get::<RunStats>().seconds);
        assert!(game.page_text().contains(saying));
        game.choose(&["Title screen"]);
        game.tap(&[Enter]);
        assert_eq!((game.page(), game.hero(), game.wounds()), (None, place, 2));
        assert!((seconds..seconds + 0.05).contains(&game.get::<RunStats>().seconds));
    }
}

#[test]
fn a_run_is_saved_as_it_goes_and_when_the_window_closes() {
    let folder = tempfile::tempdir().unwrap();
    let seconds_saved = || {
        let saved: SavedRun =
            store::parse(&fs::read(folder.path().join("run.json")).unwrap()).unwrap();
        saved.stats.seconds
    };
    let mut game = at_title(folder.path(), "");
    game.start_run();
    game.ticks(590);
    drop(game);
    assert!(seconds_saved() > 4.0);

    let mut app = App::new();
    app.add_plugins(WindowPlugin::default());
    let mut game = Game::started(headless::with_rules(
        app,
        LiveConfig::fixed(&config("")),
        store_in(folder.path()),
    ));
    game.start_run();
    game.ticks(30);
    let window =
        game.world_mut().query_filtered::<Entity, With<Window>>().single(game.0.world()).unwrap();
    game.world_mut().write_message(WindowCloseRequested { window });
    game.until(|game| game.should_exit().is_some());
    assert_eq!(seconds_saved(), game.get::<RunStats>().seconds);
}

#[test]
fn a_run_continues_with_its_mods_when_their_files_are_gone() {
    let folder = tempfile::tempdir().unwrap();
    let content = super::modding::examples();
    let mut game = Game::started(headless::app_with_content(
        &config(""),
        content.clone(),
        store_in(folder.path()),
    ));
    game.start_run();
    game.tap(&[Escape]);
    drop(game);
    let game = loaded(folder.path());
    assert_eq!(
        (&game.get::<Run>().content, &*game.get::<ActiveContent>().media[0].name),
        (&content, "wisp")
    );
}

#[test]
fn a_changed_floor_is_damage_but_another_layout_of_the_file_is_not() {
    let folder = tempfile::tempdir().unwrap();
    at_title(folder.path(), "").start_run();
    let text = fs::read_to_string(folder.path().join("run.json")).unwrap();
    let opens = |text: String| store::parse::<SavedRun>(text.as_bytes()).is_ok();
    assert!(opens(text.replace('\n', " \r\n").replace(".0,", ",")));
    assert!(
        !opens(text.replacen("\"####", "\"#.##", 1))
            && !opens(text.replace("monsters/rat.toml", "monsters/cat.toml"))
    );
}

#[test]
fn two_copies_keep_each_others_runs_records_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut two, mut three] = [(); 3].map(|()| at_title(folder.path(), ""));
    one.world_mut().resource_mut::<Settings>().volume_percent = 10;
    two.world_mut().resource_mut::<Settings>().screen_shake = false;
    for game in [&mut one, &mut two, &mut three] {
        game.start_run();
        assert_eq!(game.page(), None, "nothing is to be given up");
    }
    one.hit_hero(1, HitSource::Mine);
    one.tap(&[Escape]);
    for game in [&mut two, &mut three] {
        game.hit_hero(30, HitSource::Mine);
        game.ticks(3);
    }
    let mut late = at_title(folder.path(), "");
    assert!(late.get::<SavedRuns>().is_empty(), "the first copy is still playing its run");
    drop(one);
    late.ticks(70);
    late.tap(&[ArrowDown, Enter]);
    let settings = late.get::<Settings>();
    assert_eq!((late.wounds(), late.get::<Records>().tallies[0].runs), (1, 2));
    assert_eq!((settings.volume_percent, settings.screen_shake), (10, false));
}

#[test]
fn a_run_that_another_copy_has_taken_up_is_neither_continued_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    at_title(folder.path(), "player.health = 9").start_run();
    let [mut one, mut two, mut three] = [(); 3].map(|()| at_title(folder.path(), ""));
    three.tap(&[ArrowUp, Enter, ArrowDown]);
    one.tap(&[Enter]);
    two.tap(&[Enter]);
    assert!(two.page() == Some(Page::Title) && two.notices().contains("another window"));
    three.tap(&[Enter]);
    drop((one, three));
    assert_eq!(at_title(folder.path(), "").get::<SavedRuns>().len(), 2);
}

#[test]
fn records_belong_to_their_config_and_mods_and_can_be_cleared() {
    let rules = |lines, mods: &[_]| RuleSet::of(&config(lines), &Content::with_mods(mods).unwrap());
    let plain = rules("", &[]);
    assert_eq!(
        rules(
            "camera.zoom = 5\ncontent.monsters.rat.health = 4",
            &[("monsters/rat.toml", "# a note")]
        ),
        plain
    );
    assert_ne!(rules("minefield.mines = 1", &[]), plain);
    assert_ne!(
        rules("", &[("monsters/rat.toml", "health = 1")]),
        rules("", &[("monsters/rat.toml", "health = 2")])
    );

    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("records.json"),
        include_str!("../../../tests/data/v1/records.json"),
    )
    .unwrap();
    let mut game = at_title(folder.path(), "player.health = 1");
    game.start_run();
    game.hit_hero(1, HitSource::Mine);
    game.ticks(3);
    let mut game = at_title(folder.path(), "");
    let runs =
        |game: &Game| game.get::<Records>().tallies.iter().map(|it| it.runs).collect::<Vec<_>>();
    assert_eq!((runs(&game), game.get::<Records>().under(Some(&plain))), (vec![1, 5], None));
    game.choose(&["Records", "Clear these", "Clear them"]);
    assert_eq!(runs(&at_title(folder.path(), "")), [5]);
}

#[test]
fn a_run_of_presets_continues_without_their_files_and_has_records_of_its_own() {
    let with_preset = |text: &str| {
        let settings = settings::from_file("run.floors = ['mine', 'maze']", "config").unwrap();
        Config::resolve_with(&settings, &Presets::from_texts([("mine".to_owned(), text)])).unwrap()
    };
    let [caves, halls] = ["dungeon.caves = 1", "dungeon.caves = 0"].map(with_preset);
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::at_title(&caves, store_in(folder.path()));
    game.start_run();
    game.tap(&[Escape]);
    let level = game.get::<CurrentLevel>().level.clone();
    drop(game);

    let mut game = at_title(folder.path(), "");
    game.tap(&[Enter]);
    assert_eq!((&game.get::<CurrentLevel>().level, &game.get::<Run>().config), (&level, &caves));
    game.hit_hero(30, HitSource::Mine);
    game.ticks(3);
    let [caves, halls] = [caves, halls].map(|it| RuleSet::of(&it, &Content::built_in()));
    let runs = |rules| game.get::<Records>().under(Some(rules)).map(|tally| tally.runs);
    assert_eq!([runs(&caves), runs(&halls)], [Some(1), None]);
    assert_eq!(describe_rules(Some(&caves))[2..], ["the preset mine"]);
}
