//! Turns the frame's gestures into commands for the hero.

use bevy::prelude::*;

use super::{
    actions::{Actions, Gesture, Press},
    board_cursor::{BoardCursor, HeldCursor},
};
use crate::{
    game::{
        core::{
            commands::{CommandQueue, Heading, HeroCommand},
            rules::ActiveConfig,
            space,
        },
        session::{
            bindings::{Action, Control},
            settings::Settings,
        },
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            hero::HeroTile,
        },
    },
    levels::grid::Pos,
};

/// Ticks for which a tap walks when it began and ended within one frame: about as long as a tap is.
const TAP_TICKS: usize = 4;
/// The right stick attacks when it is pushed farther than this share of its travel, measured from
/// the edge of the dead zone.
const ATTACKING_TILT: f32 = 0.4;

/// Where the level lay on the screen in the last frame drawn, which is what a click was aimed at.
#[derive(Resource, Default)]
pub(crate) struct PlayArea {
    /// The part of the window that no panel covers, in logical pixels.
    pub(crate) uncovered: Rect,
    /// The point of the world at the window's top left corner.
    pub(crate) top_left: Vec2,
    /// World units per logical pixel.
    pub(crate) scale: f32,
}

impl PlayArea {
    pub(super) fn point_under(&self, cursor: Option<Vec2>) -> Option<Vec2> {
        let cursor = cursor
            .filter(|&cursor| !self.uncovered.is_empty() && self.uncovered.contains(cursor))?;
        Some(self.world_point(cursor))
    }

    fn world_point(&self, in_window: Vec2) -> Vec2 {
        self.top_left + in_window * Vec2::new(1.0, -1.0) * self.scale
    }

    /// The part of the world that no panel covers.
    pub(crate) fn in_world(&self) -> Option<Rect> {
        let Rect { min, max } = self.uncovered;
        (!self.uncovered.is_empty())
            .then(|| Rect::from_corners(self.world_point(min), self.world_point(max)))
    }

    /// Where a part of the world lies in the window, in logical pixels.
    pub(crate) fn in_window(&self, world: Rect) -> Rect {
        let [min, max] = [world.min, world.max]
            .map(|point| (point - self.top_left) * Vec2::new(1.0, -1.0) / self.scale);
        Rect::from_corners(min, max)
    }

    pub(crate) fn tile_under(&self, cursor: Option<Vec2>) -> Option<Pos> {
        self.point_under(cursor).map(space::tile_at)
    }
}

