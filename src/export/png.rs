//! A picture of a level: in the game's art where that stays a sensible size, else in flat colours.

use std::io::{self, Write};

use image::{GenericImageView, Rgba, RgbaImage, imageops};

use super::tableau::Tableau;
use crate::{
    art::{Picture, Scenery, TILE_PIXELS},
    content::looks::{Drawing, Piece},
    levels::{
        grid::{Area, Pos},
        terrain::Terrain,
    },
};

/// The longest side, in pixels, of a picture that is enlarged at all.
pub(super) const LONGEST_SIDE: u32 = 4096;

pub(super) const BACKGROUND: Rgba<u8> = Rgba([0x15, 0x12, 0x1f, 255]);

/// Pixels past which a picture is packed quickly, and not tightly.
const MANY_PIXELS: u32 = 20_000_000;

/// It is enlarged a row at a time, so the scale costs no memory.
pub(crate) fn encode(image: &RgbaImage, scale: u32, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (image.width() * scale, image.height() * scale);
    // The encoder hides the kind of an error, by which a closed pipe is known.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(if width * height > MANY_PIXELS {
        png::Compression::Fast
    } else {
        png::Compression::Balanced
    });
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for row in image.rows() {
        let wide: Vec<_> =
            row.flat_map(|pixel| std::iter::repeat_n(pixel.0, scale as usize)).collect();
        (0..scale).try_for_each(|_| stream.write_all(wide.as_flattened()))?;
    }
    stream.finish()?;
    writer.finish()?;
    out.write_all(&bytes)
}

/// Before scaling, in a level with so many tiles along its longer side.
pub(super) fn tile_pixels(longest: i32) -> u32 {
    (LONGEST_SIDE / longest as u32).clamp(1, TILE_PIXELS)
}

pub(crate) fn draw(tableau: &Tableau) -> RgbaImage {
    match tile_pixels(tableau.level.width().max(tableau.level.height())) {
        TILE_PIXELS => with_art(tableau),
        scale => flat(tableau, scale),
    }
}

fn with_art(tableau: &Tableau) -> RgbaImage {
    let (&Tableau { level, route, spawns, art, content, .. }, sheet) =
        (tableau, tableau.tile_sheet());
    let mut image = RgbaImage::from_pixel(
        level.width() as u32 * TILE_PIXELS,
        level.height() as u32 * TILE_PIXELS,
        BACKGROUND,
    );
    let half = TILE_PIXELS as i32 / 2;
    let mut put = |pos: Pos, (drawing, [right, up]): Piece| {
        let source = match drawing {
            Drawing::Tile(picture) => sheet.view(picture),
            Drawing::Named(name) => art.pictures[&*name]
                .as_ref()
                .ok()
                .map(|it| it.image.view(0, 0, it.side(), it.side())),
        };
        let Some(source) = source else { return };
        let ([x, y], side) = ([pos.x, pos.y].map(|at| at * 2 * half + half), source.width() as i32);
        imageops::overlay(
            &mut image,
            &*source,
            (x + right - side / 2).into(),
            (y - up - side).into(),
        );
    };
    let whole = |picture| (Drawing::Tile(picture), [0, -half]);
    let (scenery, terrain) = (Scenery::new(level), level.terrain_grid());
    for pos in terrain.area().tiles() {
        let torch = scenery.has_torch(&terrain, pos).then_some(Picture::TORCH);
        let layers =
            scenery.layers(&terrain, pos).into_iter().chain([scenery.terrain(&terrain, pos)]);
        layers.chain(torch).for_each(|picture| put(pos, whole(picture)));
        put(pos.by(0, -1), whole(scenery.pillar_top(&terrain, pos)));
    }
    route.iter().for_each(|&pos| put(pos, whole(Picture::DOT)));
    tableau.fixtures().into_iter().for_each(|(pos, picture)| put(pos, whole(picture)));
    let mut spawns: Vec<_> = spawns.iter().collect();
    spawns.sort_by_key(|(pos, item)| (item.price().is_some(), pos.y));
    for (pos, item) in spawns {
        content.pieces_of(item).into_iter().for_each(|piece| put(*pos, piece));
    }
    image
}

/// As sRGB.
pub(crate) fn flat_colour(terrain: Terrain) -> Option<[u8; 3]> {
    Some(match terrain {
        Terrain::Wall => return None,
        Terrain::Floor => [0xa9, 0xad, 0xc4],
        Terrain::Pillar => [0x40, 0x3c, 0x59],
        Terrain::Pit => [0, 0, 0],
        Terrain::Water => [0x58, 0x8c, 0xd8],
        Terrain::Grass => [0x56, 0x96, 0x52],
        Terrain::Spikes => [0xd8, 0x84, 0x74],
        Terrain::Crack => [0xbd, 0x7a, 0xe8],
    })
}

fn flat(&Tableau { level, route, tells_all, .. }: &Tableau, scale: u32) -> RgbaImage {
    let (width, height) = (level.width() as u32 * scale, level.height() as u32 * scale);
    let mut image = RgbaImage::from_pixel(width, height, BACKGROUND);
    let mut paint = |pos: Pos, [red, green, blue]: [u8; 3]| {
        for pixel in
            Area::square(Pos::new(pos.x * scale as i32, pos.y * scale as i32), scale as i32).tiles()
        {
            image[(pixel.x as u32, pixel.y as u32)] = Rgba([red, green, blue, 255]);
        }
    };
    for pos in level.tiles.area().tiles() {
        flat_colour(level.terrain_at(pos)).into_iter().for_each(|colour| paint(pos, colour));
    }
    route.iter().for_each(|&pos| paint(pos, [0x2f, 0x4f, 0x96]));
    let locks = level
        .locks()
        .iter()
        .flat_map(|lock| lock.door.tiles().chain(tells_all.then_some(lock.key)));
    locks.for_each(|pos| paint(pos, [0xff, 0xd7, 0x59]));
    paint(level.start, [0xe0, 0x4a, 0x42]);
    paint(level.exit, [0x35, 0xc6, 0x4a]);
    image
}
