//! The steps of a run, and the bytes that they are stored as.
//!
//! Each step is one letter and its numbers. The letters are the file format, and no name in the
//! code is, so a command can be renamed freely. A new command takes a new letter.

use serde::{Deserialize, Serialize};

use crate::{
    game::core::commands::{Heading, HeroCommand},
    levels::grid::Pos,
    platform::store::packed::Packed,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// A command for the next tick.
    Command(HeroCommand),
    Tick,
    /// The hash of the state that the last tick left. `None` where an older format's hash stood.
    Check(Option<u32>),
    /// The last tick ended the floor. Only a recording without hashes has this.
    EndOfFloor,
    /// The weapon, way or gift with this index is chosen.
    Choose(usize),
    /// The recording's next keyframe holds the state at this point.
    Keyframe,
    /// The run was loaded from a save, which made the physics forget its contacts. So a replay
    /// loads the keyframe that follows or, where none does, saves and loads its own state.
    Continue {
        has_floor: bool,
    },
}

/// How many steps are packed together. They are so few that packing them holds up no frame.
const STEPS_A_BATCH: usize = 2048;
const MOST_BYTES_A_STEP: u64 = 9;
/// The most batches in a recording: enough for twelve hours of play in which both sticks never
/// rest.
const MOST_BATCHES: usize = 4096;

/// The steps of a run, packed in batches, so that a save has only the newest to pack.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Packed>", into = "Vec<Packed>")]
pub(super) struct StepList {
    batches: Vec<Packed>,
    newest: Vec<Step>,
}

impl StepList {
    pub(super) fn push(&mut self, step: Step) {
        self.newest.push(step);
        if self.newest.len() == STEPS_A_BATCH {
            self.pack_newest();
        }
    }

    fn pack_newest(&mut self) {
        let (mut bytes, mut sticks) = (Vec::new(), Sticks::default());
        self.newest.drain(..).for_each(|step| encode(step, &mut sticks, &mut bytes));
        self.batches.push(Packed::of(&bytes));
    }

    /// Returns all the steps, or `None` if they are damaged or there are too many.
    pub(super) fn unpack(self) -> Option<Vec<Step>> {
        if self.batches.len() > MOST_BATCHES {
            return None;
        }
        let mut steps = Vec::new();
        for batch in self.batches {
            let bytes = batch.unpack(STEPS_A_BATCH as u64 * MOST_BYTES_A_STEP)?;
            let (mut rest, mut sticks) = (&bytes[..], Sticks::default());
            for _ in 0..STEPS_A_BATCH {
                if !rest.is_empty() {
                    steps.push(decode(&mut rest, &mut sticks)?);
                }
            }
            rest.is_empty().then_some(())?;
        }
        steps.extend(self.newest);
        Some(steps)
    }
}

impl From<Vec<Packed>> for StepList {
    fn from(batches: Vec<Packed>) -> Self {
        Self { batches, newest: Vec::new() }
    }
}

impl From<StepList> for Vec<Packed> {
    fn from(mut list: StepList) -> Self {
        if !list.newest.is_empty() {
            list.pack_newest();
        }
        list.batches
    }
}

/// The last directions of a batch. A direction is stored as its change from the last, because a
/// thumb moves little in one tick and small numbers compress well.
#[derive(Default)]
struct Sticks {
    steer: Heading,
    aim: Heading,
}

/// The steps that have no numbers.
const LETTERS: [(u8, Step); 17] = [
    (b'.', Step::Tick),
    (b'?', Step::Check(None)),
    (b'e', Step::EndOfFloor),
    (b'k', Step::Keyframe),
    (b'L', Step::Continue { has_floor: true }),
    (b'l', Step::Continue { has_floor: false }),
    (b'H', Step::Command(HeroCommand::HoldAttack(true))),
    (b'h', Step::Command(HeroCommand::HoldAttack(false))),
    (b'T', Step::Command(HeroCommand::HoldFocus(true))),
    (b't', Step::Command(HeroCommand::HoldFocus(false))),
    (b'x', Step::Command(HeroCommand::Attack)),
    (b'd', Step::Command(HeroCommand::Dig)),
    (b'>', Step::Command(HeroCommand::Dash)),
    (b'A', Step::Command(HeroCommand::Ability)),
    (b'R', Step::Command(HeroCommand::UseRelic)),
    (b'u', Step::Command(HeroCommand::Use)),
    (b'i', Step::Command(HeroCommand::Hint)),
];

