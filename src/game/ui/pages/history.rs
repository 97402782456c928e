//! The page of past runs. Choosing one plays its seed again.

use bevy::prelude::*;

use super::{
    Page,
    dialog::Dialog,
    shared::{back_button, start_or_ask},
};
use crate::{
    art::Picture,
    content::{Category, phrase::phrase},
    game::{
        session::{
            past_run::{PastRun, RunOutcome},
            profile::Profile,
            recording::kept,
            run::Run,
        },
        ui::{
            language::{Say, say},
            menu::Menu,
            theme::{DIM, GOLD, INK},
            widgets::{
                Widget, column,
                controls::{PageAction, short_button, slab},
                frames::caption,
                picture::icon,
                text, word,
            },
            words::{abridged, clock},
        },
    },
};

pub(super) const WIDTH: f32 = 780.0;
/// A seed of more letters than this would take more than two lines, so its middle is left out.
const LONGEST_SEED: usize = 100;

pub(super) fn page(world: &World) -> Widget {
    let runs = world.resource::<Profile>().history.iter();
    Dialog::new(say!(world, "history"))
        .width(WIDTH)
        .head([caption(say!(world, "history-help"))])
        .body(runs.map(|past| run_button(past, play_again(past), world)))
        .buttons([short_button(say!(world, "recordings"), open_recordings), back_button(world)])
        .centred(world)
}

pub(super) fn run_button(past: &PastRun, action: impl PageAction, world: &World) -> Widget {
    slab(&past.score.to_string())
        .holding(describe_run(past, world))
        .styled(|node| (node.padding.top, node.padding.bottom) = (px(6), px(6)))
        .on_click(action)
}

/// The parts of a row that says how a run went.
pub(super) fn describe_run(past: &PastRun, world: &World) -> [Widget; 3] {
    let mode = match past.is_daily {
        true => phrase!("card-run-daily"),
        false => past.difficulty.mode_name(past.is_from_link),
    };
    let (weapon, time) = (past.weapon.name(Category::Weapons), clock(past.seconds));
    let seed = abridged(past.seed.as_str(), LONGEST_SEED);
    let lines = [
        text(world.say(&past.hero_and_challenges()), GOLD),
        text(say!(world, "card-run-fate", weapon, time, fate = past.fate()), INK),
        text(say!(world, "card-run-start", day = past.day.to_string(), mode, seed), DIM),
    ];
    let picture =
        if past.outcome == RunOutcome::Won { Picture::TREASURE } else { Picture::HEART_LOST };
    [icon(picture.name()), column(0.0, lines).growing(), word(past.score.to_string(), GOLD)]
}

fn play_again(past: &PastRun) -> impl PageAction + use<> {
    let (seed, is_daily) = (past.seed.clone(), past.is_daily);
    move |world: &mut World| {
        let run = match is_daily {
            true => Run::daily_of(seed.clone()),
            false => Run::seeded(world, seed.clone()),
        };
        start_or_ask(world, run);
    }
}

fn open_recordings(world: &mut World) {
    let kept = kept::list(world);
    world.resource_mut::<Menu>().push(Page::Recordings(kept));
}
