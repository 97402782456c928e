//! The player's preferences, saved whenever they change.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    bindings::Bindings,
    difficulty::Difficulty,
    profile::Profile,
    storage::{RetrySystems, change_stored, load_stored, retry_changes},
};
use crate::{
    content::hero::DEFAULT_HERO,
    game::core::schedule::FrameSystems,
    levels::id::Id,
    migrations,
    platform::store::{self, Migration, Stored, require},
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
    /// The volume of the sound effects.
    pub(crate) volume_percent: i32,
    pub(crate) music_percent: i32,
    pub(crate) fullscreen: bool,
    pub(crate) interface_percent: i32,
    pub(crate) screen_shake: bool,
    pub(crate) flashes: bool,
    pub(crate) difficulty: Difficulty,
    /// The hero and the challenges that were chosen for new runs.
    pub(crate) hero: Id,
    pub(crate) challenges: BTreeSet<Id>,
    /// The speed of the game in the easier mode.
    pub(crate) speed_percent: i32,
    /// The hearts that the easier mode adds.
    pub(crate) extra_hearts: i32,
    pub(crate) unlock_all: bool,
    /// Whether a fight on a board marks one mine that the numbers prove.
    pub(crate) mark_a_mine: bool,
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
            hero: Id::new(DEFAULT_HERO),
            challenges: BTreeSet::new(),
            speed_percent: 80,
            extra_hearts: 3,
            unlock_all: false,
            mark_a_mine: false,
            bindings: default(),
        }
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
    const MIGRATIONS: &[Migration] = migrations::settings::MIGRATIONS;
    const IS_PREFERENCE: bool = true;

    fn check(&self) -> Result<(), &'static str> {
        require("volume_percent", Self::VOLUMES.contains(&self.volume_percent))?;
        require("music_percent", Self::VOLUMES.contains(&self.music_percent))?;
        require("speed_percent", Self::SPEEDS.contains(&self.speed_percent))?;
        require("extra_hearts", Self::EXTRA_HEARTS.contains(&self.extra_hearts))?;
        require("interface_percent", Self::INTERFACE_SCALES.contains(&self.interface_percent))
    }
}

#[derive(Resource)]
struct LastSaved(Settings);

fn was_edited(settings: Res<Settings>, last: Res<LastSaved>) -> bool {
    settings.is_changed() && *settings != last.0
}

/// Writes only what was changed here, so that what another copy of the game changed stays.
fn save_settings(world: &mut World) {
    let now = world.resource::<Settings>().clone();
    let before = std::mem::replace(&mut world.resource_mut::<LastSaved>().0, now.clone());
    let [before, now] = [before, now].map(|settings| store::to_json(&settings));
    change_stored(world, move |stored: &mut Settings| {
        let mut merged = store::to_json(stored);
        for (key, value) in now.as_object().into_iter().flatten() {
            if before[key] != *value {
                merged[key] = value.clone();
            }
        }
        *stored = serde_json::from_value(merged).expect("each key is one of valid settings");
    });
}
