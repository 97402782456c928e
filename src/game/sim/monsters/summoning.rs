//! What monsters do beside striking: call others, mend them, or burst.

use bevy::prelude::*;

use super::{Monster, Mood, deaths::slay, monster_parts};
use crate::{
    content::attack::SpecialAction,
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveContent,
            space::TILE,
        },
        sim::{
            actors::ActorId, boards::mined_rooms::MinedRoom, combat::health::Health, physics::Body,
            terrain::ground::Ground,
        },
    },
    levels::{grid::Pos, id::Id},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(do_special_action).add_observer(summon);
}

/// Monsters of this generation, whose summoner was itself summoned, cannot summon. So no brood is
/// endless.
const LAST_GENERATION: u8 = 2;
const ARRIVAL_SECONDS: f32 = 0.6;

#[derive(Clone, Copy)]
pub(crate) struct Caller {
    pub(crate) id: ActorId,
    pub(crate) generation: u8,
    pub(crate) at: Vec2,
}

#[derive(Event)]
pub(crate) struct SpecialActionDone {
    pub(crate) caller: Caller,
    pub(crate) special: SpecialAction,
}

#[derive(Event)]
pub(crate) struct Summons {
    pub(crate) caller: Caller,
    pub(crate) species: Id,
    /// The point round which they appear.
    pub(crate) at: Vec2,
    pub(crate) count: u32,
    /// Whether the new monsters start with half of their health.
    pub(crate) are_halves: bool,
}

/// What one monster knows of another.
pub(crate) struct OtherMonster {
    pub(crate) id: ActorId,
    pub(crate) at: Vec2,
    /// Whether the monster is wounded, and can be mended.
    pub(crate) wants_mending: bool,
    pub(crate) summoner: Option<ActorId>,
}

impl Caller {
    pub(crate) fn has_use_for(
        self,
        special: &SpecialAction,
        other_monsters: &[OtherMonster],
        board: Option<&MinedRoom>,
        hero: Pos,
    ) -> bool {
        match *special {
            SpecialAction::Summon { most, .. } => {
                self.generation < LAST_GENERATION
                    && other_monsters.iter().filter(|it| it.summoner == Some(self.id)).count()
                        < most as usize
            }
            SpecialAction::Mend { tiles, .. } => other_monsters.iter().any(|it| {
                it.id != self.id && it.wants_mending && it.at.distance(self.at) <= tiles * TILE
            }),
            SpecialAction::Plant { .. } => {
                self.generation < LAST_GENERATION
                    && other_monsters.iter().all(|it| it.summoner != Some(self.id))
            }
            SpecialAction::Dive { .. } => board.is_some(),
            SpecialAction::Die
            | SpecialAction::GrowHedges { .. }
            | SpecialAction::GrowMaze { .. } => true,
            SpecialAction::PullFlag { .. }
            | SpecialAction::CoverNumbers { .. }
            | SpecialAction::LightMine { .. } => {
                board.is_some_and(|board| board.target_of(special, self.at, hero).is_some())
            }
        }
    }
}

fn do_special_action(
    done: On<SpecialActionDone>,
    mut commands: Commands,
    content: Res<ActiveContent>,
    mut monsters: Query<(&ActorId, Entity, &Monster, &Body, &mut Health)>,
) {
    let caller = done.caller;
    match done.special {
        SpecialAction::Summon { ref monster, count, most } => {
            let brood = monsters
                .iter()
                .filter(|(_, _, other, ..)| other.summoner == Some(caller.id))
                .count() as u32;
            commands.trigger(Summons {
                caller,
                species: monster.clone(),
                at: caller.at,
                count: count.min(most.saturating_sub(brood)),
                are_halves: false,
            });
        }
        SpecialAction::Mend { health: amount, tiles } => {
            for (&id, _, monster, body, mut health) in &mut monsters {
                let is_patient =
                    id != caller.id && health.wounds > 0 && monster.can_be_mended(&content);
                if is_patient && body.at.distance(caller.at) <= tiles * TILE {
                    health.heal(amount);
                    commands.write_message(Cue(CueKind::Mend, body.at));
                }
            }
        }
        // `boards/sabotage.rs` does these.
        SpecialAction::PullFlag { .. }
        | SpecialAction::CoverNumbers { .. }
        | SpecialAction::LightMine { .. } => {}
        // `diving.rs` and `hedging.rs` do these.
        SpecialAction::Dive { .. }
        | SpecialAction::Plant { .. }
        | SpecialAction::GrowHedges { .. }
        | SpecialAction::GrowMaze { .. } => {}
        SpecialAction::Die => {
            if let Some((_, entity, ..)) = monsters.iter().find(|&(&id, ..)| id == caller.id) {
                commands.queue(slay(entity, Vec2::ZERO, false));
            }
        }
    }
}

fn summon(
    summons: On<Summons>,
    mut commands: Commands,
    content: Res<ActiveContent>,
    ground: Res<Ground>,
) {
    let Summons { caller, ref species, at, count, are_halves } = *summons;
    let count = if caller.generation < LAST_GENERATION { count as usize } else { 0 };
    // A monster that is set down away from its caller stands on the very spot.
    let places = if at == caller.at { ground.places_round(at) } else { vec![at] };
    for at in places.into_iter().cycle().take(count) {
        let (mut fighter, mut monster) = monster_parts(
            species.clone().into(),
            &content,
            at,
            Mood::startled_for(ARRIVAL_SECONDS),
        );
        (monster.summoner, monster.generation) = (Some(caller.id), caller.generation + 1);
        fighter.health.wounds = if are_halves { fighter.health.full / 2 } else { 0 };
        commands.spawn((fighter.with_physics(), monster));
        commands.write_message(Cue(CueKind::Summon, at));
    }
}
