//! Keys lie on the floor until the hero walks over them, and each opens the one door of its kind.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use serde::{Deserialize, Serialize};

use super::ground::{Ground, Obstacles};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            space,
        },
        sim::{actors::ActorId, hero::Hero, items::loot::PICKUP_RANGE, physics::Body},
    },
    levels::grid::{Area, Pos},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(shut_door);
}

/// Which lock a key or a door belongs to, as an index into the lock colours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LockIndex(pub(crate) usize);

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct DoorKey {
    pub(crate) lock: LockIndex,
    pub(crate) tile: Pos,
}

/// A door that is still shut.
#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Door {
    pub(crate) lock: LockIndex,
    pub(crate) tiles: Area,
    /// Whether the hero carries its key.
    pub(crate) is_unlocked: bool,
}

fn shut_door(
    added: On<Add, Door>,
    mut commands: Commands,
    doors: Query<&Door>,
    mut ground: ResMut<Ground>,
) -> Result {
    let tiles = doors.get(added.entity)?.tiles;
    let (rect, half) = (space::rect(tiles), space::rect(tiles).half_size());
    let place = Transform::from_translation(rect.center().extend(0.0));
    commands.entity(added.entity).insert((
        place,
        GlobalTransform::from(place),
        Collider::cuboid(half.x, half.y),
    ));
    ground.set_obstacle(tiles, Obstacles::DOOR, true);
    Ok(())
}

pub(crate) fn pick_up_keys(
    mut commands: Commands,
    heroes: Query<&Body, With<Hero>>,
    keys: Query<(Entity, &DoorKey)>,
    mut doors: Query<&mut Door>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for (entity, key) in &keys {
        let is_near = |hero: &&Body| space::centre(key.tile).distance(hero.at) <= PICKUP_RANGE;
        let Some(hero) = heroes.iter().find(is_near) else { continue };
        doors
            .iter_mut()
            .filter(|door| door.lock == key.lock)
            .for_each(|mut door| door.is_unlocked = true);
        notices.tell(Notice::FoundKey { lock: key.lock.0 });
        cues.write(Cue(CueKind::Key, hero.at));
        commands.entity(entity).despawn();
    }
}

pub(crate) fn open_doors(
    mut commands: Commands,
    heroes: Query<&Body, With<Hero>>,
    doors: Query<(Entity, &Door)>,
    mut ground: ResMut<Ground>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for (entity, door) in &doors {
        let rect = space::rect(door.tiles);
        let touches =
            |hero: &Body| hero.at.clamp(rect.min, rect.max).distance(hero.at) <= hero.radius + 4.0;
        if !heroes.iter().any(touches) {
            continue;
        }
        if door.is_unlocked {
            ground.set_obstacle(door.tiles, Obstacles::DOOR, false);
            cues.write(Cue(CueKind::Door, rect.center()));
            commands.entity(entity).despawn();
        } else {
            notices.tell(Notice::DoorIsLocked { lock: door.lock.0 });
        }
    }
}
