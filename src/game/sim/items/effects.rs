//! Applies the actions of perks' effects to the game.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::relics::{ChainDepth, TriggerEvent};
use crate::{
    content::{
        inflicts::Inflicts,
        perk::Perk,
        trigger::Trigger,
        verbs::effects::{EffectAction, Origin, PatchLine},
    },
    game::{
        core::{
            cues::{ArcCue, BurstCue, Cue, CueKind, SoundCue},
            notices::Notices,
            rules::ActiveConfig,
            space,
            space::TILE,
        },
        plugin::CurrentLevel,
        sim::{
            actors::{ActorId, Team},
            boards::{mined_rooms::MinedRoom, shockwaves::SendShockwave},
            combat::{
                attacks::{Attacker, Swing},
                health::{Defence, Health, Hit, HitSource},
            },
            hero::{Hero, abilities::Abilities, inventory::Inventory, perks::PerkSource},
            mazes::weak_walls::Quake,
            monsters::Monster,
            physics::{Body, teleport},
            run_stats::RunStats,
            terrain::{
                ground::Ground,
                hedges::{GrowHedges, Hedges, hedge_tiles},
                patches::{Patch, Patches},
            },
        },
    },
    levels::{grid::Area, id::Id},
};

/// World units that a push of 1 throws a monster.
const THROW_FOR_A_PUSH: f32 = 1.2 * TILE;

/// Seconds for which monsters are slow after they have been pulled together.
const PULLED_SECONDS: f32 = 2.0;

/// Everything other than the hero that an effect can read or change.
#[derive(SystemParam)]
pub(crate) struct EffectContext<'w, 's> {
    pub(crate) commands: Commands<'w, 's>,
    pub(super) stats: ResMut<'w, RunStats>,
    config: Res<'w, ActiveConfig>,
    pub(super) level: Res<'w, CurrentLevel>,
    pub(super) ground: Res<'w, Ground>,
    hedges: Res<'w, Hedges>,
    pub(super) patches: ResMut<'w, Patches>,
    notices: ResMut<'w, Notices>,
    monsters: Query<'w, 's, MonsterQuery, With<Monster>>,
    pub(super) rooms: Query<'w, 's, &'static mut MinedRoom>,
}

/// The hero who has the perk.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct HeroQuery {
    entity: Entity,
    pub(super) id: &'static ActorId,
    pub(super) inventory: &'static mut Inventory,
    pub(super) hero: &'static Hero,
    abilities: &'static mut Abilities,
    pub(super) body: &'static Body,
    attacker: &'static mut Attacker,
    pub(super) health: &'static mut Health,
    defence: &'static mut Defence,
}

#[derive(QueryData)]
struct MonsterQuery {
    id: &'static ActorId,
    entity: Entity,
    body: &'static Body,
    health: &'static Health,
    defence: &'static Defence,
}

/// One perk that answers one event.
pub(crate) struct Firing<'a> {
    pub(crate) event: &'a TriggerEvent,
    /// Where the hero has the perk from. It is `None` for the effect of a biome's mine.
    pub(crate) source: Option<&'a PerkSource>,
    /// The depth that the perk's own hits and patches carry on.
    pub(crate) chain_depth: ChainDepth,
}

impl EffectContext<'_, '_> {
    /// Applies a perk's whole effect. Returns whether that changed anything.
    pub(super) fn fire(&mut self, perk: &Perk, hero: &mut HeroQueryItem, firing: &Firing) -> bool {
        let number = firing.event.number.or_else(|| self.number_under(hero.body.at));
        let times = if perk.is_per_number { number.unwrap_or(0) } else { 1 };
        let actions = (0..times).flat_map(|_| &perk.effect.actions);
        actions.fold(false, |has_acted, action| self.apply(action, hero, firing) | has_acted)
    }

