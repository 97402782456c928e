//! The pages of past runs: the history, and the daily run with its streak.

use bevy::prelude::*;

use super::{
    cards::Card,
    choices::Choice,
    pages::{MOST_RUNS_LISTED, floor_of},
    sheet::{Sheet, back, entry, offering, sheet_of, showing},
};
use crate::game::{
    session::{
        past_run::{Day, PastRun},
        profile::Profile,
        resuming::SavedRuns,
    },
    ui::language::{Say, say},
};

pub(super) const RUNS_A_SHEET: usize = 4;

pub(super) fn past_runs(world: &World) -> Sheet {
    let history = &world.resource::<Profile>().history;
    let (runs, turn) = sheet_of(history, RUNS_A_SHEET, &say!(world, "menu-page"), world);
    let play_again = |past: &PastRun| {
        let seed = past.seed.clone();
        let choice = if past.is_daily { Choice::PastDaily(seed) } else { Choice::SeededRun(seed) };
        offering(Card::of_run(past, world), choice)
    };
    let entries = turn
        .into_iter()
        .chain(runs.iter().map(play_again))
        .chain([entry(say!(world, "recordings"), Choice::Recordings), back(world)]);
    Sheet::new(say!(world, "history"), vec![say!(world, "history-help")], entries.collect())
}

pub(super) fn daily(world: &World) -> Sheet {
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
    let news = match profile.best_daily() {
        Some((day, score)) => {
            say!(world, "daily-streak-and-best", streak, score, day = day.to_string())
        }
        None => say!(world, "daily-streak", streak),
    };
    let saved = world.resource::<SavedRuns>().iter().filter(|saved| saved.is_daily);
    let continuing = saved.map(|saved| {
        let label = match saved.first_try_of {
            Some(day) if day == today => say!(world, "menu-continue"),
            Some(day) => say!(world, "daily-continue-earlier", day = day.to_string()),
            None => say!(world, "daily-continue-again"),
        };
        showing(label, floor_of(saved, world), Choice::Continue(saved.clone()))
    });
    let entries = continuing
        .take(MOST_RUNS_LISTED)
        .chain([entry(play, Choice::DailyRun)])
        .chain(line.map(|line| entry(say!(world, "share-copy"), Choice::Copy(line))))
        .chain([back(world)]);
    let heading = say!(world, "daily", day = today.to_string());
    Sheet { news: vec![news], ..Sheet::new(heading, vec![state], entries.collect()) }
}
