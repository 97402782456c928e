//! What an offer says about a relic beside its effect: how rare it is, and what it works with.

use crate::{
    content::{
        Category, Content,
        phrase::{Phrase, phrase},
        trigger::Trigger,
    },
    game::sim::hero::inventory::Inventory,
    levels::id::Id,
};

pub(super) fn rarity_of(id: &Id, content: &Content) -> Phrase {
    let relic = &content.relics[id];
    let rarity = phrase!("relic-rarity", rarity = <&str>::from(relic.rarity));
    if relic.perk.trigger == Trigger::Use { phrase!("relic-used", rarity) } else { rarity }
}

/// Names the relic's family, and how many of it a hero with this inventory would hold after taking it.
pub(super) fn kin_of(id: &Id, inventory: &Inventory, content: &Content) -> Option<Phrase> {
    let family_id = content.relics[id].family.as_ref()?;
    let (needed, name) = (content.families[family_id].count, &content.families[family_id].name);
    let mut others = inventory.of_family(family_id, content);
    others.remove(id);
    let (family, count) = (Phrase::name(Category::Families, family_id, name), others.len() + 1);
    let names =
        others.iter().map(|id| Phrase::name(Category::Relics, id, &content.relics[*id].name));
    Some(match others.len() {
        1..=2 => {
            phrase!("relic-family-works-with", family, count, needed, relics = Phrase::list(names))
        }
        _ => phrase!("relic-family", family, count, needed),
    })
}

/// Says what the bonus of the relic's family is.
pub(super) fn bonus_of(id: &Id, content: &Content) -> Option<Phrase> {
    let family = &content.families[content.relics[id].family.as_ref()?];
    Some(phrase!("family-bonus", needed = family.count, words = family.bonus.first()?.words()))
}
