//! The shape of a maze that is not a rectangle.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::scaling;
use crate::levels::grid::{Grid, Pos, Regions, Tile, Tiles};

/// Whether each pixel of a picture is dark or light. `None` is transparent.
pub(crate) type Shades = Grid<Option<MaskCells>>;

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
    source: Source,
    /// Where it was read from, which makes no difference to its mazes.
    pub(crate) file: Option<Arc<Path>>,
    /// The last result of scaling the picture. It is cached, because the picture may have millions
    /// of pixels.
    last_fit: Arc<Mutex<Option<(MaskCells, Arc<Tiles>)>>>,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    /// A drawing, with floor for each cell. It gives the maze its size.
    Drawing(Arc<Tiles>),
    /// A picture, which is scaled to the maze.
    Picture(Arc<Shades>),
}

/// Which part of a picture is the maze. What is transparent never is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum MaskCells {
    /// The maze is drawn dark on a light ground.
    Dark,
    /// The maze is drawn light on a dark ground.
    Light,
}

impl PartialEq for Mask {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Mask {
    fn new(source: Source) -> Self {
        Self { source, file: None, last_fit: Arc::default() }
    }

    pub(crate) fn drawn(cells: impl Into<Arc<Tiles>>) -> Self {
        Self::new(Source::Drawing(cells.into()))
    }

    pub(crate) fn pictured(shades: Shades) -> Self {
        Self::new(Source::Picture(shades.into()))
    }

    pub(crate) fn read_from(self, file: Option<Arc<Path>>) -> Self {
        Self { file, ..self }
    }

    /// The mask's picture, or `None` if the mask is a drawing.
    pub(crate) fn picture(&self) -> Option<&Shades> {
        if let Source::Picture(shades) = &self.source { Some(shades) } else { None }
    }

    pub(crate) fn own_size(&self) -> Option<[i32; 2]> {
        let Source::Drawing(cells) = &self.source else { return None };
        Some([cells.width(), cells.height()])
    }

    /// The shape of a maze of this size, with floor wherever it has a cell.
    pub(crate) fn fitted(&self, width: i32, height: i32, part: MaskCells) -> Arc<Tiles> {
        let shades = match &self.source {
            Source::Drawing(cells) => return cells.clone(),
            Source::Picture(shades) => shades,
        };
        let mut last_fit = self.last_fit.lock().unwrap_or_else(PoisonError::into_inner);
        last_fit.take_if(|(old, fit)| (*old, fit.width(), fit.height()) != (part, width, height));
        let scaled = || (part, Arc::new(scaling::scale(shades, part, width, height)));
        last_fit.get_or_insert_with(scaled).1.clone()
    }

    /// The shape as a text mask has it. Each row ends with a line break. A picture has a cell for
    /// each dark pixel.
    pub(crate) fn drawing(&self) -> String {
        let cells = match &self.source {
            Source::Drawing(cells) => cells,
            Source::Picture(shades) => {
                &shades.map(|shade| Tile::floor_if(shade == Some(MaskCells::Dark))).into()
            }
        };
        let glyph = |tile: &Tile| if *tile == Tile::Floor { '#' } else { '.' };
        cells.rows().flat_map(|row| row.iter().map(glyph).chain(['\n'])).collect()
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
