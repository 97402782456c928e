//! The flags that say who plays, and with what. The game and `playtest` share them.

use clap::Args;

use crate::config::skill::Skill;

#[derive(Args, Default, PartialEq)]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "the flags stay, to be refused"))]
pub(super) struct PlayerFlags {
    /// How well the bot plays [default: careful]
    #[arg(long, ignore_case = true)]
    pub(super) skill: Option<Skill>,
    /// Start with this weapon
    #[arg(long, value_name = "ID")]
    pub(super) weapon: Option<String>,
    /// Give the bot this relic at the start; may be repeated
    #[arg(long = "relic", value_name = "ID")]
    pub(super) relics: Vec<String>,
}

#[cfg(feature = "game")]
impl PlayerFlags {
    pub(super) fn outfit(
        &self,
        content: &crate::content::Content,
    ) -> Result<crate::content::outfit::Outfit, crate::config::ConfigError> {
        crate::content::outfit::Outfit::read(self.weapon.as_deref(), &self.relics, content)
    }
}
