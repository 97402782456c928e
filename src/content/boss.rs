//! The parts of a monster's file that make a long fight: a weakness, and phases.

use strum::{EnumString, VariantNames};

use super::{monster::Species, reader::Reader};

/// Armour, and the one thing that opens it.
#[derive(Clone, Copy)]
pub(crate) struct Weakness {
    pub(crate) to: WeaknessKind,
    /// The share of all other damage that its armour stops.
    pub(crate) armour: f32,
    /// Seconds for which an opening leaves it stunned and without armour.
    pub(crate) seconds: f32,
    /// The share of its health that the opening itself takes. `most_share` is the most that it
    /// loses before it gets up.
    pub(crate) share: f32,
    pub(crate) most_share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum WeaknessKind {
    /// The monster lunges into a pillar.
    Pillar,
    /// The hero's weapon hits the monster while it has lost track of the hero.
    Ambush,
    Mine,
    /// The monster steps into one of a maze's snares.
    Snare,
    /// The shockwave of a chord reaches the monster.
    Chord,
    /// The last of the monsters that it has summoned or planted is slain.
    Brood,
    /// The hero digs the square under which the monster hides.
    Dig,
}

/// A part of the fight after the first.
#[derive(Clone)]
pub(crate) struct Phase {
    /// The phase begins when this share of the health is left.
    pub(crate) below: f32,
    /// The factor on the monster's speed, and on the rate at which it recovers from attacks.
    pub(crate) pace: f32,
    pub(crate) says: Option<String>,
    /// What opens the monster's armour in this phase, in place of what its weakness names.
    pub(crate) weak_to: Option<WeaknessKind>,
}

impl Weakness {
    pub(super) fn read(keys: &mut Reader) -> Self {
        Self {
            to: keys.choice("to", "pillar"),
            armour: keys.number("armour", 0.0..=1.0, Some(0.75)),
            seconds: keys.number("seconds", 0.5..=15.0, Some(3.0)),
            share: keys.number("share", 0.01..=1.0, Some(0.05)),
            most_share: keys.number("most_share", 0.01..=1.0, Some(1.0)),
        }
    }
}

impl Species {
    /// Fits the monster to a game whose chords have no shockwave. Armour that only a chord opens is
    /// taken away, and a phase that asks for a chord keeps the first weakness.
    pub(super) fn do_without_chords(&mut self) {
        for phase in &mut self.phases {
            if phase.weak_to == Some(WeaknessKind::Chord) {
                (phase.weak_to, phase.says) = (None, None);
            }
        }
        if self.weakness.take_if(|weakness| weakness.to == WeaknessKind::Chord).is_some() {
            self.advice = None;
        }
    }
}

impl Phase {
    pub(super) fn read(keys: &mut Reader) -> Self {
        Self {
            below: keys.number("below", 0.05..=0.95, None),
            pace: keys.number("pace", 0.25..=3.0, Some(1.0)),
            says: keys.sentence("says"),
            weak_to: keys.optional_choice("weak_to"),
        }
    }
}
