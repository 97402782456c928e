//! Nothing is drawn over the hero, so a number or a flag that the hero would hide steps aside. It stays
//! in its row, on a tag that points back at its square, and that square is framed.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::space,
        view::{
            depth,
            overlay::{DARK, Overlay},
        },
    },
    levels::grid::Pos,
};

/// The hero hides a mark whose middle is less than this far to either side, in world units.
const HIDING_WIDTH: f32 = 9.0;
/// The hero hides a mark whose middle is this far above the hero's body.
const HIDING_HEIGHTS: std::ops::Range<f32> = -7.0..13.0;
/// World units from the hero's middle to that of a tag, and to that of the next mark in the row.
const TAG_DISTANCE: f32 = 12.5;
const NEXT_DISTANCE: f32 = 22.0;
const TAG_SIZE: Vec2 = Vec2::new(10.0, 11.0);
/// The colour of a tag and of its square's frame. It is not gold, which says that a number can be struck.
const BORDER: Color = Color::srgb_u8(190, 200, 222);

/// Where the mark of a square is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MarkPlace {
    OnSquare,
    /// The mark is on a tag, at this point.
    Tagged(Vec2),
    /// The mark has moved a little, to this point, to make room for its neighbour's tag.
    Nudged(Vec2),
}

impl MarkPlace {
    /// The place for the mark of a tile, when the hero's body is at this point.
    pub(crate) fn of(tile: Pos, hero: Vec2, has_mark: impl Fn(Pos) -> bool) -> Self {
        let offset = space::centre(tile) - hero;
        let (side, distance) = (offset.x.signum(), offset.x.abs());
        let beside_hero = |distance: f32| hero + Vec2::new(side * distance, offset.y);
        match () {
            () if !HIDING_HEIGHTS.contains(&offset.y) => Self::OnSquare,
            () if distance < HIDING_WIDTH => Self::Tagged(beside_hero(TAG_DISTANCE)),
            () if (space::TILE..NEXT_DISTANCE).contains(&distance)
                && (distance > space::TILE || side > 0.0)
                && has_mark(tile.by(-side as i32, 0)) =>
            {
                Self::Nudged(beside_hero(NEXT_DISTANCE))
            }
            () => Self::OnSquare,
        }
    }

    /// Draws the mark of a tile here.
    pub(super) fn draw(self, tile: Pos, mark: Picture, overlay: &mut Overlay) {
        let home = space::centre(tile);
        match self {
            Self::OnSquare => _ = overlay.tile(mark, home, depth::NUMBERS),
            Self::Nudged(at) => _ = overlay.tile(mark, at, depth::NUMBERS),
            Self::Tagged(at) => draw_tag(mark, at, home, overlay),
        }
    }
}

/// Draws a mark on a tag at this point, for the square whose middle is `home`.
fn draw_tag(mark: Picture, at: Vec2, home: Vec2, overlay: &mut Overlay) {
    let [border, plate, top] = [1.0, 2.0, 3.0].map(|nth| depth::NUMBERS + nth * depth::STEP);
    // The pictures of the numbers lie half a pixel above their middle.
    let tag = Rect::from_center_size(at + Vec2::Y * 0.5, TAG_SIZE);
    // Two rectangles make one with rounded corners.
    for axis in [Vec2::X, Vec2::Y] {
        overlay.fill(Rect::from_center_size(tag.center(), TAG_SIZE - 2.0 * axis), BORDER, border);
    }
    overlay.fill(tag.inflate(-1.0), DARK, plate);
    let toward_home = Vec2::X * (home.x - at.x).signum();
    for (out, height) in [(0.5, 3.0), (1.5, 1.0)] {
        let middle = tag.center() + toward_home * (TAG_SIZE.x / 2.0 + out);
        let pointer = Rect::from_center_size(middle, Vec2::new(1.0, height));
        overlay.fill(pointer, BORDER, depth::OVER_HERO);
    }
    overlay.tile(mark, at, top);
    overlay.tile(Picture::FRAME, home, depth::SHADOWS).tinted(BORDER);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::grid::Area;

    #[test]
    fn wherever_the_hero_stands_every_number_is_clear_of_it_and_of_the_others() {
        let tiles = Area::around(Pos::new(5, 5), 3);
        for (x, y) in (-8..=8).flat_map(|x| (-8..=8).map(move |y| (x as f32, y as f32))) {
            let hero = space::centre(Pos::new(5, 5)) + Vec2::new(x, y);
            // The figure and the digits without their dark outlines, which may touch.
            let mut shapes =
                vec![Rect::from_center_size(hero + Vec2::Y * 3.5, Vec2::new(10.0, 12.0))];
            for tile in tiles.tiles() {
                let (at, size) = match MarkPlace::of(tile, hero, |_| true) {
                    MarkPlace::OnSquare => (space::centre(tile), Vec2::new(6.0, 7.0)),
                    MarkPlace::Nudged(at) => (at, Vec2::new(6.0, 7.0)),
                    MarkPlace::Tagged(at) => (at, TAG_SIZE),
                };
                let shape = Rect::from_center_size(at + Vec2::Y * 0.5, size);
                let is_clear = shapes.iter().all(|other| other.intersect(shape).is_empty());
                assert!(is_clear, "{tile} with the hero {x}, {y} from the middle");
                assert_eq!(at.y, space::centre(tile).y);
                shapes.push(shape);
            }
        }
    }
}
