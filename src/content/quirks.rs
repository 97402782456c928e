//! What sets a monster apart beside how it moves and attacks. A monster's file and an elite's have
//! the same keys for these, so any trait combines with any monster.

use super::{
    attack::{Attack, Travel},
    inflicts::PatchKind,
    reader::Reader,
};

#[derive(Clone, Default)]
pub(crate) struct Quirks {
    /// Blows from within this angle round its facing are stopped.
    pub(crate) shield_degrees: f32,
    /// A bubble takes one blow for it, and is back after this long without a hit. With 0 the
    /// monster has no bubble.
    pub(crate) ward_seconds: f32,
    /// What the monster leaves on each tile that it enters.
    pub(crate) trail: Option<PatchKind>,
    pub(crate) is_fireproof: bool,
    /// When it dies, this many plain ones of its kind appear, at half health.
    pub(crate) twins: u32,
    pub(crate) coins: u32,
    pub(crate) deaths: Vec<DeathAttack>,
}

/// An attack that a monster makes as it dies.
#[derive(Clone)]
pub(crate) struct DeathAttack {
    pub(crate) attack: Attack,
    pub(crate) damage: u32,
    /// Whether the attack also hurts other monsters and barrels.
    pub(crate) hurts_all: bool,
}

impl Quirks {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let trail = keys.optional_choice("trail");
        if matches!(trail, Some(PatchKind::Mine | PatchKind::Flag)) {
            keys.refuse(
                "trail",
                "a mine goes off only under a monster",
                "use trail = \"fire\" or \"water\"",
            );
        }
        Self {
            shield_degrees: keys.number("shield_degrees", 0.0..=270.0, Some(0.0)),
            ward_seconds: keys.number("ward_seconds", 0.0..=60.0, Some(0.0)),
            trail,
            is_fireproof: keys.switch("fireproof", false),
            twins: keys.whole("twins", 0..=4, Some(0)) as u32,
            coins: keys.whole("coins", 0..=30, Some(0)) as u32,
            deaths: keys.section_if_given("death", DeathAttack::read).into_iter().collect(),
        }
    }

    pub(super) fn with(&self, more: &Self) -> Self {
        Self {
            shield_degrees: self.shield_degrees.max(more.shield_degrees),
            ward_seconds: if more.ward_seconds > 0.0 {
                more.ward_seconds
            } else {
                self.ward_seconds
            },
            trail: more.trail.or(self.trail),
            is_fireproof: self.is_fireproof || more.is_fireproof,
            twins: self.twins.max(more.twins),
            coins: self.coins + more.coins,
            deaths: [&self.deaths[..], &more.deaths].concat(),
        }
    }
}

impl DeathAttack {
    fn read(keys: &mut Reader) -> Self {
        let attack = Attack::read(keys);
        // The dead cannot wind up, and only a lob carries its own warning.
        if attack.blows.iter().any(|blow| !matches!(blow.travel, Travel::Lob { .. })) {
            keys.refuse(
                "verb",
                "this attack would come without a warning",
                "use verb = \"lob\", \"summon\" or \"mend\"",
            );
        }
        Self {
            attack,
            damage: keys.whole("damage", 0..=30, Some(1)) as u32,
            hurts_all: keys.switch("hurts_all", false),
        }
    }
}
