//! Stays where it is.

use std::sync::Arc;

use super::{HeroView, Movement, Steering};
use crate::content::reader::Reader;

struct Stand;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Stand)
}

impl Movement for Stand {
    fn steer(&self, _: &HeroView) -> Steering {
        Steering::default()
    }
}
