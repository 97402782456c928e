//! Writes a config out: as a commented file, as lines, as a command line or as a link.

use std::fmt::Write;

use super::{
    Config, content_keys,
    keys::{KEYS, Key},
    presets::Preset,
    setting_key::SettingKey,
    source::Source,
    value::{Kind, Value},
};
use crate::levels::{Scene, Seed};

impl Config {
    /// A config file with every key, each under a comment with its meaning and range.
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
            let (gap, comment_mark) = (
                if section.is_empty() { "" } else { "\n" },
                if value == Value::Unset { "# " } else { "" },
            );
            let value = if value == Value::Unset { key.example() } else { value };
            _ = write!(
                text,
                "{gap}# {} ({}).\n{comment_mark}{} = {value}\n",
                key.help,
                key.kind,
                key.name_in_section()
            );
        }
        let in_section = |line: &str| line[content_keys::SECTION.len() + 1..].to_owned();
        _ = write!(
            text,
            "\n# {}, as in {}\n# `deepwarren content` lists the things.\n[{}]\n",
            content_keys::HELP,
            in_section(content_keys::EXAMPLE),
            content_keys::SECTION
        );
        for (key, given) in self.content.iter() {
            _ = writeln!(text, "{} = {}", in_section(&key.to_string()), given.value.to_toml());
        }
        text
    }

    /// Every key that has a value, as one line of TOML each.
    pub(crate) fn to_lines(&self) -> Vec<String> {
        SettingKey::all_in(&[self])
            .iter()
            .filter_map(|key| Some(format!("{key} = {}", key.get(self).to_toml()?)))
            .collect()
    }

    /// The command that plays exactly this level, whatever config file it finds.
    pub(crate) fn command(&self, scene: Scene, seed: &Seed) -> String {
        let keys = Key::named("version").into_iter().chain(Key::generating(scene));
        // The command names a mask's file, so it must also say which part of a picture is the maze.
        let is_masked = scene == Scene::Maze && self.maze.mask.is_some();
        let keys = keys.chain(Key::named("maze.mask_cells").filter(|_| is_masked));
        let sets: String = keys.map(|key| set_flag(&key.into(), &(key.get)(self))).collect();
        format!(
            "deepwarren --scene {scene} --seed {}{sets} --set biome={}",
            quoted(seed.as_str()),
            self.biome_of(scene)
        )
    }

    /// Like [`Self::command`], but also with every key of the monsters, the loot, the player and the content.
    pub(crate) fn command_with_tuning(&self, scene: Scene, seed: &Seed) -> String {
        let mut command = self.command(scene, seed);
        // This first unsets the content keys in the config of whoever runs the command.
        command += &format!(" --set {}=none", content_keys::SECTION);
        command.extend(self.tuning_keys(scene).map(|key| set_flag(&key, &key.get(self))));
        command
    }

    /// Like [`Self::command_with_tuning`], but as a link for a browser. If the site's address is not
    /// known, the link begins with its `?`.
    #[cfg(feature = "game")]
    pub(crate) fn link(&self, scene: Scene, seed: &Seed) -> String {
        let site = crate::platform::web_page().map(|page| page.address());
        let site = site.as_deref().or(option_env!("DEEPWARREN_SITE")).unwrap_or_default();
        let keys = Key::named("version").into_iter().chain(Key::generating(scene));
        let sets = keys.map(SettingKey::from).chain(self.tuning_keys(scene)).filter_map(|key| {
            match key.get(self) {
                // A link that names a version takes no key of its level from the reader's config.
                Value::Unset => None,
                // The reader of a link does not have the mask's file.
                Value::Mask(Some(mask)) => Some(format!("{key}={}", mask.drawing())),
                value => Some(assignment(&key, &value)),
            }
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
    fn tuning_keys(&self, scene: Scene) -> impl Iterator<Item = SettingKey> {
        let changed = Preset::of(self, scene, None);
        SettingKey::all_in(&[self]).into_iter().filter(move |key| match key {
            SettingKey::Table(key) => {
                let is_in_command =
                    key.kind == Kind::Biome || Key::generating(scene).any(|it| it == *key);
                (key.decides_level(scene) || changed.names(key)) && !is_in_command
            }
            SettingKey::Content(_) => true,
        })
    }
}

impl Source {
    /// The command-line flags that give this source again, without its seed. Each has a space before it.
    pub(crate) fn arguments(&self, config: &Config) -> String {
        let paths = self.chosen.iter().map(|path| ("config", path));
        let paths = paths.chain(self.chosen_mods.iter().map(|path| ("mods", path)));
        let file =
            paths.map(|(flag, path)| format!(" --{flag} {}", quoted(&path.to_string_lossy())));
        let sets = self
            .flags
            .iter()
            .filter(|flag| !flag.key.is("seed") && !flag.key.is("version"))
            .map(|flag| set_flag(&flag.key, &flag.value));
        file.chain([format!(" --set version={}", config.version)]).chain(sets).collect()
    }
}

/// Puts quotes around a word if a POSIX shell needs them.
pub(crate) fn quoted(word: &str) -> String {
    shlex::try_quote(word).expect("neither a seed nor an argument holds a NUL").into_owned()
}

/// Writes ` --set key=value` for a shell, with a space before it.
fn set_flag(key: &SettingKey, value: &Value) -> String {
    if let Value::Mask(Some(mask)) = value {
        let given =
            mask.file.as_ref().map_or_else(|| mask.drawing(), |file| file.to_string_lossy().into());
        return format!(" --set {}", quoted(&format!("{key}={given}")));
    }
    let assignment = assignment(key, value);
    let is_plain = assignment.chars().all(|it| it.is_alphanumeric() || "._-=,".contains(it));
    format!(" --set {}", if is_plain { assignment } else { quoted(&assignment) })
}

/// `key=value`, as `--set` reads it. Text and lists lose their quotes and brackets, where they need none.
fn assignment(key: &SettingKey, value: &Value) -> String {
    let is_word = |name: &str| name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
    match value {
        Value::Floors(floors) if !floors.iter().all(|floor| is_word(floor.name())) => {
            format!("{key}={value}")
        }
        Value::Content(_) => format!("{key}={value}"),
        _ => format!("{key}={}", value.to_string().replace(['"', ' ', '[', ']'], "")),
    }
}
