//! What perks do. Each verb reads its keys into an [`Effect`], which is plain data.
//! `game/sim/items/effects.rs` applies it, and `description.rs` puts it into words.

mod description;

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::content::{
    attack::Attack,
    inflicts::{Inflicts, PatchKind},
    trigger::Trigger,
};

verbs! { Effect:
    afflict,
    arc,
    blink,
    breach,
    charge,
    detonate,
    dowse,
    echo,
    grow,
    heal,
    lay,
    parry,
    pay,
    pull,
    quake,
    raise,
    ransom,
    recharge,
    refresh,
    reveal,
    revive,
    shockwave,
    strike,
    sure_feet,
    survey,
    swap,
    ward,
    wealth,
}

/// What one perk does.
#[derive(Clone, Default)]
pub(crate) struct Effect {
    /// The actions, which are applied in order, each time that the relic's trigger fires.
    pub(crate) actions: Vec<EffectAction>,
    /// What the effect adds to the hero's numbers: always if the effect lasts, and otherwise during
    /// a surge.
    pub(crate) boosts: Option<Boosts>,
    /// The rule that the effect changes for as long as the relic is held.
    pub(crate) rule: Option<Rule>,
}

impl Effect {
    fn triggered(actions: impl Into<Vec<EffectAction>>) -> Self {
        Self { actions: actions.into(), boosts: None, rule: None }
    }

    fn lasting(rule: Rule) -> Self {
        Self { actions: Vec::new(), boosts: None, rule: Some(rule) }
    }

    /// Whether the effect works for as long as the relic is held, and so takes no trigger.
    pub(crate) fn lasts(&self) -> bool {
        self.actions.is_empty()
    }

    /// Whether its trigger must be about one monster.
    pub(crate) fn needs_target(&self) -> bool {
        self.actions.iter().any(|action| matches!(action, EffectAction::HitTarget { .. }))
    }

    /// Whether it takes the hero somewhere, which nothing but a button may do.
    pub(crate) fn moves_hero(&self) -> bool {
        (self.actions.iter())
            .any(|it| matches!(it, EffectAction::Charge { .. } | EffectAction::Swap))
    }
}

/// One thing that an effect does to the game. The "spot" is where the trigger happened.
#[derive(Clone)]
pub(crate) enum EffectAction {
    Heal {
        hearts: u32,
    },
    GiveCoins {
        coins: u32,
    },
    /// Gives one ward, unless the hero has `most` already.
    GiveWard {
        most: u32,
    },
    RefreshDash,
    /// Makes the effect's boosts count for this long.
    StartSurge {
        seconds: f32,
    },
    /// Attacks at once, in the direction in which the hero attacks or faces.
    Strike {
        attack: Attack,
        damage: u32,
        from: Origin,
    },
    /// Hits the monster that the trigger was about.
    HitTarget {
        damage: u32,
        inflicts: Inflicts,
    },
    /// Hits the monster nearest to the spot, then the one nearest to that, and so on.
    HitChain {
        monsters: u32,
        leap_tiles: f32,
        damage: u32,
        inflicts: Inflicts,
    },
    LayPatches(PatchLine),
    /// Flags the mine nearest to the spot, on the board of the hero's room.
    FlagNearestMine,
    /// Opens this many of the safe squares nearest to the spot.
    OpenSquares {
        count: u32,
    },
    /// Sets off every flag and armed mine near the hero.
    Detonate,
    /// Sends out the shockwave of this number.
    Shockwave {
        number: u8,
        from: Origin,
    },
    /// Lays a board round the hero, unless there is one, and flags this many of its mines.
    Survey {
        seconds: f32,
        flags: u32,
    },
    GrowHedges {
        shape: HedgeShape,
        /// Tiles along a trail or a wall, or from a ring's middle to its hedge.
        size: i32,
        from: Origin,
        seconds: f32,
    },
    /// Brings down a maze's walls, and the monsters' hedges, within this many tiles of the hero.
    Quake {
        tiles: f32,
    },
    /// Drags the monsters within this many tiles of the hero to a flag, or else to the spot.
    Pull {
        tiles: f32,
    },
    /// The hero rushes forward, untouchable, and hits all in the way.
    Charge {
        attack: Attack,
        damage: u32,
    },
    /// The hero trades places with the monster that is aimed at.
    Swap,
    /// Takes this many seconds off the wait for the ability and for each relic that a button fires.
    Recharge {
        seconds: f32,
    },
}

