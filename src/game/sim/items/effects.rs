//! Applies the actions of relics' effects to the game.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::relics::{ChainDepth, TriggerEvent};
use crate::{
    content::{
        inflicts::Inflicts,
        verbs::effects::{EffectAction, Origin, PatchLine},
    },
    game::{
        core::{
            cues::{ArcCue, Cue, CueKind},
            notices::Notices,
            rules::ActiveConfig,
            space,
            space::TILE,
        },
        sim::{
            actors::{ActorId, Team},
            boards::mined_rooms::MinedRoom,
            combat::{
                attacks::{Attacker, Swing},
                health::{Defence, Health, Hit, HitSource},
            },
            hero::{Hero, abilities::Abilities, inventory::Inventory},
            monsters::Monster,
            physics::Body,
            run_stats::RunStats,
            terrain::{
                ground::Ground,
                patches::{Patch, Patches},
            },
        },
    },
    levels::grid::Area,
};

/// Everything other than the hero that an effect can read or change.
#[derive(SystemParam)]
pub(crate) struct EffectContext<'w, 's> {
    pub(crate) commands: Commands<'w, 's>,
    stats: ResMut<'w, RunStats>,
    config: Res<'w, ActiveConfig>,
    ground: Res<'w, Ground>,
    patches: ResMut<'w, Patches>,
    notices: ResMut<'w, Notices>,
    monsters: Query<'w, 's, MonsterQuery, With<Monster>>,
    rooms: Query<'w, 's, &'static mut MinedRoom>,
}

/// The hero who holds the relic.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct HeroQuery {
    pub(super) id: &'static ActorId,
    pub(super) inventory: &'static mut Inventory,
    hero: &'static Hero,
    abilities: &'static mut Abilities,
    body: &'static Body,
    attacker: &'static Attacker,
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

/// One relic that answers one event.
pub(crate) struct Firing<'a> {
    pub(crate) event: &'a TriggerEvent,
    /// The relic's index in the hero's inventory. It is `None` for the effect of a biome's mine.
    pub(crate) relic: Option<usize>,
    /// The depth that the relic's own hits and patches carry on.
    pub(crate) chain_depth: ChainDepth,
}

impl EffectContext<'_, '_> {
    /// Applies one action of a relic's effect. Returns whether the action changed anything.
    pub(crate) fn apply(
        &mut self,
        action: &EffectAction,
        hero: &mut HeroQueryItem,
        firing: &Firing,
    ) -> bool {
        let (hero_at, facing) = (hero.body.at, hero.hero.facing);
        let spot = firing.event.at.unwrap_or(hero_at);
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
                let Some(relic) = firing.relic else { return false };
                hero.inventory.relics[relic].surge =
                    Some(Timer::from_seconds(seconds, TimerMode::Once));
            }
            EffectAction::Strike { ref attack, damage, from } => {
                let aim = hero.attacker.swing.as_ref().map_or(facing, |swing| swing.aim);
                let swing = Swing::sudden(attack.clone(), aim, damage, 0.0).by(HitSource::Relic);
                let swing = Swing { target: spot, chain_depth: firing.chain_depth, ..swing };
                let body =
                    Body { at: if from == Origin::Spot { spot } else { hero_at }, ..*hero.body };
                swing.strike(&mut self.commands, *hero.id, Team::Hero, &body);
            }
            EffectAction::HitTarget { damage, inflicts } => {
                let target = firing
                    .event
                    .target
                    .as_ref()
                    .and_then(|&(target, _)| self.monsters.get(target).ok());
                let Some(target) = target.filter(|monster| monster.health.left() > 0) else {
                    return false;
                };
                self.commands.write_message(firing.hit(target.entity, damage, inflicts, hero_at));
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
                return self.lay_patches(spill, spot, facing, firing.chain_depth);
            }
            EffectAction::FlagNearestMine => {
                let room = self.rooms.iter_mut().find(|room| room.holds(space::tile_at(hero_at)));
                let Some(mine) =
                    room.and_then(|mut room| room.flag_nearest_mine(space::tile_at(spot)))
                else {
                    return false;
                };
                self.commands.write_message(Cue(CueKind::Flag, space::centre(mine)));
            }
        }
        true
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
        let PatchLine { kind, radius, length, seconds } = spill;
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
