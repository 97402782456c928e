//! The cards of weapons, relics, families, monsters and ways, from their content files.

use bevy::prelude::*;

use crate::{
    content::{Category, Content, phrase::Phrase, relic::Rarity, unlock::Unlock},
    game::{
        session::profile::Profile,
        sim::hero::inventory::Inventory,
        ui::{
            language::{Say, say},
            relic_words::{bonus_of, kin_of, rarity_of},
            theme::{COST, DASH, DIM, GAIN, GOLD, INK},
            widgets::cards::{Card, CardState},
            words::capitalised,
        },
    },
    levels::id::Id,
};

const NO_PICTURE: &str = "icon-unknown";

impl Card {
    pub(super) fn of_weapon(id: &Id, content: &Content, world: &World) -> Self {
        let weapon = &content.weapons[id];
        let text = |key, english| content_text(Category::Weapons, id, key, english, world);
        let advice = weapon.advice.iter().map(|advice| (text("advice", advice), INK));
        let second_move = (weapon.dash_attack.iter().flat_map(|it| &it.advice))
            .map(|advice| (text("dash-advice", advice), DIM));
        let picture = weapon.picture.as_deref().unwrap_or(NO_PICTURE);
        Self {
            paragraphs: advice.chain(second_move).collect(),
            ..Self::new(picture, text("name", &weapon.name), String::new())
        }
    }

    pub(super) fn of_monster(id: &Id, content: &Content, world: &World) -> Self {
        let species = &content.monsters[id];
        let text = |key, english| content_text(Category::Monsters, id, key, english, world);
        let advice = species.advice.as_ref().map(|advice| text("advice", advice));
        let figures = say!(world, "card-monster", health = species.health, damage = species.damage);
        Self {
            is_alive: true,
            paragraphs: vec![(advice.unwrap_or_default(), INK), (figures, DIM)],
            ..Self::new(&species.picture, text("name", &species.name), String::new())
        }
    }

    pub(super) fn of_relic(id: &Id, content: &Content, world: &World) -> Self {
        let mut card = Self::of_relic_for(&default(), id, content, world);
        // In the book a family's bonus has a card of its own.
        card.paragraphs.truncate(3);
        card
    }

    /// A relic's card, which says what it works with among the relics of this inventory.
    pub(super) fn of_relic_for(
        inventory: &Inventory,
        id: &Id,
        content: &Content,
        world: &World,
    ) -> Self {
        let relic = &content.relics[id];
        let name = content_text(Category::Relics, id, "name", &relic.name, world);
        let colour = match relic.rarity {
            Rarity::Common => DIM,
            Rarity::Uncommon => DASH,
            Rarity::Rare => GOLD,
        };
        let lines = [
            Some((rarity_of(id, content), colour)),
            Some((relic.perk.words(), INK)),
            kin_of(id, inventory, content).map(|line| (line, GAIN)),
            bonus_of(id, content).map(|line| (line, DIM)),
        ];
        let lines = lines.into_iter().flatten();
        Self {
            paragraphs: lines
                .map(|(line, colour)| (capitalised(&world.say(&line)), colour))
                .collect(),
            ..Self::new(&relic.picture, name, String::new())
        }
    }

    pub(super) fn of_family(id: &Id, content: &Content, world: &World) -> Self {
        let family = &content.families[id];
        let name = Phrase::name(Category::Families, id, &family.name);
        let help = say!(world, "family-help", needed = family.count);
        Self {
            paragraphs: vec![(capitalised(&world.say(&family.words())), INK), (help, DIM)],
            ..Self::new(&family.picture, say!(world, "family-name", family = name), String::new())
        }
    }

    pub(super) fn of_way(id: &Id, content: &Content, world: &World) -> Self {
        let way = &content.ways[id];
        let text = |key, english| content_text(Category::Ways, id, key, english, world);
        Self {
            paragraphs: vec![
                (say!(world, "card-price", price = text("price", &way.price)), COST),
                (say!(world, "card-prize", prize = text("prize", &way.prize)), GAIN),
            ],
            ..Self::new(&way.picture, text("name", &way.name), String::new())
        }
    }

    /// The same card, saying what would unlock the thing in place of what it does.
    pub(super) fn locked(self, unlock: Option<Unlock>, world: &World) -> Self {
        let feats = &world.resource::<Profile>().feats;
        let paragraphs = unlock.map(|unlock| (world.say(&unlock.words(feats)), DIM));
        Self { paragraphs: paragraphs.into_iter().collect(), state: CardState::Locked, ..self }
    }

    /// The same card as a shadow, with no name.
    pub(super) fn unknown(self, world: &World) -> Self {
        let (name, paragraphs) =
            (say!(world, "card-unknown"), vec![(say!(world, "book-help"), DIM)]);
        Self { name, paragraphs, state: CardState::Unknown, ..self }
    }
}

fn content_text(category: Category, id: &Id, key: &str, english: &str, world: &World) -> String {
    world.say(&Phrase::of_content(category, id, key, english))
}

/// All that the hero carries, the newest relic first, then the families' bonuses and the weapon.
pub(super) fn carried(inventory: &Inventory, content: &Content, world: &World) -> Vec<Card> {
    let relic = |(id, copies): (Id, usize)| {
        let card = Card { copies, ..Card::of_relic_for(inventory, &id, content, world) };
        match copies {
            0 => Card {
                paragraphs: vec![(say!(world, "card-spent"), DIM)],
                state: CardState::Spent,
                ..card
            },
            1 => card,
            count => Card { name: say!(world, "card-several", name = card.name, count), ..card },
        }
    };
    let weapon = Card::of_weapon(&inventory.weapon, content, world);
    let bonuses =
        inventory.bonuses(content).into_iter().map(|(id, _)| Card::of_family(id, content, world));
    inventory.kinds_held().into_iter().rev().map(relic).chain(bonuses).chain([weapon]).collect()
}
