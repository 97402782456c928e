//! The level's tiles as they are now. Paths, sight and shots each read a view of them, and every
//! change to a tile comes through here, so none of those can disagree.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    game::{
        core::{space, space::TILE},
        plugin::CurrentLevel,
        sim::combat::zone::turned,
    },
    levels::{
        grid::{Area, Distances, Grid, OneWayTiles, Pos, Tile, Tiles},
        terrain::{Terrain, Traits},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ground>();
}

/// The share of its speed that a wading body keeps.
const WADING_PACE: f32 = 0.55;
/// Steps that are worth taking to keep off one tile of spikes.
const SPIKES_DETOUR: u32 = 30;

bitflags::bitflags! {
    /// What stands on a tile for a while.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub(crate) struct Obstacles: u8 {
        const DOOR = 1;
        /// The gate of a room that has shut for a fight.
        const GATE = 1 << 1;
        const PROP = 1 << 2;
        const HEDGE = 1 << 3;
        /// A gate that waits for its lever.
        const BARS = 1 << 4;
        const LEDGE = 1 << 5;
    }
}

impl Obstacles {
    /// Those that the walls' colliders go round.
    const WALLS: Self = Self::GATE.union(Self::HEDGE).union(Self::BARS);
}

#[derive(Resource, Default)]
pub(crate) struct Ground {
    terrain: Grid<Terrain>,
    obstacles: Grid<Obstacles>,
    /// The tiles that can be walked on are floor in this grid. `safe`, `shots` and `sight` are the
    /// same for a walk that does no harm, a shot and a look.
    pub(crate) walk: Tiles,
    pub(crate) safe: Tiles,
    pub(crate) shots: Tiles,
    pub(crate) sight: Tiles,
    /// The ledges. They are no floor in `walk` or `safe`, so only a search that is given these
    /// leads over them.
    pub(crate) one_way: OneWayTiles,
    /// Whether the level has a gate or a ledge, so that some places can be seen and not reached.
    has_gates_or_ledges: bool,
    /// The floor as it was before anything broke.
    first_floor: Tiles,
    /// The tiles that have become floor, in order.
    broken: Vec<Pos>,
    /// Whether the walls' colliders have yet to follow a change.
    pub(crate) are_walls_stale: bool,
}

pub(crate) fn lay_ground(level: Res<CurrentLevel>, mut ground: ResMut<Ground>) {
    let terrain = level.terrain_grid();
    let open_to = |traits| terrain.map(|terrain| Tile::floor_if(!terrain.has(traits)));
    *ground = Ground {
        obstacles: terrain.like(Obstacles::empty()),
        walk: open_to(Traits::STOPS_WALKING),
        safe: open_to(Traits::STOPS_WALKING | Traits::HURTS),
        shots: open_to(Traits::STOPS_SHOTS),
        sight: open_to(Traits::STOPS_SIGHT),
        one_way: level.one_way_tiles(),
        has_gates_or_ledges: !(level.gates().is_empty() && level.ledges().is_empty()),
        first_floor: level.tiles.clone(),
        broken: Vec::new(),
        // The plugin leaves cracks open.
        are_walls_stale: terrain.values().contains(&Terrain::Crack),
        terrain,
    };
    level
        .ledges()
        .iter()
        .for_each(|ledge| ground.set_obstacle(ledge.tiles, Obstacles::LEDGE, true));
    level.gates().iter().for_each(|gate| ground.set_obstacle(gate.tiles, Obstacles::BARS, true));
}

impl Ground {
    pub(crate) fn terrain(&self, pos: Pos) -> Terrain {
        self.terrain.get(pos).unwrap_or_default()
    }

    pub(crate) fn under(&self, point: Vec2) -> Terrain {
        self.terrain(space::tile_at(point))
    }

    pub(crate) fn broken(&self) -> &[Pos] {
        &self.broken
    }

    pub(crate) fn obstacles(&self, pos: Pos) -> Obstacles {
        self.obstacles.get(pos).unwrap_or_default()
    }

    /// The share of its speed that a body on foot has here.
    pub(crate) fn pace(&self, point: Vec2) -> f32 {
        if self.under(point).has(Traits::SLOWS) { WADING_PACE } else { 1.0 }
    }

    /// The cost to a walker of entering a tile, in steps, if nothing stands on it.
    pub(crate) fn effort(&self, pos: Pos) -> u32 {
        match self.terrain(pos) {
            terrain if terrain.has(Traits::HURTS) => SPIKES_DETOUR,
            terrain if terrain.has(Traits::SLOWS) => 2,
            _ => 1,
        }
    }

    /// The cost of entering a tile, in steps, or `None` if a walker cannot enter it.
    pub(crate) fn cost(&self, pos: Pos) -> Option<u32> {
        self.walk.is_floor(pos).then(|| self.effort(pos))
    }

