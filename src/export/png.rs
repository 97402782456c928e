//! A picture of a level: in the game's art where that stays a sensible size, else in flat colours.

use std::io::{self, Write};

use image::{Rgba, RgbaImage, codecs::png::PngEncoder, imageops};

use crate::{
    art::{Picture, Scenery, TILE_PIXELS, TileSheet, fixtures},
    levels::{
        Level,
        grid::{Area, Pos},
    },
};

/// The longest side, in pixels, of a picture that is enlarged at all.
const LONGEST_SIDE: u32 = 4096;

pub(super) const BACKGROUND: Rgba<u8> = Rgba([0x15, 0x12, 0x1f, 255]);

pub(crate) fn encode(image: &RgbaImage, out: &mut dyn Write) -> io::Result<()> {
    let mut bytes = Vec::new();
    image.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(io::Error::other)?;
    out.write_all(&bytes)
}

pub(crate) fn draw(level: &Level, route: &[Pos], tile_sheet: &TileSheet) -> RgbaImage {
    match LONGEST_SIDE / level.width().max(level.height()) as u32 {
        TILE_PIXELS.. => with_art(level, route, tile_sheet),
        scale => flat(level, route, scale.max(1)),
    }
}

fn with_art(level: &Level, route: &[Pos], tile_sheet: &TileSheet) -> RgbaImage {
    let mut image = RgbaImage::from_pixel(
        level.width() as u32 * TILE_PIXELS,
        level.height() as u32 * TILE_PIXELS,
        BACKGROUND,
    );
    let mut stamp = |pos: Pos, picture: Picture| {
        let [x, y] = [pos.x, pos.y].map(|at| i64::from(at) * i64::from(TILE_PIXELS));
        if let Some(source) = tile_sheet.view(picture) {
            imageops::overlay(&mut image, &*source, x, y);
        }
    };
    let scenery = Scenery::new(level);
    for pos in level.tiles.area().tiles() {
        scenery.layers(&level.tiles, pos).into_iter().for_each(|picture| stamp(pos, picture));
        if scenery.has_torch(&level.tiles, pos) {
            stamp(pos, Picture::TORCH);
        }
    }
    route.iter().for_each(|&pos| stamp(pos, Picture::DOT));
    fixtures(level).into_iter().for_each(|(pos, picture)| stamp(pos, picture));
    image
}

fn flat(level: &Level, route: &[Pos], scale: u32) -> RgbaImage {
    let (width, height) = (level.width() as u32 * scale, level.height() as u32 * scale);
    let mut image = RgbaImage::from_pixel(width, height, BACKGROUND);
    let mut paint = |pos: Pos, [red, green, blue]: [u8; 3]| {
        for pixel in
            Area::square(Pos::new(pos.x * scale as i32, pos.y * scale as i32), scale as i32).tiles()
        {
            image[(pixel.x as u32, pixel.y as u32)] = Rgba([red, green, blue, 255]);
        }
    };
    level.tiles.floor().for_each(|pos| paint(pos, [0xa9, 0xad, 0xc4]));
    route.iter().for_each(|&pos| paint(pos, [0x2f, 0x4f, 0x96]));
    let locks = level.locks().iter().flat_map(|lock| lock.door.tiles().chain([lock.key]));
    locks.for_each(|pos| paint(pos, [0xff, 0xd7, 0x59]));
    paint(level.start, [0xe0, 0x4a, 0x42]);
    paint(level.exit, [0x35, 0xc6, 0x4a]);
    image
}
