//! How the bot gets to its goal, and where it goes when it has none.
//!
//! In a run it knows only the tiles that it has seen, and explores. In free play, where the hint
//! shows the way for nothing, it follows that.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Bot, Goal, fleeing::Flight, wants::Wants};
use crate::{
    game::{
        core::{
            commands::HeroCommand, level::LevelRole, rules::ActiveConfig, schedule::TICK, space,
        },
        plugin::CurrentLevel,
        scenes::request::LevelRequest,
        sim::{
            actors::Team,
            hero,
            hero::{
                Hero, HeroTile, hints::GoalFinder, inventory::Inventory, powers::HeroPowers,
                sight::Sight,
            },
            mazes::weak_walls::is_weak_wall,
            physics::Body,
            terrain::{
                doors::Door,
                ground::{Ground, Obstacles},
                hedges::Hedges,
                patches::{Patch, Patches},
            },
        },
    },
    levels::{
        grid::{Area, Distances, Pos, Tiles},
        terrain::Terrain,
    },
};

/// Steps that the bot goes out of its way for loot, where it is told the way.
const DETOUR: i32 = 10;
/// Tiles of its route that the bot looks along for a straight run.
const LOOK_AHEAD: usize = 6;
/// A floor of more tiles than this would take hours to explore, so the bot is told the way there
/// too.
const LARGEST_EXPLORED: usize = 20_000;
/// Steps that are worth taking to keep off fire, or off stairs that the bot does not want yet.
const AVOIDANCE_COST: u32 = 12;
/// What the bot reckons a cut through a wall to cost, in steps: for its noise, and for each blow.
const NOISE_COST: u32 = 5;
const STEPS_A_BLOW: u32 = 2;
/// What the bot reckons a way through a hedge that has grown in play to cost, in steps.
const HEDGE_COST: u32 = 4;
/// The same for a cracked wall, a barrel or a pot.
const BREAKING_COST: u32 = 60;

/// Ticks after which the bot plans its route again, even on the same tile.
const REPLAN_TICKS: u32 = 12;

#[derive(Default)]
pub(super) struct Walk {
    /// The tiles to walk along. The first is the hero's own.
    route: Vec<Pos>,
    /// The tile of the goal that the route leads to. It is `None` when the bot has no goal and is
    /// on an errand of its own.
    toward: Option<Pos>,
    age: u32,
    /// The way to the next key, lever or exit, for as long as this many keys and levers are left.
    told: Option<(usize, Distances)>,
}

#[derive(SystemParam)]
pub(super) struct Surroundings<'w, 's> {
    level: Res<'w, CurrentLevel>,
    config: Res<'w, ActiveConfig>,
    role: Res<'w, LevelRole>,
    request: Res<'w, LevelRequest>,
    ground: Res<'w, Ground>,
    sight: Single<'w, 's, &'static Sight>,
    patches: Res<'w, Patches>,
    hedges: Res<'w, Hedges>,
    goal_finder: GoalFinder<'w, 's>,
    wants: Wants<'w, 's>,
    doors: Query<'w, 's, &'static Door>,
}

pub(super) fn walk(
    around: Surroundings,
    powers: HeroPowers,
    hero: Single<(&Hero, &Inventory, &Body, &HeroTile)>,
    mut bot: ResMut<Bot>,
) {
    let rushes = bot.play_style.rushes;
    let (hero, inventory, &Body { at, .. }, &HeroTile { tile: here, .. }) = *hero;
    let Bot { walk, goal, aim, heading, presses, flight, .. } = &mut *bot;
    let (is_direct, place) = match *goal {
        Some(Goal::Stay) if around.ground.under(at).is_safe() => return,
        Some(Goal::Go(place)) => {
            (space::is_passable(&around.ground.safe, at, place, hero::RADIUS - 0.5), Some(place))
        }
        _ => (false, None),
    };
    let toward = place.map(space::tile_at);
    walk.age += 1;
    if !is_direct
        && (walk.route.first() != Some(&here) || walk.toward != toward || walk.age > REPLAN_TICKS)
    {
        let route = toward.and_then(|tile| around.route_to(here, tile, flight));
        // A goal that the bot has seen but knows no way to is found by exploring. One over a pit is
        // waited for.
        let is_errand =
            route.is_none() && toward.is_none_or(|tile| around.ground.walk.is_floor(tile));
        let route = match route {
            _ if !is_errand => route,
            _ if rushes && !around.level.is_one_map() => around.told_way(here, &mut walk.told),
            _ => around.errand(here, &mut walk.told, flight),
        };
        (walk.route, walk.toward, walk.age) = (route.unwrap_or(vec![here]), toward, 0);
        if is_errand
            && walk.route == [here]
            && (around.wants.is_ware_at(here) || here == around.level.exit)
        {
            presses.push(HeroCommand::Use);
        }
    }
    if let Some(&wall) = walk.route.get(1).filter(|&&next| {
        !is_direct && (around.is_weak_wall(next) || around.blocks_the_only_way(next))
    }) {
        *aim = space::centre(wall) - space::centre(here);
        presses.push(HeroCommand::Attack);
    }
    let offset = place
        .filter(|_| is_direct)
        .unwrap_or_else(|| waypoint(&around.ground.safe, &walk.route, at))
        - at;
    // Like a thumb on a stick, the bot eases off so as not to overshoot within one tick.
    *heading =
        (offset / (powers.of(hero, inventory).speed * TICK.as_secs_f32())).clamp_length_max(1.0);
}

