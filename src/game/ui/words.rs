//! Puts figures into words.

use crate::{
    config::shortened,
    content::phrase::{Phrase, phrase},
    game::session::records::{RuleSet, Tally},
};

/// Minutes and seconds, as in `4:07`.
pub(crate) fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// One line on the best results.
pub(crate) fn best_results(tally: &Tally) -> Phrase {
    let Tally { most_coins: coins, wins, runs, .. } = *tally;
    match tally.fastest_win_seconds {
        Some(seconds) => phrase!("records-won", time = clock(seconds), coins, wins, runs),
        None => phrase!("records-deepest", floor = tally.deepest_floor, coins, wins, runs),
    }
}

/// A heading and some lines on the config and the mods that records were set with.
pub(super) fn rules_lines(rules: Option<&RuleSet>) -> Vec<Phrase> {
    const MOST_LISTED: usize = 4;
    let Some(RuleSet { version, keys, mods, mode, .. }) = rules else {
        return vec![phrase!("rules-unknown")];
    };
    let mods = mods.iter().map(|thing| {
        let file = thing.rsplit_once(' ').map_or(thing.as_str(), |(file, _digest)| file);
        match file.strip_prefix("presets/") {
            Some(name) => phrase!("rules-preset", name),
            None => phrase!("rules-mod", name = file),
        }
    });
    let changes: Vec<_> = mode
        .iter()
        .map(|mode| phrase!("mode-listed", mode = mode.name()))
        .chain(keys.iter().map(|line| shortened(line).into()))
        .chain(mods)
        .collect();
    let heading = if changes.is_empty() {
        phrase!("rules-defaults", version = *version)
    } else {
        phrase!("rules-defaults-with", version = *version)
    };
    let rest = (changes.len() > MOST_LISTED)
        .then(|| phrase!("rules-more", count = changes.len() - MOST_LISTED));
    [heading].into_iter().chain(changes.into_iter().take(MOST_LISTED)).chain(rest).collect()
}

/// The [`rules_lines`] in English, for a command.
pub(crate) fn describe_rules(rules: Option<&RuleSet>) -> Vec<String> {
    rules_lines(rules).iter().map(Phrase::english).collect()
}

/// The text with a capital first letter, for a clause that stands alone.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Cuts a text that is too long in its middle, because a path's last part says the most.
pub(crate) fn abridged(text: &str, most_letters: usize) -> String {
    let letters: Vec<_> = text.chars().collect();
    if letters.len() <= most_letters {
        return text.to_owned();
    }
    let (head, tail) =
        (&letters[..most_letters / 3], &letters[letters.len() - most_letters * 2 / 3..]);
    head.iter().chain(&['…']).chain(tail).collect()
}
