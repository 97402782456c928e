//! The real rules and the real physics, driven by key presses, without a window.

mod abilities;
mod autoplay;
mod bench_room;
mod board_controls;
mod board_fights;
mod board_relics;
mod boss_tricks;
mod bosses;
mod building;
mod camera;
mod challenges;
mod choices;
mod combat;
mod descent;
mod designed_floors;
mod effects;
mod ending;
mod fair_fights;
mod falling_through;
mod families;
mod family_relics;
mod hedges;
mod hero_choice;
mod heroes;
mod hud;
mod input;
mod keyframes;
mod large_levels;
mod lasting;
mod layers;
mod maze_fights;
mod menus;
mod mined_rooms;
mod modding;
mod monsters;
mod nothing_lost;
mod openings;
mod page_layout;
mod page_tour;
mod player_data;
mod plugin;
mod poses;
mod prizes;
mod recordings;
mod released_files;
mod relics;
mod reloading;
mod replays;
mod resuming;
mod roles;
mod rule_relics;
mod runs;
mod saves;
mod scenes;
mod screen;
mod snapshot;
mod terrain;
mod text;
mod title_fight;
mod walking;
mod warnings;
mod weapons;
mod window;

use std::sync::Arc;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::WindowEvent,
};

use crate::{
    config::Config,
    content::Content,
    game::{
        core::{notices::Notices, space},
        headless,
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        session::{Session, current_inventory, live_config::LiveConfig, live_content::LiveContent},
        sim::{
            combat::health::{Health, Hit, HitSource},
            hero::{Hero, abilities::Abilities, inventory::Inventory, sight::Sight},
            physics::Body,
            run_stats::RunStats,
        },
        ui::{
            menu::{Menu, reading},
            pages::Page,
        },
    },
    levels::{
        Layout, Level, Scene, Seed,
        grid::{Grid, Pos, Symbol},
        id::Id,
        stock::item::Prop,
        terrain::Terrain,
    },
    platform::store::Store,
};

#[derive(Deref, DerefMut)]
struct Game(App);

/// The default config with seed 1, no waiting for a maze, and these lines of TOML.
fn config(lines: &str) -> Config {
    Config { seed: Some(Seed::new(1)), carve_seconds: 0.0, ..Config::from_toml(lines).unwrap() }
}

/// Lines of TOML that take the damage from every built-in monster.
fn harmless_monsters() -> String {
    let content = Content::built_in();
    let lines = content.monsters.keys().map(|id| format!("content.monsters.{id}.damage = 0"));
    lines.collect::<Vec<_>>().join("\n")
}

fn store_in(folder: &std::path::Path) -> Store {
    Store::in_folders(folder, folder)
}

impl Game {
    fn at_title(config: &Config, store: Store) -> Self {
        Self::started(headless::app(LiveConfig::fixed(config), store))
    }

    fn free_play(scene: Scene, live_config: LiveConfig) -> Self {
        let mut app = headless::app(live_config, Store::default());
        app.world_mut().resource_mut::<Session>().enter_free_play(scene);
        Self::started(app)
    }

    /// A level drawn in the glyphs of room maps, with the hero on its `@` and holding the sword.
    fn arena(rows: &[&str], lines: &str) -> Self {
        Self::modded_arena(rows, lines, &[])
    }

    fn modded_arena(rows: &[&str], lines: &str, mods: &[(&str, &str)]) -> Self {
        Self::arena_with(rows, lines, Content::with_mods(mods).unwrap())
    }

    fn arena_with(rows: &[&str], lines: &str, content: Arc<Content>) -> Self {
        Self::arena_in(rows, lines, |config| {
            headless::app_with_content(config, content, Store::default())
        })
    }

    /// An arena with the view, which a test can ask what it would draw.
    fn drawn_arena(rows: &[&str], lines: &str, content: Arc<Content>) -> Self {
        Self::arena_in(rows, lines, |config| {
            let mut app = headless::app_with_pictures(LiveConfig::fixed(config));
            app.insert_resource(LiveContent::fixed(content));
            app
        })
    }

