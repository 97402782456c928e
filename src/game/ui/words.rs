//! Puts figures into words.

use crate::{
    config::shortened,
    game::session::records::{RuleSet, Tally},
};

/// Minutes and seconds, as in `4:07`.
pub(crate) fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// One line on the best results.
pub(crate) fn best_results(tally: &Tally) -> String {
    let best = match tally.fastest_win_seconds {
        Some(seconds) => format!("won in {}", clock(seconds)),
        None => format!("floor {}", tally.deepest_floor),
    };
    format!("{best}, {} coins · {} of {} runs won", tally.most_coins, tally.wins, tally.runs)
}

/// Which config and mods some records were set with.
pub(crate) fn describe_rules(rules: Option<&RuleSet>) -> Vec<String> {
    const MOST_LISTED: usize = 4;
    let Some(RuleSet { version, keys, mods, mode }) = rules else {
        return vec!["From an earlier Deepwarren, under any rules".to_owned()];
    };
    let mods = mods.iter().map(|thing| {
        let file = thing.rsplit_once(' ').map_or(thing.as_str(), |(file, _digest)| file);
        file.strip_prefix("presets/")
            .map_or(format!("the mod {file}"), |name| format!("the preset {name}"))
    });
    let changes: Vec<_> = mode
        .iter()
        .map(|mode| format!("the mode {mode}"))
        .chain(keys.iter().map(|line| shortened(line)))
        .chain(mods)
        .collect();
    let heading = format!(
        "The defaults of version {version}{}",
        if changes.is_empty() { "" } else { ", with" }
    );
    let rest =
        (changes.len() > MOST_LISTED).then(|| format!("and {} more", changes.len() - MOST_LISTED));
    [heading].into_iter().chain(changes.into_iter().take(MOST_LISTED)).chain(rest).collect()
}

/// Cut in the middle if it is too long, because a path's last part says the most.
pub(crate) fn abridged(text: &str, most_letters: usize) -> String {
    let letters: Vec<_> = text.chars().collect();
    if letters.len() <= most_letters {
        return text.to_owned();
    }
    let (head, tail) =
        (&letters[..most_letters / 3], &letters[letters.len() - most_letters * 2 / 3..]);
    head.iter().chain(&['…']).chain(tail).collect()
}
