//! Keys lie on the floor until the hero walks over them, and each opens the one door of its kind.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;

use super::{
    Cue, Happening,
    hero::{self, Hero},
    loot::PICKUP_RANGE,
    physics::{Motion, Passable, spawn_colliders},
};
use crate::{
    export::LOCK_COLOURS,
    game::{
        flow::{
            build::{Build, BuildLevel, OfLevel, Stage},
            notices::Notices,
        },
        space,
    },
    levels::grid::{Area, Pos, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(BuildLevel, hang_doors.in_set(Build::Furnish).after(spawn_colliders));
}

/// Which lock of the level a key or a door belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct LockIndex(pub(in crate::game) usize);

impl LockIndex {
    /// By emblem as well as by colour.
    pub(in crate::game) fn key_name(self) -> String {
        format!("{} {} key", LOCK_COLOURS[self.0], ["ring", "square", "triangle", "cross"][self.0])
    }
}

#[derive(Component)]
#[require(OfLevel)]
pub(in crate::game) struct Key {
    pub(in crate::game) lock: LockIndex,
    pub(in crate::game) tile: Pos,
}

/// A door that is still shut.
#[derive(Component)]
#[require(OfLevel)]
pub(in crate::game) struct Door {
    pub(in crate::game) lock: LockIndex,
    pub(in crate::game) tiles: Area,
    /// Whether the hero carries its key.
    pub(in crate::game) is_unlocked: bool,
}

fn hang_doors(mut commands: Commands, stage: Res<Stage>, mut passable: ResMut<Passable>) {
    for (index, lock) in stage.locks().iter().enumerate() {
        let rect = space::rect(lock.door);
        commands.spawn(Key { lock: LockIndex(index), tile: lock.key });
        commands.spawn((
            Door { lock: LockIndex(index), tiles: lock.door, is_unlocked: false },
            Transform::from_translation(rect.center().extend(0.0)),
            Collider::cuboid(rect.half_size().x, rect.half_size().y),
        ));
        passable.fill(lock.door, Tile::Wall);
    }
}

pub(super) fn pick_up_keys(
    mut commands: Commands,
    hero: Single<&Motion, With<Hero>>,
    keys: Query<(Entity, &Key)>,
    mut doors: Query<&mut Door>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for (entity, key) in
        keys.iter().filter(|(_, key)| space::centre(key.tile).distance(hero.at) <= PICKUP_RANGE)
    {
        doors
            .iter_mut()
            .filter(|door| door.lock == key.lock)
            .for_each(|mut door| door.is_unlocked = true);
        notices.tell(format!("You found the {}.", key.lock.key_name()));
        cues.write(Cue(Happening::Key, hero.at));
        commands.entity(entity).despawn();
    }
}

pub(super) fn open_doors(
    mut commands: Commands,
    hero: Single<&Motion, With<Hero>>,
    doors: Query<(Entity, &Door)>,
    (mut passable, mut notices): (ResMut<Passable>, ResMut<Notices>),
    mut cues: MessageWriter<Cue>,
) {
    for (entity, door) in &doors {
        let rect = space::rect(door.tiles);
        if hero.at.clamp(rect.min, rect.max).distance(hero.at) > hero::RADIUS + 4.0 {
            continue;
        }
        if door.is_unlocked {
            passable.fill(door.tiles, Tile::Floor);
            cues.write(Cue(Happening::Door, rect.center()));
            commands.entity(entity).despawn();
        } else {
            notices.tell(format!("Locked. It takes the {}.", door.lock.key_name()));
        }
    }
}
