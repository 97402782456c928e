//! A file in `relics/`: a trigger and an effect. `docs/modding.md` explains each key.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::{
    biome::Habitat,
    reader::Reader,
    verbs::effects::{self, Effect},
};
use crate::{art::Picture, levels::id::Id};

#[derive(Clone)]
pub(crate) struct Relic {
    pub(crate) name: String,
    pub(crate) picture: Id,
    pub(crate) habitat: Habitat,
    /// How much the bot wants it.
    pub(crate) worth: i32,
    pub(crate) trigger: Trigger,
    /// It acts on every this-many-th firing of its trigger.
    pub(crate) every: u32,
    /// `None` only while its file has a mistake.
    pub(crate) effect: Option<Arc<dyn Effect>>,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Trigger {
    /// For an effect that lasts.
    Always,
    NewFloor,
    Kill,
    Hurt,
    Dash,
    Coin,
}

impl Relic {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let relic = Self {
            name: keys.name(),
            picture: keys.picture(false).map_or(Id::new(Picture::RELIC.name()), |(name, _)| name),
            habitat: keys.habitat(),
            worth: keys.whole("worth", 0..=100, Some(4)),
            trigger: keys.choice("on", "always"),
            every: keys.whole("every", 1..=100, Some(1)) as u32,
            effect: keys.section("effect", |keys| keys.verb(&effects::VERBS)).flatten(),
        };
        match (relic.effect.as_ref().map(|effect| effect.boosts().is_some()), relic.trigger) {
            (Some(false), Trigger::Always) => {
                let help = format!("set `on` to one of {}", Trigger::VARIANTS[1..].join(", "));
                keys.refuse("on", "this effect needs a trigger", help);
            }
            (Some(true), trigger) if trigger != Trigger::Always => {
                keys.refuse("on", "this effect lasts, and takes no trigger", "use on = \"always\"");
            }
            _ => {}
        }
        relic
    }

    /// What it does, as in `heal 2 hearts on each floor`.
    pub(crate) fn words(&self) -> String {
        let effect = self.effect.as_ref().map(|effect| effect.words()).unwrap_or_default();
        let (one, many) = match self.trigger {
            Trigger::Always => return effect,
            Trigger::NewFloor => ("floor", "floors"),
            Trigger::Kill => ("kill", "kills"),
            Trigger::Hurt => ("wound", "wounds"),
            Trigger::Dash => ("dash", "dashes"),
            Trigger::Coin => ("coin found", "coins found"),
        };
        match self.every {
            1 => format!("{effect} on each {one}"),
            every => format!("{effect} every {every} {many}"),
        }
    }
}
