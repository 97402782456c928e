//! Tiles that can be crossed in only one direction.

use std::{collections::BTreeMap, sync::Arc};

use super::{Pos, Side};

/// The tiles of a level's ledges, each with the side on which the ground is lower. Such a tile can
/// be entered from any other side, and is left on that side alone.
#[derive(Clone, Debug, Default)]
pub(crate) struct OneWayTiles {
    /// It is `None` where there are no such tiles, which is in most levels.
    sides: Option<Arc<BTreeMap<Pos, Side>>>,
    is_reversed: bool,
}

impl FromIterator<(Pos, Side)> for OneWayTiles {
    fn from_iter<I: IntoIterator<Item = (Pos, Side)>>(tiles: I) -> Self {
        let sides = BTreeMap::from_iter(tiles);
        Self { sides: (!sides.is_empty()).then(|| Arc::new(sides)), is_reversed: false }
    }
}

impl OneWayTiles {
    pub(crate) fn is_empty(&self) -> bool {
        self.sides.is_none()
    }

    /// The lower side of a tile, if it is one of these.
    pub(crate) fn lower_side(&self, pos: Pos) -> Option<Side> {
        self.sides.as_ref()?.get(&pos).copied()
    }

    /// The same tiles with every step turned round, for a flood that begins at the goal.
    pub(crate) fn reversed(&self) -> Self {
        Self { sides: self.sides.clone(), is_reversed: !self.is_reversed }
    }

    /// Whether the step between two neighbouring tiles may be taken.
    pub(crate) fn allows(&self, from: Pos, to: Pos) -> bool {
        let (from, to) = if self.is_reversed { (to, from) } else { (from, to) };
        self.lower_side(from).is_none_or(|down| to == from.step(down))
            && self.lower_side(to).is_none_or(|down| from != to.step(down))
    }
}
