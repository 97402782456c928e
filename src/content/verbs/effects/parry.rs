//! The weapon knocks bolts back.

use std::sync::Arc;

use super::{Effect, Rule};
use crate::content::reader::Reader;

struct Parry {
    damage: u32,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Parry { damage: keys.whole("damage", 1..=100, None) as u32 })
}

impl Effect for Parry {
    fn words(&self) -> String {
        format!("a bolt that you strike flies back for {} damage", self.damage)
    }

    fn rule(&self) -> Option<Rule> {
        Some(Rule::Parry { damage: self.damage })
    }
}
