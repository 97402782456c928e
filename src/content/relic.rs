//! A file in `relics/`: a perk that can be found. `docs/relics.md` explains each key.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{biome::Habitat, perk::Perk, reader::Reader, unlock::Unlock};
use crate::{art::Picture, levels::id::Id};

#[derive(Clone)]
pub(crate) struct Relic {
    pub(crate) name: String,
    pub(crate) picture: Id,
    pub(crate) habitat: Habitat,
    pub(crate) rarity: Rarity,
    pub(crate) family: Option<Id>,
    pub(crate) unlock: Option<Unlock>,
    /// How much the bot wants the relic.
    pub(crate) worth: i32,
    /// Whether the relic is kept from being offered to a hero who already has it.
    pub(crate) is_unique: bool,
    pub(crate) perk: Perk,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Rarity {
    Common,
    Uncommon,
    Rare,
}

impl Rarity {
    /// How often a relic of this rarity is drawn, beside one of the rarest kind that there is. Each
    /// step doubles it.
    pub(super) fn frequency(self, rarest: Self) -> u32 {
        1 << (rarest as u32 - self as u32)
    }
}

impl Relic {
    pub(super) fn read(keys: &mut Reader) -> Self {
        Self {
            name: keys.name(),
            picture: keys.picture(false).map_or(Id::new(Picture::RELIC.name()), |(name, _)| name),
            habitat: keys.habitat(),
            rarity: keys.choice("rarity", "common"),
            family: keys.family(),
            unlock: Unlock::read(keys),
            worth: keys.whole("worth", 0..=100, Some(4)),
            is_unique: keys.switch("unique", false),
            perk: Perk::read(keys),
        }
    }
}
