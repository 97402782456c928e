//! A monster is a fighter with a species, which is a file, and a mood.

pub(crate) mod ambush;
mod arrivals;
pub(crate) mod bosses;
pub(crate) mod deaths;
pub(crate) mod detours;
pub(crate) mod diving;
pub(crate) mod foes;
pub(crate) mod hedging;
pub(crate) mod pathfinding;
pub(crate) mod summoning;
pub(crate) mod tactics;
pub(crate) mod tiring;
pub(crate) mod weaknesses;

use bevy::{prelude::*, time::Stopwatch};
use bevy_rapier2d::prelude::Collider;
use serde::{Deserialize, Serialize};

use super::{
    actors::{ActorId, Fighter, Team},
    combat::{
        attacks::Attacker,
        conditions::Conditions,
        health::{Defence, Health},
        strikes::Strike,
    },
    physics::Body,
    terrain::{footing::Footing, props::Breakable},
};
use crate::{
    content::{Content, boss::WeaknessKind, monster::Species, verbs::moves::Stance},
    game::core::{rules::ActiveContent, schedule::TICK, space::TILE},
    levels::stock::item::Breed,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bosses::plugin, deaths::plugin, summoning::plugin));
    app.add_plugins((diving::plugin, hedging::plugin, weaknesses::plugin));
}

/// Seconds out of the hero's sight after which a monster has lost track, and the most that count.
const LOST_SECONDS: [f32; 2] = [1.0, 1.8];
/// A monster that has fought for this long can no longer be mended.
const MENDABLE_SECONDS: f32 = 60.0;

#[derive(Component, Clone, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct Monster {
    pub(crate) species: Breed,
    pub(crate) mood: Mood,
    /// The direction that it faces, with a length of 1.
    pub(crate) facing: Vec2,
    pub(super) attacks_made: u32,
    pub(crate) stance: Stance,
    /// Seconds since it noticed the hero.
    pub(super) alert_seconds: f32,
    /// A count of seconds that rises while the hero is out of its sight, and falls again.
    pub(crate) unseen_seconds: f32,
    /// Coins that it has stolen.
    pub(crate) loot: u32,
    /// Flags that it has pulled up.
    pub(crate) flags: u32,
    /// How much faster it is for having trampled a wrong flag. It is 0 for one that is not enraged.
    pub(crate) rage: f32,
    /// The phase of its fight, counted from 0.
    pub(crate) phase: usize,
    /// The phase in which it made its last attack.
    pub(super) last_attack_phase: Option<usize>,
    /// Its hiding place, while it is under a board.
    pub(crate) dive: Option<diving::Dive>,
    /// Once its weakness has been hit, the number of wounds at which the stun ends.
    pub(super) opening: Option<u32>,
    /// The damage that has passed its armour, and is not yet a whole wound.
    pub(super) grazes: f32,
    pub(crate) summoner: Option<ActorId>,
    /// How many summonings or splits lie behind the monster. It is 0 for one that was neither
    /// summoned nor split off.
    pub(crate) generation: u8,
}

impl Monster {
    pub(super) fn keep_track(&mut self, sees_hero: bool) {
        let change = if sees_hero || !self.mood.is_hunting() {
            -TICK.as_secs_f32()
        } else {
            TICK.as_secs_f32()
        };
        self.unseen_seconds = (self.unseen_seconds + change).clamp(0.0, LOST_SECONDS[1]);
    }

    /// Whether the monster can be ambushed. That lasts for a moment after it has seen the hero
    /// again.
    pub(crate) fn is_off_guard(&self, species: &Species) -> bool {
        species.weakness_in(self.phase) == Some(WeaknessKind::Ambush)
            && self.unseen_seconds > LOST_SECONDS[0]
    }

    /// Whether other monsters may heal this one. A boss that could be mended might never fall, and
    /// neither might two that mend each other.
    pub(super) fn can_be_mended(&self, content: &Content) -> bool {
        !content.monsters[&self.species.id].is_boss && self.alert_seconds < MENDABLE_SECONDS
    }

    /// Whether the monster looks like something else.
    pub(crate) fn is_disguised(&self, species: &Species) -> bool {
        species.disguise.is_some() && (self.stance != Stance::Open || self.mood == Mood::Unaware)
    }

