//! Hits everything in a slice of a circle at once. At 360 degrees it is a slam.

use crate::content::{
    attack::{Attack, Blow, Shape, Travel},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    let radius = keys.number("radius", 0.5..=8.0, None);
    let degrees = keys.number("degrees", 10.0..=360.0, Some(360.0));
    Attack::of([Blow {
        shape: Shape::Fan { radius, degrees },
        turn_degrees: 0.0,
        travel: Travel::AtOnce,
    }])
}
