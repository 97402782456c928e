//! The strip under a lost board in free play. The board stays in view, since it shows the answer.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    dialog::whole_window,
    shared::{go_to_title, title_button},
};
use crate::{
    content::phrase::phrase,
    game::{
        input::{
            actions::{ActionState, Device},
            shortcuts::Shortcut,
        },
        session::settings::Settings,
        sim::boards::minefield::MinefieldBoard,
        ui::{
            board_hints::hint_words,
            language::{Say, say},
            menu::OnBack,
            theme::{COST, INK, MARGIN},
            widgets::{
                Widget,
                controls::{button_row, short_button},
                frames::{keycap, panel},
                layers::Covers,
                row, text,
            },
        },
    },
};

pub(super) fn page(world: &World) -> Widget {
    let way_out = match world.get_resource::<MinefieldBoard>().and_then(hint_words) {
        Some(hint) => phrase!("board-lost-hint", hint),
        None => phrase!("board-lost-guess"),
    };
    let has_keys = world.resource::<ActionState>().device != Device::Pad;
    let shortcut = |label, shortcut: Shortcut| {
        let key = world.resource::<Settings>().bindings.of(shortcut.action()).key_name();
        short_button(label, move |world| shortcut.apply(world))
            .holding(has_keys.then(|| keycap(world.say(&key))))
    };
    let buttons = button_row([
        shortcut(say!(world, "board-retry"), Shortcut::Retry),
        shortcut(say!(world, "board-new"), Shortcut::NewSeed),
        title_button(world),
    ]);
    let lines =
        [text(say!(world, "board-lost"), COST).centred(), text(world.say(&way_out), INK).centred()];
    let strip = row(0.0, [panel(900.0, lines).holding([buttons])])
        .centred()
        .styled(|node| (node.width, node.padding) = (percent(100), UiRect::all(px(MARGIN))))
        .with(Covers::Bottom);
    whole_window([strip])
        .styled(|node| node.align_items = AlignItems::End)
        .with(OnBack(Arc::new(go_to_title)))
}
