//! Monsters that meet a wall at speed: thrown against it, or lunging.

use bevy::prelude::*;

use super::{
    attacks::Attacker,
    conditions::Conditions,
    health::{Defence, Health, Hit, HitSource, Throw},
};
use crate::{
    content::{boss::WeaknessKind, trigger::Trigger},
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveContent,
            space,
            space::TILE,
        },
        sim::{
            actors::ActorId, items::relics::TriggerEvent, monsters::Monster, physics::Body,
            terrain::ground::Ground,
        },
    },
    levels::{
        grid::{Area, Pos},
        terrain::Terrain,
    },
};

/// The health that a wall takes from a monster that a heavy blow has thrown.
const CRASH_DAMAGE: u32 = 2;

pub(crate) fn crash_into_walls(
    mut commands: Commands,
    ground: Res<Ground>,
    mut monsters: Query<
        (&ActorId, Entity, &Body, &Health, &Attacker, &Conditions, &mut Defence),
        With<Monster>,
    >,
    mut hits: MessageWriter<Hit>,
) {
    for (_, target, body, &health, attacker, conditions, mut defence) in
        monsters.iter_mut().sort::<&ActorId>()
    {
        let meets_wall = |way: Vec2| {
            !ground.shots.is_floor(space::tile_at(body.at + way * (body.collision_radius() + 3.0)))
        };
        if !defence.thrown().is_some_and(meets_wall) {
            continue;
        }
        let Some(Throw { is_heavy, chain_depth }) = defence.throw.take() else { continue };
        if is_heavy {
            hits.write(Hit {
                chain_depth,
                ..Hit::new(HitSource::Crash, target, CRASH_DAMAGE, body.at)
            });
            commands.write_message(Cue(CueKind::Crash, body.at));
        }
        let target = Some((target, conditions.circumstances(health, attacker)));
        commands.trigger(TriggerEvent {
            target,
            chain_depth,
            ..TriggerEvent::at(Trigger::Crash, body.at)
        });
    }
}

/// A pillar stuns a lunging monster that has this weakness, and a wall gives way to a lunge that
/// breaks walls.
pub(crate) fn lunge_into_walls(
    content: Res<ActiveContent>,
    mut ground: ResMut<Ground>,
    monsters: Query<(&ActorId, Entity, &Monster, &Body, &Attacker)>,
    mut hits: MessageWriter<Hit>,
    mut cues: MessageWriter<Cue>,
) {
    for (_, target, monster, body, attacker) in monsters.iter().sort::<&ActorId>() {
        let Some(swing) = attacker.striking().filter(|swing| swing.attack.rush().is_some()) else {
            continue;
        };
        if swing.attack.breaks_walls {
            let front = body.at + swing.aim * TILE * 0.6;
            for pos in inner_tiles_near(&ground, body)
                .filter(|&pos| is_met(pos, front, body.collision_radius() + 3.0))
            {
                if matches!(ground.terrain(pos), Terrain::Wall | Terrain::Pillar) {
                    ground.break_tile(pos);
                    cues.write(Cue(CueKind::Crumble, space::centre(pos)));
                }
            }
        } else if content.monsters[&monster.species.id].weakness_in(monster.phase)
            == Some(WeaknessKind::Pillar)
            && meets_pillar(&ground, body, swing.aim)
        {
            hits.write(Hit::new(HitSource::Pillar, target, 0, body.at));
            cues.write(Cue(CueKind::Crash, body.at));
        }
    }
}

/// Whether a body that lunges this way has run into a pillar.
pub(crate) fn meets_pillar(ground: &Ground, body: &Body, aim: Vec2) -> bool {
    let is_ahead = |pos: Pos| (space::centre(pos) - body.at).normalize_or_zero().dot(aim) > 0.5;
    let mut pillars =
        inner_tiles_near(ground, body).filter(|&pos| ground.terrain(pos) == Terrain::Pillar);
    pillars.any(|pos| {
        is_ahead(pos) && is_met(pos, body.at, body.radius.max(body.collision_radius() + 3.0))
    })
}

/// The tiles round a body, without those of the level's outer wall.
fn inner_tiles_near(ground: &Ground, body: &Body) -> impl Iterator<Item = Pos> + use<> {
    Area::around(space::tile_at(body.at), 3).clip(ground.shots.area().grown(-1)).tiles()
}

fn is_met(pos: Pos, front: Vec2, radius: f32) -> bool {
    let tile = space::rect(Area::square(pos, 1));
    front.clamp(tile.min, tile.max).distance(front) <= radius
}
