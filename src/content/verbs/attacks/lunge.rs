//! The attacker throws itself along a line, and hurts what it runs into.

use crate::content::{
    attack::{Attack, Blow, Shape, Travel},
    reader::Reader,
};

/// Tiles by which the lane is wider than the body on each side, so that bumping counts.
const MARGIN: f32 = 0.1;

pub(super) fn read(keys: &mut Reader) -> Attack {
    let shape = Shape::Lane { length: keys.number("length", 0.5..=12.0, None), radius: MARGIN };
    let speed = keys.number("speed", 1.0..=30.0, Some(10.0));
    Attack {
        breaks_walls: keys.switch("breaks_walls", false),
        ..Attack::of([Blow { shape, turn_degrees: 0.0, travel: Travel::Rush { speed } }])
    }
}
