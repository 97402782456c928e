//! The hero's numbers: the config's and the weapon's, with the relics worked in.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::progress::Progress;
use crate::{
    config::Config,
    content::{
        Content,
        attack::Attack,
        verbs::effects::{Boosts, Rule},
        weapon::Weapon,
    },
    game::{
        core::{
            rules::{ActiveConfig, ActiveContent},
            space::TILE,
        },
        sim::{combat::attacks::STRIKE_SECONDS, physics::TOP_SPEED},
    },
};

/// However many prices the relics ask, the hero keeps this share of each rate.
const LEAST_RATE: f32 = 0.25;

#[derive(Clone, Copy)]
pub(crate) struct Powers {
    pub(crate) hearts: u32,
    pub(crate) damage: u32,
    /// World units a second.
    pub(crate) speed: f32,
    /// Tiles added to the weapon's.
    extra_reach: f32,
    pub(crate) swing_seconds: f32,
    pub(crate) dash_seconds: f32,
    pub(crate) safe_seconds: f32,
    pub(crate) has_sure_feet: bool,
}

impl Powers {
    /// The content must have the weapon and the relics.
    pub(crate) fn of(progress: &Progress, config: &Config, content: &Content) -> Self {
        let (player, weapon) = (&config.player, &content.weapons[&progress.weapon]);
        let effects = progress.relics.iter().filter_map(|held| {
            content.relics[&held.id]
                .effect
                .as_ref()
                .filter(|effect| effect.lasts() || held.surge.is_some())
        });
        let boosts =
            effects.filter_map(|effect| effect.boosts).fold(Boosts::default(), std::ops::Add::add);
        let rate = |boost: f32| (1.0 + boost).max(LEAST_RATE);
        Self {
            hearts: ((player.health + boosts.hearts).max(1) as u32)
                .saturating_add(progress.coin_hearts),
            damage: (weapon.damage + boosts.damage).max(1) as u32,
            speed: (player.speed as f32 * TILE * rate(boosts.walk_rate)).min(TOP_SPEED),
            extra_reach: boosts.reach,
            swing_seconds: weapon.swing_seconds / rate(boosts.swing_rate),
            dash_seconds: player.dash_seconds as f32 / rate(boosts.dash_rate),
            safe_seconds: player.safe_seconds as f32,
            has_sure_feet: progress
                .rule(content, |rule| (rule == Rule::SureFeet).then_some(()))
                .is_some(),
        }
    }
}

/// Reads the hero's [`Powers`].
#[derive(SystemParam)]
pub(crate) struct HeroPowers<'w> {
    progress: Res<'w, Progress>,
    config: Res<'w, ActiveConfig>,
    content: Res<'w, ActiveContent>,
}

impl HeroPowers<'_> {
    pub(crate) fn get(&self) -> Powers {
        Powers::of(&self.progress, &self.config, &self.content)
    }

    pub(crate) fn weapon(&self) -> &Weapon {
        &self.content.weapons[&self.progress.weapon]
    }

    /// From one blow to the next, with the attack held. A long wind-up or lunge delays the next swing.
    pub(crate) fn seconds_between_blows(&self) -> f32 {
        let Weapon { attack, windup_seconds, .. } = self.weapon();
        let striking = attack.rush().map_or(STRIKE_SECONDS, |(_, seconds)| seconds);
        self.get().swing_seconds.max(windup_seconds + striking)
    }

    /// The weapon's attack, as long as the relics make it.
    pub(crate) fn attack(&self) -> Attack {
        self.weapon().attack.clone().extended(self.get().extra_reach)
    }
}
