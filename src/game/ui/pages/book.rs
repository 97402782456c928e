//! The book, which pictures the monsters met, the relics seen and the unlocks.

use bevy::prelude::*;
use strum::{EnumIter, IntoEnumIterator};

use super::{Page, dialog::Dialog, shared::back_button};
use crate::game::{
    session::{live_content::LiveContent, profile::Profile},
    ui::{
        language::{Say, say},
        menu::Menu,
        scaling::InterfaceSize,
        theme::{DIM, GOLD, INK, MARGIN},
        widgets::{
            Widget,
            cards::{Card, CardState, TILE_PITCH, card_details, tile_rows},
            controls::{Repeatable, button_row, slab},
            frames::PANEL_PADDING,
            scrolling::scrolling,
            text,
            tint::Tint,
            word,
        },
    },
};

const WIDTH: f32 = 900.0;
const DETAILS_WIDTH: f32 = 400.0;

/// A part of the book.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub(crate) enum Chapter {
    Monsters,
    Relics,
    Unlocks,
}

pub(super) fn page(open: Chapter, world: &World) -> Widget {
    let size = world.resource::<InterfaceSize>();
    let (cards, is_beside) = (cards_of(open, world), !size.is_tall());
    let inside = WIDTH.min(size.x - 2.0 * MARGIN) - 2.0 * PANEL_PADDING;
    let room = if is_beside { inside - DETAILS_WIDTH - 16.0 } else { inside };
    let grid = scrolling(4.0, tile_rows(&cards, (room / TILE_PITCH) as usize));
    let details =
        card_details(cards.first(), is_beside && !size.is_low() && open == Chapter::Monsters);
    let both = match is_beside {
        true => Widget::new(Node { column_gap: px(16), height: px(384), ..default() }).holding([
            grid.growing(),
            details
                .styled(|node| (node.width, node.overflow) = (px(DETAILS_WIDTH), Overflow::clip())),
        ]),
        false => {
            Widget::new(Node { flex_direction: FlexDirection::Column, row_gap: px(8), ..default() })
                .holding([details.styled(|node| node.min_height = px(160)), grid])
        }
    };
    let tabs = Chapter::iter().map(|chapter| tab(chapter, chapter == open, world));
    let dialog =
        if size.is_low() { Dialog::without_heading() } else { Dialog::new(say!(world, "book")) };
    dialog
        .width(WIDTH)
        .head([button_row(tabs), both.styled(|node| node.min_height = px(0))])
        .buttons([back_button(world)])
        .centred(world)
}

fn tab(chapter: Chapter, is_open: bool, world: &World) -> Widget {
    let cards = cards_of(chapter, world);
    let known = cards.iter().filter(|card| card.state == CardState::Open).count();
    let name = match chapter {
        Chapter::Monsters => say!(world, "book-monsters"),
        Chapter::Relics => say!(world, "book-relics"),
        Chapter::Unlocks => say!(world, "book-unlocks"),
    };
    let progress = word(say!(world, "book-known", known, count = cards.len()), DIM);
    // The open tab is underlined, so that it is not known by its colour alone.
    let underline = Node {
        position_type: PositionType::Absolute,
        left: px(12),
        right: px(12),
        bottom: px(-4),
        height: px(4),
        ..default()
    };
    let underline = Widget::new(underline).with(Tint(GOLD));
    slab(&name)
        .holding([text(name, if is_open { GOLD } else { INK }), progress])
        .holding(is_open.then_some(underline))
        .centred()
        .styled(|node| node.flex_grow = 1.0)
        .with(Repeatable)
        .on_click(move |world| {
            world
                .resource_mut::<Menu>()
                .page_mut()
                .into_iter()
                .for_each(|it| *it = Page::Book(chapter))
        })
}

/// Every card of a chapter. What is known comes first, but among the unlocks what is left to do.
fn cards_of(chapter: Chapter, world: &World) -> Vec<Card> {
    let (profile, content) =
        (world.resource::<Profile>(), &world.resource::<LiveContent>().content);
    let known_if = |is_known: bool, card: Card| if is_known { card } else { card.unknown(world) };
    let mut cards: Vec<_> = match chapter {
        Chapter::Monsters => {
            let card =
                |id| known_if(profile.monsters.contains(id), Card::of_monster(id, content, world));
            content.monsters.keys().map(card).collect()
        }
        Chapter::Relics => {
            let card =
                |id| known_if(profile.relics.contains(id), Card::of_relic(id, content, world));
            let families = content.families.keys().map(|id| Card::of_family(id, content, world));
            content.relics.keys().map(card).chain(families).collect()
        }
        Chapter::Unlocks => {
            let locked = content.locked_for(&profile.feats);
            let weapons = content.weapons.iter().filter_map(|(id, weapon)| {
                Some((
                    weapon.unlock?,
                    Card::of_weapon(id, content, world),
                    locked.weapons.contains(id),
                ))
            });
            let relics = content.relics.iter().filter_map(|(id, relic)| {
                Some((
                    relic.unlock?,
                    Card::of_relic(id, content, world),
                    locked.relics.contains(id),
                ))
            });
            let card = |(unlock, card, is_locked): (_, Card, bool)| {
                if is_locked { card.locked(Some(unlock), world) } else { card }
            };
            weapons.chain(relics).map(card).collect()
        }
    };
    cards.sort_by_key(|card| (card.state == CardState::Unknown, card.state != CardState::Locked));
    cards
}
