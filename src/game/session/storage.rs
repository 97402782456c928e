//! The store as a resource. It tells the player what goes wrong, and keeps each change that could
//! not be written until it can be.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer, window::ExitSystems};

use crate::{
    game::core::notices::{Notice, Notices},
    platform::{
        disk::Claim,
        store::{self, Store, Stored},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FailingFiles>();
    let is_due = on_real_timer(Duration::from_secs(2)).or_else(on_message::<AppExit>);
    app.configure_sets(
        Last,
        (RetrySystems::Changes, RetrySystems::Runs).chain().after(ExitSystems).run_if(is_due),
    );
}

/// Writes again what could not be written, every two seconds and before the game closes.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum RetrySystems {
    /// The profile, the records and the settings.
    Changes,
    /// Saved runs and recordings.
    Runs,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Storage(pub(crate) Store);

/// The files whose last write failed.
#[derive(Resource, Default)]
struct FailingFiles(BTreeSet<PathBuf>);

/// Exists while some changes to the file of `T` are not yet written.
#[derive(Resource)]
struct Unwritten<T: Send + Sync + 'static> {
    /// The contents that the changes apply to if there is no file.
    before: T,
    changes: Vec<Box<dyn Fn(&mut T) + Send + Sync>>,
}

/// Loads a stored file. Returns `None` if there is no such file, or if it cannot be used, in which
/// case the player is told.
pub(super) fn load_from<T: Stored>(world: &mut World, path: &Path) -> Option<T> {
    let loaded = world.resource_mut::<Storage>().load(path);
    loaded.map_err(|fault| world.resource_mut::<Notices>().warn(fault)).ok()?
}

pub(super) fn load_stored<T: Stored>(world: &mut World) -> Option<T> {
    load_from(world, &world.resource::<Storage>().path::<T>(1)?)
}

/// The file as it is now, which another copy of the game may have written, with the changes that
/// this copy has yet to write.
pub(super) fn latest<T: Stored + Resource + Clone>(world: &mut World) -> T {
    let stored = load_stored(world);
    let Some(unwritten) = world.get_resource::<Unwritten<T>>() else {
        return stored.unwrap_or_else(|| world.resource::<T>().clone());
    };
    let mut latest = stored.unwrap_or_else(|| unwritten.before.clone());
    unwritten.changes.iter().for_each(|change| change(&mut latest));
    latest
}

/// Makes a change to the [`latest`] contents of a file, and writes them. Returns those contents and
/// what the change returned. If the write fails, the change is made again at each later try.
pub(super) fn change_stored<T: Stored + Resource + Clone, R>(
    world: &mut World,
    change: impl Fn(&mut T) -> R + Send + Sync + 'static,
) -> (T, R) {
    let path = world.resource::<Storage>().path::<T>(1);
    let _claim = path.as_deref().and_then(Claim::wait_for);
    let before = latest::<T>(world);
    let mut after = before.clone();
    let answer = change(&mut after);
    if path.is_some_and(|path| !write_latest(world, &path, &after)) {
        let mut unwritten =
            world.get_resource_or_insert_with(|| Unwritten { before, changes: Vec::new() });
        unwritten.changes.push(Box::new(move |contents| _ = change(contents)));
    }
    (after, answer)
}

/// Whether every change to the file of `T` has been written.
pub(super) fn is_written<T: Send + Sync + 'static>(world: &World) -> bool {
    !world.contains_resource::<Unwritten<T>>()
}

/// Drops the changes that are not yet written, for a file that has been replaced.
pub(super) fn forget_unwritten<T: Send + Sync + 'static>(world: &mut World) {
    world.remove_resource::<Unwritten<T>>();
}

pub(super) fn retry_changes<T: Stored + Resource + Clone>(world: &mut World) {
    let path = world.resource::<Storage>().path::<T>(1);
    if let Some(path) = path.filter(|_| !is_written::<T>(world)) {
        let _claim = Claim::wait_for(&path);
        let contents = latest::<T>(world);
        write_latest(world, &path, &contents);
    }
}

/// Writes the contents, and returns whether the file was written.
fn write_latest<T: Stored + Resource>(world: &mut World, path: &Path, contents: &T) -> bool {
    let is_written = world.resource::<Storage>().may_write(path)
        && report_write(world, path, &store::write(path, contents));
    if is_written {
        forget_unwritten::<T>(world);
    }
    is_written
}

/// Tells the player when a file begins to fail, and when it is written after all. Returns whether
/// this write succeeded.
pub(super) fn report_write(world: &mut World, path: &Path, written: &io::Result<()>) -> bool {
    let failing = &mut world.resource_mut::<FailingFiles>().0;
    match written {
        Err(error) if failing.insert(path.to_owned()) => {
            let warning =
                format!("{} The game goes on, and tries again.", cannot_save(path, error));
            world.resource_mut::<Notices>().warn(warning);
        }
        Ok(()) if failing.remove(path) && failing.is_empty() => {
            world.resource_mut::<Notices>().tell(Notice::SavingWorksAgain);
        }
        _ => {}
    }
    written.is_ok()
}

pub(super) fn cannot_save(path: &Path, error: &io::Error) -> String {
    format!("Cannot save {}: {error}.", path.display())
}
