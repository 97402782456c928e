//! Keys, buttons and sticks become actions, and actions become what the hero means to do.

mod bindings;
mod mapping;
mod taps;

use bevy::prelude::*;
pub(super) use bindings::Bindings;
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    flow::build::{Build, BuildLevel},
    menu::Menu,
    play,
};
use crate::levels::grid::Pos;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((InputManagerPlugin::<Action>::default(), taps::plugin, mapping::plugin));
    app.init_resource::<Intent>().init_resource::<Pointer>().init_resource::<Typing>();
    app.world_mut().spawn(ActionState::<Action>::default());
    app.add_systems(
        PreUpdate,
        (
            ignore_keys_while_typing.before(InputManagerSystem::Update),
            read_intent.after(InputManagerSystem::ManualControl).run_if(play::is_live),
        ),
    );
    app.add_systems(
        BuildLevel,
        (|mut intent: ResMut<Intent>| *intent = default()).in_set(Build::Clear),
    );
}

#[derive(
    Actionlike,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Reflect,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Up,
    Down,
    Left,
    Right,
    #[actionlike(DualAxis)]
    Steer,
    /// Swings the sword, or digs.
    Strike,
    Dash,
    Flag,
    Hint,
    Map,
    ZoomIn,
    ZoomOut,
    NewSeed,
    Retry,
    NextScene,
    Pause,
    Workshop,
    Colliders,
    Click,
    RightClick,
    MiddleClick,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
}

pub(super) type Actions<'w, 's> = Single<'w, 's, &'static ActionState<Action>>;

/// What the player wants of the next tick. A press waits here until a tick takes it, because a
/// frame may hold no tick or several.
#[derive(Resource, Default)]
pub(super) struct Intent {
    /// At most 1 long.
    pub(super) heading: Vec2,
    pub(super) holds_strike: bool,
    pub(super) strike: bool,
    pub(super) dash: bool,
    pub(super) flag: bool,
    pub(super) hint: bool,
    /// Tiles that were clicked.
    pub(super) dig_at: Option<Pos>,
    pub(super) chord_at: Option<Pos>,
    pub(super) flag_at: Option<Pos>,
}

/// The tile under the mouse, unless a panel is in the way.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Pointer(pub(super) Option<Pos>);

/// Whether a text field has the keyboard, so that keys are letters and not actions.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Typing(pub(super) bool);

fn ignore_keys_while_typing(typing: Res<Typing>, mut state: Single<&mut ActionState<Action>>) {
    if typing.0 != state.disabled() {
        if typing.0 { state.disable() } else { state.enable() }
    }
}

pub(super) fn read_intent(
    actions: Actions,
    menu: Res<Menu>,
    pointer: Res<Pointer>,
    mut intent: ResMut<Intent>,
) {
    if menu.page().is_some() {
        *intent = default();
        return;
    }
    let axis = |less, more| f32::from(actions.pressed(&more)) - f32::from(actions.pressed(&less));
    let keys = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Down, Action::Up));
    intent.heading = (keys + actions.axis_pair(&Action::Steer)).clamp_length_max(1.0);
    intent.holds_strike = actions.pressed(&Action::Strike);
    intent.strike |= actions.just_pressed(&Action::Strike);
    intent.dash |= actions.just_pressed(&Action::Dash);
    intent.flag |= actions.just_pressed(&Action::Flag);
    intent.hint |= actions.just_pressed(&Action::Hint);
    let clicked = |action| pointer.0.filter(|_| actions.just_pressed(&action));
    intent.dig_at = clicked(Action::Click).or(intent.dig_at);
    intent.chord_at = clicked(Action::MiddleClick).or(intent.chord_at);
    intent.flag_at = clicked(Action::RightClick).or(intent.flag_at);
}

/// Ends a tick: whatever it did not act on is forgotten.
pub(super) fn forget_presses(mut intent: ResMut<Intent>) {
    *intent = Intent { heading: intent.heading, holds_strike: intent.holds_strike, ..default() };
}
