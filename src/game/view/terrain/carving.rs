//! Shows a maze being carved, move by move.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::canvas::{Canvas, Paint};
use crate::{
    art::Picture,
    game::{
        core::{schedule::FrameSystems, space},
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel, LevelOwned},
        scenes::carving::Carving,
        view::{art::ArtAssets, camera::View, depth},
    },
    levels::{
        grid::Pos,
        maze::{Maze, Move},
        terrain::Terrain,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CarvingReplay>()
        .add_systems(BUILD_LEVEL, begin_replay.in_set(BuildSystems::Show));
    app.add_systems(Update, replay_carving.in_set(FrameSystems::Draw));
}

/// The wash on the tiles that have just been carved, as sRGB and alpha.
const FRESHLY_CARVED: [u8; 4] = [240, 138, 52, 110];

/// The most moves of a plain maze that are drawn in one frame. The largest has half a million.
const MOST_MOVES_A_FRAME: usize = 10_000;

/// How far the carving has been drawn.
#[derive(Resource, Default)]
struct CarvingReplay {
    moves_drawn: usize,
    /// Whether the algorithm backtracks. If so, its way back stays lit until it is taken. Otherwise
    /// the glow just trails.
    backtracks: bool,
    /// The tiles of the plain maze that still glow, oldest first.
    warm: VecDeque<Pos>,
}

#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct CarvingHead;

fn begin_replay(mut commands: Commands, level: Res<CurrentLevel>, art: Res<ArtAssets>) {
    let backtracks = level.moves.iter().any(|step| matches!(step, Move::Backtrack(..)));
    commands.insert_resource(CarvingReplay { backtracks, ..default() });
    if !level.moves.is_empty() {
        commands.spawn((CarvingHead, art.sprite(Picture::PICK)));
    }
}

fn replay_carving(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    view: Res<View>,
    carving: Option<Res<Carving>>,
    head: Single<(Entity, &mut Transform), With<CarvingHead>>,
    mut replay: ResMut<CarvingReplay>,
    mut canvas: ResMut<Canvas>,
) {
    let Some(maze) = level.maze() else { return };
    // A wider passage has more tiles to each move.
    let most_moves = MOST_MOVES_A_FRAME / maze.passage_width.pow(2) as usize;
    let (entity, mut transform) = head.into_inner();
    let due = (carving.map_or(1.0, |carving| carving.share.min(1.0)) as f64
        * level.moves.len() as f64) as usize;
    let due = due.min(replay.moves_drawn + most_moves);
    for &step in &level.moves[replay.moves_drawn.min(due)..due] {
        let (Move::Open(cell, side) | Move::Backtrack(cell, side)) = step;
        let tiles = [0, 1, 2].map(|steps| cell.tile().steps(side, steps));
        if let Move::Open(..) = step {
            for pos in tiles {
                maze.tiles_of(pos).tiles().for_each(|tile| canvas.carve(tile));
                wash(&mut canvas, maze, pos, FRESHLY_CARVED);
            }
            // A clearing's post falls with the last of the four walls that meet at it.
            for along in [side.clockwise(), side.clockwise().opposite()] {
                let (post, (_, shown)) =
                    (maze.tiles_of(tiles[1].step(along)).centre(), canvas.scenery());
                if level.is_floor(post)
                    && post.neighbours().iter().all(|&it| shown[it] == Terrain::Floor)
                {
                    canvas.carve(post);
                }
            }
            replay.warm.extend(tiles);
        } else {
            // This takes the glow off the last step, except for the very first tile.
            let still_warm = replay.warm.len().saturating_sub(tiles.len()).max(1);
            replay.warm.truncate(still_warm);
            tiles[..2].iter().for_each(|&pos| wash(&mut canvas, maze, pos, Paint::NONE.wash));
        }
        let cell = maze.tiles_of(tiles[2]);
        let last = Pos::new(cell.right() - 1, cell.bottom() - 1);
        let middle = space::centre(cell.top_left()).midpoint(space::centre(last));
        *transform = Transform::from_translation(middle.extend(depth::GLOWING))
            .with_scale(view.landmark_scale() * 1.5);
    }
    replay.moves_drawn = due;
    let still_warm = match due == level.moves.len() {
        true => 0,
        false if replay.backtracks => usize::MAX,
        false => 12 + level.moves.len() / 12,
    };
    let cooled = replay.warm.len().saturating_sub(still_warm).min(6 * most_moves);
    replay.warm.drain(..cooled).for_each(|pos| wash(&mut canvas, maze, pos, Paint::NONE.wash));
    if due == level.moves.len() && replay.warm.is_empty() {
        commands.entity(entity).despawn();
    }
}

/// Colours all that one tile of the plain maze has become.
fn wash(canvas: &mut Canvas, maze: &Maze, plain: Pos, colour: [u8; 4]) {
    maze.tiles_of(plain).tiles().for_each(|tile| canvas.paint(tile, |paint| paint.wash = colour));
}
