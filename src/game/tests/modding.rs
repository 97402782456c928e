//! Mods as their makers meet them: the manual's examples, and saving while the game runs.

use std::{fs, path::Path};

use KeyCode::ShiftLeft;

use super::{combat::ROOM, reloading::Watched, *};
use crate::{
    content::{loaded::Loaded, outfit::Outfit},
    game::{
        bot::Bot,
        core::rules::ActiveContent,
        playtest::{Course, Ending, Player, playtest},
        session::{live_content::LiveContent, run},
        sim::monsters::Monster,
    },
    platform::assets,
};

/// Writes each TOML block of the manual that begins with its path, and a picture for them.
fn install_examples(mods: &Path) -> usize {
    let manual = include_str!("../../../docs/modding.md").replace('\r', "");
    let blocks = manual
        .split("```toml\n# assets/mods/")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    fs::create_dir_all(mods.join("art")).unwrap();
    let three_frames = image::RgbaImage::from_pixel(48, 16, image::Rgba([150, 220, 255, 255]));
    three_frames.save(mods.join("art/wisp.png")).unwrap();
    let write = |block: &str| {
        let (path, text) = block.split_once('\n').unwrap();
        fs::create_dir_all(mods.join(path).parent().unwrap()).unwrap();
        fs::write(mods.join(path), text).unwrap();
    };
    blocks.map(write).count()
}

pub(super) fn examples() -> Arc<Content> {
    let mods = tempfile::tempdir().unwrap();
    assert_eq!(install_examples(mods.path()), 3);
    let files = [assets::built_in(), crate::platform::mods::read(mods.path()).0].concat();
    let loaded = Loaded::from_files(files);
    loaded.check().unwrap();
    loaded.content.unwrap()
}

#[test]
fn the_manuals_monster_fires_its_fan_and_the_bot_beats_it_unchanged() {
    let mut game = Game::arena_with(&ROOM, "", examples());
    let wisp = game.add("wisp", 6, 2);
    game.until(|game| game.announced(wisp).len() == 3);
    game.until(|game| game.wounds() == 1);
    game.insert_resource(Bot::new(&Seed::new(1), default()));
    game.until(|game| game.get::<RunStats>().slain == 1);
    let dire_rat = game.add("dire-rat", 9, 2);
    assert_eq!(game.of::<Health>(dire_rat).full, 12);
}

#[test]
fn the_manuals_relic_does_what_its_words_say() {
    let content = examples();
    assert_eq!(
        content.relics["thunder-boots"].perk.words().english(),
        "when you dash, strike all within 2 tiles for 2 damage"
    );
    let mut game = Game::arena_with(&ROOM, "", content);
    game.give(&["thunder-boots"]);
    let (near, far) = (game.add("beetle", 2, 1), game.add("beetle", 7, 1));
    game.tap(&[ShiftLeft]);
    assert_eq!([near, far].map(|beetle| game.of::<Health>(beetle).wounds), [2, 0]);
}

#[test]
fn the_bot_wins_with_a_weapon_of_each_verb() {
    for attack in ["verb = 'shoot', length = 5", "verb = 'lunge', length = 1.5"] {
        let content =
            Content::with_mods(&[("weapons/sword.toml", &format!("attack = {{ {attack} }}"))])
                .unwrap();
        let config = config(
            "player.health = 30\ncontent.monsters.guardian.health = 20\n\
             run = { floors = ['dungeon'], last_size = 0.3 }",
        );
        let outfit = Outfit { weapon: Some(Id::new("sword")), ..default() };
        let player = Player { outfit, ..default() };
        assert_eq!(
            playtest(&config, &content, Course::Run, &player, &Seed::new(1)).ending,
            Ending::Won,
            "{attack}"
        );
    }
}

impl Watched {
    /// Saves a mod, and lets just under a second of the game's time pass.
    pub(super) fn save_mod(&mut self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path.with_file_name("mods").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self.game.ticks(55);
    }

    fn healths_of(&mut self, species: &str) -> Vec<u32> {
        let mut monsters = self.game.world_mut().query::<(&Monster, &Health)>();
        let wanted = monsters.iter(self.game.world()).filter(|(it, _)| *it.species.id == *species);
        let mut healths: Vec<_> = wanted.map(|(_, health)| health.full).collect();
        healths.dedup();
        healths
    }
}

#[test]
fn a_saved_mod_changes_free_play_and_a_bad_one_leaves_it_standing() {
    // In so small a level every monster is spawned at once, and without elites all rats are alike.
    let lines = "seed = 1\nmonsters.elites = 0\nmonsters.second_waves = 0\n\
                 dungeon = { width = 32, height = 32, rooms = 6, ambushes = 0 }";
    let mut watched = Watched::new(Scene::Dungeon, lines, &[]);
    let hero = watched.game.hero_entity();
    watched.save_mod("monsters/rat.toml", "health = 9");
    assert_eq!((watched.healths_of("rat"), watched.game.hero_entity()), (vec![9], hero));
    watched.save_mod("monsters/imp.toml", "like = 'rat'\nweight = 50");
    assert_eq!(watched.healths_of("imp"), [9]);
    watched.save_mod("monsters/imp.toml", "like = 'rat'\nwieght = 50");
    let problem = watched.game.get::<LiveContent>().loaded.check().unwrap_err().to_string();
    assert!(problem.contains("imp.toml:2") && watched.healths_of("imp") == [9]);
    fs::remove_dir_all(watched.path.with_file_name("mods")).unwrap();
    watched.game.ticks(55);
    assert_eq!((watched.healths_of("imp"), watched.healths_of("rat")), (vec![], vec![4]));
}

#[test]
fn a_run_keeps_the_content_that_it_began_with() {
    let mut watched = Watched::new(Scene::Dungeon, "seed = 1", &[]);
    run::start_configured(watched.game.world_mut());
    watched.save_mod("monsters/rat.toml", "health = 9");
    assert_eq!(watched.game.get::<ActiveContent>().monsters["rat"].health, 4);
    assert!(watched.game.notices().contains("next run"));
}

#[test]
fn a_saved_map_furnishes_free_play_and_a_bad_one_leaves_it_standing() {
    let mut watched = Watched::new(Scene::Dungeon, "seed = 1\ndungeon.caves = 0", &[]);
    let terrain_of_mine = |watched: &Watched| {
        let level = watched.game.get::<CurrentLevel>();
        let room = level.rooms().iter().find(|room| room.map.as_deref() == Some("mine"))?;
        room.area
            .tiles()
            .map(|pos| level.terrain_at(pos))
            .find(|&terrain| terrain != Terrain::Floor)
    };
    assert_eq!(terrain_of_mine(&watched), None);
    for (glyph, terrain) in [('~', Terrain::Water), (',', Terrain::Grass), ('!', Terrain::Grass)] {
        watched.save_mod("rooms/mine.toml", format!("weight = 1000\nmap = ['...', '.{glyph}.', '...']\nstretch_rows = 1\nstretch_columns = 1"));
        assert_eq!(terrain_of_mine(&watched), Some(terrain));
    }
    assert!(watched.game.get::<LiveContent>().loaded.check().is_err());
}
