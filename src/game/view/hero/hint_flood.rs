//! A hint floods outward from the hero, and leaves a line of dots to its goal.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::schedule::FrameSystems,
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        sim::hero::hints::Directions,
        view::terrain::canvas::{Canvas, Paint},
    },
    levels::grid::Pos,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flood>();
    let drain = |mut flood: ResMut<Flood>| *flood = default();
    app.add_systems(BUILD_LEVEL, drain.in_set(BuildSystems::Clear));
    let flood = (start_flood.run_if(resource_exists_and_changed::<Directions>), spread_flood);
    app.add_systems(Update, flood.chain().in_set(FrameSystems::Draw));
}

/// The wash on the tiles that the flood covers, as sRGB and alpha.
pub(crate) const FLOODED: [u8; 4] = [127, 230, 224, 90];
const ROUTE: [u8; 4] = [127, 255, 240, 140];

/// Seconds that the flood takes to reach its goal.
const FLOOD_SECONDS: f32 = 1.3;

#[derive(Resource, Default)]
struct Flood {
    /// Every tile no farther than the goal, with its steps from the hero, nearest first.
    tiles: Vec<(u32, Pos)>,
    /// The route to the goal, nearest first.
    route: Vec<Pos>,
    /// The tiles in this range are washed.
    wet: std::ops::Range<usize>,
    seconds: f32,
}

fn start_flood(directions: Res<Directions>, mut flood: ResMut<Flood>, mut canvas: ResMut<Canvas>) {
    for &(_, pos) in &flood.tiles[flood.wet.clone()] {
        canvas.paint(pos, |paint| paint.wash = Paint::NONE.wash);
    }
    for &pos in &flood.route {
        canvas.paint(pos, |paint| {
            if paint.mark == Picture::DOT {
                paint.mark = Picture::NOTHING;
            }
        });
    }
    let reached = canvas.area().tiles().filter_map(|pos| Some((directions.flood.at(pos)?, pos)));
    let mut tiles: Vec<_> =
        reached.filter(|&(steps, _)| (steps as usize) < directions.route.len()).collect();
    tiles.sort_unstable_by_key(|&(steps, _)| steps);
    *flood = Flood {
        tiles,
        route: directions.route.iter().rev().copied().collect(),
        wet: 0..0,
        seconds: 0.0,
    };
}

fn spread_flood(
    time: Res<Time<Real>>,
    level: Res<CurrentLevel>,
    mut flood: ResMut<Flood>,
    mut canvas: ResMut<Canvas>,
) {
    let Flood { tiles, route, wet, seconds } = &mut *flood;
    if wet.start == tiles.len() {
        return;
    }
    *seconds += time.delta_secs();
    // It gathers pace, so that its start can be followed even where the way is long.
    let reach = |seconds: f32| (seconds.max(0.0) / FLOOD_SECONDS).powi(2) * route.len() as f32;
    let [tail, front] = [*seconds - 0.35, *seconds]
        .map(|seconds| tiles.partition_point(|&(steps, _)| (steps as f32) < reach(seconds)));
    for &(_, pos) in &tiles[wet.end..front] {
        canvas.paint(pos, |paint| paint.wash = FLOODED);
    }
    for &(steps, pos) in &tiles[wet.start..tail] {
        let is_on_board =
            level.minefield().is_some_and(|board| board.board.size.area().contains(pos))
                || level
                    .rooms()
                    .iter()
                    .flat_map(|room| &room.board)
                    .any(|floor| floor.area().contains(pos));
        canvas.paint(pos, |paint| {
            paint.wash = Paint::NONE.wash;
            if route[steps as usize] == pos && !is_on_board {
                (paint.mark, paint.mark_tint) = (Picture::DOT, ROUTE);
            }
        });
    }
    *wet = tail..front;
}
