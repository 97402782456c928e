//! Ways for a monster to move while it hunts.

use std::sync::Arc;

verbs! { Arc<dyn Movement>:
    chase,
    circle,
    keep_away,
    stand,
}

/// What a hunting monster knows of the hero.
pub(crate) struct Bearing {
    pub(crate) tiles: f32,
    pub(crate) is_in_sight: bool,
    /// Whether a whole body could go straight there.
    pub(crate) is_open: bool,
    /// Whether a pit, spikes or a prop lies on the line between them.
    pub(crate) is_across_hazard: bool,
    /// Since it noticed the hero, or since its last attack was over.
    pub(crate) seconds_hunting: f32,
}

/// A direction, as a mix of three. All zero is standing still.
#[derive(Default)]
pub(crate) struct Steering {
    /// Straight at the hero.
    pub(crate) toward: f32,
    /// To the left of that.
    pub(crate) sideways: f32,
    /// Along the shortest walk to the hero.
    pub(crate) onward: f32,
}

pub(crate) trait Movement: Send + Sync {
    fn steer(&self, hero: &Bearing) -> Steering;

    /// Whether it would rather go on moving than attack.
    fn holds_fire(&self, _: &Bearing) -> bool {
        false
    }
}

/// The way to the hero: through the corridors, and straight where nothing is in between.
fn approach(hero: &Bearing) -> Steering {
    let is_near = hero.is_open && hero.tiles < 3.0;
    Steering { toward: f32::from(hero.is_open), onward: f32::from(!is_near), sideways: 0.0 }
}