    pub(crate) fn is_shielding(
        &self,
        species: &Species,
        attacker: &Attacker,
        conditions: &Conditions,
    ) -> bool {
        species.quirks.shield_degrees > 0.0
            && self.mood != Mood::Unaware
            && !conditions.is_stunned()
            && (attacker.swing.is_none() || attacker.winding_up().is_some())
    }

    /// Whether its shield covers this direction from it.
    pub(crate) fn shields_from(&self, species: &Species, way: Vec2) -> bool {
        self.facing.dot(way.normalize_or_zero())
            >= ops::cos((species.quirks.shield_degrees / 2.0).to_radians())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mood {
    Unaware,
    /// It has just noticed the hero.
    Startled(Timer),
    /// It hunts the hero. The stopwatch holds the time since it was last busy with an attack.
    Hunting(Stopwatch),
    /// A boss comes into its arena. Nothing can touch it, and the hero stands and watches.
    Entering(Timer),
}

impl Mood {
    pub(crate) fn startled_for(seconds: f32) -> Self {
        Self::Startled(Timer::from_seconds(seconds, TimerMode::Once))
    }

    pub(crate) fn is_hunting(&self) -> bool {
        matches!(self, Self::Hunting(_))
    }
}

pub(crate) fn new_monster(
    breed: Breed,
    content: &Content,
    at: Vec2,
    mood: Mood,
) -> impl Bundle + use<> {
    let (fighter, monster) = monster_parts(breed, content, at, mood);
    (fighter.with_physics(), monster)
}

pub(super) fn monster_parts(
    breed: Breed,
    content: &Content,
    at: Vec2,
    mood: Mood,
) -> (Fighter, Monster) {
    let species = content.species(&breed);
    let health = Health { full: species.health, wounds: 0 };
    let mut fighter = Fighter::new(Team::Monsters, at, species.radius * TILE, health);
    (fighter.defence.knockback, fighter.defence.flinches) = (species.knockback, species.flinches);
    (fighter.footing.flies, fighter.footing.climbs_out) = (species.flies, species.is_boss);
    fighter.defence.wards = (species.quirks.ward_seconds > 0.0).into();
    (
        fighter,
        Monster {
            species: breed,
            mood,
            facing: Vec2::X,
            attacks_made: 0,
            stance: default(),
            alert_seconds: 0.0,
            unseen_seconds: 0.0,
            loot: 0,
            flags: 0,
            rage: 0.0,
            phase: 0,
            last_attack_phase: None,
            dive: None,
            opening: None,
            grazes: 0.0,
            summoner: None,
            generation: 0,
        },
    )
}

pub(super) fn regrow_wards(
    content: Res<ActiveContent>,
    mut monsters: Query<(&Monster, &mut Defence)>,
) {
    for (monster, mut defence) in &mut monsters {
        let seconds = content.species(&monster.species).quirks.ward_seconds;
        if seconds > 0.0 && !defence.was_hit_within(seconds) {
            defence.wards = 1;
        }
    }
}

/// Applies a changed content file or config to the monsters that already exist.
pub(super) fn follow_content(
    content: Res<ActiveContent>,
    mut monsters: Query<(
        &Monster,
        &mut Health,
        &mut Defence,
        &mut Footing,
        &mut Body,
        &mut Collider,
    )>,
) {
    if !content.is_changed() {
        return;
    }
    for (monster, mut health, mut defence, mut footing, mut body, mut collider) in &mut monsters {
        let species = content.species(&monster.species);
        *health = health.resized(species.health);
        (defence.knockback, defence.flinches) = (species.knockback, species.flinches);
        (footing.flies, footing.climbs_out) = (species.flies, species.is_boss);
        if body.radius != species.radius * TILE {
            body.radius = species.radius * TILE;
            *collider = Collider::ball(body.collision_radius());
        }
    }
}

/// Whether a monster is after the hero, a blow of one is still in the air, or a fuse burns.
pub(crate) fn is_fighting(world: &mut World) -> bool {
    world.query::<&Monster>().iter(world).any(|monster| monster.mood != Mood::Unaware)
        || world.query::<&Strike>().iter(world).any(|strike| strike.team != Team::Hero)
        || world.query::<&Breakable>().iter(world).any(|prop| prop.is_lit)
}
