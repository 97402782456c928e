//! A fight on a board is played by keys, mouse and gamepad, and teaches itself.

use KeyCode::{Escape, KeyA, KeyD, KeyE, KeyF, KeyQ, KeyS, KeyW, Space};
use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    time::TimeUpdateStrategy,
    window::WindowFocused,
};

use super::*;
use crate::{
    game::{
        input::board_cursor::HeldCursor,
        session::{profile::Profile, settings::Settings},
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard, shockwaves::Shockwave},
            hero::focus::Focus,
            mazes::hunter::MazeHunt,
            monsters::Monster,
        },
        ui::hud::lessons::{Lesson, Teaching},
        view::boards::proof_marks::MarkedProof,
    },
    levels::{grid::Side, minefield::rules::Face},
};

/// Ticks for which a key is held to be more than a tap.
const LONG_PRESS: u32 = 20;
const STURDY: &str = "player.health = 30";

#[derive(Clone, Copy)]
enum Hand {
    Keys,
    Mouse,
    Pad(Entity),
}

impl Game {
    /// A run whose hero has just been shut in with the first board.
    fn on_first_board(mut game: Self) -> Self {
        game.start_run();
        let mut rooms = game.world_mut().query::<&MinedRoom>();
        let first = rooms.iter(game.world()).find(|room| room.floor.is_first_board()).unwrap();
        game.put_hero(space::centre(first.floor.area().centre()));
        assert!(game.board().is_in_fight);
        game
    }

    fn board(&mut self) -> MinedRoom {
        let (hero, mut rooms) = (self.hero_tile(), self.world_mut().query::<&MinedRoom>());
        rooms.iter(self.world()).find(|room| room.holds(hero)).unwrap().clone()
    }

    fn flags(&mut self) -> Vec<Pos> {
        self.board().tiles_showing(Face::Flagged).collect()
    }

    fn cursor(&self) -> Option<Pos> {
        self.get::<HeldCursor>().0.map(|cursor| cursor.tile)
    }

    /// A mine that the numbers prove, and the number that does.
    fn proved_mine(&mut self) -> Option<[Pos; 2]> {
        let (board, hero) = (self.board(), self.hero_tile());
        let proof = board.easiest_mine(hero)?;
        Some([proof.square, proof.number?].map(|square| board.floor.tile(square)))
    }

    /// A glowing number whose shockwave would reach a monster.
    fn useful_chord(&mut self) -> Option<Pos> {
        let MinedRoom { floor, game, .. } = self.board();
        let mut monsters = self.world_mut().query_filtered::<&Body, With<Monster>>();
        let chords =
            floor.size().squares().filter_map(|it| Some((floor.tile(it), game.chord_at(it)?)));
        let mut useful = chords.filter(|&(tile, number)| {
            let is_reached =
                |it: &Body| it.at.distance(space::centre(tile)) < Shockwave::reach(number);
            monsters.iter(self.world()).any(is_reached)
        });
        useful.next().map(|(tile, _)| tile)
    }

    fn set_button(&mut self, gamepad: Entity, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent { gamepad, button, value };
        self.world_mut().write_message(RawGamepadEvent::Button(event));
        self.ticks(2);
    }

    fn set_stick(&mut self, gamepad: Entity, tilt: Vec2) {
        for (axis, value) in [(GamepadAxis::LeftStickX, tilt.x), (GamepadAxis::LeftStickY, tilt.y)]
        {
            let event = RawGamepadAxisChangedEvent { gamepad, axis, value };
            self.world_mut().write_message(RawGamepadEvent::Axis(event));
        }
        self.ticks(2);
    }

