//! All the state of a level in play, as one value. Whatever a tick reads and changes belongs here,
//! and `tests/snapshot.rs` fails on any state that is left out without a reason.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    actors::{ActorId, Fighter, LastActorId},
    boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard, shockwaves::Shockwave},
    challenges::ChallengeState,
    combat::strikes::Strike,
    hero::{Hero, HeroParts, inventory::Inventory},
    items::{loot::Pickup, wares::Offer},
    mazes::{hunter::MazeHunt, weak_walls::WallDamage},
    monsters::{Monster, ambush::Ambush, bosses::Prizes},
    run_stats::GiftQuota,
    spawns::PendingSpawns,
    terrain::{
        doors::{Door, DoorKey},
        exit::Exit,
        footing::SpikeClock,
        gates::Lever,
        ground::Ground,
        hedges::Hedges,
        patches::Patches,
        props::{Breakable, Ornament},
    },
};
use crate::{
    content::Content,
    levels::{grid::Pos, stock::item::Item},
};

/// The state of a level in play. Each list is in the order of its ids.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    heroes: Vec<(HeroParts, Fighter)>,
    monsters: Vec<(Monster, Fighter)>,
    strikes: Vec<(ActorId, Strike)>,
    pickups: Vec<(ActorId, Pickup)>,
    props: Vec<(Breakable, Fighter)>,
    ornaments: Vec<(ActorId, Ornament)>,
    offers: Vec<(ActorId, Offer)>,
    ambushes: Vec<(ActorId, Ambush)>,
    mined_rooms: Vec<(ActorId, MinedRoom)>,
    shockwaves: Vec<(ActorId, Shockwave)>,
    hunt: MazeHunt,
    wall_damage: WallDamage,
    challenges: ChallengeState,
    patches: Patches,
    hedges: Hedges,
    prizes: Prizes,
    broken_tiles: Vec<Pos>,
    spike_clock: SpikeClock,
    keys: Vec<(ActorId, DoorKey)>,
    doors: Vec<(ActorId, Door)>,
    levers: Vec<(ActorId, Lever)>,
    last_id: LastActorId,
    pending: PendingSpawns,
    gift_quota: GiftQuota,
    exit: Exit,
    board: Option<MinefieldBoard>,
}

impl Snapshot {
    /// Copies the state out of the world. Returns `None` where there is no hero.
    pub(crate) fn take(world: &mut World) -> Option<Self> {
        let heroes: Option<Vec<_>> = with_entities::<Hero>(world)
            .into_iter()
            .map(|(hero, entity)| {
                Some((hero_parts_of(world, entity, hero)?, fighter_of(world, entity)?))
            })
            .collect();

        Some(Self {
            heroes: heroes.filter(|heroes| !heroes.is_empty())?,
            monsters: with_fighters(world)?,
            strikes: with_ids(world),
            pickups: with_ids(world),
            props: with_fighters(world)?,
            ornaments: with_ids(world),
            offers: with_ids(world),
            ambushes: with_ids(world),
            mined_rooms: with_ids(world),
            shockwaves: with_ids(world),
            hunt: world.resource::<MazeHunt>().clone(),
            wall_damage: world.resource::<WallDamage>().clone(),
            challenges: world.resource::<ChallengeState>().clone(),
            patches: world.resource::<Patches>().clone(),
            hedges: world.resource::<Hedges>().clone(),
            prizes: world.resource::<Prizes>().clone(),
            broken_tiles: world.resource::<Ground>().broken().to_vec(),
            spike_clock: world.resource::<SpikeClock>().clone(),
            keys: with_ids(world),
            doors: with_ids(world),
            levers: with_ids(world),
            last_id: world.resource::<LastActorId>().clone(),
            pending: world.resource::<PendingSpawns>().clone(),
            gift_quota: *world.resource::<GiftQuota>(),
            exit: world.resource::<Exit>().clone(),
            board: world.get_resource().cloned(),
        })
    }

    /// What the first hero carries.
    pub(crate) fn inventory(&self) -> Option<&Inventory> {
        self.heroes.first().map(|(parts, _)| &parts.inventory)
    }

    pub(crate) fn inventories_mut(&mut self) -> impl Iterator<Item = &mut Inventory> {
        self.heroes.iter_mut().map(|(parts, _)| &mut parts.inventory)
    }

