//! The flags that say who plays, and with what. The game and `playtest` share them.

use clap::Args;

use crate::config::skill::{BoardStyle, Skill};
#[cfg(feature = "game")]
use {
    crate::{
        config::ConfigError,
        content::{Content, outfit::Outfit},
        game::playtest::Player,
    },
    std::sync::Arc,
};

#[derive(Args, Default, PartialEq)]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "the flags stay, to be refused"))]
pub(super) struct PlayerFlags {
    /// How well the bot plays [default: careful]
    #[arg(long, ignore_case = true)]
    pub(super) skill: Option<Skill>,
    /// Have the bot run for the stairs, and not explore
    #[arg(long)]
    pub(super) rush: bool,
    /// How the bot treats a board on which monsters are fought [default: read]
    #[arg(long, ignore_case = true)]
    pub(super) boards: Option<BoardStyle>,
    /// Play as this hero, even if it is still locked
    #[arg(long, value_name = "ID")]
    pub(super) hero: Option<String>,
    /// Play under this challenge; may be repeated
    #[arg(long = "challenge", value_name = "ID")]
    pub(super) challenges: Vec<String>,
    /// Start with this weapon
    #[arg(long, value_name = "ID")]
    pub(super) weapon: Option<String>,
    /// Give the bot this relic at the start; may be repeated
    #[arg(long = "relic", value_name = "ID")]
    pub(super) relics: Vec<String>,
}

#[cfg(feature = "game")]
impl PlayerFlags {
    /// Returns the player that the flags describe. The content is loaded only if a flag names some
    /// of it.
    pub(super) fn resolve(
        &self,
        content: impl FnOnce() -> Result<Arc<Content>, ConfigError>,
    ) -> Result<Player, ConfigError> {
        let is_outfitted = self.hero.is_some()
            || self.weapon.is_some()
            || !self.relics.is_empty()
            || !self.challenges.is_empty();
        let outfit = if is_outfitted {
            let content = content()?;
            Outfit::read(self.hero.as_deref(), self.weapon.as_deref(), &self.relics, &content)?
                .with_challenges(&self.challenges, &content)?
        } else {
            Outfit::default()
        };
        Ok(Player {
            skill: self.skill.unwrap_or_default(),
            outfit,
            rushes: self.rush,
            boards: self.boards.unwrap_or_default(),
        })
    }
}
