//! What a monster leaves behind: coins, twins, a last attack. A boss takes its brood with it.

use bevy::prelude::*;

use super::{
    Monster,
    summoning::{Caller, SpecialActionDone, Summons},
};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveContent,
        },
        sim::{
            actors::{ActorId, Team},
            combat::{attacks::Swing, health::HitSource, strikes::Strike},
            items::loot::Pickup,
            physics::Body,
            terrain::ground::Ground,
        },
    },
    levels::stock::item::Loot,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_remains);
}

/// A monster has died. Its entity is gone already.
#[derive(Event)]
pub(crate) struct Slain {
    pub(crate) id: ActorId,
    pub(crate) monster: Monster,
    pub(crate) at: Vec2,
    /// The velocity that the last blow gave it.
    pub(crate) push: Vec2,
    /// Whether it fell into a pit, which swallows all that it would leave but its coins.
    pub(crate) has_fallen: bool,
}

/// Returns the command that kills a monster, which is the only way to remove one. It does nothing
/// to one that is gone already, as a boss's brood is when they fall to one blow.
pub(crate) fn slay(entity: Entity, push: Vec2, has_fallen: bool) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let Ok(entity) = world.get_entity_mut(entity) else { return };
        let (&id, monster, body) = entity.components::<(&ActorId, &Monster, &Body)>();
        let slain = Slain { id, monster: monster.clone(), at: body.at, push, has_fallen };
        entity.despawn();
        world.trigger(slain);
    }
}

fn leave_remains(
    slain: On<Slain>,
    mut commands: Commands,
    content: Res<ActiveContent>,
    ground: Res<Ground>,
    monsters: Query<(&ActorId, Entity, &Monster)>,
    strikes: Query<(Entity, &Strike)>,
) {
    let Slain { id, ref monster, at, has_fallen, .. } = *slain;
    let species = content.species(&monster.species);
    commands.write_message(Cue(if species.is_boss { CueKind::Triumph } else { CueKind::Slay }, at));
    // What was summoned carries nothing, or a summoner would be an endless source of coins.
    let coins = monster.loot + if monster.generation == 0 { species.quirks.coins } else { 0 };
    for at in ground.places_round(at).into_iter().cycle().take(coins as usize) {
        commands.spawn(Pickup { loot: Loot::Coin, at });
    }
    if species.is_boss {
        for (_, entity, _) in
            monsters.iter().sort::<&ActorId>().filter(|(.., other)| other.summoner == Some(id))
        {
            commands.queue(slay(entity, Vec2::ZERO, true));
        }
        strikes
            .iter()
            .filter(|(_, strike)| strike.source == id)
            .for_each(|(entity, _)| commands.entity(entity).try_despawn());
    }
    if has_fallen {
        return;
    }
    let caller = Caller { id, generation: monster.generation, at };
    if species.quirks.twins > 0 {
        commands.trigger(Summons {
            caller,
            species: monster.species.id.clone(),
            at,
            count: species.quirks.twins,
            are_halves: true,
        });
    }
    for death in &species.quirks.deaths {
        let team = if death.hurts_all { Team::Props } else { Team::Monsters };
        let swing = Swing {
            target: at,
            ..Swing::sudden(death.attack.clone(), monster.facing, death.damage, 0.0)
        };
        swing.by(HitSource::Monster(monster.species.id.clone())).strike(
            &mut commands,
            id,
            team,
            &Body { at, before: at, radius: 0.0 },
        );
        death.attack.special.iter().for_each(|special| {
            commands.trigger(SpecialActionDone { caller, special: special.clone() })
        });
    }
}
