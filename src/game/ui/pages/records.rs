//! The page of best results, with one sheet for each set of rules.

use bevy::prelude::*;

use super::{
    Page,
    dialog::Dialog,
    run_choice::hero_and_challenges,
    shared::{back_button, open},
};
use crate::game::{
    session::{live_content::LiveContent, records::Records},
    ui::{
        language::{Say, say},
        menu::Menu,
        theme::GOLD,
        widgets::{
            Widget,
            controls::{short_button, stepper},
            frames::caption,
            picture::picture,
            row, text,
        },
        words::{best_results, rules_lines},
    },
};

pub(super) fn page(index: usize, world: &World) -> Widget {
    let (tallies, dialog) =
        (&world.resource::<Records>().tallies, Dialog::new(say!(world, "records")));
    let (count, index) = (tallies.len(), index.min(tallies.len().saturating_sub(1)));
    let Some(tally) = tallies.get(index) else {
        return dialog
            .body([caption(say!(world, "records-none"))])
            .buttons([back_button(world)])
            .centred(world);
    };
    let best = text(say!(world, "records-best", results = best_results(tally)), GOLD);
    let turn = move |world: &mut World, turn: i32| {
        let next = (index + if turn < 0 { count - 1 } else { 1 }) % count;
        world
            .resource_mut::<Menu>()
            .page_mut()
            .into_iter()
            .for_each(|it| *it = Page::Records(next));
    };
    let number = say!(world, "menu-page-number", number = index + 1, count);
    let clear = open(Page::ClearRecords(tally.rules.clone()));
    let content = &world.resource::<LiveContent>().content;
    let hero =
        tally.rules.iter().map(|it| hero_and_challenges(&it.hero, &it.challenges, content, world));
    dialog
        .body([row(12.0, [picture("icon-records", 0, 64.0), best]).centred()])
        .body(hero)
        .body(rules_lines(tally.rules.as_ref()).iter().map(|line| caption(world.say(line))))
        .foot([stepper(say!(world, "records-rules"), number, turn)])
        .buttons([short_button(say!(world, "records-clear"), clear), back_button(world)])
        .centred(world)
}
