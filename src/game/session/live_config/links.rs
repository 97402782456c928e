//! What a link that opened the game changes: one level of free play, or the next run.

use super::LiveConfig;
use crate::{
    config::{
        Config, ConfigError,
        content_keys::ContentKey,
        keys::KEYS,
        settings::Setting,
        source::Source,
        value::{Kind, Value},
    },
    levels::Scene,
};

/// What the link is for. Its seed and keys are held as flags.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum OpenedLink {
    /// The link names a scene, so it is for free play alone. A run takes `stored`, the file's own
    /// config.
    Level { stored: Box<Config> },
    /// The link names no scene, so it opens the title screen, and "New run" uses its settings.
    Run,
}

impl LiveConfig {
    /// Like [`Self::open`], but for flags that come from a link.
    ///
    /// A link that names a scene and a version, as every copied one does, gives the same level to
    /// every reader. The keys of the level that it leaves out take that version's defaults.
    pub(crate) fn open_link(mut source: Source, scene: Option<Scene>) -> Result<Self, ConfigError> {
        let link = match scene {
            _ if source.flags.is_empty() => None,
            Some(_) => Some(OpenedLink::Level { stored: Box::new(Config::default()) }),
            None => Some(OpenedLink::Run),
        };
        if let Some(scene) = scene
            && source.flags.iter().any(|flag| flag.key.is("version"))
        {
            source.flags = whole_level(source.flags, scene);
        }
        // A stored config with a mistake opens over the defaults, and would hide that of the link.
        let presets = source.presets();
        let file = Source { flags: Vec::new(), ..source.clone() }.settings().ok();
        let file = file.filter(|file| Config::resolve_with(file, &presets).is_ok());
        let file = file.unwrap_or_default();
        Config::resolve_with(file.iter().chain(&source.flags), &presets)?;
        Self::open_with(source, scene, link)
    }

    /// The config of a new run. A link to a level has no part in it.
    pub(crate) fn run_config(&self) -> &Config {
        match &self.link {
            Some(OpenedLink::Level { stored }) => stored,
            _ => &self.config,
        }
    }

    /// Whether a link opened one level in free play.
    pub(crate) fn has_linked_level(&self) -> bool {
        matches!(self.link, Some(OpenedLink::Level { .. }))
    }

    /// The seed and the keys that a link gives to a new run.
    pub(crate) fn linked_run_settings(&self) -> &[Setting] {
        if self.link == Some(OpenedLink::Run) { &self.flags } else { &[] }
    }

    /// Drops the link's seed and keys, unless the file or the edits are valid only with them.
    pub(crate) fn forget_link(&mut self) -> Result<(), ConfigError> {
        self.config = Config::resolve_with(self.file.iter().chain(&self.edits), &self.presets)?;
        (self.link, self.flags) = (None, Vec::new());
        self.retry_refused_file(&[]);
        Ok(())
    }
}

/// Flags that name every key of a scene's level, in place of those that name a version and some keys.
///
/// The version itself is left out, so that it changes none of the reader's other keys.
fn whole_level(mut flags: Vec<Setting>, scene: Scene) -> Vec<Setting> {
    let linked = Config::with(&flags);
    let setting = |key, value| Setting { key, value, place: "the link".to_owned() };
    flags.retain(|flag| !flag.key.is("version"));
    // This is `content=none`, which takes back the reader's own keys of content.
    flags.insert(0, setting(ContentKey::new([]).into(), Value::Unset));
    for key in KEYS.iter().filter(|key| key.decides_level(scene)) {
        if flags.iter().all(|flag| !flag.key.is(key.name)) {
            let value = match key.kind {
                Kind::Biome => Value::Biome(linked.biome_of(scene).clone()),
                _ => (key.get)(&linked),
            };
            flags.push(setting(key.into(), value));
        }
    }
    flags
}
