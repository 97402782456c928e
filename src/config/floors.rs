//! What a floor of a run can be.

use crate::levels::Scene;

/// An entry of `run.floors`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Floor {
    Scene(Scene),
    Preset(String),
    /// The arena of the floor's biome.
    Arena,
}

impl Floor {
    pub(crate) const ARENA: &str = "arena";

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Scene(scene) => scene.name(),
            Self::Preset(name) => name,
            Self::Arena => Self::ARENA,
        }
    }
}
