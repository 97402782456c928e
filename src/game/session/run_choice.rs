//! Which hero a new run has, and which challenges.

use std::collections::BTreeSet;

use bevy::prelude::*;
use rand::seq::IteratorRandom;

use super::{Session, profile::Profile, settings::Settings};
use crate::{
    content::{Content, hero::DEFAULT_HERO},
    levels::{Seed, id::Id},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunChoice {
    pub(crate) hero: Id,
    pub(crate) challenges: BTreeSet<Id>,
}

impl RunChoice {
    /// What the command line asks for, or else what the player has chosen on the pages. A choice that
    /// is locked, or whose mod is gone, is passed over.
    pub(crate) fn of_player(world: &World, content: &Content) -> Self {
        let (session, settings) = (world.resource::<Session>(), world.resource::<Settings>());
        // The bot's runs follow the command line alone, so that a command always plays the same.
        let settings = Some(settings).filter(|_| !session.is_all_open);
        let chosen = settings.map(|it| &it.hero).filter(|id| is_hero_open(id, content, world));
        let hero = match chosen {
            Some(id) if session.outfit.hero.is_none() => id.clone(),
            _ => session.outfit.hero_in(content),
        };
        let mut challenges = match settings {
            Some(settings) if session.outfit.challenges.is_empty() => settings.challenges.clone(),
            _ => session.outfit.challenges.clone(),
        };
        challenges.retain(|id| content.challenges.contains_key(id));
        Self { hero, challenges }
    }

    /// A daily run's hero and its one challenge.
    pub(crate) fn drawn(seed: &Seed, content: &Content) -> Self {
        let hero = content.heroes.keys().choose(&mut seed.stream("hero"));
        let challenge = content.challenges.keys().choose(&mut seed.stream("challenge"));
        Self {
            hero: hero.cloned().unwrap_or_else(|| Id::new(DEFAULT_HERO)),
            challenges: challenge.into_iter().cloned().collect(),
        }
    }
}

/// Whether the content has this hero, and the player may choose it.
pub(crate) fn is_hero_open(id: &Id, content: &Content, world: &World) -> bool {
    let feats = &world.resource::<Profile>().feats;
    content.heroes.contains_key(id)
        && (world.resource::<Settings>().unlock_all || !content.locked_heroes(feats).contains(id))
}

/// Makes a hero the choice for new runs, in place of any that the command line named.
pub(crate) fn choose_hero(world: &mut World, id: &Id) {
    world.resource_mut::<Settings>().hero = id.clone();
    world.resource_mut::<Session>().outfit.hero = None;
}

/// Switches a challenge on or off for new runs. Those that the command line named become the
/// player's own choice first.
pub(crate) fn switch_challenge(world: &mut World, id: &Id) {
    let named = std::mem::take(&mut world.resource_mut::<Session>().outfit.challenges);
    let chosen = &mut world.resource_mut::<Settings>().into_inner().challenges;
    if !named.is_empty() {
        *chosen = named;
    }
    if !chosen.remove(id) {
        chosen.insert(id.clone());
    }
}
