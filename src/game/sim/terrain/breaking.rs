//! Blows cut or light tall grass, and open cracked walls, whoever deals them.

use bevy::prelude::*;

use super::{ground::Ground, patches::Patches};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            space,
        },
        plugin::CurrentLevel,
        sim::{actors::Team, combat::zone::Zone, items::relics::ChainDepth},
    },
    levels::{
        grid::Area,
        terrain::{Terrain, Traits},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GroundStruck>();
}

/// A blow has struck this ground in this tick.
#[derive(Message)]
pub(crate) struct GroundStruck {
    pub(crate) zone: Zone,
    /// Whether the blow cuts grass. A bolt or a rush only parts the grass.
    pub(crate) is_sweep: bool,
    /// The team and the chain depth of the fire, if the blow sets grass alight.
    pub(crate) lights: Option<(Team, ChainDepth)>,
}

/// World units in front of a cracked wall at which a blow counts as meeting it.
const TOUCH: f32 = 2.0;

pub(crate) fn break_ground(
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
                if let Some((team, chain_depth)) = lights {
                    patches.kindle(pos, team, chain_depth, &ground);
                    continue;
                }
                ground.break_tile(pos);
                cues.write(Cue(CueKind::Rustle, space::centre(pos)));
            }
        }
        for secret in level.dungeon().iter().flat_map(|dungeon| &dungeon.secrets) {
            let wall = space::rect(secret.door);
            let face = wall.inflate(TOUCH);
            if ground.terrain(secret.door.top_left()) == Terrain::Crack
                && reaches(&ground, zone.origin.clamp(face.min, face.max))
            {
                secret.door.tiles().for_each(|pos| ground.break_tile(pos));
                cues.write(Cue(CueKind::Crumble, wall.center()));
                notices.tell(Notice::FoundSecret);
            }
        }
    }
}
