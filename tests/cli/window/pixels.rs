//! Finds things on the screen by the colours that a test's mod has painted them in.

use std::collections::HashSet;

use image::RgbImage;

/// Nothing in the game's own art has these colours.
pub(super) const MAGENTA: [u8; 3] = [255, 0, 255];
pub(super) const GREEN: [u8; 3] = [0, 255, 0];
pub(super) const BLUE: [u8; 3] = [0, 0, 255];

/// Whether a pixel shows a colour as it is, with no light or anything else on it.
pub(super) fn is_exactly(colour: [u8; 3]) -> impl Fn([u8; 3]) -> bool {
    move |pixel| pixel.into_iter().zip(colour).all(|(shown, wanted)| shown.abs_diff(wanted) <= 4)
}

/// Whether a pixel shows one of the colours above under the light, which may dim it by up to half.
pub(super) fn is_lit(colour: [u8; 3]) -> impl Fn([u8; 3]) -> bool {
    let is_alike = |(shown, painted): (u8, u8)| if painted > 0 { shown > 128 } else { shown < 24 };
    move |pixel| pixel.into_iter().zip(colour).all(is_alike)
}

/// Pixels of one colour that touch each other, and the rectangle round them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub(super) left: i64,
    pub(super) top: i64,
    pub(super) width: i64,
    pub(super) height: i64,
    pub(super) pixels: i64,
}

impl Patch {
    pub(super) fn middle(self) -> [i64; 2] {
        [self.left + self.width / 2, self.top + self.height / 2]
    }

    /// The share of its rectangle that it fills.
    pub(super) fn fullness(self) -> f64 {
        self.pixels as f64 / (self.width * self.height) as f64
    }

    /// Whether it has the shape of a picture of this many pixels of art, at any zoom. At one that is
    /// not a whole number, the pixels along each edge are blended.
    pub(super) fn is_shaped(self, [width, height]: [i64; 2]) -> bool {
        self.width >= width && (self.width * height / width).abs_diff(self.height) <= 2
    }
}

/// The largest patch of the pixels that pass a test.
pub(super) fn largest_patch(screen: &RgbImage, test: impl Fn([u8; 3]) -> bool) -> Option<Patch> {
    let found = screen.enumerate_pixels().filter(|(.., pixel)| test(pixel.0));
    let mut unvisited: HashSet<_> = found.map(|(x, y, _)| (i64::from(x), i64::from(y))).collect();
    let mut patches = Vec::new();
    for first in unvisited.clone() {
        let mut members: Vec<_> = unvisited.take(&first).into_iter().collect();
        let mut next = 0;
        while let Some(&(x, y)) = members.get(next) {
            let beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            members.extend(beside.iter().filter_map(|pixel| unvisited.take(pixel)));
            next += 1;
        }
        let span = |of: fn(&(i64, i64)) -> i64| {
            let first = members.iter().map(of).min()?;
            Some((first, members.iter().map(of).max()? - first + 1))
        };
        if let Some(((left, width), (top, height))) = span(|it| it.0).zip(span(|it| it.1)) {
            patches.push(Patch { left, top, width, height, pixels: members.len() as i64 });
        }
    }
    patches.into_iter().max_by_key(|patch| patch.pixels)
}

/// The colour at a point, which is black outside the screen.
pub(super) fn colour_at(screen: &RgbImage, [x, y]: [i64; 2]) -> [u8; 3] {
    screen.get_pixel_checked(x as u32, y as u32).map_or([0; 3], |pixel| pixel.0)
}

pub(super) fn require(holds: bool, otherwise: String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise) }
}
