//! Sprites that last one frame. A system lists what the state calls for now, and so need not track
//! what comes and goes.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{art::ArtAssets, depth};
use crate::{
    art::Picture,
    game::{core::schedule::FrameSystems, plugin::LevelOwned, session::settings::Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OverlaySprites>();
    app.add_systems(Update, show_overlay.after(FrameSystems::Draw));
}

/// The colours of what is drawn over the level.
pub(super) const GOLD: Color = Color::srgb_u8(255, 215, 89);
pub(super) const RED: Color = Color::srgb_u8(240, 74, 66);
pub(super) const CYAN: Color = Color::srgb_u8(127, 230, 224);
pub(super) const DARK: Color = Color::srgb_u8(18, 14, 26);

#[derive(Resource, Default)]
pub(super) struct OverlaySprites(Vec<OverlaySprite>);

pub(super) struct OverlaySprite(Sprite, Transform);

impl OverlaySprite {
    pub(super) fn tinted(&mut self, colour: Color) -> &mut Self {
        self.0.color = colour;
        self
    }

    /// Stretches the sprite to a square with this side, in world units.
    pub(super) fn sized(&mut self, side: f32) -> &mut Self {
        self.0.custom_size = Some(Vec2::splat(side));
        self
    }

    /// Turns the sprite anticlockwise by this many radians.
    pub(super) fn turned(&mut self, angle: f32) -> &mut Self {
        self.1.rotation = Quat::from_rotation_z(angle);
        self
    }
}

#[derive(SystemParam)]
pub(super) struct Overlay<'w> {
    art: Res<'w, ArtAssets>,
    time: Res<'w, Time<Real>>,
    settings: Res<'w, Settings>,
    sprites: ResMut<'w, OverlaySprites>,
}

impl Overlay<'_> {
    pub(super) fn sprite(&mut self, sprite: Sprite, at: Vec2, depth: f32) -> &mut OverlaySprite {
        self.sprites.0.push(OverlaySprite(sprite, Transform::from_translation(at.extend(depth))));
        self.sprites.0.last_mut().expect("one has just been added")
    }

    pub(super) fn tile(&mut self, picture: Picture, at: Vec2, depth: f32) -> &mut OverlaySprite {
        self.sprite(self.art.sprite(picture), at, depth)
    }

    /// Draws the frame of a picture that lies this share of the way from its first to its last.
    pub(super) fn frame(
        &mut self,
        name: &str,
        share: f32,
        at: Vec2,
        depth: f32,
    ) -> &mut OverlaySprite {
        let atlas = self.art.named(name);
        self.sprite(atlas.sprite(atlas.frame_at(share)), at, depth)
    }

    /// Draws a picture whose frames repeat twice a second, in real time.
    pub(super) fn looping(&mut self, name: &str, at: Vec2, depth: f32) -> &mut OverlaySprite {
        self.frame(name, (2.0 * self.time.elapsed_secs_wrapped()).fract(), at, depth)
    }

    pub(super) fn fill(&mut self, rect: Rect, colour: Color, depth: f32) {
        self.sprite(Sprite::from_color(colour, rect.size()), rect.center(), depth);
    }

    /// Draws a bright line round a rectangle, on a dark one so that it shows on any floor.
    pub(super) fn outline(&mut self, rect: Rect, colour: Color, depth: f32) {
        let Rect { min, max } = rect;
        let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y), min];
        for side in corners.windows(2).map(|ends| Rect::from_corners(ends[0], ends[1])) {
            self.fill(side.inflate(1.0), DARK, depth);
            self.fill(side.inflate(0.5), colour, depth + depth::STEP);
        }
    }

    pub(super) fn has_flashes(&self) -> bool {
        self.settings.flashes
    }

    /// A value that swings from 0 to 1 and back about once a second. Without flashes it stays at 1.
    pub(super) fn pulse(&self) -> f32 {
        let swing = 0.5 + 0.5 * (6.0 * self.time.elapsed_secs_wrapped()).sin();
        if self.settings.flashes { swing } else { 1.0 }
    }
}

/// An entity that shows one of the frame's sprites.
#[derive(Component)]
#[require(LevelOwned)]
struct OverlaySlot;

fn show_overlay(
    mut commands: Commands,
    mut wanted: ResMut<OverlaySprites>,
    mut slots: Query<(Entity, &mut Sprite, &mut Transform), With<OverlaySlot>>,
) {
    let mut slots = slots.iter_mut();
    for OverlaySprite(look, place) in wanted.0.drain(..) {
        match slots.next() {
            Some((_, mut sprite, mut transform)) => (*sprite, *transform) = (look, place),
            None => _ = commands.spawn((OverlaySlot, look, place)),
        }
    }
    slots.for_each(|(entity, ..)| commands.entity(entity).despawn());
}
