//! What happens inside one level, a tick at a time.
//!
//! The same state and commands give the same next state on every run. So whatever is done to
//! several actors is done in the order of their ids, and the maths is `bevy::math::ops`.

pub(crate) mod actors;
pub(crate) mod boards;
pub(crate) mod challenges;
pub(crate) mod combat;
pub(crate) mod hero;
pub(crate) mod items;
pub(crate) mod mazes;
pub(crate) mod monsters;
pub(crate) mod physics;
pub(crate) mod run_stats;
pub(crate) mod snapshot;
pub(crate) mod spawns;
mod steering;
pub(crate) mod terrain;

use bevy::prelude::*;

use boards::{
    fairness, flags,
    minefield::{self, MinefieldBoard},
    moves, sabotage, shockwaves, surveys, waves,
};
use combat::{attacks, conditions, crashes, health, hits, parry, strikes};
use hero::{abilities, focus, hints, intent, sight, weapon};
use items::{boons, buttons, loot, relics, wares};
use mazes::{hunter, weak_walls};
use monsters::{ambush, bosses, diving, hedging, tactics};
use terrain::{
    breaking, doors, exit, footing, gates, hedges, ledges, patches, props, stairs, walls,
};

use crate::game::core::{
    rules::ActiveContent,
    schedule::{FrameSystems, TickSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actors::plugin, physics::plugin, run_stats::plugin, spawns::plugin));
    app.add_plugins((
        boards::plugin,
        challenges::plugin,
        combat::plugin,
        hero::plugin,
        items::plugin,
        mazes::plugin,
        monsters::plugin,
        terrain::plugin,
    ));
    // One list, so that every tick runs in the same order.
    let deciding = (
        intent::take_commands,
        run_stats::run_clock,
        relics::wear_off_surges,
        relics::greet_new_floor,
        monsters::follow_content,
        health::recover,
        monsters::regrow_wards,
        abilities::tick_abilities,
        focus::hold_focus,
        hero::move_heroes,
        (buttons::charge_by_fighting, buttons::press_buttons, weapon::swing_weapons).chain(),
        tactics::drive_monsters,
        attacks::advance_attacks,
        (weak_walls::charge_through_walls, hedges::push_through_hedges, hedges::age_hedges).chain(),
        (ledges::hop_down, footing::choose_colliders).chain(),
        walls::follow_ground,
    );
    let resolving = (
        physics::track_bodies,
        hero::track_heroes,
        spawns::spawn_nearby,
        minefield::work_the_board.run_if(resource_exists::<MinefieldBoard>),
        (
            waves::follow_fights,
            moves::work_mined_rooms,
            flags::tread_on_flags,
            sabotage::wear_off_sabotage,
            shockwaves::roll_shockwaves,
            surveys::fade_surveys,
            fairness::relay_boards,
            hedging::keep_boards_readable,
            diving::run_dives,
            hunter::run_hunt,
        )
            .chain(),
        (parry::parry_bolts, strikes::land_strikes, breaking::break_ground).chain(),
        (footing::tread, patches::age_patches, patches::tread_patches, conditions::wear_off)
            .chain(),
        (props::crash_into_props, crashes::crash_into_walls, crashes::lunge_into_walls).chain(),
        (
            hits::settle_hits,
            bosses::enter_phases,
            props::break_props,
            run_stats::count_chords,
            challenges::systems(),
            ambush::run_ambushes,
        )
            .chain(),
        loot::pick_up_loot,
        // Relics may have answered a blast or a coin, and no hit may wait for the next tick.
        hits::settle_hits,
        (
            fairness::keep_a_mine_provable,
            boons::keep_to_one_board_prize,
            wares::trade,
            waves::withdraw_prizes,
            boons::withdraw_other_wares,
        )
            .chain(),
        hero::follow_powers,
        doors::pick_up_keys,
        (doors::open_doors, gates::pull_levers).chain(),
        sight::look_around,
        hints::give_directions,
        (exit::unbar_exit, bosses::award_prizes).chain(),
        stairs::leave_by_exit,
    );
    // A saved file shows at once, even while the tick stands still. Running these systems a second
    // time changes nothing.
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
