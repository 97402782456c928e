//! A file in `weapons/`. `docs/modding.md` explains each key.

use super::{attack::Attack, biome::Habitat, reader::Reader};

#[derive(Clone)]
pub(crate) struct Weapon {
    pub(crate) name: String,
    pub(crate) habitat: Habitat,
    pub(crate) damage: i32,
    /// From the start of one swing to the next.
    pub(crate) swing_seconds: f32,
    pub(crate) attack: Attack,
}

impl Weapon {
    pub(super) fn read(keys: &mut Reader) -> Self {
        Self {
            name: keys.name(),
            habitat: keys.habitat(),
            damage: keys.whole("damage", 1..=100, None),
            swing_seconds: keys.number("swing_seconds", 0.2..=5.0, None),
            attack: keys.section("attack", Attack::read).unwrap_or_default(),
        }
    }
}
