//! What the hero sees now, and has seen before.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Hero, HeroTile, inventory::Inventory, powers::HeroPowers};
use crate::{
    game::{plugin::CurrentLevel, sim::terrain::ground::Ground},
    levels::grid::{Area, Grid, Pos, Tile, Tiles, sight::look},
};

#[derive(Component, Clone, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
#[serde(from = "Tiles", into = "Tiles")]
pub(crate) struct Sight {
    /// For each tile, the last look that saw it, or 0. So a new look need clear nothing.
    seen_in: Grid<u32>,
    looks: u32,
    /// The smallest rectangle that holds all that is remembered, if anything is.
    extent: Option<Area>,
}

/// Only the remembered tiles are saved, as floor. What is in sight is worked out again by the next
/// look.
impl From<Sight> for Tiles {
    fn from(sight: Sight) -> Self {
        sight.seen_in.map(|look| if look > 0 { Tile::Floor } else { Tile::Wall })
    }
}

impl From<Tiles> for Sight {
    fn from(remembered: Tiles) -> Self {
        let spans = remembered.rows().zip(0..).filter_map(|(row, y)| {
            let first = row.iter().position(|&tile| tile == Tile::Floor)?;
            let last = row.iter().rposition(|&tile| tile == Tile::Floor)?;
            Some(Area::spanning(Pos::new(first as i32, y), Pos::new(last as i32, y)))
        });
        Self {
            seen_in: remembered.map(|tile| u32::from(tile == Tile::Floor)),
            looks: 1,
            extent: spans.reduce(Area::union),
        }
    }
}

impl Sight {
    /// What a hero knows of a level on entering it.
    pub(crate) fn on_entering(level: &CurrentLevel) -> Self {
        // A maze that was carved before the player's eyes is no secret.
        let is_known = !level.moves.is_empty();
        Self {
            seen_in: level.tiles.like(u32::from(is_known)),
            looks: 1,
            extent: is_known.then(|| level.tiles.area()),
        }
    }

    pub(crate) fn sees(&self, pos: Pos) -> bool {
        self.seen_in.get(pos) == Some(self.looks)
    }

    pub(crate) fn remembers(&self, pos: Pos) -> bool {
        self.seen_in.get(pos) > Some(0)
    }

    pub(crate) fn extent(&self) -> Option<Area> {
        self.extent
    }

    /// For each tile of each row, whether it is seen and whether it is remembered.
    pub(crate) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = [bool; 2]>> {
        self.seen_in.rows().map(move |row| row.iter().map(move |&it| [it == self.looks, it > 0]))
    }

    /// Puts a tile on the map without its being in sight.
    pub(crate) fn reveal(&mut self, pos: Pos) {
        self.note(pos, self.seen_in[pos].max(1));
    }

    pub(crate) fn look(&mut self, open: &Tiles, eye: Pos, radius: i32) {
        self.looks += 1;
        look(open, eye, radius, |pos| self.note(pos, self.looks));
    }

    fn note(&mut self, pos: Pos, look: u32) {
        self.seen_in[pos] = look;
        let tile = Area::spanning(pos, pos);
        self.extent = Some(self.extent.map_or(tile, |extent| extent.union(tile)));
    }
}

/// What any hero sees. In a level without a hero that is nothing.
#[derive(SystemParam)]
pub(crate) struct HeroSight<'w, 's> {
    sights: Query<'w, 's, &'static Sight>,
}

impl HeroSight<'_, '_> {
    pub(crate) fn sees(&self, pos: Pos) -> bool {
        self.sights.iter().any(|sight| sight.sees(pos))
    }
}

pub(crate) fn look_around(
    ground: Res<Ground>,
    powers: HeroPowers,
    mut heroes: Query<(&Hero, &Inventory, Ref<HeroTile>, &mut Sight)>,
) {
    for (hero, inventory, place, mut sight) in &mut heroes {
        let is_stale = place.is_changed() || ground.is_changed() || powers.is_changed();
        if is_stale && ground.sight.is_floor(place.tile) {
            sight.look(&ground.sight, place.tile, powers.of(hero, inventory).sight);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extent_grows_with_looks_and_reveals_and_comes_back_from_a_save() {
        let open = Grid::from_fn(40, 30, |_| Tile::Floor);
        let mut sight = Sight::from(open.like(Tile::Wall));
        assert_eq!(sight.extent(), None);
        sight.look(&open, Pos::new(10, 2), 4);
        assert_eq!(sight.extent(), Some(Area::spanning(Pos::new(6, 0), Pos::new(14, 6))));
        sight.reveal(Pos::new(3, 20));
        assert_eq!(sight.extent(), Some(Area::spanning(Pos::new(3, 0), Pos::new(14, 20))));
        assert_eq!(Sight::from(Tiles::from(sight.clone())).extent(), sight.extent());
    }
}
