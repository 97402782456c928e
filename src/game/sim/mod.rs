//! What happens inside one level, a tick at a time.

pub(crate) mod bolts;
pub(crate) mod combat;
pub(crate) mod doors;
pub(crate) mod exit;
pub(crate) mod hero;
pub(crate) mod hints;
pub(crate) mod intent;
pub(crate) mod loot;
pub(crate) mod minefield;
pub(crate) mod monsters;
pub(crate) mod physics;
pub(crate) mod progress;
pub(crate) mod sight;
pub(crate) mod spawns;
mod steering;
mod tactics;

use bevy::prelude::*;

use crate::game::core::schedule::TickSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        physics::plugin,
        progress::plugin,
        intent::plugin,
        sight::plugin,
        exit::plugin,
        hints::plugin,
    ));
    app.add_plugins((minefield::plugin, spawns::plugin, monsters::plugin, combat::plugin));
    // One list keeps every tick in the same role, so that the same input plays out the same way.
    app.add_systems(
        FixedUpdate,
        (
            (hero::move_hero, combat::begin_swing, tactics::drive_monsters)
                .chain()
                .in_set(TickSystems::Move),
            (
                physics::note_motion,
                hero::track_hero,
                sight::look_around,
                spawns::call_up_nearby,
                monsters::spread_scent,
                minefield::work_the_field.run_if(resource_exists::<minefield::Board>),
                combat::land_swing,
                monsters::land_attacks,
                bolts::fly_bolts,
                combat::take_blows,
                loot::pick_up_loot,
                doors::pick_up_keys,
                doors::open_doors,
                hints::give_directions,
                exit::unbar_exit,
                exit::leave_by_exit,
                intent::forget_presses,
            )
                .chain()
                .in_set(TickSystems::Resolve),
        ),
    );
}
