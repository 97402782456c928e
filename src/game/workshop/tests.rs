//! Links, the Config tab, presets and typing, with a real config file and no window.

use std::{fs, path::PathBuf};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key as LogicalKey, KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::{
    EguiInputSet,
    input::{ModifierKeysState, write_modifiers_keys_state_system},
};
use strum::IntoEnumIterator;
use tempfile::TempDir;

use super::{alt_graph, draft::Draft};
use crate::{
    config::{
        Config,
        keys::{KEYS, Key},
        presets::Presets,
        settings::{Setting, from_flag, from_seed_flag},
        source::Source,
    },
    content::{Content, floor::FloorPlan},
    game::{
        core::rules::ActiveConfig,
        headless,
        session::{
            Mode, Session,
            endings::end_run,
            live_config::LiveConfig,
            past_run::RunOutcome,
            profile::Profile,
            records::Records,
            run::{self, Run},
        },
        ui::menu::reading::{page_texts, value_of},
    },
    levels::{Scene, Seed},
    platform::store::Store,
};

/// A folder with a player's config in it.
struct Player(TempDir);

impl Player {
    fn with_config(text: &str) -> Self {
        let player = Self(tempfile::tempdir().unwrap());
        fs::write(player.path("config.toml"), text).unwrap();
        fs::create_dir(player.path("presets")).unwrap();
        player
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn stored(&self) -> String {
        fs::read_to_string(self.path("config.toml")).unwrap()
    }

    fn source(&self, flags: Vec<Setting>) -> Source {
        Source { chosen: Some(self.path("config.toml")), flags, ..default() }
    }

    fn open(&self) -> LiveConfig {
        LiveConfig::open(self.source(Vec::new()), None).unwrap()
    }

    fn open_link(&self, link: &str) -> LiveConfig {
        let (mut scene, mut flags) = (None, Vec::new());
        for (name, value) in form_urlencoded::parse(link.split_once('?').unwrap().1.as_bytes()) {
            match &*name {
                "scene" => scene = value.parse().ok(),
                "seed" => flags.push(from_seed_flag(&value).unwrap()),
                _ => flags.push(from_flag(&value).unwrap()),
            }
        }
        LiveConfig::open_link(self.source(flags), scene).unwrap()
    }
}

fn moss() -> Seed {
    Seed::new("moss")
}

fn edit(live_config: &mut LiveConfig, assignments: &[&str]) {
    let settings = assignments.iter().map(|assignment| from_flag(assignment).unwrap());
    live_config.edit(settings.map(|it| (it.key, it.value)), Scene::Dungeon).unwrap();
}

/// Asserts that two configs give one level, with the same monsters, loot and player.
#[track_caller]
fn assert_same_level(left: &Config, right: &Config, scene: Scene) {
    let [left_level, right_level] = [left, right].map(|config| {
        let plan = FloorPlan::alone(config, &Content::built_in(), &moss(), scene);
        let level = plan.generate().unwrap();
        (plan.spawns(&level), config.biome_of(scene).clone(), level)
    });
    assert!(left_level == right_level, "the {scene} differs");
    assert_eq!(left.content, right.content);
    for key in KEYS.iter().filter(|key| key.decides_level(scene) && key.name != "biome") {
        assert_eq!((key.get)(left), (key.get)(right), "{}", key.name);
    }
}

fn started(live_config: LiveConfig, scene: Option<Scene>) -> App {
    let mut app = headless::app(live_config, Store::default());
    if let Some(scene) = scene {
        app.world_mut().resource_mut::<Session>().enter_free_play(scene);
    }
    (0..3).for_each(|_| app.update());
    app
}

/// Goes to the title, and returns its lines about a link.
fn title(app: &mut App) -> Vec<String> {
    app.world_mut().resource_mut::<Session>().enter(Mode::Title);
    (0..3).for_each(|_| app.update());
    page_texts(app.world()).into_iter().filter(|line| line.starts_with("The link")).collect()
}

const TUNED: &str = "version = 3\nbiome = 'mines'\nmonsters.per_room = 6\nloot.coins = 9\n\
    content.monsters.rat.health = 50\nplayer.health = 1\nfree_play.monsters = false\n\
    dungeon.room_min = 12\ndungeon.rooms = 4\nmaze.mask = \"###\\n#.#\\n\"";

#[test]
fn a_copied_link_gives_the_senders_level_whatever_the_reader_has_stored() {
    let broken = ["dungeon.rooms = 900", "biome = 'cave'\nrun.biomes = ['moon']", "= no"];
    for sender in ["", "content.monsters.bat.speed = 3\nloot.chests = 1\nrun.biomes = ['classic']"]
    {
        let sender = Config::from_toml(sender).unwrap();
        for stored in [TUNED, "dungeon.gated = false"].into_iter().chain(broken) {
            for scene in Scene::iter() {
                let reader = Player::with_config(stored);
                let opened = reader.open_link(&sender.link(scene, &moss()));
                assert_same_level(opened.config(), &sender, scene);
                assert_eq!(reader.stored(), stored);
            }
        }
    }
}

#[test]
fn a_linked_level_keeps_its_biome_though_the_stored_run_names_an_unknown_one() {
    let reader = Player::with_config("version = 3\nrun.biomes = ['moon']");
    let app = started(reader.open_link("?scene=dungeon&set=biome=mines"), Some(Scene::Dungeon));
    assert_eq!(&**app.world().resource::<ActiveConfig>().biome_of(Scene::Dungeon), "mines");
}

#[test]
fn a_link_that_names_a_version_takes_its_defaults_and_any_other_takes_the_stored_keys() {
    let reader = Player::with_config(TUNED);
    let short = reader.open_link("?scene=dungeon&seed=moss&set=version=3");
    assert_same_level(short.config(), &Config::default(), Scene::Dungeon);
    let typed = reader.open_link("?scene=dungeon&seed=moss");
    assert_same_level(typed.config(), reader.open().config(), Scene::Dungeon);
}

#[test]
fn a_copied_command_gives_the_senders_level_whatever_the_reader_has_stored() {
    let (sender, reader) = (Config::default(), Player::with_config(TUNED));
    for scene in Scene::iter() {
        let words = shlex::split(&sender.command_with_tuning(scene, &moss())).unwrap();
        let flags = words[6..].iter().step_by(2).map(|set| from_flag(set).unwrap()).collect();
        let opened = LiveConfig::open(reader.source(flags), Some(scene)).unwrap();
        assert_same_level(opened.config(), &sender, scene);
    }
}

#[test]
fn new_run_takes_nothing_from_a_link_to_a_level() {
    let reader = Player::with_config("version = 3\nloot.coins = 3");
    let link = Config::from_toml(TUNED).unwrap().link(Scene::Dungeon, &moss());
    let mut app = started(reader.open_link(&link), Some(Scene::Dungeon));
    title(&mut app);
    assert_eq!([value_of(app.world(), "New run"), value_of(app.world(), "Mode")], ["", "Normal"]);
    let run = Run::configured(app.world());
    assert_eq!(&run.config, reader.open().config());
    assert!(run.seed != moss() && run.is_normal());
}

#[test]
fn a_link_without_a_scene_is_announced_and_its_run_counts_apart_from_normal() {
    for (link, news) in [
        ("?seed=moss", "The link sets the seed \"moss\"."),
        (
            "?seed=moss&set=player.health=30",
            "The link sets the seed \"moss\" and player.health = 30.",
        ),
    ] {
        let reader = Player::with_config("version = 3");
        let mut app = started(reader.open_link(link), None);
        assert_eq!(title(&mut app), [news]);
        assert_eq!(value_of(app.world(), "New run"), "from the link");
        assert_eq!(value_of(app.world(), "Mode"), "Link");

        let hardest = app.world().resource::<Profile>().hardest_open;
        run::start_configured(app.world_mut());
        app.update();
        let run = app.world().resource::<Run>();
        assert!(run.seed == moss() && run.again().is_from_link);
        let saved: Run = serde_json::from_value(serde_json::to_value(run).unwrap()).unwrap();
        assert!(saved.is_from_link);
        end_run(app.world_mut(), RunOutcome::Won);
        let (profile, records) =
            (app.world().resource::<Profile>(), app.world().resource::<Records>());
        assert!(profile.history[0].is_from_link && profile.hardest_open == hardest);
        assert_eq!(
            records.tallies[0].rules.as_ref().unwrap().mode.unwrap().name().english(),
            "Link"
        );

        app.world_mut().resource_mut::<LiveConfig>().forget_link().unwrap();
        assert!(title(&mut app).is_empty());
        let run = Run::configured(app.world());
        assert!(run.seed != moss() && run.is_normal() && run.config == Config::default());
    }
}

#[test]
fn a_typed_seed_is_the_players_own_unless_the_link_also_sets_keys() {
    let reader = Player::with_config("version = 3");
    for (link, is_normal) in [("?seed=moss", true), ("?seed=moss&set=player.health=30", false)] {
        let app = started(reader.open_link(link), None);
        assert_eq!(Run::seeded(app.world(), Seed::new("fern")).is_normal(), is_normal);
    }
}

#[test]
fn save_keeps_all_of_a_linked_level_and_the_rest_of_the_config() {
    let sender =
        Config::from_toml("dungeon.gated = false\ndungeon.width = 150\nloot.chests = 1").unwrap();
    let reader = Player::with_config(&format!("# mine\n{TUNED}\nrun.gifts = 5\n"));
    let mut live_config = reader.open_link(&sender.link(Scene::Dungeon, &moss()));
    assert!(live_config.has_unsaved_keys());
    // So many rooms fit only in the link's width.
    edit(&mut live_config, &["dungeon.rooms=80"]);
    live_config.save().unwrap();
    assert!(!live_config.has_unsaved_keys());

    let reopened = reader.open();
    assert_same_level(reopened.config(), live_config.config(), Scene::Dungeon);
    let Config { version, seed, run, dungeon, .. } = reopened.config();
    assert_eq!((*version, seed, run.gifts, dungeon.width), (3, &None, 5, 150));
    assert!(reader.stored().starts_with("# mine\n"));
}

#[test]
fn saving_a_linked_level_in_its_usual_biome_leaves_the_runs_biomes_alone() {
    let reader = Player::with_config("version = 3\n");
    let sender = Config::from_toml("version = 3\nmaze.width = 9").unwrap();
    reader.open_link(&sender.link(Scene::Maze, &moss())).save().unwrap();
    assert_eq!(reader.open().config(), &sender);
}

/// The Config tab, opened and typed into.
fn typed(live_config: &LiveConfig, text: &str) -> Draft {
    let mut draft = Draft::default();
    draft.follow(&live_config.text());
    draft.text = text.to_owned();
    draft
}

#[test]
fn apply_stores_no_config_that_cannot_be_played() {
    let player = Player::with_config("version = 3");
    fs::write(player.path("presets/bog.toml"), "biome = 'swamp'\n[maze]").unwrap();
    let wide_mask = format!("maze.mask = \"{}\\n\"", "#".repeat(600));
    fs::write(player.path("presets/wide.toml"), &wide_mask).unwrap();
    let mut live_config = player.open();
    for (text, cause) in [
        ("biome = 'cave'", "no biome `cave`"),
        ("run.biomes = ['mines', 'moon']", "no biome `moon`"),
        ("run.floors = ['bog']", "no biome `swamp`"),
        ("run.floors = ['wide']", "too large to play"),
        ("maze.width = 600", "too large to play"),
        (&wide_mask, "too large to play"),
        ("[maze", "not valid TOML"),
        ("content.monsters.rat.health = 0", "1 to 1000"),
    ] {
        let mut draft = typed(&live_config, text);
        let refusal = draft.apply(&mut live_config, &Content::built_in()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!((player.stored().as_str(), draft.text.as_str()), ("version = 3", text));
    }
}

#[test]
fn apply_keeps_what_was_saved_while_the_draft_was_open() {
    let player = Player::with_config("version = 3\ncontent.monsters.rat.health = 9\n");
    let mut live_config = player.open();
    let mut draft = typed(
        &live_config,
        "version = 3 # typed\ncontent.monsters.rat.health = 9\nmaze.width = 7\n",
    );
    edit(&mut live_config, &["dungeon.rooms=5", "content.monsters.rat.health=none"]);
    live_config.save().unwrap();
    draft.follow(&live_config.text());
    // Another tab saves too, so recently that this one has not seen it.
    fs::write(player.path("config.toml"), player.stored() + "\n[loot]\ncoins = 8\n").unwrap();
    draft.apply(&mut live_config, &Content::built_in()).unwrap();
    let wanted = "version = 3\nmaze.width = 7\ndungeon.rooms = 5\nloot.coins = 8";
    assert_eq!(player.open().config(), &Config::from_toml(wanted).unwrap());
    assert!(player.stored().contains("# typed") && draft.text == player.stored());
}

#[test]
fn apply_asks_once_about_a_key_that_was_both_typed_and_saved() {
    let player = Player::with_config("version = 3\n");
    let mut live_config = player.open();
    let mut draft = typed(&live_config, "version = 3\ndungeon.rooms = 7\n");
    edit(&mut live_config, &["dungeon.rooms=5", "dungeon.locks=0"]);
    live_config.save().unwrap();
    let question = draft.apply(&mut live_config, &Content::built_in()).unwrap_err().to_string();
    assert!(question.contains("dungeon.rooms was saved as 5"), "{question}");
    assert_eq!(player.open().config().dungeon.rooms, 5);
    draft.apply(&mut live_config, &Content::built_in()).unwrap();
    let dungeon = player.open().config().dungeon;
    assert_eq!((dungeon.rooms, dungeon.locks), (7, 0));
}

#[test]
fn a_preset_loads_as_it_was_saved_whatever_was_tuned_since() {
    let player = Player::with_config("version = 3\nloot.coins = 9\n");
    let mut live_config = player.open();
    let default_coins = (Key::named("loot.coins").unwrap().get)(&Config::default());
    edit(&mut live_config, &["dungeon.rooms=5", &format!("loot.coins={default_coins}")]);
    let saved = live_config.config().clone();
    let preset = live_config.as_preset(Scene::Dungeon, None);
    Presets::save(&player.path("presets"), "my den", &preset, 3, false).unwrap();

    let mut live_config = player.open();
    let preset = live_config.presets().by_name["my den"].preset.clone().unwrap();
    edit(
        &mut live_config,
        &["biome=mines", "monsters.per_room=6", "content.monsters.rat.health=9"],
    );
    live_config.load_preset(&preset).unwrap();
    assert_eq!(live_config.config(), &saved);

    let in_the_mines = Config::from_toml("version = 3\nbiome = 'mines'").unwrap();
    assert_same_level(&preset.applied_to(&in_the_mines), &saved, Scene::Dungeon);
}

#[test]
fn a_preset_can_be_deleted_unless_the_run_needs_it() {
    let player = Player::with_config("version = 3\nrun.floors = ['played', 'grid']");
    let files = ["my den", "played", "grid", "maze", "broken"];
    let [mine, played, grid, misnamed, broken] =
        files.map(|name| player.path(&format!("presets/{name}.toml")));
    for path in [&mine, &played, &grid, &misnamed] {
        fs::write(path, "[maze]").unwrap();
    }
    fs::write(&broken, "=").unwrap();
    let mut live_config = player.open_link("?set=run.floors=grid");
    assert_eq!(live_config.presets().files().count(), files.len());

    assert!(live_config.delete_preset(&played).unwrap_err().to_string().contains("run.floors"));
    for path in [&mine, &grid, &misnamed, &broken] {
        live_config.delete_preset(path).unwrap();
        assert!(!path.exists());
    }
    assert_eq!(live_config.presets().files().collect::<Vec<_>>(), [&played]);
    // The built-in preset of that name is back.
    assert_eq!(live_config.config().floor_scene(0), Scene::Dungeon);
    assert_eq!(live_config.problem(Scene::Dungeon), None);
}

#[test]
fn alt_graph_types_although_windows_sends_control_with_it() {
    use ButtonState::{Pressed, Released};
    let mut app = App::new();
    app.add_message::<KeyboardInput>().add_message::<KeyboardFocusLost>();
    app.init_resource::<ModifierKeysState>().add_plugins(alt_graph::plugin);
    app.add_systems(PreUpdate, write_modifiers_keys_state_system.in_set(EguiInputSet::InitReading));
    let mut may_type_after = |keys: &[(KeyCode, LogicalKey)], state| {
        for (key_code, logical_key) in keys.iter().cloned() {
            let window = Entity::PLACEHOLDER;
            let key =
                KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            app.world_mut().write_message(key);
        }
        app.update();
        app.world().resource::<ModifierKeysState>().text_input_is_allowed()
    };
    let both =
        [(KeyCode::ControlLeft, LogicalKey::Control), (KeyCode::AltRight, LogicalKey::AltGraph)];
    assert!(may_type_after(&both, Pressed));
    assert!(may_type_after(&[(KeyCode::Digit8, LogicalKey::Character("[".into()))], Pressed));
    assert!(may_type_after(&both, Released));
    // Ctrl alone still begins a shortcut, and its AltGr may come a frame later.
    assert!(!may_type_after(&both[..1], Pressed));
    assert!(may_type_after(&both[1..], Pressed));
}
