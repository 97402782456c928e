use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyD, KeyS, KeyW};
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::{input_focus::directional_navigation::DirectionalNavigationMap, math::CompassOctant};

use super::*;
use crate::game::{
    session::{
        bindings::{Action, Control},
        run::Run,
        saving::UnwrittenRuns,
        settings::Settings,
    },
    sim::monsters::Monster,
    ui::{
        menu::focus::focused,
        widgets::{cards::Card, picture::UiPicture},
    },
};

impl Game {
    pub(super) fn labels(&self) -> Vec<String> {
        reading::controls(self.world()).into_iter().map(|(_, label)| label).collect()
    }

    pub(super) fn focused_label(&self) -> String {
        self.of::<Name>(focused(self.world()).unwrap()).to_string()
    }

    pub(super) fn page_text(&self) -> String {
        reading::page_texts(self.world()).join("\n")
    }

    fn on_page<C: Component + Clone>(&self) -> impl Iterator<Item = C> {
        reading::page_nodes(self.world()).into_iter().filter_map(|it| self.world().get(it).cloned())
    }

    pub(super) fn page_pictures(&self) -> Vec<String> {
        self.on_page::<UiPicture>().map(|picture| picture.name.to_string()).collect()
    }

    /// The cards of the page's tiles.
    pub(super) fn cards(&self) -> Vec<Card> {
        self.on_page().collect()
    }

    /// The fewest arrows that lead from the focus to a control. Left and Right are used only between
    /// controls that stand side by side.
    pub(super) fn arrows_to(&self, wanted: Entity) -> Vec<CompassOctant> {
        use CompassOctant::{East, North, South, West};
        let mut reached = vec![(focused(self.world()).unwrap(), Vec::new())];
        for index in 0.. {
            let (control, arrows) = reached.get(index).expect("no arrows lead there").clone();
            if control == wanted {
                return arrows;
            }
            for arrow in [South, North, East, West] {
                let next =
                    self.get::<DirectionalNavigationMap>().get_neighbor(control, arrow).get();
                if let Some(next) = next.filter(|next| reached.iter().all(|(it, _)| it != next)) {
                    reached.push((next, [&arrows[..], &[arrow]].concat()));
                }
            }
        }
        unreachable!()
    }

    /// Moves the focus to a control by the arrow keys.
    pub(super) fn go_to(&mut self, label: &str) {
        // Up and Down first scroll a long text, so an arrow may have to be pressed again.
        for _ in 0..100 {
            match self.arrows_to(reading::control(self.world(), label)).first() {
                Some(CompassOctant::North) => self.tap(&[ArrowUp]),
                Some(CompassOctant::South) => self.tap(&[ArrowDown]),
                Some(CompassOctant::East) => self.tap(&[ArrowRight]),
                Some(_) => self.tap(&[ArrowLeft]),
                None => return,
            }
        }
        panic!("the arrows do not reach {label:?}");
    }

    /// Goes to each control by the keys, and chooses it.
    pub(super) fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.go_to(label);
            self.tap(&[Enter]);
        }
    }

    /// Until a page that interrupts play has appeared, and listens.
    pub(super) fn wait_for_page(&mut self) {
        self.ticks(100);
        while !self.get::<Menu>().is_listening() {
            self.ticks(1);
        }
    }

    pub(super) fn plug_in_gamepad(&mut self) -> Entity {
        let gamepad = self.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "test".into(), vendor_id: None, product_id: None };
        self.world_mut().write_message(GamepadConnectionEvent { gamepad, connection });
        self.ticks(2);
        gamepad
    }

    pub(super) fn push(&mut self, gamepad: Entity, buttons: &[GamepadButton]) {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            self.world_mut().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent {
                gamepad,
                button,
                value,
            }));
            self.ticks(2);
        }
    }
}

#[test]
fn a_typed_seed_starts_a_run_and_its_letters_do_not_move_the_selection() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.tap(&[ArrowDown, ArrowDown, Enter]);
    for (key, letter) in [(KeyS, "s"), (KeyD, "é"), (KeyS, "s")] {
        game.send(key, ButtonState::Pressed, Some(letter));
        game.ticks(2);
        game.release(&[key]);
        game.ticks(2);
    }
    game.tap(&[Enter]);
    assert_eq!(game.get::<Run>().seed, Seed::new("sés"));
}

#[test]
fn a_gamepad_alone_enters_a_seed_walks_and_pauses() {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, South, Start};
    let mut game = Game::at_title(&config(""), Store::default());
    let gamepad = game.plug_in_gamepad();
    game.push(
        gamepad,
        &[DPadDown, DPadDown, South, DPadDown, South, DPadRight, South, DPadLeft, DPadUp, South],
    );
    assert_eq!(game.get::<Run>().seed, Seed::new("ab"));
    game.wait_for_page();
    game.push(gamepad, &[South]);
    assert_eq!(game.page(), None, "the weapon is chosen");
    let start = game.hero();
    game.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent {
        gamepad,
        axis: GamepadAxis::LeftStickX,
        value: 1.0,
    }));
    game.ticks(10);
    assert!(game.hero().x > start.x + 10.0);
    game.push(gamepad, &[Start]);
    assert_eq!(game.page(), Some(Page::Pause));
    game.push(gamepad, &[East]);
    assert_eq!(game.page(), None);
}

