//! A body that steps onto a ledge hops down it, and nothing on foot climbs back up.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{Collider, CollisionGroups, Group, Velocity};

use super::{footing::Footing, ground::Ground};
use crate::game::{
    core::{
        cues::{Cue, CueKind},
        space::{self, TILE},
    },
    plugin::{CurrentLevel, LevelOwned},
    sim::physics::Body,
};

/// The collision group of the ledges' lower edges.
pub(super) const STOPS_CLIMBERS: Group = Group::GROUP_6;

/// World units a second.
const HOP_SPEED: f32 = 4.5 * TILE;
/// World units through the collider along a ledge's lower edge.
const EDGE: f32 = 2.0;

/// Gives each ledge a thin collider along its lower edge. A body reaches that from above only when
/// its middle is on the ledge, and it is then let through.
pub(crate) fn add_colliders(mut commands: Commands, level: Res<CurrentLevel>) {
    for (tile, down) in
        level.ledges().iter().flat_map(|it| it.tiles.tiles().map(|tile| (tile, it.down)))
    {
        let down = space::direction(down);
        let half = (Vec2::splat(TILE) - down.abs() * (TILE - EDGE)) / 2.0;
        let place = Transform::from_translation(
            (space::centre(tile) + down * (TILE - EDGE) / 2.0).extend(0.0),
        );
        let groups = CollisionGroups::new(STOPS_CLIMBERS, Group::ALL);
        commands.spawn((
            LevelOwned,
            place,
            GlobalTransform::from(place),
            Collider::cuboid(half.x, half.y),
            groups,
        ));
    }
}

/// Carries each body on foot down the ledge that it is on, whatever it meant to do.
pub(crate) fn hop_down(
    ground: Res<Ground>,
    mut bodies: Query<(&Body, &Footing, &mut Velocity)>,
    mut cues: MessageWriter<Cue>,
) {
    if ground.one_way.is_empty() {
        return;
    }
    for (body, _, mut velocity) in bodies.iter_mut().filter(|(_, footing, _)| !footing.flies) {
        let [before, now] =
            [body.before, body.at].map(|at| ground.one_way.lower_side(space::tile_at(at)));
        if let Some(down) = now.map(space::direction) {
            velocity.linear = down * velocity.linear.dot(down).max(HOP_SPEED);
        }
        match (before, now) {
            (None, Some(_)) => _ = cues.write(Cue(CueKind::Hop, body.at)),
            (Some(_), None) => _ = cues.write(Cue(CueKind::Step, body.at)),
            _ => {}
        }
    }
}

/// How high a body at this point is in its hop, from 0 to 1.
pub(crate) fn hop_height(ground: &Ground, at: Vec2) -> f32 {
    let tile = space::tile_at(at);
    let from_middle = |down| (at - space::centre(tile)).dot(space::direction(down)) / (TILE / 2.0);
    ground.one_way.lower_side(tile).map(from_middle).map_or(0.0, |share| 1.0 - share * share)
}
