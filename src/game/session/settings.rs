//! The player's preferences, saved whenever they change.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    bindings::Bindings,
    difficulty::Difficulty,
    profile::Profile,
    storage::{RetrySystems, change_stored, load_stored, retry_changes},
};
use crate::{
    game::core::schedule::FrameSystems,
    platform::store::{Migration, Stored, require},
};

pub(super) fn plugin(app: &mut App) {
    load_settings(app.world_mut());
    app.add_systems(Last, retry_changes::<Settings>.in_set(RetrySystems::Changes));
    app.add_systems(Update, save_settings.in_set(FrameSystems::Draw).run_if(was_edited));
}

pub(super) fn load_settings(world: &mut World) {
    let settings: Settings = load_stored(world).unwrap_or_default();
    world.insert_resource(LastSaved(settings.clone()));
    world.insert_resource(settings);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// Of the effects.
    pub(crate) volume_percent: i32,
    pub(crate) music_percent: i32,
    pub(crate) fullscreen: bool,
    pub(crate) interface_percent: i32,
    pub(crate) screen_shake: bool,
    pub(crate) flashes: bool,
    pub(crate) difficulty: Difficulty,
    /// This and the next are for the easier mode.
    pub(crate) speed_percent: i32,
    pub(crate) extra_hearts: i32,
    pub(crate) unlock_all: bool,
    pub(crate) bindings: Bindings,
}

impl Settings {
    pub(crate) const VOLUMES: RangeInclusive<i32> = 0..=100;
    pub(crate) const INTERFACE_SCALES: RangeInclusive<i32> = 50..=200;
    pub(crate) const SPEEDS: RangeInclusive<i32> = 50..=100;
    pub(crate) const EXTRA_HEARTS: RangeInclusive<i32> = 0..=6;

    pub(crate) fn hardest_open(&self, profile: &Profile) -> Difficulty {
        if self.unlock_all { Difficulty::HARDEST } else { profile.hardest_open }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume_percent: 70,
            fullscreen: false,
            interface_percent: 100,
            screen_shake: true,
            music_percent: 70,
            flashes: true,
            difficulty: Difficulty::NORMAL,
            speed_percent: 80,
            extra_hearts: 3,
            unlock_all: false,
            bindings: default(),
        }
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
    const MIGRATIONS: &[Migration] = &[add_mouse_bindings, add_music_and_modes];
    const IS_PREFERENCE: bool = true;

    fn check(&self) -> Result<(), &'static str> {
        require("volume_percent", Self::VOLUMES.contains(&self.volume_percent))?;
        require("music_percent", Self::VOLUMES.contains(&self.music_percent))?;
        require("speed_percent", Self::SPEEDS.contains(&self.speed_percent))?;
        require("extra_hearts", Self::EXTRA_HEARTS.contains(&self.extra_hearts))?;
        require("interface_percent", Self::INTERFACE_SCALES.contains(&self.interface_percent))
    }
}

fn add_mouse_bindings(mut old: Value) -> Option<Value> {
    old.get_mut("bindings")?.as_object_mut()?.insert("mouse".to_owned(), json!({}));
    Some(old)
}

/// The music starts at the one volume that there was, so a muted game stays silent.
fn add_music_and_modes(mut old: Value) -> Option<Value> {
    let added = json!({"music_percent": old.get("volume_percent")?, "flashes": true, "difficulty": 0, "speed_percent": 80, "extra_hearts": 3, "unlock_all": false});
    old.as_object_mut()?.extend(added.as_object()?.clone());
    Some(old)
}

#[derive(Resource)]
struct LastSaved(Settings);

fn was_edited(settings: Res<Settings>, last: Res<LastSaved>) -> bool {
    settings.is_changed() && *settings != last.0
}

/// Writes only what was changed here, so that what another copy of the game changed stays.
fn save_settings(world: &mut World) {
    fn carry<T: PartialEq>(before: T, now: T, stored: &mut T) {
        if before != now {
            *stored = now;
        }
    }
    let now = world.resource::<Settings>().clone();
    let before = std::mem::replace(&mut world.resource_mut::<LastSaved>().0, now.clone());
    change_stored(world, move |stored| {
        let Settings {
            volume_percent,
            fullscreen,
            interface_percent,
            screen_shake,
            bindings,
            music_percent,
            flashes,
            difficulty,
            speed_percent,
            extra_hearts,
            unlock_all,
        } = stored;
        carry(before.music_percent, now.music_percent, music_percent);
        carry(before.flashes, now.flashes, flashes);
        carry(before.difficulty, now.difficulty, difficulty);
        carry(before.speed_percent, now.speed_percent, speed_percent);
        carry(before.extra_hearts, now.extra_hearts, extra_hearts);
        carry(before.unlock_all, now.unlock_all, unlock_all);
        carry(before.volume_percent, now.volume_percent, volume_percent);
        carry(before.fullscreen, now.fullscreen, fullscreen);
        carry(before.interface_percent, now.interface_percent, interface_percent);
        carry(before.screen_shake, now.screen_shake, screen_shake);
        carry(before.bindings.clone(), now.bindings.clone(), bindings);
    });
}
