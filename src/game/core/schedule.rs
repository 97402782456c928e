//! The order of all work: in a frame, in a tick, and in building a level.

use std::time::Duration;

use bevy::prelude::*;
use bevy_rapier2d::plugin::PhysicsSet;

use super::{
    level::{LevelRole, Verdict},
    states::Screen,
};
use crate::game::plugin::{BUILD_LEVEL, BuildSystems};

pub(super) fn plugin(app: &mut App) {
    use BuildSystems::{Enclose, Furnish, Populate};
    use FrameSystems::{Aim, Draw, Listen};
    app.insert_resource(Time::<Fixed>::from_duration(TICK)).init_resource::<Holds>();
    app.init_resource::<PlaysBehindTitle>();
    app.configure_sets(Update, (Listen, Aim, Draw).chain());
    let tick = (
        TickSystems::Command,
        TickSystems::Move,
        PhysicsSet::SyncBackend,
        PhysicsSet::StepSimulation,
        PhysicsSet::Writeback,
        TickSystems::Resolve,
        TickSystems::Record,
    );
    app.configure_sets(FixedUpdate, tick.chain().run_if(is_ticking.or_else(is_title_ticking)));
    app.add_systems(Last, stop_clock_with_ticks);
    let is_playable = |role: Res<LevelRole>| role.is_playable();
    app.configure_sets(BUILD_LEVEL, (Enclose, Furnish, Populate).run_if(is_playable));
}

/// The game time that one step of the rules covers.
pub(crate) const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// One frame, in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameSystems {
    /// Menus, shortcuts and the player's files.
    Listen,
    /// Points the camera, which decides what is worth drawing.
    Aim,
    Draw,
}

/// One tick, in `FixedUpdate`. The physics step comes between `Move` and `Resolve`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TickSystems {
    /// The bot or a recording adds its commands to the queue.
    Command,
    /// The hero and the monsters decide, and set their velocities.
    Move,
    /// Hits, pickups, doors, sight and the way out.
    Resolve,
    /// Reads the state that the tick has left.
    Record,
}

bitflags::bitflags! {
    /// Reasons for which the tick stands still although no page is open.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(crate) struct Hold: u8 {
        /// A maze is being shown as it is carved.
        const CARVING = 1;
        /// The window is out of focus.
        const AWAY = 1 << 1;
        const MAP = 1 << 2;
        /// A continued fight waits for the first key.
        const READY = 1 << 3;
        /// A replay is paused, or has no tick to play next.
        const REPLAY = 1 << 4;
        /// The window cannot be seen.
        const HIDDEN = 1 << 5;
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Holds(Hold);

/// Whether the fight behind the title screen goes on in this frame.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PlaysBehindTitle(pub(crate) bool);

fn is_title_ticking(plays: Res<PlaysBehindTitle>, verdict: Res<Verdict>) -> bool {
    plays.0 && *verdict == Verdict::Open
}

/// Whether there is a level to play, and nothing stops its clock. The fight behind the title does
/// not count, so whatever concerns the player stays out of it.
pub(crate) fn is_ticking(
    screen: Res<State<Screen>>,
    role: Res<LevelRole>,
    verdict: Res<Verdict>,
    holds: Res<Holds>,
) -> bool {
    *screen == Screen::Playing
        && role.is_playable()
        && *verdict == Verdict::Open
        && holds.is_empty()
}

/// Pauses virtual time while a page is open or a hold is set. Otherwise what is drawn between two
/// ticks would go on sliding from one to the other.
fn stop_clock_with_ticks(
    screen: Res<State<Screen>>,
    holds: Res<Holds>,
    title: Res<PlaysBehindTitle>,
    mut time: ResMut<Time<Virtual>>,
) {
    let is_running = *screen == Screen::Playing && holds.is_empty() || title.0;
    if is_running { time.unpause() } else { time.pause() }
}
