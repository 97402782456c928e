//! Moss, cracks and rubble, laid out in patches by noise.
//!
//! It is cosmetic and a pure function of the seed and the tile, so it is worked out only for the
//! tiles that get drawn.

use noise::{NoiseFn, Perlin};

use super::{Seed, grid::Pos, scramble};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wear {
    Cracks,
    Rubble,
}

pub(crate) struct Weathering {
    damp: Perlin,
    strain: Perlin,
    salt: u64,
}

impl Weathering {
    pub(crate) fn new(seed: &Seed) -> Self {
        Self {
            damp: Perlin::new(seed.number("damp") as u32),
            strain: Perlin::new(seed.number("strain") as u32),
            salt: seed.number("variety"),
        }
    }

    /// Whether moss grows at the top left corner of a tile.
    pub(crate) fn is_mossy(&self, corner: Pos) -> bool {
        sample(&self.damp, corner, 0.13) + 0.45 * sample(&self.damp, corner, 0.41) > 0.45
    }

    /// Rubble lies where the rock is strained most, with cracks around it.
    pub(crate) fn wear(&self, pos: Pos) -> Option<Wear> {
        let jitter = (self.variety(pos) >> 8) % 100;
        match sample(&self.strain, pos, 0.17) - jitter as f64 / 200.0 {
            0.38.. => Some(Wear::Rubble),
            0.16.. => Some(Wear::Cracks),
            _ => None,
        }
    }

    /// A number for choosing among pictures that mean the same.
    pub(crate) fn variety(&self, pos: Pos) -> u32 {
        scramble(self.salt ^ ((pos.x as u64) << 32) ^ u64::from(pos.y as u32)) as u32
    }
}

/// Noise between about -1 and 1. The offset keeps it off whole coordinates, where it is zero.
pub(super) fn sample(noise: &Perlin, pos: Pos, per_tile: f64) -> f64 {
    noise.get([f64::from(pos.x) * per_tile + 0.37, f64::from(pos.y) * per_tile + 0.61])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::grid::Area;

    #[test]
    fn moss_grows_in_patches() {
        let weathering = Weathering::new(&Seed::new("moss"));
        let map = Area::square(Pos::default(), 100);
        let mossy: Vec<_> = map.tiles().filter(|&pos| weathering.is_mossy(pos)).collect();
        let in_company = mossy.iter().filter(|pos| weathering.is_mossy(pos.by(1, 0))).count();
        assert!((500..3000).contains(&mossy.len()), "{} mossy corners", mossy.len());
        assert!(in_company * 2 > mossy.len());
    }
}
