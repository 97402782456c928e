use std::{fs, path::PathBuf};

use tempfile::TempDir;

use super::*;
use crate::{
    config::{keys::Key, settings::from_flag, source::Source, value::Value},
    content::floor::FloorPlan,
    game::{
        core::rules::{ActiveConfig, ActiveContent},
        session::{live_content::LiveContent, run},
        sim::terrain::exit::Exit,
    },
    levels::stock::item::Item,
};

pub(super) struct Watched {
    pub(super) game: Game,
    pub(super) path: PathBuf,
    _folder: TempDir,
}

impl Watched {
    pub(super) fn new(scene: Scene, text: &str, flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, text).unwrap();
        let flags = flags.iter().map(|flag| from_flag(flag).unwrap()).collect();
        let live_config = LiveConfig::open(
            Source { chosen: Some(path.clone()), chosen_mods: Vec::new(), flags },
            Some(scene),
        )
        .unwrap();
        Self { game: Game::free_play(scene, live_config), path, _folder: folder }
    }

    /// Saves, and lets half a second of the game's time pass.
    fn save(&mut self, text: &str) {
        fs::write(&self.path, text).unwrap();
        self.game.ticks(30);
    }

    fn rooms(&self) -> usize {
        self.game.get::<CurrentLevel>().dungeon().unwrap().rooms.len()
    }

    fn problem(&self) -> String {
        self.game
            .get::<LiveConfig>()
            .problem(self.game.get::<Session>().scene)
            .map(|problem| problem.to_string())
            .unwrap_or_default()
    }
}

#[test]
fn saving_in_place_or_by_rename_rebuilds_with_the_same_seed_unless_that_changed() {
    let mut watched = Watched::new(Scene::Dungeon, "", &[]);
    let seed = watched.game.get::<CurrentLevel>().seed.clone();
    watched.save("dungeon.rooms = 5");
    assert_eq!(watched.rooms(), 5);
    crate::platform::files::write_atomically(&watched.path, b"dungeon.rooms = 7").unwrap();
    watched.game.ticks(30);
    assert_eq!((watched.rooms(), &watched.game.get::<CurrentLevel>().seed), (7, &seed));
    watched.save("seed = 'moss'");
    assert_eq!(watched.game.get::<CurrentLevel>().seed, Seed::new("moss"));
    watched.game.tap(&[KeyCode::KeyR]);
    watched.save("seed = 'moss'\ndungeon.rooms = 3");
    assert_ne!(watched.game.get::<CurrentLevel>().seed, Seed::new("moss"));
}

#[test]
fn a_bad_file_is_reported_over_the_standing_level_until_a_good_save() {
    let mut watched = Watched::new(Scene::Dungeon, "dungeon.rooms = 0", &[]);
    assert!(watched.problem().contains("config.toml:1") && watched.rooms() == 12);
    watched.save("dungeon.rooms = 4");
    assert!(watched.problem().is_empty() && watched.rooms() == 4);
    watched.save("\ndungeon.rooms = 900");
    assert!(watched.problem().contains("config.toml:2") && watched.rooms() == 4);
    fs::remove_file(&watched.path).unwrap();
    watched.game.ticks(30);
    assert!(watched.problem().contains("cannot read") && watched.rooms() == 4);
}

#[test]
fn a_maze_too_large_to_play_is_refused_over_the_last_one() {
    let mut watched = Watched::new(Scene::Maze, "maze.width = 5", &[]);
    watched.save("maze.width = 600");
    assert!(watched.problem().contains("at most 512"));
    assert_eq!(watched.game.get::<CurrentLevel>().width(), 11);
}

#[test]
fn keys_that_do_not_shape_the_level_apply_in_place_and_an_overridden_key_is_named() {
    let mut watched = Watched::new(Scene::Dungeon, "", &["dungeon.rooms=3"]);
    watched.game.hold(&[KeyCode::KeyD], 5);
    watched.game.update();
    let place = watched.game.hero();
    watched.save("player.speed = 9\nmaze.width = 3\ndungeon.rooms = 8");
    assert_eq!(
        (watched.game.hero(), watched.game.get::<ActiveConfig>().player.speed),
        (place, 9.0)
    );
    assert!(
        watched
            .game
            .notices()
            .contains("dungeon.rooms was edited, but --set dungeon.rooms=3 overrides it")
    );
}

