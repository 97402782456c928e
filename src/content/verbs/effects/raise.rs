//! Changes the hero's numbers for some seconds or for as long as the relic is held. A negative amount is a price.

use std::sync::Arc;

use super::{Boosts, Effect, Wearer, counted};
use crate::content::reader::Reader;

struct Raise {
    boosts: Boosts,
    /// 0 is for good.
    seconds: f32,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    let boosts = Boosts {
        hearts: keys.whole("hearts", -30..=30, Some(0)),
        damage: keys.whole("damage", -100..=100, Some(0)),
        reach: keys.number("reach", -4.0..=4.0, Some(0.0)),
        walk_rate: keys.number("walk_rate", -0.5..=4.0, Some(0.0)),
        swing_rate: keys.number("swing_rate", -0.5..=4.0, Some(0.0)),
        dash_rate: keys.number("dash_rate", -0.5..=4.0, Some(0.0)),
    };
    let raise = Raise { boosts, seconds: keys.number("seconds", 0.0..=60.0, Some(0.0)) };
    if boosts.hearts != 0 && !raise.lasts() {
        keys.refuse("hearts", "hearts cannot come and go", "leave out `hearts` or `seconds`");
    }
    if boosts == Boosts::default() {
        keys.refuse("verb", "it raises nothing", "add an amount, such as hearts = 1");
    }
    Arc::new(raise)
}

impl Effect for Raise {
    fn words(&self) -> String {
        let Boosts { hearts, damage, reach, walk_rate, swing_rate, dash_rate } = self.boosts;
        let rate = |share: f32, deed, more, less| {
            let way = if share > 0.0 { more } else { less };
            (share != 0.0).then(|| format!("{deed} {:.0}% {way}", 100.0 * share.abs()))
        };
        let sign = if hearts > 0 { '+' } else { '-' };
        let parts = [
            (hearts != 0).then(|| format!("{sign}{}", counted(hearts.unsigned_abs(), "heart"))),
            (damage != 0).then(|| format!("{damage:+} damage")),
            (reach != 0.0).then(|| format!("{reach:+} tiles of reach")),
            rate(walk_rate, "walk", "faster", "slower"),
            rate(swing_rate, "swing", "faster", "slower"),
            rate(dash_rate, "dash", "more often", "less often"),
        ];
        let words = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        if self.lasts() { words } else { format!("{words} for {} s", self.seconds) }
    }

    fn boosts(&self) -> Option<Boosts> {
        Some(self.boosts)
    }

    fn lasts(&self) -> bool {
        self.seconds == 0.0
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.surge(self.seconds)
    }
}
