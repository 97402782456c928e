//! Sums up any number of levels in bounded memory, with the same result in any order.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::levels::figures::Figure;

/// How many failures are kept to show: those with the lowest seeds.
const FAILURES_SHOWN: usize = 20;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Tally {
    pub(super) levels: u64,
    pub(super) failed: u64,
    pub(super) failures: BTreeMap<u64, String>,
    /// The seeds that meet the conditions, if there are any. Only this grows with the sweep.
    pub(super) matches: BTreeSet<u64>,
    pub(super) spreads: Vec<Spread>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Spread {
    pub(super) name: &'static str,
    pub(super) ranks: &'static [&'static str],
    pub(super) least: Extreme,
    pub(super) most: Extreme,
    /// The number of levels for each value. The level's size bounds the values, whatever the number
    /// of seeds.
    counts: BTreeMap<u32, u64>,
}

/// A value, and the lowest seed that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Extreme {
    pub(super) value: u32,
    pub(super) seed: u64,
}

impl Tally {
    /// Adds one level: its figures, or the promise that it broke.
    pub(super) fn with(self, seed: u64, verdict: Result<Vec<Figure>, String>) -> Self {
        let spread = |Figure { name, value, ranks }| {
            let only = Extreme { value, seed };
            Spread { name, ranks, least: only, most: only, counts: [(value, 1)].into() }
        };
        self.merge(match verdict {
            Ok(figures) => Self {
                levels: 1,
                spreads: figures.into_iter().map(spread).collect(),
                ..Self::default()
            },
            Err(cause) => {
                Self { levels: 1, failed: 1, failures: [(seed, cause)].into(), ..Self::default() }
            }
        })
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        self.levels += other.levels;
        self.failed += other.failed;
        self.matches.extend(other.matches);
        self.failures.extend(other.failures);
        while self.failures.len() > FAILURES_SHOWN {
            self.failures.pop_last();
        }
        if self.spreads.is_empty() {
            return Self { spreads: other.spreads, ..self };
        }
        for (ours, theirs) in self.spreads.iter_mut().zip(other.spreads) {
            ours.least = ours.least.min(theirs.least);
            ours.most = std::cmp::max_by_key(ours.most, theirs.most, |most| {
                (most.value, Reverse(most.seed))
            });
            theirs
                .counts
                .into_iter()
                .for_each(|(value, count)| *ours.counts.entry(value).or_default() += count);
        }
        self
    }
}

impl Spread {
    /// The middle value, or the lower of the two middle values.
    pub(super) fn median(&self) -> u32 {
        let half = self.counts.values().sum::<u64>().div_ceil(2);
        let mut passed = 0;
        let middle = self.counts.iter().find(|&(_, count)| {
            passed += count;
            passed >= half
        });
        middle.map_or(0, |(&value, _)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_is_the_same_in_any_order_and_counts_failures() {
        let add = |tally: Tally, seed: u64| {
            let figure =
                Figure { name: "loops", value: [7, 2, 9, 2, 9, 0][seed as usize], ranks: &[] };
            tally.with(seed, if seed == 5 { Err("broken".to_owned()) } else { Ok(vec![figure]) })
        };
        let tally = (0..6).fold(Tally::default(), add);
        assert_eq!(tally, (0..6).rev().fold(Tally::default(), add));
        let spread = &tally.spreads[0];
        assert_eq!(
            (tally.levels, tally.failed, spread.least.seed, spread.median(), spread.most.seed),
            (6, 1, 1, 7, 2)
        );
    }
}
