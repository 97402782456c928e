//! Reads a level file in any of its formats. `docs/level-files.md` explains them.

mod json;
pub(super) mod map;
#[cfg(test)]
mod tests;
mod text;
mod tmx;

use std::{path::Path, sync::Arc};

use super::Content;
use crate::{
    config::{
        Config, ConfigError, biomes::no_such_biome, floors::Floor, level_file::LevelFile,
        shortened, suggestions::suggest_or_list, value,
    },
    levels::{
        drawn::{DrawnLevel, Fault},
        grid::Pos,
        stock::item::{Item, Mark, Ware},
    },
};

impl From<Fault> for ConfigError {
    fn from(fault: Fault) -> Self {
        Self::new(fault.cause, fault.help)
    }
}

impl Content {
    /// The level that `--level` names. That is a file or, where there is no such file, an id.
    pub(crate) fn level_at(&self, path: &Path) -> Result<Arc<DrawnLevel>, ConfigError> {
        match path.exists() || LevelFile::has_its_extension(path) {
            true => self.read_level(&LevelFile::read(path)?),
            false => self
                .level_with_id(&value::id(&path.to_string_lossy()))
                .map_err(|it| it.at("--level")),
        }
    }

    /// The level that an entry of `run.floors` stands for. `None` if it is generated.
    pub(crate) fn level_of(
        &self,
        floor: &Floor,
        config: &Config,
    ) -> Option<Result<Arc<DrawnLevel>, ConfigError>> {
        match floor {
            Floor::Level(id) => {
                Some(self.level_with_id(id).map_err(|error| error.at("run.floors")))
            }
            Floor::File(named) => Some(self.read_level(config.level_files.get(&named.typed)?)),
            _ => None,
        }
    }

    /// What is odd about each of the content's levels, and each file that the config names.
    pub(crate) fn notes_on_levels(&self, config: &Config) -> Vec<String> {
        let files = config
            .level_files
            .values()
            .filter_map(|it| Some((it.path.clone(), self.read_level(it).ok()?)));
        let levels = self
            .levels
            .iter()
            .map(|(id, level)| (format!("levels/{id}"), level.clone()))
            .chain(files);
        levels
            .flat_map(|(name, level)| {
                level.notes.iter().map(|note| format!("{name}: {note}")).collect::<Vec<_>>()
            })
            .collect()
    }

    fn level_with_id(&self, id: &str) -> Result<Arc<DrawnLevel>, ConfigError> {
        self.levels.get(id).cloned().ok_or_else(|| {
            let offer = suggest_or_list(id, self.levels.keys().map(|id| &**id), "levels", '`');
            let help =
                format!("name a .toml, .txt, .json or .tmx file, or the id of a level; {offer}");
            ConfigError::new(format!("there is no level `{}`", shortened(id)), help)
        })
    }

    pub(crate) fn read_level(&self, file: &LevelFile) -> Result<Arc<DrawnLevel>, ConfigError> {
        let exported = match file.extension().as_str() {
            "toml" => return map::read_file(self, file).map(Arc::new),
            "txt" => return text::read(file).map(Arc::new),
            "json" => json::read(&file.text, self),
            _ => tmx::read(&file.text, self),
        };
        let known = exported.and_then(|drawn| self.check_names(&drawn).map(|()| drawn));
        known.map(Arc::new).map_err(|error| error.at(&file.path))
    }

    /// Whether all that a level names is loaded. It may have been read with other mods.
    pub(crate) fn can_play(&self, drawn: &DrawnLevel) -> bool {
        let has_marked = drawn.level.marks().iter().all(|(_, mark)| match mark {
            Mark::Monster(Some(id)) | Mark::Boss(id) => self.monsters.contains_key(id),
            _ => true,
        });
        has_marked && self.check_names(drawn).is_ok()
    }

    fn is_boss(&self, item: &Item) -> bool {
        item.breed().and_then(|breed| self.monsters.get(&breed.id)).is_some_and(|it| it.is_boss)
    }

    /// Refuses a biome, a monster or a relic that an export names and that is not loaded.
    fn check_names(&self, drawn: &DrawnLevel) -> Result<(), ConfigError> {
        if let Some(biome) = drawn.biome.as_ref().filter(|id| !self.biomes.contains_key(*id)) {
            return Err(no_such_biome(biome, &self.biome_ids()));
        }
        let boss = drawn.boss.clone().map(|id| (drawn.level.exit, Item::Monster(id.into())));
        for (Pos { x, y }, item) in drawn.listed.iter().chain(&boss) {
            let (kind, id, known): (_, _, Vec<_>) = match item {
                Item::Monster(breed) if !self.monsters.contains_key(&breed.id) => {
                    ("monster", &breed.id, self.monsters.keys().collect())
                }
                Item::Monster(breed)
                    if let Some(elite) =
                        breed.elite.as_ref().filter(|id| !self.elites.contains_key(*id)) =>
                {
                    ("elite", elite, self.elites.keys().collect())
                }
                Item::Ware(Ware { relic: Some(id), .. }) if !self.relics.contains_key(id) => {
                    ("relic", id, self.relics.keys().collect())
                }
                _ if self.is_boss(item) && Pos::new(*x, *y) != drawn.level.exit => {
                    let help = "move it onto the exit, which it then guards";
                    return Err(Fault::of(
                        "the boss",
                        Pos::new(*x, *y),
                        "is not on the exit",
                        help,
                    )
                    .into());
                }
                _ => continue,
            };
            let offer =
                suggest_or_list(id, known.into_iter().map(|id| &**id), &format!("{kind}s"), '`');
            let cause =
                format!("there is no {kind} `{}`, which the level has at {x}, {y}", shortened(id));
            return Err(ConfigError::new(
                cause,
                format!("{offer}; if it is a mod's, load that with --mods"),
            ));
        }
        Ok(())
    }
}
