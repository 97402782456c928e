//! Keys, buttons and sticks become actions, and actions become what the hero means to do.

mod mapping;
pub(crate) mod shortcuts;
mod taps;

use bevy::prelude::*;
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

use crate::{
    game::{
        bot::Bot,
        core::{
            commands::{CommandQueue, Heading, HeroCommand},
            schedule::is_ticking,
        },
        session::bindings::Action,
    },
    levels::grid::Pos,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((InputManagerPlugin::<Action>::default(), taps::plugin, mapping::plugin));
    app.add_plugins(shortcuts::plugin).init_resource::<Pointer>().init_resource::<Typing>();
    app.world_mut().spawn(ActionState::<Action>::default());
    app.add_systems(
        PreUpdate,
        (
            ignore_keys_while_typing.before(InputManagerSystem::Update),
            read_intent
                .after(InputManagerSystem::ManualControl)
                .run_if(is_ticking)
                .run_if(not(resource_exists::<Bot>)),
        ),
    );
}

pub(crate) type Actions<'w, 's> = Single<'w, 's, &'static ActionState<Action>>;

/// The tile under the mouse, unless a panel is in the way.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Pointer(pub(crate) Option<Pos>);

/// Whether a text board has the keyboard, so that keys are letters and not actions.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Typing(pub(crate) bool);

fn ignore_keys_while_typing(typing: Res<Typing>, mut state: Single<&mut ActionState<Action>>) {
    if typing.0 != state.disabled() {
        if typing.0 { state.disable() } else { state.enable() }
    }
}

fn read_intent(actions: Actions, pointer: Res<Pointer>, mut queue: ResMut<CommandQueue>) {
    let axis = |less, more| f32::from(actions.pressed(&more)) - f32::from(actions.pressed(&less));
    let keys = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Down, Action::Up));
    queue.push_back(HeroCommand::Steer(Heading::new(keys + actions.axis_pair(&Action::Steer))));
    queue.push_back(HeroCommand::HoldAttack(actions.pressed(&Action::Strike)));
    queue.extend(actions.get_just_pressed().into_iter().filter_map(|action| match action {
        Action::Strike => Some(HeroCommand::Attack),
        Action::Dash => Some(HeroCommand::Dash),
        Action::Flag => Some(HeroCommand::Use),
        Action::Hint => Some(HeroCommand::Hint),
        Action::Click => pointer.0.map(HeroCommand::DigAt),
        Action::MiddleClick => pointer.0.map(HeroCommand::ChordAt),
        Action::RightClick => pointer.0.map(HeroCommand::FlagAt),
        _ => None,
    }));
}
