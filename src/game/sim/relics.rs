//! Relics act when their triggers fire. What a relic strikes lands in a later step, so no two
//! relics can set each other off for ever.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    actors::{ActorId, Team},
    attacks::Swing,
    health::Health,
    hero::Hero,
    physics::Body,
    progress::Progress,
};
use crate::{
    content::{attack::Attack, relic::Trigger, verbs::effects::Wearer},
    game::core::{
        cues::{Cue, Happening},
        notices::Notices,
        rules::{ActiveConfig, ActiveContent},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fire_relics);
}

/// Something has happened that relics may wait for.
#[derive(Event)]
pub(crate) struct Occasion(pub(crate) Trigger);

/// All that an effect can reach.
#[derive(SystemParam)]
struct HeroAsWearer<'w, 's> {
    commands: Commands<'w, 's>,
    config: Res<'w, ActiveConfig>,
    progress: ResMut<'w, Progress>,
    notices: ResMut<'w, Notices>,
    hero: Single<'w, 's, (&'static ActorId, &'static Hero, &'static Body, &'static mut Health)>,
}

impl Wearer for HeroAsWearer<'_, '_> {
    fn heal(&mut self, hearts: u32) {
        let (.., body, health) = &mut *self.hero;
        if health.wounds > 0 && health.left() > 0 {
            health.heal(hearts);
            self.commands.write_message(Cue(Happening::Potion, body.at));
        }
    }

    fn earn(&mut self, coins: u32) {
        self.progress.earn(coins, &self.config, &mut self.notices);
        self.commands.write_message(Cue(Happening::Coin, self.hero.2.at));
    }

    fn strike(&mut self, attack: &Attack, damage: u32) {
        let (id, hero, body, _) = &*self.hero;
        Swing::sudden(attack.clone(), hero.facing, damage, 0.0).strike(
            &mut self.commands,
            **id,
            Team::Hero,
            body,
        );
    }
}

fn fire_relics(occasion: On<Occasion>, content: Res<ActiveContent>, mut wearer: HeroAsWearer) {
    for index in 0..wearer.progress.relics.len() {
        let held = &mut wearer.progress.relics[index];
        let relic = &content.relics[&held.id];
        let Some(effect) = relic.effect.as_ref().filter(|_| relic.trigger == occasion.0) else {
            continue;
        };
        held.charge = held.charge.saturating_add(1) % relic.every;
        if held.charge == 0 {
            effect.fire(&mut wearer);
        }
    }
}
