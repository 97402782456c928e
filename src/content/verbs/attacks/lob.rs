//! Things fly over every wall, and burst where the target stood. Their ground is marked all the while.

use crate::content::{
    attack::{Attack, Blow, Shape, Travel},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    let shape = Shape::Fan { radius: keys.number("radius", 0.5..=4.0, None), degrees: 360.0 };
    let seconds = keys.number("seconds", 0.3..=5.0, Some(0.9));
    let (ring, spread) =
        (keys.whole("ring", 0..=12, Some(0)), keys.number("spread", 0.5..=6.0, Some(2.5)));
    let blow =
        |turn_degrees, tiles| Blow { shape, turn_degrees, travel: Travel::Lob { seconds, tiles } };
    let blows = (0..ring).map(|nth| blow(360.0 * nth as f32 / ring as f32, spread));
    Attack {
        burst: keys.picture_under("burst", false).map(|(name, _)| name),
        ..Attack::of(blows.chain([blow(0.0, 0.0)]))
    }
}
