//! Writes a config out: as a commented file, as edits to the user's file, or as a command line.

use std::{fmt::Write, path::Path};

use toml_edit::{Document, DocumentMut, Item};

use super::{
    Config, ConfigError,
    keys::{KEYS, Key},
    presets::Preset,
    settings::{self, Setting},
    source::{self, Source},
    value::{Kind, Value},
};
use crate::{
    levels::{Scene, Seed},
    platform::disk,
};

impl Config {
    /// Every key, each under a comment with its meaning and range.
    pub(crate) fn to_commented_toml(&self) -> String {
        let mut text = "# Deepwarren's config. Save it while the game runs, and the level follows.\n# A missing key takes the default of this file's version.\n".to_owned();
        let mut section = "";
        for key in KEYS {
            if key.section() != section {
                section = key.section();
                _ = write!(text, "\n[{section}]");
            } else if section.is_empty() {
                text.push('\n');
            }
            let value = (key.get)(self);
            let (gap, hidden) = (
                if section.is_empty() { "" } else { "\n" },
                if value == Value::Unset { "# " } else { "" },
            );
            let value = if value == Value::Unset { key.example() } else { value };
            let wins = key
                .overridden_file()
                .map(|file| format!(" Wins over {file}.toml."))
                .unwrap_or_default();
            _ = write!(
                text,
                "{gap}# {} ({}).{wins}\n{hidden}{} = {value}\n",
                key.help,
                key.kind,
                key.leaf()
            );
        }
        text
    }

    /// Every key that has a value, as one line of TOML each.
    pub(crate) fn to_lines(&self) -> Vec<String> {
        KEYS.iter()
            .filter_map(|key| Some(format!("{} = {}", key.name, (key.get)(self).to_toml()?)))
            .collect()
    }

    /// The command that plays exactly this level, whatever config file it finds.
    pub(crate) fn command(&self, scene: Scene, seed: &Seed) -> String {
        let keys = Key::named("version").into_iter().chain(Key::generating(scene));
        // The command names a mask's file, so it must also say which part of a picture is the maze.
        let is_masked = scene == Scene::Maze && self.maze.mask.is_some();
        let keys = keys.chain(Key::named("maze.mask_cells").filter(|_| is_masked));
        let sets: String = keys.map(|key| set_flag(key, &(key.get)(self))).collect();
        format!(
            "deepwarren --scene {scene} --seed {}{sets} --set biome={}",
            quoted(seed.as_str()),
            self.biome_of(scene)
        )
    }

    /// As [`Self::command`], with every key of the monsters, the loot and the player.
    pub(crate) fn command_with_tuning(&self, scene: Scene, seed: &Seed) -> String {
        let mut command = self.command(scene, seed);
        command.extend(self.tuning(scene).map(|key| set_flag(key, &(key.get)(self))));
        command
    }

    /// As [`Self::command_with_tuning`], for a browser. Without a site it is only the part from the `?`.
    #[cfg(feature = "game")]
    pub(crate) fn link(&self, scene: Scene, seed: &Seed) -> String {
        let site = crate::platform::web_page().map(|page| page.address());
        let site = site.as_deref().or(option_env!("DEEPWARREN_SITE")).unwrap_or_default();
        let keys = Key::named("version").into_iter().chain(Key::generating(scene));
        let sets = keys.chain(self.tuning(scene)).filter_map(|key| match (key.get)(self) {
            // A link that names a version takes no key of its level from the reader's config.
            Value::Unset => None,
            // The reader of a link does not have the mask's file.
            Value::Mask(Some(mask)) => Some(format!("{}={}", key.name, mask.drawing())),
            value => Some(assignment(key, &value)),
        });
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("scene", scene.name()), ("seed", seed.as_str())])
            .extend_pairs(sets.map(|set| ("set", set)))
            .append_pair("set", &format!("biome={}", self.biome_of(scene)))
            .finish();
        // An equals sign needs no escape in a value, and the link reads better without.
        format!("{site}?{}", query.replace("%3D", "="))
    }

    /// The keys of a level that [`Self::command`] leaves out, and the camera's if they were changed.
    fn tuning(&self, scene: Scene) -> impl Iterator<Item = &'static Key> {
        let changed = Preset::of(self, scene, None);
        KEYS.iter().filter(move |key| key.decides_level(scene) || changed.names(key)).filter(
            move |key| key.kind != Kind::Biome && Key::generating(scene).all(|it| it != *key),
        )
    }
}

impl Source {
    /// The flags that give this source again, but for the seed. Each has a space before it.
    pub(crate) fn arguments(&self, config: &Config) -> String {
        let paths = self.chosen.iter().map(|path| ("config", path));
        let paths = paths.chain(self.chosen_mods.iter().map(|path| ("mods", path)));
        let file =
            paths.map(|(flag, path)| format!(" --{flag} {}", quoted(&path.to_string_lossy())));
        let sets = self
            .flags
            .iter()
            .filter(|flag| !["seed", "version"].contains(&flag.key.name))
            .map(|flag| set_flag(flag.key, &flag.value));
        file.chain([format!(" --set version={}", config.version)]).chain(sets).collect()
    }
}

