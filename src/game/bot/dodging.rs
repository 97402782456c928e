//! The bot keeps out of whatever shape is announced, once it has had time to notice it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::Bot;
use crate::{
    content::attack::{Blow, Shape, Travel},
    game::{
        core::{commands::HeroCommand, schedule::TICK, space, space::TILE},
        sim::{
            actors::{ActorId, Team},
            combat::{
                attacks::Attacker,
                strikes::Strike,
                zone::{Zone, turned},
            },
            hero::{Hero, abilities::Abilities, inventory::Inventory, powers::HeroPowers},
            physics::Body,
            terrain::{ground::Ground, patches::Patches},
        },
    },
    levels::terrain::{Terrain, Traits},
};

/// World units that the bot likes to keep between itself and a zone.
const MARGIN: f32 = 2.5;
/// The distances, in tiles, that the bot considers stepping aside.
const STEPS: [f32; 6] = [0.4, 0.8, 1.3, 1.9, 2.6, 3.4];
/// Seconds that the bot takes to notice a threat that it has missed at first.
const LAPSE_SECONDS: f32 = 1.0;
const HEADINGS: usize = 16;
/// A dash that begins this long before a blow passes through it.
const DASH_WINDOW: f32 = 0.12;

/// Ground that is about to be hit.
struct Threat {
    /// The attacker. The bot reacts once to all that it has in the air. `None` is fire on the floor.
    cause: Option<ActorId>,
    zone: Zone,
    /// Seconds until the blow reaches the hero.
    seconds: f32,
}

pub(super) struct Reaction {
    noticing: Timer,
    would_dash: bool,
}

pub(super) fn dodge(
    ground: Res<Ground>,
    patches: Res<Patches>,
    powers: HeroPowers,
    hero: Single<(&Hero, &Inventory, &Abilities, &Body)>,
    fighters: Query<(&ActorId, &Body, &Attacker), Without<Hero>>,
    strikes: Query<(&ActorId, &Strike)>,
    mut bot: ResMut<Bot>,
) {
    let (hero, inventory, Abilities { dash, .. }, body) = *hero;
    let announced = fighters
        .iter()
        .filter_map(|(&id, from, attacker)| Some((id, from, attacker.winding_up()?)))
        .flat_map(|(id, from, swing)| {
            let threat = move |(zone, blow): (Zone, &Blow)| Threat {
                cause: Some(id),
                zone,
                seconds: swing.seconds_left() + flight_seconds(blow.travel, zone, body),
            };
            swing.zones(from).zip(&swing.attack.blows).map(threat)
        });
    let loosed = strikes
        .iter()
        .sort::<&ActorId>()
        .filter(|(_, strike)| strike.team != Team::Hero)
        .filter_map(|(_, strike)| {
            let (zone, flown) =
                (strike.ahead()?, strike.flight().map_or(0.0, |_| strike.age.elapsed_secs()));
            Some(Threat {
                cause: Some(strike.source),
                zone,
                seconds: flight_seconds(strike.travel, zone, body) - flown,
            })
        });
    let flames = patches.iter().filter(|(_, patch)| patch.burns_hero()).map(|(&pos, _)| {
        let zone = Zone {
            origin: space::centre(pos),
            heading: Vec2::X,
            shape: Shape::Fan { radius: 0.3, degrees: 360.0 },
            passes_walls: false,
        };
        Threat { cause: None, zone, seconds: f32::INFINITY }
    });
    let threats = bot.noticed(announced.chain(loosed).chain(flames).collect());
    if !threats.is_empty() && !dash.is_under_way() {
        let (can_dash, speed) =
            (dash.cooldown.readiness() == 1.0, powers.of(hero, inventory).speed);
        bot.keep_clear(&threats, body, can_dash, speed, &ground);
    }
}

fn flight_seconds(travel: Travel, zone: Zone, hero: &Body) -> f32 {
    match travel {
        Travel::AtOnce => 0.0,
        Travel::Bolt { speed } | Travel::Rush { speed } => {
            (zone.origin.distance(hero.at) / TILE - 0.8).max(0.0) / speed
        }
        Travel::Lob { seconds, .. } => seconds,
    }
}

