//! Fights leave marks on the floor: scorches, stains, cracks and the remains of monsters. The oldest
//! fade as new ones come, and none stays on a board.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Effects;
use crate::{
    game::{
        core::{
            schedule::FrameSystems,
            space::{self, TILE},
        },
        plugin::{BUILD_LEVEL, BuildSystems, LevelOwned},
        view::depth,
    },
    levels::grid::Area,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastingMarks>().add_observer(make_room_for_mark);
    let forget = |mut marks: ResMut<LastingMarks>| marks.0.clear();
    app.add_systems(BUILD_LEVEL, forget.in_set(BuildSystems::Clear));
    let is_fading = any_with_component::<Fading>;
    app.add_systems(Update, fade_marks.run_if(is_fading).in_set(FrameSystems::Draw));
}

/// The most marks that stay on one level.
pub(crate) const MOST_MARKS: usize = 64;
/// Seconds for which a mark on a board is seen. It fades over the last of them.
const SECONDS_ON_A_BOARD: f32 = 1.8;
const FADE_SECONDS: f32 = 1.0;

#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Scorch,
    Stain,
    Cracks,
}

/// A mark that stays until newer ones take its place.
#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct LastingMark;

/// The lasting marks, from the oldest to the newest.
#[derive(Resource, Default)]
struct LastingMarks(VecDeque<Entity>);

/// A mark that is gone after this many more seconds.
#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Fading(f32);

impl Effects<'_, '_> {
    /// Leaves a mark, which is cut off where the floor ends.
    pub(crate) fn mark(&mut self, mark: Mark, at: Vec2) {
        let (at, tile) = (at.round(), space::tile_at(at));
        if !self.is_dry_floor(tile) || self.is_pure_minefield() {
            return;
        }
        let atlas = self.art.named(match mark {
            Mark::Scorch => "mark-blast",
            Mark::Stain => "mark-splat",
            Mark::Cracks => "mark-cracks",
        });
        let whole = Rect::from_center_size(at, Vec2::splat(atlas.side));
        let [west, east, north, south] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .map(|(x, y)| if self.is_dry_floor(tile.by(x, y)) { TILE } else { 0.0 });
        let Rect { min, max } = space::rect(Area::square(tile, 1));
        let floor = Rect::from_corners(min - Vec2::new(west, south), max + Vec2::new(east, north));
        let shown = whole.intersect(floor);
        // A picture's rows run downward.
        let texel = |point: Vec2| Vec2::new(point.x - whole.min.x, whole.max.y - point.y);
        let sprite = Sprite {
            rect: Some(Rect::from_corners(texel(shown.min), texel(shown.max))),
            ..atlas.sprite(rand::random_range(0..atlas.frames))
        };
        self.lay(sprite, shown, depth::MARKS);
    }

    /// Leaves the last frame of a monster's death where it was drawn, over the body at this point.
    pub(crate) fn leave_remains(&mut self, sprite: Sprite, drawn_in: Rect, body: Vec2) {
        if self.is_dry_floor(space::tile_at(body)) {
            self.lay(sprite, drawn_in, depth::REMAINS);
        } else {
            let place = Transform::from_translation(drawn_in.center().extend(depth::REMAINS));
            self.commands.spawn((Fading(FADE_SECONDS / 2.0), sprite, place));
        }
    }

    fn lay(&mut self, sprite: Sprite, rect: Rect, depth: f32) {
        let look = (sprite, Transform::from_translation(rect.center().extend(depth)));
        if self.touches_board(rect) {
            self.commands.spawn((Fading(SECONDS_ON_A_BOARD), look));
        } else {
            self.commands.spawn((LastingMark, look));
        }
    }
}

fn make_room_for_mark(
    added: On<Add, LastingMark>,
    mut commands: Commands,
    mut marks: ResMut<LastingMarks>,
) {
    marks.0.push_back(added.entity);
    if marks.0.len() > MOST_MARKS
        && let Some(oldest) = marks.0.pop_front()
    {
        commands.entity(oldest).try_remove::<LastingMark>().try_insert(Fading(FADE_SECONDS));
    }
}

fn fade_marks(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut marks: Query<(Entity, &mut Fading, &mut Sprite)>,
) {
    for (entity, mut fading, mut sprite) in &mut marks {
        fading.0 -= time.delta_secs();
        sprite.color.set_alpha((fading.0 / FADE_SECONDS).clamp(0.0, 1.0));
        if fading.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
