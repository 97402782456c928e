//! The ways to carve a maze. Each is a file here with a `carve` function, and a line in the list.

use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{
    Cell, Move, Watcher,
    carver::{Carver, below},
};
use crate::levels::Dice;

/// Declares each module and its variant. A `match`, unlike a table of function pointers, lets every
/// algorithm be compiled for its watcher.
macro_rules! algorithms {
    ($($module:ident: $variant:ident,)+) => {
        $(mod $module;)+

        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
        #[strum(serialize_all = "snake_case")]
        pub(crate) enum Algorithm {
            $($variant,)+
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
    dfs: Dfs,
    kruskal: Kruskal,
    sidewinder: Sidewinder,
    binary_tree: BinaryTree,
    prim: Prim,
    wilson: Wilson,
}
