//! A file in `elites/`: a trait that any monster but a boss can have. `docs/monsters.md` explains each key.

use std::borrow::Cow;

use super::{
    Content, attack::ATTACK_RANGE, biome::Habitat, monster::Species, quirks::Quirks, reader::Reader,
};
use crate::levels::{id::Id, stock::item::Breed};

#[derive(Clone)]
pub(crate) struct Elite {
    /// The word that stands before the monster's name.
    pub(crate) name: String,
    /// The badge over the monster's head.
    pub(crate) picture: Id,
    /// The colour of the glow round the monster, as sRGB.
    pub(crate) colour: [u8; 3],
    pub(crate) habitat: Habitat,
    /// Whether every monster of a mined room has this trait.
    pub(crate) fills_mined_rooms: bool,
    health_share: f32,
    speed_share: f32,
    knockback_share: f32,
    flinches: bool,
    /// The monster gives up the attacks that it would make from farther than this, if it has a
    /// nearer one.
    range: f32,
    quirks: Quirks,
}

impl Elite {
    pub(super) fn read(keys: &mut Reader) -> Self {
        Self {
            name: keys.name(),
            picture: keys.picture(true).map(|(name, _)| name).unwrap_or_default(),
            colour: keys.colour("colour", [0xff, 0xd7, 0x59]),
            habitat: keys.habitat(),
            health_share: keys.number("health_share", 0.25..=5.0, Some(1.0)),
            speed_share: keys.number("speed_share", 0.25..=2.0, Some(1.0)),

            fills_mined_rooms: keys.switch("fills_mined_rooms", false),
            knockback_share: keys.number("knockback_share", 0.0..=2.0, Some(1.0)),
            flinches: keys.switch("flinches", true),
            range: keys.number("range", 1.0..=7.0, Some(ATTACK_RANGE.into())),
            quirks: Quirks::read(keys),
        }
    }

    fn applied_to(&self, plain: &Species) -> Species {
        let mut elite = plain.clone();
        elite.name = format!("{} {}", self.name, plain.name.to_lowercase());
        elite.health = (plain.health as f32 * self.health_share).ceil() as u32;
        elite.speed *= self.speed_share;
        elite.knockback *= self.knockback_share;
        elite.flinches &= self.flinches;
        elite.attacks.retain(|tactic| {
            tactic.within <= self.range
                || plain.attacks.iter().all(|other| other.within > self.range)
        });
        elite.quirks = plain.quirks.with(&self.quirks);
        elite
    }
}

impl Content {
    /// Returns the species of a breed, with its elite trait applied. The breed must pass
    /// [`Self::has_breed`].
    pub(crate) fn species(&self, breed: &Breed) -> Cow<'_, Species> {
        let plain = &self.monsters[&breed.id];
        let Some(elite) = &breed.elite else { return Cow::Borrowed(plain) };
        let known = self.elite_species.get(breed).map(Cow::Borrowed);
        known.unwrap_or_else(|| Cow::Owned(self.elites[elite].applied_to(plain)))
    }

    /// Works out every elite species ahead. The monsters must not change afterward.
    pub(super) fn prepare_elites(&mut self) {
        for (id, plain) in self.monsters.iter().filter(|(_, species)| !species.is_boss) {
            for (name, elite) in &self.elites {
                let breed = Breed { id: id.clone(), elite: Some(name.clone()) };
                self.elite_species.insert(breed, elite.applied_to(plain));
            }
        }
    }

    pub(crate) fn has_breed(&self, breed: &Breed) -> bool {
        self.monsters.contains_key(&breed.id)
            && breed.elite.iter().all(|id| self.elites.contains_key(id))
    }
}
