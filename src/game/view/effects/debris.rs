//! Pieces that are thrown into the air, bounce off the floor and the walls, lie a moment and fade.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use rand::{random_bool, random_range};

use super::Effects;
use crate::{
    art::{Picture, TILE_PIXELS},
    game::{
        core::{
            schedule::FrameSystems,
            space::{self, TILE},
        },
        plugin::LevelOwned,
        view::{depth, overlay::Overlay},
    },
    levels::terrain::Terrain,
};

pub(super) fn plugin(app: &mut App) {
    let has_debris = any_with_component::<Piece>;
    app.add_systems(Update, fly_pieces.run_if(has_debris).in_set(FrameSystems::Draw));
}

/// The most pieces at one time. Beyond this the oldest go.
pub(crate) const MOST_PIECES: usize = 120;
/// World units a second by which a piece's fall quickens in each second.
const GRAVITY: f32 = 620.0;
/// The share of its speed that a piece keeps when it bounces.
const BOUNCE: f32 = 0.42;
/// A piece that meets the floor slower than this, in world units a second, stays there.
const RESTING_SPEED: f32 = 45.0;
/// Seconds for which a piece lies before it fades, unless it lies on a board, and seconds of fading.
const LYING_SECONDS: f32 = 1.6;
const FADE_SECONDS: f32 = 0.25;
/// The tint of a piece that lies still. It is dull, so that the piece is not taken for loot or a shot.
const LYING: Color = Color::srgb(0.6, 0.58, 0.6);
/// The most seconds that a piece flies in one frame, so that a slow frame throws none through a wall.
const LONGEST_STEP: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Debris {
    Stone,
    Wood,
    /// It flutters down slowly, and does not bounce.
    Leaf,
    /// A small piece of this tile's picture.
    ShardOf(Picture),
    /// A board's whole slab. It tumbles, and shatters where it lands.
    Slab,
}

/// How pieces are thrown.
#[derive(Clone, Copy)]
pub(crate) struct Throw {
    pub(crate) from: Vec2,
    /// The direction in which they fly, give or take `spread` radians.
    pub(crate) toward: Vec2,
    pub(crate) spread: f32,
    /// The top speed along the floor, in tiles a second. A faster piece also flies higher.
    pub(crate) speed: f32,
}

impl Throw {
    pub(crate) fn all_round(from: Vec2, speed: f32) -> Self {
        Self { from, toward: Vec2::X, spread: PI, speed }
    }
}

#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Piece {
    kind: Debris,
    /// The point of the floor under it.
    at: Vec2,
    height: f32,
    /// World units a second, along the floor and upward.
    velocity: Vec2,
    rise: f32,
    /// Radians a second.
    spin: f32,
    age: f32,
    /// Once it has come to rest, the seconds until it is gone.
    seconds_left: Option<f32>,
}

impl Effects<'_, '_> {
    pub(crate) fn throw(&mut self, kind: Debris, count: u32, throw: Throw) {
        for _ in 0..count {
            let way = Vec2::from_angle(random_range(-throw.spread..=throw.spread));
            let piece = Piece {
                kind,
                at: throw.from,
                height: 3.0,
                velocity: way.rotate(throw.toward) * random_range(0.35..1.0) * throw.speed * TILE,
                rise: match kind {
                    Debris::Slab => random_range(150.0..200.0),
                    Debris::Leaf => random_range(25.0..55.0),
                    _ => random_range(0.6..1.0) * (70.0 + 16.0 * throw.speed),
                },
                spin: random_range(0.5..2.0) * if random_bool(0.5) { TAU } else { -TAU },
                age: 0.0,
                seconds_left: None,
            };
            let place = Transform::from_translation(throw.from.extend(depth::AIR));
            let sprite = self.sprite_of(kind);
            self.commands.spawn((piece, sprite, place));
        }
    }

    fn sprite_of(&self, kind: Debris) -> Sprite {
        let atlas = self.art.named(match kind {
            Debris::Stone => "debris-stone",
            Debris::Wood => "debris-wood",
            Debris::Leaf => "debris-leaf",
            Debris::Slab => return self.art.sprite(Picture::SLAB),
            Debris::ShardOf(picture) => {
                let size = UVec2::new(random_range(5..=7), random_range(4..=5));
                // It comes from a corner, because a tile's edges hold its shading.
                let side = UVec2::new(random_range(0..=1), random_range(0..=1));
                let corner = side * (TILE_PIXELS - size);
                let rect = URect::from_corners(corner, corner + size).as_rect();
                return Sprite { rect: Some(rect), ..self.art.sprite(picture) };
            }
        });
        atlas.sprite(random_range(0..atlas.frames))
    }
}

