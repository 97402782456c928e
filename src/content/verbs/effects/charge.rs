//! The hero rushes forward, untouchable, through monsters and the walls of a maze.

use super::{Effect, EffectAction};
use crate::content::{
    attack::{Attack, Blow, Shape, Travel},
    inflicts::Inflicts,
    reader::Reader,
};

/// Tiles beyond the hero's body at which a charge hits.
const RADIUS: f32 = 0.6;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let blow = Blow {
        shape: Shape::Lane { length: keys.number("length", 1.0..=10.0, None), radius: RADIUS },
        turn_degrees: 0.0,
        travel: Travel::Rush { speed: keys.number("speed", 4.0..=30.0, Some(15.0)) },
    };
    let attack = Attack {
        blows: vec![blow],
        sound: keys.sound(),
        inflicts: Inflicts::read(keys, 3.0),
        ..Attack::default()
    };
    Effect::triggered([EffectAction::Charge {
        attack,
        damage: keys.whole("damage", 0..=100, None) as u32,
    }])
}