    /// Whether a tile is a ledge on which nothing else stands.
    pub(crate) fn is_open_ledge(&self, pos: Pos) -> bool {
        self.obstacles(pos) == Obstacles::LEDGE
    }

    /// Whether a tile can be crossed without a key or a lever, if need be after a blow or a fight.
    pub(crate) fn is_open_or_breakable(&self, pos: Pos) -> bool {
        self.terrain(pos).tile() == Tile::Floor
            && !self.obstacles(pos).intersects(Obstacles::DOOR | Obstacles::BARS)
    }

    /// Whether a hero may be put from one tile onto another by magic. That must not lead up a ledge
    /// or past a gate, from where there might be no way on.
    pub(crate) fn may_teleport(&self, from: Pos, to: Pos) -> bool {
        let cost = |pos| self.is_open_or_breakable(pos).then_some(1);
        !self.has_gates_or_ledges
            || Distances::route_to_nearest_over(
                &self.one_way,
                self.walk.area(),
                from,
                cost,
                |pos| pos == to,
            )
            .is_some()
    }

    /// Points of safe floor for things to appear on, as close round a point as the hero can walk.
    /// There is at least one.
    pub(crate) fn places_round(&self, point: Vec2) -> Vec<Vec2> {
        let tile = space::tile_at(point);
        if !self.can_hold_loot(tile) {
            return vec![self.nearest_bank(tile).map_or(point, space::centre)];
        }
        let ring =
            [0, 3, 1, 4, 2, 5].map(|sixth| point + turned(sixth as f32 * TAU / 6.0) * 0.6 * TILE);
        ring.into_iter()
            .filter(|&place| {
                self.safe.is_floor(space::tile_at(place))
                    && space::is_clear(&self.safe, point, place)
            })
            .chain([point])
            .collect()
    }

    /// The nearest tile that can hold loot, however wide the pit is.
    fn nearest_bank(&self, tile: Pos) -> Option<Pos> {
        let close = Area::around(tile, 4).tiles().filter(|&pos| self.can_hold_loot(pos));
        close.min_by_key(|pos| pos.distance_squared(tile)).or_else(|| {
            let flying = |pos| self.shots.is_floor(pos).then_some(1);
            let is_bank = |pos| self.can_hold_loot(pos);
            Distances::route_to_nearest(self.shots.area(), tile, flying, is_bank)?.pop()
        })
    }

    /// Whether a tile is safe floor that the hero can walk to. All of a level's own floor is
    /// connected, but a wall that a lunge has broken on the far side of a pit may not be.
    fn can_hold_loot(&self, tile: Pos) -> bool {
        let is_connected = || {
            let walking = |pos| (!self.terrain(pos).has(Traits::STOPS_WALKING)).then_some(1);
            let is_own_floor = |pos| self.first_floor.is_floor(pos);
            is_own_floor(tile)
                || Distances::route_to_nearest(self.walk.area(), tile, walking, is_own_floor)
                    .is_some()
        };
        self.safe.is_floor(tile) && is_connected()
    }

    /// Whether neither terrain with this trait, nor a gate, nor a hedge stands there.
    pub(crate) fn is_open_to(&self, traits: Traits, pos: Pos) -> bool {
        !self.terrain[pos].has(traits) && !self.obstacles[pos].intersects(Obstacles::WALLS)
    }

    pub(crate) fn set_obstacle(&mut self, area: Area, obstacle: Obstacles, stands: bool) {
        self.are_walls_stale |= obstacle.intersects(Obstacles::WALLS);
        for pos in area.tiles() {
            self.obstacles[pos].set(obstacle, stands);
            self.refresh(pos);
        }
    }

    /// Turns a tile into floor.
    pub(crate) fn break_tile(&mut self, pos: Pos) {
        self.are_walls_stale |= self.terrain[pos].has(Traits::STOPS_WALKING);
        self.terrain[pos] = Terrain::Floor;
        self.broken.push(pos);
        self.refresh(pos);
    }

    fn refresh(&mut self, pos: Pos) {
        let added = |obstacle| match obstacle {
            Obstacles::DOOR => Traits::SOLID,
            Obstacles::GATE | Obstacles::HEDGE | Obstacles::BARS => {
                Traits::STOPS_WALKING | Traits::STOPS_SHOTS
            }
            _ => Traits::STOPS_WALKING,
        };
        let traits = self.terrain[pos].traits() | self.obstacles[pos].iter().map(added).collect();
        let open_to = |stopping| Tile::floor_if(!traits.intersects(stopping));
        self.walk[pos] = open_to(Traits::STOPS_WALKING);
        self.safe[pos] = open_to(Traits::STOPS_WALKING | Traits::HURTS);
        self.shots[pos] = open_to(Traits::STOPS_SHOTS);
        self.sight[pos] = open_to(Traits::STOPS_SIGHT);
    }
}
