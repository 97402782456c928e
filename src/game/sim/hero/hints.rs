//! The hint: a flood outward from the hero, and the shortest way to the next key, lever or exit.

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
                doors::{Door, DoorKey},
                footing::Footing,
                gates::Lever,
                ground::{Ground, Obstacles},
                hedges::Hedges,
            },
        },
    },
    levels::grid::{Distances, OneWayTiles, Pos, Tile, Tiles},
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
    levers: Query<'w, 's, &'static Lever>,
}

/// What the hero should go to next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NextGoal {
    Exit,
    /// The key of this colour.
    Key(usize),
    Lever(usize),
}

impl GoalFinder<'_, '_> {
    /// Where the hero can walk, counting the doors whose keys are in hand, the gates that will open
    /// when a fight ends, the hedges and the ledges.
    fn walkable(&self, on: &Tiles) -> Tiles {
        let mut tiles = on.clone();
        let doors =
            self.doors.iter().filter(|door| door.is_unlocked).flat_map(|door| door.tiles.tiles());
        let gates = self.ambushes.iter().flat_map(|ambush| ambush.gates.iter().copied());
        let gates = gates.filter(|&gate| self.ground.obstacles(gate) == Obstacles::GATE);
        let ledges = self.level.ledges().iter().flat_map(|ledge| ledge.tiles.tiles());
        doors
            .chain(ledges)
            .chain(gates)
            .chain(self.hedges.keys().copied())
            .for_each(|pos| tiles[pos] = Tile::Floor);
        tiles
    }

    /// The effort of walking from each tile to the goal that the hero should make for from here.
    pub(crate) fn way_onward(&self, here: Pos) -> Distances {
        let efforts = |tiles: &Tiles, from: Pos, one_way: &OneWayTiles| match self.level.terrain {
            Some(_) => Distances::cheapest_over(one_way, tiles.area(), from, |pos| {
                tiles.is_floor(pos).then(|| self.ground.effort(pos))
            }),
            None => Distances::measure_over(one_way, tiles, from),
        };
        let way_over = |tiles: &Tiles| {
            let (tiles, one_way) = (self.walkable(tiles), &self.ground.one_way);
            let (goal, _) = self.goal(&efforts(&tiles, here, one_way));
            efforts(&tiles, goal, &one_way.reversed())
        };
        Some(way_over(&self.ground.walk))
            .filter(|way| way.at(here).is_some())
            .unwrap_or_else(|| way_over(&self.breakable()))
    }

    /// Measures the steps from a tile to every other. It keeps off spikes, and goes through no barrel,
    /// pot or cracked wall, unless they shut it in.
    fn flood(&self, from: Pos) -> Distances {
        let over = |tiles: &Tiles| {
            Distances::measure_over(&self.ground.one_way, &self.walkable(tiles), from)
        };
        let mut floods = [&self.ground.safe, &self.ground.walk].into_iter().map(over);
        floods
            .find(|flood| flood.at(self.goal(flood).0).is_some())
            .unwrap_or_else(|| over(&self.breakable()))
    }

    /// The floor as it is once all that a blow breaks is broken. Only a level that was drawn needs that.
    fn breakable(&self) -> Tiles {
        Tiles::from_fn(self.level.width(), self.level.height(), |pos| {
            Tile::floor_if(self.ground.is_open_or_breakable(pos))
        })
    }

    /// Returns the exit if the flood reaches it, and otherwise the nearest key or lever that it reaches.
    pub(crate) fn goal(&self, flood: &Distances) -> (Pos, NextGoal) {
        let openers = self
            .openers()
            .filter(|&(tile, _)| flood.at(self.level.exit).is_none() && flood.at(tile).is_some());
        openers
            .min_by_key(|&(tile, goal)| (flood.at(tile), goal))
            .unwrap_or((self.level.exit, NextGoal::Exit))
    }

    /// The keys that are not taken yet, and the levers that are not pulled.
    pub(crate) fn openers(&self) -> impl Iterator<Item = (Pos, NextGoal)> {
        let keys = self.keys.iter().map(|key| (key.tile, NextGoal::Key(key.lock.0)));
        let levers = self.levers.iter().filter(|lever| !lever.is_pulled);
        keys.chain(levers.map(|lever| (lever.tile, NextGoal::Lever(lever.index))))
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
        let (goal, kind) = goal_finder.goal(&flood);
        let route = flood.route_from(goal);
        route.iter().for_each(|&pos| sight.reveal(pos));

        let steps = route.len().saturating_sub(1);
        hints.notices.answer(match kind {
            NextGoal::Key(lock) => Notice::StepsToKey { lock, steps },
            NextGoal::Lever(lever) => Notice::StepsToLever { lever, steps },
            NextGoal::Exit => Notice::StepsToExit { steps },
        });
        commands.insert_resource(Directions { flood, route });
    }
}