impl Piece {
    /// Lets these seconds pass. Returns whether the piece has met the floor.
    fn fly(&mut self, seconds: f32, is_open: impl Fn(Vec2) -> bool) -> bool {
        for axis in [Vec2::X, Vec2::Y] {
            let step = self.velocity * axis * seconds;
            // A piece that begins in a wall may leave it.
            if is_open(self.at + step) || !is_open(self.at) {
                self.at += step;
            } else {
                self.velocity -= (1.0 + BOUNCE) * self.velocity * axis;
            }
        }
        if self.kind == Debris::Leaf {
            self.velocity *= (-2.6 * seconds).exp();
            self.at.x += (self.age * self.spin).cos() * 14.0 * seconds;
            self.rise = (self.rise - 0.2 * GRAVITY * seconds).max(-20.0);
        } else {
            self.rise -= GRAVITY * seconds;
        }
        self.height = (self.height + self.rise * seconds).max(0.0);
        self.height == 0.0
    }
}

fn fly_pieces(
    time: Res<Time<Real>>,
    mut pieces: Query<(Entity, &mut Piece, &mut Sprite, &mut Transform)>,
    mut effects: Effects,
    mut overlay: Overlay,
) {
    let seconds = time.delta_secs().min(LONGEST_STEP);
    let mut ages = Vec::new();
    for (entity, mut piece, mut sprite, mut transform) in &mut pieces {
        piece.age += seconds;
        if let Some(left) = &mut piece.seconds_left {
            *left -= time.delta_secs();
            sprite.color = LYING.with_alpha((*left / FADE_SECONDS).clamp(0.0, 1.0));
        } else if piece.fly(seconds, |at| effects.ground.shots.is_floor(space::tile_at(at))) {
            land(&mut piece, &mut effects);
        }
        if piece.seconds_left.is_some_and(|left| left <= 0.0) {
            effects.commands.entity(entity).despawn();
            continue;
        }
        ages.push((piece.age, entity));
        let depth = if piece.seconds_left.is_some() { depth::REMAINS } else { depth::AIR };
        transform.translation = (piece.at + Vec2::Y * piece.height).extend(depth);
        if piece.seconds_left.is_some() {
            continue;
        }
        if piece.kind == Debris::Slab {
            // It turns over as it flies, and is never taken for a square that is still covered.
            transform.scale = Vec3::new(0.85, 0.85 * (piece.age * piece.spin).cos(), 1.0);
            transform.rotate_z(0.3 * piece.spin * seconds);
            overlay.tile(Picture::BLOB_SHADOW, piece.at, depth::SHADOWS);
        } else {
            transform.rotate_z(piece.spin * seconds);
        }
    }
    if ages.len() > MOST_PIECES {
        ages.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        ages[MOST_PIECES..].iter().for_each(|&(_, old)| effects.commands.entity(old).despawn());
    }
}

fn land(piece: &mut Piece, effects: &mut Effects) {
    let is_swallowed = matches!(effects.ground.under(piece.at), Terrain::Pit | Terrain::Water);
    if is_swallowed || piece.kind == Debris::Slab {
        piece.seconds_left = Some(0.0);
        if !is_swallowed {
            effects.throw(Debris::ShardOf(Picture::SLAB), 3, Throw::all_round(piece.at, 2.0));
            effects.ring_of_dust(piece.at, 2.0, 1);
        }
    } else if -piece.rise > RESTING_SPEED {
        piece.rise *= -BOUNCE;
        piece.velocity *= 0.55;
        piece.spin *= -0.6;
    } else {
        let is_on_board = effects.touches_board(Rect::from_center_size(piece.at, Vec2::splat(4.0)));
        let lying = if is_on_board { 0.0 } else { random_range(0.5..1.0) * LYING_SECONDS };
        piece.seconds_left = Some(lying + FADE_SECONDS);
    }
}