pub(super) fn queue_commands(
    In(is_attended): In<bool>,
    time: Res<Time<Real>>,
    config: Res<ActiveConfig>,
    actions: Actions,
    area: Res<PlayArea>,
    board: Option<Res<MinefieldBoard>>,
    settings: Res<Settings>,
    rooms: Query<&MinedRoom>,
    hero: Option<Single<&HeroTile>>,
    mut cursor: ResMut<HeldCursor>,
    mut queue: ResMut<CommandQueue>,
) {
    let underfoot = hero.map(|hero| hero.tile);
    let room = underfoot.and_then(|tile| rooms.iter().find(|room| room.holds(tile)));
    let fight = room.filter(|room| room.is_in_fight && is_attended).zip(underfoot);
    let cursor = &mut cursor.0;
    cursor.take_if(|_| fight.is_none());
    cursor.iter_mut().for_each(|cursor| cursor.pass_time(time.delta_secs()));
    let is_digging = board.is_some_and(|board| !board.is_cleared());
    let heading = |held: &[Action]| {
        let axis = |less, more| f32::from(held.contains(&more)) - f32::from(held.contains(&less));
        Heading::new(
            Vec2::new(axis(Action::Left, Action::Right), axis(Action::Down, Action::Up))
                + actions.stick,
        )
    };
    let (mut held, mut unwalked) = (actions.held_before.clone(), Vec::new());
    for gesture in &actions.gestures {
        match gesture {
            Gesture::Press(press) => {
                held.extend(&press.actions);
                // A dash is the way out of a hold, and plants nothing.
                cursor.take_if(|_| press.actions.contains(&Action::Dash));
                if let Some(cursor) = cursor {
                    cursor.steer(press);
                } else {
                    unwalked.extend(press.actions.iter().filter(|it| Action::WALKING.contains(it)));
                }
                // A dash goes the way that is held at that moment.
                queue.push_back(HeroCommand::Steer(heading(&held)));
                let pointed = area.tile_under(press.cursor);
                let is_mined = pointed
                    .is_some_and(|tile| rooms.iter().any(|room| room.floor.area().contains(tile)));
                let is_chord = room
                    .zip(pointed)
                    .is_some_and(|(room, tile)| glowing_number(room, tile, &config).is_some());
                for command in commands_of(press, pointed, is_digging, is_mined, is_chord) {
                    match (command, &mut *cursor, fight) {
                        (HeroCommand::Use, None, Some((room, hero))) => {
                            *cursor = Some(BoardCursor::new(room, hero));
                            unwalked.clear();
                        }
                        (_, Some(cursor), _) => {
                            queue.push_back(cursor.redirect(command, press.control));
                        }
                        _ => queue.push_back(command),
                    }
                }
            }
            Gesture::Release(ended) => {
                let released = cursor.take_if(|_| ended.contains(&Action::Interact));
                queue.extend(released.into_iter().flat_map(BoardCursor::release));
                if ended.iter().any(|action| unwalked.contains(action)) {
                    queue.extend([HeroCommand::Wait; TAP_TICKS]);
                    unwalked.clear();
                }
                for action in ended {
                    held.iter().position(|it| it == action).map(|index| held.remove(index));
                }
                queue.push_back(HeroCommand::Steer(heading(&held)));
            }
            Gesture::Point(_) => cursor.iter_mut().for_each(BoardCursor::notice_pointer),
            Gesture::Paste => {}
        }
    }
    if let Some(cursor) = cursor {
        cursor.repeat(&actions);
    }
    let is_aside = actions.pressed(&Action::Click)
        && area.tile_under(actions.cursor).is_none()
        && actions.cursor.is_some();
    let is_clicking = actions.pressed(&Action::Click)
        && settings.bindings.actions_of(Control::Mouse(MouseButton::Left)) == [Action::Click];
    // The thumb that aims cannot press a button too, so the right stick attacks by itself.
    let is_striking = held.contains(&Action::Strike) && cursor.is_none();
    let holds_attack =
        (is_striking || is_clicking) && !is_aside || actions.aim_stick.length() > ATTACKING_TILT;
    queue.extend([
        HeroCommand::Steer(if cursor.is_some() { default() } else { heading(&held) }),
        HeroCommand::HoldAttack(holds_attack),
        HeroCommand::HoldFocus(cursor.is_some()),
    ]);
}

/// The number on a tile, if it can be struck for a chord with a shockwave.
pub(crate) fn glowing_number(room: &MinedRoom, tile: Pos, config: &ActiveConfig) -> Option<u8> {
    room.game.chord_at(room.floor.square_at(tile)?).filter(|_| config.boards.shockwave > 0.0)
}

/// In a minefield the three mouse buttons work the square under the pointer, and do nothing else.
/// In a mined room the left one still attacks, unless it is on a glowing number.
fn commands_of(
    press: &Press,
    pointed: Option<Pos>,
    is_digging: bool,
    is_mined: bool,
    is_chord: bool,
) -> Vec<HeroCommand> {
    let on_square: fn(Pos) -> HeroCommand = match press.control {
        Control::Mouse(_) if pointed.is_none() => return Vec::new(),
        Control::Mouse(MouseButton::Left) if is_digging => HeroCommand::DigAt,
        Control::Mouse(MouseButton::Middle) if is_digging => HeroCommand::ChordAt,
        Control::Mouse(MouseButton::Right) if is_digging || is_mined => HeroCommand::FlagAt,
        Control::Mouse(MouseButton::Left) if is_chord => HeroCommand::ChordAt,
        Control::Mouse(MouseButton::Middle) if is_mined => HeroCommand::DigAt,
        Control::Mouse(_) if press.actions == [Action::Click] => return vec![HeroCommand::Attack],
        _ => return press.actions.iter().filter_map(command_of).collect(),
    };
    pointed.map(on_square).into_iter().collect()
}

fn command_of(action: &Action) -> Option<HeroCommand> {
    match action {
        Action::Strike => Some(HeroCommand::Attack),
        Action::Dig => Some(HeroCommand::Dig),
        Action::Dash => Some(HeroCommand::Dash),
        Action::Ability => Some(HeroCommand::Ability),
        Action::UseRelic => Some(HeroCommand::UseRelic),
        Action::Interact => Some(HeroCommand::Use),
        Action::Hint => Some(HeroCommand::Hint),
        _ => None,
    }
}
