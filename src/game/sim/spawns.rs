//! Monsters and loot become entities only as the hero draws near, so a large level costs no more.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{hero::HeroTile, loot::Pickup, monsters::monster};
use crate::{
    game::core::space,
    levels::{
        grid::{Area, Pos},
        stock::Item,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingSpawns>();
}

/// Tiles along a block's side, and blocks around the hero's that are called up: past any sight.
const BLOCK: i32 = 8;
const BLOCKS_AROUND: i32 = 3;

#[derive(Resource, Default)]
pub(crate) struct PendingSpawns(HashMap<Pos, Vec<(Pos, Item)>>);

impl PendingSpawns {
    /// Tiles from the hero within which nothing is still waiting.
    pub(crate) const CALLED_WITHIN: i32 = BLOCK * BLOCKS_AROUND;

    pub(crate) fn add(&mut self, pos: Pos, item: Item) {
        self.0.entry(block_of(pos)).or_default().push((pos, item));
    }

    pub(crate) fn waiting(&self) -> impl Iterator<Item = (Pos, Item)> {
        self.0.values().flatten().copied()
    }
}

fn block_of(tile: Pos) -> Pos {
    Pos::new(tile.x / BLOCK, tile.y / BLOCK)
}

pub(crate) fn call_up_nearby(
    mut commands: Commands,
    hero_tile: Single<&HeroTile, Changed<HeroTile>>,
    mut pending: ResMut<PendingSpawns>,
) {
    let blocks: Vec<_> = Area::around(block_of(hero_tile.tile), BLOCKS_AROUND)
        .tiles()
        .filter(|block| pending.0.contains_key(block))
        .collect();
    for (pos, item) in blocks.into_iter().filter_map(|block| pending.0.remove(&block)).flatten() {
        match item {
            Item::Monster(species) => commands.spawn(monster(species, space::centre(pos))),
            Item::Loot(loot) => commands.spawn(Pickup { loot, at: space::centre(pos) }),
        };
    }
}
