//! The PNG files under `assets/art/`. A player's own files take the place of the built-in ones.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, RgbaImage};

use crate::platform::assets::{Bundled, bundled};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sheet {
    /// 16×16 pictures of one tile each, in the places that [`super::Picture`] names.
    Tiles,
    /// The hero and the monsters, four frames of one tile to a row.
    Actors,
    /// The guardian and the sword's sweep, four frames of 2×2 tiles to a row.
    Large,
    /// Row 0 holds colours of `Tiles`, and each later row what they become on one floor.
    Palettes,
    /// Printable ASCII in cells 8 pixels wide.
    Font,
}

impl Sheet {
    fn file(self) -> Bundled {
        match self {
            Self::Tiles => bundled!("art/tiles.png"),
            Self::Actors => bundled!("art/actors.png"),
            Self::Large => bundled!("art/large.png"),
            Self::Palettes => bundled!("art/palettes.png"),
            Self::Font => bundled!("art/font.png"),
        }
    }

    pub(crate) fn built_in(self) -> RgbaImage {
        image::load_from_memory(self.file().built_in)
            .expect("the built-in art is valid")
            .into_rgba8()
    }

    pub(crate) fn load(self) -> Result<RgbaImage, String> {
        self.file().load(|bytes| self.decode(bytes))
    }

    fn decode(self, bytes: &[u8]) -> Result<RgbaImage, String> {
        let reader = || ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
        let (width, height) = reader().into_dimensions().map_err(|error| error.to_string())?;
        let expected = match self {
            Self::Tiles => (256, 256),
            Self::Actors => (64, 96),
            Self::Large => (128, 64),
            Self::Palettes => (width.min(256), height.min(256)),
            Self::Font => (760, 10),
        };
        if (width, height) != expected {
            return Err(format!(
                "it is {width}×{height} pixels and must be {}×{}",
                expected.0, expected.1
            ));
        }
        reader().decode().map(|image| image.into_rgba8()).map_err(|error| error.to_string())
    }
}

/// The tiles in the palette of one floor. The palettes repeat.
pub(crate) fn recoloured(tiles: &RgbaImage, palettes: &RgbaImage, floor: usize) -> RgbaImage {
    let row = floor as u32 % palettes.height();
    let mut tiles = tiles.clone();
    for pixel in tiles.pixels_mut() {
        if let Some(column) = (0..palettes.width()).find(|&column| palettes[(column, 0)] == *pixel)
        {
            *pixel = palettes[(column, row)];
        }
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_sheets_pass_and_a_wrong_size_is_named() {
        for sheet in [Sheet::Tiles, Sheet::Actors, Sheet::Large, Sheet::Palettes, Sheet::Font] {
            assert_eq!(sheet.decode(sheet.file().built_in), Ok(sheet.built_in()));
        }
        let wrong = Sheet::Tiles.decode(Sheet::Actors.file().built_in);
        assert_eq!(wrong, Err("it is 64×96 pixels and must be 256×256".to_owned()));
    }

    #[test]
    fn each_default_floor_has_a_palette_of_its_own() {
        let floors: Vec<_> = (0..6)
            .map(|floor| recoloured(&Sheet::Tiles.built_in(), &Sheet::Palettes.built_in(), floor))
            .collect();
        assert!((1..6).all(|floor| !floors[..floor].contains(&floors[floor])));
    }
}
