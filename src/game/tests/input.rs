//! Input does what the hand meant.

use KeyCode::{
    AltLeft, ArrowDown, ControlLeft, Enter, Escape, KeyD, KeyF, KeyM, KeyQ, KeyR, KeyV, Space, Tab,
};
use bevy::{
    input::{
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadEvent,
        },
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    window::{WindowFocused, WindowOccluded},
};

use super::{combat::ROOM, scenes::scene, *};
use crate::{
    game::{
        bot::Bot,
        core::{level::Verdict, space::TILE},
        input::{actions::ActionState, quitting::QuitRequest},
        session::{
            bindings::{Action, Control},
            recording::{Replay, recorder::RecordFile},
            settings::Settings,
        },
        sim::{boards::minefield::MinefieldBoard, monsters::Monster},
    },
    levels::minefield::rules::Face,
};

const WINDOW: Entity = Entity::PLACEHOLDER;

impl Game {
    fn tell(&mut self, event: impl Into<WindowEvent>) {
        self.world_mut().write_message(event.into());
        self.ticks(2);
    }

    fn is_ticking(&mut self) -> bool {
        let before = self.get::<RunStats>().seconds;
        self.ticks(3);
        self.get::<RunStats>().seconds > before
    }

    fn in_a_run() -> Self {
        let mut game = Self::at_title(&config(""), Store::default());
        game.start_run();
        game
    }
}

#[test]
fn each_click_of_a_frame_acts_where_the_pointer_was_at_that_moment() {
    let mut game = scene(Scene::Minefield, "");
    let (mines, _) = game.answer();
    game.tap(&[Space]);
    game.send_click(mines[0], MouseButton::Right);
    game.send_click(mines[1], MouseButton::Right);
    game.send_pointer(space::centre(mines[2]).abs());
    game.ticks(2);
    assert_eq!(
        [0, 1, 2].map(|nth| game.face(mines[nth])),
        [Face::Flagged, Face::Flagged, Face::Hidden]
    );
}

#[test]
fn every_tap_of_a_long_frame_counts() {
    let mut game = Game::at_title(&config(""), Store::default());
    let free_play = game.labels().iter().position(|label| label == "Free play").unwrap();
    vec![ArrowDown; free_play]
        .into_iter()
        .chain([Enter, KeyCode::ArrowRight, Enter])
        .for_each(|key| game.hold(&[key], 0));
    game.ticks(5);
    assert_eq!(game.get::<CurrentLevel>().scene(), Scene::Maze);

    let mut game = Game::arena(&ROOM, "");
    let start = game.hero();
    (0..3).for_each(|_| game.hold(&[KeyD], 0));
    game.ticks(30);
    assert!((game.hero().x - start.x - 12.0 * 6.0 * TILE / 60.0).abs() < 0.1);
}

#[test]
fn a_key_of_a_system_chord_is_no_action_and_types_nothing() {
    let mut game = scene(Scene::Dungeon, "");
    for (modifier, key) in [(AltLeft, Tab), (ControlLeft, KeyR), (KeyCode::SuperLeft, Tab)] {
        game.hold(&[modifier, key], 3);
        game.ticks(3);
    }
    assert_eq!(
        (game.get::<CurrentLevel>().scene(), game.get::<CurrentLevel>().seed.as_str()),
        (Scene::Dungeon, "1")
    );
    // Alt is let go in the other window.
    game.press(&[AltLeft]);
    game.tell(WindowFocused { window: WINDOW, focused: false });
    game.tell(WindowFocused { window: WINDOW, focused: true });
    game.tap(&[Tab]);
    assert_eq!(game.get::<CurrentLevel>().scene(), Scene::Dungeon);
    game.ticks(20);
    game.tap(&[Tab]);
    assert_eq!(game.get::<CurrentLevel>().scene(), Scene::Maze);

    let mut game = Game::at_title(&config(""), Store::default());
    game.choose(&["Enter a seed"]);
    game.press(&[ControlLeft]);
    game.send(KeyV, ButtonState::Pressed, Some("v"));
    game.ticks(3);
    assert!(
        game.page() == Some(Page::EnterSeed(String::new())) && game.notices().contains("paste")
    );
}

