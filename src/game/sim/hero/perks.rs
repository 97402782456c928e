//! All the perks that a hero has: its passive, its ability, its relics, and the bonuses of the
//! families that those complete.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Hero, inventory::Inventory};
use crate::{
    content::{
        Content,
        perk::Perk,
        verbs::effects::{Boosts, Rule},
    },
    game::core::rules::ActiveContent,
    levels::id::Id,
};

/// Where a hero has a perk from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PerkSource {
    Passive,
    Ability,
    /// The relic with this index in the inventory.
    Relic(usize),
    /// The part with this index of a family's bonus.
    Bonus(Id, usize),
}

/// What changes about a perk in play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PerkState {
    /// How often its trigger has fired since it last acted.
    pub(crate) charge: u32,
    /// Whether it acts only once, and has done so.
    pub(crate) is_spent: bool,
    /// The timer that runs for as long as its temporary boosts apply.
    pub(crate) surge: Option<Timer>,
    /// The seconds of fighting until a button can fire it again.
    pub(crate) wait_seconds: f32,
}

static UNTOUCHED: PerkState =
    PerkState { charge: 0, is_spent: false, surge: None, wait_seconds: 0.0 };

/// One of a hero's perks.
pub(crate) struct HeldPerk<'a> {
    pub(crate) source: PerkSource,
    pub(crate) perk: &'a Perk,
    /// For a family's bonus, the number of its relics that are held. For any other perk it is 1.
    pub(crate) strength: usize,
}

impl Inventory {
    /// The different relics of a family that are held.
    pub(crate) fn of_family(&self, family: &Id, content: &Content) -> BTreeSet<&Id> {
        let ids = self.relics.iter().map(|held| &held.id);
        ids.filter(|id| content.relics[*id].family.as_ref() == Some(family)).collect()
    }

    /// The families whose bonus has been earned, each with the number of its relics that are held.
    pub(crate) fn bonuses<'a>(&self, content: &'a Content) -> Vec<(&'a Id, usize)> {
        let mut kin: Vec<_> = (self.relics.iter())
            .filter_map(|held| Some((content.relics[&held.id].family.as_ref()?, &held.id)))
            .collect();
        kin.sort_unstable();
        kin.dedup();
        let counted = kin.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.len()));
        counted.filter(|&(family, held)| held >= content.families[family].count).collect()
    }

    /// Every perk of a hero of this class, in the order in which they act.
    pub(crate) fn perks<'a>(&self, class: &Id, content: &'a Content) -> Vec<HeldPerk<'a>> {
        let (class, single) =
            (&content.heroes[class], |source, perk| HeldPerk { source, perk, strength: 1 });
        let passive = class.passive.iter().map(|perk| single(PerkSource::Passive, perk));
        let ability = class.ability.iter().map(|it| single(PerkSource::Ability, &it.perk));
        let relics = (self.relics.iter().enumerate())
            .map(|(index, held)| single(PerkSource::Relic(index), &content.relics[&held.id].perk));
        let bonuses =
            self.bonuses(content).into_iter().flat_map(|(family, strength)| {
                content.families[family].bonus.iter().enumerate().map(move |(index, perk)| {
                    HeldPerk { source: PerkSource::Bonus(family.clone(), index), perk, strength }
                })
            });
        passive.chain(ability).chain(relics).chain(bonuses).collect()
    }

    pub(crate) fn state(&self, source: &PerkSource) -> &PerkState {
        match *source {
            PerkSource::Relic(index) => &self.relics[index].state,
            _ => self
                .other_perks
                .iter()
                .find(|(it, _)| it == source)
                .map_or(&UNTOUCHED, |(_, it)| it),
        }
    }

    pub(crate) fn state_mut(&mut self, source: &PerkSource) -> &mut PerkState {
        if let PerkSource::Relic(index) = *source {
            return &mut self.relics[index].state;
        }
        let known = self.other_perks.iter().position(|(it, _)| it == source);
        let index = known.unwrap_or_else(|| {
            self.other_perks.push((source.clone(), default()));
            self.other_perks.len() - 1
        });
        &mut self.other_perks[index].1
    }

    pub(crate) fn states_mut(&mut self) -> impl Iterator<Item = &mut PerkState> {
        let relics = self.relics.iter_mut().map(|held| &mut held.state);
        relics.chain(self.other_perks.iter_mut().map(|(_, state)| state))
    }

    /// The sum of the boosts of these perks that apply now.
    pub(crate) fn boosts(&self, perks: &[HeldPerk]) -> Boosts {
        let applying = (perks.iter())
            .filter(|held| held.perk.effect.lasts() || self.state(&held.source).surge.is_some());
        applying.filter_map(|held| held.perk.effect.boosts).fold(default(), std::ops::Add::add)
    }

    /// Finds the first unspent perk for whose rule `pick` returns a value. Returns where the perk is
    /// from, and that value.
    pub(crate) fn rule<T>(
        &self,
        class: &Id,
        content: &Content,
        pick: impl Fn(Rule) -> Option<T>,
    ) -> Option<(PerkSource, T)> {
        let mut whole =
            self.perks(class, content).into_iter().filter(|it| !self.state(&it.source).is_spent);
        whole.find_map(|held| Some((held.source, pick(held.perk.effect.rule?)?)))
    }

    /// Where the first perk with this rule is from.
    pub(crate) fn perk_with(
        &self,
        class: &Id,
        content: &Content,
        wanted: Rule,
    ) -> Option<PerkSource> {
        self.rule(class, content, |rule| (rule == wanted).then_some(())).map(|(source, ())| source)
    }
}

/// What the heroes' perks change about the level, such as the size of a blast.
#[derive(SystemParam)]
pub(crate) struct SharedPerks<'w, 's> {
    content: Res<'w, ActiveContent>,
    heroes: Query<'w, 's, (&'static Hero, &'static Inventory)>,
}

impl SharedPerks<'_, '_> {
    pub(crate) fn boosts(&self) -> Boosts {
        let each =
            self.heroes.iter().map(|(hero, it)| it.boosts(&it.perks(&hero.class, &self.content)));
        each.fold(default(), std::ops::Add::add)
    }

    pub(crate) fn has(&self, rule: Rule) -> bool {
        self.heroes
            .iter()
            .any(|(hero, it)| it.perk_with(&hero.class, &self.content, rule).is_some())
    }
}
