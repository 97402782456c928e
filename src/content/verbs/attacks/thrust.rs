//! Hits everything along a line at once.

use crate::content::{
    attack::{Attack, Blow, Shape, Travel},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    let shape = Shape::Lane {
        length: keys.number("length", 0.5..=12.0, None),
        radius: keys.number("width", 0.1..=4.0, Some(0.6)) / 2.0,
    };
    Attack::of([Blow { shape, turn_degrees: 0.0, travel: Travel::AtOnce }])
}
