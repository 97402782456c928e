//! The live art and content: the files on disk, loaded again whenever one is saved.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{Mode, Session, file_watch::FileWatch, live_config::LiveConfig};
use crate::{
    config::{ConfigError, source::Source},
    content::{Content, loaded::Loaded},
    game::core::{
        notices::{Notice, Notices},
        schedule::FrameSystems,
    },
    levels::id::Id,
    platform::assets::{self, Stamp},
};

pub(super) fn plugin(app: &mut App) {
    let source = app.world().resource::<LiveConfig>().source().cloned();
    if !app.world().contains_resource::<LiveContent>() {
        app.insert_resource(LiveContent::open(source));
    }
    let content = app.world().resource::<LiveContent>().content.clone();
    app.world_mut().resource_mut::<LiveConfig>().set_first_content(&content);
    app.add_message::<MapSaved>();
    let is_due = on_real_timer(Duration::from_millis(200));
    app.add_systems(
        Update,
        (watch_files.run_if(is_due), check_config).chain().in_set(FrameSystems::Listen),
    );
}

/// Announces that the room map with this id was added or changed on disk.
#[derive(Message)]
pub(crate) struct MapSaved(pub(crate) Id);

#[derive(Resource)]
pub(crate) struct LiveContent {
    /// Where the mods are. `None` if the disk is not to be looked at.
    source: Option<Source>,
    pub(crate) loaded: Loaded,
    /// The last content that had no mistake.
    pub(crate) content: Arc<Content>,
    /// The biomes and `content.*` keys of the config in force that the content refuses, as happens
    /// when a mod is removed. A saved file with such a key never comes into force.
    pub(crate) config_problem: Option<ConfigError>,
    watch: FileWatch<Stamp>,
}

impl LiveContent {
    /// Content that watches no files.
    pub(crate) fn fixed(content: Arc<Content>) -> Self {
        Self { content, ..Self::open(None) }
    }

    /// Whether a change to a file has been seen, and has not been loaded yet.
    pub(crate) fn is_being_saved(&self) -> bool {
        self.watch.is_being_saved()
    }

    fn open(source: Option<Source>) -> Self {
        let mods = source.as_ref().map(Source::mods).unwrap_or_default();
        let stamp = source.as_ref().map(|_| Stamp::now(&mods)).unwrap_or_default();
        let loaded = match source {
            Some(_) => load_and_log(&mods),
            None => Loaded::from_files(assets::built_in()),
        };
        let content = loaded.content.clone().unwrap_or_else(|_| Content::built_in());
        Self { source, loaded, content, config_problem: None, watch: FileWatch::new(stamp) }
    }
}

fn load_and_log(mods: &[PathBuf]) -> Loaded {
    let loaded = Loaded::from_disk(mods);
    if let Err(mistakes) = loaded.check() {
        warn!("some files were refused\n{mistakes}");
    }
    loaded
}

fn check_config(mut live_config: ResMut<LiveConfig>, mut live: ResMut<LiveContent>) {
    if live.is_changed() && live_config.bypass_change_detection().replace_content(&live.content) {
        live_config.set_changed();
    }
    if live_config.is_changed() || live.is_changed() {
        // The art and the level follow a change of this resource, and neither depends on the problem.
        live.bypass_change_detection().config_problem = live_config.refused_by(&live.content);
    }
}

fn watch_files(
    mut live: ResMut<LiveContent>,
    session: Res<Session>,
    mut notices: ResMut<Notices>,
    mut saved: MessageWriter<MapSaved>,
) {
    let Some(mods) = live.source.as_ref().map(Source::mods) else { return };
    let stamp = Stamp::now(&mods);
    if !live.bypass_change_detection().watch.should_reload(&stamp) {
        return;
    }
    (live.loaded, live.watch) = (load_and_log(&mods), FileWatch::new(stamp));
    if let Ok(content) = live.loaded.content.clone() {
        if session.mode == Mode::Run && content != live.content {
            notices.tell(Notice::ContentSaved);
        }
        let is_new = |id: &&Id| {
            live.content.rooms.get(*id).is_none_or(|old| old.map != content.rooms[*id].map)
        };
        let is_wanted = |id: &&Id| content.rooms[*id].habitat.weight > 0;
        saved.write_batch(
            content.rooms.keys().filter(is_new).find(is_wanted).cloned().map(MapSaved),
        );
        live.content = content;
    }
    info!("the art and the content were loaded again");
}
