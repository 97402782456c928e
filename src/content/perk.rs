//! A perk is a trigger, perhaps a condition, and an effect. A relic is one perk. So are a hero's
//! passive, a hero's ability, and each part of a family's bonus. `docs/relics.md` explains each key.

use strum::VariantNames;

use super::{
    phrase::{Phrase, phrase},
    reader::Reader,
    trigger::{Circumstance, Trigger},
    verbs::effects::{self, Effect},
};

#[derive(Clone)]
pub(crate) struct Perk {
    pub(crate) trigger: Trigger,
    pub(crate) when: Option<Circumstance>,
    /// The perk acts once in this many firings of its trigger.
    pub(crate) every: u32,
    /// Whether the effect happens once for each point of the number that it is about.
    pub(crate) is_per_number: bool,
    /// The seconds of fighting after which a perk that a button fires is ready again.
    pub(crate) charge_seconds: f32,
    /// The coins that each use by a button costs.
    pub(crate) coins: u32,
    pub(crate) effect: Effect,
}

impl Perk {
    /// Reads a relic's perk, which may have any trigger.
    pub(super) fn read(keys: &mut Reader) -> Self {
        let trigger = keys.choice("on", "always");
        Self::read_on(trigger, keys)
    }

    /// Reads a perk that has no button of its own.
    pub(super) fn read_passive(keys: &mut Reader) -> Self {
        let perk = Self::read(keys);
        if perk.trigger == Trigger::Use {
            keys.refuse("on", "no button fires this", "use another trigger, such as on = \"kill\"");
        }
        perk
    }

    pub(super) fn read_on(trigger: Trigger, keys: &mut Reader) -> Self {
        let first = keys.section("effect", |keys| keys.verb(&effects::VERBS)).flatten();
        let second = keys.section_if_given("then", |keys| keys.verb(&effects::VERBS)).flatten();
        let mut perk = Self {
            trigger,
            when: keys.optional_choice("when"),
            every: keys.whole("every", 1..=1000, Some(1)) as u32,
            is_per_number: keys.switch("per_number", false),
            charge_seconds: 0.0,
            coins: 0,
            effect: first.clone().unwrap_or_default(),
        };
        if trigger == Trigger::Use {
            perk.charge_seconds = keys.number("charge_seconds", 1.0..=600.0, Some(20.0));
            perk.coins = keys.whole("coins", 0..=1000, Some(0)) as u32;
        }
        if let Some(second) = second {
            let has_two_surges = perk.effect.boosts.and(second.boosts).is_some();
            if perk.effect.lasts() || second.lasts() || has_two_surges {
                let help = "use [then] after an effect that has a trigger, and only one `raise`";
                keys.refuse("then", "these two effects cannot follow each other", help);
            }
            perk.effect.actions.extend(second.actions);
            perk.effect.boosts = perk.effect.boosts.or(second.boosts);
        }
        if first.is_some() {
            perk.check(keys);
        }
        perk
    }

    /// Refuses keys that do not go together.
    fn check(&self, keys: &mut Reader) {
        let (trigger, is_used) = (self.trigger, self.trigger == Trigger::Use);
        match (self.effect.lasts(), trigger) {
            (false, Trigger::Always) => {
                let help = format!("set `on` to one of {}", Trigger::VARIANTS[1..].join(", "));
                keys.refuse("on", "this effect needs a trigger", help);
            }
            (true, Trigger::Always) if self.when.is_some() => {
                keys.refuse("when", "this effect lasts, and takes no condition", "leave `when` out")
            }
            (true, Trigger::Always) | (false, _) => {}
            (true, _) => {
                keys.refuse("on", "this effect lasts, and takes no trigger", "use on = \"always\"");
            }
        }
        let asks_about_target = self.when.is_some_and(Circumstance::is_about_target);
        if !trigger.has_target() && (asks_about_target || self.effect.needs_target() && !is_used) {
            keys.refuse(
                "on",
                "this relic is about one monster, and its trigger is not",
                "set `on` to hit, kill, crash, ignite or shock",
            );
        }
        if self.effect.moves_hero() && !is_used {
            keys.refuse("on", "only a button can move the hero", "use on = \"use\"");
        }
        if is_used && (self.every > 1 || self.when.is_some()) {
            let key = if self.every > 1 { "every" } else { "when" };
            keys.refuse(key, "a button fires this each time", format!("leave `{key}` out"));
        }
        let has_number = trigger.has_number() || self.when == Some(Circumstance::OnNumber);
        if self.is_per_number && !has_number {
            let help = "set `on` to chord or dig, or add when = \"on_number\"";
            keys.refuse("per_number", "this is about no number", help);
        }
    }

    /// Says what the perk does, as in `on each new floor, heal 2 hearts`.
    pub(crate) fn words(&self) -> Phrase {
        let mut effect = self.effect.words();
        if self.is_per_number {
            effect = phrase!("perk-per-number", effect);
        }
        let (trigger, count) = (<&str>::from(self.trigger), self.every);
        let state = self.when.filter(|it| it.is_about_target()).map_or("any", <&str>::from);
        let monster = phrase!("perk-monster", state);
        let rule = match self.trigger {
            Trigger::Always => return effect,
            Trigger::Use if self.coins > 0 => {
                let price = phrase!("count-coins", count = self.coins);
                return phrase!("perk-use-for-coins", effect, price, seconds = self.charge_seconds);
            }
            Trigger::Use => return phrase!("perk-use", effect, seconds = self.charge_seconds),
            _ if count == 1 => phrase!("perk-each-time", trigger, monster, effect = effect.clone()),
            _ => phrase!("perk-every", trigger, monster, effect = effect.clone(), count),
        };
        match self.when.filter(|it| !it.is_about_target()) {
            // A language may need the condition between the trigger and the effect, so the message
            // gets those too.
            Some(when) => {
                phrase!("perk-while", when = <&str>::from(when), rule, trigger, effect, count)
            }
            None => rule,
        }
    }
}
