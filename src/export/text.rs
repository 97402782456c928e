//! One character to a tile, or for a minefield to a square of its answer board.

use std::io::{self, Write};

use crate::levels::{
    Level,
    grid::{Pos, Symbol, Tile},
};

pub(crate) fn write(level: &Level, route: &[Pos], out: &mut dyn Write) -> io::Result<()> {
    if let Some(minefield) = level.minefield() {
        return minefield.board.rows().iter().try_for_each(|row| writeln!(out, "{row}"));
    }
    let mut symbols = level.tiles.map(Tile::symbol);
    route.iter().for_each(|&pos| symbols[pos] = b'*');
    for (lock, letter) in level.locks().iter().zip(b'a'..) {
        symbols.fill(lock.door, letter.to_ascii_uppercase());
        symbols[lock.key] = letter;
    }
    symbols[level.exit] = b'>';
    symbols[level.start] = b'@';
    symbols.rows().try_for_each(|row| out.write_all(row).and_then(|()| writeln!(out)))
}
