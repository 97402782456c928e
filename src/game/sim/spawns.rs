//! Monsters, loot and props become entities only as the hero draws near, so a large level costs no more.
//!
//! A maze is full of monsters from end to end, and each costs a little in every tick even while it
//! sleeps. So in a large maze they wait until the hero is close, and what the hero leaves behind
//! untouched goes back to waiting.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    actors::ActorId,
    combat::health::Health,
    hero::HeroTile,
    items::{loot::Pickup, wares::Offer},
    monsters::{Monster, Mood, new_monster},
    physics::Body,
    terrain::{ground::Ground, props::spawn_prop},
};
use crate::{
    content::Content,
    game::{
        core::{rules::ActiveContent, space},
        plugin::CurrentLevel,
    },
    levels::{
        Level,
        grid::{Area, Distances, Pos},
        stock::item::{Item, Placed},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingSpawns>();
}

/// Spawns are grouped in square blocks with sides of this many tiles. Those within `BLOCKS_AROUND`
/// blocks of the hero's become entities, which is farther than any hero sees.
const BLOCK: i32 = 8;
const BLOCKS_AROUND: i32 = 3;

/// A maze of more tiles than this is large. Those of a run with the default config are not.
const MOST_TILES_IN_A_SMALL_MAZE: usize = 4000;
/// In a large maze a monster is an entity within this many tiles of the hero, whatever lies between.
/// That is twice as far as any built-in relic reaches through a wall.
const TILES_THROUGH_WALLS: i32 = 12;
/// It also is within this many steps, which takes in every clear line of `SPAWNED_WITHIN` tiles.
const STEPS_ALONG_PASSAGES: u32 = 36;
/// Tiles or steps beyond those at which it goes back to waiting, so that it does not come and go
/// with every step.
const SLACK: i32 = 2;

pub(crate) fn is_large_maze(level: &Level) -> bool {
    level.maze().is_some() && level.tiles.area().size() > MOST_TILES_IN_A_SMALL_MAZE
}

/// The spawns that are not yet entities, by block.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Placed>", into = "Vec<Placed>")]
pub(crate) struct PendingSpawns(BTreeMap<Pos, Vec<Placed>>);

impl PendingSpawns {
    /// Tiles from the hero within which nothing is still waiting, except behind the walls of a
    /// large maze.
    pub(crate) const SPAWNED_WITHIN: i32 = BLOCK * BLOCKS_AROUND;

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Placed> {
        self.0.values().flatten()
    }

    fn add(&mut self, spawn: Placed) {
        self.0.entry(block_of(spawn.0)).or_default().push(spawn);
    }

    /// Removes the spawns of a block that are due, and returns them.
    fn take(&mut self, block: Pos, is_due: impl Fn(&Placed) -> bool) -> Vec<Placed> {
        let (due, rest): (_, Vec<_>) =
            self.0.remove(&block).into_iter().flatten().partition(is_due);
        self.0.extend((!rest.is_empty()).then_some((block, rest)));
        due
    }
}

impl From<Vec<Placed>> for PendingSpawns {
    fn from(spawns: Vec<Placed>) -> Self {
        let mut pending = Self::default();
        spawns.into_iter().for_each(|spawn| pending.add(spawn));
        pending
    }
}

impl From<PendingSpawns> for Vec<Placed> {
    fn from(pending: PendingSpawns) -> Self {
        pending.0.into_values().flatten().collect()
    }
}

fn block_of(tile: Pos) -> Pos {
    Pos::new(tile.x / BLOCK, tile.y / BLOCK)
}

/// The part of a large maze round one hero.
struct Vicinity {
    hero: Pos,
    steps: Distances,
}

impl Vicinity {
    fn of(hero: Pos, ground: &Ground) -> Self {
        let window = Area::around(hero, PendingSpawns::SPAWNED_WITHIN + SLACK);
        let cost = |pos| ground.sight.is_floor(pos).then_some(1);
        Self { hero, steps: Distances::cheapest(window, hero, cost) }
    }

    /// Whether something on this tile is near enough to be an entity, or would be with some slack.
    fn holds(&self, (tile, item): &Placed, slack: i32) -> bool {
        match item {
            Item::Monster(_) => {
                Area::around(self.hero, TILES_THROUGH_WALLS + slack).contains(*tile)
                    || (self.steps.at(*tile))
                        .is_some_and(|steps| steps <= STEPS_ALONG_PASSAGES + slack as u32)
            }
            _ => Area::around(self.hero, PendingSpawns::SPAWNED_WITHIN + slack).contains(*tile),
        }
    }
}

pub(crate) fn spawn_nearby(
    mut commands: Commands,
    content: Res<ActiveContent>,
    level: Res<CurrentLevel>,
    ground: Res<Ground>,
    heroes: Query<(&ActorId, Ref<HeroTile>)>,
    monsters: Query<(&ActorId, Entity, &Monster, &Body, &Health)>,
    pickups: Query<(&ActorId, Entity, &Pickup)>,
    mut pending: ResMut<PendingSpawns>,
) {
    if !ground.is_changed() && !heroes.iter().any(|(_, hero)| hero.is_changed()) {
        return;
    }
    let heroes: Vec<_> = heroes.iter().sort::<&ActorId>().map(|(_, hero)| hero.tile).collect();
    let vicinities: Vec<_> = (heroes.iter().filter(|_| is_large_maze(&level)))
        .map(|&hero| Vicinity::of(hero, &ground))
        .collect();
    let is_near = |spawn: &Placed, slack| {
        vicinities.is_empty() || vicinities.iter().any(|it| it.holds(spawn, slack))
    };
    for block in heroes.iter().flat_map(|&hero| Area::around(block_of(hero), BLOCKS_AROUND).tiles())
    {
        // The pictures of what waits are drawn anew on any change, so it is only read at first.
        if pending.0.get(&block).is_some_and(|all| all.iter().any(|spawn| is_near(spawn, 0))) {
            for (pos, item) in pending.take(block, |spawn| is_near(spawn, 0)) {
                spawn_item(&mut commands, &content, pos, item);
            }
        }
    }
    if vicinities.is_empty() {
        return;
    }
    let sleepers = (monsters.iter().sort::<&ActorId>())
        .filter(|(.., monster, _, health)| {
            monster.mood == Mood::Unaware
                && health.wounds == 0
                && !content.monsters[&monster.species.id].is_boss
        })
        .map(|(_, entity, monster, body, _)| {
            (entity, body.at, Item::Monster(monster.species.clone()))
        });
    let loot = pickups
        .iter()
        .sort::<&ActorId>()
        .map(|(_, entity, it)| (entity, it.at, Item::Loot(it.loot)));
    for (entity, at, item) in sleepers.chain(loot) {
        let spawn = (space::tile_at(at), item);
        // Only what lies in the middle of its tile would come back as it was.
        if at == space::centre(spawn.0) && !is_near(&spawn, SLACK) {
            commands.entity(entity).despawn();
            pending.add(spawn);
        }
    }
}

pub(super) fn spawn_item(commands: &mut Commands, content: &Content, pos: Pos, item: Item) {
    let at = space::centre(pos);
    match item {
        Item::Monster(species) => {
            _ = commands.spawn(new_monster(species, content, at, Mood::Unaware))
        }
        Item::Loot(loot) => _ = commands.spawn(Pickup { loot, at }),
        Item::Prop(prop) => _ = spawn_prop(commands, prop, at),
        Item::Ware(ware) => _ = commands.spawn(Offer { ware, at }),
    }
}
