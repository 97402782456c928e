//! The player's preferences, saved whenever they change.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    bindings::Bindings,
    store::{self, Stored},
};
use crate::game::core::schedule::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    let settings: Settings = store::load(app.world_mut()).unwrap_or_default();
    app.insert_resource(settings);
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
    const FILE: &str = "settings.json";
    const IS_PREFERENCE: bool = true;

    fn is_sound(&self) -> bool {
        Self::VOLUMES.contains(&self.volume_percent)
            && Self::INTERFACE_SCALES.contains(&self.interface_percent)
    }
}

fn was_edited(settings: Res<Settings>) -> bool {
    settings.is_changed() && !settings.is_added()
}

fn save_settings(world: &mut World) {
    store::save(world, &world.resource::<Settings>().clone());
}
