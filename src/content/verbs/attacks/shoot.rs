//! Bolts fly in a fan round the aim, each until it meets a foe, a wall or the end of its lane.

use crate::content::{
    attack::{Attack, Blow, Shape, Travel},
    reader::Reader,
};

/// The radius of a bolt, in tiles.
const BOLT_RADIUS: f32 = 0.16;

pub(super) fn read(keys: &mut Reader) -> Attack {
    let length = keys.number("length", 1.0..=12.0, None);
    let speed = keys.number("speed", 1.0..=30.0, Some(7.0));
    let bolts = keys.whole("bolts", 1..=24, Some(1));
    let apart = keys.number("degrees_apart", 1.0..=180.0, Some(20.0));
    // In a whole ring one bolt goes straight at the target. A fan is even on both sides.
    let middle = if bolts as f32 * apart >= 360.0 { 0.0 } else { (bolts - 1) as f32 / 2.0 };
    let bolt = |index| Blow {
        shape: Shape::Lane { length, radius: BOLT_RADIUS },
        turn_degrees: (index as f32 - middle) * apart,
        travel: Travel::Bolt { speed },
    };
    Attack::of((0..bolts).map(bolt))
}
