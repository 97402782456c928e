//! The letters by which the text format shows doors, gates and ledges.

use crate::levels::{
    dungeon::layout::{LOCK_COLOURS, MOST_LEVERS},
    grid::Side,
    id::Id,
    stock::item::Part,
};

/// The letter of the key with this colour. Its door has the capital.
pub(crate) fn of_key(colour: usize) -> u8 {
    b'a' + colour as u8
}

/// The letter of a level's lever with this index. Its gates have the capital.
pub(crate) fn of_lever(index: usize) -> u8 {
    of_key(LOCK_COLOURS.len() + index)
}

/// The digit that lies on a ledge's lower side on a number pad.
pub(crate) fn of_ledge(down: Side) -> u8 {
    b"8624"[down as usize]
}

/// Each letter with what it stands for. A lever's name is its letter.
pub(crate) fn all_parts() -> impl Iterator<Item = (u8, Part)> {
    let locks = (0..LOCK_COLOURS.len()).flat_map(|colour| {
        [
            (of_key(colour), Part::Key(colour)),
            (of_key(colour).to_ascii_uppercase(), Part::Door(colour)),
        ]
    });
    let gates = (0..MOST_LEVERS).map(of_lever).flat_map(|letter| {
        let name = Id::new(char::from(letter).to_string());
        [(letter, Part::Lever(name.clone())), (letter.to_ascii_uppercase(), Part::Gate(name))]
    });
    locks.chain(gates).chain(Side::ALL.map(|down| (of_ledge(down), Part::Ledge(down))))
}
