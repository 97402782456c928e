//! How the bot fights: like a careful player, whose reactions take time and sometimes fail.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::Bot;
use crate::{
    content::attack::Travel,
    game::{
        core::{
            commands::HeroCommand,
            schedule::TICK,
            space::{self, TILE},
        },
        sim::{
            actors::{ActorId, Team},
            attacks::Attacker,
            ground::Ground,
            hero::Hero,
            monsters::Monster,
            physics::Body,
            powers::HeroPowers,
            props::Breakable,
            strikes::Strike,
            zone::{Zone, turned},
        },
    },
    levels::terrain::Terrain,
};

/// Seconds that it takes to answer a wind-up or a bolt, at best and at worst.
const REACTION: std::ops::Range<f32> = 0.2..0.6;
/// Seconds from a foe's coming into reach until it swings, on average.
const SWING_DELAY: f64 = 0.18;
/// World units that it likes to keep between itself and a zone.
const MARGIN: f32 = 2.5;

/// Ground that is about to be hit.
struct Threat {
    /// A bolt, or the monster. The bot reacts once to each.
    cause: ActorId,
    zone: Zone,
    is_under_way: bool,
}

/// Overrides the walk where there is something to hit or to dodge.
pub(super) fn fight(
    ground: Res<Ground>,
    powers: HeroPowers,
    hero: Single<&Body, With<Hero>>,
    monsters: Query<(&ActorId, &Body, &Attacker), With<Monster>>,
    barrels: Query<(&ActorId, &Body, &Attacker), With<Breakable>>,
    strikes: Query<(&ActorId, &Strike)>,
    mut bot: ResMut<Bot>,
) {
    let in_line =
        monsters.iter().filter(|(_, foe, _)| space::is_clear(&ground.shots, hero.at, foe.at));
    if let Some(gap) =
        in_line.map(|(_, foe, _)| hero.at.distance(foe.at) - foe.radius).reduce(f32::min)
    {
        bot.attack(gap / (powers.attack().reach() * TILE), ground.under(hero.at).is_safe());
    }
    let announced = monsters.iter().chain(&barrels).flat_map(|(&cause, body, attacker)| {
        let zones = attacker.winding_up().into_iter().flat_map(|swing| swing.zones(body));
        zones.map(move |zone| Threat { cause, zone, is_under_way: false })
    });
    let loosed = strikes
        .iter()
        .sort::<&ActorId>()
        .filter(|(_, strike)| strike.team != Team::Hero)
        .filter_map(|(&id, strike)| {
            let cause =
                if matches!(strike.travel, Travel::Bolt { .. }) { id } else { strike.source };
            Some(Threat { cause, zone: strike.ahead()?, is_under_way: true })
        });
    let threats = bot.noticed(announced.chain(loosed).collect());
    bot.dodge(&threats, &hero, &ground);
}

impl Bot {
    /// The nearest foe is this many times the weapon's reach away.
    fn attack(&mut self, reaches: f32, may_stand: bool) {
        if reaches <= 1.0 && self.dice.random_bool(TICK.as_secs_f64() / SWING_DELAY) {
            self.presses.push(HeroCommand::Attack);
        }
        if reaches <= 0.8 && may_stand {
            self.heading = Vec2::ZERO;
        }
    }

    /// The threats that it has had time to react to.
    fn noticed(&mut self, mut threats: Vec<Threat>) -> Vec<Threat> {
        threats.sort_by_key(|threat| threat.cause);
        self.reactions.retain(|&cause, _| threats.iter().any(|threat| threat.cause == cause));
        for threat in &threats {
            let reaction =
                || Timer::from_seconds(self.dice.random_range(REACTION), TimerMode::Once);
            self.reactions.entry(threat.cause).or_insert_with(reaction);
        }
        self.reactions.values_mut().for_each(|reaction| _ = reaction.tick(TICK));
        threats.retain(|threat| self.reactions[&threat.cause].is_finished());
        threats
    }

    fn dodge(&mut self, threats: &[Threat], hero: &Body, ground: &Ground) {
        let depth =
            |threat: &Threat, point| (hero.radius + MARGIN - threat.zone.distance(point)).max(0.0);
        let danger = |point: Vec2| threats.iter().map(|threat| depth(threat, point)).sum::<f32>();
        let at = hero.at;
        if danger(at) == 0.0 {
            if danger(at + self.heading * 4.0) > 0.0 {
                self.heading = Vec2::ZERO;
            }
            return;
        }
        let headings = (0..8).map(|eighth| turned(eighth as f32 * TAU / 8.0));
        let tiles = if ground.under(at).is_safe() { &ground.safe } else { &ground.walk };
        let may_dash = (1..=3).all(|tiles| {
            ground.under(at + self.heading.normalize_or_zero() * tiles as f32 * TILE)
                != Terrain::Pit
        });
        let open = headings.filter(|&heading| {
            space::is_passable(tiles, at, at + heading * TILE, hero.radius - 1.0)
        });
        let is_upon =
            |threat: &Threat| threat.is_under_way && threat.zone.origin.distance(at) < 2.0 * TILE;
        match open
            .map(|heading| (danger(at + heading * TILE), heading))
            .min_by(|a, b| a.0.total_cmp(&b.0))
        {
            // A step that only trades one danger for another is no use, but one that gets clear always
            // is. Else it would walk on into the margin, and be a stride too deep when the blow lands.
            Some((left, heading)) if left == 0.0 || left < danger(at) - 2.0 => {
                self.heading = heading
            }
            // With no room to step aside, it dashes through at the last moment.
            _ if may_dash && threats.iter().any(is_upon) => self.presses.push(HeroCommand::Dash),
            _ => {}
        }
    }
}
