//! Brings a recording of version 1 up to version 2.
//!
//! Version 1 held its start apart, and its steps as JSON with the names of that day's code. Its
//! hashes covered those names too, so only their places are kept.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    keyframes,
    packed::Packed,
    steps::{Step, StepList},
};
use crate::{
    game::core::commands::{Heading, HeroCommand},
    levels::grid::Pos,
    platform::store::{
        self,
        diff::Diff,
        sealed::{seal, unseal},
    },
};

const MOST_BYTES_A_BATCH: u64 = 128 << 10;
const MOST_STEPS_A_BATCH: usize = 2048;
const MOST_BATCHES: usize = 4096;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldStep {
    Command(OldCommand),
    Tick,
    Check(serde::de::IgnoredAny),
    Choose(usize),
    Continue { has_floor: bool },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldCommand {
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
    Choose(serde::de::IgnoredAny),
}

pub(super) fn migrate_file(old: Value) -> Option<Value> {
    Some(seal(add_first_keyframe(unseal(old)?)?))
}

/// Changes a recording, whether a file of its own or a saved run holds it. Its start becomes its
/// only keyframe.
pub(crate) fn add_first_keyframe(mut old: Value) -> Option<Value> {
    let recording = old.as_object_mut()?;
    let start = Packed::deserialize(recording.remove("start")?).ok()?.unpack(store::MOST_BYTES)?;
    let start = keyframes::pack(&Diff::Set(serde_json::from_slice(&start).ok()?));
    let batches = Vec::<Packed>::deserialize(recording.remove("steps")?).ok()?;
    let mut steps = StepList::default();
    steps.push(Step::Keyframe);
    for batch in Some(batches).filter(|batches| batches.len() <= MOST_BATCHES)? {
        let batch: Vec<OldStep> =
            serde_json::from_slice(&batch.unpack(MOST_BYTES_A_BATCH)?).ok()?;
        let batch = Some(batch).filter(|batch| batch.len() <= MOST_STEPS_A_BATCH)?;
        batch.into_iter().filter_map(migrate_step).for_each(|step| steps.push(step));
    }
    recording.insert("keyframes".to_owned(), json!([{"floor": null, "diff": start}]));
    recording.insert("steps".to_owned(), json!(steps));
    Some(old)
}

fn migrate_step(step: OldStep) -> Option<Step> {
    Some(match step {
        OldStep::Tick => Step::Tick,
        OldStep::Check(_) => Step::Check(None),
        OldStep::Choose(index) => Step::Choose(index),
        OldStep::Continue { has_floor } => Step::Continue { has_floor },
        OldStep::Command(command) => Step::Command(match command {
            OldCommand::Steer(heading) => HeroCommand::Steer(Heading(heading)),
            OldCommand::Aim(aim) => HeroCommand::Aim(Heading(aim)),
            OldCommand::HoldAttack(is_held) => HeroCommand::HoldAttack(is_held),
            OldCommand::Attack => HeroCommand::Attack,
            OldCommand::Dig => HeroCommand::Dig,
            OldCommand::Dash => HeroCommand::Dash,
            OldCommand::Use => HeroCommand::Use,
            OldCommand::Hint => HeroCommand::Hint,
            OldCommand::DigAt([x, y]) => HeroCommand::DigAt(Pos::new(x, y)),
            OldCommand::ChordAt([x, y]) => HeroCommand::ChordAt(Pos::new(x, y)),
            OldCommand::FlagAt([x, y]) => HeroCommand::FlagAt(Pos::new(x, y)),
            // A choice that reached a tick did nothing there.
            OldCommand::Choose(_) => return None,
        }),
    })
}