    fn arena_in(rows: &[&str], lines: &str, app_for: impl FnOnce(&Config) -> App) -> Self {
        let glyph = |pos: Pos| rows[pos.y as usize].as_bytes()[pos.x as usize];
        let terrain = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, |pos| {
            Terrain::from_symbol(glyph(pos)).unwrap_or(Terrain::Floor)
        });
        let start = terrain.pos(rows.concat().find('@').unwrap());
        let level = Level::bare(
            &Seed::new(1),
            terrain.map(Terrain::tile),
            [start, Pos::default()],
            Layout::Maze(default()),
        );
        let (area, level) = (terrain.area(), Level { terrain: Some(terrain), ..level });
        let mut config = config(lines);
        config.spawn_rates = default();
        let mut app = app_for(&config);
        let swap = move |mut current: ResMut<CurrentLevel>| {
            *current = CurrentLevel::new(level.clone(), Vec::new())
        };
        app.add_systems(
            BUILD_LEVEL,
            swap.after(BuildSystems::Generate).before(BuildSystems::Enclose),
        );
        let mut session = app.world_mut().resource_mut::<Session>();
        session.outfit.weapon = Some(Id::new("sword"));
        session.enter_free_play(Scene::Maze);
        let mut game = Self::started(app);
        for (letter, prop) in [(b'b', Prop::Barrel), (b'p', Prop::Pot)] {
            area.tiles()
                .filter(|&pos| glyph(pos) == letter)
                .for_each(|pos| _ = game.add_prop(prop, pos));
        }
        game
    }

    fn started(app: App) -> Self {
        let mut game = Self(app);
        game.ticks(2);
        game
    }

    fn ticks(&mut self, count: u32) {
        (0..count).for_each(|_| self.update());
    }

    fn send(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) {
        let logical_key = Key::Character(text.unwrap_or_default().into());
        let window = Entity::PLACEHOLDER;
        self.world_mut().write_message(WindowEvent::KeyboardInput(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: text.map(Into::into),
            repeat: false,
            window,
        }));
    }

    fn press(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.send(key, ButtonState::Pressed, None));
    }

    fn release(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.send(key, ButtonState::Released, None));
    }

    fn hold(&mut self, keys: &[KeyCode], ticks: u32) {
        self.press(keys);
        self.ticks(ticks);
        self.release(keys);
    }

    /// Each key down and up within one frame, as on a slow machine.
    fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.hold(&[key], 0);
            self.ticks(3);
        }
    }

    fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    fn count<C: Component>(&mut self) -> usize {
        self.world_mut().query::<&C>().iter(self.0.world()).count()
    }

    fn hero(&mut self) -> Vec2 {
        self.world_mut().query_filtered::<&Body, With<Hero>>().single(self.0.world()).unwrap().at
    }

    fn hero_entity(&self) -> Entity {
        self.world()
            .try_query_filtered::<Entity, With<Hero>>()
            .unwrap()
            .single(self.world())
            .unwrap()
    }

    fn inventory(&self) -> &Inventory {
        current_inventory(self.world())
    }

    fn inventory_mut(&mut self) -> Mut<'_, Inventory> {
        let hero = self.hero_entity();
        self.world_mut().get_mut(hero).unwrap()
    }

    fn abilities(&self) -> &Abilities {
        self.of(self.hero_entity())
    }

    fn sight(&self) -> &Sight {
        self.of(self.hero_entity())
    }

    fn health(&self) -> Health {
        *self.of(self.hero_entity())
    }

    fn wounds(&self) -> u32 {
        self.health().wounds
    }

    fn hit_hero(&mut self, damage: u32, source: HitSource) {
        let target = self.hero_entity();
        self.world_mut().write_message(Hit::new(source, target, damage, Vec2::ZERO));
    }

    fn hero_tile(&mut self) -> Pos {
        space::tile_at(self.hero())
    }

    /// Moves the hero without walking, to set a scene.
    fn put_hero(&mut self, at: Vec2) {
        let mut hero = self.world_mut().query_filtered::<&mut Transform, With<Hero>>();
        hero.single_mut(self.0.world_mut()).unwrap().translation = at.extend(0.0);
        self.ticks(3);
    }

    fn page(&self) -> Option<Page> {
        self.get::<Menu>().page().cloned()
    }

    fn notices(&self) -> String {
        self.get::<Notices>().shown().map(|notice| notice.phrase().english()).collect()
    }
}
