//! All the pictures of one tile in one image, for the shader and the exports. It is `tiles.png`,
//! with more rows for the pictures that have no place there.

use image::{GenericImageView, RgbaImage, SubImage, imageops};

use super::{ByName, TILE_PIXELS, picture::Picture, sheets::Sheet, strip::Strip};

#[derive(Clone)]
pub(crate) struct TileSheet {
    pub(crate) image: RgbaImage,
    /// The first cell of each of [`Picture::NAMES`].
    firsts: Vec<u32>,
}

impl TileSheet {
    pub(crate) const COLUMNS: u32 = 16;

    pub(super) fn new(tiles: RgbaImage, pictures: &ByName<Strip>) -> Self {
        let named = |&name: &&'static str| match pictures.get(name) {
            Some(Ok(strip)) => (name, strip),
            _ => unreachable!("{name} is a built-in picture"),
        };
        Self::with(tiles, &Picture::NAMES.iter().map(named).collect::<Vec<_>>())
    }

    pub(super) fn with(tiles: RgbaImage, strips: &[(&str, &Strip)]) -> Self {
        let places = Sheet::Tiles.places();
        let mut cells = Self::COLUMNS * tiles.height() / TILE_PIXELS;
        let place = |&(name, strip): &(&str, &Strip)| match places.get(name) {
            Some(&[first, _]) => first,
            None => {
                cells += strip.frames();
                cells - strip.frames()
            }
        };
        let firsts: Vec<_> = strips.iter().map(place).collect();
        let mut image = RgbaImage::new(tiles.width(), cells.div_ceil(Self::COLUMNS) * TILE_PIXELS);
        imageops::replace(&mut image, &tiles, 0, 0);
        strips.iter().zip(&firsts).for_each(|((_, strip), &first)| paste(&mut image, strip, first));
        Self { image, firsts }
    }

    pub(super) fn repaint(&mut self, name: &str, strip: &Strip) {
        let series = Picture::NAMES.iter().position(|&known| known == name);
        paste(
            &mut self.image,
            strip,
            self.firsts[series.expect("a sheet holds only pictures that code names")],
        );
    }

    pub(crate) fn cell_count(&self) -> u32 {
        Self::COLUMNS * self.image.height() / TILE_PIXELS
    }

    /// A picture's cell, counted row by row. `None` for [`Picture::NOTHING`].
    pub(crate) fn cell(&self, picture: Picture) -> Option<u32> {
        Some(self.firsts.get(picture.series())? + picture.frame())
    }

    pub(crate) fn view(&self, picture: Picture) -> Option<SubImage<&RgbaImage>> {
        let [x, y] = top_left_of(self.cell(picture)?);
        Some(self.image.view(x, y, TILE_PIXELS, TILE_PIXELS))
    }

    /// The tiles in the palette of one floor. The palettes repeat.
    pub(crate) fn recoloured(&self, palettes: &RgbaImage, floor: usize) -> RgbaImage {
        let row = floor as u32 % palettes.height();
        let mut tiles = self.image.clone();
        for pixel in tiles.pixels_mut() {
            if let Some(column) =
                (0..palettes.width()).find(|&column| palettes[(column, 0)] == *pixel)
            {
                *pixel = palettes[(column, row)];
            }
        }
        tiles
    }
}

fn paste(sheet: &mut RgbaImage, strip: &Strip, first: u32) {
    for frame in 0..strip.frames() {
        let view = strip.image.view(frame * TILE_PIXELS, 0, TILE_PIXELS, TILE_PIXELS);
        let [x, y] = top_left_of(first + frame);
        imageops::replace(sheet, &*view, x.into(), y.into());
    }
}

fn top_left_of(cell: u32) -> [u32; 2] {
    [cell % TileSheet::COLUMNS, cell / TileSheet::COLUMNS].map(|index| index * TILE_PIXELS)
}
