//! Files and stored data: the one place that knows what kind of machine this is.

pub(crate) mod assets;
pub(crate) mod files;
pub(crate) mod mods;
pub(crate) mod player_folder;
#[cfg(feature = "game")]
pub(crate) mod store;
