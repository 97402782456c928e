//! The cursor that is steered over a board while the flag key is held in a fight.

use bevy::prelude::*;

use super::actions::{ActionState, Press};
use crate::{
    game::{
        core::commands::HeroCommand,
        plugin::{BUILD_LEVEL, BuildSystems},
        session::bindings::{Action, Control},
        sim::boards::mined_rooms::MinedRoom,
    },
    levels::grid::{Area, Pos},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldCursor>();
    let put_away = |mut cursor: ResMut<HeldCursor>| cursor.0 = None;
    app.add_systems(BUILD_LEVEL, put_away.in_set(BuildSystems::Clear));
}

/// A press that is shorter than this many seconds is a tap. All times here are real time.
const TAP_SECONDS: f32 = 0.25;
/// Seconds until a held direction repeats, and between its repeats.
const REPEAT_DELAY: f32 = 0.28;
const REPEAT_PERIOD: f32 = 0.09;
/// Seconds in which a running player can let go of a direction before it moves the cursor.
const STOPPING_SECONDS: f32 = 0.5;

/// For each direction: its action, the action of a stick that is pushed that way, and its step.
const DIRECTIONS: [(Action, Action, IVec2); 4] = [
    (Action::Up, Action::MenuUp, IVec2::NEG_Y),
    (Action::Down, Action::MenuDown, IVec2::Y),
    (Action::Left, Action::MenuLeft, IVec2::NEG_X),
    (Action::Right, Action::MenuRight, IVec2::X),
];

/// The cursor, for as long as the flag key is held on a board in a fight.
#[derive(Resource, Default)]
pub(crate) struct HeldCursor(pub(crate) Option<BoardCursor>);

#[derive(Clone, Copy)]
pub(crate) struct BoardCursor {
    pub(crate) tile: Pos,
    board: Area,
    pub(crate) has_moved: bool,
    /// Whether letting go of the key works the square. It does not after a dig, a chord or a use of
    /// the mouse, until the cursor moves on.
    pub(crate) flags_on_release: bool,
    held_seconds: f32,
    seconds_to_repeat: f32,
}

impl BoardCursor {
    /// A cursor on the square that is nearest to the hero.
    pub(super) fn new(room: &MinedRoom, hero: Pos) -> Self {
        let board = room.floor.area();
        Self {
            tile: nearest_in(board, hero),
            board,
            has_moved: false,
            flags_on_release: true,
            held_seconds: 0.0,
            seconds_to_repeat: STOPPING_SECONDS,
        }
    }

    /// Whether the press of the flag key may still turn out to be a tap.
    pub(crate) fn is_a_tap(&self) -> bool {
        self.held_seconds < TAP_SECONDS && !self.has_moved && self.flags_on_release
    }

    /// Takes one step, if the press is of a direction.
    pub(super) fn steer(&mut self, press: &Press) {
        let is_pressed = |action: Action, tilt: Action| {
            press.actions.contains(&action) || press.control == Control::Tilt(tilt)
        };
        self.step(sum_of_directions(is_pressed), REPEAT_DELAY);
    }

    /// Lets the time pass that lies before this frame's presses.
    pub(super) fn pass_time(&mut self, seconds: f32) {
        self.held_seconds += seconds;
        self.seconds_to_repeat -= seconds;
    }

    /// Repeats the step of the directions that are still held, if it is time.
    pub(super) fn repeat(&mut self, actions: &ActionState) {
        let is_held =
            |action, tilt| actions.pressed(&action) || actions.is_down(Control::Tilt(tilt));
        if self.seconds_to_repeat <= 0.0 {
            self.step(sum_of_directions(is_held), REPEAT_PERIOD);
        }
    }

    fn step(&mut self, step: IVec2, seconds_to_repeat: f32) {
        if step != IVec2::ZERO {
            self.tile = nearest_in(self.board, self.tile.by(step.x, step.y));
            (self.has_moved, self.flags_on_release) = (true, true);
            self.seconds_to_repeat = seconds_to_repeat;
        }
    }

    /// A player who reaches for the mouse holds the key only to slow time.
    pub(super) fn notice_pointer(&mut self) {
        self.flags_on_release &= self.has_moved || self.is_a_tap();
    }

    /// Turns a command for the square underfoot into one for the square under the cursor.
    pub(super) fn redirect(&mut self, command: HeroCommand, control: Control) -> HeroCommand {
        let command = match (command, control) {
            (HeroCommand::Attack, Control::Mouse(_)) => command,
            // A chord needs an open square, on which the release does nothing anyway.
            (HeroCommand::Attack, _) => return HeroCommand::ChordAt(self.tile),
            (HeroCommand::Dig, _) => HeroCommand::DigAt(self.tile),
            _ => command,
        };
        self.flags_on_release &= command.tile().is_none();
        command
    }

    /// What letting go of the flag key does.
    pub(super) fn release(self) -> Vec<HeroCommand> {
        match () {
            // The hero walks on only in the next tick, and so is still on the same square.
            () if self.is_a_tap() => {
                vec![HeroCommand::HoldFocus(false), HeroCommand::Use, HeroCommand::Wait]
            }
            () if self.flags_on_release => vec![HeroCommand::FlagAt(self.tile)],
            () => Vec::new(),
        }
    }
}

fn sum_of_directions(is_on: impl Fn(Action, Action) -> bool) -> IVec2 {
    DIRECTIONS.iter().filter(|&&(action, tilt, _)| is_on(action, tilt)).map(|(.., step)| step).sum()
}

fn nearest_in(area: Area, tile: Pos) -> Pos {
    Pos::new(tile.x.clamp(area.x, area.right() - 1), tile.y.clamp(area.y, area.bottom() - 1))
}
