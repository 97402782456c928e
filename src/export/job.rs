//! Generates planned levels and writes them to a stream or to files. The `generate` command and the
//! workshop both use it.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    Export, Format, Paper, ascii, json, options::Shown, png, secrets::without_secrets,
    shown_level::ShownLevel, svg, text, tmx, uvtt,
};
use crate::{
    art::Art,
    config::{ConfigError, biomes::no_such_biome, shortened},
    content::{Content, floor::FloorPlan},
    levels::{Level, Scene},
    platform::files::{Staged, is_stream},
};

impl Format {
    /// Where the tile sheet of a map at this path goes, if the format has one.
    pub(crate) fn tileset_beside(self, path: &Path) -> Option<PathBuf> {
        (self == Self::Tmx).then(|| path.with_extension("tiles.png"))
    }
}

/// Why a level was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The format or an option does not suit the level.
    #[error(transparent)]
    Refused(#[from] ConfigError),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Writing a file that the command was given failed.
    #[doc(hidden)]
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
    pub(crate) export: Export,
}

impl Job<'_> {
    pub(crate) fn print(
        &self,
        mut plans: impl Iterator<Item = FloorPlan>,
        out: &mut dyn Write,
    ) -> Result<(), ExportError> {
        if self.export.format == Format::Tmx {
            return Err(two_files().into());
        }
        plans.try_for_each(|plan| self.write(&self.generate(&plan)?, "", out))
    }

    pub(crate) fn save(
        &self,
        mut plans: impl Iterator<Item = FloorPlan>,
        path: &Path,
    ) -> Result<(), ExportError> {
        let tileset = self.export.format.tileset_beside(path);
        let reference = match &tileset {
            Some(_) if is_stream(path) => return Err(two_files().at(path.display()).into()),
            Some(tileset) => tmx::reference_to(tileset).map_err(|it| it.at(path.display()))?,
            None => String::new(),
        };
        // Both files are complete before either replaces an old one.
        let mut last = None;
        let write = |out: &mut dyn Write| {
            plans.try_for_each(|plan| {
                self.write(last.insert(self.generate(&plan)?), &reference, out)
            })
        };
        let mut files = vec![(Staged::write(path, write).map_err(|it| it.about(path))?, path)];
        if let Some((path, level)) = tileset.as_ref().zip(last) {
            let staged = Staged::write(path, |out| self.write_tileset(&level, out));
            files.push((staged.map_err(|it| it.about(path))?, path));
        }
        files.into_iter().rev().try_for_each(|(file, path)| {
            file.commit().map_err(|error| ExportError::Io(error).about(path))
        })
    }

    /// The name and the contents of each file that [`Self::save`] would write.
    pub(crate) fn files(
        &self,
        plan: &FloorPlan,
        path: &Path,
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, ExportError> {
        let (level, tileset) = (self.generate(plan)?, self.export.format.tileset_beside(path));
        let reference = tileset.as_deref().map(tmx::reference_to).transpose()?.unwrap_or_default();
        let (mut map, mut tiles) = (Vec::new(), Vec::new());
        self.write(&level, &reference, &mut map)?;
        if tileset.is_some() {
            self.write_tileset(&level, &mut tiles)?;
        }
        Ok([(path.to_owned(), map)].into_iter().chain(tileset.map(|path| (path, tiles))).collect())
    }

    /// Generates a planned level. One that the export could not hold is refused before it is made.
    fn generate(&self, plan: &FloorPlan) -> Result<Level, ConfigError> {
        let (scene, size) = plan.recipe.extent();
        self.export.check(scene, size).and_then(|()| plan.generate())
    }

    /// Writes one level. `tileset` is the name by which a Tiled map refers to its tile sheet.
    pub(super) fn write(
        &self,
        level: &Level,
        tileset: &str,
        out: &mut dyn Write,
    ) -> Result<(), ExportError> {
        let (&Self { art, content, export }, scene) = (self, level.scene());
        export.check(scene, Some([level.width(), level.height()]))?;
        let shown = export.shown(scene);
        let censored = (shown != Shown::Everything).then(|| without_secrets(level)).flatten();
        let mut spawns =
            if export.format.holds_one_level() { shown.spawns(level) } else { Vec::new() };
        spawns.retain(|&(pos, _)| censored.as_ref().is_none_or(|level| level.is_floor(pos)));
        let level = censored.as_ref().unwrap_or(level);
        // A minefield's solution is its board, and the ascii format finds a route of its own.
        let has_route =
            export.solution && scene != Scene::Minefield && export.format != Format::Ascii;
        let route = if has_route { level.route() } else { Vec::new() };
        match export.format {
            Format::Text => return Ok(text::write(level, &route, out)?),
            Format::Json => return Ok(json::write(level, &route, out)?),
            Format::Ascii if let Some(maze) = level.maze() => {
                return Ok(ascii::write(&maze.plain_tiles(&level.tiles), export.solution, out)?);
            }
            _ => {}
        }
        let shown_level = ShownLevel {
            level,
            route: &route,
            spawns: &spawns,
            shows_secrets: shown == Shown::Everything
                || export.solution && scene == Scene::Minefield,
            art,
            content,
        };
        if export.format.needs_art() {
            self.check_art(level)?;
        }
        Ok(match export.format {
            Format::Tmx => tmx::write(&shown_level, tileset, out),
            Format::Svg => svg::write(&shown_level, export.paper.unwrap_or(Paper::A4), out),
            Format::Uvtt => uvtt::write(&shown_level, export.scale_factor(), out),
            _ => png::write(&shown_level, export.scale_factor(), out),
        }?)
    }

    pub(super) fn write_tileset(
        &self,
        level: &Level,
        out: &mut dyn Write,
    ) -> Result<(), ExportError> {
        self.check_art(level)?;
        Ok(crate::platform::png::encode(
            &self.art.tiles_in(&self.content.biome(&level.biome).sheet).image,
            1,
            out,
        )?)
    }

    /// Refuses a level whose biome or spawns have no pictures. A level that was read from JSON may
    /// have been made with mods.
    fn check_art(&self, level: &Level) -> Result<(), ConfigError> {
        if !self.content.biomes.contains_key(&level.biome) {
            return Err(no_such_biome(&level.biome, &self.content.biome_ids()));
        }
        let spawns = self.export.shown(level.scene()).spawns(level);
        match spawns.iter().find(|(_, item)| !self.content.can_draw(item)) {
            Some((at, item)) => Err(ConfigError::new(
                format!("there is no picture of the `{}` at {at}", shortened(item.id())),
                "use svg or the players' copy, or export it with the command and its mods",
            )),
            None => Ok(()),
        }
    }
}

fn two_files() -> ConfigError {
    ConfigError::new(
        "a Tiled map is two files, so it cannot go to a device or a pipe",
        "give --output level.tmx",
    )
}
