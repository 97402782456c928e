//! Settles a tick's hits, and those that relics add in answer to them.

mod breaches;
mod on_hero;
mod on_monster;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    attacks::Attacker,
    conditions::Conditions,
    health::{Defence, Health, Hit},
};
use crate::game::{
    core::{
        cues::{Cue, CueKind},
        level::Verdict,
        notices::Notices,
        rules::ActiveContent,
    },
    plugin::CurrentLevel,
    sim::{
        actors::{ActorId, Team},
        hero::{Hero, inventory::Inventory},
        monsters::Monster,
        physics::Body,
        run_stats::RunStats,
    },
};
use breaches::Breaches;

/// The components of the body that is hit.
#[derive(QueryData)]
#[query_data(mutable)]
struct Victim {
    entity: Entity,
    id: &'static ActorId,
    team: &'static Team,
    body: &'static Body,
    health: &'static mut Health,
    defence: &'static mut Defence,
    attacker: &'static mut Attacker,
    conditions: &'static mut Conditions,
    monster: Option<&'static mut Monster>,
    hero: Option<&'static Hero>,
    inventory: Option<&'static mut Inventory>,
}

/// All else that a hit can change, or that decides what it does.
#[derive(SystemParam)]
struct HitContext<'w, 's> {
    commands: Commands<'w, 's>,
    content: Res<'w, ActiveContent>,
    level: Res<'w, CurrentLevel>,
    stats: ResMut<'w, RunStats>,
    verdict: ResMut<'w, Verdict>,
    notices: ResMut<'w, Notices>,
}

impl HitContext<'_, '_> {
    fn cue(&mut self, kind: CueKind, at: Vec2) {
        self.commands.write_message(Cue(kind, at));
    }
}

/// Takes hits until none is left. That ends, because relics answer with a greater [`ChainDepth`],
/// which has a limit.
pub(crate) fn settle_hits(world: &mut World) -> Result {
    while !world.resource::<Messages<Hit>>().is_empty() {
        world.run_system_cached(take_hits)?;
    }
    Ok(())
}

fn take_hits(mut hits: ResMut<Messages<Hit>>, mut victims: Query<Victim>, mut after: HitContext) {
    let breaches =
        Breaches::of(victims.iter().filter_map(|it| it.hero.zip(it.inventory)), &after.content);
    for hit in hits.drain() {
        let Ok(mut victim) = victims.get_mut(hit.target) else { continue };
        if victim.health.left() == 0 || (victim.defence.is_safe() && hit.source.can_be_warded_off())
        {
            continue;
        }
        match victim.team {
            Team::Hero => {
                let Some((hero, mut inventory)) = victim.hero.zip(victim.inventory.take()) else {
                    continue;
                };
                let stolen =
                    on_hero::take(&hit, &mut victim, &hero.class, &mut inventory, &mut after);
                let thief = victims.iter_mut().find(|other| Some(*other.id) == hit.by);
                thief
                    .and_then(|thief| thief.monster)
                    .into_iter()
                    .for_each(|mut thief| thief.loot += stolen);
            }
            Team::Monsters => on_monster::take(&hit, &mut victim, &breaches, &mut after),
            Team::Props if hit.damage > 0 || hit.inflicts.burn_seconds > 0.0 => {
                victim.health.wounds = victim.health.full
            }
            Team::Props => {}
        }
    }
}
