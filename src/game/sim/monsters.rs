//! A monster is a fighter with a species, which is a file, and a mood.

use bevy::{prelude::*, time::Stopwatch};
use bevy_rapier2d::prelude::Collider;
use serde::{Deserialize, Serialize};

use super::{
    actors::{Fighter, Team},
    footing::Footing,
    health::{Defence, Health},
    physics::Body,
    props::Breakable,
    strikes::Strike,
};
use crate::{
    content::Content,
    game::core::{rules::ActiveContent, space::TILE},
    levels::id::Id,
};

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Monster {
    pub(crate) species: Id,
    pub(crate) mood: Mood,
    /// Of length 1.
    pub(crate) facing: Vec2,
    pub(super) attacks_made: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mood {
    Unaware,
    /// It has just noticed the hero.
    Startled(Timer),
    /// With the time since it was last busy with an attack.
    Hunting(Stopwatch),
}

pub(crate) fn new_monster(id: Id, content: &Content, at: Vec2, mood: Mood) -> impl Bundle + use<> {
    let species = &content.monsters[&id];
    let health = Health { full: species.health, wounds: 0 };
    let mut fighter = Fighter::new(Team::Monsters, at, species.radius * TILE, health);
    (fighter.defence.knockback, fighter.defence.flinches) = (species.knockback, species.flinches);
    (fighter.footing.flies, fighter.footing.climbs_out) = (species.flies, species.is_boss);
    (fighter.embodied(), Monster { species: id, mood, facing: Vec2::X, attacks_made: 0 })
}

/// A saved file or config changes the monsters that are already about.
pub(super) fn follow_content(
    content: Res<ActiveContent>,
    mut monsters: Query<(
        &Monster,
        &mut Health,
        &mut Defence,
        &mut Footing,
        &mut Body,
        &mut Collider,
    )>,
) {
    if !content.is_changed() {
        return;
    }
    for (monster, mut health, mut defence, mut footing, mut body, mut collider) in &mut monsters {
        let species = &content.monsters[&monster.species];
        *health = health.resized(species.health);
        (defence.knockback, defence.flinches) = (species.knockback, species.flinches);
        (footing.flies, footing.climbs_out) = (species.flies, species.is_boss);
        if body.radius != species.radius * TILE {
            body.radius = species.radius * TILE;
            *collider = Collider::ball(body.radius);
        }
    }
}

/// Whether a monster is after the hero, a blow of one is still in the air, or a fuse burns.
pub(crate) fn is_fighting(world: &mut World) -> bool {
    world.query::<&Monster>().iter(world).any(|monster| monster.mood != Mood::Unaware)
        || world.query::<&Strike>().iter(world).any(|strike| strike.team != Team::Hero)
        || world.query::<&Breakable>().iter(world).any(|prop| prop.is_lit)
}
