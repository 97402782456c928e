//! A slow second opinion on whether the hero can get stuck, for the tests. It tries every step with
//! every set of keys, and shares no code with the search that the product uses.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
};

use crate::levels::{Level, grid::Pos};

/// Each state that can be reached, and whether a goal can be reached from all of them.
pub(crate) fn explore<S: Copy + Eq + Hash>(
    start: S,
    steps: impl Fn(S) -> Vec<S>,
    is_goal: impl Fn(S) -> bool,
) -> (Vec<S>, bool) {
    let (mut came_from, mut open) = (HashMap::from([(start, Vec::new())]), vec![start]);
    while let Some(state) = open.pop() {
        for next in steps(state) {
            open.extend((!came_from.contains_key(&next)).then_some(next));
            came_from.entry(next).or_default().push(state);
        }
    }
    let mut open: Vec<_> = came_from.keys().copied().filter(|&state| is_goal(state)).collect();
    let mut winning: HashSet<_> = open.iter().copied().collect();
    while let Some(state) = open.pop() {
        open.extend(came_from[&state].iter().filter(|&&before| winning.insert(before)));
    }
    let is_safe = winning.len() == came_from.len();
    (came_from.into_keys().collect(), is_safe)
}

/// Whether the exit can be reached on foot from wherever the hero can walk to.
pub(crate) fn is_never_stuck(level: &Level) -> bool {
    let doors = level.locks().iter().map(|lock| (lock.door, lock.key));
    let shut: Vec<_> = doors.chain(level.gates().iter().map(|it| (it.tiles, it.lever))).collect();
    let down = |pos| level.ledges().iter().find(|it| it.tiles.contains(pos)).map(|it| it.down);
    let steps = |(here, open): (Pos, u64)| {
        let can_enter = |&next: &Pos| {
            level.is_floor(next)
                && down(here).is_none_or(|side| here.step(side) == next)
                && down(next).is_none_or(|side| next.step(side) != here)
                && (0..shut.len()).all(|nth| open & 1 << nth != 0 || !shut[nth].0.contains(next))
        };
        let enter = |next| {
            let opened = (0..shut.len()).filter(|&nth| shut[nth].1 == next);
            (next, opened.fold(open, |open, nth| open | 1 << nth))
        };
        here.neighbours().into_iter().filter(can_enter).map(enter).collect()
    };
    explore((level.start, 0), steps, |(pos, _)| pos == level.exit).1
}
