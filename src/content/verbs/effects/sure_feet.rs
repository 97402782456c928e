//! The floor cannot slow or hurt the hero.

use std::sync::Arc;

use super::{Effect, Rule};
use crate::content::reader::Reader;

struct SureFeet;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(SureFeet)
}

impl Effect for SureFeet {
    fn words(&self) -> String {
        "water never slows you, and spikes and flames never hurt".to_owned()
    }

    fn rule(&self) -> Option<Rule> {
        Some(Rule::SureFeet)
    }
}
