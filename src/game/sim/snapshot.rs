//! All the state of a level in play, as one value. Whatever a tick reads and changes belongs here.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    actors::{ActorId, Fighter, LastActorId},
    board::Board,
    doors::{Door, DoorKey},
    exit::Exit,
    hero::{Hero, HeroTile},
    intent::Intent,
    loot::{EmptyChest, Pickup},
    monsters::Monster,
    sight::Sight,
    spawns::PendingSpawns,
    strikes::Strike,
};

/// Each list is in the order of its ids.
#[derive(Clone, Serialize)]
pub(crate) struct Snapshot {
    hero: (Hero, HeroTile, Fighter),
    monsters: Vec<(Monster, Fighter)>,
    strikes: Vec<(ActorId, Strike)>,
    pickups: Vec<(ActorId, Pickup)>,
    empty_chests: Vec<(ActorId, EmptyChest)>,
    keys: Vec<(ActorId, DoorKey)>,
    doors: Vec<(ActorId, Door)>,
    last_id: LastActorId,
    pending: PendingSpawns,
    intent: Intent,
    sight: Sight,
    exit: Exit,
    board: Option<Board>,
}

impl Snapshot {
    /// `None` where there is no hero.
    pub(crate) fn take(world: &mut World) -> Option<Self> {
        let (hero, entity) = with_entities::<Hero>(world).pop()?;
        let monsters = with_entities::<Monster>(world).into_iter();
        Some(Self {
            hero: (hero, world.get::<HeroTile>(entity)?.clone(), fighter_of(world, entity)?),
            monsters: monsters
                .map(|(it, entity)| Some((it, fighter_of(world, entity)?)))
                .collect::<Option<_>>()?,
            strikes: with_ids(world),
            pickups: with_ids(world),
            empty_chests: with_ids(world),
            keys: with_ids(world),
            doors: with_ids(world),
            last_id: world.resource::<LastActorId>().clone(),
            pending: world.resource::<PendingSpawns>().clone(),
            intent: world.resource::<Intent>().clone(),
            sight: world.resource::<Sight>().clone(),
            exit: world.resource::<Exit>().clone(),
            board: world.get_resource().cloned(),
        })
    }
}

fn with_ids<C: Component + Clone>(world: &mut World) -> Vec<(ActorId, C)> {
    let mut all = world.query::<(&ActorId, &C)>();
    all.iter(world).sort::<&ActorId>().map(|(&id, it)| (id, it.clone())).collect()
}

fn with_entities<C: Component + Clone>(world: &mut World) -> Vec<(C, Entity)> {
    let mut all = world.query::<(&ActorId, &C, Entity)>();
    all.iter(world).sort::<&ActorId>().map(|(_, it, entity)| (it.clone(), entity)).collect()
}

fn fighter_of(world: &World, entity: Entity) -> Option<Fighter> {
    Some(Fighter {
        id: *world.get(entity)?,
        team: *world.get(entity)?,
        body: *world.get(entity)?,
        health: *world.get(entity)?,
        defence: world.get(entity).cloned()?,
        attacker: world.get(entity).cloned()?,
    })
}