#[test]
fn a_modifier_that_is_bound_to_an_action_lets_the_hero_walk() {
    let mut game = Game::arena(&ROOM, "");
    game.world_mut()
        .resource_mut::<Settings>()
        .bindings
        .bind(Action::Hint, Control::Key(ControlLeft))
        .unwrap();
    game.hold(&[ControlLeft, KeyD], 20);
    assert_eq!(game.hero_tile(), Pos::new(3, 2));
}

#[test]
fn a_run_pauses_when_the_player_is_away_and_free_play_only_freezes() {
    let away: [WindowEvent; 2] = [
        WindowFocused { window: WINDOW, focused: false }.into(),
        WindowOccluded { window: WINDOW, occluded: true }.into(),
    ];
    let back: [WindowEvent; 2] = [
        WindowFocused { window: WINDOW, focused: true }.into(),
        WindowOccluded { window: WINDOW, occluded: false }.into(),
    ];
    for (away, back) in away.into_iter().zip(back) {
        let mut run = Game::in_a_run();
        run.tell(away.clone());
        assert_eq!((run.is_ticking(), run.page()), (false, Some(Page::Pause)));

        let mut free = Game::free_play(Scene::Dungeon, LiveConfig::fixed(&config("")));
        free.tell(away.clone());
        free.world_mut().resource_mut::<Session>().seed = Seed::new(2);
        assert_eq!((free.is_ticking(), free.page()), (false, None));
        assert!(free.get::<CurrentLevel>().seed == Seed::new(2) && free.count::<Monster>() > 0);
        free.tell(back);
        assert!(free.is_ticking());

        let mut watched = Game::in_a_run();
        watched.insert_resource(Bot::new(&Seed::new(1), default()));
        watched.tell(away);
        assert!(watched.is_ticking());
    }
}

#[test]
fn the_map_stops_the_tick() {
    let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&config(""))));
    game.start_run();
    game.tap(&[KeyM]);
    assert!(!game.is_ticking());
    game.tap(&[KeyM]);
    assert!(game.is_ticking());
}

#[test]
fn any_pad_works_a_resting_stick_does_nothing_and_unplugging_pauses() {
    let mut game = Game::in_a_run();
    let [_, gamepad] = [(); 2].map(|()| game.plug_in_gamepad());
    let mut walked = |value| {
        let (start, axis) = (game.hero(), GamepadAxis::LeftStickX);
        game.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent {
            gamepad,
            axis,
            value,
        }));
        game.ticks(5);
        game.hero().x - start.x
    };
    assert!(walked(0.2) == 0.0 && walked(1.0) > 5.0);
    game.world_mut().write_message(GamepadConnectionEvent {
        gamepad,
        connection: GamepadConnection::Disconnected,
    });
    game.ticks(2);
    assert_eq!((game.is_ticking(), game.page()), (false, Some(Page::Pause)));
}

#[test]
fn a_pad_does_nothing_while_the_window_is_unfocused() {
    let mut game = Game::in_a_run();
    let gamepad = game.plug_in_gamepad();
    let tilt = |game: &mut Game, value| {
        let event = RawGamepadAxisChangedEvent { gamepad, axis: GamepadAxis::LeftStickY, value };
        game.world_mut().write_message(RawGamepadEvent::Axis(event));
        game.ticks(2);
    };
    let menu = |game: &Game| (game.page(), game.focused_label());
    game.tell(WindowFocused { window: WINDOW, focused: false });
    game.wait_for_page();
    [-1.0, 0.0].into_iter().for_each(|value| tilt(&mut game, value));
    game.push(gamepad, &[GamepadButton::DPadDown, GamepadButton::South]);
    assert_eq!(menu(&game), (Some(Page::Pause), "Resume".into()));

    game.tell(WindowFocused { window: WINDOW, focused: true });
    assert_eq!(menu(&game), (Some(Page::Pause), "Resume".into()), "nothing was kept for later");
    [-1.0, 0.0].into_iter().for_each(|value| tilt(&mut game, value));
    game.push(gamepad, &[GamepadButton::DPadDown]);
    assert_eq!(menu(&game), (Some(Page::Pause), "Sword".into()));
}

