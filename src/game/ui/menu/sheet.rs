//! What a page is made of.

use bevy::prelude::*;

use super::{Menu, cards::Card, choices::Choice};
use crate::{
    game::ui::language::{Say, say},
    levels::id::Id,
};

/// No more cards than this fit the smallest window.
const CARDS_A_SHEET: usize = 4;

/// The parts of a page, from the top down.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    pub(crate) portrait: Option<Id>,
    pub(crate) heading: String,
    /// Rows of pictures, each lit or not.
    pub(crate) icons: Vec<Vec<(Id, bool)>>,
    pub(crate) lines: Vec<String>,
    /// Lines that stand out.
    pub(crate) news: Vec<String>,
    pub(crate) cards: Vec<Card>,
    pub(crate) entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) value: String,
    /// Shown in place of the label and the value.
    pub(crate) card: Option<Card>,
    pub(crate) choice: Choice,
    /// False for an entry that has nothing to act on.
    pub(crate) is_enabled: bool,
}

impl Sheet {
    pub(super) fn new(heading: impl Into<String>, lines: Vec<String>, entries: Vec<Entry>) -> Self {
        Self { heading: heading.into(), lines, entries, ..default() }
    }

    /// Adds as many cards as fit. If there are more, an entry with this label turns to them. It goes
    /// after the first entry, or before it if that is the only one.
    pub(super) fn with_cards(mut self, cards: &[Card], label: &str, world: &World) -> Self {
        let (shown, turn) = sheet_of(cards, CARDS_A_SHEET, label, world);
        let place = usize::from(self.entries.len() > 1);
        self.entries.splice(place..place, turn);
        Self { cards: shown.to_vec(), ..self }
    }
}

/// The part of a list that the menu is turned to, and an entry that turns it if there is more.
pub(super) fn sheet_of<'a, T>(
    all: &'a [T],
    each: usize,
    label: &str,
    world: &World,
) -> (&'a [T], Option<Entry>) {
    let count = all.len().div_ceil(each).max(1);
    let index = world.resource::<Menu>().sheet % count;
    (
        all.chunks(each).nth(index).unwrap_or_default(),
        (count > 1).then(|| {
            showing(
                label,
                say!(world, "menu-page-number", number = index + 1, count),
                Choice::TurnSheet(count),
            )
        }),
    )
}

pub(super) fn entry(label: impl Into<String>, choice: Choice) -> Entry {
    showing(label, "", choice)
}

pub(super) fn showing(label: impl Into<String>, value: impl ToString, choice: Choice) -> Entry {
    Entry { label: label.into(), value: value.to_string(), card: None, choice, is_enabled: true }
}

pub(super) fn offering(card: Card, choice: Choice) -> Entry {
    Entry { card: Some(card.clone()), ..showing(card.name, card.words, choice) }
}

pub(super) fn switch(label: String, is_on: bool, choice: Choice, world: &World) -> Entry {
    showing(label, if is_on { say!(world, "menu-on") } else { say!(world, "menu-off") }, choice)
}

pub(super) fn back(world: &World) -> Entry {
    entry(say!(world, "menu-back"), Choice::Back)
}
