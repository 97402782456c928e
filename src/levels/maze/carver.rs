//! What every algorithm carves with: it opens walls and tells the watcher.

use rand::RngExt;

use super::{Cell, Move, Watcher};
use crate::levels::{
    Dice,
    grid::{Grid, Pos, Side, Tile, Tiles},
};

pub(super) struct Carver<'a, W> {
    /// The maze's size, in cells.
    pub(super) width: i32,
    pub(super) height: i32,
    /// The maze's shape, with floor wherever there is a cell, all in one piece. `None` means the
    /// whole rectangle.
    pub(super) shape: Option<&'a Tiles>,
    pub(super) tiles: Tiles,
    pub(super) watcher: &'a mut W,
}

impl<'a, W: Watcher> Carver<'a, W> {
    pub(super) fn new(
        [width, height]: [i32; 2],
        shape: Option<&'a Tiles>,
        watcher: &'a mut W,
    ) -> Self {
        Self { width, height, shape, tiles: uncarved([width, height], shape), watcher }
    }

    #[inline]
    pub(super) fn open(&mut self, cell: Cell, side: Side) {
        self.decide(cell, side, true);
    }

    /// Opens a wall that still stands if `open` is true, and else leaves it. For a random choice,
    /// this is faster than a branch in the caller.
    #[inline]
    pub(super) fn decide(&mut self, cell: Cell, side: Side, open: bool) {
        self.tiles[cell.tile().step(side)] = if open { Tile::Floor } else { Tile::Wall };
        if open {
            self.watcher.saw(Move::Open(cell, side));
        }
    }

    /// Opens or shuts the east or the south wall of each cell in a row, without telling the
    /// watcher.
    #[inline]
    pub(super) fn set_row(&mut self, y: i32, side: Side, are_open: impl Iterator<Item = bool>) {
        let (east, south) = walls_of_row(&mut self.tiles, y);
        let walls = if side == Side::East { east } else { south };
        for ([wall, _], is_open) in walls.iter_mut().zip(are_open) {
            *wall = Tile::floor_if(is_open);
        }
    }

    #[inline]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        match self.shape {
            Some(shape) => shape.is_floor(Pos::new(cell.x, cell.y)),
            None => (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y),
        }
    }

    /// The maze's cells, row by row.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<'a, W> {
        let (width, shape) = (self.width, self.shape);
        (0..self.height)
            .flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
            .filter(move |cell| shape.is_none_or(|shape| shape.is_floor(Pos::new(cell.x, cell.y))))
    }

    pub(super) fn random_cell(&self, dice: &mut Dice) -> Cell {
        if self.shape.is_some() {
            let nth = dice.random_range(0..self.cells().count());
            return self.cells().nth(nth).expect("it is one of them");
        }
        Cell { x: dice.random_range(0..self.width), y: dice.random_range(0..self.height) }
    }

    /// A value for each cell, with a ring of `outside` round them so that no look needs a check.
    pub(super) fn cell_grid<T: Copy>(&self, inside: T, outside: T) -> CellGrid<T> {
        let mut grid = Grid::new(self.width + 2, self.height + 2, outside);
        grid.fill(grid.area().grown(-1), inside);
        let mut grid = CellGrid(grid);
        self.shape.into_iter().flat_map(missing_cells).for_each(|cell| grid.set(cell, outside));
        grid
    }
}

/// The east walls of a row's cells, and their south walls, each with the tile that follows it.
#[inline]
pub(super) fn walls_of_row(tiles: &mut Tiles, y: i32) -> (&mut [[Tile; 2]], &mut [[Tile; 2]]) {
    let cells = tiles.width() as usize / 2;
    let first = tiles.offset(Cell { x: 0, y }.tile().step(Side::East));
    tiles.values_mut()[first..].as_chunks_mut().0[..2 * cells].split_at_mut(cells)
}

/// The tiles of a maze before carving: every cell is floor, and every wall stands.
pub(super) fn uncarved([width, height]: [i32; 2], shape: Option<&Tiles>) -> Tiles {
    let mut tiles = Tiles::new(2 * width + 1, 2 * height + 1, Tile::Wall);
    let row: Vec<_> =
        (0..tiles.width()).map(|x| if x % 2 == 1 { Tile::Floor } else { Tile::Wall }).collect();
    for cells in tiles.values_mut().chunks_mut(row.len()).skip(1).step_by(2) {
        cells.copy_from_slice(&row);
    }
    for cell in shape.into_iter().flat_map(missing_cells) {
        tiles[cell.tile()] = Tile::Wall;
    }
    tiles
}

fn missing_cells(shape: &Tiles) -> impl Iterator<Item = Cell> {
    shape.area().tiles().filter(|&pos| !shape.is_floor(pos)).map(|Pos { x, y }| Cell { x, y })
}

pub(super) struct CellGrid<T>(Grid<T>);

impl<T: Copy> CellGrid<T> {
    /// Where a cell lies among [`Self::values_mut`].
    #[inline]
    pub(super) fn offset(&self, cell: Cell) -> usize {
        self.0.offset(Pos::new(cell.x + 1, cell.y + 1))
    }

    /// The values row by row, with those of the ring round the maze.
    pub(super) fn values_mut(&mut self) -> &mut [T] {
        self.0.values_mut()
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> T {
        self.0.values()[self.offset(cell)]
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Cell, value: T) {
        let offset = self.offset(cell);
        self.0.values_mut()[offset] = value;
    }

    /// A random side of a cell whose neighbour's value passes a test.
    #[inline]
    pub(super) fn pick_side(
        &self,
        cell: Cell,
        dice: &mut Dice,
        test: impl Fn(T) -> bool,
    ) -> Option<Side> {
        let (here, row) = (self.offset(cell), self.0.width() as usize);
        let passes = |offset: usize| usize::from(test(self.0.values()[offset]));
        let set = passes(here - row)
            | passes(here + 1) << 1
            | passes(here + row) << 2
            | passes(here - 1) << 3;
        (set != 0).then(|| CHOICES[set][random_below(12, dice.random())])
    }
}

/// For each set of sides, its members repeated to fill twelve places, which 1 to 4 all divide.
pub(super) const CHOICES: [[Side; 12]; 16] = {
    let mut table = [[Side::North; 12]; 16];
    let mut set = 1;
    while set < 16 {
        let (mut place, mut side) = (0, 0);
        while place < 12 {
            if set >> side & 1 == 1 {
                table[set][place] = Side::ALL[side];
                place += 1;
            }
            side = (side + 1) % 4;
        }
        set += 1;
    }
    table
};

/// Scales 32 random bits to `0..bound` without a branch, with a bias of under `bound` in 2³².
#[inline]
pub(super) fn random_below(bound: usize, bits: u32) -> usize {
    ((u64::from(bits) * bound as u64) >> 32) as usize
}