#[test]
fn the_systems_request_to_quit_saves_the_run_and_writes_the_recording() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("recorded.json");
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    game.insert_resource(RecordFile { path: path.clone(), failure: default() });
    game.start_run();
    game.hold(&[KeyD], 20);
    game.get::<QuitRequest>().0.store(true, std::sync::atomic::Ordering::Relaxed);
    game.ticks(1);
    assert_eq!(game.should_exit(), Some(AppExit::Success));
    assert!(Replay::read(&path).unwrap().ticks > 20);

    let left_at = game.hero();
    drop(game);
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    game.choose(&["Continue"]);
    assert!(game.hero().distance(left_at) < 2.0, "{} is not {left_at}", game.hero());
}

#[test]
fn a_trackpads_many_small_scrolls_add_up_to_notches() {
    let mut game = scene(Scene::Dungeon, "");
    let mut notches = |unit, y, times| {
        let scroll = |_| {
            game.world_mut().write_message(WindowEvent::MouseWheel(MouseWheel {
                unit,
                x: 0.0,
                y,
                window: WINDOW,
                phase: TouchPhase::Moved,
            }));
            game.update();
            game.get::<ActionState>().count(Action::ZoomIn)
        };
        (0..times).map(scroll).sum::<i32>()
    };
    assert_eq!(
        [notches(MouseScrollUnit::Pixel, 5.0, 50), notches(MouseScrollUnit::Line, 1.0, 3)],
        [2, 3]
    );
}

#[test]
fn a_mouse_button_can_be_bound_and_on_a_board_it_digs_only_where_it_points() {
    let mut game = Game::arena(&ROOM, "");
    game.tap(&[Escape]);
    game.choose(&["Settings", "Controls", "Attack"]);
    game.click(Pos::new(5, 2), MouseButton::Left);
    game.tap(&[Escape, Escape, Escape]);
    // A second click at once would be half of a double click.
    game.ticks(30);
    let rat = game.add("rat", 2, 2);
    game.click(Pos::new(5, 2), MouseButton::Left);
    assert_eq!(game.of::<Health>(rat).wounds, 2);

    let settings = game.get::<Settings>().clone();
    let mut game = scene(Scene::Minefield, "");
    game.insert_resource(settings);
    game.click(Pos::new(1, 1), MouseButton::Left);
    assert_eq!(game.get::<MinefieldBoard>().game.first_dig(), None);
}

#[test]
fn q_dashes_as_shift_does() {
    let mut game = Game::arena(&ROOM, "");
    game.tap(&[KeyQ]);
    assert!(game.abilities().dash.is_under_way());
}

#[test]
fn in_a_fight_the_stairs_wait_to_be_asked() {
    let mut game = Game::arena(&ROOM, "content.monsters.rat.windup_seconds = 5");
    game.world_mut().resource_mut::<CurrentLevel>().level.exit = Pos::new(2, 2);
    let rat = game.add("rat", 6, 2);
    game.ticks(2);
    game.hold(&[KeyD], 10);
    game.world_mut().despawn(rat);
    game.ticks(5);
    assert_eq!((game.hero_tile(), *game.get::<Verdict>()), (Pos::new(2, 2), Verdict::Open));
    game.tap(&[KeyF]);
    assert_eq!(*game.get::<Verdict>(), Verdict::Won);
}

#[test]
fn a_continued_fight_waits_for_the_first_key() {
    let mut game = Game::in_a_run();
    let beside = game.hero_tile().by(1, 0);
    game.add("rat", beside.x, beside.y);
    game.tap(&[Escape]);
    game.choose(&["Title screen", "Continue"]);
    assert_eq!((game.page(), game.is_ticking()), (None, false));
    game.tap(&[KeyD]);
    assert!(game.is_ticking());
}
