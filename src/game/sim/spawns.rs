//! Monsters, loot and props become entities only as the hero draws near, so a large level costs no more.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    actors::ActorId,
    hero::HeroTile,
    items::{loot::Pickup, wares::Offer},
    monsters::{Mood, new_monster},
    terrain::props::spawn_prop,
};
use crate::{
    content::Content,
    game::core::{rules::ActiveContent, space},
    levels::{
        grid::{Area, Pos},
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

/// The spawns that are not yet entities, by block.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Placed>", into = "Vec<Placed>")]
pub(crate) struct PendingSpawns(BTreeMap<Pos, Vec<Placed>>);

impl PendingSpawns {
    /// Tiles from the hero within which nothing is still waiting.
    pub(crate) const SPAWNED_WITHIN: i32 = BLOCK * BLOCKS_AROUND;

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Placed> {
        self.0.values().flatten()
    }
}

impl From<Vec<Placed>> for PendingSpawns {
    fn from(spawns: Vec<Placed>) -> Self {
        let mut blocks = BTreeMap::<_, Vec<_>>::new();
        spawns
            .into_iter()
            .for_each(|spawn| blocks.entry(block_of(spawn.0)).or_default().push(spawn));
        Self(blocks)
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

pub(crate) fn spawn_nearby(
    mut commands: Commands,
    content: Res<ActiveContent>,
    heroes: Query<(&ActorId, &HeroTile), Changed<HeroTile>>,
    mut pending: ResMut<PendingSpawns>,
) {
    let heroes = heroes.iter().sort::<&ActorId>();
    let near =
        heroes.flat_map(|(_, hero)| Area::around(block_of(hero.tile), BLOCKS_AROUND).tiles());
    let blocks: Vec<_> = near.filter(|block| pending.0.contains_key(block)).collect();
    for (pos, item) in blocks.into_iter().filter_map(|block| pending.0.remove(&block)).flatten() {
        spawn_item(&mut commands, &content, pos, item);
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
