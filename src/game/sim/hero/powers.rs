//! A hero's numbers: those of its file, the config and the weapon, with the perks worked in.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Hero, inventory::Inventory};
use crate::{
    config::Config,
    content::{Content, attack::Attack, hero::HeroClass, verbs::effects::Rule, weapon::Weapon},
    game::{
        core::{
            rules::{ActiveConfig, ActiveContent},
            space::TILE,
        },
        sim::{combat::attacks::STRIKE_SECONDS, physics::TOP_SPEED},
    },
    levels::id::Id,
};

/// However many prices the relics ask, the hero keeps this share of each rate.
const LEAST_RATE: f32 = 0.25;

#[derive(Clone, Copy)]
pub(crate) struct Powers<'a> {
    pub(crate) class: &'a HeroClass,
    pub(crate) weapon: &'a Weapon,
    pub(crate) hearts: u32,
    pub(crate) damage: u32,
    /// The walking speed, in world units a second.
    pub(crate) speed: f32,
    /// Tiles added to the weapon's reach.
    extra_reach: f32,
    extra_push: f32,
    pub(crate) swing_seconds: f32,
    pub(crate) dash_seconds: f32,
    pub(crate) safe_seconds: f32,
    /// Tiles that the hero sees in fog.
    pub(crate) sight: i32,
    pub(crate) has_sure_feet: bool,
}

impl<'a> Powers<'a> {
    /// Works out a hero's numbers. The content must have the hero's class, the weapon and the
    /// relics.
    pub(crate) fn of(
        class: &Id,
        inventory: &Inventory,
        config: &Config,
        content: &'a Content,
    ) -> Self {
        let perks = inventory.perks(class, content);
        let (class, weapon) = (&content.heroes[class], &content.weapons[&inventory.weapon]);
        let numbers = class.numbers_under(config);
        let boosts = inventory.boosts(&perks);
        let rules = || perks.iter().filter_map(|held| held.perk.effect.rule);
        let for_wealth = rules().map(|rule| match rule {
            Rule::Wealth { coins, most } => (inventory.coins / coins).min(most) as i32,
            _ => 0,
        });
        let rate = |boost: f32| (1.0 + boost).max(LEAST_RATE);
        Self {
            class,
            weapon,
            hearts: ((numbers.health + boosts.hearts).max(1) as u32)
                .saturating_add(inventory.coin_hearts),
            damage: (weapon.damage + boosts.damage + for_wealth.sum::<i32>()).max(1) as u32,
            speed: (numbers.speed * TILE * rate(boosts.walk_rate)).min(TOP_SPEED),
            extra_reach: boosts.reach,
            extra_push: boosts.push,
            swing_seconds: weapon.swing_seconds / rate(boosts.swing_rate),
            dash_seconds: numbers.dash_seconds / rate(boosts.dash_rate),
            safe_seconds: numbers.safe_seconds,
            sight: numbers.sight,
            has_sure_feet: rules().any(|rule| rule == Rule::SureFeet),
        }
    }

    /// Seconds from one blow to the next, with the attack held. A long wind-up or lunge delays the
    /// next swing.
    pub(crate) fn seconds_between_blows(&self) -> f32 {
        let Weapon { attack, windup_seconds, .. } = self.weapon;
        let striking = attack.rush().map_or(STRIKE_SECONDS, |(_, seconds)| seconds);
        self.swing_seconds.max(windup_seconds + striking)
    }

    /// The weapon's attack, with what the perks add to it.
    pub(crate) fn attack(&self) -> Attack {
        self.boosted(&self.weapon.attack)
    }

    /// The weapon's second move and its damage, if it has one.
    pub(crate) fn dash_attack(&self) -> Option<(Attack, u32)> {
        let second = self.weapon.dash_attack.as_ref()?;
        Some((
            self.boosted(&second.attack),
            (self.damage as f32 * second.damage_share).ceil() as u32,
        ))
    }

    fn boosted(&self, attack: &Attack) -> Attack {
        let mut attack = attack.clone().extended(self.extra_reach);
        attack.inflicts.push += self.extra_push;
        attack
    }
}

/// Works out a hero's [`Powers`] under the config and the content that the level plays by.
#[derive(SystemParam)]
pub(crate) struct HeroPowers<'w> {
    config: Res<'w, ActiveConfig>,
    content: Res<'w, ActiveContent>,
}

impl HeroPowers<'_> {
    pub(crate) fn of(&self, hero: &Hero, inventory: &Inventory) -> Powers<'_> {
        Powers::of(&hero.class, inventory, &self.config, &self.content)
    }

    pub(super) fn is_changed(&self) -> bool {
        self.config.is_changed() || self.content.is_changed()
    }
}
