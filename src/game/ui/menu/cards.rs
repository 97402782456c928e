//! Weapons, relics, monsters, ways and past runs as a page shows them: a picture, a name, and what the thing does.

use bevy::prelude::*;

use crate::{
    art::Picture,
    content::{
        Category, Content,
        phrase::{Phrase, phrase},
        unlock::Unlock,
    },
    game::{
        session::{
            past_run::{PastRun, RunOutcome},
            profile::Profile,
        },
        sim::hero::inventory::Inventory,
        ui::{
            language::{Say, say},
            words::{abridged, clock},
        },
    },
    levels::id::Id,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub(crate) picture: Option<Id>,
    pub(crate) name: String,
    pub(crate) words: String,
}

impl Card {
    pub(super) fn of_weapon(id: &Id, content: &Content, world: &World) -> Self {
        let weapon = &content.weapons[id];
        let text = |key, english| content_text(Category::Weapons, id, key, english, world);
        Self {
            picture: weapon.picture.clone(),
            name: text("name", &weapon.name),
            words: weapon.advice.as_ref().map(|advice| text("advice", advice)).unwrap_or_default(),
        }
    }

    pub(super) fn of_monster(id: &Id, content: &Content, world: &World) -> Self {
        let species = &content.monsters[id];
        let text = |key, english| content_text(Category::Monsters, id, key, english, world);
        Self {
            picture: Some(species.picture.clone()),
            name: text("name", &species.name),
            words: species.advice.as_ref().map(|advice| text("advice", advice)).unwrap_or_default(),
        }
    }

    pub(super) fn of_relic(id: &Id, content: &Content, world: &World) -> Self {
        let relic = &content.relics[id];
        Self {
            picture: Some(relic.picture.clone()),
            name: content_text(Category::Relics, id, "name", &relic.name, world),
            words: world.say(&relic.words()),
        }
    }

    pub(super) fn of_way(id: &Id, content: &Content, world: &World) -> Self {
        let way = &content.ways[id];
        let text = |key, english| content_text(Category::Ways, id, key, english, world);
        let terms = say!(
            world,
            "card-way",
            price = text("price", &way.price),
            prize = text("prize", &way.prize)
        );
        Self {
            picture: Some(way.picture.clone()),
            name: text("name", &way.name),
            words: format!("\n{terms}"),
        }
    }

    pub(super) fn of_run(past: &PastRun, world: &World) -> Self {
        let mode = if past.is_daily {
            phrase!("card-run-daily")
        } else {
            past.difficulty.mode_name(past.is_from_link)
        };
        let words = say!(
            world,
            "card-run",
            day = past.day.to_string(),
            mode,
            seed = abridged(past.seed.as_str(), 12),
            weapon = past.weapon.name(Category::Weapons),
            time = clock(past.seconds),
            fate = past.fate(),
        );
        let picture =
            if past.outcome == RunOutcome::Won { Picture::TREASURE } else { Picture::HEART_LOST };
        Self { picture: Some(Id::new(picture.name())), name: past.score.to_string(), words }
    }

    /// The same card, saying what would unlock the thing in place of what it does.
    pub(super) fn locked(self, unlock: Option<Unlock>, world: &World) -> Self {
        let feats = &world.resource::<Profile>().feats;
        Self {
            words: unlock.map(|unlock| world.say(&unlock.words(feats))).unwrap_or_default(),
            ..self
        }
    }
}

fn content_text(category: Category, id: &Id, key: &str, english: &str, world: &World) -> String {
    world.say(&Phrase::of_content(category, id, key, english))
}

/// All that the hero carries, the newest relic first.
pub(super) fn carried(inventory: &Inventory, content: &Content, world: &World) -> Vec<Card> {
    let relic = |(id, unspent): (Id, usize)| {
        let card = Card::of_relic(&id, content, world);
        match unspent {
            0 => Card { words: say!(world, "card-spent"), ..card },
            1 => card,
            count => Card { name: say!(world, "card-several", name = card.name, count), ..card },
        }
    };
    let weapon = Card::of_weapon(&inventory.weapon, content, world);
    inventory.kinds_held().into_iter().rev().map(relic).chain([weapon]).collect()
}