#[test]
fn a_run_keeps_its_config_and_says_where_an_edit_applies() {
    let mut watched = Watched::new(Scene::Dungeon, "", &[]);
    run::start_configured(watched.game.world_mut());
    watched.game.ticks(2);
    let level = watched.game.get::<CurrentLevel>().level.clone();
    watched.save("dungeon.rooms = 20\nplayer.speed = 20");
    assert_eq!(
        (
            &watched.game.get::<CurrentLevel>().level,
            watched.game.get::<ActiveConfig>().player.speed
        ),
        (&level, 6.0)
    );
    assert!(watched.game.notices().contains("free play and the next run"));
}

#[test]
fn the_newest_edit_wins_and_saving_keeps_what_an_editor_wrote_meanwhile() {
    let mut watched = Watched::new(Scene::Dungeon, "# mine\n[dungeon]\nrooms = 4\n", &[]);
    let mut live_config = watched.game.world_mut().resource_mut::<LiveConfig>();
    for (name, value) in [("dungeon.rooms", 9), ("dungeon.rooms", 6), ("dungeon.width", 70)] {
        live_config
            .edit([(Key::named(name).unwrap(), Value::Whole(value))], Scene::Dungeon)
            .unwrap();
    }
    assert!(
        live_config
            .edit([(Key::named("dungeon.rooms").unwrap(), Value::Whole(900))], Scene::Dungeon)
            .is_err()
    );
    watched.game.update();
    assert_eq!(watched.rooms(), 6);
    fs::write(&watched.path, "# mine\n[dungeon]\nrooms = 4\nwidth = 90 # theirs\ncaves = 1\n")
        .unwrap();
    watched.game.world_mut().resource_mut::<LiveConfig>().save().unwrap();
    assert_eq!(
        fs::read_to_string(&watched.path).unwrap(),
        "# mine\n[dungeon]\nrooms = 6\nwidth = 90 # theirs\ncaves = 1\n"
    );
}

#[test]
fn a_preset_that_the_config_names_is_followed_as_it_appears_changes_and_breaks() {
    let mut watched = Watched::new(Scene::Dungeon, "run.floors = ['mine']", &[]);
    assert!(watched.problem().contains("no scene and no preset"));
    let folder = watched.path.with_file_name("presets");
    fs::create_dir(&folder).unwrap();
    for (text, scene, is_refused) in [
        ("[maze]", Scene::Maze, false),
        ("[minefield]", Scene::Minefield, false),
        ("maze.width = 0", Scene::Minefield, true),
    ] {
        fs::write(folder.join("mine.toml"), text).unwrap();
        watched.game.ticks(30);
        assert_eq!(watched.game.get::<LiveConfig>().config().floor_scene(0), scene);
        assert_eq!(watched.problem().contains("mine.toml:1"), is_refused);
    }
    fs::remove_dir_all(folder).unwrap();
    run::start_configured(watched.game.world_mut());
    watched.game.ticks(30);
    assert_eq!(watched.game.get::<CurrentLevel>().scene(), Scene::Minefield);
}

#[test]
fn a_biome_that_does_not_exist_leaves_the_level_standing() {
    let mut watched = Watched::new(Scene::Dungeon, "# mine\nbiome = 'mines'", &[]);
    let hero = watched.game.hero_entity();
    watched.save("# mine\nbiome = 'minse'");
    assert!(watched.problem().contains("config.toml:2") && watched.game.hero_entity() == hero);
    watched.save("# mine\nbiome = 'hedges'");
    assert_eq!(&*watched.game.get::<CurrentLevel>().biome, "hedges");
}

