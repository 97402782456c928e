//! Draws the world and plays its sounds. Nothing here changes what happens.

mod air;
pub(crate) mod art;
mod bedrock;
pub(crate) mod board;
pub(crate) mod camera;
pub(crate) mod canvas;
mod carving;
mod chunks;
pub(crate) mod colliders;
mod corpses;
mod creatures;
mod explosions;
mod flood;
mod frame;
mod furniture;
mod hit_stop;
mod light;
mod light_map;
mod marks;
pub(crate) mod mined_rooms;
pub(crate) mod music;
mod overview;
mod patches;
mod props;
mod resting;
mod scenery;
pub(crate) mod screenshot;
mod sound;
mod sparks;
pub(crate) mod speakers;
mod stand_ins;
mod strikes;
mod trail;
pub(crate) mod warnings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<speakers::Speakers>();
    app.add_plugins((
        art::plugin,
        camera::plugin,
        canvas::plugin,
        chunks::plugin,
        light::plugin,
        stand_ins::plugin,
    ));
    app.add_plugins((board::plugin, carving::plugin, flood::plugin, trail::plugin));
    app.add_plugins((
        corpses::plugin,
        hit_stop::plugin,
        marks::plugin,
        music::plugin,
        mined_rooms::plugin,
        patches::plugin,
    ));
    app.add_plugins((strikes::plugin, warnings::plugin, explosions::plugin, resting::plugin));
    app.add_plugins((scenery::plugin, furniture::plugin, bedrock::plugin, air::plugin));
    app.add_plugins((
        props::plugin,
        creatures::plugin,
        sparks::plugin,
        colliders::plugin,
        sound::plugin,
        screenshot::plugin,
    ));
}

fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// What is drawn over what.
mod depth {
    pub(super) const OVERVIEW: f32 = -1.0;
    pub(super) const FLOOR: f32 = 1.0;
    pub(super) const SHADOWS: f32 = 2.0;
    pub(super) const IN_FRONT: f32 = 9.0;
    pub(super) const BEDROCK: f32 = 9.4;
    pub(super) const AIR: f32 = 9.6;
    /// Light darkens everything below it and nothing above.
    pub(super) const LIGHT: f32 = 10.0;
    pub(super) const WARNINGS: f32 = 10.5;
    pub(super) const NUMBERS: f32 = 10.8;
    pub(super) const GLOWING: f32 = 11.0;

    /// For things that stand: the farther south, the nearer.
    pub(super) fn standing(y: f32) -> f32 {
        3.0 - y / 4096.0
    }
}