    /// Holds the flag key, and steers the cursor to a tile, unless the fight ends first.
    fn aim_at(&mut self, tile: Pos, hand: Hand) {
        match hand {
            Hand::Pad(pad) => self.set_button(pad, GamepadButton::West, 1.0),
            _ => self.press(&[KeyF]),
        }
        self.ticks(LONG_PRESS);
        for _ in 0..self.cursor().map_or(0, |cursor| cursor.manhattan(tile)) {
            let Some(side) = self.cursor().map(|cursor| cursor.side_toward(tile)) else { break };
            match hand {
                // The stick goes across, and the d-pad up and down.
                Hand::Pad(pad) => match side {
                    Side::North => self.push(pad, &[GamepadButton::DPadUp]),
                    Side::South => self.push(pad, &[GamepadButton::DPadDown]),
                    _ => [space::direction(side), Vec2::ZERO]
                        .into_iter()
                        .for_each(|it| self.set_stick(pad, it)),
                },
                _ => self.tap(&[[KeyW, KeyD, KeyS, KeyA][side as usize]]),
            }
        }
        assert_eq!(self.cursor(), self.board().is_in_fight.then_some(tile));
    }

    fn let_go(&mut self, hand: Hand) {
        match hand {
            Hand::Pad(pad) => self.set_button(pad, GamepadButton::West, 0.0),
            _ => self.release(&[KeyF]),
        }
        self.ticks(2);
    }

    fn flag_by(&mut self, hand: Hand, tile: Pos) {
        if let Hand::Mouse = hand {
            return self.click(tile, MouseButton::Right);
        }
        self.aim_at(tile, hand);
        self.let_go(hand);
    }

    fn chord_by(&mut self, hand: Hand, tile: Pos) {
        if let Hand::Mouse = hand {
            return self.click(tile, MouseButton::Left);
        }
        self.aim_at(tile, hand);
        match hand {
            Hand::Pad(pad) => self.push(pad, &[GamepadButton::South]),
            _ => self.tap(&[Space]),
        }
        self.let_go(hand);
    }

    fn swing_by(&mut self, hand: Hand) {
        let mut monsters = self.world_mut().query_filtered::<&Body, With<Monster>>();
        let target = monsters.iter(self.world()).next().map(|body| space::tile_at(body.at));
        match hand {
            Hand::Keys => self.tap(&[Space]),
            Hand::Mouse => target.into_iter().for_each(|tile| self.click(tile, MouseButton::Left)),
            Hand::Pad(pad) => self.push(pad, &[GamepadButton::South]),
        }
    }

    fn texts(&mut self) -> String {
        let mut texts = self.world_mut().query::<(&Text, &Node)>();
        let shown = texts.iter(self.world()).filter(|(_, node)| node.display != Display::None);
        shown.map(|(text, _)| format!("{}\n", text.0)).collect()
    }
}

fn first_board(lines: &str) -> Game {
    Game::on_first_board(Game::at_title(&config(&format!("{STURDY}\n{lines}")), Store::default()))
}

fn drawn_game() -> Game {
    Game::started(headless::app_with_pictures(LiveConfig::fixed(&config(STURDY))))
}

/// Wins without a step. The hero swings only while the board offers no move.
fn win_first_board(mut game: Game, hand: Hand) {
    let (place, mut chords) = (game.hero(), 0);
    let [mine, _] = game.proved_mine().unwrap();
    game.flag_by(hand, mine);
    assert_eq!((game.flags(), game.hero()), (vec![mine], place));
    for _ in 0..60 {
        if !game.board().is_in_fight {
            break;
        }
        match (game.useful_chord(), game.proved_mine()) {
            (Some(number), _) => {
                game.chord_by(hand, number);
                chords += game.count::<Shockwave>();
            }
            (None, Some([mine, _])) if game.board().flags_in_hand() > 0 => game.flag_by(hand, mine),
            _ => game.swing_by(hand),
        }
        game.ticks(30);
    }
    let board = game.board();
    assert_eq!((board.is_in_fight, board.mistakes), (false, 0));
    assert!(chords > 0 && game.notices().contains("Flawless"), "{chords}, {}", game.notices());
}