fn encode(step: Step, sticks: &mut Sticks, bytes: &mut Vec<u8>) {
    let turn = |last: &mut Heading, now: Heading| {
        let before = std::mem::replace(last, now);
        [0, 1].map(|axis| now.0[axis].wrapping_sub(before.0[axis]) as u8).to_vec()
    };
    let tile = |pos: Pos| [pos.x.to_le_bytes(), pos.y.to_le_bytes()].concat();
    let (letter, numbers) = match step {
        Step::Command(HeroCommand::Steer(heading)) => (b's', turn(&mut sticks.steer, heading)),
        Step::Command(HeroCommand::Aim(aim)) => (b'a', turn(&mut sticks.aim, aim)),
        Step::Command(HeroCommand::DigAt(pos)) => (b'D', tile(pos)),
        Step::Command(HeroCommand::ChordAt(pos)) => (b'C', tile(pos)),
        Step::Command(HeroCommand::FlagAt(pos)) => (b'F', tile(pos)),
        Step::Check(Some(hash)) => (b'#', hash.to_le_bytes().to_vec()),
        Step::Choose(index) => (b'c', (index as u32).to_le_bytes().to_vec()),
        _ => {
            let row = LETTERS.iter().find(|(_, lettered)| *lettered == step);
            (row.expect("every step that is recorded has a letter").0, Vec::new())
        }
    };
    bytes.push(letter);
    bytes.extend(numbers);
}

fn decode(bytes: &mut &[u8], sticks: &mut Sticks) -> Option<Step> {
    fn take<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[u8; COUNT]> {
        bytes.split_off(..COUNT)?.try_into().ok()
    }
    let turn = |last: &mut Heading, change: [u8; 2]| {
        *last = Heading([0, 1].map(|axis| last.0[axis].wrapping_add(change[axis] as i8)));
        *last
    };
    let tile = |bytes: &mut &[u8]| {
        Some(Pos::new(i32::from_le_bytes(take(bytes)?), i32::from_le_bytes(take(bytes)?)))
    };
    Some(match *bytes.split_off_first()? {
        b's' => Step::Command(HeroCommand::Steer(turn(&mut sticks.steer, take(bytes)?))),
        b'a' => Step::Command(HeroCommand::Aim(turn(&mut sticks.aim, take(bytes)?))),
        b'D' => Step::Command(HeroCommand::DigAt(tile(bytes)?)),
        b'C' => Step::Command(HeroCommand::ChordAt(tile(bytes)?)),
        b'F' => Step::Command(HeroCommand::FlagAt(tile(bytes)?)),
        b'#' => Step::Check(Some(u32::from_le_bytes(take(bytes)?))),
        b'c' => Step::Choose(u32::from_le_bytes(take(bytes)?) as usize),
        letter => LETTERS.iter().find(|(known, _)| *known == letter)?.1,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_step_comes_back_from_a_file() {
        let far = Pos::new(-7, 70_000);
        let commands = [
            HeroCommand::Steer(Heading([127, -127])),
            HeroCommand::Aim(Heading([3, 4])),
            HeroCommand::Steer(Heading([-127, 127])),
            HeroCommand::DigAt(far),
            HeroCommand::ChordAt(far),
            HeroCommand::FlagAt(far),
        ];
        let kinds = LETTERS.map(|(_, step)| step).into_iter().chain(commands.map(Step::Command));
        let kinds = kinds.chain([Step::Check(Some(u32::MAX)), Step::Choose(300)]);
        let steps: Vec<_> = kinds.cycle().take(2 * STEPS_A_BATCH + 5).collect();
        let mut list = StepList::default();
        steps.iter().for_each(|&step| list.push(step));
        let text = serde_json::to_string(&list).unwrap();
        let read: StepList = serde_json::from_str(&text).unwrap();
        assert_eq!(serde_json::to_string(&read).unwrap(), text);
        assert_eq!(read.unpack(), Some(steps));
    }

    #[test]
    fn an_unknown_letter_a_cut_number_or_an_overlong_batch_is_damage() {
        for bytes in [&b".Z"[..], b".#12", &[b'.'; STEPS_A_BATCH + 1]] {
            assert_eq!(StepList::from(vec![Packed::of(bytes)]).unpack(), None);
        }
    }
}