#[test]
fn each_floor_is_exported_as_it_is_played() {
    let text = "# mine\nrun.floors = ['catacombs', 'beginner', 'maze', 'dungeon', 'caverns']";
    let mut watched = Watched::new(Scene::Dungeon, text, &[]);
    watched.game.world_mut().resource_mut::<Session>().is_all_open = true;
    for floor in 0..5 {
        let run = run::Run { floor, ..run::Run::configured(watched.game.world_mut()) };
        let plan = FloorPlan::new(&run.config, &run.content, &run.seed, floor);
        let level = plan.generate().unwrap();
        let mut exported = plan.spawns(&level).unwrap();
        run::start(watched.game.world_mut(), run, None);
        watched.game.update();
        assert_eq!(watched.game.get::<CurrentLevel>().level, level);

        let mut played = watched.game.spawns();
        if let Exit::Barred(Some(boss)) = watched.game.get::<Exit>() {
            played.push((level.exit, Item::Monster(boss.clone().into())));
        }
        played.sort_by_key(|spawn| spawn.0);
        exported.sort_by_key(|spawn| spawn.0);
        assert_eq!(played, exported, "floor {floor}");
    }
}

#[test]
fn a_file_that_clashed_only_with_edits_applies_once_they_are_reverted_or_moved_back() {
    let rooms = |count| [(Key::named("dungeon.rooms").unwrap(), Value::Whole(count))];
    for reverts in [true, false] {
        let mut watched = Watched::new(Scene::Dungeon, "", &[]);
        let mut live_config = watched.game.world_mut().resource_mut::<LiveConfig>();
        live_config.edit(rooms(40), Scene::Dungeon).unwrap();
        watched.save("dungeon.width = 30");
        assert!(watched.problem().contains("do not fit"));
        let mut live_config = watched.game.world_mut().resource_mut::<LiveConfig>();
        let undone = if reverts {
            live_config.discard_edits()
        } else {
            live_config.edit(rooms(12), Scene::Dungeon)
        };
        undone.unwrap();
        watched.game.update();
        assert_eq!((watched.problem(), watched.rooms()), (String::new(), 12));
        assert_eq!(watched.game.get::<CurrentLevel>().width(), 30);
    }
}

#[test]
fn pinning_writes_the_seed_even_where_a_flag_gave_it() {
    let mut watched = Watched::new(Scene::Dungeon, "", &["seed=moss"]);
    let mut live_config = watched.game.world_mut().resource_mut::<LiveConfig>();
    live_config.save_pinning(Some(&Seed::new("moss"))).unwrap();
    assert_eq!(fs::read_to_string(&watched.path).unwrap(), "seed = \"moss\"\n");
}

#[test]
fn saving_a_masks_file_rebuilds_the_maze_even_after_it_was_missing_or_refused() {
    let mut watched = Watched::new(Scene::Maze, "maze.mask = 'shape.txt'", &[]);
    assert!(watched.problem().contains("shape.txt, which cannot be read"));
    for (drawing, width, problem) in [("###", 7, ""), ("#.##", 7, "2 pieces"), ("#####", 11, "")] {
        fs::write(watched.path.with_file_name("shape.txt"), drawing).unwrap();
        watched.game.ticks(30);
        assert_eq!(watched.game.get::<CurrentLevel>().width(), width);
        assert!(watched.problem().contains(problem));
        assert_eq!(watched.problem().is_empty(), problem.is_empty());
    }
}

#[test]
fn a_content_key_applies_in_place_and_a_bad_one_is_shown_over_the_last_good_config() {
    let mut watched = Watched::new(Scene::Dungeon, "", &[]);
    let hero = watched.game.hero_entity();
    watched.save("content.monsters.bat.health = 9");
    assert_eq!(watched.game.get::<ActiveContent>().monsters["bat"].health, 9);
    assert_eq!(watched.game.hero_entity(), hero);

    let good = watched.game.get::<LiveConfig>().config().clone();
    watched
        .save("dungeon.rooms = 5\ncontent.monsters.rat.helth = 9\ncontent.monsters.bat.health = 7");
    let problem = watched.problem();
    assert!(problem.contains("config.toml:2") && problem.contains("`health`?"), "{problem}");
    assert_eq!(*watched.game.get::<LiveConfig>().config(), good);
    assert_eq!(watched.game.get::<ActiveContent>().monsters["bat"].health, 9);
    assert_eq!(watched.game.hero_entity(), hero);
    assert!(watched.game.world_mut().resource_mut::<LiveConfig>().save().is_err());
    run::start_configured(watched.game.world_mut());
    assert_eq!(watched.game.get::<run::Run>().content.monsters["bat"].health, 9);
}

