//! A workaround: `leafwing-input-manager` misses a press that ends within the frame it began in,
//! which on a slow machine is most taps. Such a press is held down until the next frame.

use std::hash::Hash;

use bevy::{input::InputSystems, prelude::*};
use leafwing_input_manager::plugin::InputManagerSystem;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (stretch_taps::<KeyCode>, stretch_taps::<MouseButton>)
            .after(InputSystems)
            .before(InputManagerSystem::Unify),
    );
}

fn stretch_taps<T: Copy + Eq + Hash + Send + Sync + 'static>(
    mut input: ResMut<ButtonInput<T>>,
    mut stretched: Local<Vec<T>>,
) {
    for button in stretched.drain(..) {
        input.release(button);
    }
    stretched.extend(input.get_just_pressed().filter(|&&button| !input.pressed(button)));
    for &button in &*stretched {
        input.reset(button);
        input.press(button);
    }
}
