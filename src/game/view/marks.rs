//! What gets painted on the floor: a maze's carving, the trail, the hint's flood, and the board.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    art::Art,
    camera::View,
    canvas::{Canvas, Paint},
    depth,
};
use crate::{
    art::Picture,
    game::{
        Frame,
        flow::build::{Build, BuildLevel, OfLevel, Stage},
        play::{Cue, Happening, carving::Carving, guide::Directions, minefield::Field},
        space,
    },
    levels::{Scene, grid::Pos, maze::Move},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replay>().init_resource::<Flood>();
    app.add_systems(BuildLevel, wipe_marks.in_set(Build::Show));
    let flood =
        (start_flood.run_if(resource_exists_and_changed::<Directions>), spread_flood).chain();
    app.add_systems(
        Update,
        (
            replay_carving,
            leave_trail,
            flood,
            paint_board.run_if(resource_exists_and_changed::<Field>),
        )
            .in_set(Frame::Draw),
    );
}

/// Washes and tints, as sRGB and alpha.
const FRESHLY_CARVED: [u8; 4] = [240, 138, 52, 110];
const FLOODED: [u8; 4] = [127, 230, 224, 90];
const PROVES: [u8; 4] = [255, 215, 89, 85];
const SUPPORTS: [u8; 4] = [88, 166, 236, 45];
const TRAIL: [u8; 4] = [255, 240, 210, 60];
const ROUTE: [u8; 4] = [127, 255, 240, 255];

/// Seconds that the flood takes to reach its goal.
const FLOOD_SECONDS: f32 = 1.3;

/// How far the carving has been drawn.
#[derive(Resource, Default)]
struct Replay {
    moves_drawn: usize,
    /// The backtracker's way back stays lit until it is taken. For the others the glow just trails.
    backtracks: bool,
    /// Tiles that still glow, oldest first.
    warm: VecDeque<Pos>,
}

#[derive(Component)]
#[require(OfLevel)]
struct CarvingHead;

#[derive(Resource, Default)]
struct Flood {
    /// Every tile no farther than the goal, nearest first, and likewise the route.
    tiles: Vec<(u32, Pos)>,
    route: Vec<Pos>,
    /// The tiles in this range are washed.
    wet: std::ops::Range<usize>,
    seconds: f32,
}

fn wipe_marks(mut commands: Commands, stage: Res<Stage>, art: Res<Art>) {
    let backtracks = stage.moves.iter().any(|step| matches!(step, Move::Backtrack(..)));
    commands.insert_resource(Replay { backtracks, ..default() });
    commands.insert_resource(Flood::default());
    if !stage.moves.is_empty() {
        commands.spawn((CarvingHead, art.sprite(Picture::PICK)));
    }
}

fn replay_carving(
    mut commands: Commands,
    (stage, view, carving): (Res<Stage>, Res<View>, Option<Res<Carving>>),
    head: Single<(Entity, &mut Transform), With<CarvingHead>>,
    (mut replay, mut canvas): (ResMut<Replay>, ResMut<Canvas>),
) {
    let (entity, mut transform) = head.into_inner();
    let due = (carving.map_or(1.0, |carving| carving.share.min(1.0)) as f64
        * stage.moves.len() as f64) as usize;
    for &step in &stage.moves[replay.moves_drawn.min(due)..due] {
        let (Move::Open(cell, side) | Move::Backtrack(cell, side)) = step;
        let tiles = [0, 1, 2].map(|steps| cell.tile().steps(side, steps));
        if let Move::Open(..) = step {
            for pos in tiles {
                canvas.carve(pos);
                canvas.paint(pos, |paint| paint.wash = FRESHLY_CARVED);
            }
            replay.warm.extend(tiles);
        } else {
            tiles[..2]
                .iter()
                .for_each(|&pos| canvas.paint(pos, |paint| paint.wash = Paint::NONE.wash));
        }
        *transform = Transform::from_translation(space::centre(tiles[2]).extend(depth::GLOWING))
            .with_scale(view.landmark_scale() * 1.5);
    }
    replay.moves_drawn = due;
    let still_warm = match due == stage.moves.len() {
        true => 0,
        false if replay.backtracks => usize::MAX,
        false => 12 + stage.moves.len() / 12,
    };
    let cooled = replay.warm.len().saturating_sub(still_warm);
    replay
        .warm
        .drain(..cooled)
        .for_each(|pos| canvas.paint(pos, |paint| paint.wash = Paint::NONE.wash));
    if due == stage.moves.len() {
        commands.entity(entity).despawn();
    }
}

fn leave_trail(stage: Res<Stage>, mut cues: MessageReader<Cue>, mut canvas: ResMut<Canvas>) {
    let steps = cues.read().filter(|cue| cue.0 == Happening::Step).map(|cue| space::tile_at(cue.1));
    for pos in steps
        .filter(|&pos| stage.scene() == Scene::Maze && stage.is_floor(pos) && !stage.is_changed())
    {
        canvas.paint(pos, |paint| (paint.mark, paint.mark_tint) = (Picture::FOOTPRINTS, TRAIL));
    }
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
    time: Res<Time>,
    stage: Res<Stage>,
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
            stage.minefield().is_some_and(|field| field.board.size.area().contains(pos));
        canvas.paint(pos, |paint| {
            paint.wash = Paint::NONE.wash;
            if route[steps as usize] == pos && !is_on_board {
                (paint.mark, paint.mark_tint) = (Picture::DOT, ROUTE);
            }
        });
    }
    *wet = tail..front;
}

fn paint_board(field: Res<Field>, mut canvas: ResMut<Canvas>) {
    let size = field.game.size();
    for square in size.squares() {
        let [ground, mark] = Picture::square(field.game.face(square));
        let mut paint = Paint { ground, mark, ..Paint::NONE };
        match &field.hint {
            Some(hint) if hint.square == square => {
                paint.mark = if hint.is_mine { Picture::WARNING } else { Picture::TICK };
                paint.wash = FLOODED;
            }
            Some(hint) if hint.numbers.contains(&square) => paint.wash = PROVES,
            Some(hint) if hint.support.binary_search(&square).is_ok() => paint.wash = SUPPORTS,
            _ => {}
        }
        canvas.paint(size.tile(square), |old| *old = paint);
    }
}
