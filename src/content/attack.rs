//! An attack as data. Its shape is stated here once, and serves the warning, the damage and the bot.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::{inflicts::Inflicts, reader::Reader, verbs::attacks};
use crate::levels::id::Id;

/// Tiles from the hero beyond which no monster attacks. The default camera always shows this far.
pub(crate) const ATTACK_RANGE: f32 = 7.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub(crate) blows: Vec<Blow>,
    /// The picture that is drawn over a sweep, or as each bolt.
    pub(crate) picture: Option<Id>,
    pub(crate) sound: Option<Id>,
    pub(crate) inflicts: Inflicts,
    #[serde(rename = "deed")]
    pub(crate) special: Option<SpecialAction>,
    /// Whether the attack is a lunge that goes through walls, and leaves them broken.
    pub(crate) breaks_walls: bool,
    /// The picture that is drawn where a lob lands, in place of a fireball.
    pub(crate) burst: Option<Id>,
}

/// An action of a monster other than a blow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SpecialAction {
    /// The monster summons others. At most `most` of them are alive at once.
    Summon {
        monster: Id,
        count: u32,
        most: u32,
    },
    Mend {
        health: u32,
        tiles: f32,
    },
    Die,
    /// The monster pulls up a flag within this many tiles, and keeps it until it is slain.
    PullFlag {
        tiles: f32,
    },
    /// The monster makes this many numbers unreadable, for a while.
    CoverNumbers {
        count: u32,
        seconds: f32,
    },
    /// The monster lights a mine near the hero, which bursts after these seconds unless it is flagged.
    LightMine {
        tiles: f32,
        seconds: f32,
        damage: u32,
    },
    /// The monster hides under a safe square, which trembles together with `decoys` mines. Unless
    /// that square is dug within these seconds, it bursts up under the hero with a radius of `tiles`.
    Dive {
        decoys: u32,
        seconds: f32,
        tiles: f32,
    },
    /// The monster sets others round itself, this many tiles away and each inside a hedge that
    /// lasts for `hedge_seconds`.
    Plant {
        monster: Id,
        count: u32,
        tiles: f32,
        hedge_seconds: f32,
    },
    /// The monster grows hedges, which wither after these seconds.
    GrowHedges {
        pattern: HedgePattern,
        tiles: i32,
        seconds: f32,
    },
    /// The monster grows this share of the walls of a maze over its arena.
    GrowMaze {
        share: f32,
        seconds: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum HedgePattern {
    /// A ring round the monster.
    Ring,
    /// A ring round the hero.
    Cage,
    /// A straight wall halfway between the two.
    Wall,
}

/// One part of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub(crate) shape: Shape,
    /// The blow's angle away from the aim, anticlockwise.
    pub(crate) turn_degrees: f32,
    pub(crate) travel: Travel,
}

/// The ground that a blow can hurt, from the attacker's centre forward. Lengths are in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shape {
    /// Everything within `radius` of a line.
    Lane { length: f32, radius: f32 },
    /// A slice of a circle.
    Fan { radius: f32, degrees: f32 },
}

/// How a blow covers its shape. Speeds are in tiles a second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Travel {
    AtOnce,
    /// A bolt flies along the shape.
    Bolt {
        speed: f32,
    },
    /// The attacker runs along the shape, and the lane is wider by its body.
    Rush {
        speed: f32,
    },
    /// The blow lands after these seconds, this many tiles from where the target stood.
    Lob {
        seconds: f32,
        tiles: f32,
    },
}

impl Attack {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let attack = keys.verb(&attacks::VERBS).unwrap_or_default();
        Self {
            picture: keys.picture(false).map(|(name, _)| name),
            sound: keys.sound(),
            inflicts: Inflicts::read(keys, 1.0),
            ..attack
        }
    }

    /// Reads an attack, and refuses one that only a monster can make.
    pub(super) fn read_for_hero(keys: &mut Reader) -> Self {
        let attack = Self::read(keys);
        if attack.special.is_some() || attack.breaks_walls {
            keys.refuse(
                "verb",
                "only a monster can do this",
                "use verb = \"sweep\", \"thrust\", \"shoot\" or \"lob\"",
            );
        }
        attack
    }

    /// Reads an attack that nobody winds up, and refuses one that does not carry its own warning.
    pub(super) fn read_falling(keys: &mut Reader) -> Self {
        let attack = Self::read(keys);
        let is_lob = |blow: &Blow| matches!(blow.travel, Travel::Lob { .. });
        if attack.special.is_some() || !attack.blows.iter().all(is_lob) {
            keys.refuse("verb", "this attack would come without a warning", "use verb = \"lob\"");
        }
        attack
    }

    pub(super) fn of(blows: impl IntoIterator<Item = Blow>) -> Self {
        Self { blows: blows.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn doing(special: SpecialAction) -> Self {
        Self { special: Some(special), ..Self::default() }
    }

    /// Tiles from the attacker to the end of its longest blow.
    pub(crate) fn reach(&self) -> f32 {
        let reach = |blow: &Blow| {
            if let Travel::Lob { .. } = blow.travel { ATTACK_RANGE } else { blow.shape.reach() }
        };
        self.blows.iter().map(reach).fold(0.0, f32::max)
    }

    /// Returns the tiles a second at which a lunge carries the attacker, and for how many seconds.
    pub(crate) fn rush(&self) -> Option<(f32, f32)> {
        self.blows.iter().find_map(|blow| match blow.travel {
            Travel::Rush { speed } => Some((speed, blow.shape.reach() / speed)),
            _ => None,
        })
    }

    /// Returns the attack with each blow this many tiles longer.
    pub(crate) fn extended(mut self, tiles: f32) -> Self {
        for blow in &mut self.blows {
            let (Shape::Lane { length: reach, .. } | Shape::Fan { radius: reach, .. }) =
                &mut blow.shape;
            *reach = (*reach + tiles).clamp(0.5, 20.0);
        }
        self
    }
}

impl Shape {
    pub(crate) fn reach(self) -> f32 {
        let (Self::Lane { length: reach, .. } | Self::Fan { radius: reach, .. }) = self;
        reach
    }
}
