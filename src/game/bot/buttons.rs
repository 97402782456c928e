//! When the bot uses its ability, a relic, or its weapon's second move. It judges each by the
//! actions that its file lists, and knows none by name.

use bevy::prelude::*;
use rand::RngExt;

use super::{Bot, Goal};
use crate::{
    config::skill::BoardStyle,
    content::{
        attack::Attack,
        boss::WeaknessKind,
        perk::Perk,
        verbs::effects::{EffectAction, HedgeShape, Origin},
    },
    game::{
        core::{
            commands::HeroCommand,
            rules::ActiveContent,
            schedule::TICK,
            space::{self, TILE},
        },
        sim::{
            boards::{mined_rooms::MinedRoom, mines::MINE_BLAST_TILES, shockwaves::Shockwave},
            combat::health::Health,
            hero::{Hero, RADIUS, abilities::Abilities, inventory::Inventory, powers::HeroPowers},
            items::buttons::aimed_at,
            monsters::{
                Mood,
                foes::{FoeItem, Foes},
            },
            physics::Body,
            terrain::{ground::Ground, patches::Patches},
        },
    },
    levels::minefield::rules::Face,
};

/// The bot takes this many times as long to think of a button as to swing.
const HESITATION: f64 = 4.0;

/// The bot dashes at a monster that cannot answer from between these many tiles away.
const POUNCING_TILES: std::ops::Range<f32> = 2.2..3.6;

/// What the bot sees when it thinks of a button.
struct Moment<'a, 'w, 's> {
    content: &'a ActiveContent,
    ground: &'a Ground,
    at: Vec2,
    health: Health,
    /// The monster that a button would be aimed at.
    target: Option<FoeItem<'w, 's>>,
    /// The places of the monsters that are after the hero.
    hunters: Vec<Vec2>,
    flags: Vec<Vec2>,
    reads_boards: bool,
}

pub(super) fn press_buttons(
    foes: Foes,
    (content, ground, patches): (Res<ActiveContent>, Res<Ground>, Res<Patches>),
    powers: HeroPowers,
    hero: Single<(&Hero, &Inventory, &Abilities, &Body, &Health)>,
    rooms: Query<&MinedRoom>,
    mut bot: ResMut<Bot>,
) {
    let (hero, inventory, abilities, &Body { at, .. }, &health) = *hero;
    let powers = powers.of(hero, inventory);
    let ready = [HeroCommand::Ability, HeroCommand::UseRelic].into_iter().flat_map(|command| {
        let perks = inventory.fired_by(command, &hero.class, &content).into_iter();
        perks.filter(|held| inventory.can_fire(held)).map(move |held| (command, held.perk))
    });
    let ready: Vec<_> = ready.collect();
    let can_pounce = powers.weapon.dash_attack.is_some() && abilities.dash.cooldown.is_ready();
    let chance = (TICK.as_secs_f64() / (HESITATION * bot.play_style.swing_delay)).min(1.0);
    if ready.is_empty() && !can_pounce || !bot.dice.random_bool(chance) {
        return;
    }
    let planted = rooms.iter().flat_map(|room| room.tiles_showing(Face::Flagged));
    let hunting = foes.apparent(at).filter(|foe| foe.monster.mood.is_hunting());
    // Noise would spoil an ambush.
    let is_stalked = |foe: &FoeItem| {
        let weakness = content.monsters[&foe.monster.species.id].weakness_in(foe.monster.phase);
        weakness == Some(WeaknessKind::Ambush) && !foe.conditions.is_stunned()
    };
    let moment = Moment {
        content: &content,
        ground: &ground,
        at,
        health,
        target: aimed_at(foes.apparent(at), at, bot.aim, &ground)
            .filter(|it| it.monster.mood != Mood::Unaware && !is_stalked(it)),
        hunters: hunting.map(|foe| foe.body.at).collect(),
        flags: planted.chain(patches.flags()).map(space::centre).collect(),
        reads_boards: bot.play_style.boards == BoardStyle::Read,
    };
    if let Some((command, _)) = ready.into_iter().find(|(_, perk)| moment.calls_for(perk)) {
        bot.presses.push(command);
    } else if let Some(prey) =
        moment.prey().filter(|_| can_pounce && matches!(bot.goal, Some(Goal::Go(_))))
    {
        bot.heading = (prey - at).normalize_or_zero();
        bot.presses.extend([HeroCommand::Dash, HeroCommand::Attack]);
    }
}