impl Surroundings<'_, '_> {
    /// Finds a route to the nearest goal over tiles that the bot has seen, and through doors whose
    /// keys it has. The route cuts through a wall where that saves enough steps, and crosses spikes
    /// only if `is_daring` is set.
    fn route(
        &self,
        here: Pos,
        window: Area,
        is_daring: bool,
        flight: &Flight,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let (ground, is_told) = (&self.ground, self.is_told());
        let cost = |pos: Pos| {
            let is_unlocked = || {
                ground.obstacles(pos) == Obstacles::DOOR
                    && self.doors.iter().any(|door| door.is_unlocked && door.tiles.contains(pos))
            };
            let is_open = if is_daring { &ground.walk } else { &ground.safe }.is_floor(pos)
                || is_unlocked()
                || ground.is_open_ledge(pos);
            let is_avoided =
                || pos == self.level.exit || self.patches.get(&pos).is_some_and(Patch::burns_hero);
            let effort = match () {
                () if !is_told && !self.sight.remembers(pos) => return None,
                () if is_open => ground.effort(pos) + if is_avoided() { AVOIDANCE_COST } else { 0 },
                () if self.hedges.contains_key(&pos) => HEDGE_COST,
                () if self.is_weak_wall(pos) => {
                    NOISE_COST + STEPS_A_BLOW * self.config.maze_fight.wall_blows as u32
                }
                () if self.blocks_the_only_way(pos) => BREAKING_COST,
                () => return None,
            };
            Some(effort + flight.danger(pos))
        };
        Distances::route_to_nearest_over(&ground.one_way, window, here, cost, |pos| {
            is_goal(pos) && !self.is_weak_wall(pos)
        })
    }

    fn is_weak_wall(&self, pos: Pos) -> bool {
        is_weak_wall(pos, &self.level, &self.config, &self.ground)
            || self.hedges.team_at(pos) == Some(Team::Monsters)
    }

    /// Whether a cracked wall, a barrel or a pot here may have to be broken. A generated level never
    /// asks for that, and one that was drawn may.
    fn blocks_the_only_way(&self, pos: Pos) -> bool {
        self.request.stock.drawn.is_some()
            && (self.ground.terrain(pos) == Terrain::Crack
                || self.ground.obstacles(pos) == Obstacles::PROP)
    }

    /// Finds a route to a goal in a fight. The search reaches 30 tiles, except in an arena, all of
    /// which the bot knows.
    fn route_to(&self, here: Pos, goal: Pos, flight: &Flight) -> Option<Vec<Pos>> {
        let all = self.level.tiles.area();
        let window = if self.level.is_one_map() { all } else { all.clip(Area::around(here, 30)) };
        self.route(here, window, true, flight, |pos| pos == goal)
    }

    fn is_told(&self) -> bool {
        *self.role == LevelRole::Free
            || self.level.minefield().is_some()
            || self.level.is_one_map()
            || self.level.tiles.area().size() > LARGEST_EXPLORED
    }

    fn errand(
        &self,
        here: Pos,
        told: &mut Option<(usize, Distances)>,
        flight: &Flight,
    ) -> Option<Vec<Pos>> {
        let wanted = self.wants.tiles();
        if self.is_told() {
            let is_one_room = self.level.is_one_map() || self.level.minefield().is_some();
            let near = Area::around(here, if is_one_room { 40 } else { DETOUR });
            // The bot turns aside only for what is no farther at each step, so it cannot dither.
            let detour = (!wanted.is_empty())
                .then(|| self.route(here, near, false, flight, |pos| wanted.contains(&pos)))
                .flatten();
            return detour
                .filter(|route| route.len() as i32 <= near.width / 2)
                .or_else(|| self.told_way(here, told));
        }
        let (all, exit) = (self.level.tiles.area(), self.level.exit);
        let is_new = |pos: Pos| {
            wanted.contains(&pos)
                || pos != exit && pos.neighbours().iter().any(|&next| !self.sight.remembers(next))
        };
        self.route(here, all, false, flight, is_new)
            .or_else(|| self.route(here, all, false, flight, |pos| pos == exit))
            .or_else(|| self.route(here, all, true, flight, |pos| pos == exit || is_new(pos)))
    }

    fn told_way(&self, here: Pos, told: &mut Option<(usize, Distances)>) -> Option<Vec<Pos>> {
        let keys_left = self.goal_finder.openers().count();
        told.take_if(|(keys, way)| {
            *keys != keys_left || way.at(here).is_none() || self.ground.is_changed()
        });
        let (_, way) = told.get_or_insert_with(|| (keys_left, self.goal_finder.way_onward(here)));
        Some(
            std::iter::successors(Some(here), |&pos| way.downhill(pos))
                .take(LOOK_AHEAD + 1)
                .collect(),
        )
    }
}

/// The farthest of the next few tiles that can be walked to in a straight line.
fn waypoint(tiles: &Tiles, route: &[Pos], at: Vec2) -> Vec2 {
    let ahead = route.iter().skip(1).take(LOOK_AHEAD).map(|&pos| space::centre(pos));
    let in_line =
        ahead.clone().take_while(|&point| space::is_passable(tiles, at, point, hero::RADIUS - 0.5));
    in_line.last().or(ahead.clone().next()).unwrap_or(space::centre(route[0]))
}
