//! Reads a config for a program that has only the built-in presets and content.

use std::path::Path;

use crate::{
    config::{
        Config, ConfigError, file, floors::Floor, plan_choice::PlanChoice, settings::Setting,
    },
    content::Content,
    platform::assets,
};

impl Config {
    /// Reads the text of a config file. A missing key takes the default of the text's `version`,
    /// which is the newest if it names none. Only the built-in presets and content can be named. A
    /// `maze.mask` that names a file is read from the working directory.
    ///
    /// ```
    /// let refusal = deepwarren::Config::from_toml("dungeon.romos = 8").unwrap_err();
    /// assert!(refusal.to_string().contains("did you mean `dungeon.rooms`?"));
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, ConfigError> {
        let settings = file::parse_text(text, Path::new("config"))?;
        let config = Self::resolve(&settings)?;
        config.check_against_built_in_content(&settings).map(|()| config)
    }

    /// Refuses the biomes and the `content.*` keys that the built-in content has no place for.
    pub(crate) fn check_against_built_in_content(
        &self,
        settings: &[Setting],
    ) -> Result<(), ConfigError> {
        self.check_biomes(&assets::built_in_names("content/biomes"), settings)?;
        // The content is read only if it is needed, which saves time for mazes and bare dungeons.
        let has_levels = self.run.floors.iter().any(Floor::is_drawn);
        if self.has_content_keys() || self.plan != PlanChoice::None || has_levels {
            Content::built_in().checked_with_settings(self, settings)?;
        }
        Ok(())
    }
}
