//! The page that leads into free play, with a picture for each scene.

use bevy::prelude::*;

use super::{
    Page,
    dialog::Dialog,
    presets::{best_time, play_preset},
    shared::{back_button, open},
};
use crate::{
    config::{keys::Key, value::Value},
    game::{
        core::notices::Notices,
        session::{Session, live_config::LiveConfig},
        ui::{
            language::{Say, say},
            theme::{GOLD, INK},
            widgets::{
                Widget,
                cards::Dealt,
                column,
                controls::{ControlRow, PageAction, short_button, switch},
                frames::caption,
                picture::{picture, sliced},
                row, text,
            },
        },
    },
    levels::Scene,
};

pub(super) fn page(world: &World) -> Widget {
    let live_config = world.resource::<LiveConfig>();
    let scenes = [
        (say!(world, "free-play-dungeon"), Scene::Dungeon),
        (say!(world, "free-play-maze"), Scene::Maze),
        (say!(world, "free-play-minefield"), Scene::Minefield),
    ];
    let scenes = scenes.map(|(label, scene)| {
        let best = best_time(world, live_config.config(), scene)
            .map(|time| text(say!(world, "free-play-best", time), GOLD).centred());
        let enter = move |world: &mut World| world.resource_mut::<Session>().enter_free_play(scene);
        scene_card(scene.name(), label, enter).holding(best)
    });
    let fights = [
        (say!(world, "free-play-mined-rooms"), "mined-rooms"),
        (say!(world, "free-play-hunted-maze"), "hunted-maze"),
        (say!(world, "free-play-siege"), "siege"),
    ];
    // A player's own preset of the same name takes the built-in one's place, and may be faulty.
    let fights = fights.into_iter().filter_map(|(label, name)| {
        let preset = live_config.presets().by_name.get(name)?.preset.as_ref().ok()?;
        Some(scene_card(name, label, play_preset(preset)))
    });
    Dialog::new(say!(world, "free-play"))
        .width(680.0)
        .head([caption(say!(world, "free-play-help"))])
        .body([card_row(scenes), card_row(fights)])
        .body(switches(world))
        .buttons([short_button(say!(world, "presets"), open(Page::Presets)), back_button(world)])
        .centred(world)
}

fn scene_card(name: &str, label: String, action: impl PageAction) -> Widget {
    let art = row(0.0, [picture(&format!("scene-{name}"), 0, 96.0)]).centred();
    column(2.0, [art, text(&label, INK).centred()])
        .growing()
        .styled(|node| node.padding = UiRect::axes(px(16), px(14)))
        .with(sliced("ui-card", 0, 16.0))
        .focusable(&label)
        .on_click(action)
}

fn card_row(cards: impl IntoIterator<Item = Widget>) -> Widget {
    let cards = cards.into_iter().enumerate().map(|(nth, card)| card.with(Dealt(nth)));
    row(6.0, cards).with(ControlRow).styled(|node| node.align_items = AlignItems::Stretch)
}

/// The switches for monsters and fog. They change the config without saving it.
pub(super) fn switches(world: &World) -> [Widget; 2] {
    let now = world.resource::<LiveConfig>().config().free_play;
    let switches = [
        (say!(world, "free-play-monsters"), "free_play.monsters", now.monsters),
        (say!(world, "free-play-fog"), "free_play.fog", now.fog),
    ];
    switches.map(|(label, name, is_on)| {
        switch(label, is_on, move |world| {
            let edit = (Key::named(name).expect("the key exists"), Value::Switch(!is_on));
            if let Err(error) = world.resource_mut::<LiveConfig>().edit([edit], Scene::Dungeon) {
                world.resource_mut::<Notices>().warn(error.to_string());
            }
        })
    })
}
