//! Stays where it is.

use std::sync::Arc;

use super::{Bearing, Movement, Steering};
use crate::content::reader::Reader;

struct Stand;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Stand)
}

impl Movement for Stand {
    fn steer(&self, _: &Bearing) -> Steering {
        Steering::default()
    }
}
