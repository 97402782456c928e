//! Relics act when their triggers fire.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::effects::{EffectContext, Firing, HeroQuery};
use crate::{
    content::trigger::{Circumstance, Trigger},
    game::{
        core::{rules::ActiveContent, schedule::TICK},
        sim::{
            actors::ActorId,
            combat::health::Health,
            hero::{Hero, inventory::Inventory},
            monsters::Monster,
        },
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RelicActed>().add_observer(fire_relics);
}

/// How many relics have set each other off to bring something about. Every blow, flame and mine
/// carries it on, and past a limit no relic answers. So no combination loops for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChainDepth(u8);

impl ChainDepth {
    const MOST: u8 = 4;
    /// The depth of an answer to something that no relic brought about.
    pub(crate) const FIRST_ANSWER: Self = Self(1);

    /// The depth of what a relic does in answer. `None` at the limit.
    fn next(self) -> Option<Self> {
        (self.0 < Self::MOST).then_some(Self(self.0 + 1))
    }
}

/// Something has happened that relics may wait for.
#[derive(Event)]
pub(crate) struct TriggerEvent {
    pub(crate) trigger: Trigger,
    /// The hero whose relics may answer. With `None`, every hero's may.
    pub(crate) hero: Option<ActorId>,
    /// Where it happened. `None` is where the hero stands.
    pub(crate) at: Option<Vec2>,
    /// The monster that it is about, and the state that it was in at the time.
    pub(crate) target: Option<(Entity, Vec<Circumstance>)>,
    pub(crate) chain_depth: ChainDepth,
}

impl TriggerEvent {
    /// Something that one hero has done or suffered, where it stands.
    pub(crate) fn for_hero(trigger: Trigger, hero: ActorId) -> Self {
        Self { trigger, hero: Some(hero), at: None, target: None, chain_depth: default() }
    }

    /// Something that has happened at a point, whoever caused it.
    pub(crate) fn at(trigger: Trigger, at: Vec2) -> Self {
        Self { trigger, hero: None, at: Some(at), target: None, chain_depth: default() }
    }

    fn meets(&self, when: Circumstance, hero: Health) -> bool {
        match when {
            Circumstance::Unhurt => hero.wounds == 0,
            Circumstance::LastHeart => hero.left() == 1,
            _ => self.target.as_ref().is_some_and(|(_, known)| known.contains(&when)),
        }
    }
}

/// This relic has just made a difference.
#[derive(Message)]
pub(crate) struct RelicActed(pub(crate) Id);

pub(crate) fn greet_new_floor(mut commands: Commands, mut heroes: Query<(&ActorId, &mut Hero)>) {
    for (&id, mut hero) in heroes.iter_mut().sort::<&ActorId>() {
        if std::mem::take(&mut hero.is_arriving) {
            commands.trigger(TriggerEvent::for_hero(Trigger::NewFloor, id));
        }
    }
}

pub(crate) fn wear_off_surges(mut inventories: Query<&mut Inventory>) {
    for mut inventory in &mut inventories {
        for held in &mut inventory.relics {
            held.surge.take_if(|surge| surge.tick(TICK).is_finished());
        }
    }
}

fn fire_relics(
    event: On<TriggerEvent>,
    content: Res<ActiveContent>,
    mut heroes: Query<HeroQuery, Without<Monster>>,
    mut context: EffectContext,
) {
    let Some(chain_depth) = event.chain_depth.next() else { return };
    let heroes = heroes.iter_mut().sort::<&ActorId>();
    for mut hero in heroes.filter(|hero| event.hero.is_none_or(|id| id == *hero.id)) {
        for index in 0..hero.inventory.relics.len() {
            let (health, held) = (*hero.health, &mut hero.inventory.relics[index]);
            let (id, relic) = (held.id.clone(), &content.relics[&held.id]);
            let Some(effect) = &relic.effect else { continue };
            // A lasting boost counts as acting whenever it makes a difference.
            let mut has_acted = effect.lasts()
                && effect.boosts.is_some_and(|boosts| boosts.bears_on(event.trigger));
            if relic.trigger == event.trigger
                && relic.when.is_none_or(|when| event.meets(when, health))
            {
                held.charge = held.charge.saturating_add(1) % relic.every;
                if held.charge == 0 {
                    let firing = Firing { event: &event, relic: Some(index), chain_depth };
                    for action in &effect.actions {
                        has_acted |= context.apply(action, &mut hero, &firing);
                    }
                }
            }
            if has_acted {
                context.commands.write_message(RelicActed(id));
            }
        }
    }
}