#[test]
fn a_file_that_names_a_missing_monster_waits_for_its_mod_and_is_told_when_the_mod_goes() {
    let text = "dungeon.rooms = 5\ncontent.monsters.wisp.health = 7";
    let mut watched = Watched::new(Scene::Dungeon, text, &["dungeon.width=70"]);
    assert!(watched.problem().contains("no `wisp`") && watched.rooms() == 12);
    assert_eq!(watched.game.get::<CurrentLevel>().width(), 70);

    let mods = watched.path.with_file_name("mods");
    fs::create_dir_all(mods.join("monsters")).unwrap();
    let bat = include_str!("../../../assets/content/monsters/bat.toml");
    fs::write(mods.join("monsters/wisp.toml"), bat).unwrap();
    watched.game.ticks(60);
    assert_eq!((watched.problem(), watched.rooms()), (String::new(), 5));
    assert_eq!(watched.game.get::<ActiveContent>().monsters["wisp"].health, 7);

    fs::remove_dir_all(mods).unwrap();
    watched.game.ticks(60);
    let problem = watched.game.get::<LiveContent>().config_problem.clone().unwrap();
    assert!(problem.to_string().contains("config.toml:2"), "{problem}");
    run::start_configured(watched.game.world_mut());
    assert!(!watched.game.world().contains_resource::<run::Run>());
    assert!(watched.game.notices().contains("no `wisp`"));
}

#[test]
fn a_saved_run_goes_on_by_its_content_keys() {
    let folder = tempfile::tempdir().unwrap();
    let config = Config::from_toml("content.relics.edge.name = 'Keen edge'").unwrap();
    let mut game = Game::at_title(&config, store_in(folder.path()));
    game.tap(&[KeyCode::Enter, KeyCode::Escape]);
    drop(game);
    let mut game = Game::at_title(&Config::default(), store_in(folder.path()));
    game.tap(&[KeyCode::Enter]);
    let run = game.get::<run::Run>();
    assert_eq!(run.content.relics["edge"].name, "Keen edge");
    assert_eq!(run.rules().keys, ["content.relics.edge.name = \"Keen edge\""]);
    assert!(run.rules().mods.is_empty());
}

#[test]
fn saving_after_content_was_taken_back_by_a_flag_keeps_only_the_later_keys() {
    let text = "[content.monsters]\nrat.health = 9\nbat.health = 9\n";
    let watched =
        &mut Watched::new(Scene::Maze, text, &["content=none", "content.monsters.bat.health=2"]);
    let mut live_config = watched.game.world_mut().resource_mut::<LiveConfig>();
    let before = live_config.config().clone();
    live_config.save().unwrap();
    assert!(!live_config.has_unsaved_keys() && *live_config.config() == before);
    assert_eq!(
        fs::read_to_string(&watched.path).unwrap(),
        "[content.monsters]\n# rat.health = 9\nbat.health = 2\n"
    );
}

#[test]
fn a_link_that_names_version_2_leaves_the_added_keys_off_over_a_newer_stored_config() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, "version = 3\nboards.flags = 5\nmaze = { clearings = 2, wall_blows = 2 }")
        .unwrap();
    for scene in [Some(Scene::Maze), None] {
        let flags = vec![from_flag("version=2").unwrap()];
        let source = Source { chosen: Some(path.clone()), chosen_mods: Vec::new(), flags };
        let live_config = LiveConfig::open_link(source, scene).unwrap();
        let (config, old) = (live_config.config(), Config::of_version(2));
        assert_eq!(
            (&config.maze, config.maze_fight, config.boards, config.groups),
            (&old.maze, old.maze_fight, old.boards, old.groups)
        );
    }
}
