//! What a message offers in place of a name that does not exist.

use std::collections::HashSet;

/// The most names that a message lists. Mods can add a thousand, which would not fit.
const MOST_LISTED: usize = 100;

/// The fewest letters that count as the beginning of a name. Fewer would match too many names.
const SHORTEST_ABBREVIATION: usize = 4;

/// Returns a name in lower case and without spaces, `-` and `_`, so that `Binary-Tree` and
/// `binary_tree` compare equal.
pub(crate) fn simplified_name(name: &str) -> String {
    name.chars()
        .filter(|c| !matches!(c, '_' | '-') && !c.is_whitespace())
        .flat_map(char::to_lowercase)
        .take(64)
        .collect()
}

/// The number of edits from `typed` to `name`, if it is few enough for a typing mistake, or if
/// `typed` is the beginning of `name`. Letter case, spaces, `-` and `_` do not count.
pub(super) fn typo_distance(typed: &str, name: &str) -> Option<usize> {
    let (typed, name) = (simplified_name(typed), simplified_name(name));
    let shorter = typed.chars().count().min(name.chars().count());
    let distance = strsim::damerau_levenshtein(&typed, &name);
    let is_typo = distance <= (shorter / 4).clamp(1, 2) && distance < shorter;
    let is_abbreviation = shorter >= SHORTEST_ABBREVIATION && name.starts_with(&typed);
    (is_typo || is_abbreviation).then_some(distance)
}

/// The name that is most like `typed`, unless none is near it.
pub(crate) fn near_match<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let near = names.into_iter().filter_map(|name| Some((typo_distance(typed, name)?, name)));
    near.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

/// Help that asks about a near match, or else lists what is allowed. `plural` says what the names
/// are, as in "biomes", and `quote` goes on both sides of a match.
pub(crate) fn suggest_or_list<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
    plural: &str,
    quote: char,
) -> String {
    let names: Vec<_> = names.into_iter().collect();
    match near_match(typed, names.iter().copied()) {
        Some(name) => format!("did you mean {quote}{name}{quote}?"),
        None => format!("the {plural} are {}", comma_list(names)),
    }
}

/// Joins the names with commas. It leaves out repeats, and cuts a very long list short.
pub(crate) fn comma_list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut seen = HashSet::new();
    let names: Vec<_> = names.into_iter().filter(|&name| seen.insert(name)).collect();
    match names.split_at_checked(MOST_LISTED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 7] = ["delver", "biomes", "rat", "on", "windup_seconds", "health", "heal"];

    #[test]
    fn a_typo_or_a_beginning_finds_its_name() {
        for (typed, meant) in [
            ("rta", "rat"),
            ("Helth", "health"),
            ("biome", "biomes"),
            ("wind-up-secnods", "windup_seconds"),
            ("windup", "windup_seconds"),
            ("heal ", "heal"),
        ] {
            assert_eq!(near_match(typed, NAMES), Some(meant));
        }
    }

    #[test]
    fn another_word_gets_the_list_and_no_guess() {
        for typed in ["lever", "cooldown_seconds", "o", "", "orc"] {
            assert_eq!(
                suggest_or_list(typed, NAMES, "keys", '`'),
                "the keys are delver, biomes, rat, on, windup_seconds, health, heal"
            );
        }
    }

    #[test]
    fn a_very_long_list_is_cut_with_a_count_of_the_rest() {
        let names: Vec<_> = (0..130).map(|number| number.to_string()).collect();
        assert!(comma_list(names.iter().map(String::as_str)).ends_with("98, 99 and 30 more"));
    }
}
