//! How pages show a run's hero and its challenges.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    content::{Category, Content, phrase::Phrase},
    game::ui::{
        language::Say,
        theme::INK,
        widgets::{Widget, cards::Card, picture::icon, row, text, wrapping_row},
        words::capitalised,
    },
    levels::id::Id,
};

pub(super) fn hero_card(id: &Id, content: &Content, world: &World) -> Card {
    let hero = &content.heroes[id];
    let name = world.say(&Phrase::name(Category::Heroes, id, &hero.name));
    let lines = hero.describe(id).into_iter().map(|line| (capitalised(&world.say(&line)), INK));
    Card {
        is_alive: true,
        paragraphs: lines.collect(),
        ..Card::new(&hero.picture, name, String::new())
    }
}

pub(super) fn challenge_card(id: &Id, content: &Content, world: &World) -> Card {
    let challenge = &content.challenges[id];
    let say = |key, english| world.say(&Phrase::of_content(Category::Challenges, id, key, english));
    Card::new(&challenge.picture, say("name", &challenge.name), say("advice", &challenge.advice))
}

/// The hero and each challenge, by picture and name. One whose mod is gone has only its id.
pub(super) fn hero_and_challenges(
    hero: &Id,
    challenges: &BTreeSet<Id>,
    content: &Content,
    world: &World,
) -> Widget {
    let label = |id: &Id, card: Option<Card>| match card {
        Some(card) => row(4.0, [icon(&card.picture), text(card.name, INK)])
            .styled(|node| node.max_width = percent(100)),
        None => text(id.to_string(), INK),
    };
    let hero_card = content.heroes.contains_key(hero).then(|| hero_card(hero, content, world));
    let challenges = challenges.iter().map(|id| {
        label(id, content.challenges.contains_key(id).then(|| challenge_card(id, content, world)))
    });
    wrapping_row(14.0, [label(hero, hero_card)].into_iter().chain(challenges)).centred()
}
