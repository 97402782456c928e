//! The page of the daily run, with its streak.

use bevy::prelude::*;
use web_time::SystemTime;

use super::{
    dialog::Dialog,
    run_choice::{challenge_card, hero_and_challenges},
    shared::{MOST_RUNS_LISTED, back_button, continue_button, copy, start_or_ask},
};
use crate::game::{
    session::{past_run::Day, profile::Profile, resuming::SavedRuns, run::Run},
    ui::{
        language::{Say, say},
        theme::{GOLD, INK},
        widgets::{Widget, controls::button, frames::caption, picture::picture, row, text},
    },
};

pub(super) fn page(world: &World) -> Widget {
    let (profile, today) = (world.resource::<Profile>(), Day::today());
    let (tried, streak) = (profile.dailies.get(&today), profile.streak(today));
    let line = tried.and_then(Option::as_ref).map(|past| world.say(&past.line_to_share(streak)));
    let (state, play) = match tried {
        None => (say!(world, "daily-help"), say!(world, "daily-play")),
        Some(_) => (
            line.clone().unwrap_or_else(|| say!(world, "daily-started")),
            say!(world, "daily-play-again"),
        ),
    };
    let streak = match profile.best_daily() {
        Some((day, score)) => {
            say!(world, "daily-streak-and-best", streak, score, day = day.to_string())
        }
        None => say!(world, "daily-streak", streak),
    };
    let saved = world.resource::<SavedRuns>().iter().filter(|saved| saved.is_daily);
    let continuing = saved.take(MOST_RUNS_LISTED).map(|saved| {
        let label = match saved.first_try_of {
            Some(day) if day == today => say!(world, "menu-continue"),
            Some(day) => say!(world, "daily-continue-earlier", day = day.to_string()),
            None => say!(world, "daily-continue-again"),
        };
        continue_button(label, saved, world)
    });
    let streak = row(12.0, [picture("icon-daily", 0, 64.0), text(streak, GOLD)]).centred();
    let Run { hero, challenges, content, .. } = Run::daily(SystemTime::now());
    let rules = challenges.iter().flat_map(|id| challenge_card(id, &content, world).paragraphs);
    Dialog::new(say!(world, "daily", day = today.to_string()))
        .head([hero_and_challenges(&hero, &challenges, &content, world)])
        .body(rules.map(|(rule, _)| text(rule, INK).centred()))
        .body([caption(state), streak])
        .body(continuing)
        .body([button(play, |world| start_or_ask(world, Run::daily(SystemTime::now())))])
        .body(line.map(|line| button(say!(world, "share-copy"), copy(line))))
        .buttons([back_button(world)])
        .centred(world)
}
