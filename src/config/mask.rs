//! Reads `maze.mask`: a drawing in the value itself, or the name of a text file or a PNG.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use image::{ImageFormat, ImageReader, LumaA};

use super::{ConfigError, encoding, shortened};
use crate::{
    levels::{
        grid::{Grid, Pos, Tile, Tiles},
        maze::{Mask, MaskCells, MazeParams},
    },
    platform,
};

/// The size limit of a mask's file, which is enough for the largest drawing in UTF-16.
const MOST_BYTES: u64 = 40 << 20;
/// The most pixels along a side of a picture.
const MOST_PIXELS: u32 = 8192;

impl Mask {
    /// Reads a drawing in which `#` is a cell, and `.` or a space is none. In a drawing with `X`
    /// and no `#`, each `.` is a cell, and `X` or a space is none. It gives the maze its size.
    /// See [`Mask`] for an example.
    pub fn from_text(text: &str) -> Result<Self, ConfigError> {
        read_drawing(text).map_err(mask_error)
    }

    /// Reads a picture in which dark is a cell, unless the builder's `mask_cells` says otherwise.
    /// It is scaled to fit the maze's width and height.
    ///
    /// ```no_run
    /// use deepwarren::{Generator, maze::Mask};
    ///
    /// let heart = Mask::from_png(&std::fs::read("heart.png")?)?;
    /// let level = Generator::maze().width(40).height(40).mask(heart).build()?.generate(1)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_png(bytes: &[u8]) -> Result<Self, ConfigError> {
        read_png(bytes).map_err(mask_error)
    }
}

fn mask_error(cause: String) -> ConfigError {
    ConfigError::new(format!("maze.mask {cause}"), HELP)
}

pub(super) const HELP: &str = "draw a text mask with # for a cell and . for none, or with . for a cell and X for none; in a PNG, maze.mask_cells says whether dark or light is a cell";

/// Reads the value of `maze.mask`, where empty text means no mask. The error is the rest of a
/// sentence that begins with the key's name.
pub(super) fn read(text: &str, folder: &Path) -> Result<Option<Mask>, String> {
    match file_named(text, folder) {
        Some(path) => load(&path).map(Some),
        None if text.trim().is_empty() => Ok(None),
        None => read_drawing(text).map(Some),
    }
}

/// The file that a value of `maze.mask` names. A value with a line break in it is a drawing.
pub(super) fn file_named(text: &str, folder: &Path) -> Option<PathBuf> {
    (!text.contains('\n') && !text.trim().is_empty()).then(|| folder.join(text.trim()))
}

pub(super) fn load(path: &Path) -> Result<Mask, String> {
    let read = || {
        if platform::web_page().is_some() {
            return Err("is a file, and a browser can only take a drawing".to_owned());
        }
        let unreadable = |error| format!("cannot be read: {error}");
        let metadata = fs::metadata(path).map_err(unreadable)?;
        // Reading a pipe could wait for ever.
        if !metadata.is_file() {
            return Err("is not a file".to_owned());
        }
        if metadata.len() > MOST_BYTES {
            return Err(format!("is larger than {} MiB", MOST_BYTES >> 20));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        match image::guess_format(&bytes) {
            Ok(_) => read_png(&bytes),
            Err(_) => {
                read_drawing(&encoding::decode(&bytes).map_err(|_| "is neither text nor a PNG")?.0)
            }
        }
    };
    let name = path.display().to_string().replace(char::is_control, " ");
    let mask = read().map_err(|cause| format!("names {name}, which {cause}"))?;
    Ok(mask.read_from(Some(path.into())))
}

/// Reads a mask from text. Blank lines above and below it, and spaces at the end of a line, are ignored.
fn read_drawing(text: &str) -> Result<Mask, String> {
    let lines: Vec<_> =
        text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end).collect();
    let skipped = lines.iter().take_while(|line| line.is_empty()).count();
    let place = |x: usize, y: usize| format!("line {}, column {}", skipped + y + 1, x + 1);
    let rows = &lines[skipped..];
    let marks_missing_cells = text.contains(['X', 'x']) && !text.contains('#');
    let (allowed, cell) = if marks_missing_cells { ("Xx. ", b'.') } else { ("#. ", b'#') };
    for (y, row) in rows.iter().enumerate() {
        if let Some((x, other)) = row.chars().enumerate().find(|(_, it)| !allowed.contains(*it)) {
            return Err(format!("has {other:?} at {}", place(x, y)));
        }
    }
    let (width, height) = (rows.iter().map(|row| row.len()).max().unwrap_or(0), rows.len());
    if width.max(height) > MazeParams::LARGEST as usize {
        return Err(format!(
            "is {width}×{height} cells, and the most is {} a side",
            MazeParams::LARGEST
        ));
    }
    let is_cell = |pos: Pos| rows[pos.y as usize].as_bytes().get(pos.x as usize) == Some(&cell);
    let cells = Tiles::from_fn(width as i32, height as i32, |pos| Tile::floor_if(is_cell(pos)));
    if cells.floor().next().is_none() {
        return Err("has no cell".to_owned());
    }
    if let (pieces, Some(Pos { x, y })) = Mask::pieces(&cells) {
        let place = place(x as usize, y as usize);
        return Err(format!("is in {pieces} pieces that share no side; a stray one is at {place}"));
    }
    Ok(Mask::drawn(cells))
}

