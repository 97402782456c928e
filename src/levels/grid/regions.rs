//! The connected patches of one kind of tile.
//!
//! Runs of tiles are joined row by row. Unlike a flood, that reads memory in order, so a tile costs
//! the same in a level of any size.

use super::{Pos, Tile, Tiles};

pub(crate) struct Regions {
    /// The runs, row by row and left to right.
    runs: Vec<Run>,
    /// Where each row's runs begin, and where the last row's end.
    rows: Vec<usize>,
    count: u32,
}

/// The columns `first..end` of a row.
#[derive(Clone, Copy)]
struct Run {
    first: i32,
    end: i32,
    /// While runs are being joined, this is an earlier run of the same patch, or the run itself if
    /// it is the first. Afterwards it is the patch's number.
    patch: u32,
}

impl Regions {
    pub(crate) fn of(tiles: &Tiles, kind: Tile) -> Self {
        let (mut runs, mut rows) = (Vec::new(), vec![0]);
        let mut above = 0..0;
        for row in tiles.rows() {
            let (mut end, row_start) = (0, runs.len());
            for alike in row.chunk_by(|a, b| a == b) {
                let first = end;
                end += alike.len() as i32;
                if alike[0] != kind {
                    continue;
                }
                let new = runs.len();
                runs.push(Run { first, end, patch: new as u32 });
                while !above.is_empty() && runs[above.start].end <= first {
                    above.start += 1;
                }
                for other in above.clone() {
                    if runs[other].first >= end {
                        break;
                    }
                    let [a, b] = [new, other].map(|run| first_of_patch(&mut runs, run));
                    runs[a.max(b)].patch = a.min(b) as u32;
                }
            }
            above = row_start..runs.len();
            rows.push(runs.len());
        }
        let mut count = 0;
        for run in 0..runs.len() {
            let earlier = runs[run].patch as usize;
            runs[run].patch = if earlier == run { count } else { runs[earlier].patch };
            count += u32::from(earlier == run);
        }
        Self { runs, rows, count }
    }

    pub(crate) fn count(&self) -> usize {
        self.count as usize
    }

    /// The patch that holds a tile, numbered from 0.
    pub(crate) fn at(&self, pos: Pos) -> Option<usize> {
        let y = usize::try_from(pos.y).ok()?;
        let row = &self.runs[*self.rows.get(y)?..*self.rows.get(y + 1)?];
        let run = row.get(row.partition_point(|run| run.end <= pos.x))?;
        (run.first <= pos.x).then_some(run.patch as usize)
    }
}

/// Finds the first run of a run's patch. It halves the path on its way, which speeds up the next
/// search.
fn first_of_patch(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].patch as usize != run {
        runs[run].patch = runs[runs[run].patch as usize].patch;
        run = runs[run].patch as usize;
    }
    run
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::levels::{Seed, grid::Distances};

    #[test]
    fn two_tiles_share_a_patch_exactly_when_a_walk_joins_them() {
        let dice = &mut Seed::new(1).stream("static");
        for _ in 0..30 {
            let mut tiles = Tiles::new(20, 14, Tile::Wall);
            for pos in tiles.area().grown(-1).tiles().filter(|_| dice.random_bool(0.6)) {
                tiles[pos] = Tile::Floor;
            }
            let regions = Regions::of(&tiles, Tile::Floor);
            for from in tiles.floor() {
                let walk = Distances::measure(&tiles, from);
                for to in tiles.area().grown(1).tiles() {
                    assert_eq!(regions.at(to) == regions.at(from), walk.at(to).is_some());
                }
            }
            assert_eq!(
                tiles.floor().filter_map(|pos| regions.at(pos)).max(),
                Some(regions.count() - 1)
            );
        }
    }
}