    /// Applies one action of an effect. Returns whether the action changed anything.
    pub(crate) fn apply(
        &mut self,
        action: &EffectAction,
        hero: &mut HeroQueryItem,
        firing: &Firing,
    ) -> bool {
        let (hero_at, chain_depth) = (hero.body.at, firing.chain_depth);
        let spot = firing.event.at.unwrap_or(hero_at);
        // What a button fires goes toward its spot, and all else the way that the hero faces.
        let is_used = firing.event.trigger == Trigger::Use;
        let facing =
            (spot - hero_at).try_normalize().filter(|_| is_used).unwrap_or(hero.hero.facing);
        let place = |origin| match origin {
            Origin::Hero => hero_at,
            Origin::Spot => spot,
            Origin::Between => hero_at.midpoint(spot),
        };
        match *action {
            EffectAction::Heal { hearts } => {
                if hero.health.wounds == 0 || hero.health.left() == 0 {
                    return false;
                }
                hero.health.heal(hearts);
                self.commands.write_message(Cue(CueKind::Potion, hero_at));
            }
            EffectAction::GiveCoins { coins } => {
                hero.inventory.earn(coins, &self.config, &mut self.stats, &mut self.notices);
                self.commands.write_message(Cue(CueKind::Coin, hero_at));
            }
            EffectAction::GiveWard { most } => {
                if hero.defence.wards >= most {
                    return false;
                }
                hero.defence.wards += 1;
                self.commands.write_message(Cue(CueKind::Mend, hero_at));
            }
            EffectAction::RefreshDash => return hero.abilities.dash.cooldown.finish(),
            EffectAction::StartSurge { seconds } => {
                let Some(source) = firing.source else { return false };
                hero.inventory.state_mut(source).surge =
                    Some(Timer::from_seconds(seconds, TimerMode::Once));
            }
            EffectAction::Strike { ref attack, damage, from } => {
                let aim = hero
                    .attacker
                    .swing
                    .as_ref()
                    .filter(|_| !is_used)
                    .map_or(facing, |swing| swing.aim);
                let swing = Swing::sudden(attack.clone(), aim, damage, 0.0).by(HitSource::Relic);
                let swing = Swing { target: spot, chain_depth, ..swing };
                let body = Body { at: place(from), ..*hero.body };
                swing.strike(&mut self.commands, *hero.id, Team::Hero, &body);
            }
            EffectAction::HitTarget { damage, inflicts } => {
                let Some((target, _)) = self.target_of(firing) else { return false };
                self.commands.write_message(firing.hit(target, damage, inflicts, hero_at));
            }
            EffectAction::HitChain { monsters, leap_tiles, damage, inflicts } => {
                let (chain, mut from) = (self.chain_of_monsters(spot, monsters, leap_tiles), spot);
                for &(target, at) in &chain {
                    self.commands.write_message(firing.hit(target, damage, inflicts, from));
                    self.commands.write_message(ArcCue([from, at]));
                    from = at;
                }
                return !chain.is_empty();
            }
            EffectAction::LayPatches(spill) => {
                return self.lay_patches(spill, place(spill.from), facing, chain_depth);
            }
            EffectAction::FlagNearestMine => return self.flag_mines(hero_at, spot, 1),
            EffectAction::OpenSquares { count } => return self.open_squares(hero_at, spot, count),
            EffectAction::Detonate => return self.detonate(hero_at, chain_depth),
            EffectAction::Survey { seconds, flags } => {
                return self.lay_board(hero_at, spot, seconds, flags);
            }
            EffectAction::Shockwave { number, from } => {
                self.commands.trigger(SendShockwave { at: place(from), number, chain_depth });
                self.commands.write_message(SoundCue(CueKind::Chord.sound()));
            }
            EffectAction::GrowHedges { shape, size, from, seconds } => {
                let mut tiles = hedge_tiles(shape, size, place(from), facing);
                tiles.retain(|&tile| self.hedges.has_room_at(tile, &self.ground, &self.level));
                if tiles.is_empty() {
                    return false;
                }
                self.commands.trigger(GrowHedges { tiles, team: Team::Hero, seconds });
            }
            EffectAction::Quake { tiles } => {
                self.commands.trigger(Quake { at: hero_at, reach: tiles * TILE });
            }
            EffectAction::Pull { tiles } => return self.pull(hero_at, spot, tiles, firing),
            EffectAction::Charge { ref attack, damage } => {
                let swing = Swing::sudden(attack.clone(), facing, damage, 0.0).by(HitSource::Relic);
                hero.attacker.swing = Some(Swing { chain_depth, ..swing });
            }
            EffectAction::Swap => {
                let target = self.target_of(firing);
                // A flier may be over a pit.
                let target = target.filter(|&(_, at)| {
                    let [from, to] = [hero_at, at].map(space::tile_at);
                    self.ground.walk.is_floor(to) && self.ground.may_teleport(from, to)
                });
                let Some((monster, at)) = target else { return false };
                for (body, to) in [(hero.entity, at), (monster, hero_at)] {
                    self.commands.queue(teleport(body, to));
                    self.commands.write_message(Cue(CueKind::Swap, to));
                }
            }
            EffectAction::Recharge { seconds } => {
                return hero.inventory.recharge(seconds, &mut self.commands, hero_at);
            }
        }
        true
    }

