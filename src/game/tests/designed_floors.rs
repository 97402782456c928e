//! Levers, gates and ledges in play, and plans and level files that are saved while the game runs.

use std::{fs, path::Path};

use KeyCode::{KeyA, KeyD, KeyH, ShiftLeft};

use super::{reloading::Watched, *};
use crate::{
    config::{level_file::LevelFile, source::Source},
    game::{
        bot::Bot,
        playtest::{Course, Ending, playtest},
        session::{
            live_level::LiveLevel,
            resuming::{SavedRuns, resume_run},
            saving::save_run,
        },
        sim::{hero::hints::Directions, terrain::gates::Lever},
    },
    levels::drawn::DrawnLevel,
};

/// A ledge leads east from the start. The way back to it is round the wall below.
const LOOP: &str = "\
############
#@..6.....>#
#.########.#
#..........#
############";

fn drawn(text: &str) -> Arc<DrawnLevel> {
    let file = LevelFile { path: "level.txt".to_owned(), text: text.into() };
    Content::built_in().read_level(&file).unwrap()
}

fn playing(level: Arc<DrawnLevel>, path: Option<&Path>) -> Game {
    let mut app = headless::app(LiveConfig::fixed(&config(&harmless_monsters())), Store::default());
    app.insert_resource(LiveLevel::new(level, path.map(Into::into)));
    app.world_mut().resource_mut::<Session>().enter_free_play(Scene::Dungeon);
    Game::started(app)
}

#[test]
fn a_gate_names_its_lever_and_opens_when_the_hero_walks_up_to_that() {
    let mut game = playing(drawn("e..@.E...>"), None);
    game.hold(&[KeyD], 60);
    game.tap(&[ShiftLeft]);
    game.ticks(20);
    assert_eq!(game.hero_tile().x, 5);
    assert!(game.notices().contains("Lever 1 opens it"), "{}", game.notices());
    game.hold(&[KeyA], 90);
    assert!(game.notices().contains("Gate 1 grinds open"), "{}", game.notices());
    game.hold(&[KeyD], 70);
    assert!(game.hero_tile().x > 6);
}

#[test]
fn a_ledge_is_hopped_down_and_neither_a_walk_nor_a_dash_climbs_it() {
    let mut game = playing(drawn(LOOP), None);
    game.press(&[KeyD]);
    game.until(|game| game.of::<Body>(game.hero_entity()).at.x > space::centre(Pos::new(5, 1)).x);
    game.release(&[KeyD]);
    game.hold(&[KeyA], 60);
    for _ in 0..3 {
        game.tap(&[ShiftLeft]);
        game.hold(&[KeyA], 70);
    }
    assert_eq!((game.hero_tile(), game.wounds()), (Pos::new(5, 1), 0));
}

#[test]
fn a_monster_on_foot_hops_down_a_ledge_but_goes_round_to_get_up_and_a_flier_does_not() {
    for (species, [from, hero], goes_round) in
        [("rat", [2, 7], false), ("rat", [6, 2], true), ("bat", [6, 2], false)]
    {
        let mut game =
            playing(drawn("#########\n#@..6...#\n#.#####.#\n#.......#\n#>#######"), None);
        game.put_hero(space::centre(Pos::new(hero, 1)));
        let (monster, mut tiles) = (game.put_hunter(species, Pos::new(from, 1)), Vec::new());
        while tiles.len() < 900 && game.place_of(monster).distance(game.hero()) > 20.0 {
            game.ticks(1);
            tiles.push(space::tile_at(game.place_of(monster)));
        }
        assert!(tiles.len() < 900, "the {species} from {from} never came");
        assert_eq!(tiles.contains(&Pos::new(4, 1)), !goes_round, "{species} from {from}");
    }
}

