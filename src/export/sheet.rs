//! A contact sheet: several levels side by side, each labelled with its seed.

use image::{GenericImageView, RgbaImage, imageops};

use super::{
    png::{self, BACKGROUND},
    shown_level::ShownLevel,
};

/// The most levels on one sheet.
pub(crate) const CAPACITY: usize = 20;

const COLUMNS: u32 = 5;
/// The side of a thumbnail, in pixels.
pub(super) const THUMBNAIL: u32 = 384;
const GAP: u32 = 12;
pub(super) const LABEL: u32 = 26;

/// A level's picture, shrunk to fit a cell of the sheet, under the seed that was asked for.
pub(crate) fn thumbnail(shown_level: &ShownLevel, seed: u64) -> RgbaImage {
    let full = png::draw(shown_level);
    let longest = full.width().max(full.height()).max(THUMBNAIL);
    let [width, height] =
        [full.width(), full.height()].map(|side| (side * THUMBNAIL / longest).max(1));
    let mut cell = RgbaImage::from_pixel(THUMBNAIL, LABEL + height, BACKGROUND);
    imageops::overlay(&mut cell, &imageops::thumbnail(&full, width, height), 0, LABEL.into());
    let mut x = 0;
    for letter in format!("seed {seed}").bytes() {
        let glyph = shown_level.art.font.view(u32::from(letter - b' ') * 8, 0, 8, 10);
        imageops::overlay(&mut cell, &imageops::resize(&*glyph, 16, 20, imageops::Nearest), x, 4);
        let inked = glyph.pixels().filter(|(_, _, pixel)| pixel[3] > 0).map(|(x, ..)| x).max();
        x += 2 * (i64::from(inked.unwrap_or(2)) + 2);
    }
    cell
}

/// Where the thumbnails go on a sheet, in pixels.
pub(super) struct Layout {
    count: u32,
    row_height: u32,
}

impl Layout {
    pub(super) fn new(count: usize, tallest: u32) -> Self {
        Self { count: count as u32, row_height: tallest + GAP }
    }

    pub(super) fn size(&self) -> [u32; 2] {
        let (columns, rows) = (self.count.min(COLUMNS), self.count.div_ceil(COLUMNS));
        [GAP + columns * (THUMBNAIL + GAP), GAP + rows * self.row_height]
    }

    /// The top left corner of a thumbnail.
    pub(super) fn corner(&self, index: u32) -> [u32; 2] {
        [GAP + index % COLUMNS * (THUMBNAIL + GAP), GAP + index / COLUMNS * self.row_height]
    }
}

pub(crate) fn arrange(thumbnails: &[RgbaImage]) -> RgbaImage {
    let tallest = thumbnails.iter().map(RgbaImage::height).max().unwrap_or(0);
    let layout = Layout::new(thumbnails.len(), tallest);
    let [width, height] = layout.size();
    let mut sheet = RgbaImage::from_pixel(width, height, BACKGROUND);
    for (index, thumbnail) in (0..).zip(thumbnails) {
        let [x, y] = layout.corner(index);
        imageops::overlay(&mut sheet, thumbnail, x.into(), y.into());
    }
    sheet
}
