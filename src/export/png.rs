//! A picture of a level: in the game's art where that stays a sensible size, else in flat colours.

use std::io::{self, Write};

use image::{GenericImageView, Rgba, RgbaImage, imageops};

use super::shown_level::ShownLevel;
use crate::{
    art::{
        Picture, TILE_PIXELS,
        flat_colours::{FLAT_WALL, flat_colour},
    },
    content::looks::{PartImage, SpritePart},
    levels::{
        Level,
        grid::{Grid, Pos},
    },
    platform::png::encode,
};

/// The longest side, in pixels, of a picture that is enlarged at all.
pub(super) const LONGEST_SIDE: u32 = 4096;

pub(super) const BACKGROUND: Rgba<u8> = opaque(FLAT_WALL);

const fn opaque([red, green, blue]: [u8; 3]) -> Rgba<u8> {
    Rgba([red, green, blue, 255])
}

/// Writes a PNG, without ever holding a large level's whole picture.
pub(super) fn write(shown_level: &ShownLevel, scale: u32, out: &mut dyn Write) -> io::Result<()> {
    match tile_pixels(shown_level.level.width().max(shown_level.level.height())) {
        TILE_PIXELS => encode(&with_art(shown_level), scale, out),
        pixels => encode(&Flat::of(shown_level), pixels * scale, out),
    }
}

/// Pixels along a tile before scaling, in a level with so many tiles along its longer side.
pub(super) fn tile_pixels(longest: i32) -> u32 {
    (LONGEST_SIDE / longest as u32).clamp(1, TILE_PIXELS)
}

pub(crate) fn draw(shown_level: &ShownLevel) -> RgbaImage {
    match tile_pixels(shown_level.level.width().max(shown_level.level.height())) {
        TILE_PIXELS => with_art(shown_level),
        scale => {
            let flat = Flat::of(shown_level);
            RgbaImage::from_fn(flat.width() * scale, flat.height() * scale, |x, y| {
                flat.get_pixel(x / scale, y / scale)
            })
        }
    }
}

fn with_art(shown_level: &ShownLevel) -> RgbaImage {
    let (&ShownLevel { level, route, spawns, art, content, .. }, sheet) =
        (shown_level, shown_level.tile_sheet());
    let mut image = RgbaImage::from_pixel(
        level.width() as u32 * TILE_PIXELS,
        level.height() as u32 * TILE_PIXELS,
        BACKGROUND,
    );
    let half = TILE_PIXELS as i32 / 2;
    let mut put = |pos: Pos, (drawing, [right, up]): SpritePart| {
        let source = match drawing {
            PartImage::Tile(picture) => sheet.view(picture),
            PartImage::Named(name) => art.pictures[&*name]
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
    let whole = |picture| (PartImage::Tile(picture), [0, -half]);
    let (scenery, terrain) = (shown_level.scenery(), level.terrain_grid());
    for pos in terrain.area().tiles() {
        let torch = scenery.has_torch(&terrain, pos).then_some(Picture::TORCH);
        let layers =
            scenery.layers(&terrain, pos).into_iter().chain([scenery.terrain(&terrain, pos)]);
        layers.chain(torch).for_each(|picture| put(pos, whole(picture)));
        put(pos.by(0, -1), whole(scenery.pillar_top(&terrain, pos)));
    }
    route.iter().for_each(|&pos| put(pos, whole(Picture::DOT)));
    shown_level.fixtures().into_iter().for_each(|(pos, picture)| put(pos, whole(picture)));
    let mut spawns: Vec<_> = spawns.iter().collect();
    spawns.sort_by_key(|(pos, item)| (item.price().is_some(), pos.y));
    for (pos, item) in spawns {
        content.sprite_parts_of(item).into_iter().for_each(|piece| put(*pos, piece));
    }
    image
}

/// What is painted over a tile of a flat picture.
#[derive(Clone, Copy)]
enum Mark {
    Route,
    Lock,
    Ledge,
    Start,
    Exit,
}

/// A level as an image in flat colours, with one pixel for each tile.
struct Flat<'a> {
    level: &'a Level,
    marks: Grid<Option<Mark>>,
}

impl<'a> Flat<'a> {
    fn of(&ShownLevel { level, route, shows_secrets, .. }: &ShownLevel<'a>) -> Self {
        let mut marks = level.tiles.like(None);
        route.iter().for_each(|&pos| marks[pos] = Some(Mark::Route));
        let locks = level
            .barriers()
            .flat_map(|(tiles, opener)| tiles.tiles().chain(shows_secrets.then_some(opener)));
        let ledges = level.ledges().iter().flat_map(|ledge| ledge.tiles.tiles());
        ledges.for_each(|pos| marks[pos] = Some(Mark::Ledge));
        locks.for_each(|pos| marks[pos] = Some(Mark::Lock));
        (marks[level.start], marks[level.exit]) = (Some(Mark::Start), Some(Mark::Exit));
        Self { level, marks }
    }
}

impl GenericImageView for Flat<'_> {
    type Pixel = Rgba<u8>;

    fn dimensions(&self) -> (u32, u32) {
        (self.level.width() as u32, self.level.height() as u32)
    }

    fn get_pixel(&self, x: u32, y: u32) -> Rgba<u8> {
        let pos = Pos::new(x as i32, y as i32);
        opaque(match self.marks[pos] {
            None => flat_colour(self.level.terrain_at(pos)).unwrap_or(FLAT_WALL),
            Some(Mark::Route) => [0x2f, 0x4f, 0x96],
            Some(Mark::Lock) => [0xff, 0xd7, 0x59],
            Some(Mark::Ledge) => [0xf0, 0x8a, 0x34],
            Some(Mark::Start) => [0xe0, 0x4a, 0x42],
            Some(Mark::Exit) => [0x35, 0xc6, 0x4a],
        })
    }
}
