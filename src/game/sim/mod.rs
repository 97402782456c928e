//! What happens inside one level, a tick at a time.
//!
//! The same state and commands give the same next state on every run. So whatever is done to
//! several actors is done in the order of their ids, and the maths is `bevy::math::ops`.

pub(crate) mod actors;
pub(crate) mod ambush;
pub(crate) mod attacks;
pub(crate) mod board;
pub(crate) mod bosses;
mod breaking;
pub(crate) mod conditions;
mod crashes;
pub(crate) mod deaths;
mod deeds;
pub(crate) mod doors;
pub(crate) mod exit;
pub(crate) mod foes;
pub(crate) mod footing;
pub(crate) mod ground;
pub(crate) mod health;
pub(crate) mod hero;
pub(crate) mod hints;
mod hits;
pub(crate) mod intent;
mod line_up;
pub(crate) mod loot;
pub(crate) mod mined_rooms;
pub(crate) mod monsters;
mod parry;
pub(crate) mod patches;
pub(crate) mod physics;
pub(crate) mod powers;
pub(crate) mod progress;
pub(crate) mod props;
pub(crate) mod relics;
mod scent;
pub(crate) mod sight;
pub(crate) mod snapshot;
pub(crate) mod spawns;
pub(crate) mod stairs;
mod steering;
pub(crate) mod strikes;
mod tactics;
mod tiring;
pub(crate) mod walls;
pub(crate) mod wares;
mod weapon;
mod wearer;
pub(crate) mod zone;

use bevy::prelude::*;

use board::Board;

use crate::game::core::{
    rules::ActiveContent,
    schedule::{FrameSystems, TickSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actors::plugin, physics::plugin, intent::plugin, progress::plugin));
    app.add_plugins((health::plugin, relics::plugin, spawns::plugin, sight::plugin));
    app.add_plugins((board::plugin, doors::plugin, exit::plugin, hints::plugin));
    app.add_plugins((ground::plugin, footing::plugin, breaking::plugin, patches::plugin));
    app.add_plugins((deaths::plugin, deeds::plugin, bosses::plugin, mined_rooms::plugin));
    // One list, so that every tick runs in the same order.
    let deciding = (
        intent::take_commands,
        progress::run_clock,
        relics::greet_new_floor,
        monsters::follow_content,
        health::recover,
        monsters::regrow_wards,
        hero::move_hero,
        weapon::swing_weapon,
        tactics::drive_monsters,
        attacks::advance_attacks,
        footing::choose_colliders,
        walls::follow_ground,
    );
    let resolving = (
        physics::track_bodies,
        hero::track_hero,
        spawns::spawn_nearby,
        board::work_the_board.run_if(resource_exists::<Board>),
        (mined_rooms::work_mined_rooms, mined_rooms::tread_on_flags, mined_rooms::relay_boards)
            .chain(),
        (parry::parry_bolts, strikes::land_strikes, breaking::break_ground).chain(),
        (footing::tread, patches::age_patches, patches::tread_patches, conditions::wear_off)
            .chain(),
        (props::crash_into_props, crashes::crash_into_walls, crashes::lunge_into_walls).chain(),
        (hits::settle_hits, bosses::enter_phases, props::break_props, ambush::run_ambushes).chain(),
        loot::pick_up_loot,
        // Relics may have answered a blast or a coin, and no hit may wait for the next tick.
        hits::settle_hits,
        wares::trade,
        hero::follow_powers,
        doors::pick_up_keys,
        doors::open_doors,
        sight::look_around,
        hints::give_directions,
        (exit::unbar_exit, bosses::award_prizes).chain(),
        stairs::leave_by_exit,
    );
    // A saved file shows at once, even while the tick stands still. These change nothing twice.
    let following = (monsters::follow_content, hero::follow_powers, sight::look_around).chain();
    app.add_systems(
        Update,
        following.run_if(resource_changed::<ActiveContent>).in_set(FrameSystems::Listen),
    );
    app.add_systems(
        FixedUpdate,
        (
            deciding.chain().in_set(TickSystems::Move),
            resolving.chain().in_set(TickSystems::Resolve),
        ),
    );
}
