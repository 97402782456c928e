//! The pages of the book, which lists the monsters met, the relics seen and the unlocks.

use bevy::prelude::*;

use super::{
    Page,
    cards::Card,
    choices::Choice,
    sheet::{Sheet, back, showing},
};
use crate::game::{
    session::{live_content::LiveContent, profile::Profile},
    ui::language::{Say, say},
};

/// A part of the book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chapter {
    Monsters,
    Relics,
    Unlocks,
}

pub(super) fn contents(world: &World) -> Sheet {
    let chapter = |(label, chapter)| {
        let cards = cards_of(chapter, world);
        let known = cards.iter().filter(|(_, is_known)| *is_known).count();
        let progress = say!(world, "book-known", known, count = cards.len());
        showing(label, progress, Choice::Open(Page::Chapter(chapter)))
    };
    let chapters = [
        (say!(world, "book-monsters-met"), Chapter::Monsters),
        (say!(world, "book-relics-seen"), Chapter::Relics),
        (say!(world, "book-unlocks"), Chapter::Unlocks),
    ];
    let entries = chapters.into_iter().map(chapter).chain([back(world)]);
    Sheet::new(say!(world, "book"), vec![say!(world, "book-help")], entries.collect())
}

pub(super) fn chapter(chapter: Chapter, world: &World) -> Sheet {
    let cards = cards_of(chapter, world)
        .into_iter()
        .filter(|(_, is_known)| *is_known || chapter == Chapter::Unlocks);
    let cards: Vec<_> = cards.map(|(card, _)| card).collect();
    let lines = cards.is_empty().then(|| say!(world, "menu-none-yet")).into_iter().collect();
    let heading = match chapter {
        Chapter::Monsters => say!(world, "book-monsters"),
        Chapter::Relics => say!(world, "book-relics"),
        Chapter::Unlocks => say!(world, "book-unlocks"),
    };
    Sheet::new(heading, lines, vec![back(world)]).with_cards(
        &cards,
        &say!(world, "menu-page"),
        world,
    )
}

/// Every card of a chapter, with whether the player has met or unlocked what it shows.
fn cards_of(chapter: Chapter, world: &World) -> Vec<(Card, bool)> {
    let (profile, content) =
        (world.resource::<Profile>(), &world.resource::<LiveContent>().content);
    match chapter {
        Chapter::Monsters => content
            .monsters
            .keys()
            .map(|id| (Card::of_monster(id, content, world), profile.monsters.contains(id)))
            .collect(),
        Chapter::Relics => content
            .relics
            .keys()
            .map(|id| (Card::of_relic(id, content, world), profile.relics.contains(id)))
            .collect(),
        Chapter::Unlocks => {
            let locked = content.locked_for(&profile.feats);
            let weapons = content.weapons.iter().filter_map(|(id, weapon)| {
                let is_locked = locked.weapons.contains(id);
                Some((weapon.unlock?, Card::of_weapon(id, content, world), is_locked))
            });
            let relics = content.relics.iter().filter_map(|(id, relic)| {
                let is_locked = locked.relics.contains(id);
                Some((relic.unlock?, Card::of_relic(id, content, world), is_locked))
            });
            let mut cards: Vec<_> = weapons
                .chain(relics)
                .map(|(unlock, card, is_locked)| {
                    (if is_locked { card.locked(Some(unlock), world) } else { card }, !is_locked)
                })
                .collect();
            cards.sort_by_key(|(_, is_open)| *is_open);
            cards
        }
    }
}
