//! The older versions of a recording.
//!
//! Version 1 held its start in a field of its own, and its steps as JSON. Its hashes depended on
//! the names in the code of that release, so a migration drops them and keeps only where they were.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::english::add_ids_to_past_run;
use crate::platform::store::{
    self, Migration,
    packed::Packed,
    sealed::{seal, unseal},
};

pub(crate) const MIGRATIONS: &[Migration] = &[from_version_1];

/// The same steps for the summary alone, which spares the list of recordings the unpacking of all
/// their ticks.
pub(crate) const SUMMARY_MIGRATIONS: &[Migration; MIGRATIONS.len()] = &[summary_from_version_1];

const MOST_BYTES_PER_BATCH: u64 = 128 << 10;
const STEPS_PER_BATCH: usize = 2048;
const MOST_BATCHES: usize = 4096;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Command(Command),
    Tick,
    Check(IgnoredAny),
    Choose(u32),
    Continue {
        has_floor: bool,
    },
    /// Version 1 never wrote this step. The migration inserts it.
    #[serde(skip)]
    EndOfFloor,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Steer([i8; 2]),
    Aim([i8; 2]),
    HoldAttack(bool),
    Attack,
    Dig,
    Dash,
    Use,
    Hint,
    DigAt([i32; 2]),
    ChordAt([i32; 2]),
    FlagAt([i32; 2]),
    Choose(IgnoredAny),
}

fn from_version_1(sealed: Value) -> Option<Value> {
    let mut recording = add_first_keyframe(unseal(sealed)?)?;
    add_ids_to_past_run(recording.get_mut("summary")?)?;
    Some(seal(recording))
}

fn summary_from_version_1(sealed: Value) -> Option<Value> {
    let mut summary = unseal(sealed)?.get_mut("summary")?.take();
    add_ids_to_past_run(&mut summary)?;
    Some(seal(json!({"summary": summary})))
}

/// Changes a recording of version 1, whether a file of its own or a saved run holds it. Its start
/// becomes its only keyframe.
pub(crate) fn add_first_keyframe(mut old: Value) -> Option<Value> {
    let recording = old.as_object_mut()?;
    let start = Packed::deserialize(recording.remove("start")?).ok()?.unpack(store::MOST_BYTES)?;
    let keyframe = Packed::of(&[br#"{"set":"#, &start[..], b"}"].concat());
    let old_batches = Vec::<Packed>::deserialize(recording.remove("steps")?).ok()?;
    let mut steps = Vec::new();
    for batch in Some(old_batches).filter(|batches| batches.len() <= MOST_BATCHES)? {
        steps.extend(
            serde_json::from_slice::<Vec<Step>>(&batch.unpack(MOST_BYTES_PER_BATCH)?).ok()?,
        );
    }
    let steps = with_ends_of_floors(steps, recording.get("summary").is_some_and(is_win));
    let batches = steps.chunks(STEPS_PER_BATCH).map(|batch| Packed::of(&to_bytes(batch)));
    let batches: Vec<_> = [Packed::of(b"k")].into_iter().chain(batches).collect();
    recording.insert("keyframes".to_owned(), json!([{"floor": null, "diff": keyframe}]));
    recording.insert("steps".to_owned(), json!(batches));
    Some(old)
}

fn is_win(summary: &Value) -> bool {
    summary["outcome"] == "won"
}

/// Inserts the steps that end a floor. Version 1 had a check after every 60 ticks, and after the
/// last tick of a floor. So a floor ended at any check that is not on a multiple of 60 ticks, and
/// at any that a choice or the win follows.
fn with_ends_of_floors(steps: Vec<Step>, is_won: bool) -> Vec<Step> {
    let (mut marked, mut ticks) = (Vec::new(), 0_u32);
    for (index, &step) in steps.iter().enumerate() {
        marked.push(step);
        ticks += u32::from(matches!(step, Step::Tick));
        let is_followed_by_end =
            steps.get(index + 1).map_or(is_won, |next| matches!(next, Step::Choose(_)));
        if matches!(step, Step::Check(_)) && (!ticks.is_multiple_of(60) || is_followed_by_end) {
            marked.push(Step::EndOfFloor);
        }
    }
    marked
}

/// One batch of steps, as version 2 writes it.
fn to_bytes(steps: &[Step]) -> Vec<u8> {
    let direction_change = |letter: u8, last: &mut [i8; 2], now: [i8; 2]| {
        let [x, y] = std::mem::replace(last, now);
        vec![letter, now[0].wrapping_sub(x) as u8, now[1].wrapping_sub(y) as u8]
    };
    let on_tile =
        |letter: u8, [x, y]: [i32; 2]| [&[letter][..], &x.to_le_bytes(), &y.to_le_bytes()].concat();
    let (mut heading, mut aim) = ([0; 2], [0; 2]);
    let bytes_of = |step| match step {
        Step::Tick => vec![b'.'],
        Step::Check(_) => vec![b'?'],
        Step::EndOfFloor => vec![b'e'],
        Step::Choose(index) => [&b"c"[..], &index.to_le_bytes()].concat(),
        Step::Continue { has_floor } => vec![if has_floor { b'L' } else { b'l' }],
        Step::Command(Command::Steer(now)) => direction_change(b's', &mut heading, now),
        Step::Command(Command::Aim(now)) => direction_change(b'a', &mut aim, now),
        Step::Command(Command::HoldAttack(is_held)) => vec![if is_held { b'H' } else { b'h' }],
        Step::Command(Command::Attack) => vec![b'x'],
        Step::Command(Command::Dig) => vec![b'd'],
        Step::Command(Command::Dash) => vec![b'>'],
        Step::Command(Command::Use) => vec![b'u'],
        Step::Command(Command::Hint) => vec![b'i'],
        Step::Command(Command::DigAt(tile)) => on_tile(b'D', tile),
        Step::Command(Command::ChordAt(tile)) => on_tile(b'C', tile),
        Step::Command(Command::FlagAt(tile)) => on_tile(b'F', tile),
        // A choice that reached a tick did nothing there.
        Step::Command(Command::Choose(_)) => Vec::new(),
    };
    steps.iter().copied().flat_map(bytes_of).collect()
}
