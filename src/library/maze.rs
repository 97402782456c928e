//! The options of a maze, and a way to run the maze algorithms on their own.

use super::generator::Generator;
pub use crate::levels::maze::{Algorithm, Ends, Mask, MaskCells};
use crate::{
    config::ConfigError,
    levels::{
        Seed,
        grid::{Pos, Side},
        maze::{self, Move, Watcher},
    },
};

struct Openings(Vec<(Pos, Side)>);

impl Watcher for Openings {
    fn saw(&mut self, step: Move) {
        if let Move::Open(cell, side) = step {
            self.0.push((Pos::new(cell.x, cell.y), side));
        }
    }
}

/// The walls that an algorithm opens in a grid of cells, in order, each as a cell and one of its
/// sides.
///
/// These are cells and not tiles. It is the maze that [`Generator::maze`] gives for the same seed.
///
/// ```
/// use deepwarren::maze::{self, Algorithm};
///
/// let opened = maze::carve(Algorithm::Prim, 10, 10, "moss")?;
/// assert_eq!(opened.len(), 99);
/// for (cell, side) in opened {
///     println!("{cell} is joined to {}", cell.step(side));
/// }
/// # Ok::<(), deepwarren::ConfigError>(())
/// ```
pub fn carve(
    algorithm: Algorithm,
    width: i32,
    height: i32,
    seed: impl ToString,
) -> Result<Vec<(Pos, Side)>, ConfigError> {
    let generator = Generator::maze().algorithm(algorithm).width(width).height(height).build()?;
    let mut openings = Openings(Vec::new());
    maze::generate(&generator.config.maze, &Seed::new(seed), &mut openings);
    Ok(openings.0)
}
