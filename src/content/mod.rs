//! Monsters, weapons and relics.

pub(crate) mod loaded;