#[test]
fn the_first_board_is_won_by_keys() {
    win_first_board(first_board(""), Hand::Keys);
}

#[test]
fn the_first_board_is_won_by_mouse() {
    win_first_board(first_board(""), Hand::Mouse);
}

#[test]
fn the_first_board_is_won_by_gamepad() {
    let mut game = first_board("");
    let pad = game.plug_in_gamepad();
    win_first_board(game, Hand::Pad(pad));
}

#[test]
fn a_held_direction_repeats_to_the_edge_while_the_hero_stands_even_with_no_gauge() {
    for (seconds, is_slowed) in [(6, true), (0, false)] {
        let mut game = first_board(&format!("boards.focus_seconds = {seconds}"));
        let (place, middle) = (game.hero(), game.hero_tile());
        game.press(&[KeyF, KeyD]);
        game.ticks(10);
        assert_eq!(game.cursor(), Some(middle.by(1, 0)));
        game.ticks(40);
        assert_eq!((game.cursor(), game.hero()), (Some(middle.by(2, 0)), place));
        assert_eq!(game.abilities().focus.is_slowing_time, is_slowed);
        game.release(&[KeyF]);
        game.ticks(5);
        assert!(game.hero().x > place.x && !game.abilities().focus.is_slowing_time);
    }
}

#[test]
fn a_tap_on_the_run_flags_underfoot_and_a_second_hold_takes_the_flag_back() {
    let mut game = first_board("");
    let [mine, _] = game.proved_mine().unwrap();
    game.put_hero(space::centre(mine));
    game.press(&[KeyD]);
    game.hold(&[KeyF], 8);
    game.release(&[KeyD]);
    game.ticks(10);
    assert_eq!(game.flags(), [mine]);
    game.flag_by(Hand::Keys, mine);
    assert_eq!(game.flags(), []);
}

#[test]
fn nothing_is_planted_on_an_open_square_or_after_a_dig_until_the_cursor_moves_on() {
    let mut game = first_board("");
    let ([mine, number], board) = (game.proved_mine().unwrap(), game.board());
    game.flag_by(Hand::Keys, number);
    assert_eq!(game.flags(), []);

    game.flag_by(Hand::Keys, mine);
    game.aim_at(mine, Hand::Keys);
    game.tap(&[KeyE]);
    game.let_go(Hand::Keys);
    assert_eq!(game.flags(), [mine], "the release took the flag back");

    let safe = board.game.showing(Face::Hidden).find(|&it| !board.floor.board.is_mine(it)).unwrap();
    game.aim_at(board.floor.tile(safe), Hand::Keys);
    game.tap(&[KeyE]);
    assert!(matches!(game.board().game.face(safe), Face::Open(_)));
    game.flag_by(Hand::Keys, mine);
    assert_eq!(game.flags(), []);
}

#[test]
fn a_hold_that_is_interrupted_plants_nothing_and_time_runs_again() {
    let focus = |focused| WindowEvent::from(WindowFocused { window: Entity::PLACEHOLDER, focused });
    for way in ["pause", "focus", "focus and back", "unplug", "dash"] {
        let mut game = first_board("");
        let (pad, [mine, _]) = (game.plug_in_gamepad(), game.proved_mine().unwrap());
        game.aim_at(mine, if way == "unplug" { Hand::Pad(pad) } else { Hand::Keys });
        let unplugged =
            GamepadConnectionEvent { gamepad: pad, connection: GamepadConnection::Disconnected };
        match way {
            "pause" => game.tap(&[Escape]),
            "focus" => _ = game.world_mut().write_message(focus(false)),
            "focus and back" => _ = game.world_mut().write_message_batch([false, true].map(focus)),
            "unplug" => _ = game.world_mut().write_message(unplugged),
            _ => game.tap(&[KeyQ]),
        }
        game.wait_for_page();
        game.world_mut().write_message(focus(true));
        if way != "dash" {
            game.choose(&["Resume"]);
        }
        game.let_go(Hand::Keys);
        assert_eq!((game.page(), game.cursor(), game.flags()), (None, None, vec![]), "{way}");
        assert!(!game.abilities().focus.is_slowing_time, "{way}");
    }
}

