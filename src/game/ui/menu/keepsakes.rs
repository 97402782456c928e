//! The pages of what lasts: the book, the history and the daily run.

use bevy::prelude::*;

use super::{
    Page,
    cards::Card,
    choices::Choice,
    pages::{MOST_RUNS_LISTED, place_of},
    sheet::{Sheet, entry, offering, sheet_of, showing},
};
use crate::game::session::{
    live_content::LiveContent,
    past_run::{Day, PastRun},
    profile::Profile,
    resuming::SavedRuns,
};

pub(super) const RUNS_A_SHEET: usize = 4;

/// A part of the book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chapter {
    Monsters,
    Relics,
    Unlocks,
}

pub(super) fn book(world: &World) -> Sheet {
    let chapter = |(label, chapter)| {
        let cards = cards_of(chapter, world);
        let known = cards.iter().filter(|(_, is_known)| *is_known).count();
        showing(label, format!("{known} of {}", cards.len()), Choice::Open(Page::Chapter(chapter)))
    };
    let chapters = [
        ("Monsters met", Chapter::Monsters),
        ("Relics seen", Chapter::Relics),
        ("Unlocks", Chapter::Unlocks),
    ]
    .map(chapter);
    Sheet::new(
        "The book",
        vec!["It fills as you play.".into()],
        chapters.into_iter().chain([entry("Back", Choice::Back)]).collect(),
    )
}

pub(super) fn chapter(chapter: Chapter, world: &World) -> Sheet {
    let cards = cards_of(chapter, world)
        .into_iter()
        .filter(|(_, is_known)| *is_known || chapter == Chapter::Unlocks);
    let cards: Vec<_> = cards.map(|(card, _)| card).collect();
    let lines = cards.is_empty().then(|| "None yet.".to_owned()).into_iter().collect();
    Sheet::new(format!("{chapter:?}"), lines, vec![entry("Back", Choice::Back)])
        .with_cards(&cards, "Page", world)
}

/// Each with whether it has been met, or opened.
fn cards_of(chapter: Chapter, world: &World) -> Vec<(Card, bool)> {
    let (profile, content) =
        (world.resource::<Profile>(), &world.resource::<LiveContent>().content);
    match chapter {
        Chapter::Monsters => content
            .monsters
            .iter()
            .map(|(id, it)| {
                (
                    Card {
                        picture: Some(it.picture.clone()),
                        name: it.name.clone(),
                        words: it.advice.clone().unwrap_or_default(),
                    },
                    profile.monsters.contains(id),
                )
            })
            .collect(),
        Chapter::Relics => content
            .relics
            .iter()
            .map(|(id, it)| (Card::of_relic(it), profile.relics.contains(id)))
            .collect(),
        Chapter::Unlocks => {
            let locked = content.locked_for(&profile.feats);
            let weapons = content
                .weapons
                .iter()
                .map(|(id, it)| (Card::of_weapon(it), it.unlock, locked.weapons.contains(id)));
            let relics = content
                .relics
                .iter()
                .map(|(id, it)| (Card::of_relic(it), it.unlock, locked.relics.contains(id)));
            let card = |(card, unlock, is_locked): (Card, _, bool)| {
                (if is_locked { card.locked(unlock, &profile.feats) } else { card }, !is_locked)
            };
            let mut cards: Vec<_> =
                weapons.chain(relics).filter(|it| it.1.is_some()).map(card).collect();
            cards.sort_by_key(|(_, is_open)| *is_open);
            cards
        }
    }
}

pub(super) fn history(world: &World) -> Sheet {
    let history = &world.resource::<Profile>().history;
    let (runs, turn) = sheet_of(history, RUNS_A_SHEET, "Page", world);
    let again = |past: &PastRun| {
        offering(
            Card::of_run(past),
            if past.is_daily {
                Choice::PastDaily(past.seed.clone())
            } else {
                Choice::SeededRun(past.seed.clone())
            },
        )
    };
    Sheet::new(
        "History",
        vec!["Choose a run to play its seed again.".into()],
        turn.into_iter()
            .chain(runs.iter().map(again))
            .chain([entry("Recordings", Choice::Recordings), entry("Back", Choice::Back)])
            .collect(),
    )
}

pub(super) fn daily(world: &World) -> Sheet {
    let (profile, today) = (world.resource::<Profile>(), Day::today());
    let (tried, streak) = (profile.dailies.get(&today), profile.streak(today));
    let line = tried.and_then(Option::as_ref).map(|past| past.line_to_share(streak));
    let state = match tried {
        None => "The same run for everyone, with everything unlocked. Only the first try counts."
            .to_owned(),
        Some(_) => line.clone().unwrap_or("Today's first try has been started.".to_owned()),
    };
    let best = profile
        .best_daily()
        .map(|(day, score)| format!(" · best {score} on {day}"))
        .unwrap_or_default();
    let play =
        entry(if tried.is_none() { "Play" } else { "Play again, for no score" }, Choice::DailyRun);
    let saved = world.resource::<SavedRuns>().iter().filter(|saved| saved.is_daily);
    let continuing = saved.map(|saved| {
        let label = match saved.first_try_of {
            Some(day) if day == today => "Continue".to_owned(),
            Some(day) => format!("Continue that of {day}"),
            None => "Continue, for no score".to_owned(),
        };
        showing(label, place_of(saved), Choice::Continue(saved.clone()))
    });
    let entries = continuing
        .take(MOST_RUNS_LISTED)
        .chain([play])
        .chain(line.map(|line| entry("Copy a line to share", Choice::Copy(line))))
        .chain([entry("Back", Choice::Back)]);
    Sheet {
        news: vec![format!("Streak {streak}{best}")],
        ..Sheet::new(format!("Daily run {today}"), vec![state], entries.collect())
    }
}
