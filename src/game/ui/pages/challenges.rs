//! The page on which challenges are switched on for new runs.

use bevy::prelude::*;

use super::{
    dialog::Dialog,
    run_choice::challenge_card,
    shared::{back_button, start_new_run},
};
use crate::{
    game::{
        session::{
            live_content::LiveContent,
            run_choice::{RunChoice, switch_challenge},
        },
        ui::{
            language::{Say, say},
            theme::{DIM, GOLD, ICON, INK},
            widgets::{
                Widget,
                cards::Card,
                column,
                controls::{Repeatable, short_button, slab},
                picture::{icon, picture},
                text,
            },
        },
    },
    levels::id::Id,
};

const WIDTH: f32 = 1200.0;

pub(super) fn page(world: &World) -> Widget {
    let content = &world.resource::<LiveContent>().content;
    let chosen = RunChoice::of_player(world, content).challenges;
    let switch = |id| switch(id, challenge_card(id, content, world), chosen.contains(id));
    Dialog::new(say!(world, "challenges-counted", count = chosen.len()))
        .width(WIDTH)
        .body(content.challenges.keys().map(switch))
        .buttons([short_button(say!(world, "title-new-run"), start_new_run), back_button(world)])
        .centred(world)
}

fn switch(id: &Id, card: Card, is_on: bool) -> Widget {
    let (id, [name_colour, rule_colour]) =
        (id.clone(), if is_on { [GOLD, INK] } else { [INK, DIM] });
    let rule = card.paragraphs.into_iter().map(|(words, _)| text(words, rule_colour));
    let words = column(0.0, [text(&card.name, name_colour)].into_iter().chain(rule));
    slab(&card.name)
        .holding([icon(&card.picture), words.growing(), picture("ui-switch", is_on.into(), ICON)])
        .styled(|node| (node.padding.top, node.padding.bottom) = (px(4), px(4)))
        .with(Repeatable)
        .on_click(move |world| switch_challenge(world, &id))
}
