//! The hedges that monsters grow: rings, walls, mazes, and those round what they plant.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, seq::SliceRandom};

use super::{
    deaths::Slain,
    summoning::{SpecialActionDone, Summons},
};
use crate::{
    content::attack::{HedgePattern, SpecialAction},
    game::{
        core::{
            rules::ActiveContent,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            actors::Team,
            boards::mined_rooms::MinedRoom,
            combat::zone::turned,
            hero::HeroTile,
            terrain::{
                ground::Ground,
                hedges::{Garden, GrowHedges},
            },
        },
    },
    levels::{
        Dice,
        grid::{Area, Pos},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(grow_hedges).add_observer(plant_brood).add_observer(wither_with_boss);
}

/// Tiles from one wall of a maze to the next, so its passages are one fewer wide.
const MAZE_PITCH: i32 = 3;
/// Outside an arena, a maze reaches this many tiles from the monster that grows it.
const MAZE_RADIUS: i32 = 7;
/// A planted monster stands at most this many tiles from the place that it was meant for.
const PLANTING_SLACK: i32 = 3;

fn grow_hedges(
    done: On<SpecialActionDone>,
    mut commands: Commands,
    level: Res<CurrentLevel>,
    heroes: Query<&HeroTile>,
    rooms: Query<&MinedRoom>,
) {
    let Some(hero) = heroes.iter().map(|hero| hero.tile).min() else { return };
    let here = space::tile_at(done.caller.at);
    let (mut tiles, seconds) = match done.special {
        SpecialAction::GrowHedges { pattern, tiles, seconds } => {
            (outline_of(pattern, tiles, here, hero).edge().collect(), seconds)
        }
        SpecialAction::GrowMaze { share, seconds } => {
            let whole = level.tiles.area().grown(-1);
            let area = if level.is_arena() { whole } else { Area::around(here, MAZE_RADIUS) };
            (maze_walls(area, share, &mut level.seed.stream("hedge maze")), seconds)
        }
        _ => return,
    };
    // A mine under a hedge could catch nobody.
    tiles.retain(|&tile| !rooms.iter().any(|room| room.hides_a_mine(tile)));
    commands.trigger(GrowHedges { tiles, team: Team::Monsters, seconds });
}

/// The area along whose edge a pattern grows.
fn outline_of(pattern: HedgePattern, radius: i32, monster: Pos, hero: Pos) -> Area {
    let middle = Pos::new((monster.x + hero.x) / 2, (monster.y + hero.y) / 2);
    let is_upright = monster.x.abs_diff(hero.x) > monster.y.abs_diff(hero.y);
    let (x, y) = if is_upright { (0, radius) } else { (radius, 0) };
    match pattern {
        HedgePattern::Ring => Area::around(monster, radius),
        HedgePattern::Cage => Area::around(hero, radius),
        HedgePattern::Wall => Area::spanning(middle.by(-x, -y), middle.by(x, y)),
    }
}

/// The tiles of a share of a maze's walls. With the same dice, a larger share holds a smaller one.
///
/// It is Kruskal's algorithm, so the walls never cut one cell off from another.
fn maze_walls(area: Area, share: f32, dice: &mut Dice) -> Vec<Pos> {
    let [columns, rows] = area.sides().map(|side| ((side + 1) / MAZE_PITCH).max(1));
    let cells = Area { x: 0, y: 0, width: columns, height: rows };
    let mut pairs: Vec<_> = (cells.tiles())
        .flat_map(|cell| [cell.by(1, 0), cell.by(0, 1)].map(|next| (cell, next)))
        .filter(|&(_, next)| cells.contains(next))
        .collect();
    pairs.shuffle(dice);
    let index = |cell: Pos| (cell.y * columns + cell.x) as usize;
    let mut regions: Vec<_> = (0..cells.size()).collect();
    pairs.retain(|&(cell, next)| {
        let (kept, joined) = (regions[index(cell)], regions[index(next)]);
        regions.iter_mut().filter(|region| **region == joined).for_each(|region| *region = kept);
        kept == joined
    });
    pairs.truncate((share * pairs.len() as f32).ceil() as usize);
    let wall_between = |(cell, next): (Pos, Pos)| {
        // The post at the corner that the two cells share with those beyond them.
        let post = area.top_left().by((cell.x + 1) * MAZE_PITCH - 1, (cell.y + 1) * MAZE_PITCH - 1);
        let (x, y) = if next.x > cell.x { (0, MAZE_PITCH) } else { (MAZE_PITCH, 0) };
        Area::spanning(post.by(-x, -y), post).tiles()
    };
    pairs.into_iter().flat_map(wall_between).filter(|&tile| area.contains(tile)).collect()
}

/// Sets monsters evenly round their planter, and rings each with a hedge.
fn plant_brood(
    done: On<SpecialActionDone>,
    mut commands: Commands,
    level: Res<CurrentLevel>,
    ground: Res<Ground>,
    heroes: Query<&HeroTile>,
) {
    let SpecialAction::Plant { ref monster, count, tiles, hedge_seconds } = done.special else {
        return;
    };
    let (caller, hero) = (done.caller, heroes.iter().map(|hero| hero.tile).min());
    let first = level.seed.stream(&format!("planting at {hero:?}")).random_range(0.0..TAU);
    let mut taken: Vec<_> = hero.into_iter().chain([space::tile_at(caller.at)]).collect();
    for nth in 0..count {
        let way = turned(first + nth as f32 * TAU / count as f32);
        let wanted = space::tile_at(caller.at + way * tiles * TILE);
        // No wall or pit may lie between the two, or the hero might never get there.
        let is_free = |&tile: &Pos| {
            ground.safe.is_floor(tile)
                && !taken.contains(&tile)
                && space::is_clear(&level.tiles, caller.at, space::centre(tile))
        };
        let places = Area::around(wanted, PLANTING_SLACK).tiles().filter(is_free);
        let place = places.min_by_key(|tile| tile.distance_squared(wanted));
        let at = place.map_or(caller.at, space::centre);
        commands.trigger(Summons {
            caller,
            species: monster.clone(),
            at,
            count: 1,
            are_halves: false,
        });
        if let Some(tile) = place.filter(|_| hedge_seconds > 0.0) {
            let tiles = tile.ring().to_vec();
            commands.trigger(GrowHedges { tiles, team: Team::Monsters, seconds: hedge_seconds });
        }
        taken.extend(place);
    }
}

fn monsters_hedges(garden: &Garden) -> Vec<Pos> {
    let theirs = garden.hedges.iter().filter(|(_, hedge)| hedge.team == Team::Monsters);
    theirs.map(|(&tile, _)| tile).collect()
}

/// A boss takes the monsters' hedges with it, so none stands on its prizes.
fn wither_with_boss(slain: On<Slain>, content: Res<ActiveContent>, mut garden: Garden) {
    if content.monsters[&slain.monster.species.id].is_boss {
        monsters_hedges(&garden).into_iter().for_each(|tile| _ = garden.remove(tile));
    }
}

/// A monster's hedge never hides a covered square. Its roots open a safe one, and it withers on a
/// mine. So a board can be read whole however much grows over it.
pub(crate) fn keep_boards_readable(mut rooms: Query<&mut MinedRoom>, mut garden: Garden) {
    for tile in monsters_hedges(&garden) {
        match rooms.iter_mut().find(|room| room.is_covered(tile)) {
            Some(room) if room.hides_a_mine(tile) => _ = garden.remove(tile),
            Some(mut room) => room.open_if_safe(tile),
            None => {}
        }
    }
}
