//! Brief lights, such as that of a blast. The setting for flashes turns them all off.

use bevy::prelude::*;

use crate::game::{
    core::space::TILE,
    plugin::{BUILD_LEVEL, BuildSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flashes>();
    let put_out = |mut flashes: ResMut<Flashes>| *flashes = default();
    app.add_systems(BUILD_LEVEL, put_out.in_set(BuildSystems::Clear));
}

/// The most flashes at one time. The light's shader has the same number.
pub(super) const MOST_FLASHES: usize = 4;
/// World units to either side of a ring of light over which it fades.
const RING_WIDTH: f32 = 1.5 * TILE;

/// A light that fades. Points and lengths are in world units.
#[derive(Clone, Copy)]
pub(crate) struct Flash {
    pub(crate) at: Vec2,
    /// The distance from `at` at which it is brightest, and the distance from there that it reaches.
    pub(crate) ring: f32,
    pub(crate) reach: f32,
    pub(crate) colour: LinearRgba,
    pub(crate) seconds: f32,
    pub(crate) age: f32,
}

impl Flash {
    pub(crate) fn new(at: Vec2, reach: f32, colour: Color) -> Self {
        Self { at, ring: 0.0, reach, colour: colour.to_linear(), seconds: 0.4, age: 0.0 }
    }
}

/// The flashes that shine, from the oldest to the newest.
#[derive(Resource, Default)]
pub(crate) struct Flashes(Vec<Flash>);

/// The flashes as the light's shader reads them.
#[derive(Default)]
pub(super) struct ShiningFlashes {
    pub(super) count: u32,
    /// For each flash its place, its ring and its reach.
    pub(super) shapes: [Vec4; MOST_FLASHES],
    pub(super) colours: [Vec4; MOST_FLASHES],
}

impl Flashes {
    pub(crate) fn add(&mut self, flash: Flash) {
        if self.0.len() == MOST_FLASHES {
            self.0.remove(0);
        }
        self.0.push(flash);
    }

    /// Adds a ring of light for one frame.
    pub(crate) fn add_ring(&mut self, at: Vec2, ring: f32, colour: Color, strength: f32) {
        let flash = Flash::new(at, RING_WIDTH, colour);
        self.add(Flash { ring, colour: flash.colour * strength, seconds: f32::EPSILON, ..flash });
    }

    /// Returns what shines now, and then lets these seconds pass.
    pub(super) fn shine(&mut self, seconds: f32, are_allowed: bool) -> ShiningFlashes {
        let mut shining = ShiningFlashes::default();
        for (nth, flash) in self.0.iter().enumerate().filter(|_| are_allowed) {
            let left = 1.0 - flash.age / flash.seconds;
            shining.shapes[nth] = flash.at.extend(flash.ring).extend(flash.reach);
            shining.colours[nth] = flash.colour.to_vec4() * left;
            shining.count += 1;
        }
        self.0.retain_mut(|flash| {
            flash.age += seconds;
            flash.age < flash.seconds
        });
        shining
    }
}
