//! Dresses caves with pools, chasms, growth and stalagmites, in patches that noise lays out.
//!
//! An obstacle goes only where the tiles round it stay connected, so no check is needed afterwards.

use noise::Perlin;
use rand::{RngExt, seq::SliceRandom};

use super::Draft;
use crate::levels::{
    Dice,
    furniture::CaveDressing,
    grid::{Area, Grid, Pos},
    stock::item::{Mark, Prop},
    terrain::Terrain,
    weathering,
};

pub(super) fn dress_caves(draft: &mut Draft, dice: &mut Dice) {
    let mut caves = draft.share_to_furnish(true, dice);
    let rooms = draft.dungeon.rooms.iter().enumerate().filter(|_| draft.params.furnished > 0.0);
    caves.extend(
        rooms
            .filter(|(_, room)| room.is_cave && room.role.is_special() && room.board.is_none())
            .map(|(index, _)| index),
    );
    if caves.is_empty() {
        return;
    }
    let noise = Perlin::new(dice.random());
    caves.into_iter().for_each(|room| dress(draft, room, &noise, dice));
}

fn dress(draft: &mut Draft, room: usize, noise: &Perlin, dice: &mut Dice) {
    let (site, mut shares) = (draft.site(room), draft.furniture.caves);
    // A cave that has a room map gets only dressing that does not block the way.
    let stamped = draft
        .stamped
        .iter()
        .find(|&&(cave, _)| cave == room)
        .map_or(Area::default(), |(_, area)| area.grown(1));
    if stamped.size() > 0 {
        shares = CaveDressing {
            water: shares.water,
            grass: shares.grass,
            lamps: shares.lamps,
            ..CaveDressing::default()
        };
    }
    let floor = site.area.tiles().filter(|&pos| {
        draft.tiles.is_floor(pos) && !site.is_reserved(pos) && !stamped.contains(pos)
    });
    let mut heights: Vec<_> =
        floor.map(|pos| ((weathering::sample(noise, pos, 0.23) * 1000.0) as i32, pos)).collect();
    heights.sort_unstable();
    let mut free: Vec<_> = heights.into_iter().map(|(_, pos)| pos).collect();
    // Each cave has its own amount of everything, so that one is a lake and the next a thicket.
    let size = free.len() as f32;
    let mut count = |share: f32| (share * size * dice.random_range(0.0..2.0) + 0.5) as usize;
    let [pits, water, grass, pillars, barrels, pots, lamps] = [
        shares.pits,
        shares.water,
        shares.grass,
        shares.pillars,
        shares.barrels,
        shares.pots,
        shares.lamps,
    ]
    .map(&mut count);
    let mut walk = Walkable::of(draft, site.area);
    // The lowest ground holds a chasm or a pool, and things grow on the highest.
    let (hollow, depth) = if pits > water { (Terrain::Pit, pits) } else { (Terrain::Water, water) };
    for pos in free.drain(..depth.min(free.len() / 2)) {
        if hollow.is_safe() || walk.try_blocking(pos) {
            draft.lay(pos, hollow);
        }
    }
    free.drain(free.len() - grass.min(free.len() * 2 / 3)..)
        .for_each(|pos| draft.lay(pos, Terrain::Grass));
    free.shuffle(dice);
    let in_the_open = free.extract_if(.., |&mut pos| {
        walk.is_all_open(Area::around(pos, 1)) && walk.try_blocking(pos)
    });
    in_the_open.take(pillars).for_each(|pos| draft.lay(pos, Terrain::Pillar));
    // Props keep to the edge, out of the way of a fight.
    free.retain(|&pos| !walk.is_all_open(Area::around(pos, 1)));
    for (prop, count) in [(Prop::Lamp, lamps), (Prop::Barrel, barrels), (Prop::Pot, pots)] {
        let places = free.extract_if(.., |&mut pos| walk.try_blocking(pos)).take(count);
        draft.dungeon.marks.extend(places.map(|pos| (pos, Mark::Prop(prop))));
    }
}

/// Where the hero can still walk, in a cave's box and the ring round it.
struct Walkable {
    is_open: Grid<bool>,
    origin: Pos,
}

impl Walkable {
    fn of(draft: &Draft, area: Area) -> Self {
        let origin = area.top_left().by(-1, -1);
        let is_floor = |pos: Pos| draft.tiles.is_floor(pos.by(origin.x, origin.y));
        Self { is_open: Grid::from_fn(area.width + 2, area.height + 2, is_floor), origin }
    }

    fn local(&self, pos: Pos) -> Pos {
        pos.by(-self.origin.x, -self.origin.y)
    }

    fn is_all_open(&self, area: Area) -> bool {
        area.tiles().all(|pos| self.is_open[self.local(pos)])
    }

    /// Blocks a tile if the open ones round it are one arc that ends beside it. So no walk is cut,
    /// and nothing solid meets at a corner alone.
    fn try_blocking(&mut self, pos: Pos) -> bool {
        let local = self.local(pos);
        let ring = local.ring().map(|next| self.is_open[next]);
        let arcs = (0..8).filter(|&place| ring[place] && !ring[(place + 1) % 8]).count();
        let is_pinched =
            (0..8).step_by(2).any(|side| ring[side] && !ring[side + 1] && ring[(side + 2) % 8]);
        let may_block = arcs <= 1 && !is_pinched;
        self.is_open[local] = !may_block;
        may_block
    }
}
