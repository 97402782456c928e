//! The real rules without a window, one tick to an update, for the autoplayer and the tests.

use bevy::{
    ecs::schedule::SingleThreadedExecutor, input::InputPlugin, prelude::*, time::TimeUpdateStrategy,
};

use super::{Tuning, flow::store::Store, play::physics::TICK};

pub(super) fn app(tuning: Tuning, store: Store) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, InputPlugin));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TICK))
        .insert_resource(tuning)
        .insert_resource(store);
    app.add_plugins(super::rules);
    app.finish();
    app.cleanup();
    use_one_thread(&mut app);
    app
}

/// The systems are so small that handing them to other threads costs more than it saves.
pub(super) fn use_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
