//! The level that `--level` names. It takes the dungeon's place in free play, and is read again
//! whenever its file is saved.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{file_watch::FileWatch, live_content::LiveContent};
use crate::{
    config::ConfigError,
    game::core::{notices::Notices, schedule::FrameSystems},
    levels::drawn::DrawnLevel,
    platform::assets::Stamp,
};

pub(super) fn plugin(app: &mut App) {
    let is_due =
        on_real_timer(Duration::from_millis(100)).or_eager(resource_changed::<LiveContent>);
    let watching = watch_file.run_if(resource_exists::<LiveLevel>).run_if(is_due);
    app.add_systems(Update, watching.in_set(FrameSystems::Listen));
}

#[derive(Resource)]
pub(crate) struct LiveLevel {
    /// The file, or the id of a level of the content. `None` if the disk is not to be looked at.
    path: Option<PathBuf>,
    /// The last level that had no mistake.
    pub(crate) level: Arc<DrawnLevel>,
    /// Why the file on disk was refused, if it was.
    pub(crate) problem: Option<ConfigError>,
    watch: FileWatch<Stamp>,
}

impl LiveLevel {
    /// `level` is what the file holds now.
    pub(crate) fn new(level: Arc<DrawnLevel>, path: Option<PathBuf>) -> Self {
        Self { watch: FileWatch::new(Stamp::of(path.clone())), path, level, problem: None }
    }

    /// Whether a change to the file has been seen, and has not been loaded yet.
    pub(crate) fn is_being_saved(&self) -> bool {
        self.watch.is_being_saved()
    }
}

fn watch_file(
    mut live: ResMut<LiveLevel>,
    content: Res<LiveContent>,
    mut notices: ResMut<Notices>,
) {
    let Some(path) = live.path.clone() else { return };
    let stamp = Stamp::of([path.clone()]);
    // A mod may have changed the level, or a monster that it names.
    if !live.bypass_change_detection().watch.should_reload(&stamp) && !content.is_changed() {
        return;
    }
    live.watch = FileWatch::new(stamp);
    match content.content.level_at(&path) {
        Ok(level) => {
            level.notes.iter().for_each(|note| notices.warn(format!("{}: {note}", path.display())));
            (live.level, live.problem) = (level, None);
        }
        Err(problem) => {
            warn!("the level was refused\n{problem}");
            live.problem = Some(problem);
        }
    }
}