#[test]
fn a_hint_leads_to_the_lever_and_down_a_ledge_but_never_up_one() {
    let route = |text: &str| {
        let mut game = playing(drawn(text), None);
        game.tap(&[KeyH]);
        (game.get::<Directions>().route.clone(), game.notices())
    };
    let (to_lever, notice) = route("e..@.E...>");
    assert!(to_lever[0] == Pos::new(1, 1) && notice.contains("Lever 1"), "{notice}");
    assert!(route(LOOP).0.contains(&Pos::new(4, 1)));
    assert!(route(&LOOP.replace('6', "4")).0.contains(&Pos::new(5, 3)));
}

#[test]
fn the_bot_wins_each_shipped_plan_and_level() {
    let content = Content::built_in();
    let plans = content.plans.keys().enumerate().map(|(nth, id)| {
        let keys =
            format!("dungeon = {{ plan = '{id}', rooms = 8, corridor_width = {} }}", 1 + nth % 3);
        (keys, Course::Scene(Scene::Dungeon))
    });
    let levels = content.levels.values().map(|level| (String::new(), Course::Level(level.clone())));
    for (keys, course) in plans.chain(levels) {
        let report = playtest(&config(&keys), &content, course, &default(), &Seed::new(1));
        assert_eq!(report.ending, Ending::Won, "{keys}");
    }
}

#[test]
fn saving_a_plan_rebuilds_the_level_and_one_that_traps_leaves_it_standing() {
    let mut watched = Watched::new(Scene::Dungeon, "dungeon.plan = 'ring'", &[]);
    let plan = |more: &str| format!("links = ['landing -- east -- west -- fork -- stairs'{more}]");
    let names = |watched: &Watched| {
        let rooms = watched.game.get::<CurrentLevel>().rooms().iter();
        rooms.filter_map(|room| room.name()).collect::<Vec<_>>().join(" ")
    };
    watched.save_mod("plans/ring.toml", plan(""));
    assert_eq!(names(&watched), "landing east west fork stairs");
    watched.save_mod("plans/ring.toml", plan(", 'east -> pit'"));
    let problem = watched.game.get::<LiveContent>().loaded.check().unwrap_err().to_string();
    assert!(problem.contains("ring.toml:1") && problem.contains("stuck"), "{problem}");
    assert_eq!(names(&watched), "landing east west fork stairs");
}

#[test]
fn saving_a_level_file_reloads_it_and_one_that_cannot_be_won_leaves_it_standing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my level.txt");
    fs::write(&path, "@..>").unwrap();
    let mut game = playing(drawn("@..>"), Some(&path));
    for (text, is_refused) in [("@.....>", false), ("@.A.a>", true), ("@.a.A.>", false)] {
        fs::write(&path, text).unwrap();
        game.ticks(40);
        assert_eq!(game.get::<CurrentLevel>().width(), 9);
        assert_eq!(game.get::<LiveLevel>().problem.is_some(), is_refused);
    }
    assert_eq!(game.get::<CurrentLevel>().locks().len(), 1);
}

#[test]
fn a_run_keeps_its_level_files_and_its_pulled_levers_when_the_files_are_gone() {
    let (folder, saves) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("config.toml");
    fs::write(&path, "run.floors = ['first.txt', 'Second Floor.txt']").unwrap();
    fs::write(folder.path().join("first.txt"), "@.e.E......>").unwrap();
    fs::write(folder.path().join("Second Floor.txt"), LOOP).unwrap();
    let source = Source { chosen: Some(path), chosen_mods: Vec::new(), flags: Vec::new() };
    let live_config = LiveConfig::open(source, None).unwrap();
    let mut game = Game::started(headless::app(live_config, store_in(saves.path())));
    game.start_run();
    game.hold(&[KeyD], 25);
    save_run(game.world_mut());
    drop((game, folder));

    let mut game = Game::at_title(&config(""), store_in(saves.path()));
    let saved = game.get::<SavedRuns>()[0].clone();
    resume_run(game.world_mut(), &saved);
    game.ticks(2);
    assert!(game.of::<Lever>(game.only::<Lever>()).is_pulled);
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    game.until(|game| game.get::<CurrentLevel>().ledges().len() == 1);
    assert_eq!(game.get::<CurrentLevel>().width(), 12);
}