/// A change to the rules, which the system that it concerns looks for among the hero's relics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rule {
    Parry {
        damage: u32,
    },
    Ransom {
        coins: u32,
    },
    Revive {
        hearts: u32,
    },
    SureFeet,
    /// A dash passes through a thin wall.
    Blink,
    /// Every shockwave rolls out a second time.
    Echo,
    /// The weapon deals 1 more damage for each time that the hero carries this many coins.
    Wealth {
        coins: u32,
        most: u32,
    },
    /// Once a second, this kind of hit takes a share of a boss's health, whatever its armour. In a
    /// family's bonus the share counts once for each of its relics that is held.
    Breach {
        by: BreachKind,
        share: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum BreachKind {
    Weapon,
    Mine,
    Shockwave,
    Fire,
    Shock,
    /// A crash, a crush, or a blow that would throw a smaller monster.
    Force,
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HedgeShape {
    /// A line that runs the way that the hero faces.
    Trail,
    /// A line across the way that the hero faces.
    Wall,
    Ring,
}

/// Where an action starts.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Origin {
    Hero,
    /// Where the trigger happened.
    Spot,
    /// Halfway from the hero to the spot.
    Between,
}

/// Patches on all tiles within `radius` of a line, which runs `length` tiles the way that the hero faces.
#[derive(Clone, Copy)]
pub(crate) struct PatchLine {
    pub(crate) kind: PatchKind,
    pub(crate) from: Origin,
    pub(crate) radius: f32,
    pub(crate) length: u32,
    pub(crate) seconds: f32,
}

/// Amounts that are added to the hero's numbers. A rate of 0.25 is a quarter faster.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Boosts {
    pub(crate) hearts: i32,
    pub(crate) damage: i32,
    /// Tiles added to the weapon's reach.
    pub(crate) reach: f32,
    pub(crate) walk_rate: f32,
    pub(crate) swing_rate: f32,
    pub(crate) dash_rate: f32,
    /// Added to the knockback of the weapon.
    pub(crate) push: f32,
    pub(crate) flags: i32,
    /// Tiles added to the blast of an armed mine.
    pub(crate) blast: f32,
    /// Added to the number of every shockwave.
    pub(crate) shockwave: i32,
}

impl Boosts {
    /// Whether the boosts make a difference to what this trigger stands for.
    pub(crate) fn bears_on(&self, moment: Trigger) -> bool {
        match moment {
            Trigger::Hurt => self.hearts != 0,
            Trigger::Hit => self.damage != 0 || self.push != 0.0,
            Trigger::Swing => self.reach != 0.0 || self.swing_rate != 0.0,
            Trigger::Step => self.walk_rate != 0.0,
            Trigger::Dash => self.dash_rate != 0.0,
            Trigger::Flag => self.flags != 0,
            Trigger::Blast => self.blast != 0.0,
            Trigger::Chord => self.shockwave != 0,
            _ => false,
        }
    }
}

impl std::ops::Add for Boosts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            hearts: self.hearts + other.hearts,
            damage: self.damage + other.damage,
            reach: self.reach + other.reach,
            walk_rate: self.walk_rate + other.walk_rate,
            swing_rate: self.swing_rate + other.swing_rate,
            dash_rate: self.dash_rate + other.dash_rate,
            push: self.push + other.push,
            flags: self.flags + other.flags,
            blast: self.blast + other.blast,
            shockwave: self.shockwave + other.shockwave,
        }
    }
}
