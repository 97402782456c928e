//! The hash by which a replay notices that it has left the recorded course.

use bevy::prelude::*;

use crate::game::{
    core::level::Verdict,
    session::run::Run,
    sim::{
        actors::{ActorId, Team},
        combat::health::Health,
        hero::inventory::Inventory,
        physics::Body,
        run_stats::RunStats,
    },
};

/// Hashes the state of play. The hash covers only a short list of values and no names, so the state
/// can be rearranged freely. A change to the list must raise `RULES`.
pub(super) fn hash_state(world: &mut World) -> u32 {
    let (mut coins, mut relics) = (0_u32, 0);
    for inventory in world.query::<&Inventory>().iter(world) {
        coins = coins.wrapping_add(inventory.coins);
        relics += inventory.relics.len() as u32;
    }
    let verdict = match world.resource::<Verdict>() {
        Verdict::Open => 0,
        Verdict::Won => 1,
        Verdict::Died => 2,
    };
    let mut values = vec![
        world.resource::<Run>().floor as u32,
        verdict,
        coins,
        world.resource::<RunStats>().slain,
        relics,
    ];
    let mut fighters = world.query::<(&ActorId, &Team, &Body, &Health)>();
    for (_, team, body, health) in fighters.iter(world).sort::<&ActorId>() {
        if *team != Team::Props {
            values.extend([bits(body.at.x), bits(body.at.y), health.wounds]);
        }
    }
    crc32fast::hash(&values.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>())
}

/// Adding zero turns -0.0 into 0.0. Processors differ in which of the two they give.
fn bits(number: f32) -> u32 {
    (number + 0.0).to_bits()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_zeros_hash_alike_and_the_next_number_does_not() {
        assert_eq!(bits(-0.0), bits(0.0));
        assert_ne!(bits(0.0_f32.next_up()), bits(0.0));
    }
}
