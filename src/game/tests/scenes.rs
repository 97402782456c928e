use KeyCode::{Enter, KeyA, KeyD, KeyF, KeyH, KeyR, KeyS, KeyT, KeyW, Space};
use bevy::input::mouse::MouseButtonInput;

use super::*;
use crate::{
    game::{
        input::hero::PlayArea,
        scenes::carving::Carving,
        sim::{
            boards::minefield::MinefieldBoard,
            hero::hints::Directions,
            terrain::{doors::Door, exit::Exit},
        },
    },
    levels::minefield::rules::{BoardOutcome, Face},
};

pub(super) fn scene(scene: Scene, lines: &str) -> Game {
    Game::free_play(
        scene,
        LiveConfig::fixed(&config(&format!("free_play.monsters = false\n{lines}"))),
    )
}

impl Game {
    /// Moves the pointer and clicks, and lets no frame pass.
    pub(super) fn send_click(&mut self, tile: Pos, button: MouseButton) {
        let uncovered = Rect::new(0.0, 0.0, 4000.0, 4000.0);
        self.insert_resource(PlayArea { uncovered, top_left: Vec2::ZERO, scale: 1.0 });
        self.send_pointer(space::centre(tile).abs());
        self.send_button(button);
    }

    pub(super) fn send_pointer(&mut self, position: Vec2) {
        let moved = CursorMoved { window: Entity::PLACEHOLDER, position, delta: None };
        self.world_mut().write_message(WindowEvent::CursorMoved(moved));
    }

    pub(super) fn send_button(&mut self, button: MouseButton) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let click = MouseButtonInput { button, state, window: Entity::PLACEHOLDER };
            self.world_mut().write_message(WindowEvent::MouseButtonInput(click));
        }
    }

    pub(super) fn click(&mut self, tile: Pos, button: MouseButton) {
        self.send_click(tile, button);
        self.ticks(2);
    }

    /// The tiles of the mines and of the safe squares, for a first dig at the start.
    pub(super) fn answer(&self) -> (Vec<Pos>, Vec<Pos>) {
        let board = &self.get::<CurrentLevel>().minefield().unwrap().board;
        let tiles = |is_mine| {
            board
                .size
                .squares()
                .filter(|&square| board.is_mine(square) == is_mine)
                .map(|square| board.size.tile(square))
                .collect()
        };
        (tiles(true), tiles(false))
    }

    pub(super) fn face(&self, tile: Pos) -> Face {
        let game = &self.get::<MinefieldBoard>().game;
        game.face(game.size().square_at(tile).unwrap())
    }
}

#[test]
fn a_door_stops_the_hero_and_sight_until_its_key_is_fetched() {
    let mut game = scene(Scene::Dungeon, "dungeon.locks = 1");
    let (lock, route) = (game.get::<CurrentLevel>().locks()[0], game.get::<CurrentLevel>().route());
    let index = route.iter().position(|&pos| lock.door.contains(pos)).unwrap();
    let (before, beyond) = (route[index - 1], route[index + 1]);
    let key = [KeyW, KeyD, KeyS, KeyA][before.side_toward(beyond) as usize];
    game.put_hero(space::centre(before));
    game.hold(&[key], 60);
    assert_eq!(game.hero_tile(), before);
    assert!(game.notices().contains("gold ring key") && !game.sight().remembers(beyond));
    game.tap(&[KeyH]);
    assert_eq!(game.get::<Directions>().route[0], lock.key);

    game.put_hero(space::centre(lock.key));
    game.tap(&[KeyH]);
    assert_eq!(game.get::<Directions>().route[0], game.get::<CurrentLevel>().exit);
    game.put_hero(space::centre(before));
    game.hold(&[key], 20);
    assert_eq!((game.hero_tile(), game.count::<Door>()), (beyond, 0));
}

#[test]
fn the_stairs_lead_to_another_level() {
    let mut game = scene(Scene::Dungeon, "");
    game.put_hero(space::centre(game.get::<CurrentLevel>().exit));
    assert_ne!(game.get::<CurrentLevel>().seed, Seed::new(1));
    assert_eq!(game.hero_tile(), game.get::<CurrentLevel>().start);
}

#[test]
fn the_carving_holds_the_hero_until_it_ends_or_is_skipped() {
    let mut game = Game::free_play(
        Scene::Maze,
        LiveConfig::fixed(&Config { carve_seconds: 1.0, ..config("") }),
    );
    let start = game.hero();
    game.hold(&[KeyD, KeyS], 50);
    assert_eq!(game.hero(), start);
    game.hold(&[KeyD, KeyS], 30);
    assert_ne!(game.hero(), start);
    game.tap(&[KeyR]);
    assert!(game.world().contains_resource::<Carving>());
    game.tap(&[Space]);
    assert!(!game.world().contains_resource::<Carving>());
}

#[test]
fn the_goal_shows_the_steps_against_the_shortest_route_and_offers_the_next_maze() {
    let mut game = scene(Scene::Maze, "maze = { width = 4, height = 1 }");
    game.hold(&[KeyD], 20);
    game.hold(&[KeyA], 10);
    game.hold(&[KeyD], 90);
    game.wait_for_page();
    assert_eq!(
        reading::page_texts(game.world())[1..3],
        ["Time 0:01 · best 0:01", "8 steps; the shortest route takes 6"]
    );
    game.tap(&[Enter]);
    assert_eq!(game.page(), None);
    assert_ne!(game.get::<CurrentLevel>().seed, Seed::new(1));
}

#[test]
fn a_mine_goes_off_only_when_dug_and_a_retry_replays_the_first_dig() {
    let mut game = scene(Scene::Minefield, "");
    let (start, (mines, _)) = (game.hero_tile(), game.answer());
    game.tap(&[Space]);
    assert_eq!(game.face(start), Face::Open(0));
    game.put_hero(space::centre(mines[0]));
    game.tap(&[KeyF, Space]);
    assert_eq!(game.face(mines[0]), Face::Flagged);
    game.tap(&[KeyF, Space]);
    assert_eq!(
        (game.get::<MinefieldBoard>().game.outcome(), game.face(mines[1])),
        (BoardOutcome::Lost, Face::Mine)
    );
    let board = game.get::<MinefieldBoard>();
    assert!(!mines.contains(&board.game.size().tile(board.hint.as_ref().unwrap().square)));

    game.tap(&[KeyT]);
    assert_eq!((game.face(start), game.face(mines[0])), (Face::Open(0), Face::Hidden));
    game.click(mines[1], MouseButton::Left);
    assert_eq!(game.face(mines[1]), Face::Blown);
}

#[test]
fn clearing_the_board_by_mouse_opens_the_stairs() {
    let mut game = scene(Scene::Minefield, "");
    let (mines, safe) = game.answer();
    game.click(game.get::<CurrentLevel>().start, MouseButton::Left);
    game.click(mines[0], MouseButton::Right);
    assert_eq!(game.face(mines[0]), Face::Flagged);
    game.put_hero(space::centre(game.get::<CurrentLevel>().exit));
    assert_eq!(*game.get::<Exit>(), Exit::Barred(None));
    game.put_hero(space::centre(Pos::new(1, 1)));
    safe.into_iter().for_each(|tile| game.click(tile, MouseButton::Left));
    assert_eq!(*game.get::<Exit>(), Exit::Open);
}