#[test]
fn pausing_stops_the_clock_and_a_new_run_asks_before_it_replaces_the_saved_one() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.start_run();
    game.tap(&[Escape]);
    let (seconds, place) = (game.get::<RunStats>().seconds, game.hero());
    game.hold(&[KeyD], 30);
    assert_eq!((game.get::<RunStats>().seconds, game.hero()), (seconds, place));
    game.choose(&["Title screen", "New run"]);
    assert!(matches!(game.page(), Some(Page::ReplaceRun(..))));
    game.tap(&[Enter]);
    let saved = &game.get::<UnwrittenRuns>().runs[0].saved;
    assert_eq!((game.page(), saved.stats.seconds), (Some(Page::Title), seconds));
}

#[test]
fn settings_and_rebound_controls_apply_and_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    let gamepad = game.plug_in_gamepad();
    // Settings, volume down, Controls, and D for walking up, which hands W to walking right.
    game.tap(&[ArrowUp, ArrowUp, Enter, ArrowLeft, ArrowUp, Enter, Enter, KeyD, Enter]);
    game.push(gamepad, &[GamepadButton::LeftThumb]);

    let mut game = Game::at_title(&config(""), store_in(folder.path()));
    let settings = game.get::<Settings>();
    assert_eq!(
        (
            settings.volume_percent,
            settings.bindings.of(Action::Up).button_name().unwrap().english()
        ),
        (60, "L3".to_owned())
    );
    game.start_run();
    for (key, heading) in [(KeyD, Vec2::Y), (KeyW, Vec2::X)] {
        let start = game.hero();
        game.hold(&[key], 5);
        assert!((game.hero() - start).normalize().abs_diff_eq(heading, 0.01));
    }
}

#[test]
fn free_play_can_be_had_without_monsters() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.tap(&[ArrowUp, ArrowUp, ArrowUp, Enter, Enter]);
    assert!(game.count::<Monster>() > 0);
    game.tap(&[Escape, ArrowDown, Enter, Escape]);
    assert_eq!((game.count::<Monster>(), game.count::<Hero>()), (0, 1));
}

#[test]
fn a_gamepad_has_free_plays_shortcuts_on_the_pause_page_and_three_buttons_free() {
    use GamepadButton::{DPadRight, LeftThumb, LeftTrigger2, RightThumb, South, Start};
    let mut game = Game::free_play(Scene::Dungeon, LiveConfig::fixed(&config("")));
    let gamepad = game.plug_in_gamepad();
    let state = |game: &Game| {
        let session = game.get::<Session>();
        (
            session.seed == Seed::new(1),
            session.attempt,
            game.get::<CurrentLevel>().scene(),
            game.page(),
        )
    };
    game.push(gamepad, &[LeftThumb, LeftTrigger2, RightThumb]);
    assert_eq!(state(&game), (true, 0, Scene::Dungeon, None));
    for (steps, after) in
        [(2, (true, 1, Scene::Dungeon)), (3, (true, 1, Scene::Maze)), (1, (false, 1, Scene::Maze))]
    {
        game.push(gamepad, &[Start]);
        game.push(gamepad, &vec![DPadRight; steps]);
        game.push(gamepad, &[South]);
        game.ticks(20);
        assert_eq!(state(&game), (after.0, after.1, after.2, None));
    }
}

#[test]
fn a_button_that_is_given_to_a_shortcut_leaves_no_action_of_the_hero_without_one() {
    let mut bindings = Settings::default().bindings;
    let south = Control::Pad(Entity::PLACEHOLDER, GamepadButton::South);
    bindings.bind(Action::Retry, south).unwrap();
    assert_eq!(bindings.actions_of(south), [Action::Retry, Action::Confirm]);
    assert_eq!(bindings.of(Action::Strike).button_name().unwrap().english(), "R3");
}

#[test]
fn a_key_that_the_system_or_the_game_keeps_is_refused_and_the_page_waits_for_another() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.choose(&["Settings", "Controls", "Dash"]);
    for (key, keeper) in [(KeyCode::SuperLeft, "The system"), (KeyCode::F1, "The game")] {
        game.tap(&[key]);
        assert!(game.notices().starts_with(keeper), "{}", game.notices());
        assert_eq!(game.page(), Some(Page::Rebind(Action::Dash)));
    }
    assert_eq!(game.get::<Settings>().bindings, default());
    game.tap(&[Enter]);
    assert_eq!(game.page(), Some(Page::Controls));
    assert_eq!(game.get::<Settings>().bindings.of(Action::Dash).key_name().english(), "Enter");
}

#[test]
fn escape_leaves_each_result_page_for_the_title() {
    for ending in [Game::win as fn(&mut Game), Game::die] {
        let mut game = Game::quiet_run("run.floors = ['maze']", Store::default());
        ending(&mut game);
        assert!(game.page_text().contains("title screen"));
        game.tap(&[Escape]);
        assert_eq!(game.page(), Some(Page::Title));
        assert!(!game.page_text().contains("Esc"), "the title offers a key that does nothing");
    }
}

#[test]
fn a_held_arrow_moves_the_focus_once_and_after_a_moment_again_and_again() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.choose(&["Settings", "Controls"]);
    let place =
        |game: &Game| game.labels().iter().position(|it| *it == game.focused_label()).unwrap();
    game.press(&[ArrowDown]);
    game.ticks(20);
    assert_eq!(place(&game), 1);
    game.ticks(30);
    game.release(&[ArrowDown]);
    let reached = place(&game);
    game.ticks(30);
    assert!(reached >= 5 && place(&game) == reached);
}
