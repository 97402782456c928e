//! The store as a resource, which tells the player whatever goes wrong with it.

use std::{io, path::Path};

use bevy::prelude::*;

use crate::{
    game::core::notices::Notices,
    platform::{
        disk::Claim,
        store::{self, Store, Stored},
    },
};

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Storage(pub(crate) Store);

/// `None` if there is no such file, or none that can be used, in which case the player is told.
pub(super) fn load_from<T: Stored>(world: &mut World, path: &Path) -> Option<T> {
    let loaded = world.resource_mut::<Storage>().load(path);
    loaded.map_err(|fault| world.resource_mut::<Notices>().warn(fault)).ok()?
}

pub(super) fn load_stored<T: Stored>(world: &mut World) -> Option<T> {
    load_from(world, &world.resource::<Storage>().path::<T>(1)?)
}

/// Changes a resource and its file. The change is made to the file as it is now, because another
/// copy of the game may have written it.
pub(super) fn change_stored<T: Stored + Resource + Clone>(
    world: &mut World,
    change: impl FnOnce(&mut T),
) -> T {
    let path = world.resource::<Storage>().path::<T>(1);
    let _claim = path.as_deref().and_then(Claim::wait_for);
    let mut latest = load_stored(world).unwrap_or_else(|| world.resource::<T>().clone());
    change(&mut latest);
    if let Some(path) = path.filter(|path| world.resource::<Storage>().may_write(path))
        && let Err(error) = store::write(&path, &latest)
    {
        world.resource_mut::<Notices>().warn(cannot_save(&path, &error));
    }
    latest
}

pub(super) fn cannot_save(path: &Path, error: &io::Error) -> String {
    format!("Cannot save {}: {error}. The game goes on without it.", path.display())
}
