//! Names of monsters and other content, and drawing one by weight.

use std::{borrow::Borrow, fmt, ops::Deref, sync::Arc};

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::seed::Dice;

/// The name of a content file, a picture or a sound. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Id(Arc<str>);

impl Id {
    pub(crate) fn new(name: impl AsRef<str>) -> Self {
        Self(name.as_ref().into())
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        self
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

/// A table of ids with weights, from which one is drawn at random.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DrawTable(Vec<(usize, Id)>);

impl DrawTable {
    pub(crate) fn new(weights: impl IntoIterator<Item = (Id, u32)>) -> Self {
        let rows = weights.into_iter().map(|(id, weight)| (weight as usize, id));
        let mut rows: Vec<_> = rows.filter(|&(weight, _)| weight > 0).collect();
        // The order decides what a seed gives, so it must not depend on how files were found.
        rows.sort_unstable_by(|a, b| b.cmp(a));
        Self(rows)
    }

    /// Each id with its weight. None has a weight of 0.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (&Id, u32)> {
        self.0.iter().map(|(weight, id)| (id, *weight as u32))
    }

    /// Draws a random id by weight. Returns `None` if nothing has a weight.
    pub(crate) fn draw(&self, dice: &mut Dice) -> Option<Id> {
        let total: usize = self.0.iter().map(|(weight, _)| weight).sum();
        let (lot, mut passed) = ((total > 0).then(|| dice.random_range(..total))?, 0);
        let row = self.0.iter().find(|(weight, _)| {
            passed += weight;
            passed > lot
        });
        row.map(|(_, id)| id.clone())
    }
}
