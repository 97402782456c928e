//! Relics and the other perks act when their triggers fire.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::effects::{EffectContext, Firing, HeroQuery};
use crate::{
    content::trigger::{Circumstance, Trigger},
    game::{
        core::{rules::ActiveContent, schedule::TICK},
        sim::{
            actors::ActorId,
            hero::{Hero, inventory::Inventory, perks::PerkSource},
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
    pub(crate) fn next(self) -> Option<Self> {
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
    /// The board's number that it is about, if any.
    pub(crate) number: Option<u8>,
    pub(crate) chain_depth: ChainDepth,
}

impl TriggerEvent {
    /// Something that one hero has done or suffered, where it stands.
    pub(crate) fn for_hero(trigger: Trigger, hero: ActorId) -> Self {
        Self {
            trigger,
            hero: Some(hero),
            at: None,
            target: None,
            number: None,
            chain_depth: default(),
        }
    }

    /// Something that has happened at a point, whoever caused it.
    pub(crate) fn at(trigger: Trigger, at: Vec2) -> Self {
        Self {
            trigger,
            hero: None,
            at: Some(at),
            target: None,
            number: None,
            chain_depth: default(),
        }
    }
}

/// This relic has just made a difference.
#[derive(Message)]
pub(crate) struct RelicActed(pub(crate) Id);

/// Says that a perk has made a difference, if it is a relic's.
pub(crate) fn announce(commands: &mut Commands, source: &PerkSource, inventory: &Inventory) {
    if let PerkSource::Relic(index) = *source {
        commands.write_message(RelicActed(inventory.relics[index].id.clone()));
    }
}

pub(crate) fn greet_new_floor(mut commands: Commands, mut heroes: Query<(&ActorId, &mut Hero)>) {
    for (&id, mut hero) in heroes.iter_mut().sort::<&ActorId>() {
        if std::mem::take(&mut hero.is_arriving) {
            commands.trigger(TriggerEvent::for_hero(Trigger::NewFloor, id));
        }
    }
}

pub(crate) fn wear_off_surges(mut inventories: Query<&mut Inventory>) {
    for mut inventory in &mut inventories {
        for state in inventory.states_mut() {
            state.surge.take_if(|surge| surge.tick(TICK).is_finished());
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
        for held in hero.inventory.perks(&hero.hero.class, &content) {
            let (perk, effect) = (held.perk, &held.perk.effect);
            // A lasting boost counts as acting whenever it makes a difference.
            let mut has_acted = effect.lasts()
                && effect.boosts.is_some_and(|boosts| boosts.bears_on(event.trigger));
            if perk.trigger == event.trigger
                && perk.when.is_none_or(|when| context.holds(when, &event, &hero))
            {
                let state = hero.inventory.state_mut(&held.source);
                state.charge = state.charge.saturating_add(1) % perk.every;
                if state.charge == 0 {
                    let firing = Firing { event: &event, source: Some(&held.source), chain_depth };
                    has_acted |= context.fire(perk, &mut hero, &firing);
                }
            }
            if has_acted {
                announce(&mut context.commands, &held.source, &hero.inventory);
            }
        }
    }
}
