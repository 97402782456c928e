//! A hero is a fighter with a class, which is a file, and with the components of [`HeroParts`].
//! This file makes it walk and dash.

pub(crate) mod abilities;
mod blink;
pub(crate) mod focus;
pub(crate) mod hints;
pub(crate) mod intent;
pub(crate) mod inventory;
pub(crate) mod perks;
pub(crate) mod powers;
pub(crate) mod sight;
pub(crate) mod weapon;

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_rapier2d::prelude::Velocity;
use serde::{Deserialize, Serialize};

use super::{
    actors::{ActorId, Fighter, Team},
    combat::{
        attacks::Attacker,
        conditions::Conditions,
        health::{Defence, Health},
    },
    items::relics::{TriggerEvent, announce},
    monsters::{Monster, Mood},
    physics::{Body, TOP_SPEED},
    steering::slip_round_corners,
    terrain::ground::Ground,
};
use crate::{
    content::{trigger::Trigger, verbs::effects::Rule},
    game::core::{
        commands::HeroCommand,
        cues::{Cue, CueKind},
        rules::ActiveContent,
        space,
    },
    levels::{grid::Pos, id::Id, terrain::Traits},
};
use abilities::Abilities;
use intent::Intent;
use inventory::Inventory;
use powers::HeroPowers;
use sight::Sight;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((blink::plugin, focus::plugin, hints::plugin));
}

/// The radius of a hero's body, in world units. A one-tile doorway leaves three to spare on each side.
pub(crate) const RADIUS: f32 = 5.0;

#[derive(Component, Clone, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct Hero {
    /// The id of its file in `heroes/`.
    pub(crate) class: Id,
    /// The direction that it faces, with a length of 1.
    pub(crate) facing: Vec2,
    /// Whether it has come down from another floor, and no tick has passed since.
    pub(super) is_arriving: bool,
}

impl Hero {
    pub(crate) fn new(class: Id, is_arriving: bool) -> Self {
        Self { class, facing: Vec2::NEG_Y, is_arriving }
    }
}

/// The hero's tile. It changes only when the hero enters another.
#[derive(Component, Clone, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct HeroTile {
    pub(crate) tile: Pos,
    /// Tiles walked on this level.
    pub(crate) steps: u32,
}

/// What a hero has beside what every [`Fighter`] has. Each is stored as a `SparseSet`, for the
/// reason that is given there.
#[derive(Bundle, Clone, Serialize, Deserialize)]
pub(crate) struct HeroParts {
    pub(super) hero: Hero,
    pub(super) tile: HeroTile,
    pub(super) inventory: Inventory,
    pub(super) abilities: Abilities,
    pub(super) intent: Intent,
    pub(super) sight: Sight,
}

pub(crate) fn new_hero(
    hero: Hero,
    inventory: Inventory,
    sight: Sight,
    tile: Pos,
    health: Health,
) -> impl Bundle {
    let mut fighter = Fighter::new(Team::Hero, space::centre(tile), RADIUS, health);
    fighter.footing.climbs_out = true;
    let tile = HeroTile { tile, steps: 0 };
    let parts = HeroParts { hero, tile, inventory, abilities: default(), intent: default(), sight };
    (parts, fighter.with_physics())
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Walker {
    id: &'static ActorId,
    hero: &'static mut Hero,
    inventory: &'static Inventory,
    intent: &'static Intent,
    abilities: &'static mut Abilities,
    body: &'static Body,
    attacker: &'static Attacker,
    conditions: &'static Conditions,
    defence: &'static mut Defence,
    velocity: &'static mut Velocity,
}

pub(super) fn move_heroes(
    mut commands: Commands,
    ground: Res<Ground>,
    powers: HeroPowers,
    mut heroes: Query<Walker>,
    monsters: Query<&Monster>,
    mut cues: MessageWriter<Cue>,
) {
    // A hero stands and watches while a boss makes its entrance.
    let is_watching = monsters.iter().any(|monster| matches!(monster.mood, Mood::Entering(_)));
    for walker in heroes.iter_mut().sort::<&ActorId>() {
        let WalkerItem { mut hero, mut abilities, mut defence, mut velocity, intent, body, .. } =
            walker;
        let stands_still = is_watching || abilities.focus.is_slowing_time;
        let (powers, dash) = (powers.of(&hero, walker.inventory), &mut abilities.dash);
        let heading = if stands_still { Vec2::ZERO } else { intent.heading.vector() };
        if let Some(charge) =
            walker.attacker.swing.as_ref().filter(|_| walker.attacker.is_charging())
        {
            hero.facing = charge.aim;
        } else if !dash.is_under_way() {
            let wanted = intent.aim.vector().try_normalize().or(heading.try_normalize());
            hero.facing = wanted.unwrap_or(hero.facing);
            if intent.has(HeroCommand::Dash) && dash.cooldown.is_ready() && !is_watching {
                // A dash goes the way that the hero walks, whatever the aim.
                hero.facing = heading.normalize_or(hero.facing);
                dash.start(powers.class.dash_duration, powers.dash_seconds);
                cues.write(Cue(CueKind::Dash, body.at));
                commands.trigger(TriggerEvent::for_hero(Trigger::Dash, *walker.id));
            }
        }
        (defence.is_dodging, defence.safe_seconds, defence.knockback) =
            (dash.is_under_way() || walker.attacker.is_charging(), powers.safe_seconds, 1.0);
        let (wish, open) = if dash.is_under_way() {
            (hero.facing * powers.class.dash_pace, &ground.shots)
        } else {
            let wading = if powers.has_sure_feet { 1.0 } else { ground.pace(body.at) };
            let swinging = if walker.attacker.swing.is_some() { powers.weapon.pace } else { 1.0 };
            (heading * wading.min(walker.conditions.pace()).min(swinging), &ground.walk)
        };
        let wish = (wish * powers.speed).clamp_length_max(TOP_SPEED);
        let walk = slip_round_corners(open, body.at, RADIUS, wish);
        velocity.linear = (walk + defence.recoil()).clamp_length_max(TOP_SPEED);
    }
}

pub(super) fn track_heroes(
    mut commands: Commands,
    content: Res<ActiveContent>,
    ground: Res<Ground>,
    mut heroes: Query<(&ActorId, &Hero, &Body, &Inventory, &mut HeroTile)>,
    mut cues: MessageWriter<Cue>,
) {
    for (&id, hero, body, inventory, mut last) in heroes.iter_mut().sort::<&ActorId>() {
        let tile = space::tile_at(body.at);
        if tile == last.tile {
            continue;
        }
        *last = HeroTile { tile, steps: last.steps + tile.manhattan(last.tile) as u32 };
        debug!("hero entered {tile}");
        cues.write(Cue(CueKind::Step, body.at));
        commands.trigger(TriggerEvent::for_hero(Trigger::Step, id));
        if ground.terrain(tile).has(Traits::SLOWS) {
            cues.write(Cue(CueKind::Splash, body.at));
            if let Some(source) = inventory.perk_with(&hero.class, &content, Rule::SureFeet) {
                announce(&mut commands, &source, inventory);
            }
        }
    }
}

/// Keeps each hero's full health up to date. Relics, coins and the config can each change the
/// number of hearts.
pub(super) fn follow_powers(
    powers: HeroPowers,
    mut heroes: Query<(&Hero, &Inventory, &mut Health)>,
) {
    for (hero, inventory, mut health) in &mut heroes {
        let resized = health.resized(powers.of(hero, inventory).hearts);
        health.set_if_neq(resized);
    }
}
