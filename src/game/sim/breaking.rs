//! Blows cut or light tall grass, and open cracked walls, whoever deals them.

use bevy::prelude::*;

use super::{actors::Team, ground::Ground, patches::Patches, relics::Links, zone::Zone};
use crate::{
    game::{
        core::{
            cues::{Cue, Happening},
            notices::Notices,
            space,
        },
        plugin::CurrentLevel,
    },
    levels::{
        grid::Area,
        terrain::{Terrain, Traits},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GroundStruck>();
}

/// A blow was sharp over this ground in this tick.
#[derive(Message)]
pub(super) struct GroundStruck {
    pub(super) zone: Zone,
    /// A bolt or a rush only parts the grass.
    pub(super) is_sweep: bool,
    /// For whom it sets grass alight, if it does.
    pub(super) lights: Option<(Team, Links)>,
}

/// World units in front of a cracked wall at which a blow counts as meeting it.
const TOUCH: f32 = 2.0;

pub(super) fn break_ground(
    mut blows: ResMut<Messages<GroundStruck>>,
    level: Res<CurrentLevel>,
    mut ground: ResMut<Ground>,
    mut patches: ResMut<Patches>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for GroundStruck { zone, is_sweep, lights } in blows.drain() {
        let reaches = |ground: &Ground, point| {
            zone.distance(point) <= TOUCH && space::is_clear(&ground.shots, zone.origin, point)
        };
        let near = Area::around(space::tile_at(zone.origin), zone.shape.reach() as i32 + 1);
        for pos in near.tiles().filter(|_| is_sweep || lights.is_some()) {
            let terrain = ground.terrain(pos);
            if terrain.has(Traits::BREAKS)
                && terrain.is_safe()
                && reaches(&ground, space::centre(pos))
            {
                if let Some((team, links)) = lights {
                    patches.kindle(pos, team, links, &ground);
                    continue;
                }
                ground.break_tile(pos);
                cues.write(Cue(Happening::Rustle, space::centre(pos)));
            }
        }
        for secret in level.dungeon().iter().flat_map(|dungeon| &dungeon.secrets) {
            let wall = space::rect(secret.door);
            let face = wall.inflate(TOUCH);
            if ground.terrain(secret.door.top_left()) == Terrain::Crack
                && reaches(&ground, zone.origin.clamp(face.min, face.max))
            {
                secret.door.tiles().for_each(|pos| ground.break_tile(pos));
                cues.write(Cue(Happening::Crumble, wall.center()));
                notices.tell("You found a secret.");
            }
        }
    }
}
