//! Makes the dash ready at once.

use std::sync::Arc;

use super::{Effect, Wearer};
use crate::content::reader::Reader;

struct Refresh;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Refresh)
}

impl Effect for Refresh {
    fn words(&self) -> String {
        "get the dash back".to_owned()
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.refresh_dash()
    }
}
