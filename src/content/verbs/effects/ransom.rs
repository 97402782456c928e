//! Coins are lost in place of hearts.

use std::sync::Arc;

use super::{Effect, Rule, counted};
use crate::content::reader::Reader;

struct Ransom {
    coins: u32,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Ransom { coins: keys.whole("coins", 1..=1000, None) as u32 })
}

impl Effect for Ransom {
    fn words(&self) -> String {
        format!(
            "while you can pay, each heart of a wound costs {} instead",
            counted(self.coins, "coin")
        )
    }

    fn rule(&self) -> Option<Rule> {
        Some(Rule::Ransom { coins: self.coins })
    }
}
