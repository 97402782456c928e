//! Judges from a monster's file whether it gives the hero an opening by itself.
//!
//! The game makes every other monster tire, so these rules err toward saying that it gives none.

use super::{
    monster::{Species, Tactic},
    verbs::moves::Evasion,
};

/// The shortest opening that a player can be asked to use.
const LEAST_OPENING_SECONDS: f32 = 0.8;
/// What a player may lose between the end of one swing and the start of the next.
const SWING_SLACK_SECONDS: f32 = 0.25;
/// A speed in tiles a second. A hero at the default speed of 6 catches up with a monster that is no
/// faster.
const CATCHABLE_SPEED: f32 = 5.6;
/// A monster comes up to the hero if it attacks only from within this many tiles, or walks for
/// this many seconds before each attack from farther off.
const CLOSE_TILES: f32 = 3.0;
const LEAST_WALK_SECONDS: f32 = 0.3;
/// The hero can get behind a shield that is no wider than this, and turns no farther in a second.
const FLANKABLE_DEGREES: f32 = 180.0;
/// Tiles between the centres of the hero and the largest monster when their bodies touch.
const TOUCHING_TILES: f32 = 0.8;

impl Species {
    /// Whether the hero can lure the monster onto any tile, such as a mine, by walking away from
    /// it.
    pub(crate) fn can_be_led(&self) -> bool {
        !self.flies && self.comes_to_the_hero()
    }

    /// Whether a hero whose swings are this many seconds apart can wound the monster without its
    /// tiring.
    pub(crate) fn gives_an_opening(&self, swing_seconds: f32) -> bool {
        let (ward_seconds, two_blows) =
            (self.quirks.ward_seconds, swing_seconds + SWING_SLACK_SECONDS);
        if ward_seconds > 0.0 && ward_seconds < two_blows {
            return false;
        }
        // A ward takes the first blow, so an opening must then last until the second.
        let needed = LEAST_OPENING_SECONDS.max(if ward_seconds > 0.0 { two_blows } else { 0.0 });
        let is_passed = match self.evasion() {
            Evasion::None => true,
            Evasion::Burrows => self.lies_open_after_attacks(needed),
            // The monster is open as well for as long as the hero faces away.
            Evasion::TurnsToStone => self.lies_open_after_attacks(LEAST_OPENING_SECONDS),
            Evasion::KeepsDistance | Evasion::Flees => {
                self.speed * self.top_pace() <= CATCHABLE_SPEED
            }
        };
        let is_shield_passed = self.quirks.shield_degrees == 0.0
            || self.can_be_flanked()
            || self.evasion() != Evasion::Flees && self.lies_open_after_attacks(needed);
        is_passed && is_shield_passed && (!self.flies || self.can_be_drawn_off_a_pit())
    }

    fn comes_to_the_hero(&self) -> bool {
        let leaves_time_to_walk = |tactic: &Tactic| {
            tactic.every > 1
                || tactic.within <= CLOSE_TILES
                || tactic.after_seconds >= LEAST_WALK_SECONDS
        };
        self.closes_in() && self.attacks.iter().all(leaves_time_to_walk)
    }

    /// Whether a flier can be lured away from a pit. A common monster that keeps its distance
    /// follows the hero out of a room. An arena has no way out.
    fn can_be_drawn_off_a_pit(&self) -> bool {
        self.comes_to_the_hero() || !self.is_boss && self.evasion() == Evasion::KeepsDistance
    }

    /// Whether the hero can get behind the monster's shield. One that does not come to the hero may
    /// stand with its back to a wall.
    fn can_be_flanked(&self) -> bool {
        self.comes_to_the_hero()
            && self.turn_degrees > 0.0
            && self.turn_degrees.max(self.quirks.shield_degrees) <= FLANKABLE_DEGREES
    }

    /// Whether the monster always attacks a hero who stands beside it, and then stays there for
    /// this long.
    fn lies_open_after_attacks(&self, seconds: f32) -> bool {
        let stays = |tactic: &Tactic| {
            tactic.attack.rush().is_none() && tactic.recovery_seconds / self.top_pace() >= seconds
        };
        let is_in_range =
            |tactic: &Tactic| tactic.within >= TOUCHING_TILES || self.evasion() == Evasion::Burrows;
        self.attacks.iter().all(stays)
            && self.attacks.iter().any(|tactic| tactic.is_always_ready() && is_in_range(tactic))
    }

    fn top_pace(&self) -> f32 {
        self.phases.iter().map(|phase| phase.pace).fold(1.0, f32::max)
    }
}
