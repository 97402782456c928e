//! What a floor of a run can be, and the lists that a run's map takes the place of.

use std::{ops::Deref, path::PathBuf};

use crate::levels::{Scene, id::Id};

/// An entry of `run.floors`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Floor {
    Scene(Scene),
    Preset(String),
    /// The arena of the floor's biome.
    Arena,
    /// A level of the content, by its id.
    Level(Id),
    File(NamedFile),
}

/// A level file as a config names it.
#[derive(Clone, Debug)]
pub(crate) struct NamedFile {
    pub(crate) typed: String,
    /// Where it lies, which for a config file is counted from that file's folder.
    pub(crate) path: PathBuf,
}

impl PartialEq for NamedFile {
    fn eq(&self, other: &Self) -> bool {
        self.typed == other.typed
    }
}

impl Floor {
    pub(crate) const ARENA: &str = "arena";

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Scene(scene) => scene.name(),
            Self::Preset(name) => name,
            Self::Arena => Self::ARENA,
            Self::Level(id) => id,
            Self::File(file) => &file.typed,
        }
    }

    /// Whether it is played as somebody drew it.
    pub(crate) fn is_drawn(&self) -> bool {
        matches!(self, Self::Level(_) | Self::File(_))
    }
}

/// The value of `run.floors` or `run.biomes`, which a config may leave out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed<T> {
    /// If the key is left out, these are the usual entries, for what needs a list all the same.
    entries: Vec<T>,
    /// Whether the key has a value. Without one, each run's seed draws its own.
    pub(crate) is_given: bool,
}

impl<T> From<Vec<T>> for Listed<T> {
    fn from(entries: Vec<T>) -> Self {
        Self { entries, is_given: true }
    }
}

impl<T> Deref for Listed<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.entries
    }
}

/// Three acts of two floors and an arena, as a drawn map has by default.
impl Default for Listed<Floor> {
    fn default() -> Self {
        use Scene::{Dungeon, Maze, Minefield};
        let acts = [[Dungeon, Maze], [Dungeon, Maze], [Minefield, Dungeon]];
        let act =
            |[first, second]: [Scene; 2]| [Floor::Scene(first), Floor::Scene(second), Floor::Arena];
        Self { entries: acts.into_iter().flat_map(act).collect(), is_given: false }
    }
}

/// The biomes of free play, and of a given `run.floors`.
impl Default for Listed<Id> {
    fn default() -> Self {
        Self { entries: ["cellars", "hedges", "mines"].map(Id::new).into(), is_given: false }
    }
}
