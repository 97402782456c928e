//! Health, and the one message that lowers it.

use bevy::{prelude::*, time::Stopwatch};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    content::inflicts::Inflicts,
    game::{
        core::{schedule::TICK, space::TILE},
        sim::{actors::ActorId, items::relics::ChainDepth},
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Hit>().add_message::<HeartsLost>();
}

/// World units a second at which a hit throws a body back, and the seconds until that has faded.
const KNOCKBACK_SPEED: f32 = 11.0 * TILE;
const RECOIL_SECONDS: f32 = 0.22;
/// The largest multiple of the knockback speed. It keeps a body below the top speed.
const MOST_PUSH: f32 = 4.0;
/// World units a second of recoil above which a body is off its feet.
const THROWN_SPEED: f32 = 2.5 * TILE;

/// The health of a fighter. A hero's health is counted in hearts.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Health {
    pub(crate) full: u32,
    pub(crate) wounds: u32,
}

impl Health {
    pub(crate) fn left(self) -> u32 {
        self.full.saturating_sub(self.wounds)
    }

    pub(crate) fn share_left(self) -> f32 {
        self.left() as f32 / self.full as f32
    }

    /// Whether a potion is worth a detour: two hearts are missing, or one is and few are left.
    pub(crate) fn needs_potion(self) -> bool {
        self.wounds >= 2 || self.wounds > 0 && self.left() <= 2
    }

    pub(crate) fn heal(&mut self, amount: u32) {
        self.wounds = self.wounds.saturating_sub(amount);
    }

    /// Returns this health with a new maximum. Nobody dies of a changed number, and nobody comes
    /// back to life by one.
    pub(crate) fn resized(self, full: u32) -> Self {
        Self { full, wounds: if self.left() == 0 { full } else { self.wounds.min(full - 1) } }
    }
}

/// How a body takes a hit, and the last one that it took.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Defence {
    /// The share of a hit's push that the body takes.
    pub(crate) knockback: f32,
    /// Whether a hit breaks off its attack.
    pub(crate) flinches: bool,
    /// Seconds for which the body is safe after a hit.
    pub(crate) safe_seconds: f32,
    /// Whether blows pass through the body.
    pub(crate) is_dodging: bool,
    /// The number of wards. Each takes one hit in the body's place.
    pub(crate) wards: u32,
    /// The last push, until that has met a wall.
    pub(crate) throw: Option<Throw>,
    since_hit: Option<Stopwatch>,
    push: Vec2,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Throw {
    pub(crate) is_heavy: bool,
    pub(crate) chain_depth: ChainDepth,
}

impl Defence {
    /// Starts the knockback and the moment of safety after a hit. A hit without a push leaves the
    /// push of the last one as it is.
    pub(crate) fn take_blow(&mut self, hit: &Hit, at: Vec2) {
        let push = hit.inflicts.push;
        // A body that climbs out of a pit is no longer being thrown.
        let left = if hit.source == HitSource::Pit { Vec2::ZERO } else { self.recoil() };
        self.push = if push > 0.0 {
            (at - hit.from).normalize_or_zero()
                * KNOCKBACK_SPEED
                * (self.knockback * push).min(MOST_PUSH)
        } else {
            left
        };
        self.since_hit = Some(default());
        if push > 0.0 {
            self.throw = Some(Throw {
                is_heavy: push >= Inflicts::HEAVY_PUSH,
                chain_depth: hit.chain_depth,
            });
        }
    }

    pub(crate) fn was_hit_within(&self, seconds: f32) -> bool {
        self.since_hit.as_ref().is_some_and(|since| since.elapsed_secs() < seconds)
    }

    pub(crate) fn is_safe(&self) -> bool {
        self.is_dodging || self.was_hit_within(self.safe_seconds)
    }

    /// The direction in which the last hit is still throwing the body, if it is.
    pub(crate) fn thrown(&self) -> Option<Vec2> {
        Some(self.recoil()).filter(|recoil| recoil.length() > THROWN_SPEED).map(Vec2::normalize)
    }

    /// What is left of the last hit's push, as a velocity.
    pub(crate) fn recoil(&self) -> Vec2 {
        let faded =
            self.since_hit.as_ref().map_or(1.0, |since| since.elapsed_secs() / RECOIL_SECONDS);
        self.push * (1.0 - faded).max(0.0)
    }
}

/// Something tries to hurt a body.
#[derive(Message)]
pub(crate) struct Hit {
    pub(crate) source: HitSource,
    /// The entity that is hit.
    pub(crate) target: Entity,
    pub(crate) damage: u32,
    /// The hit pushes its target away from this point.
    pub(crate) from: Vec2,
    pub(crate) inflicts: Inflicts,
    /// Who struck, if anyone did.
    pub(crate) by: Option<ActorId>,
    pub(crate) chain_depth: ChainDepth,
}

impl Hit {
    /// Makes a hit that deals its damage and inflicts nothing else.
    pub(crate) fn new(source: HitSource, target: Entity, damage: u32, from: Vec2) -> Self {
        Self {
            source,
            target,
            damage,
            from,
            inflicts: Inflicts::NOTHING,
            by: None,
            chain_depth: default(),
        }
    }
}

/// A hero has lost hearts, to the cause with this id.
#[derive(Message)]
pub(crate) struct HeartsLost {
    pub(crate) to: Id,
    pub(crate) hearts: u32,
}

#[derive(Clone, Debug, Default, PartialEq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum HitSource {
    Weapon,
    Relic,
    Monster(Id),
    /// A mine that the hero dug up.
    Mine,
    ArmedMine,
    /// The shockwave of a chord.
    Shockwave,
    /// A loop of hedge that closes.
    Crush,
    Snare,
    /// What falls from the roof when a second wave comes.
    CaveIn,
    Barrel,
    Spikes,
    Pit,
    Fire,
    /// A shock that water carried.
    Water,
    /// Being thrown against something.
    #[default]
    Crash,
    /// Lunging into a pillar.
    Pillar,
    /// Being dug out from under a board.
    DugOut,
    /// Losing the last of its brood.
    BroodLost,
}

impl HitSource {
    /// The monster's id, or else the variant's name.
    pub(crate) fn id(&self) -> Id {
        if let Self::Monster(id) = self { id.clone() } else { Id::new(<&str>::from(self)) }
    }

    /// Whether a dash, a ward, burrowing or the moment of safety after a hit protects from a hit of
    /// this source.
    pub(crate) fn can_be_warded_off(&self) -> bool {
        !matches!(
            self,
            Self::Mine | Self::ArmedMine | Self::Pit | Self::Snare | Self::DugOut | Self::BroodLost
        )
    }

    /// Whether its damage is in hearts, even when a monster takes it.
    pub(crate) fn counts_in_hearts(&self) -> bool {
        matches!(
            self,
            Self::Monster(_)
                | Self::Mine
                | Self::ArmedMine
                | Self::Barrel
                | Self::CaveIn
                | Self::Snare
                | Self::Spikes
                | Self::Pit
        )
    }
}

pub(crate) fn recover(mut defences: Query<&mut Defence>) {
    for mut defence in &mut defences {
        if let Some(since) = &mut defence.since_hit {
            since.tick(TICK);
        }
    }
}
