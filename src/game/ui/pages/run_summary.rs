//! What the pages of death and victory share: how the run went, and what to do next.

use bevy::prelude::*;

use super::{
    descent::descent,
    dialog::Dialog,
    run_choice::hero_and_challenges,
    shared::{
        copy, current_run, go_to_title, link_note, start_new_run, title_button, watch_again_button,
    },
};
use crate::{
    art::Picture,
    content::phrase::{Phrase, phrase},
    game::{
        input::shortcuts::Shortcut,
        plugin::CurrentLevel,
        session::{
            Session, current_inventory,
            endings::Ending,
            profile::Profile,
            run::{self, Run},
        },
        sim::run_stats::RunStats,
        ui::{
            language::{Say, say},
            scaling::InterfaceSize,
            theme::{GAIN, GOLD, HEADING, INK},
            widgets::{
                Widget,
                controls::short_button,
                frames::caption,
                picture::{icon, picture},
                row, sized_text, text, word, wrapping_row,
            },
            words::{abridged, clock},
        },
    },
};

/// The book has any more than these.
const MOST_UNLOCKS_NAMED: usize = 6;
/// The most letters that are shown of a seed.
const LONGEST_SEED: usize = 64;

pub(super) fn summary(portrait: Option<&str>, heading: Widget, world: &World) -> Widget {
    let side = if world.resource::<InterfaceSize>().is_low() { 64.0 } else { 128.0 };
    let portrait = portrait.map(|name| row(0.0, [picture(name, 0, side)]).centred());
    let dialog = Dialog::without_heading().body(portrait).body([heading]);
    let dialog = match current_run(world).zip(world.get_resource()) {
        Some((run, ending)) => {
            run_buttons(dialog.body(run_results(run, ending, world)), run, ending, world)
        }
        None => of_free_play(dialog, world),
    };
    dialog.on_back(phrase!("menu-key-title"), go_to_title).beside_level(world)
}

/// The time, the monsters slain and the coins found.
fn figures(world: &World) -> Widget {
    let stats = world.resource::<RunStats>();
    let figures = [
        ("icon-clock", clock(stats.seconds)),
        ("wave", say!(world, "ending-slain-count", slain = stats.slain)),
        (Picture::COIN.name(), say!(world, "count-coins", count = stats.coins_found)),
    ];
    wrapping_row(14.0, figures.map(|(name, words)| row(2.0, [icon(name), word(words, INK)])))
        .centred()
}

fn of_free_play(dialog: Dialog, world: &World) -> Dialog {
    let seed = abridged(world.resource::<CurrentLevel>().seed.as_str(), LONGEST_SEED);
    let next = |world: &mut World| world.resource_mut::<Session>().advance_seed();
    dialog
        .body([caption(say!(world, "ending-seed", seed)), figures(world)])
        .buttons([short_button(say!(world, "ending-retry"), |world| Shortcut::Retry.apply(world))])
        .buttons([short_button(say!(world, "ending-next-level"), next), title_button(world)])
}

fn run_results(run: &Run, Ending { past, unlocked }: &Ending, world: &World) -> Vec<Widget> {
    let (floor, floors) = (past.floor, past.floors);
    let place = if run.first_try_of.is_some() {
        say!(world, "ending-floor-daily", floor, floors)
    } else if run.is_daily {
        say!(world, "ending-floor-daily-again", floor, floors)
    } else if run.is_normal() {
        let seed = abridged(run.seed.as_str(), LONGEST_SEED);
        say!(world, "ending-floor-seed", floor, floors, seed)
    } else {
        say!(world, "ending-floor-mode", floor, floors, mode = run.mode_name())
    };
    let inventory = current_inventory(world);
    let relics = inventory.kinds_held().into_iter().map(|(id, _)| &run.content.relics[&id].picture);
    let carried = run.content.weapons[&inventory.weapon].picture.iter().chain(relics);
    let names = Phrase::list(unlocked.iter().take(MOST_UNLOCKS_NAMED).cloned());
    let unlocks = match unlocked.len().saturating_sub(MOST_UNLOCKS_NAMED) {
        _ if unlocked.is_empty() => None,
        0 => Some(say!(world, "ending-unlocked", names)),
        more => Some(say!(world, "ending-unlocked-and-more", names, more)),
    };
    let mut results = vec![
        sized_text(say!(world, "ending-score", score = past.score), HEADING, GOLD).centred(),
        descent(run),
        caption(place),
        hero_and_challenges(&run.hero, &run.challenges, &run.content, world),
        figures(world),
        wrapping_row(0.0, carried.map(|name| icon(name))).centred(),
    ];
    results.extend(unlocks.map(|words| text(words, GAIN).centred()));
    results
}

fn run_buttons(dialog: Dialog, run: &Run, ending: &Ending, world: &World) -> Dialog {
    if let Some(again) = watch_again_button(world) {
        return dialog.buttons([again, title_button(world)]);
    }
    let share = run.first_try_of.map(|day| {
        let line = ending.past.line_to_share(world.resource::<Profile>().streak(day));
        short_button(say!(world, "share-copy"), copy(world.say(&line)))
    });
    let again = run.again();
    let retry = move |world: &mut World| run::start(world, again.clone(), None);
    let new_run =
        short_button(say!(world, "title-new-run"), start_new_run).holding(link_note(world));
    dialog
        .buttons([new_run, short_button(say!(world, "ending-retry"), retry)])
        .buttons(share.into_iter().chain([title_button(world)]))
}