#[test]
fn the_cursor_and_the_mouse_work_in_a_siege_and_in_an_arena() {
    for floors in ["run.floors = ['minefield', 'maze']", "run.floors = ['arena']\nbiome = 'mines'"]
    {
        for hand in [Hand::Keys, Hand::Mouse] {
            let mut game =
                Game::at_title(&config(&format!("{STURDY}\n{floors}")), Store::default());
            game.start_run();
            game.ticks(5);
            assert!(!game.world().contains_resource::<MinefieldBoard>());
            let [mine, _] = game.proved_mine().unwrap();
            game.flag_by(hand, mine);
            assert_eq!(game.flags(), [mine], "{floors}");
        }
    }
}

#[test]
fn the_view_slows_time_while_the_key_is_held() {
    let mut game = Game::on_first_board(drawn_game());
    game.ticks(30);
    game.press(&[KeyF]);
    game.ticks(3);
    game.insert_resource(TimeUpdateStrategy::Automatic);
    game.ticks(1);
    assert_eq!(game.get::<Time<Virtual>>().relative_speed(), Focus::SPEED);
}

#[test]
fn the_first_board_teaches_counting_and_then_leading_even_after_the_older_lessons() {
    let mut game = drawn_game();
    game.world_mut().resource_mut::<Profile>().lessons.extend(["flag", "lure"].map(String::from));
    let mut game = Game::on_first_board(game);
    let lesson = |game: &Game| game.get::<Teaching>().0.as_ref().map(|(lesson, _)| *lesson);
    let ((_, proof), board) = (game.get::<MarkedProof>().0.unwrap(), game.board());
    assert!(board.floor.board.is_mine(proof.square) && game.texts().contains("the red slab"));
    game.flag_by(Hand::Keys, board.floor.tile(proof.square));
    game.ticks(2);
    assert_eq!((lesson(&game), game.get::<MarkedProof>().0), (Some(Lesson::Lead), None));
    assert!(game.get::<Profile>().lessons.contains("count"));

    game.world_mut().resource_mut::<Settings>().mark_a_mine = true;
    game.flag_by(Hand::Keys, board.floor.tile(proof.square));
    let (_, marked) = game.get::<MarkedProof>().0.unwrap();
    assert!(board.floor.board.is_mine(marked.square) && marked.number.is_some());
}

#[test]
fn free_play_offers_the_three_fights() {
    let open = |label| {
        let mut game = Game::at_title(&config(""), Store::default());
        game.choose(&["Free play", label]);
        game.ticks(3);
        game
    };
    assert!(open("Siege").board().siege_progress().is_some());
    assert!(open("Hunted maze").get::<MazeHunt>().is_on);
    let mut game = open("Mined rooms");
    let mut rooms = game.world_mut().query::<&MinedRoom>();
    assert!(
        rooms.iter(game.world()).filter(|it| it.plan.is_some() && it.flag_limit == 3).count() > 1
    );
}

#[test]
fn the_first_boards_second_wave_waits_for_a_flag_although_the_last_blast_reaches_it() {
    let mut game = Game::on_first_board(Game::at_title(&config(STURDY), Store::default()));
    let room = game.board().room;
    let is_inside = |game: &Game, it: Entity| room.contains(space::tile_at(game.place_of(it)));
    for damage in [99, 1] {
        let wave: Vec<_> = game.monsters().into_iter().filter(|&it| is_inside(&game, it)).collect();
        assert_eq!(wave.len(), 3);
        wave.into_iter().for_each(|it| game.strike(it, damage, default()));
        game.update();
    }
    game.ticks(300);
    assert!(game.board().is_teaching && game.wounds() == 0);
}
