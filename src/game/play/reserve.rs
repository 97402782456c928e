//! Monsters and loot become entities only as the hero draws near, so a large level costs no more.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{hero::Footing, loot::Pickup, monsters::monster};
use crate::{
    game::{
        flow::build::{Build, BuildLevel, Order, Stage},
        space,
    },
    levels::{
        grid::{Area, Pos},
        stock::{Item, stock},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reserve>().add_systems(BuildLevel, stock_level.in_set(Build::Populate));
}

/// Tiles along a block's side, and blocks around the hero's that are called up: past any sight.
const BLOCK: i32 = 8;
const BLOCKS_AROUND: i32 = 3;

/// Tiles round the treasure that the guardian has to itself, so that its attacks can be read.
const GUARDIANS_GROUND: i32 = 7;

#[derive(Resource, Default)]
pub(in crate::game) struct Reserve(HashMap<Pos, Vec<(Pos, Item)>>);

impl Reserve {
    /// Tiles from the hero within which nothing is still waiting.
    pub(in crate::game) const CALLED_WITHIN: i32 = BLOCK * BLOCKS_AROUND;

    pub(in crate::game) fn waiting(&self) -> impl Iterator<Item = (Pos, Item)> {
        self.0.values().flatten().copied()
    }
}

fn block_of(tile: Pos) -> Pos {
    Pos::new(tile.x / BLOCK, tile.y / BLOCK)
}

fn stock_level(stage: Res<Stage>, order: Res<Order>, mut reserve: ResMut<Reserve>) {
    reserve.0.clear();
    let is_by_guardian = |pos: Pos| {
        order.is_last_floor() && pos.distance_squared(stage.exit) <= GUARDIANS_GROUND.pow(2)
    };
    for (pos, item) in stock(&stage, &order.spawn_rates) {
        if matches!(item, Item::Monster(_)) && is_by_guardian(pos) {
            continue;
        }
        reserve.0.entry(block_of(pos)).or_default().push((pos, item));
    }
}

pub(super) fn call_up_nearby(
    mut commands: Commands,
    footing: Single<&Footing, Changed<Footing>>,
    mut reserve: ResMut<Reserve>,
) {
    let blocks: Vec<_> = Area::around(block_of(footing.tile), BLOCKS_AROUND)
        .tiles()
        .filter(|block| reserve.0.contains_key(block))
        .collect();
    for (pos, item) in blocks.into_iter().filter_map(|block| reserve.0.remove(&block)).flatten() {
        match item {
            Item::Monster(species) => commands.spawn(monster(species, space::centre(pos))),
            Item::Loot(loot) => commands.spawn(Pickup { loot, at: space::centre(pos) }),
        };
    }
}
