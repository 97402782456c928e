//! Carries out what relics' effects ask for.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::relics::{Links, Occasion};
use crate::{
    content::{
        attack::Attack,
        inflicts::Inflicts,
        verbs::effects::{Origin, Spill, Wearer},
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
            hero::{Hero, progress::Progress},
            monsters::Monster,
            physics::Body,
            terrain::{
                ground::Ground,
                patches::{Patch, Patches},
            },
        },
    },
    levels::grid::Area,
};

/// All that an effect can reach.
#[derive(SystemParam)]
pub(crate) struct Reach<'w, 's> {
    pub(crate) commands: Commands<'w, 's>,
    pub(crate) progress: ResMut<'w, Progress>,
    config: Res<'w, ActiveConfig>,
    ground: Res<'w, Ground>,
    patches: ResMut<'w, Patches>,
    notices: ResMut<'w, Notices>,
    hero: Single<'w, 's, Worn, Without<Monster>>,
    monsters: Query<
        'w,
        's,
        (&'static ActorId, Entity, &'static Body, &'static Health, &'static Defence),
        With<Monster>,
    >,
    rooms: Query<'w, 's, &'static mut MinedRoom>,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Worn {
    id: &'static ActorId,
    hero: &'static mut Hero,
    body: &'static Body,
    attacker: &'static Attacker,
    health: &'static mut Health,
    defence: &'static mut Defence,
}

impl Reach<'_, '_> {
    pub(crate) fn health(&self) -> Health {
        *self.hero.health
    }

    fn cue(&mut self, kind: CueKind) -> bool {
        self.commands.write_message(Cue(kind, self.hero.body.at));
        true
    }
}

/// One relic, acting on one occasion.
pub(crate) struct HeroAsWearer<'a, 'w, 's> {
    pub(crate) reach: &'a mut Reach<'w, 's>,
    pub(crate) occasion: &'a Occasion,
    /// Its index among those held.
    pub(crate) relic: usize,
    pub(crate) links: Links,
}

impl HeroAsWearer<'_, '_, '_> {
    fn spot(&self) -> Vec2 {
        self.occasion.at.unwrap_or(self.reach.hero.body.at)
    }

    fn hit(&mut self, target: Entity, damage: u32, inflicts: Inflicts, from: Vec2) {
        self.reach.commands.write_message(Hit {
            inflicts,
            links: self.links,
            ..Hit::new(HitSource::Relic, target, damage, from)
        });
    }
}

impl Wearer for HeroAsWearer<'_, '_, '_> {
    fn heal(&mut self, hearts: u32) -> bool {
        let health = &mut self.reach.hero.health;
        let can_heal = health.wounds > 0 && health.left() > 0;
        health.heal(if can_heal { hearts } else { 0 });
        can_heal && self.reach.cue(CueKind::Potion)
    }

    fn earn(&mut self, coins: u32) -> bool {
        let Reach { progress, config, notices, .. } = self.reach;
        progress.earn(coins, config, notices);
        self.reach.cue(CueKind::Coin)
    }

    fn strike(&mut self, attack: &Attack, damage: u32, from: Origin) -> bool {
        let hero = &self.reach.hero;
        let at = if from == Origin::Spot { self.spot() } else { hero.body.at };
        let aim = hero.attacker.swing.as_ref().map_or(hero.hero.facing, |swing| swing.aim);
        let swing = Swing {
            target: self.spot(),
            links: self.links,
            ..Swing::sudden(attack.clone(), aim, damage, 0.0)
        };
        swing.by(HitSource::Relic).strike(
            &mut self.reach.commands,
            *hero.id,
            Team::Hero,
            &Body { at, ..*hero.body },
        );
        true
    }

    fn afflict(&mut self, damage: u32, inflicts: Inflicts) -> bool {
        let is_alive =
            |target: &Entity| self.reach.monsters.get(*target).is_ok_and(|it| it.3.left() > 0);
        let Some(target) = self.occasion.target.as_ref().map(|it| it.0).filter(is_alive) else {
            return false;
        };
        self.hit(target, damage, inflicts, self.reach.hero.body.at);
        true
    }

    fn arc(&mut self, monsters: u32, tiles: f32, damage: u32, inflicts: Inflicts) -> bool {
        let open = self
            .reach
            .monsters
            .iter()
            .sort::<&ActorId>()
            .filter(|it| it.3.left() > 0 && !it.4.is_dodging);
        let mut left: Vec<_> = open.map(|(_, entity, body, ..)| (entity, body.at)).collect();
        let (count, mut from) = (left.len(), self.spot());
        for _ in 0..monsters {
            let in_reach = left.iter().enumerate().filter(|(_, it)| {
                it.1.distance(from) <= tiles * TILE
                    && space::is_clear(&self.reach.ground.shots, from, it.1)
            });
            let Some((index, _)) =
                in_reach.min_by(|a, b| a.1.1.distance(from).total_cmp(&b.1.1.distance(from)))
            else {
                break;
            };
            let (target, at) = left.remove(index);
            self.hit(target, damage, inflicts, from);
            self.reach.commands.write_message(ArcCue([std::mem::replace(&mut from, at), at]));
        }
        left.len() < count
    }

    fn lay(&mut self, Spill { kind, radius, length, seconds }: Spill) -> bool {
        let (start, patch) = (self.spot(), Patch::new(kind, Team::Hero, seconds, self.links));
        let Reach { patches, ground, hero, .. } = self.reach;
        let line =
            (0..=length).map(|step| space::tile_at(start + hero.hero.facing * step as f32 * TILE));
        let tiles = line.flat_map(|centre| {
            Area::around(centre, radius as i32)
                .tiles()
                .filter(move |pos| pos.distance_squared(centre) as f32 <= radius * radius)
        });
        tiles
            .filter(|&pos| {
                space::is_clear(&ground.shots, start, space::centre(pos))
                    && patches.lay(pos, patch.clone(), ground)
            })
            .count()
            > 0
    }

    fn ward(&mut self, most: u32) -> bool {
        let has_room = self.reach.hero.defence.wards < most;
        self.reach.hero.defence.wards += u32::from(has_room);
        has_room && self.reach.cue(CueKind::Mend)
    }

    fn refresh_dash(&mut self) -> bool {
        self.reach.hero.hero.refresh_dash()
    }

    fn dowse(&mut self) -> bool {
        let (spot, hero) = (space::tile_at(self.spot()), space::tile_at(self.reach.hero.body.at));
        let Some(pos) = self
            .reach
            .rooms
            .iter_mut()
            .find(|room| room.holds(hero))
            .and_then(|mut room| room.dowse(spot))
        else {
            return false;
        };
        self.reach.commands.write_message(Cue(CueKind::Flag, space::centre(pos)));
        true
    }

    fn surge(&mut self, seconds: f32) -> bool {
        self.reach.progress.relics[self.relic].surge =
            Some(Timer::from_seconds(seconds, TimerMode::Once));
        true
    }
}
