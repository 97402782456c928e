//! Weapons, relics and past runs as a page shows them: a picture, a name, and what the thing does.

use crate::{
    art::Picture,
    content::{
        Content,
        relic::Relic,
        unlock::{Feats, Unlock},
        weapon::Weapon,
    },
    game::{
        session::past_run::{PastRun, RunOutcome},
        sim::hero::inventory::Inventory,
        ui::words::{abridged, clock},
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
    pub(super) fn of_weapon(weapon: &Weapon) -> Self {
        Self {
            picture: weapon.picture.clone(),
            name: weapon.name.clone(),
            words: weapon.advice.clone().unwrap_or_default(),
        }
    }

    pub(super) fn locked(self, unlock: Option<Unlock>, feats: &Feats) -> Self {
        Self {
            words: format!("Locked: {}", unlock.map(|it| it.words(feats)).unwrap_or_default()),
            ..self
        }
    }

    pub(super) fn of_run(past: &PastRun) -> Self {
        let mode = if past.is_daily {
            "daily".to_owned()
        } else {
            past.difficulty.mode_name(past.is_from_link)
        };
        let words = format!(
            "{} · {mode} · seed {}\n{} in {}, {}",
            past.day,
            abridged(past.seed.as_str(), 12),
            past.weapon,
            clock(past.seconds),
            past.fate()
        );
        let picture =
            if past.outcome == RunOutcome::Won { Picture::TREASURE } else { Picture::HEART_LOST };
        Self { picture: Some(Id::new(picture.name())), name: past.score.to_string(), words }
    }

    pub(super) fn of_relic(relic: &Relic) -> Self {
        Self {
            picture: Some(relic.picture.clone()),
            name: relic.name.clone(),
            words: relic.words(),
        }
    }
}

/// All that the hero carries, the newest relic first.
pub(super) fn carried(inventory: &Inventory, content: &Content) -> Vec<Card> {
    let relic = |(id, whole): (Id, usize)| {
        let card = Card::of_relic(&content.relics[&id]);
        match whole {
            0 => Card { words: "spent".to_owned(), ..card },
            1 => card,
            _ => Card { name: format!("{} x{whole}", card.name), ..card },
        }
    };
    inventory
        .kinds_held()
        .into_iter()
        .rev()
        .map(relic)
        .chain([Card::of_weapon(&content.weapons[&inventory.weapon])])
        .collect()
}
