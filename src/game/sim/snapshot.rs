//! All the state of a level in play, as one value. Whatever a tick reads and changes belongs here.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    actors::{ActorId, Fighter, LastActorId},
    boards::{mined_rooms::MinedRoom, minefield::Board},
    combat::strikes::Strike,
    hero::{Hero, HeroTile, intent::Intent, sight::Sight},
    items::{loot::Pickup, wares::Offer},
    monsters::{Monster, ambush::Ambush, bosses::Prizes},
    spawns::PendingSpawns,
    terrain::{
        doors::{Door, DoorKey},
        exit::Exit,
        footing::SpikeClock,
        ground::Ground,
        patches::Patches,
        props::{Breakable, Ornament},
    },
};
use crate::{
    content::Content,
    levels::{grid::Pos, stock::item::Item},
};

/// Each list is in the order of its ids.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    hero: (Hero, HeroTile, Fighter),
    monsters: Vec<(Monster, Fighter)>,
    strikes: Vec<(ActorId, Strike)>,
    pickups: Vec<(ActorId, Pickup)>,
    props: Vec<(Breakable, Fighter)>,
    ornaments: Vec<(ActorId, Ornament)>,
    offers: Vec<(ActorId, Offer)>,
    ambushes: Vec<(ActorId, Ambush)>,
    #[serde(default)]
    mined_rooms: Vec<(ActorId, MinedRoom)>,
    #[serde(default)]
    patches: Patches,
    #[serde(default)]
    prizes: Prizes,
    broken_tiles: Vec<Pos>,
    spike_clock: SpikeClock,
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

        Some(Self {
            hero: (hero, world.get::<HeroTile>(entity)?.clone(), fighter_of(world, entity)?),
            monsters: with_fighters(world)?,
            strikes: with_ids(world),
            pickups: with_ids(world),
            props: with_fighters(world)?,
            ornaments: with_ids(world),
            offers: with_ids(world),
            ambushes: with_ids(world),
            mined_rooms: with_ids(world),
            patches: world.resource::<Patches>().clone(),
            prizes: world.resource::<Prizes>().clone(),
            broken_tiles: world.resource::<Ground>().broken().to_vec(),
            spike_clock: world.resource::<SpikeClock>().clone(),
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

    /// Before the walls get their colliders.
    pub(crate) fn restore_ground(&self, ground: &mut Ground) {
        self.broken_tiles.iter().for_each(|&pos| ground.break_tile(pos));
        self.ambushes
            .iter()
            .filter(|it| it.1.is_shut())
            .for_each(|it| it.1.set_gates(ground, true));
    }

    /// The doors come before the rest, as they do in a new level.
    pub(crate) fn restore_doors(&self, world: &mut World) {
        self.doors.iter().for_each(|door| _ = world.spawn(door.clone()));
    }

    pub(crate) fn restore(self, world: &mut World) {
        // Naming every field makes a new one a compile error here.
        let Self {
            hero: (hero, tile, fighter),
            monsters,
            strikes,
            pickups,
            props,
            ornaments,
            offers,
            ambushes,
            mined_rooms,
            patches,
            prizes,
            broken_tiles: _,
            spike_clock,
            keys,
            doors: _,
            last_id,
            pending,
            intent,
            sight,
            exit,
            board,
        } = self;
        world.spawn((hero, tile, fighter.embodied()));
        monsters
            .into_iter()
            .for_each(|(monster, fighter)| _ = world.spawn((fighter.embodied(), monster)));
        world.spawn_batch(strikes);
        world.spawn_batch(pickups);
        props.into_iter().for_each(|(prop, fighter)| _ = world.spawn((fighter.embodied(), prop)));
        world.spawn_batch(ornaments);
        world.spawn_batch(offers);
        world.spawn_batch(ambushes);
        world.spawn_batch(mined_rooms);
        world.insert_resource(patches);
        world.insert_resource(prizes);
        world.insert_resource(spike_clock);
        world.spawn_batch(keys);
        world.insert_resource(last_id);
        world.insert_resource(pending);
        world.insert_resource(intent);
        world.insert_resource(sight);
        world.insert_resource(exit);
        board.into_iter().for_each(|board| world.insert_resource(board));
    }

    /// Whether the content has every monster and relic that is here or is still to come.
    pub(crate) fn fits(&self, content: &Content) -> bool {
        let items = || self.pending.iter().chain(&self.prizes.0).map(|(_, item)| item);
        let boss = match &self.exit {
            Exit::Barred(Some(boss)) | Exit::Guarded(boss) => Some(boss),
            Exit::Barred(None) | Exit::Open => None,
        };
        let present = self.monsters.iter().map(|(monster, _)| &monster.species);
        let lurking = self.ambushes.iter().flat_map(|(_, ambush)| &ambush.monsters).map(|it| &it.1);
        let offered = self.offers.iter().filter_map(|(_, offer)| offer.ware.relic.as_ref());
        let mut relics = offered.chain(items().filter_map(Item::relic));
        present
            .chain(items().filter_map(Item::breed))
            .chain(lurking)
            .all(|breed| content.has_breed(breed))
            && boss.is_none_or(|id| content.monsters.contains_key(id))
            && relics.all(|id| content.relics.contains_key(id))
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

fn with_fighters<C: Component + Clone>(world: &mut World) -> Option<Vec<(C, Fighter)>> {
    with_entities(world)
        .into_iter()
        .map(|(it, entity)| Some((it, fighter_of(world, entity)?)))
        .collect()
}

fn fighter_of(world: &World, entity: Entity) -> Option<Fighter> {
    Some(Fighter {
        id: *world.get(entity)?,
        team: *world.get(entity)?,
        body: *world.get(entity)?,
        health: *world.get(entity)?,
        defence: world.get(entity).cloned()?,
        attacker: world.get(entity).cloned()?,
        footing: world.get(entity).cloned()?,
        conditions: world.get(entity).cloned()?,
    })
}
