//! The real game without a window, one tick to an update, for the bot, benchmarks and tests.

use std::sync::Arc;

use bevy::{
    audio::AudioPlugin,
    ecs::schedule::SingleThreadedExecutor,
    gilrs::GilrsPlugin,
    input::InputPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};

use crate::{
    config::Config,
    content::Content,
    game::{
        core::schedule::TICK,
        session::{live_config::LiveConfig, live_content::LiveContent, storage::Storage},
    },
    platform::store::Store,
};

/// The rules alone.
pub(super) fn app(live_config: LiveConfig, store: Store) -> App {
    with_rules(App::new(), live_config, store)
}

/// The rules alone, with this content and not the files on disk.
pub(super) fn app_with_content(config: &Config, content: Arc<Content>, store: Store) -> App {
    let mut app = App::new();
    app.insert_resource(LiveContent::fixed(content));
    with_rules(app, LiveConfig::fixed(config), store)
}

pub(super) fn with_rules(mut app: App, live_config: LiveConfig, store: Store) -> App {
    app.add_plugins((MinimalPlugins, TransformPlugin, InputPlugin, StatesPlugin));
    app.insert_resource(live_config).insert_resource(Storage(store)).add_plugins(super::rules);
    finished(app)
}

/// Everything, with no device to draw on or to play sound through.
pub(super) fn app_with_pictures(live_config: LiveConfig) -> App {
    let mut app = App::new();
    let no_gpu = RenderPlugin {
        render_creation: WgpuSettings { backends: None, ..default() }.into(),
        ..default()
    };
    let engine = DefaultPlugins.set(no_gpu).disable::<WinitPlugin>().disable::<LogPlugin>();
    app.add_plugins(engine.disable::<AudioPlugin>().disable::<GilrsPlugin>())
        .init_asset::<AudioSource>();
    app.insert_resource(live_config)
        .init_resource::<Storage>()
        .add_plugins((super::rules, super::pictures));
    finished(app)
}

fn finished(mut app: App) -> App {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TICK));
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
