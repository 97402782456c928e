//! A level's rooms, corridors and spawn points as entities.

use bevy::prelude::*;

use super::{CurrentLevel, LevelState, TileSize, generate::Draft};
use crate::levels::{
    dungeon,
    grid::{Area, Side},
    stock::spawn::Spawn,
};

/// An entity with this component is despawned when the level is replaced. A game can add it to its
/// own entities.
#[derive(Component, Clone, Debug, Default)]
#[require(DespawnOnExit::<LevelState>(LevelState::Built))]
pub struct LevelOwned;

/// A room of the dungeon. Its `Transform` is at the middle of its area.
#[derive(Component, Clone, Debug, Deref)]
#[require(LevelOwned, Transform)]
pub struct Room(pub(crate) dungeon::Room);

/// A corridor of the dungeon, with its cells. Its `Transform` is at the first of them.
#[derive(Component, Clone, Debug, Deref)]
#[require(LevelOwned, Transform)]
pub struct Corridor(pub(crate) dungeon::Corridor);

/// Two rooms that the tree joins, by their indices.
#[derive(Component, Clone)]
#[require(LevelOwned)]
pub(crate) struct RoomLink(pub(crate) [usize; 2]);

/// A place for the game to put something, at the entity's `Transform`. None has a collider, so a
/// door, a gate, a ledge or a cracked wall stands open until the game gives it one.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(LevelOwned, Transform)]
#[non_exhaustive]
pub enum SpawnPoint {
    /// Where the player starts.
    Player,
    /// The stairs, or a maze's goal.
    Exit,
    /// The key of the lock with this index among [the level's](crate::Level::locks).
    Key(usize),
    /// The door of the lock with this index, and its tiles.
    Door(usize, Area),
    /// The gate with this index among [the level's](crate::Level::gates), and its tiles.
    Gate(usize, Area),
    /// A lever, with the index of the first gate that it opens. It opens all of that name.
    Lever(usize),
    /// The tiles of a ledge, and the side on which the ground is lower.
    Ledge(Area, Side),
    /// The tiles of the wall that hides a secret room.
    Crack(Area),
    /// A monster, loot, a prop or a ware.
    Thing(Spawn),
}

fn at(point: Vec2) -> Transform {
    Transform::from_translation(point.extend(0.0))
}

pub(super) fn spawn_links(mut commands: Commands, draft: Res<Draft>) {
    commands.spawn_batch(draft.0.links().into_iter().map(RoomLink));
}

pub(super) fn spawn_rooms_and_corridors(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    tile: Res<TileSize>,
) {
    let rooms = level.rooms().iter().map(|it| (Room(it.clone()), at(tile.rect(it.area).center())));
    commands.spawn_batch(rooms.collect::<Vec<_>>());
    let corridors =
        level.corridors().iter().map(|it| (Corridor(it.clone()), at(tile.centre(it.course.start))));
    commands.spawn_batch(corridors.collect::<Vec<_>>());
}

pub(super) fn spawn_points(mut commands: Commands, level: Res<CurrentLevel>, tile: Res<TileSize>) {
    let mut points = vec![
        (SpawnPoint::Player, tile.centre(level.start)),
        (SpawnPoint::Exit, tile.centre(level.exit)),
    ];
    for (index, lock) in level.locks().iter().enumerate() {
        points.push((SpawnPoint::Key(index), tile.centre(lock.key)));
        points.push((SpawnPoint::Door(index, lock.door), tile.rect(lock.door).center()));
    }
    for (index, gate) in level.gates().iter().enumerate() {
        points.push((SpawnPoint::Gate(index, gate.tiles), tile.rect(gate.tiles).center()));
        if level.gates()[..index].iter().all(|earlier| earlier.lever != gate.lever) {
            points.push((SpawnPoint::Lever(index), tile.centre(gate.lever)));
        }
    }
    points.extend(
        level
            .ledges()
            .iter()
            .map(|it| (SpawnPoint::Ledge(it.tiles, it.down), tile.rect(it.tiles).center())),
    );
    points.extend(
        level.secrets().iter().map(|it| (SpawnPoint::Crack(it.door), tile.rect(it.door).center())),
    );
    points.extend(
        level
            .spawns()
            .map(|spawn| (tile.centre(spawn.at), spawn))
            .map(|(point, it)| (SpawnPoint::Thing(it), point)),
    );
    commands.spawn_batch(points.into_iter().map(|(what, point)| (what, at(point))));
}
