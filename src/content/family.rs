//! A file in `families/`: the bonus for holding several relics of one kind. `docs/relics.md`
//! explains each key.

use super::{
    perk::Perk,
    phrase::{Phrase, phrase},
    reader::Reader,
};
use crate::{art::Picture, levels::id::Id};

#[derive(Clone)]
pub(crate) struct Family {
    pub(crate) name: String,
    pub(crate) picture: Id,
    /// How many different relics of the family give its bonus.
    pub(crate) count: usize,
    pub(crate) bonus: Vec<Perk>,
}

impl Family {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let family = Self {
            name: keys.name(),
            picture: keys.picture(false).map_or(Id::new(Picture::RELIC.name()), |(name, _)| name),
            count: keys.whole("count", 1..=20, Some(3)) as usize,
            bonus: keys.sections("bonus", Perk::read_passive),
        };
        if family.bonus.is_empty() {
            let help = "write [bonus.NAME.effect] on a line, and an effect's keys under it";
            keys.refuse("bonus", "a family needs a bonus", help);
        }
        family
    }

    /// Says what the bonus does.
    pub(crate) fn words(&self) -> Phrase {
        let parts = self.bonus.iter().map(Perk::words);
        parts.reduce(|first, second| phrase!("family-both", first, second)).unwrap_or_default()
    }
}
