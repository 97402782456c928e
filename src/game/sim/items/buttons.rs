//! The perks that a button fires: the hero's ability, and some relics.
//!
//! They charge only while monsters are after the hero, so waiting in a safe place gains nothing.

use bevy::prelude::*;

use super::{
    effects::{EffectContext, Firing, HeroQuery},
    relics::{ChainDepth, TriggerEvent, announce},
};
use crate::{
    content::{Content, trigger::Trigger},
    game::{
        core::{
            commands::HeroCommand,
            cues::{Cue, CueKind},
            rules::ActiveContent,
            schedule::TICK,
            space::{self, TILE},
        },
        sim::{
            actors::ActorId,
            boards::minefield::MinefieldBoard,
            hero::{
                intent::Intent,
                inventory::Inventory,
                perks::{HeldPerk, PerkSource},
            },
            monsters::{
                Monster, Mood,
                deaths::Slain,
                foes::{FoeItem, Foes},
            },
            physics::Body,
            terrain::ground::Ground,
        },
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(charge_by_kill);
}

/// The seconds of charge that a kill is worth.
const SECONDS_FOR_A_KILL: f32 = 1.0;

/// World units within which a monster can be aimed at.
const AIMING_RANGE: f32 = 7.0 * TILE;

/// World units ahead at which the spot lies when there is no monster to aim at.
const BLIND_RANGE: f32 = 4.0 * TILE;

/// A player who aims means only the monsters within the angle that has this cosine.
const AIMING_COSINE: f32 = 0.8;

impl Inventory {
    /// The perks that a command fires, in the order in which they are tried: those that are ready
    /// soonest come first, and of those the newest relic.
    pub(crate) fn fired_by<'a>(
        &self,
        command: HeroCommand,
        class: &Id,
        content: &'a Content,
    ) -> Vec<HeldPerk<'a>> {
        let mut perks = self.perks(class, content);
        perks.retain(|held| {
            held.perk.trigger == Trigger::Use
                && (held.source == PerkSource::Ability) == (command == HeroCommand::Ability)
        });
        perks.reverse();
        let wait = |held: &HeldPerk| self.state(&held.source).wait_seconds;
        perks.sort_by(|a, b| wait(a).total_cmp(&wait(b)));
        perks
    }

    /// Whether a perk is charged, and can be paid for.
    pub(crate) fn can_fire(&self, held: &HeldPerk) -> bool {
        self.state(&held.source).wait_seconds == 0.0 && held.perk.coins <= self.coins
    }

    /// Takes seconds off every wait. Returns whether there was any.
    pub(super) fn recharge(&mut self, seconds: f32, commands: &mut Commands, at: Vec2) -> bool {
        let mut has_waited = false;
        for state in self.states_mut().filter(|state| state.wait_seconds > 0.0) {
            (state.wait_seconds, has_waited) = ((state.wait_seconds - seconds).max(0.0), true);
            if state.wait_seconds == 0.0 {
                commands.write_message(Cue(CueKind::Charged, at));
            }
        }
        has_waited
    }
}

pub(crate) fn charge_by_fighting(
    mut commands: Commands,
    monsters: Query<&Monster>,
    mut heroes: Query<(&Body, &mut Inventory)>,
) {
    if monsters.iter().any(|monster| monster.mood.is_hunting()) {
        for (body, mut inventory) in &mut heroes {
            inventory.recharge(TICK.as_secs_f32(), &mut commands, body.at);
        }
    }
}

fn charge_by_kill(
    _: On<Slain>,
    mut commands: Commands,
    mut heroes: Query<(&Body, &mut Inventory)>,
) {
    for (body, mut inventory) in &mut heroes {
        inventory.recharge(SECONDS_FOR_A_KILL, &mut commands, body.at);
    }
}

/// The monster that a button is aimed at: the nearest in the open, in the direction of `aim` unless
/// that is zero.
pub(crate) fn aimed_at<'w, 's>(
    foes: impl Iterator<Item = FoeItem<'w, 's>>,
    from: Vec2,
    aim: Vec2,
    ground: &Ground,
) -> Option<FoeItem<'w, 's>> {
    let in_range = foes.filter(|foe| {
        let toward = (foe.body.at - from).normalize_or_zero();
        !foe.defence.is_dodging
            && foe.gap(from) <= AIMING_RANGE
            && aim.try_normalize().is_none_or(|aim| aim.dot(toward) >= AIMING_COSINE)
            && space::is_clear(&ground.shots, from, foe.body.at)
    });
    in_range.min_by(|a, b| a.gap(from).total_cmp(&b.gap(from)))
}

pub(crate) fn press_buttons(
    content: Res<ActiveContent>,
    board: Option<Res<MinefieldBoard>>,
    foes: Foes,
    monsters: Query<(&ActorId, Entity, &Monster)>,
    intents: Query<&Intent>,
    mut heroes: Query<(Entity, HeroQuery), Without<Monster>>,
    mut context: EffectContext,
) {
    // Nothing is fought in the pure puzzle, or while a boss makes its entrance.
    let is_entering = || monsters.iter().any(|(.., it)| matches!(it.mood, Mood::Entering(_)));
    for (entity, mut hero) in heroes.iter_mut().sort::<&ActorId>() {
        let Ok(intent) = intents.get(entity) else { continue };
        for command in [HeroCommand::Ability, HeroCommand::UseRelic] {
            if !intent.has(command)
                || board.as_ref().is_some_and(|it| !it.is_cleared())
                || is_entering()
            {
                continue;
            }
            let (at, mut perks) =
                (hero.body.at, hero.inventory.fired_by(command, &hero.hero.class, &content));
            if perks.is_empty() {
                continue;
            }
            let foe = aimed_at(foes.apparent(at), at, intent.aim.vector(), &context.ground);
            let ahead = at + hero.hero.facing * BLIND_RANGE;
            let spot = (foe.as_ref().map(|foe| foe.body.at))
                .unwrap_or_else(|| space::last_clear_point(&context.ground.shots, at, ahead));
            let target = foe.and_then(|foe| monsters.iter().find(|(id, ..)| *id == foe.id));
            let event = TriggerEvent {
                at: Some(spot),
                target: target.map(|(_, entity, _)| (entity, Vec::new())),
                ..TriggerEvent::for_hero(Trigger::Use, *hero.id)
            };
            perks.retain(|held| hero.inventory.can_fire(held));
            let fired = perks.into_iter().find(|held| {
                let (source, chain_depth) = (Some(&held.source), ChainDepth::FIRST_ANSWER);
                context.fire(held.perk, &mut hero, &Firing { event: &event, source, chain_depth })
            });
            // A press that would do nothing costs nothing.
            let Some(HeldPerk { source, perk, .. }) = fired else {
                context.commands.write_message(Cue(CueKind::Refuse, at));
                continue;
            };
            hero.inventory.coins -= perk.coins;
            hero.inventory.state_mut(&source).wait_seconds = perk.charge_seconds;
            announce(&mut context.commands, &source, &hero.inventory);
            let cue = if source == PerkSource::Ability { CueKind::Ability } else { CueKind::Gust };
            context.commands.write_message(Cue(cue, at));
        }
    }
}