impl Bot {
    /// Returns the threats that the bot has had time to react to.
    fn noticed(&mut self, mut threats: Vec<Threat>) -> Vec<Threat> {
        threats.sort_by_key(|threat| threat.cause);
        self.reactions.retain(|&cause, _| threats.iter().any(|threat| threat.cause == Some(cause)));
        let Self { play_style, dice, reactions, .. } = self;
        for cause in threats.iter().filter_map(|threat| threat.cause) {
            reactions.entry(cause).or_insert_with(|| {
                let seconds = if dice.random_bool(play_style.lapses) {
                    LAPSE_SECONDS
                } else {
                    dice.random_range(play_style.reaction.clone())
                };
                Reaction {
                    noticing: Timer::from_seconds(seconds, TimerMode::Once),
                    would_dash: dice.random_bool(play_style.dashes),
                }
            });
        }
        reactions.values_mut().for_each(|reaction| _ = reaction.noticing.tick(TICK));
        threats.retain(|threat| {
            threat.cause.is_none_or(|cause| reactions[&cause].noticing.is_finished())
        });
        threats
    }

    fn keep_clear(
        &mut self,
        threats: &[Threat],
        hero: &Body,
        can_dash: bool,
        speed: f32,
        ground: &Ground,
    ) {
        let covers = |threat: &Threat, point| {
            threat.zone.distance(point) < hero.radius + MARGIN
                && threat.zone.exposes(point, &ground.shots)
        };
        let is_clear = |point| !threats.iter().any(|threat| covers(threat, point));
        let at = hero.at;
        let Some(soonest) = threats
            .iter()
            .filter(|threat| covers(threat, at))
            .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
        else {
            // The bot would rather go round than wait, and rather wait than walk in.
            let mut veers =
                [0.0, 0.8, -0.8].map(|angle| turned(angle).rotate(self.heading)).into_iter();
            self.heading = veers
                .find(|&heading| {
                    is_clear(at + heading * 4.0)
                        && (heading == self.heading
                            || space::is_clear(&ground.safe, at, at + heading * TILE))
                })
                .unwrap_or_default();
            return;
        };
        self.holds_focus = false;
        let tiles = if ground.under(at).is_safe() { &ground.safe } else { &ground.walk };
        let mut headings: Vec<_> =
            (0..HEADINGS).map(|nth| turned(nth as f32 * TAU / HEADINGS as f32)).collect();
        headings.sort_by(|a, b| b.dot(self.heading).total_cmp(&a.dot(self.heading)));
        let is_open = |heading: Vec2, step: f32| {
            space::is_passable(tiles, at, at + heading * step * TILE, hero.radius - 1.0)
        };
        let ways =
            STEPS.into_iter().flat_map(|step| headings.iter().map(move |&heading| (heading, step)));
        let escape = ways.clone().find(|&(heading, step)| {
            is_clear(at + heading * step * TILE) && is_open(heading, step)
        });
        let is_too_slow =
            escape.is_none_or(|(_, step)| (step - 0.3) * TILE / speed > soonest.seconds);
        let wants_dash = can_dash
            && is_too_slow
            && soonest.cause.is_some_and(|cause| self.reactions[&cause].would_dash);
        let lands_safely = |heading: Vec2| {
            (1..=8).all(|half| {
                !ground.under(at + heading * half as f32 * TILE / 2.0).has(Traits::HURTS)
                    && ground.under(at + heading * half as f32 * TILE / 2.0) != Terrain::Pit
            })
        };
        let toward_cause = (soonest.zone.origin - at).normalize_or(Vec2::X);
        self.heading = escape.map_or(self.heading, |(heading, _)| heading);
        // With no room to step aside, the bot dashes through at the last moment.
        let dash = escape
            .map(|(heading, _)| heading)
            .or((soonest.seconds < DASH_WINDOW).then_some(toward_cause));
        if let Some(heading) = dash.filter(|&heading| wants_dash && lands_safely(heading)) {
            self.heading = heading;
            self.presses.push(HeroCommand::Dash);
        }
    }
}
