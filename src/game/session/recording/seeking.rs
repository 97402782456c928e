//! The places in a replay that a seek can go to: its keyframes of play.

use super::{Replay, Step};

/// Seeking back from fewer than this many ticks past a seek point goes to the point before it.
const JUST_PASSED_TICKS: u32 = 120;

/// How far a replay has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Position {
    /// How many ticks have been played.
    pub(crate) tick: u32,
    /// The index of the next step.
    pub(super) step: usize,
    /// The index of the next keyframe.
    pub(super) keyframe: usize,
}

impl Position {
    pub(super) fn pass(&mut self, step: Step) {
        self.step += 1;
        self.tick += u32::from(step == Step::Tick);
        self.keyframe += usize::from(step == Step::Keyframe);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeekPoint {
    /// The position just before the keyframe.
    pub(crate) position: Position,
    /// The floor that is in play, counted from 0.
    pub(crate) floor: usize,
}

/// A replay's seek points, in order. The list is never empty: the first point is the start.
pub(crate) struct SeekPoints(Vec<SeekPoint>);

impl SeekPoints {
    pub(super) fn of(replay: &Replay) -> Self {
        let (mut points, mut position) = (Vec::new(), Position::default());
        for &step in &replay.steps {
            if step == Step::Keyframe
                && let Some(floor) = replay.keyframes[position.keyframe].floor
            {
                points.push(SeekPoint { position, floor });
            }
            position.pass(step);
        }
        if points.first().is_none_or(|first| first.position.tick > 0) {
            let floor = replay.start.run.floor;
            points.insert(0, SeekPoint { position: Position::default(), floor });
        }
        Self(points)
    }

    /// Whether the start is the only seek point, as in a recording of version 1.
    pub(crate) fn has_only_start(&self) -> bool {
        self.0.len() == 1
    }

    pub(crate) fn floor_starts(&self) -> impl Iterator<Item = SeekPoint> {
        self.0.chunk_by(|a, b| a.floor == b.floor).map(|floor| floor[0])
    }

    pub(crate) fn nearest(&self, tick: u32) -> SeekPoint {
        let nearest = self.0.iter().min_by_key(|point| point.position.tick.abs_diff(tick));
        *nearest.expect("there is a start")
    }

    /// The keyframe after or before this tick, about ten seconds away.
    pub(crate) fn next_keyframe(&self, tick: u32, is_onward: bool) -> Option<SeekPoint> {
        self.next_among(self.0.iter().copied(), tick, is_onward)
    }

    /// The start of the next floor or, going back, of this one.
    pub(crate) fn next_floor(&self, tick: u32, is_onward: bool) -> Option<SeekPoint> {
        self.next_among(self.floor_starts(), tick, is_onward)
    }

    fn next_among(
        &self,
        mut points: impl Iterator<Item = SeekPoint>,
        tick: u32,
        is_onward: bool,
    ) -> Option<SeekPoint> {
        if is_onward {
            points.find(|point| point.position.tick > tick)
        } else {
            let passed = points.take_while(|point| point.position.tick + JUST_PASSED_TICKS <= tick);
            Some(passed.last().unwrap_or(self.0[0]))
        }
    }
}
