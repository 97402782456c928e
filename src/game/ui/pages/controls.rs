//! The page that lists each action with its keys and buttons.

use bevy::prelude::*;

use super::{
    Page,
    dialog::Dialog,
    shared::{back_button, open},
};
use crate::game::{
    session::settings::Settings,
    ui::{
        language::{Say, say},
        theme::GOLD,
        widgets::{
            Widget,
            controls::{button, short_button},
            frames::keycap,
            row, text,
        },
    },
};

/// The width of the column of gamepad buttons.
const PAD_COLUMN: f32 = 120.0;

pub(super) fn page(world: &World) -> Widget {
    let bindings = &world.resource::<Settings>().bindings;
    let entries = bindings.all().map(|binding| {
        let keys = [bindings.key_names(binding.action)].into_iter().chain(binding.mouse_name());
        let pad = row(0.0, binding.button_name().map(|name| text(world.say(&name), GOLD))).styled(
            |node| (node.width, node.justify_content) = (px(PAD_COLUMN), JustifyContent::End),
        );
        button(world.say(&binding.action_name()), open(Page::Rebind(binding.action)))
            .holding(keys.map(|name| keycap(world.say(&name))))
            .holding([pad])
    });
    let reset = |world: &mut World| world.resource_mut::<Settings>().bindings = default();
    Dialog::new(say!(world, "controls"))
        .width(720.0)
        .body(entries)
        .buttons([short_button(say!(world, "controls-reset"), reset), back_button(world)])
        .centred(world)
}
