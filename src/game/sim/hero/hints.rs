//! The hint: a flood outward from the hero, and the shortest way to the next key or the exit.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{HeroTile, intent::Intent, inventory::Inventory, sight::Sight};
use crate::{
    game::{
        core::{
            commands::HeroCommand,
            level::LevelRole,
            notices::{Notice, Notices},
            rules::ActiveConfig,
        },
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        sim::{
            boards::minefield::MinefieldBoard,
            monsters::ambush::Ambush,
            terrain::{
                doors::{Door, DoorKey, LockIndex},
                footing::Footing,
                ground::{Ground, Obstacles},
                hedges::Hedges,
            },
        },
    },
    levels::grid::{Distances, Pos, Tile, Tiles},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        BUILD_LEVEL,
        (|mut commands: Commands| commands.remove_resource::<Directions>())
            .in_set(BuildSystems::Clear),
    );
}

/// The last hint given.
#[derive(Resource)]
pub(crate) struct Directions {
    pub(crate) flood: Distances,
    /// The tiles from the goal back to where the hero stood.
    pub(crate) route: Vec<Pos>,
}

/// What it takes to spend a hint, and to tell the player about it.
#[derive(SystemParam)]
pub(crate) struct Hints<'w> {
    pub(crate) config: Res<'w, ActiveConfig>,
    pub(crate) role: Res<'w, LevelRole>,
    pub(crate) notices: ResMut<'w, Notices>,
}

impl Hints<'_> {
    /// Uses up one of a hero's hints. Returns whether there was one.
    pub(crate) fn spend(&mut self, inventory: &mut Inventory) -> bool {
        let has_one = inventory.hints_left(&self.config, *self.role) != Some(0);
        inventory.hints_used += u32::from(has_one);
        if !has_one {
            self.notices.answer(Notice::NoHintLeft);
        }
        has_one
    }
}

/// Works out where the hero should go next.
#[derive(SystemParam)]
pub(crate) struct GoalFinder<'w, 's> {
    level: Res<'w, CurrentLevel>,
    ground: Res<'w, Ground>,
    hedges: Res<'w, Hedges>,
    ambushes: Query<'w, 's, &'static Ambush>,
    doors: Query<'w, 's, &'static Door>,
    keys: Query<'w, 's, &'static DoorKey>,
}

impl GoalFinder<'_, '_> {
    /// Where the hero can walk, counting the doors whose keys are in hand, the gates that will open
    /// and the hedges.
    fn walkable(&self, on: &Tiles) -> Tiles {
        let mut tiles = on.clone();
        let doors =
            self.doors.iter().filter(|door| door.is_unlocked).flat_map(|door| door.tiles.tiles());
        let gates = self.ambushes.iter().flat_map(|ambush| ambush.gates.iter().copied());
        let gates = gates.filter(|&gate| self.ground.obstacles(gate) == Obstacles::GATE);
        doors
            .chain(gates)
            .chain(self.hedges.keys().copied())
            .for_each(|pos| tiles[pos] = Tile::Floor);
        tiles
    }

    /// The effort of walking between a tile and every other.
    pub(crate) fn efforts(&self, from: Pos) -> Distances {
        let tiles = self.walkable(&self.ground.walk);
        match self.level.terrain {
            Some(_) => Distances::cheapest(tiles.area(), from, |pos| {
                tiles.is_floor(pos).then(|| self.ground.effort(pos))
            }),
            None => Distances::measure(&tiles, from),
        }
    }

    /// Measures the steps from a tile to every other, keeping off spikes unless they shut it in.
    fn flood(&self, from: Pos) -> Distances {
        let careful = Distances::measure(&self.walkable(&self.ground.safe), from);
        match careful.at(self.goal(&careful).0) {
            Some(_) => careful,
            None => Distances::measure(&self.walkable(&self.ground.walk), from),
        }
    }

    /// Returns the tile of the exit if the flood reaches it. Otherwise returns the tile and the
    /// lock of the nearest key that it reaches.
    pub(crate) fn goal(&self, flood: &Distances) -> (Pos, Option<LockIndex>) {
        let keys = self
            .keys
            .iter()
            .filter(|key| flood.at(self.level.exit).is_none() && flood.at(key.tile).is_some());
        keys.min_by_key(|key| (flood.at(key.tile), key.lock.0))
            .map_or((self.level.exit, None), |key| (key.tile, Some(key.lock)))
    }

    pub(crate) fn keys_left(&self) -> usize {
        self.keys.iter().len()
    }
}

pub(crate) fn give_directions(
    mut commands: Commands,
    board: Option<Res<MinefieldBoard>>,
    goal_finder: GoalFinder,
    mut heroes: Query<(&Intent, &HeroTile, &Footing, &mut Inventory, &mut Sight)>,
    mut hints: Hints,
) {
    // A minefield gives hints of its own.
    if board.is_some_and(|board| !board.is_cleared()) {
        return;
    }
    for (intent, &HeroTile { tile: here, .. }, footing, mut inventory, mut sight) in &mut heroes {
        if !intent.has(HeroCommand::Hint) || !hints.spend(&mut inventory) {
            continue;
        }
        let flood = goal_finder.flood(if goal_finder.ground.walk.is_floor(here) {
            here
        } else {
            footing.last_safe
        });
        let (goal, key) = goal_finder.goal(&flood);
        let route = flood.route_from(goal);
        route.iter().for_each(|&pos| sight.reveal(pos));

        let steps = route.len().saturating_sub(1);
        hints.notices.answer(match key {
            Some(LockIndex(lock)) => Notice::StepsToKey { lock, steps },
            None => Notice::StepsToExit { steps },
        });
        commands.insert_resource(Directions { flood, route });
    }
}
