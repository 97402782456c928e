//! Some perks let one kind of hit take a share of a boss's health, whatever its armour.

use crate::{
    content::{
        Content,
        inflicts::Inflicts,
        verbs::effects::{BreachKind, Rule},
    },
    game::sim::{
        combat::{
            conditions::Conditions,
            health::{Health, Hit, HitSource},
        },
        hero::{Hero, inventory::Inventory},
    },
};

/// Each kind of hit that breaches armour, with the share of health that it takes.
pub(super) struct Breaches(Vec<(BreachKind, f32)>);

impl Breaches {
    pub(super) fn of<'a>(
        heroes: impl Iterator<Item = (&'a Hero, &'a Inventory)>,
        content: &Content,
    ) -> Self {
        let perks = heroes.flat_map(|(hero, inventory)| inventory.perks(&hero.class, content));
        let breaches = perks.filter_map(|held| match held.perk.effect.rule? {
            Rule::Breach { by, share } => Some((by, share * held.strength as f32)),
            _ => None,
        });
        Self(breaches.collect())
    }

    /// The health that a hit takes from a boss in this way. It may be part of a whole wound.
    pub(super) fn damage(&self, hit: &Hit, health: Health, conditions: &mut Conditions) -> f32 {
        let matching = self.0.iter().filter(|&&(kind, _)| is_of_kind(hit, kind, conditions));
        let share: f32 = matching.map(|(_, share)| share).sum();
        if share > 0.0 && conditions.allow_breach() { share * health.full as f32 } else { 0.0 }
    }
}

fn is_of_kind(hit: &Hit, kind: BreachKind, conditions: &Conditions) -> bool {
    match kind {
        BreachKind::Weapon => hit.source == HitSource::Weapon,
        BreachKind::Mine => hit.source == HitSource::ArmedMine,
        BreachKind::Shockwave => hit.source == HitSource::Shockwave,
        BreachKind::Fire => conditions.is_burning() || hit.inflicts.burn_seconds > 0.0,
        BreachKind::Shock => hit.inflicts.shock_seconds > 0.0,
        BreachKind::Force => {
            matches!(hit.source, HitSource::Crash | HitSource::Crush)
                || hit.by.is_some() && hit.inflicts.push >= Inflicts::HEAVY_PUSH
        }
    }
}
