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

#[derive(Resource, Default)]
pub(super) struct Reserve(HashMap<Pos, Vec<(Pos, Item)>>);

fn block_of(tile: Pos) -> Pos {
    Pos::new(tile.x / BLOCK, tile.y / BLOCK)
}

fn stock_level(stage: Res<Stage>, order: Res<Order>, mut reserve: ResMut<Reserve>) {
    reserve.0.clear();
    for (pos, item) in stock(&stage, &order.plenty) {
        reserve.0.entry(block_of(pos)).or_default().push((pos, item));
    }
}

pub(super) fn call_up_nearby(
    mut commands: Commands,
    footing: Single<&Footing, Changed<Footing>>,
    mut reserve: ResMut<Reserve>,
) {
    let blocks = Area::around(block_of(footing.tile), BLOCKS_AROUND).tiles();
    for (pos, item) in blocks.filter_map(|block| reserve.0.remove(&block)).flatten() {
        match item {
            Item::Monster(species) => commands.spawn(monster(species, space::centre(pos))),
            Item::Loot(loot) => commands.spawn(Pickup { loot, at: space::centre(pos) }),
        };
    }
}
