//! One character to a tile, or for a minefield to a square of its answer board.

use std::io::{self, Write};

use crate::levels::{
    Level,
    drawn::letters,
    grid::{Pos, Symbol, Tile},
};

pub(crate) fn write(level: &Level, route: &[Pos], out: &mut dyn Write) -> io::Result<()> {
    if let Some(minefield) = level.minefield() {
        return minefield.board.rows().iter().try_for_each(|row| writeln!(out, "{row}"));
    }
    let mut symbols = level.tiles.map(Tile::symbol);
    route.iter().for_each(|&pos| symbols[pos] = b'*');
    for ledge in level.ledges() {
        symbols.fill(ledge.tiles, letters::of_ledge(ledge.down));
    }
    let keys = level.locks().iter().map(|lock| letters::of_key(lock.colour));
    let levers = level.gates().iter().map(|gate| letters::of_lever(level.lever_of(gate)));
    for ((tiles, opener), letter) in level.barriers().zip(keys.chain(levers)) {
        symbols.fill(tiles, letter.to_ascii_uppercase());
        symbols[opener] = letter;
    }
    symbols[level.exit] = b'>';
    symbols[level.start] = b'@';
    symbols.rows().try_for_each(|row| out.write_all(row).and_then(|()| writeln!(out)))
}
