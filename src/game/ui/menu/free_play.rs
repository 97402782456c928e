//! The pages that lead into free play.

use bevy::prelude::*;

use super::{
    Page,
    choices::Choice,
    sheet::{Entry, Sheet, entry, sheet_of, showing, switch},
};
use crate::{
    config::{Config, presets::Preset},
    game::{
        session::{live_config::LiveConfig, profile::Profile},
        ui::words::{abridged, clock},
    },
    levels::Scene,
};

const PRESETS_A_SHEET: usize = 12;
/// In letters. A file's name can be wider than the page.
const LONGEST_NAME: usize = 40;

pub(super) fn switches(world: &World) -> [Entry; 2] {
    let switches = world.resource::<LiveConfig>().config().free_play;
    [
        switch("Monsters", switches.monsters, Choice::Toggle("free_play.monsters")),
        switch("Fog", switches.fog, Choice::Toggle("free_play.fog")),
    ]
}

fn best_time(world: &World, config: &Config, scene: Scene) -> Option<String> {
    world
        .resource::<Profile>()
        .best_time(config, scene)
        .map(|seconds| format!("best {}", clock(seconds)))
}

pub(super) fn scenes(world: &World) -> Sheet {
    let config = world.resource::<LiveConfig>().config();
    let scenes =
        [("Dungeon", Scene::Dungeon), ("Maze", Scene::Maze), ("Minefield", Scene::Minefield)];
    let scenes = scenes.map(|(label, scene)| {
        showing(label, best_time(world, config, scene).unwrap_or_default(), Choice::FreePlay(scene))
    });
    let entries = scenes
        .into_iter()
        .chain([entry("Presets", Choice::Open(Page::Presets))])
        .chain(switches(world))
        .chain([entry("Back", Choice::Back)]);
    Sheet::new(
        "Free play",
        vec!["One scene, rebuilt whenever you save the config.".into()],
        entries.collect(),
    )
}

pub(super) fn presets(world: &World) -> Sheet {
    let live_config = world.resource::<LiveConfig>();
    let usable: Vec<_> = live_config
        .presets()
        .by_name
        .iter()
        .filter_map(|(name, it)| Some((name, it.preset.as_ref().ok()?)))
        .collect();
    let (shown, turn) = sheet_of(&usable, PRESETS_A_SHEET, "Page", world);
    let play = |&(name, preset): &(&String, &Preset)| {
        let best = best_time(world, &preset.laid_over(live_config.config()), preset.scene)
            .map(|best| format!(" · {best}"))
            .unwrap_or_default();
        showing(
            abridged(&name.replace('-', " "), LONGEST_NAME),
            format!("{}{best}", preset.scene),
            Choice::Preset(Box::new(preset.clone())),
        )
    };
    Sheet::new(
        "Presets",
        Vec::new(),
        turn.into_iter()
            .chain(shown.iter().map(play))
            .chain([entry("Back", Choice::Back)])
            .collect(),
    )
}
