//! The pages that lead into free play.

use bevy::prelude::*;

use super::{
    Page,
    choices::Choice,
    sheet::{Entry, Sheet, back, entry, sheet_of, showing, switch},
};
use crate::{
    config::{Config, presets::Preset},
    content::phrase::phrase,
    game::{
        session::{live_config::LiveConfig, profile::Profile},
        ui::{
            language::{Say, say},
            words::{abridged, clock},
        },
    },
    levels::Scene,
};

const PRESETS_A_SHEET: usize = 12;
/// The most letters of a preset's name that are shown. A file's name can be wider than the page.
const LONGEST_NAME: usize = 40;

pub(super) fn switches(world: &World) -> [Entry; 2] {
    let switches = world.resource::<LiveConfig>().config().free_play;
    [
        switch(
            say!(world, "free-play-monsters"),
            switches.monsters,
            Choice::Toggle("free_play.monsters"),
            world,
        ),
        switch(say!(world, "free-play-fog"), switches.fog, Choice::Toggle("free_play.fog"), world),
    ]
}

fn best_time(world: &World, config: &Config, scene: Scene) -> Option<String> {
    world.resource::<Profile>().best_time(config, scene).map(clock)
}

pub(super) fn scenes(world: &World) -> Sheet {
    let config = world.resource::<LiveConfig>().config();
    let scenes = [
        (say!(world, "free-play-dungeon"), Scene::Dungeon),
        (say!(world, "free-play-maze"), Scene::Maze),
        (say!(world, "free-play-minefield"), Scene::Minefield),
    ];
    let scenes = scenes.map(|(label, scene)| {
        let best = best_time(world, config, scene).map(|time| say!(world, "free-play-best", time));
        showing(label, best.unwrap_or_default(), Choice::FreePlay(scene))
    });
    let fights = [
        (say!(world, "free-play-mined-rooms"), "mined-rooms"),
        (say!(world, "free-play-hunted-maze"), "hunted-maze"),
        (say!(world, "free-play-siege"), "siege"),
    ];
    // A player's own preset of the same name takes the built-in one's place, and may be faulty.
    let fights = fights.into_iter().filter_map(|(label, name)| {
        let preset = world.resource::<LiveConfig>().presets().by_name.get(name)?.preset.as_ref();
        Some(entry(label, Choice::Preset(Box::new(preset.ok()?.clone()))))
    });
    let entries = scenes
        .into_iter()
        .chain(fights)
        .chain([entry(say!(world, "presets"), Choice::Open(Page::Presets))])
        .chain(switches(world))
        .chain([back(world)]);
    Sheet::new(say!(world, "free-play"), vec![say!(world, "free-play-help")], entries.collect())
}

pub(super) fn presets(world: &World) -> Sheet {
    let live_config = world.resource::<LiveConfig>();
    let usable: Vec<_> = live_config
        .presets()
        .by_name
        .iter()
        .filter_map(|(name, it)| Some((name, it.preset.as_ref().ok()?)))
        .collect();
    let (shown, turn) = sheet_of(&usable, PRESETS_A_SHEET, &say!(world, "menu-page"), world);
    let play = |&(name, preset): &(&String, &Preset)| {
        let scene = phrase!("preset-scene", scene = preset.scene.name());
        let value = match best_time(world, &preset.applied_to(live_config.config()), preset.scene) {
            Some(time) => phrase!("preset-scene-and-best", scene, time),
            None => scene,
        };
        showing(
            abridged(&name.replace('-', " "), LONGEST_NAME),
            world.say(&value),
            Choice::Preset(Box::new(preset.clone())),
        )
    };
    Sheet::new(
        say!(world, "presets"),
        Vec::new(),
        turn.into_iter().chain(shown.iter().map(play)).chain([back(world)]).collect(),
    )
}
