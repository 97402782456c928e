//! `deepwarren` without a command: the game.

use std::path::PathBuf;

use clap::Args;

use super::{ConfigFlags, Failure, options::scene_parser, player::PlayerFlags};
use crate::levels::Scene;

#[derive(Args)]
pub(super) struct Play {
    /// Go straight into free play of this scene
    #[arg(long, value_parser = scene_parser(), ignore_case = true)]
    scene: Option<Scene>,
    /// Watch the bot play: the scene if one is given, else a whole run
    #[arg(long)]
    autoplay: bool,
    /// Save the first fully drawn frame as a PNG, and exit
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Write the recording of the latest run to this file, for `deepwarren replay`
    #[arg(long, value_name = "FILE", conflicts_with = "scene")]
    record: Option<PathBuf>,
    #[command(flatten)]
    player: PlayerFlags,
}

impl Play {
    pub(super) fn is_given(&self) -> bool {
        self.scene.is_some()
            || self.autoplay
            || self.screenshot.is_some()
            || self.record.is_some()
            || self.player != PlayerFlags::default()
    }

    #[cfg(feature = "game")]
    pub(super) fn run(self, mut flags: ConfigFlags) -> Result<(), Failure> {
        use crate::{
            config::{Config, content_keys, setting_key::SettingKey},
            content::loaded::Loaded,
        };

        let Self { scene, autoplay, screenshot, record, player } = self;
        let directs_the_bot = player.skill.is_some()
            || player.rush
            || player.boards.is_some()
            || !player.relics.is_empty();
        if directs_the_bot && !autoplay {
            return Err(Failure::usage(
                "--skill, --rush, --boards and --relic are for the bot",
                "add --autoplay, or use `deepwarren playtest run`",
            ));
        }

        if let Some(path) = &screenshot {
            super::options::checked_extension("--screenshot", path, &["png"])?;
        }
        if let Some(path) = &record {
            super::options::prepare_record_file(path)?;
        }
        let (level, source) = (flags.take_level()?, flags.source()?);
        if level.is_some() && (scene.is_some() || record.is_some()) {
            return Err(Failure::usage(
                "--level is played by itself, in free play",
                "leave out --scene and --record, or list the level in run.floors",
            ));
        }
        let read = |path: PathBuf| {
            Loaded::from_disk(&source.mods()).content?.level_at(&path).map(|it| (it, path))
        };
        let level = level.map(read).transpose()?;
        let scene = scene.or(level.as_ref().map(|_| Scene::Dungeon));
        // A bad file can be mended while the game runs. A bad flag or a mistyped path cannot.
        if let Some(path) = source.chosen.as_ref().filter(|path| !path.exists() || path.is_dir()) {
            crate::config::file::read(path)?;
        }
        let names_content = |key: &SettingKey| {
            key.is("biome")
                || key.is("run.biomes")
                || key.is("dungeon.plan")
                || key.section() == content_keys::SECTION
        };
        if source.flags.iter().any(|flag| names_content(&flag.key))
            && let Ok(content) = Loaded::from_disk(&source.mods()).content
        {
            content.checked_with_settings(&Config::with(&source.flags), &source.flags)?;
        }
        let player = player.resolve(|| Loaded::from_disk(&source.mods()).content)?;
        let live_config = crate::game::LiveConfig::open(source, scene)?;
        crate::game::play(crate::game::Launch {
            live_config,
            scene,
            level,
            autoplay,
            player,
            screenshot,
            record,
        })
        .map_err(Failure::Failed)
    }

    #[cfg(not(feature = "game"))]
    pub(super) fn run(self, _: ConfigFlags) -> Result<(), Failure> {
        Err(Failure::Failed("this build has no game; build it with the default features, or try `deepwarren generate dungeon`".to_owned()))
    }
}