    /// The monster that the trigger was about and its place, if it lives.
    fn target_of(&self, firing: &Firing) -> Option<(Entity, Vec2)> {
        let target = self.monsters.get(firing.event.target.as_ref()?.0).ok()?;
        (target.health.left() > 0).then_some((target.entity, target.body.at))
    }

    /// Throws the monsters near the hero at the flag that is nearest to the spot, or at the spot.
    fn pull(&mut self, hero: Vec2, spot: Vec2, tiles: f32, firing: &Firing) -> bool {
        let is_near = |at: Vec2| {
            at.distance(hero) <= tiles * TILE && space::is_clear(&self.ground.shots, hero, at)
        };
        let flags = self.flags().filter(|&flag| is_near(flag));
        let goal =
            flags.min_by_key(|&it| (it.distance(spot) as u32, space::tile_at(it))).unwrap_or(spot);
        let near = self.monsters.iter().sort::<&ActorId>().filter(|it| is_near(it.body.at));
        let hits: Vec<_> = near
            .map(|MonsterQueryItem { entity, body, .. }| {
                let push = body.at.distance(goal) / THROW_FOR_A_PUSH;
                let inflicts = Inflicts { push, slow_seconds: PULLED_SECONDS, ..Inflicts::NOTHING };
                firing.hit(entity, 0, inflicts, 2.0 * body.at - goal)
            })
            .collect();
        self.commands.write_message(BurstCue {
            at: goal,
            tiles: 1.5,
            picture: Some(Id::new("burst-force")),
        });
        let has_pulled = !hits.is_empty();
        hits.into_iter().for_each(|hit| _ = self.commands.write_message(hit));
        has_pulled
    }

    /// Up to `count` monsters with their places, each the nearest to the one before. Walls end the chain.
    fn chain_of_monsters(&self, start: Vec2, count: u32, leap_tiles: f32) -> Vec<(Entity, Vec2)> {
        let mut candidates: Vec<_> = self
            .monsters
            .iter()
            .sort::<&ActorId>()
            .filter(|monster| monster.health.left() > 0 && !monster.defence.is_dodging)
            .collect();
        let (mut chain, mut from) = (Vec::new(), start);
        for _ in 0..count {
            let distance = |index: &usize| candidates[*index].body.at.distance(from);
            let nearest = (0..candidates.len())
                .filter(|index| distance(index) <= leap_tiles * TILE)
                .filter(|&index| {
                    space::is_clear(&self.ground.shots, from, candidates[index].body.at)
                })
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let Some(nearest) = nearest else { break };
            let monster = candidates.remove(nearest);
            from = monster.body.at;
            chain.push((monster.entity, from));
        }
        chain
    }

    /// Lays the patches of a spill. Returns whether any tile took a patch.
    fn lay_patches(
        &mut self,
        spill: PatchLine,
        start: Vec2,
        facing: Vec2,
        chain_depth: ChainDepth,
    ) -> bool {
        let PatchLine { kind, radius, length, seconds, .. } = spill;
        let patch = Patch::new(kind, Team::Hero, seconds, chain_depth);
        let mut has_laid = false;
        for centre in (0..=length).map(|step| space::tile_at(start + facing * step as f32 * TILE)) {
            for pos in Area::around(centre, radius as i32).tiles() {
                has_laid |= pos.distance_squared(centre) as f32 <= radius * radius
                    && space::is_clear(&self.ground.shots, start, space::centre(pos))
                    && self.patches.lay(pos, patch.clone(), &self.ground);
            }
        }
        has_laid
    }
}

impl Firing<'_> {
    fn hit(&self, target: Entity, damage: u32, inflicts: Inflicts, from: Vec2) -> Hit {
        Hit {
            inflicts,
            chain_depth: self.chain_depth,
            ..Hit::new(HitSource::Relic, target, damage, from)
        }
    }
}
