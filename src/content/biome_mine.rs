//! The `[mine]` section of a biome's file: how the mines of its boards go off.

use super::{
    reader::Reader,
    verbs::effects::{self, EffectAction},
};
use crate::levels::id::Id;

#[derive(Clone)]
pub(crate) struct BiomeMine {
    /// The picture of the blast, in place of the usual fireball.
    pub(crate) picture: Option<Id>,
    pub(crate) sound: Option<Id>,
    /// What happens beside the blast, at the mine's square.
    pub(crate) actions: Vec<EffectAction>,
}

impl BiomeMine {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let actions = keys.section_if_given("effect", |keys| {
            let effect = keys.verb(&effects::VERBS)?;
            if effect.lasts()
                || effect.needs_target()
                || effect.moves_hero()
                || effect.boosts.is_some()
            {
                let help = "use a verb such as \"strike\", \"arc\" or \"lay\"";
                keys.refuse("verb", "only a relic can have this effect", help);
            }
            Some(effect.actions)
        });
        Self {
            picture: keys.picture(false).map(|(name, _)| name),
            sound: keys.sound(),
            actions: actions.flatten().unwrap_or_default(),
        }
    }
}
