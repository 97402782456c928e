//! A workaround: `leafwing-input-manager` compares every pair of bindings in a map for clashes,
//! twice a frame, which took six times as long as the rest of a tick. We have no chords to clash,
//! so each action gets a map of its own and there are no pairs.

use bevy::prelude::*;
use leafwing_input_manager::{
    input_map::UpdatedActions, plugin::InputManagerSystem, prelude::*,
    user_input::updating::CentralInputStore,
};

use crate::game::session::{bindings::Action, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, update_actions.in_set(InputManagerSystem::Update));
}

fn update_actions(
    (settings, inputs): (Res<Settings>, Res<CentralInputStore>),
    mut gamepads: Query<Entity, With<Gamepad>>,
    mut state: Single<&mut ActionState<Action>>,
    mut maps: Local<Vec<InputMap<Action>>>,
) {
    if settings.is_changed() {
        *maps = one_for_each_action(&settings.bindings.input_map());
    }
    let updates = maps.iter().flat_map(|map| {
        map.process_actions(Some(gamepads.reborrow()), &inputs, ClashStrategy::PressAll).0
    });
    state.update(UpdatedActions(updates.collect()));
}

fn one_for_each_action(whole: &InputMap<Action>) -> Vec<InputMap<Action>> {
    let actions = || whole.buttonlike_actions().chain(whole.dual_axislike_actions());
    let only = |kept: &Action| {
        let mut map = whole.clone();
        actions().filter(|&other| other != kept).for_each(|other| map.clear_action(other));
        map
    };
    actions().map(only).collect()
}
