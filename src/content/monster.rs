//! A file in `monsters/`. `docs/modding.md` explains each key.

use std::sync::Arc;

use super::{
    attack::Attack,
    biome::Habitat,
    reader::Reader,
    verbs::moves::{self, Bearing, Movement, Steering},
};
use crate::levels::id::Id;

/// One kind of monster. Lengths are in tiles.
#[derive(Clone)]
pub(crate) struct Species {
    pub(crate) name: String,
    /// Two steps and a wind-up, or one still frame.
    pub(crate) picture: Id,
    pub(crate) habitat: Habitat,
    /// A boss guards a run's treasure, and is met nowhere else.
    pub(crate) is_boss: bool,
    pub(crate) health: u32,
    pub(crate) speed: f32,
    pub(crate) damage: u32,
    pub(crate) windup_seconds: f32,
    pub(crate) radius: f32,
    /// The share of a hit's push that it takes.
    pub(crate) knockback: f32,
    /// Whether a hit breaks off its attack.
    pub(crate) flinches: bool,
    /// Pits, water and spikes are nothing to it.
    pub(crate) flies: bool,
    pub(crate) notices_within: f32,
    /// `None` only while its file has a mistake.
    movement: Option<Arc<dyn Movement>>,
    /// It makes the first whose conditions hold.
    pub(crate) attacks: Vec<Tactic>,
}

/// An attack, and when a monster makes it.
#[derive(Clone)]
pub(crate) struct Tactic {
    pub(crate) attack: Attack,
    /// Of the monster's damage, rounded up.
    pub(crate) damage_share: f32,
    pub(crate) recovery_seconds: f32,
    within: f32,
    needs_room: bool,
    after_seconds: f32,
    every: u32,
}

impl Species {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let name = keys.name();
        let picture = keys.picture(true);
        if let Some((_, strip)) =
            picture.as_ref().filter(|(_, strip)| ![1, 3].contains(&strip.frames()))
        {
            let (frames, side) = (strip.frames(), strip.side());
            let help = format!("make it {}×{side} pixels: two steps and a wind-up", 3 * side);
            keys.refuse("picture", format!("the picture has {frames} frames, not 3 or 1"), help);
        }
        Self {
            name,
            picture: picture.map(|(name, _)| name).unwrap_or_default(),
            habitat: keys.habitat(),
            is_boss: keys.switch("boss", false),
            health: keys.whole("health", 1..=1000, None) as u32,
            speed: keys.number("speed", 0.5..=15.0, Some(3.0)),
            damage: keys.whole("damage", 0..=30, Some(1)) as u32,
            windup_seconds: keys.number("windup_seconds", 0.1..=5.0, Some(0.5)),
            // Any more would jam in a one-tile corridor.
            radius: keys.number("radius", 0.2..=0.45, Some(0.34)),
            knockback: keys.number("knockback", 0.0..=3.0, Some(1.0)),
            flinches: keys.switch("flinches", true),
            flies: keys.switch("flies", false),
            notices_within: keys.number("notices_within", 1.0..=12.0, Some(7.5)),
            movement: keys.section("move", |keys| keys.verb(&moves::VERBS)).flatten(),
            attacks: keys.sections("attacks", Tactic::read),
        }
    }

    pub(crate) fn steer(&self, hero: &Bearing) -> Steering {
        self.movement.as_ref().map(|movement| movement.steer(hero)).unwrap_or_default()
    }

    pub(crate) fn choose_attack(&self, hero: &Bearing, attacks_made: u32) -> Option<&Tactic> {
        if !hero.is_in_sight || self.movement.as_ref()?.holds_fire(hero) {
            return None;
        }
        self.attacks.iter().find(|tactic| {
            hero.tiles <= tactic.within
                // From so near there is nothing to bump into on the way.
                && (!tactic.needs_room || hero.is_open || hero.tiles < 1.5)
                && !(hero.is_across_hazard && tactic.attack.rush().is_some())
&& hero.seconds_hunting >= tactic.after_seconds
                && attacks_made % tactic.every == tactic.every - 1
        })
    }
}

impl Tactic {
    fn read(keys: &mut Reader) -> Self {
        let attack = Attack::read(keys);
        Self {
            within: keys.number("within", 0.5..=12.0, Some(attack.reach().max(0.5).into())),
            needs_room: keys.switch("needs_room", false),
            after_seconds: keys.number("after_seconds", 0.0..=10.0, Some(0.0)),
            every: keys.whole("every", 1..=20, Some(1)) as u32,
            damage_share: keys.number("damage_share", 0.0..=4.0, Some(1.0)),
            recovery_seconds: keys.number("recovery_seconds", 0.1..=10.0, Some(1.0)),
            attack,
        }
    }
}
