//! Relics act when their triggers fire.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::effects::{EffectContext, Firing};
use crate::{
    content::trigger::{Circumstance, Trigger},
    game::{
        core::rules::ActiveContent,
        sim::{combat::health::Health, hero::progress::Progress},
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

    /// The depth of what a relic does in answer. `None` at the limit.
    fn next(self) -> Option<Self> {
        (self.0 < Self::MOST).then_some(Self(self.0 + 1))
    }
}

/// Something has happened that relics may wait for.
#[derive(Event)]
pub(crate) struct TriggerEvent {
    pub(crate) trigger: Trigger,
    /// Where it happened. `None` is where the hero stands.
    pub(crate) at: Option<Vec2>,
    /// The monster that it is about, and how that was at the time.
    pub(crate) target: Option<(Entity, Vec<Circumstance>)>,
    pub(crate) links: ChainDepth,
}

impl TriggerEvent {
    pub(crate) fn of(trigger: Trigger) -> Self {
        Self { trigger, at: None, target: None, links: default() }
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

pub(crate) fn greet_new_floor(mut commands: Commands, mut progress: ResMut<Progress>) {
    if std::mem::take(&mut progress.is_arriving) {
        commands.trigger(TriggerEvent::of(Trigger::NewFloor));
    }
}

fn fire_relics(event: On<TriggerEvent>, content: Res<ActiveContent>, mut context: EffectContext) {
    let Some(links) = event.links.next() else { return };
    for index in 0..context.progress.relics.len() {
        let (health, held) = (context.health(), &mut context.progress.relics[index]);
        let (id, relic) = (held.id.clone(), &content.relics[&held.id]);
        let Some(effect) = &relic.effect else { continue };
        let is_due = relic.trigger == event.trigger
            && relic.when.is_none_or(|when| event.meets(when, health));
        let has_acted = if is_due {
            held.charge = held.charge.saturating_add(1) % relic.every;
            let (is_charged, firing) =
                (held.charge == 0, Firing { event: &event, relic: index, links });
            let mut has_acted = false;
            for action in effect.actions.iter().filter(|_| is_charged) {
                has_acted |= context.apply(action, &firing);
            }
            has_acted
        } else {
            effect.lasts() && effect.boosts.is_some_and(|boosts| boosts.bears_on(event.trigger))
        };
        if has_acted {
            context.commands.write_message(RelicActed(id));
        }
    }
}