impl Moment<'_, '_, '_> {
    /// A perk is judged by its first action.
    fn calls_for(&self, perk: &Perk) -> bool {
        let tiles_to = |place: &Vec2| place.distance(self.at) / TILE;
        let within = |tiles: f32| self.hunters.iter().filter(|it| tiles_to(it) <= tiles).count();
        let target = self.target.as_ref();
        let species = target.map(|foe| &self.content.monsters[&foe.monster.species.id]);
        let gap = target.map_or(f32::INFINITY, |foe| foe.gap(self.at) / TILE);
        // One small monster is not worth a charge, unless the hero is hurt.
        let is_serious =
            within(6.0) >= 2 || species.is_some_and(|it| it.is_boss) || self.health.wounds > 0;
        let is_on_a_flag = |place: &Vec2, tiles: f32| {
            self.flags.iter().any(|flag| flag.distance(*place) <= tiles * TILE)
        };
        match perk.effect.actions[0] {
            EffectAction::Heal { hearts } => {
                self.health.wounds >= hearts && self.health.needs_potion()
            }
            EffectAction::GiveCoins { .. } => true,
            EffectAction::Detonate => {
                self.hunters.iter().any(|it| is_on_a_flag(it, MINE_BLAST_TILES))
            }
            _ if target.is_none() || !is_serious => false,
            EffectAction::Strike { ref attack, .. } => gap <= 0.8 * attack.reach(),
            EffectAction::Charge { ref attack, .. } => {
                gap <= 0.6 * attack.reach() && self.ends_safely(attack)
            }
            EffectAction::Shockwave { number, .. } => gap * TILE <= 0.7 * Shockwave::reach(number),
            EffectAction::Quake { tiles } => gap <= tiles,
            EffectAction::Pull { tiles } => within(tiles) >= 2 || !self.flags.is_empty(),
            EffectAction::GrowHedges {
                shape: HedgeShape::Ring, size, from: Origin::Spot, ..
            } => gap > size as f32 + 0.5,
            EffectAction::GrowHedges { .. } | EffectAction::LayPatches(_) => {
                (1.5..5.0).contains(&gap)
            }
            EffectAction::Survey { .. }
            | EffectAction::FlagNearestMine
            | EffectAction::OpenSquares { .. } => self.reads_boards,
            // It trades places to put the monster on a flag, or to get out of a crowd.
            EffectAction::Swap => {
                target.is_some_and(|foe| self.ground.under(foe.body.at).is_safe())
                    && (is_on_a_flag(&self.at, 1.0)
                        || within(2.5) >= 2
                        || species.is_some_and(|it| it.is_boss))
            }
            _ => gap <= 4.0,
        }
    }

    /// Whether a charge at the target would cross nothing that hurts.
    fn ends_safely(&self, charge: &Attack) -> bool {
        self.target.as_ref().is_some_and(|foe| {
            let end = self.at
                + (foe.body.at - self.at).normalize_or_zero() * (charge.reach() + 0.5) * TILE;
            let end = space::last_clear_point(&self.ground.shots, self.at, end)
                .move_towards(self.at, RADIUS);
            space::is_clear(&self.ground.safe, self.at, end)
        })
    }

    /// The place of a stunned monster that a dash would just reach.
    fn prey(&self) -> Option<Vec2> {
        let foe = self.target.as_ref().filter(|foe| foe.conditions.is_stunned())?;
        let beyond = self.at.lerp(foe.body.at, 1.3);
        (POUNCING_TILES.contains(&(foe.gap(self.at) / TILE))
            && space::is_passable(&self.ground.safe, self.at, beyond, RADIUS))
        .then_some(foe.body.at)
    }
}
