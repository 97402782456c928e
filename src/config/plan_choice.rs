//! The value of `dungeon.plan`.

use crate::levels::id::Id;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum PlanChoice {
    #[default]
    None,
    /// The seed draws a plan by weight.
    Any,
    Named(Id),
}

impl PlanChoice {
    pub(crate) const ANY: &str = "any";
    /// The words that are no plan's id, because they mean something else here.
    pub(crate) const RESERVED: [&str; 2] = [Self::ANY, "none"];

    pub(crate) fn new(id: Id) -> Self {
        match &*id {
            "" | "none" => Self::None,
            Self::ANY => Self::Any,
            _ => Self::Named(id),
        }
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::None => "",
            Self::Any => Self::ANY,
            Self::Named(id) => id,
        }
    }
}
