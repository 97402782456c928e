//! What happens inside one level, a tick at a time.

pub(super) mod bolts;
pub(super) mod carving;
pub(super) mod combat;
pub(super) mod doors;
pub(super) mod exit;
pub(super) mod guide;
pub(super) mod hero;
pub(super) mod loot;
pub(super) mod minefield;
pub(super) mod monsters;
pub(super) mod physics;
pub(super) mod reserve;
pub(super) mod sight;
mod steering;
mod tactics;

use bevy::prelude::*;

use super::{
    Step,
    flow::build::{Build, BuildLevel},
    input,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().add_message::<Cue>();
    app.add_plugins((
        physics::plugin,
        hero::plugin,
        sight::plugin,
        doors::plugin,
        exit::plugin,
        guide::plugin,
        carving::plugin,
    ));
    app.add_plugins((minefield::plugin, reserve::plugin, monsters::plugin, combat::plugin));
    app.add_systems(
        BuildLevel,
        (|mut verdict: ResMut<Verdict>| *verdict = Verdict::Open).in_set(Build::Clear),
    );
    // One list keeps every tick in the same order, so that the same input plays out the same way.
    app.add_systems(
        FixedUpdate,
        (
            (hero::move_hero, combat::begin_swing, tactics::drive_monsters)
                .chain()
                .in_set(Step::Move),
            (physics::note_motion, hero::track_hero, sight::look_around, reserve::call_up_nearby)
                .chain()
                .in_set(Step::Observe),
            (
                minefield::work_the_field.run_if(resource_exists::<minefield::Field>),
                combat::land_swing,
                monsters::land_attacks,
                bolts::fly_bolts,
                combat::take_blows,
                loot::pick_up_loot,
                doors::pick_up_keys,
                doors::open_doors,
                guide::give_directions,
                exit::unbar_exit,
                exit::leave_by_exit,
                input::forget_presses,
            )
                .chain()
                .in_set(Step::Resolve),
        ),
    );
}

/// How the present level has turned out.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Verdict {
    #[default]
    Open,
    Won,
    Died,
}

/// Whether there is a hero, with a level still to win.
pub(super) fn is_live(
    verdict: Res<Verdict>,
    carving: Option<Res<carving::Carving>>,
    hero: Query<(), With<hero::Hero>>,
) -> bool {
    *verdict == Verdict::Open && carving.is_none() && !hero.is_empty()
}

/// Something happened that is worth a sound or a spark, at this point of the world.
#[derive(Message, Clone, Copy, Debug)]
pub(super) struct Cue(pub(super) Happening, pub(super) Vec2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Happening {
    /// The hero entered another tile.
    Step,
    Swing,
    Dash,
    Hit,
    Hurt,
    Slay,
    Warn,
    Shoot,
    Coin,
    Potion,
    Key,
    Door,
    Stairs,
    Dig,
    Flag,
    Blast,
    Win,
    Lose,
    /// A menu answered.
    Click,
}
