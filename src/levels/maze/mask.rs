//! The shape of a maze that is not a rectangle.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use crate::levels::grid::{Area, Pos, Regions, Tile, Tiles};

/// The shape of a maze, from a drawing in text or from a picture.
///
/// ```
/// use deepwarren::{Generator, maze::Mask};
///
/// let ring = Mask::from_text("####\n#..#\n####")?;
/// let level = Generator::maze().mask(ring).build()?.generate(1)?;
/// assert_eq!((level.width(), level.height()), (9, 7));
/// # Ok::<(), deepwarren::ConfigError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mask {
    /// Floor for each cell of a drawing, or each dark pixel of a picture.
    pub(crate) cells: Arc<Tiles>,
    /// A picture is scaled to the maze, and a drawing gives the maze its size.
    pub(crate) is_picture: bool,
    /// Where it was read from, which makes no difference to its mazes.
    pub(crate) file: Option<Arc<Path>>,
    /// The picture at the size last asked for. It may have millions of pixels.
    last_fit: Arc<Mutex<Arc<Tiles>>>,
}

impl PartialEq for Mask {
    fn eq(&self, other: &Self) -> bool {
        (self.is_picture, &self.cells) == (other.is_picture, &other.cells)
    }
}

impl Mask {
    pub(crate) fn new(
        cells: impl Into<Arc<Tiles>>,
        is_picture: bool,
        file: Option<Arc<Path>>,
    ) -> Self {
        Self { cells: cells.into(), is_picture, file, last_fit: Arc::default() }
    }

    pub(crate) fn own_size(&self) -> Option<[i32; 2]> {
        (!self.is_picture).then(|| [self.cells.width(), self.cells.height()])
    }

    /// Floor wherever a maze of this size has a cell.
    pub(crate) fn fitted(&self, width: i32, height: i32) -> Arc<Tiles> {
        if !self.is_picture {
            return self.cells.clone();
        }
        let mut fit = self.last_fit.lock().unwrap_or_else(PoisonError::into_inner);
        if (fit.width(), fit.height()) != (width, height) {
            *fit = Arc::new(self.scaled(width, height));
        }
        fit.clone()
    }

    /// A picture keeps its proportions, and lies in the middle. A cell is where half of it is dark.
    fn scaled(&self, width: i32, height: i32) -> Tiles {
        let pixels = &*self.cells;
        let (across, down) = (pixels.width(), pixels.height());
        let scaled = |side: i32, to: i32, from: i32| ((2 * side * to + from) / (2 * from)).max(1);
        let [wide, high] = match width * down <= height * across {
            true => [width, scaled(down, width, across)],
            false => [scaled(across, height, down), height],
        };
        let frame =
            Area { x: (width - wide) / 2, y: (height - high) / 2, width: wide, height: high };
        Tiles::from_fn(width, height, |pos| {
            let [first, next] = [pos, pos.by(1, 1)].map(|pos| {
                Pos::new((pos.x - frame.x) * across / wide, (pos.y - frame.y) * down / high)
            });
            let covered =
                Area::spanning(first, Pos::new(first.x.max(next.x - 1), first.y.max(next.y - 1)));
            let dark = || covered.tiles().filter(|&pixel| pixels.is_floor(pixel)).count();
            Tile::floor_if(frame.contains(pos) && 2 * dark() >= covered.size())
        })
    }

    /// As a text mask has it. Each row ends with a line break.
    pub(crate) fn drawing(&self) -> String {
        let glyph = |tile: &Tile| if *tile == Tile::Floor { '#' } else { '.' };
        self.cells.rows().flat_map(|row| row.iter().map(glyph).chain(['\n'])).collect()
    }

    /// The number of pieces that a shape is in, and the first cell that is not in the largest.
    pub(crate) fn pieces(shape: &Tiles) -> (usize, Option<Pos>) {
        let pieces = Regions::of(shape, Tile::Floor);
        if pieces.count() < 2 {
            return (pieces.count(), None);
        }
        let mut sizes = vec![0; pieces.count()];
        shape.floor().filter_map(|cell| pieces.at(cell)).for_each(|piece| sizes[piece] += 1);
        let largest = (0..sizes.len()).rev().max_by_key(|&piece| sizes[piece]);
        (pieces.count(), shape.floor().find(|&cell| pieces.at(cell) != largest))
    }
}
