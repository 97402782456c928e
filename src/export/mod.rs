//! Writes a level as text, JSON, a picture, a page to print, or a map for Tiled or a virtual
//! tabletop.
//!
//! ```
//! use deepwarren::{Generator, export::{Audience, Export, Format}};
//!
//! let level = Generator::dungeon().build()?.generate(42)?;
//! let mut picture = Vec::new();
//! Export::new(Format::Png).copy(Audience::Players).scale(2).write(&level, &mut picture)?;
//! assert!(picture.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ascii;
pub(crate) mod job;
pub(crate) mod json;
mod options;
pub(crate) mod png;
mod secrets;
pub(crate) mod sheet;
pub(crate) mod shown_level;
pub(crate) mod svg;
#[cfg(test)]
mod tests;
mod text;
mod tmx;
mod tmx_objects;
mod uvtt;

use std::io::Write;

pub use job::ExportError;
use job::Job;
pub use options::{Audience, Export, Format, Paper};

use crate::{art::Art, content::Content, levels::Level};

/// What a Tiled map from [`Export::write`] expects its tile sheet to be called.
const TILESET: &str = "level.tiles.png";

impl Export {
    /// Writes a level with the built-in art. What does not suit it is refused before a byte is
    /// written. A file is best given behind a [`BufWriter`](std::io::BufWriter).
    ///
    /// ```
    /// use deepwarren::{Generator, export::{Export, Format}};
    ///
    /// let level = Generator::maze().width(2).height(1).build()?.generate(1)?;
    /// let mut text = Vec::new();
    /// Export::new(Format::Text).write(&level, &mut text)?;
    /// assert_eq!(text, b"#####\n#@.>#\n#####\n");
    /// assert!(Export::new(Format::Text).scale(2).write(&level, &mut text).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, level: &Level, mut out: impl Write) -> Result<(), ExportError> {
        let job = Job { art: Art::built_in(), content: &Content::built_in(), export: *self };
        job.write(level, TILESET, &mut out)?;
        Ok(out.flush()?)
    }
}

/// Writes the tile sheet of a level's [Tiled map](Format::Tmx), which expects it beside itself as
/// `level.tiles.png`.
///
/// ```no_run
/// use std::fs::File;
///
/// use deepwarren::{Generator, export::{self, Export, Format}};
///
/// let level = Generator::dungeon().build()?.generate(42)?;
/// Export::new(Format::Tmx).write(&level, File::create("level.tmx")?)?;
/// export::write_tileset(&level, File::create("level.tiles.png")?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_tileset(level: &Level, mut out: impl Write) -> Result<(), ExportError> {
    let job = Job {
        art: Art::built_in(),
        content: &Content::built_in(),
        export: Export::new(Format::Tmx),
    };
    job.write_tileset(level, &mut out)?;
    Ok(out.flush()?)
}
