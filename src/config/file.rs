//! Reads a config file from disk, and lists all its mistakes at once.

use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use strum::VariantNames;

use super::{
    Config, ConfigError,
    encoding::decode,
    keys::Key,
    mask, rules,
    settings::{self, FileSettings, Setting},
    value::{self, Kind, Value},
};
use crate::{levels::Scene, platform::disk};

/// The size limit of a config file.
pub(super) const MOST_BYTES: u64 = 1 << 20;

/// How long a pipe may take to deliver a config. Without a limit, an unused pipe would hang the game.
const PIPE_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, ConfigError> {
    let read_limited = |path: &Path| disk::read(path, MOST_BYTES + 1);
    let read = if path.is_file() || !path.exists() {
        read_limited(path)
    } else {
        let (sender, receiver) = mpsc::channel();
        let path = path.to_owned();
        std::thread::spawn(move || sender.send(read_limited(&path)));
        receiver
            .recv_timeout(PIPE_TIMEOUT)
            .unwrap_or_else(|_| Err(io::Error::other("nothing came through it")))
    };
    let error = match read {
        Ok(bytes) if bytes.len() as u64 <= MOST_BYTES => return Ok(bytes),
        Ok(_) => ConfigError::new(
            "the config is larger than 1 MiB",
            "check that this is the right file; `deepwarren init` writes a fresh one",
        ),
        Err(error) => ConfigError::new(
            format!("cannot read the config: {error}"),
            "check the path, or write a config with `deepwarren init FILE`",
        ),
    };
    Err(error.at(path.display()))
}

pub(crate) fn parse(bytes: &[u8], path: &Path) -> Result<Vec<Setting>, ConfigError> {
    let (text, format) = decode(bytes).map_err(|error| error.at(path.display()))?;
    let settings = parse_text(&text, path)?;
    let is_non_ascii_seed = |setting: &&Setting| match &setting.value {
        Value::Seed(seed) => !seed.as_str().is_ascii(),
        _ => false,
    };
    match settings.iter().find(is_non_ascii_seed).filter(|_| format.is_legacy()) {
        Some(seed) => {
            Err(ConfigError::new("the seed is in an unknown encoding", "save the file as UTF-8")
                .at(&seed.place))
        }
        None => Ok(settings),
    }
}

/// The settings of a config's text. If a key is refused, the error also lists the clashes between
/// the keys of each scene whose own keys were all accepted.
pub(crate) fn parse_text(text: &str, path: &Path) -> Result<Vec<Setting>, ConfigError> {
    let FileSettings { settings, mistakes, refused_sections } = settings::read_file(text, path)?;
    if mistakes.is_empty() {
        return Ok(settings);
    }
    let scenes = Scene::VARIANTS.iter().filter(|name| !refused_sections.contains(name));
    let clashes = scenes.filter_map(|name| {
        let own: Vec<_> =
            settings.iter().filter(|it| ["", name].contains(&it.key.section())).collect();
        rules::check(&Config::with(own.iter().copied()), &own).err()
    });
    ConfigError::combine(mistakes.into_iter().chain(clashes)).map(|()| Vec::new())
}

/// The path of the mask that a config file names. It is found even if the config or the mask has a
/// mistake.
pub(crate) fn mask_named_in(bytes: &[u8], path: &Path) -> Option<PathBuf> {
    let file: toml_edit::DocumentMut = decode(bytes).ok()?.0.parse().ok()?;
    let item = file.get("maze.mask").or_else(|| file.get("maze")?.get("mask"))?;
    mask::file_named(&value::text(item.as_value()?), path.parent()?)
}

/// The paths of the level files that a config file names. They are found even if the config has a
/// mistake.
pub(crate) fn level_files_named_in(bytes: &[u8], path: &Path) -> Vec<PathBuf> {
    let named = || {
        let file: toml_edit::DocumentMut = decode(bytes).ok()?.0.parse().ok()?;
        let item = file.get("run.floors").or_else(|| file.get("run")?.get("floors"))?;
        let value = Kind::Floors.read_in(path.parent()?, item.as_value()?).ok()?;
        Some(Setting { key: Key::named("run.floors")?.into(), value, place: String::new() })
    };
    named().iter().flat_map(Setting::level_files).map(Path::to_owned).collect()
}