fn read_png(bytes: &[u8]) -> Result<Mask, String> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let unusable = |error| format!("is not a PNG that can be read: {error}");
    let (width, height) = reader().into_dimensions().map_err(unusable)?;
    if width.max(height) > MOST_PIXELS {
        return Err(format!("is {width}×{height} pixels, and the most is {MOST_PIXELS} a side"));
    }
    let pixels = reader().decode().map_err(unusable)?.into_luma_alpha8();
    let shade = |LumaA([light, alpha]): LumaA<u8>| {
        let shows = |strength: u8| u32::from(strength) * u32::from(alpha) > 255 * 255 / 2;
        let dark = shows(255 - light).then_some(MaskCells::Dark);
        dark.or(shows(light).then_some(MaskCells::Light))
    };
    let shade_at = |pos: Pos| shade(pixels[(pos.x as u32, pos.y as u32)]);
    Ok(Mask::pictured(Grid::from_fn(width as i32, height as i32, shade_at)))
}

fn name_of(mask: &Mask) -> String {
    mask.file.as_ref().map_or("the mask".into(), |file| shortened(&file.to_string_lossy()))
}

/// Says which part of a picture is the maze, and how to choose the other.
fn mask_cells_help(part: MaskCells) -> String {
    let (part, other) = if part == MaskCells::Dark { ("dark", "light") } else { ("light", "dark") };
    format!("its {part} part is the maze, and maze.mask_cells = \"{other}\" takes the {other} part")
}

/// Checks that a picture, scaled to the maze's size, is one connected shape. The error holds the
/// cause and the help of a message.
pub(super) fn check_fit(maze: &MazeParams) -> Result<(), (String, String)> {
    let Some(mask) = maze.mask.as_ref().filter(|it| it.picture().is_some()) else { return Ok(()) };
    let (name, width, height) = (name_of(mask), maze.width, maze.height);
    match Mask::pieces(&mask.fitted(width, height, maze.mask_cells)) {
        (0, _) => Err((format!("{name} leaves no cell"), mask_cells_help(maze.mask_cells))),
        (pieces, Some(Pos { x, y })) => Err((
            format!(
                "in a maze of {width}×{height}, {name} is in {pieces} pieces that share no side; a stray one is at column {}, row {}",
                x + 1,
                y + 1
            ),
            format!("join the pieces in the picture; {}", mask_cells_help(maze.mask_cells)),
        )),
        _ => Ok(()),
    }
}

/// A note for a picture whose whole edge is maze, which suggests that its background was taken for its shape.
pub(crate) fn note_if_inverted(maze: &MazeParams) -> Option<String> {
    let mask = maze.mask.as_ref()?;
    let shades = mask.picture()?;
    let is_inverted = shades.area().edge().all(|pixel| shades[pixel] == Some(maze.mask_cells));
    is_inverted.then(|| {
        format!(
            "the maze lies all round the shape in {}: {}",
            name_of(mask),
            mask_cells_help(maze.mask_cells)
        )
    })
}
