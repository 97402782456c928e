//! A press that works a page reaches nothing behind it or after it.

use KeyCode::{Enter, Escape, KeyR, Space, Tab};
use MouseButton::{Left, Right};

use super::{combat::ROOM, scenes::scene, *};
use crate::game::{
    input::hero::PlayArea,
    session::{Mode, bindings::Action, settings::Settings},
    sim::{boards::minefield::MinefieldBoard, hero::intent::Intent},
    ui::widgets::controls::PauseButton,
};

impl Game {
    /// Digs at the start, and then a mine.
    pub(super) fn lose_board(&mut self) {
        let (mines, _) = self.answer();
        self.tap(&[Space]);
        self.put_hero(space::centre(mines[0]));
        self.tap(&[Space]);
        self.wait_for_page();
        assert_eq!(self.page(), Some(Page::BoardLost));
    }

    fn has_dug(&self) -> bool {
        self.get::<MinefieldBoard>().game.first_dig().is_some()
    }
}

#[test]
fn a_double_click_on_resume_digs_nothing_but_a_later_click_does() {
    let mut game = Game::free_play_in_window(Scene::Minefield, "");
    game.tap(&[Escape]);
    game.click_on(&["Resume"]);
    game.click_mouse(Left);
    assert_eq!((game.page(), game.has_dug()), (None, false));
    game.ticks(30);
    game.click_mouse(Left);
    assert!(game.has_dug());
}

#[test]
fn a_double_tap_on_a_gamepad_that_resumes_digs_nothing() {
    let mut game = scene(Scene::Minefield, "");
    let gamepad = game.plug_in_gamepad();
    game.push(gamepad, &[GamepadButton::Start, GamepadButton::South, GamepadButton::South]);
    assert_eq!((game.page(), game.has_dug()), (None, false));
    game.ticks(20);
    game.push(gamepad, &[GamepadButton::South]);
    assert!(game.has_dug());
}

#[test]
fn a_click_that_resumes_swings_nothing_however_long_it_is_held() {
    let mut game = Game::free_play_in_window(Scene::Dungeon, "");
    game.tap(&[Escape]);
    game.point_at("Resume");
    game.set_mouse_button(Left, ButtonState::Pressed);
    game.ticks(40);
    assert_eq!(game.page(), None);
    assert!(!game.of::<Intent>(game.hero_entity()).holds_attack);
}

#[test]
fn a_double_click_on_the_pause_button_only_pauses() {
    let mut game = Game::free_play_in_window(Scene::Dungeon, "");
    [Vec2::ONE, Vec2::splat(9.0)].into_iter().for_each(|point| game.move_mouse(point));
    game.move_mouse(game.area(game.only::<PauseButton>()).center());
    (0..2).for_each(|_| game.click_mouse(Left));
    assert_eq!(game.page(), Some(Page::Pause));
    game.tap(&[Escape]);
    assert!(game.abilities().attack.cooldown.is_ready(), "the click has swung the weapon");
}

#[test]
fn a_double_click_on_a_row_of_controls_binds_nothing_and_one_that_binds_opens_nothing() {
    let mut game = Game::in_window((1280, 720), "");
    game.click_on(&["Settings", "Controls", "Left"]);
    game.click_mouse(Left);
    assert_eq!(
        (game.page(), &game.get::<Settings>().bindings),
        (Some(Page::Rebind(Action::Left)), &default())
    );
    game.ticks(30);
    (0..2).for_each(|_| game.click_mouse(Left));
    assert_eq!(game.page(), Some(Page::Controls));
    assert!(game.get::<Settings>().bindings.of(Action::Left).mouse_name().is_some());
}

#[test]
fn only_the_left_button_presses_a_control() {
    let mut game = Game::in_window((1280, 720), "");
    game.point_at("Settings");
    game.click_mouse(Right);
    assert_eq!((game.page(), game.focused_label()), (Some(Page::Title), "Settings".into()));
}

#[test]
fn free_plays_keys_do_nothing_on_the_title() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.tap(&[Tab, KeyR, KeyCode::KeyT]);
    let session = game.get::<Session>();
    assert_eq!(
        (session.mode, &session.seed, game.page()),
        (Mode::Title, &Seed::new(1), Some(Page::Title))
    );
}

#[test]
fn a_result_page_lets_the_cause_be_seen_and_ignores_the_hand_for_a_moment() {
    let mut game = Game::arena(&ROOM, "");
    game.hit_hero(30, HitSource::Mine);
    game.ticks(2);
    for nth in 0..7 {
        game.tap(&[Enter, KeyR, Enter, Enter]);
        assert_eq!(
            (game.page(), !game.page_text().is_empty()),
            (Some(Page::Death), nth >= 5),
            "{nth}"
        );
    }
}

#[test]
fn a_page_that_comes_up_under_a_resting_pointer_takes_no_click_until_that_moves() {
    let mut game = Game::free_play_in_window(Scene::Dungeon, "");
    game.die();
    game.click_on(&["Retry this seed"]);
    let pointer = game.get::<crate::game::input::actions::ActionState>().cursor.unwrap();
    game.die();
    game.click_mouse(Left);
    assert_eq!(game.page(), Some(Page::Death));
    game.move_mouse(pointer + Vec2::ONE);
    game.click_mouse(Left);
    assert_eq!((game.page(), game.wounds()), (None, 0));
}

#[test]
fn a_key_shows_the_victory_page_sooner_and_starts_nothing() {
    let mut game = Game::quiet_run("run.floors = ['maze']", Store::default());
    game.insert_resource(crate::game::core::level::Verdict::Won);
    game.ticks(90);
    assert_eq!((game.page(), game.page_text()), (Some(Page::Victory), String::new()));
    game.tap(&[Enter, Enter]);
    assert!(game.page_text().contains("The crown is yours!"));
}

#[test]
fn a_lost_board_stays_in_view_above_a_retry_for_the_mouse() {
    let mut game = Game::free_play_in_window(Scene::Minefield, "");
    game.lose_board();
    game.ticks(90);
    let board =
        game.get::<PlayArea>().in_window(space::rect(game.get::<CurrentLevel>().tiles.area()));
    assert!(board.max.y <= game.area(game.text_node("You dug a mine!").unwrap()).min.y);
    let first_dig = game.get::<MinefieldBoard>().game.first_dig();
    game.click_on(&["Retry"]);
    game.click_mouse(Left);
    let board = &game.get::<MinefieldBoard>().game;
    assert_eq!((game.page(), board.first_dig(), board.flags()), (None, first_dig, 0));
}
