//! A thing with its picture, its name and what it does: as a large card, or as a small tile that is
//! described beside its grid.

use bevy::{app::Propagate, input_focus::InputFocus, prelude::*};

use super::{
    Widget, column,
    controls::{ControlRow, ShownOnFocus},
    picture::{Animated, icon, picture, sliced},
    replace_children, row, sized_text, text,
    tint::{Opacity, Tint},
    word,
};
use crate::{
    game::ui::theme::{BODY, DIM, FAINT, GOLD, INK},
    levels::id::Id,
};

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub(crate) picture: Id,
    /// Whether the picture is a creature's, whose first two frames are its steps.
    pub(crate) is_alive: bool,
    pub(crate) name: String,
    /// Each paragraph with its colour.
    pub(crate) paragraphs: Vec<(String, Color)>,
    pub(crate) state: CardState,
    /// A tile shows this number if it is more than 1.
    pub(crate) copies: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CardState {
    Open,
    Spent,
    Locked,
    /// The player has not met the thing, so only its shadow is shown.
    Unknown,
}

/// A card that comes into view this many steps after the page does.
#[derive(Component)]
#[require(Propagate<Opacity> = Propagate(Opacity(1.0)))]
pub(crate) struct Dealt(pub(crate) usize);

/// Describes the tile that last had the focus.
#[derive(Component)]
pub(crate) struct CardDetails {
    is_upright: bool,
}

/// The side of a large picture, and of a tile with the gap beside it.
const PORTRAIT: f32 = 128.0;
pub(in crate::game::ui) const TILE_PITCH: f32 = 60.0;

impl Card {
    pub(in crate::game::ui) fn new(picture: &str, name: String, words: String) -> Self {
        Self {
            picture: Id::new(picture),
            is_alive: false,
            name,
            paragraphs: vec![(words, INK)],
            state: CardState::Open,
            copies: 1,
        }
    }

    fn portrait(&self, side: f32) -> Widget {
        let tint = match self.state {
            CardState::Open => Color::WHITE,
            CardState::Spent | CardState::Locked => FAINT.with_alpha(0.6),
            CardState::Unknown => Color::BLACK.with_alpha(0.75),
        };
        let lock = (self.state == CardState::Locked).then(|| in_corner(icon("icon-lock")));
        let portrait = picture(&self.picture, 0, side).with(Tint(tint)).holding(lock);
        match self.is_alive && self.state == CardState::Open {
            true => portrait.with(Animated { frames: 2, frames_a_second: 3.0 }),
            false => portrait,
        }
    }

    /// The picture above the words or, if the card is not upright, beside them.
    fn face(&self, is_upright: bool) -> [Widget; 2] {
        let is_open = self.state == CardState::Open;
        let name = sized_text(
            &self.name,
            if is_upright { 1.5 * BODY } else { BODY },
            if is_open { GOLD } else { DIM },
        );
        let paragraphs = self.paragraphs.iter().filter(|(words, _)| !words.is_empty());
        let lines =
            [name].into_iter().chain(paragraphs.map(|(words, colour)| text(words, *colour)));
        let side = if is_upright { PORTRAIT } else { PORTRAIT / 2.0 };
        let rays = picture("rays", 0, PORTRAIT)
            .with((ShownOnFocus, Animated { frames: 8, frames_a_second: 10.0 }))
            .styled(|node| node.position_type = PositionType::Absolute);
        // A creature may need all the room, but an icon looks better with some left round it.
        let portrait = self.portrait(if is_upright && !self.is_alive { 0.75 * side } else { side });
        let stage = row(0.0, is_upright.then_some(rays).into_iter().chain([portrait]))
            .centred()
            .styled(|node| node.height = px(side));
        match is_upright {
            true => [stage, column(8.0, lines.map(Widget::centred))],
            false => [stage, column(2.0, lines).growing()],
        }
    }

    /// The card as a large control. Upright ones stand side by side, and others one over another.
    pub(in crate::game::ui) fn large(&self, is_upright: bool) -> Widget {
        let card = match is_upright {
            true => column(6.0, self.face(true)).growing().styled(|node| {
                (node.max_width, node.padding) = (px(400), UiRect::axes(px(20), px(18)));
            }),
            false => row(16.0, self.face(false)).styled(|node| {
                (node.min_height, node.padding) = (px(96), UiRect::axes(px(22), px(14)))
            }),
        };
        card.with(sliced("ui-card", 0, 16.0)).focusable(&self.name)
    }

    fn tile(&self) -> Widget {
        let copies = (self.copies > 1).then(|| in_corner(word(self.copies.to_string(), GOLD)));
        let side = px(TILE_PITCH - 4.0);
        row(0.0, [self.portrait(48.0).holding(copies)])
            .centred()
            .styled(|node| (node.width, node.height) = (side, side))
            .with((sliced("ui-button", 0, 6.0), self.clone()))
            .focusable(&self.name)
    }
}

/// Puts a small mark over the bottom right corner of a picture.
pub(in crate::game::ui) fn in_corner(widget: Widget) -> Widget {
    widget.styled(|node| {
        (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(0), px(-4));
    })
}

/// Rows of tiles. Put [`card_details`] on the same page.
pub(in crate::game::ui) fn tile_rows(cards: &[Card], columns: usize) -> Vec<Widget> {
    cards
        .chunks(columns.max(1))
        .map(|cards| row(4.0, cards.iter().map(Card::tile)).with(ControlRow))
        .collect()
}

/// The description of the tile with the focus, and until one has had it, of this card.
pub(in crate::game::ui) fn card_details(first: Option<&Card>, is_upright: bool) -> Widget {
    let face = first.into_iter().flat_map(|card| card.face(is_upright));
    let details = if is_upright { column(6.0, face) } else { row(16.0, face) };
    details
        .with((CardDetails { is_upright }, sliced("ui-label", 0, 6.0)))
        .styled(|node| (node.min_height, node.padding) = (px(104), UiRect::axes(px(14), px(8))))
}

pub(in crate::game::ui) fn describe_focused_tile(
    mut commands: Commands,
    focus: Res<InputFocus>,
    tiles: Query<&Card>,
    details: Single<(Entity, &CardDetails)>,
) {
    if let Some(card) = focus.get().and_then(|tile| tiles.get(tile).ok()) {
        commands.queue(replace_children(details.0, card.face(details.1.is_upright).into()));
    }
}
