//! What the hero sees now, and has seen before.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ground::Ground, hero::HeroTile};
use crate::{
    game::{core::rules::ActiveConfig, plugin::CurrentLevel},
    levels::grid::{Area, Grid, Pos, Tile, Tiles, sight::look},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sight>();
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(from = "Tiles", into = "Tiles")]
pub(crate) struct Sight {
    /// For each tile, the last look that saw it, or 0. So a new look need clear nothing.
    seen_in: Grid<u32>,
    looks: u32,
}

/// What is remembered, as floor, is all that is saved: the next look follows from the rest.
impl From<Sight> for Tiles {
    fn from(sight: Sight) -> Self {
        sight.seen_in.map(|look| if look > 0 { Tile::Floor } else { Tile::Wall })
    }
}

impl From<Tiles> for Sight {
    fn from(remembered: Tiles) -> Self {
        Self { seen_in: remembered.map(|tile| u32::from(tile == Tile::Floor)), looks: 1 }
    }
}

impl Sight {
    pub(crate) fn sees(&self, pos: Pos) -> bool {
        self.seen_in.get(pos) == Some(self.looks)
    }

    pub(crate) fn remembers(&self, pos: Pos) -> bool {
        self.seen_in.get(pos) > Some(0)
    }

    /// The smallest rectangle that holds all that is remembered, if anything is.
    pub(crate) fn extent(&self) -> Option<Area> {
        let spans = self.seen_in.rows().zip(0..).filter_map(|(row, y)| {
            let first = row.iter().position(|&look| look > 0)?;
            let last = row.iter().rposition(|&look| look > 0)?;
            Some(Area::spanning(Pos::new(first as i32, y), Pos::new(last as i32, y)))
        });
        spans.reduce(Area::union)
    }

    /// For each tile of each row, whether it is seen and whether it is remembered.
    pub(crate) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = [bool; 2]>> {
        self.seen_in.rows().map(move |row| row.iter().map(move |&it| [it == self.looks, it > 0]))
    }

    /// Puts a tile on the map without its being in sight.
    pub(crate) fn reveal(&mut self, pos: Pos) {
        self.seen_in[pos] = self.seen_in[pos].max(1);
    }

    pub(crate) fn look(&mut self, open: &Tiles, eye: Pos, radius: i32) {
        self.looks += 1;
        look(open, eye, radius, |pos| self.seen_in[pos] = self.looks);
    }
}

pub(crate) fn forget_all(level: Res<CurrentLevel>, mut sight: ResMut<Sight>) {
    // A maze that was carved before the player's eyes is no secret.
    *sight = Sight { seen_in: level.tiles.like(u32::from(!level.moves.is_empty())), looks: 1 };
}

pub(crate) fn look_around(
    hero_tile: Single<Ref<HeroTile>>,
    ground: Res<Ground>,
    config: Res<ActiveConfig>,
    mut sight: ResMut<Sight>,
) {
    if (hero_tile.is_changed() || ground.is_changed() || config.is_changed())
        && ground.sight.is_floor(hero_tile.tile)
    {
        sight.look(&ground.sight, hero_tile.tile, config.player.sight);
    }
}