    /// Restores the broken tiles, the hedges and the shut gates. Call this before the walls get their
    /// colliders.
    pub(crate) fn restore_ground(&self, ground: &mut Ground) {
        self.broken_tiles.iter().for_each(|&pos| ground.break_tile(pos));
        self.hedges.restore(ground);
        self.levers.iter().for_each(|(_, lever)| lever.set_gates(ground));
        self.ambushes
            .iter()
            .filter(|(_, ambush)| ambush.is_shut())
            .for_each(|(_, ambush)| ambush.set_gates(ground, true));
    }

    /// Spawns the doors. They come before the rest, as they do in a new level.
    pub(crate) fn restore_doors(&self, world: &mut World) {
        self.doors.iter().for_each(|door| _ = world.spawn(door.clone()));
    }

    pub(crate) fn restore(self, world: &mut World) {
        // Naming every field makes a new one a compile error here.
        let Self {
            heroes,
            monsters,
            strikes,
            pickups,
            props,
            ornaments,
            offers,
            ambushes,
            mined_rooms,
            shockwaves,
            hunt,
            wall_damage,
            challenges,
            patches,
            hedges,
            prizes,
            broken_tiles: _,
            spike_clock,
            keys,
            doors: _,
            levers,
            last_id,
            pending,
            gift_quota,
            exit,
            board,
        } = self;
        heroes
            .into_iter()
            .for_each(|(parts, fighter)| _ = world.spawn((parts, fighter.with_physics())));
        monsters
            .into_iter()
            .for_each(|(monster, fighter)| _ = world.spawn((fighter.with_physics(), monster)));
        world.spawn_batch(strikes);
        world.spawn_batch(pickups);
        props
            .into_iter()
            .for_each(|(prop, fighter)| _ = world.spawn((fighter.with_physics(), prop)));
        world.spawn_batch(ornaments);
        world.spawn_batch(offers);
        world.spawn_batch(ambushes);
        world.spawn_batch(mined_rooms);
        world.spawn_batch(shockwaves);
        world.insert_resource(hunt);
        world.insert_resource(wall_damage);
        world.insert_resource(challenges);
        world.insert_resource(patches);
        world.insert_resource(hedges);
        world.insert_resource(prizes);
        world.insert_resource(spike_clock);
        world.spawn_batch(keys);
        world.spawn_batch(levers);
        world.insert_resource(last_id);
        world.insert_resource(pending);
        world.insert_resource(gift_quota);
        world.insert_resource(exit);
        board.into_iter().for_each(|board| world.insert_resource(board));
    }

    /// Whether the content has every hero, weapon, monster and relic that is here or is still to come.
    pub(crate) fn fits(&self, content: &Content) -> bool {
        let items = || self.pending.iter().chain(&self.prizes.0).map(|(_, item)| item);
        let boss = match &self.exit {
            Exit::Barred(Some(boss)) | Exit::Guarded(boss) => Some(boss),
            Exit::Barred(None) | Exit::Open => None,
        };
        let present = self.monsters.iter().map(|(monster, _)| &monster.species);
        let lurking =
            self.ambushes.iter().flat_map(|(_, ambush)| &ambush.monsters).map(|(_, breed)| breed);
        let offered = self.offers.iter().filter_map(|(_, offer)| offer.ware.relic.as_ref());
        let mut relics = offered
            .chain(items().filter_map(Item::relic))
            .chain(self.mined_rooms.iter().flat_map(|(_, room)| &room.prizes));
        present
            .chain(items().filter_map(Item::breed))
            .chain(lurking)
            .all(|breed| content.has_breed(breed))
            && self.heroes.iter().all(|(parts, _)| {
                content.heroes.contains_key(&parts.hero.class) && parts.inventory.fits(content)
            })
            && boss
                .into_iter()
                .chain(&self.hunt.waiting)
                .all(|id| content.monsters.contains_key(id))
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

fn hero_parts_of(world: &World, entity: Entity, hero: Hero) -> Option<HeroParts> {
    Some(HeroParts {
        hero,
        tile: world.get(entity).cloned()?,
        inventory: world.get(entity).cloned()?,
        abilities: world.get(entity).cloned()?,
        intent: world.get(entity).cloned()?,
        sight: world.get(entity).cloned()?,
    })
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
