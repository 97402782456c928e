//! The hero outlives one death.

use std::sync::Arc;

use super::{Effect, Rule, counted};
use crate::content::reader::Reader;

struct Revive {
    hearts: u32,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Revive { hearts: keys.whole("hearts", 1..=30, None) as u32 })
}

impl Effect for Revive {
    fn words(&self) -> String {
        format!("once, rise from death with {}", counted(self.hearts, "heart"))
    }

    fn rule(&self) -> Option<Rule> {
        Some(Rule::Revive { hearts: self.hearts })
    }
}
