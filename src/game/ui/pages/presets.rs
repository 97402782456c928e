//! The page that lists the presets, each of which can be played.

use bevy::prelude::*;

use super::{dialog::Dialog, shared::back_button};
use crate::{
    config::{Config, fresh_seed, presets::Preset},
    content::phrase::phrase,
    game::{
        core::notices::Notices,
        session::{Session, live_config::LiveConfig, live_content::LiveContent, profile::Profile},
        ui::{
            language::{Say, say},
            widgets::{
                Widget,
                controls::{PageAction, button_with_value},
            },
            words::clock,
        },
    },
    levels::Scene,
};

pub(super) fn page(world: &World) -> Widget {
    let live_config = world.resource::<LiveConfig>();
    let entries = live_config.presets().by_name.iter().filter_map(|(name, file)| {
        let preset = file.preset.as_ref().ok()?;
        let scene = phrase!("preset-scene", scene = preset.scene.name());
        let value = match best_time(world, &preset.applied_to(live_config.config()), preset.scene) {
            Some(time) => phrase!("preset-scene-and-best", scene, time),
            None => scene,
        };
        Some(button_with_value(name.replace('-', " "), world.say(&value), play_preset(preset)))
    });
    Dialog::new(say!(world, "presets")).body(entries).buttons([back_button(world)]).centred(world)
}

pub(super) fn best_time(world: &World, config: &Config, scene: Scene) -> Option<String> {
    world.resource::<Profile>().best_time(config, scene).map(clock)
}

pub(super) fn play_preset(preset: &Preset) -> impl PageAction + use<> {
    let preset = preset.clone();
    move |world: &mut World| {
        let config = preset.applied_to(world.resource::<LiveConfig>().config());
        let biomes = world.resource::<LiveContent>().content.biome_ids();
        if let Err(error) =
            config.check_playable(preset.scene, []).and_then(|()| config.check_biomes(&biomes, []))
        {
            return world.resource_mut::<Notices>().warn(error.summary());
        }
        let mut session = world.resource_mut::<Session>();
        session.enter_free_play(preset.scene);
        (session.seed, session.preset) =
            (preset.seed.clone().unwrap_or_else(fresh_seed), Some(preset.clone()));
    }
}
