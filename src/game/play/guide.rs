//! The hint: a flood outward from the hero, and the shortest way to the next key or the exit.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    doors::{Door, Key, LockIndex},
    hero::Footing,
    minefield::Field,
    physics::Passable,
    sight::Sight,
};
use crate::{
    game::{
        flow::{
            build::{Build, BuildLevel, Stage},
            notices::Notices,
        },
        input::Intent,
    },
    levels::grid::{Distances, Pos, Tile, Tiles},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        BuildLevel,
        (|mut commands: Commands| commands.remove_resource::<Directions>()).in_set(Build::Clear),
    );
}

/// The last hint given.
#[derive(Resource)]
pub(in crate::game) struct Directions {
    pub(in crate::game) flood: Distances,
    /// From the goal back to where the hero stood.
    pub(in crate::game) route: Vec<Pos>,
}

/// Works out where the hero should go next.
#[derive(SystemParam)]
pub(in crate::game) struct Quest<'w, 's> {
    stage: Res<'w, Stage>,
    passable: Res<'w, Passable>,
    doors: Query<'w, 's, &'static Door>,
    keys: Query<'w, 's, &'static Key>,
}

impl Quest<'_, '_> {
    /// Where the hero can walk, counting the doors whose keys are in hand.
    pub(in crate::game) fn walkable(&self) -> Tiles {
        let mut tiles = self.passable.0.clone();
        self.doors
            .iter()
            .filter(|door| door.is_unlocked)
            .for_each(|door| tiles.fill(door.tiles, Tile::Floor));
        tiles
    }

    /// The exit if the flood reaches it, else the nearest key that it reaches.
    pub(in crate::game) fn goal(&self, flood: &Distances) -> (Pos, Option<LockIndex>) {
        let keys = self
            .keys
            .iter()
            .filter(|key| flood.at(self.stage.exit).is_none() && flood.at(key.tile).is_some());
        keys.min_by_key(|key| flood.at(key.tile))
            .map_or((self.stage.exit, None), |key| (key.tile, Some(key.lock)))
    }

    pub(in crate::game) fn keys_left(&self) -> usize {
        self.keys.iter().len()
    }
}

pub(super) fn give_directions(
    mut commands: Commands,
    (intent, field): (Res<Intent>, Option<Res<Field>>),
    quest: Quest,
    footing: Single<&Footing>,
    (mut sight, mut notices): (ResMut<Sight>, ResMut<Notices>),
) {
    if !intent.hint || field.is_some_and(|field| !field.is_cleared()) {
        return;
    }
    let flood = Distances::measure(&quest.walkable(), footing.tile);
    let (goal, key) = quest.goal(&flood);
    let route = flood.route_from(goal);
    route.iter().for_each(|&pos| sight.reveal(pos));
    let name = key.map_or("way out".to_owned(), LockIndex::key_name);
    notices.tell(format!("The {name} is {} steps along the dots.", route.len().saturating_sub(1)));
    commands.insert_resource(Directions { flood, route });
}
