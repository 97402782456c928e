//! A file in `relics/`: a trigger and an effect. `docs/relics.md` explains each key.

use strum::VariantNames;

use super::{
    biome::Habitat,
    phrase::{Phrase, phrase},
    reader::Reader,
    trigger::{Circumstance, Trigger},
    unlock::Unlock,
    verbs::effects::{self, Effect},
};
use crate::{art::Picture, levels::id::Id};

#[derive(Clone)]
pub(crate) struct Relic {
    pub(crate) name: String,
    pub(crate) picture: Id,
    pub(crate) habitat: Habitat,
    pub(crate) unlock: Option<Unlock>,
    /// How much the bot wants the relic.
    pub(crate) worth: i32,
    /// Whether the relic is kept from being offered to a hero who already has it.
    pub(crate) is_unique: bool,
    pub(crate) trigger: Trigger,
    pub(crate) when: Option<Circumstance>,
    /// The relic acts once in this many firings of its trigger.
    pub(crate) every: u32,
    /// What the relic does. This is `None` only while its file has a mistake.
    pub(crate) effect: Option<Effect>,
}

impl Relic {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let relic = Self {
            name: keys.name(),
            picture: keys.picture(false).map_or(Id::new(Picture::RELIC.name()), |(name, _)| name),
            habitat: keys.habitat(),
            unlock: Unlock::read(keys),
            worth: keys.whole("worth", 0..=100, Some(4)),
            is_unique: keys.switch("unique", false),
            trigger: keys.choice("on", "always"),
            when: keys.optional_choice("when"),
            every: keys.whole("every", 1..=1000, Some(1)) as u32,
            effect: keys.section("effect", |keys| keys.verb(&effects::VERBS)).flatten(),
        };
        match (relic.effect.as_ref().map(Effect::lasts), relic.trigger) {
            (Some(false), Trigger::Always) => {
                let help = format!("set `on` to one of {}", Trigger::VARIANTS[1..].join(", "));
                keys.refuse("on", "this effect needs a trigger", help);
            }
            (Some(true), trigger) if trigger != Trigger::Always => {
                keys.refuse("on", "this effect lasts, and takes no trigger", "use on = \"always\"");
            }
            (Some(true), _) if relic.when.is_some() => {
                keys.refuse("when", "this effect lasts, and takes no condition", "leave `when` out")
            }
            _ => {}
        }
        let needs_target = relic.when.is_some_and(Circumstance::is_about_target)
            || relic.effect.as_ref().is_some_and(Effect::needs_target);
        if needs_target && !relic.trigger.has_target() {
            keys.refuse(
                "on",
                "this relic is about one monster, and its trigger is not",
                "set `on` to hit, kill, crash or ignite",
            );
        }
        relic
    }

    /// Describes what the relic does, as in `heal 2 hearts on each floor`.
    pub(crate) fn words(&self) -> Phrase {
        let effect = self.effect.as_ref().map(Effect::words).unwrap_or_default();
        let (trigger, count) = (<&str>::from(self.trigger), self.every);
        let rule = match count {
            _ if self.trigger == Trigger::Always => return effect,
            1 => phrase!("relic-on-each", trigger, effect = effect.clone()),
            _ => phrase!("relic-every", trigger, effect = effect.clone(), count),
        };
        match self.when {
            // A language may need the condition between the trigger and the effect, so the message
            // gets those too.
            Some(when) => {
                phrase!("relic-when", when = <&str>::from(when), rule, trigger, effect, count)
            }
            None => rule,
        }
    }
}
