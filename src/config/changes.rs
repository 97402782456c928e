//! A change to one number of a config, as a way down or a harder mode makes it.

use super::{
    Config,
    keys::Key,
    value::{Kind, Value},
};

/// The keys that a way down may not change. They decide whether rooms fit and how large a floor is,
/// so no change to them is safe for every config.
const SIZE_KEYS: [&str; 10] = [
    "version",
    "width",
    "height",
    "rooms",
    "room_min",
    "room_max",
    "halls",
    "hall_size",
    "corridor_width",
    "passage_width",
];

/// Multiplies the value of a key by `times`, and then adds `add`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) key: &'static Key,
    pub(crate) times: f64,
    pub(crate) add: f64,
}

impl Key {
    /// Whether a way down can change this key for one floor.
    pub(crate) fn can_be_changed_by_a_way(&self) -> bool {
        matches!(self.default(), Value::Whole(_) | Value::Number(_))
            && !self.belongs_to_whole_run()
            && !SIZE_KEYS.contains(&self.name_in_section())
            && self.section() != "camera"
    }
}

impl Config {
    /// Applies a change. The result stays within the key's range, unless depth has scaled it past
    /// that, and the mines stay within what the board can hold.
    pub(crate) fn change(&mut self, Change { key, times, add }: Change) {
        let value = match (key.kind, (key.get)(self)) {
            (Kind::Whole(least, most), Value::Whole(old)) => {
                Value::Whole(((f64::from(old) * times + add).round() as i32).clamp(least, most))
            }
            (Kind::Number(least, most), Value::Number(old)) => {
                Value::Number((old * times + add).clamp(least, most.max(old)))
            }
            _ => return,
        };
        (key.set)(self, value);
        self.minefield.mines = self.minefield.mines.min(self.minefield.most_mines());
    }
}
