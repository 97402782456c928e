//! The monsters as a player sees them. The automatic aim and the bot know no others.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{Monster, Mood};
use crate::{
    content::verbs::moves::Stance,
    game::{
        core::{rules::ActiveContent, space},
        sim::{
            actors::ActorId,
            combat::{attacks::Attacker, conditions::Conditions, health::Defence},
            hero::{Hero, sight::HeroSight},
            physics::Body,
            terrain::{
                footing::{Footing, is_hidden},
                ground::Ground,
            },
        },
    },
};

#[derive(QueryData)]
pub(crate) struct Foe {
    pub(crate) id: &'static ActorId,
    pub(crate) monster: &'static Monster,
    pub(crate) body: &'static Body,
    pub(crate) footing: &'static Footing,
    pub(crate) attacker: &'static Attacker,
    pub(crate) defence: &'static Defence,
    pub(crate) conditions: &'static Conditions,
}

impl FoeItem<'_, '_> {
    /// World units from a point to the edge of the monster's body.
    pub(crate) fn gap(&self, point: Vec2) -> f32 {
        self.body.at.distance(point) - self.body.radius
    }

    /// Whether a blow can reach the monster.
    pub(crate) fn is_open(&self) -> bool {
        self.monster.stance == Stance::Open && !self.defence.is_dodging
    }
}

#[derive(SystemParam)]
pub(crate) struct Foes<'w, 's> {
    content: Res<'w, ActiveContent>,
    ground: Res<'w, Ground>,
    sight: HeroSight<'w, 's>,
    all: Query<'w, 's, Foe, Without<Hero>>,
}

impl<'s> Foes<'_, 's> {
    /// Returns the monsters in the order of their ids, without those that fog, grass or a disguise
    /// hides from this point. A boss that hunts is marked even through fog.
    pub(crate) fn apparent(&self, from: Vec2) -> impl Iterator<Item = FoeItem<'_, 's>> {
        let is_apparent = |foe: &FoeItem| {
            let species = &self.content.monsters[&foe.monster.species.id];
            let is_lurking =
                is_hidden(&self.ground, (foe.body, foe.footing, foe.attacker, foe.defence), from)
                    || foe.monster.mood == Mood::Unaware && foe.monster.is_disguised(species);
            self.sight.sees(space::tile_at(foe.body.at)) && !is_lurking
                || species.is_boss && foe.monster.mood.is_hunting()
        };
        let mut foes: Vec<_> = self.all.iter().filter(is_apparent).collect();
        foes.sort_by_key(|foe| *foe.id);
        foes.into_iter()
    }
}
