//! The ways to carve a maze. Each is a file here with a `carve` function, and a line in the list.

use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{
    Cell, Move, Watcher,
    carver::{Carver, random_below},
    pieces,
};
use crate::levels::Dice;

/// Declares each module and its variant. A `match`, unlike a table of function pointers, lets every
/// algorithm be compiled for its watcher.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $module:ident: $variant:ident,)+) => {
        $(mod $module;)+

        /// A way to carve a maze. Each gives exactly one route between any two cells.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
        #[strum(serialize_all = "snake_case")]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $variant,)+
        }

        impl Algorithm {
            pub(super) fn carve(self, carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
                match self {
                    $(Self::$variant => $module::carve(carver, dice),)+
                }
            }
        }
    };
}

algorithms! {
    /// The depth-first backtracker: long, winding passages.
    dfs: Dfs,
    /// A fork every few steps, and short dead ends.
    kruskal: Kruskal,
    /// Runs from west to east, each with one way south.
    sidewinder: Sidewinder,
    /// Each cell opens east or south.
    binary_tree: BinaryTree,
    /// Passages fan out from one point.
    prim: Prim,
    /// Every possible maze is equally likely.
    wilson: Wilson,
}
