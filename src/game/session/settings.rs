//! The player's preferences, saved whenever they change.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    bindings::Bindings,
    storage::{change_stored, load_stored},
};
use crate::{
    game::core::schedule::FrameSystems,
    platform::store::{Migration, Stored},
};

pub(super) fn plugin(app: &mut App) {
    let settings: Settings = load_stored(app.world_mut()).unwrap_or_default();
    app.insert_resource(LastSaved(settings.clone())).insert_resource(settings);
    app.add_systems(Update, save_settings.in_set(FrameSystems::Draw).run_if(was_edited));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) volume_percent: i32,
    pub(crate) fullscreen: bool,
    pub(crate) interface_percent: i32,
    pub(crate) screen_shake: bool,
    pub(crate) bindings: Bindings,
}

impl Settings {
    pub(crate) const VOLUMES: RangeInclusive<i32> = 0..=100;
    pub(crate) const INTERFACE_SCALES: RangeInclusive<i32> = 50..=200;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume_percent: 70,
            fullscreen: false,
            interface_percent: 100,
            screen_shake: true,
            bindings: default(),
        }
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
    const MIGRATIONS: &[Migration] = &[add_mouse_bindings];
    const IS_PREFERENCE: bool = true;

    fn is_sound(&self) -> bool {
        Self::VOLUMES.contains(&self.volume_percent)
            && Self::INTERFACE_SCALES.contains(&self.interface_percent)
    }
}

fn add_mouse_bindings(mut old: Value) -> Option<Value> {
    old.get_mut("bindings")?.as_object_mut()?.insert("mouse".to_owned(), json!({}));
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
    change_stored(world, |stored| {
        let Settings { volume_percent, fullscreen, interface_percent, screen_shake, bindings } =
            stored;
        carry(before.volume_percent, now.volume_percent, volume_percent);
        carry(before.fullscreen, now.fullscreen, fullscreen);
        carry(before.interface_percent, now.interface_percent, interface_percent);
        carry(before.screen_shake, now.screen_shake, screen_shake);
        carry(before.bindings, now.bindings, bindings);
    });
}
