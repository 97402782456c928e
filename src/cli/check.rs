//! `deepwarren check`

use std::io::{self, Write};

use clap::Args;

use super::{
    failure::{Failure, tell},
    inputs::read_level,
    options::ConfigFlags,
};
use crate::{
    config::{Config, ConfigError, mask},
    content::{forecast::Forecast, loaded::Loaded},
    levels::Scene,
    platform::assets::Layer,
};

#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    config: ConfigFlags,
}

impl Check {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let mut flags = self.config.after(before);
        let (level, source) = (flags.take_level()?, flags.source()?);
        let loaded = Loaded::from_disk(&source.mods());
        let (settings, presets) = (source.settings(), source.presets());
        let config =
            settings.clone().and_then(|settings| Config::resolve_with(&settings, &presets));
        let mut refused_by_content = Vec::new();
        if let Ok(content) = &loaded.content {
            if let (Ok(config), Ok(settings)) = (&config, &settings) {
                refused_by_content.extend(content.checked_with_settings(config, settings).err());
            }
            refused_by_content.extend(presets.check_biomes(&content.biome_ids()).err());
            let readable = presets.by_name.values().filter_map(|entry| entry.preset.as_ref().ok());
            refused_by_content
                .extend(readable.filter_map(|preset| content.check_keys(&preset.content).err()));
            let in_presets = presets.by_name.iter().filter_map(|(name, entry)| {
                let config = entry.preset.as_ref().ok()?.applied_to(&Config::default());
                Some(
                    content
                        .check_plan(&config, &[])
                        .err()?
                        .at(format!("presets/{name}.toml  dungeon.plan")),
                )
            });
            refused_by_content.extend(in_presets);
            refused_by_content
                .extend(level.as_ref().and_then(|path| read_level(path, content).err()));
        }
        // These come first, because a file that was not loaded may explain a mistake.
        let passed_over = loaded.files_without_effect(&source, &presets);
        passed_over.iter().for_each(|note| tell(format!("note: {note}")));
        let mistakes = [config.clone().err(), presets.check().err(), loaded.check().err()];
        ConfigError::combine(mistakes.into_iter().flatten().chain(refused_by_content))?;
        let config = config?;

        let content = loaded.content?.checked_with(&config)?;
        let mut notes = content.hidden_by(&config);
        notes.extend(content.misfits(&config).iter().map(ConfigError::without_heading));
        notes.extend(content.notes_on_unused(&config));
        notes.extend(content.dungeon_notes(&config));
        notes.extend(content.notes_on_levels(&config));
        notes.extend(config.ignored_preset_keys());
        notes.extend(mask::note_if_inverted(&config.maze));
        if config.check_playable(Scene::Maze, []).is_err() {
            let most = config.maze.most_playable_cells();
            notes.push(format!(
                "this maze can be exported, but playing takes at most {most} cells a side"
            ));
        }
        notes.extend(config.upgrade_note());
        notes.iter().for_each(|note| tell(format!("note: {note}")));

        let out = &mut io::stdout();
        let name = source
            .path()
            .map_or("the default config".to_owned(), |path| path.display().to_string());
        writeln!(out, "{name} is valid")?;
        presets.own_files().try_for_each(|path| writeln!(out, "{} is valid", path.display()))?;
        let mut own_files = loaded.files.iter().filter(|file| file.layer != Layer::BuiltIn);
        own_files.try_for_each(|file| writeln!(out, "{} is valid", file.path))?;
        config.level_files.values().try_for_each(|file| writeln!(out, "{} is valid", file.path))?;
        match level {
            Some(path) => Ok(writeln!(out, "{} is valid", path.display())?),
            None => Ok(write_forecasts(&content.forecasts(&config), out)?),
        }
    }
}

fn write_forecasts(forecasts: &[Forecast], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nWhat each floor gets, before a way down changes it:")?;
    for Forecast { name, levels } in forecasts {
        for (nth, level) in levels.iter().enumerate() {
            writeln!(out, "  {:<16}{level}", if nth == 0 { name } else { "" })?;
        }
    }
    Ok(())
}
