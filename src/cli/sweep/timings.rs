//! `sweep --timings`: how long each pass and the checker take, on one thread.

use std::{
    hint::black_box,
    io::{self, Write},
    time::Duration,
};

use serde_json::{Value, json};
use strum::IntoEnumIterator;
use web_time::Instant;

use super::series::Series;
use crate::{
    cli::options::Seeds,
    content::floor::FloorPlan,
    levels::{dungeon::Pass, figures::figures},
};

/// The most seeds that are timed. It is enough for a steady median, and bounds the memory.
const MOST_SEEDS: usize = 1000;

/// Each step's name and its times, in the order of the steps.
#[derive(Default)]
struct Stopwatch(Vec<(&'static str, Vec<Duration>)>);

impl Stopwatch {
    fn time<T>(&mut self, step: &'static str, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = black_box(work());
        let time = began.elapsed();
        match self.0.iter_mut().find(|(name, _)| *name == step) {
            Some((_, times)) => times.push(time),
            None => self.0.push((step, vec![time])),
        }
        result
    }
}

/// Each step's median time in milliseconds, over the first of these seeds.
pub(super) fn measure(series: &Series, seeds: Seeds) -> Vec<(&'static str, f64)> {
    let mut watch = Stopwatch::default();
    for planned in seeds.take(MOST_SEEDS).flat_map(|seed| series.levels(seed)) {
        let (FloorPlan { recipe, furniture, .. }, seed) = (&*planned.plan, &planned.seed);
        let level = match recipe.draft(furniture, seed) {
            Some(mut draft) => {
                Pass::iter().for_each(|pass| watch.time(pass.into(), || draft.run(pass)));
                Ok(draft.finish())
            }
            None => watch.time("generate", || recipe.generate(furniture, seed)),
        };
        // The sweep itself reports a level that fails.
        if let Ok(level) = level {
            _ = watch.time("check", || planned.check(&level));
            watch.time("figures", || figures(&level));
        }
    }
    let median = |(step, mut times): (_, Vec<Duration>)| {
        times.sort_unstable();
        (step, times[times.len() / 2].as_secs_f64() * 1000.0)
    };
    watch.0.into_iter().map(median).collect()
}

pub(super) fn write_table(timings: &[(&str, f64)], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{:<20}{:>9}", "", "median ms")?;
    timings.iter().try_for_each(|(step, time)| writeln!(out, "{step:<20}{time:>9.3}"))
}

pub(super) fn to_json(timings: &[(&str, f64)]) -> Value {
    timings.iter().map(|(step, time)| json!({"step": step, "median_ms": time})).collect()
}