/// For a POSIX shell.
pub(crate) fn quoted(word: &str) -> String {
    shlex::try_quote(word).expect("neither a seed nor an argument holds a NUL").into_owned()
}

fn set_flag(key: &Key, value: &Value) -> String {
    if let Value::Mask(Some(mask)) = value {
        let given =
            mask.file.as_ref().map_or_else(|| mask.drawing(), |file| file.to_string_lossy().into());
        return format!(" --set {}", quoted(&format!("{}={given}", key.name)));
    }
    let assignment = assignment(key, value);
    let is_plain = assignment.chars().all(|it| it.is_alphanumeric() || "._-=,".contains(it));
    format!(" --set {}", if is_plain { assignment } else { quoted(&assignment) })
}

/// As `--set` reads it. Text and lists lose their quotes and brackets, where they need none.
fn assignment(key: &Key, value: &Value) -> String {
    let is_word = |name: &str| name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
    match value {
        Value::Floors(floors) if !floors.iter().all(|floor| is_word(floor.name())) => {
            format!("{}={value}", key.name)
        }
        _ => format!("{}={}", key.name, value.to_string().replace(['"', ' ', '[', ']'], "")),
    }
}

/// Puts settings into the file as it is on disk now, keeping its comments, order and encoding.
pub(crate) fn save_edits(path: &Path, edits: &[Setting]) -> Result<(), ConfigError> {
    let bytes = if disk::exists(path) {
        source::read(path)?
    } else {
        Config::default().to_commented_toml().into_bytes()
    };
    let presets = Source { chosen: Some(path.to_owned()), ..Source::default() }.presets();
    Config::resolve_with(source::parse(&bytes, path)?.iter().chain(edits), &presets)?;
    let (text, spelling) = source::decode(&bytes)?;
    let saved = spelling.encode(&with_edits(&text, edits));
    source::parse(&saved, path)?;
    disk::write(path, &saved).map_err(|error| cannot_save(path, error))
}

/// The text of a config with these settings in it. The text must be one that was read as a config.
pub(crate) fn with_edits(text: &str, edits: &[Setting]) -> String {
    let mut text = text.to_owned();
    if edits.is_empty() {
        return text;
    }
    for edit in edits.iter().filter(|edit| edit.value == Value::Unset) {
        text = without_key(&text, edit.key);
    }
    let mut document: DocumentMut = text.parse().expect("the text has just been parsed");
    for Setting { key, value, .. } in edits {
        let Some(mut value) = value.to_toml() else { continue };
        let item = match key.section() {
            // A quoted "maze.width" is one key at the top of the file.
            section if section.is_empty() || document.contains_key(key.name) => {
                &mut document[key.name]
            }
            section => &mut document.entry(section).or_insert_with(toml_edit::table)[key.leaf()],
        };
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
    }
    document.to_string()
}

/// Replaces the file, unless the text has a mistake, names a biome that is not among these, or
/// gives a level that cannot be played.
pub(crate) fn save_text(path: &Path, text: &str, biomes: &[&str]) -> Result<(), ConfigError> {
    if text.len() as u64 > source::MOST_BYTES {
        return Err(ConfigError::new("the config is larger than 1 MiB", "shorten it"));
    }
    let presets = Source { chosen: Some(path.to_owned()), ..Source::default() }.presets();
    let settings = source::parse(text.as_bytes(), path)?;
    let config = Config::resolve_with(&settings, &presets)?;
    let playable =
        config.check_playable(Scene::Maze, &settings).and_then(|()| config.check_run_playable());
    ConfigError::gather(
        config.check_biomes(biomes, &settings).err().into_iter().chain(playable.err()),
    )?;
    disk::write(path, text.as_bytes()).map_err(|error| cannot_save(path, error))
}

fn cannot_save(path: &Path, error: std::io::Error) -> ConfigError {
    ConfigError::new(format!("cannot save the config: {error}"), "the file is as it was")
        .at(path.display())
}

/// Turns the key's line into a comment, which keeps the comments round it. Where the key shares
/// its line with others, it is removed.
fn without_key(text: &str, key: &Key) -> String {
    let given = |text: &str| {
        let settings = settings::from_file(text, "config").ok()?;
        Some(settings.into_iter().map(|setting| setting.key).collect::<Vec<_>>())
    };
    let others = given(text).map(|keys| keys.into_iter().filter(|&it| it != key).collect());
    let file = Document::parse(text).expect("the text has just been parsed");
    let Some(item) = file.get(key.name).or_else(|| file.get(key.section())?.get(key.leaf())) else {
        return text.to_owned();
    };
    let before = &text[..item.span().map_or(0, |span| span.start)];
    let (above, rest) = text.split_at(before.rfind('\n').map_or(0, |end| end + 1));
    let commented = format!("{above}# {rest}");
    if given(&commented) == others {
        return commented;
    }
    let mut file = file.into_mut();
    file.remove(key.name);
    if let Some(section) = file.get_mut(key.section()).and_then(Item::as_table_like_mut) {
        section.remove(key.leaf());
    }
    file.to_string()
}
