//! The way to the hero, for monsters.

use crate::{
    game::sim::terrain::ground::Ground,
    levels::grid::{Area, Distances, OneWayTiles, Pos},
};

/// Tiles from the hero within which monsters can follow. Beyond it they lose interest and rest.
const PATH_RADIUS: i32 = 14;

/// The effort of reaching the hero from each tile near by, on foot and in flight. Each is measured
/// only when a monster asks.
#[derive(Default)]
pub(crate) struct PathsToHero([Option<(Pos, Distances)>; 2]);

impl PathsToHero {
    /// Returns the distances to the hero from the tiles round it. In a level that is one room they cover all of it,
    /// so that a boss never gives up.
    pub(crate) fn around(
        &mut self,
        hero: Pos,
        ground: &Ground,
        flies: bool,
        is_one_room: bool,
    ) -> &Distances {
        let cost = |pos| match flies {
            true => ground.shots.is_floor(pos).then_some(1),
            false => ground.cost(pos).or(ground.is_open_ledge(pos).then_some(1)),
        };
        // The flood runs from the hero, against the way that the monsters go.
        let one_way = if flies { OneWayTiles::default() } else { ground.one_way.reversed() };
        let window = if is_one_room { ground.walk.area() } else { Area::around(hero, PATH_RADIUS) };
        let known = &mut self.0[usize::from(flies)];
        known.take_if(|(from, _)| *from != hero);
        &known
            .get_or_insert_with(|| (hero, Distances::cheapest_over(&one_way, window, hero, cost)))
            .1
    }
}
