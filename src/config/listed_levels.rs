//! Finds the levels that `run.floors` names, by their ids or as files.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use super::{ConfigError, floors::Floor, level_file::LevelFile, preset_name::checked_name};
use crate::{
    levels::id::Id,
    platform::assets::{self, lower_case},
};

/// The levels that a config can name.
#[derive(Clone, Debug, Default)]
pub(crate) struct KnownLevels {
    pub(super) ids: BTreeSet<Id>,
    /// The files that a saved run holds, by their names in `run.floors`. With `None` each file is
    /// read from the disk.
    stored_files: Option<BTreeMap<String, LevelFile>>,
}

impl KnownLevels {
    /// The built-in levels, and those in these folders of mods.
    pub(crate) fn with_mods(mods: &[PathBuf]) -> Self {
        let folders =
            mods.iter().flat_map(|mods| assets::visible_entries(mods).unwrap_or_default());
        let folders = folders.filter(|folder| lower_case(folder.file_name()) == "levels");
        let files = folders.flat_map(|folder| assets::visible_entries(&folder).unwrap_or_default());
        let own = files.filter(|file| lower_case(file.extension()) == "toml");
        let own = own.map(|file| super::value::id(&lower_case(file.file_stem())));
        let built_in = assets::built_in_names("content/levels").into_iter().map(Id::new);
        Self { ids: built_in.chain(own).collect(), stored_files: None }
    }

    /// Exactly these levels, so that no file is read.
    pub(super) fn stored(
        ids: impl IntoIterator<Item = Id>,
        files: BTreeMap<String, LevelFile>,
    ) -> Self {
        Self { ids: ids.into_iter().collect(), stored_files: Some(files) }
    }

    /// What an entry of `run.floors` stands for. A preset comes before a level of the same name,
    /// and both come before a file.
    pub(super) fn meaning_of(&self, floor: &Floor, is_preset: impl Fn(&str) -> bool) -> Floor {
        match checked_name(floor.name()) {
            _ if !matches!(floor, Floor::Preset(_) | Floor::File(_)) => floor.clone(),
            Ok(name) if is_preset(&name) => Floor::Preset(name),
            Ok(name) if self.ids.contains(name.as_str()) => Floor::Level(Id::new(name)),
            _ => floor.clone(),
        }
    }

    /// The text of each file that these floors name.
    pub(super) fn files_of(
        &self,
        floors: &[Floor],
    ) -> Result<BTreeMap<String, LevelFile>, ConfigError> {
        let (mut files, mut mistakes) = (BTreeMap::new(), Vec::new());
        for floor in floors {
            let Floor::File(named) = floor else { continue };
            let file = match &self.stored_files {
                None => LevelFile::read(&named.path),
                Some(stored) => stored.get(&named.typed).cloned().ok_or_else(|| {
                    ConfigError::new(
                        "the run does not hold one of its level files",
                        "start a new run",
                    )
                }),
            };
            match file {
                Ok(file) => _ = files.insert(named.typed.clone(), file),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        ConfigError::combine(mistakes).map(|()| files)
    }
}
