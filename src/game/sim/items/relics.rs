//! Relics act when their triggers fire.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::wearer::{HeroAsWearer, Reach};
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
pub(crate) struct Links(u8);

impl Links {
    const MOST: u8 = 4;

    /// `None` at the end of a chain.
    fn next(self) -> Option<Self> {
        (self.0 < Self::MOST).then_some(Self(self.0 + 1))
    }
}

/// Something has happened that relics may wait for.
#[derive(Event)]
pub(crate) struct Occasion {
    pub(crate) trigger: Trigger,
    /// `None` is where the hero stands.
    pub(crate) at: Option<Vec2>,
    /// The monster that it is about, and how that was at the time.
    pub(crate) target: Option<(Entity, Vec<Circumstance>)>,
    pub(crate) links: Links,
}

impl Occasion {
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
        commands.trigger(Occasion::of(Trigger::NewFloor));
    }
}

fn fire_relics(occasion: On<Occasion>, content: Res<ActiveContent>, mut reach: Reach) {
    let Some(links) = occasion.links.next() else { return };
    for index in 0..reach.progress.relics.len() {
        let (health, held) = (reach.health(), &mut reach.progress.relics[index]);
        let (id, relic) = (held.id.clone(), &content.relics[&held.id]);
        let Some(effect) = &relic.effect else { continue };
        let is_due = relic.trigger == occasion.trigger
            && relic.when.is_none_or(|when| occasion.meets(when, health));
        let has_acted = if is_due {
            held.charge = held.charge.saturating_add(1) % relic.every;
            held.charge == 0
                && effect.fire(&mut HeroAsWearer {
                    reach: &mut reach,
                    occasion: &occasion,
                    relic: index,
                    links,
                })
        } else {
            effect.lasts()
                && effect.boosts().is_some_and(|boosts| boosts.bears_on(occasion.trigger))
        };
        if has_acted {
            reach.commands.write_message(RelicActed(id));
        }
    }
}
