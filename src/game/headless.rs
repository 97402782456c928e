//! The real game without a window, one tick to an update, for the bot, benchmarks and tests.

use std::sync::Arc;

use bevy::{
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

/// An app that runs only the rules.
pub(super) fn app(live_config: LiveConfig, store: Store) -> App {
    with_rules(App::new(), live_config, store)
}

/// An app that runs only the rules, with this content and not the files on disk.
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

/// An app with the whole game, but with no device to draw on or to play sound through.
pub(super) fn app_with_pictures(live_config: LiveConfig) -> App {
    with_pictures(live_config, WgpuSettings { backends: None, ..default() })
}

/// An app with the whole game, but with no window or sound. The render world runs within each
/// update.
pub(super) fn app_with_gpu(live_config: LiveConfig) -> App {
    with_pictures(live_config, default())
}

fn with_pictures(live_config: LiveConfig, gpu: WgpuSettings) -> App {
    let mut app = App::new();
    let renderer = RenderPlugin { render_creation: gpu.into(), ..default() };
    let engine = DefaultPlugins.set(renderer).set(ImagePlugin::default_nearest());
    let engine = engine.disable::<WinitPlugin>().disable::<LogPlugin>();
    #[cfg(not(target_family = "wasm"))]
    let engine = engine
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
        // Nothing here would read its request to exit.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    app.add_plugins(engine.disable::<GilrsPlugin>());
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
