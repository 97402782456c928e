//! Takes planned levels to a stream or to files. `generate` and the workshop both come this way.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ValueEnum;

use super::{ascii, json, png, tableau::Tableau, text, tmx};
use crate::{
    art::Art,
    config::ConfigError,
    content::{Content, floor::FloorPlan},
    levels::Scene,
    platform::files::{Staged, is_stream},
};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Png,
    Tmx,
    /// The classic +---+ drawing, for mazes
    Ascii,
}

impl Format {
    pub(crate) fn needs_art(self) -> bool {
        matches!(self, Self::Png | Self::Tmx)
    }

    /// Where the tile sheet of a map at this path goes, if the format has one.
    pub(crate) fn tileset_beside(self, path: &Path) -> Option<PathBuf> {
        (self == Self::Tmx).then(|| path.with_extension("tiles.png"))
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error(transparent)]
    Refused(#[from] ConfigError),
    /// Of a stream that has no name.
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("cannot write {}: {error}", path.display())]
    File { path: PathBuf, error: io::Error },
}

impl ExportError {
    fn about(self, path: &Path) -> Self {
        match self {
            Self::Io(error) => Self::File { path: path.to_owned(), error },
            other => other,
        }
    }
}

pub(crate) struct Job<'a> {
    pub(crate) art: &'a Art,
    pub(crate) content: &'a Content,
    pub(crate) format: Format,
    /// Whether to draw the shortest route.
    pub(crate) solution: bool,
}

impl Job<'_> {
    pub(crate) fn print(
        &self,
        mut plans: impl Iterator<Item = FloorPlan>,
        out: &mut dyn Write,
    ) -> Result<(), ExportError> {
        if self.format == Format::Tmx {
            return Err(two_files().into());
        }
        plans.try_for_each(|plan| self.write(&plan, "", out))
    }

    pub(crate) fn save(
        &self,
        plans: impl Iterator<Item = FloorPlan>,
        path: &Path,
    ) -> Result<(), ExportError> {
        let mut plans = plans.peekable();
        let biome = plans.peek().map(|plan| self.content.biome(&plan.furniture.biome));
        let tileset = self.format.tileset_beside(path);
        let reference = match &tileset {
            Some(_) if is_stream(path) => return Err(two_files().at(path.display()).into()),
            Some(tileset) => tmx::reference_to(tileset).map_err(|it| it.at(path.display()))?,
            None => String::new(),
        };
        // Both files are complete before either replaces an old one.
        let write = |out: &mut dyn Write| plans.try_for_each(|it| self.write(&it, &reference, out));
        let mut files = vec![(Staged::write(path, write).map_err(|it| it.about(path))?, path)];
        if let Some((path, biome)) = tileset.as_ref().zip(biome) {
            let staged =
                Staged::write(path, |out| png::encode(&self.art.tiles_in(&biome.sheet).image, out));
            files.push((staged.map_err(|error| ExportError::Io(error).about(path))?, path));
        }
        files.into_iter().rev().try_for_each(|(file, path)| {
            file.commit().map_err(|error| ExportError::Io(error).about(path))
        })
    }

    /// `tileset` is how a Tiled map refers to its tile sheet.
    fn write(
        &self,
        plan: &FloorPlan,
        tileset: &str,
        out: &mut dyn Write,
    ) -> Result<(), ExportError> {
        let level = plan.generate()?;
        // A minefield's answer is its board, and the ascii form has ends of its own.
        let has_route =
            self.solution && level.scene() != Scene::Minefield && self.format != Format::Ascii;
        let route = if has_route { level.route() } else { Vec::new() };
        let spawns = if matches!(self.format, Format::Text | Format::Ascii) {
            None
        } else {
            plan.spawns(&level)
        };
        let Self { art, content, .. } = *self;
        let tableau = Tableau {
            level: &level,
            route: &route,
            spawns: spawns.as_deref().unwrap_or_default(),
            art,
            content,
        };
        Ok(match self.format {
            Format::Text => text::write(&level, &route, out),
            Format::Json => json::write(&level, &route, spawns.as_deref(), out),
            Format::Ascii => ascii::write(&level.tiles, self.solution, out),
            Format::Png => png::encode(&png::draw(&tableau), out),
            Format::Tmx => tmx::write(&tableau, tileset, out),
        }?)
    }
}

fn two_files() -> ConfigError {
    ConfigError::new(
        "a Tiled map is two files, so it cannot go to a device or a pipe",
        "give --output level.tmx",
    )
}
