//! Opens the game in a window.

use std::{
    env,
    io::{self, IsTerminal},
    panic,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use bevy::{
    log::{LogPlugin, tracing_subscriber::fmt},
    prelude::*,
    window::WindowResizeConstraints,
};

use crate::{
    game::{
        input::attention::Unattended,
        playtest::Player,
        scenes::background_build::BuildsInBackground,
        session::{
            Session,
            live_config::LiveConfig,
            live_level::LiveLevel,
            recording::{Replay, playback, recorder::RecordFile},
            run,
            storage::Storage,
            title_fight::TitleFights,
        },
        view::{audio::speakers, screenshot::ScreenshotRequest},
    },
    levels::{Scene, drawn::DrawnLevel},
    platform::{store::Store, web_page},
};

pub(crate) struct Launch {
    pub(crate) live_config: LiveConfig,
    /// Free play of this scene, instead of the title screen.
    pub(crate) scene: Option<Scene>,
    /// The level that takes the place of free play's dungeon, and its file.
    pub(crate) level: Option<(Arc<DrawnLevel>, PathBuf)>,
    pub(crate) autoplay: bool,
    pub(crate) player: Player,
    pub(crate) screenshot: Option<PathBuf>,
    pub(crate) record: Option<PathBuf>,
}

impl Launch {
    pub(crate) fn at_title(live_config: LiveConfig) -> Self {
        Self {
            live_config,
            scene: None,
            level: None,
            autoplay: false,
            player: default(),
            screenshot: None,
            record: None,
        }
    }
}

/// Runs the game in a window. It returns when the window closes, or with the reason why the window
/// could not open. In a browser it returns at once, and the game goes on.
pub(crate) fn play(
    Launch { live_config, scene, level, autoplay, player, screenshot, record }: Launch,
) -> Result<(), String> {
    // The bot's runs are not the player's, so they touch neither the saved run nor the records.
    let mut app = whole_game(live_config, !autoplay)?;
    let world = app.world_mut();
    let mut session = world.resource_mut::<Session>();
    (session.outfit, session.is_all_open) = (player.outfit.clone(), autoplay);
    level
        .into_iter()
        .for_each(|(level, path)| world.insert_resource(LiveLevel::new(level, Some(path))));
    match scene {
        Some(scene) => world.resource_mut::<Session>().enter_free_play(scene),
        None if autoplay => run::start_configured(world),
        None => {}
    }
    if autoplay {
        world.insert_resource(player.bot(&world.resource::<Session>().seed));
    }
    if screenshot.is_some() {
        world.insert_resource(Unattended);
    }
    let failure = screenshot.map(ScreenshotRequest::new).map_or_else(default, |request| {
        let failure = request.failure();
        world.insert_resource(request);
        failure
    });
    if let Some(path) = record {
        world.insert_resource(RecordFile { path, failure: failure.clone() });
    }
    run_to_the_end(app, &failure)
}

/// Like [`play`], but begins with a replay.
pub(crate) fn watch(
    live_config: LiveConfig,
    replay: Arc<Replay>,
    speed: f32,
) -> Result<(), String> {
    let mut app = whole_game(live_config, true)?;
    playback::start(app.world_mut(), replay, speed);
    run_to_the_end(app, &default())
}

fn whole_game(live_config: LiveConfig, keeps_files: bool) -> Result<App, String> {
    #[cfg(windows)]
    crate::platform::console::close_if_unshared();
    let mut app = if web_page().is_some() { engine() } else { catch_startup_panic(engine)? };
    let store = if keeps_files { Store::in_usual_folders() } else { Some(Store::default()) };
    let store = store.unwrap_or_else(|| {
        warn!("there is no home folder, so nothing will be saved");
        Store::default()
    });
    app.insert_resource(live_config)
        .insert_resource(Storage(store))
        .insert_resource(BuildsInBackground);
    app.add_plugins((super::rules, super::pictures, speakers::device_plugin));
    app.insert_resource(TitleFights::new(&app.world().resource::<Session>().seed));
    #[cfg(target_os = "macos")]
    {
        let request = app.world().resource::<super::input::quitting::QuitRequest>();
        if !crate::platform::macos_quit::redirect_to(request.0.clone()) {
            warn!("Cmd+Q will quit without saving; close the window instead");
        }
    }
    super::headless::use_one_thread(&mut app);
    Ok(app)
}

fn run_to_the_end(mut app: App, failure: &OnceLock<String>) -> Result<(), String> {
    match (app.run(), failure.get()) {
        (_, Some(cause)) => Err(cause.clone()),
        (AppExit::Success, None) => Ok(()),
        // Bevy's answer to Ctrl-C and its like. The run has been saved.
        (AppExit::Error(status), None) if status.get() == 130 => {
            Err("the game was interrupted".to_owned())
        }
        (AppExit::Error(_), None) => {
            Err("the game stopped on an error; see the log above".to_owned())
        }
    }
}

fn main_window() -> WindowPlugin {
    let [min_width, min_height] = if web_page().is_some() { [1.0, 1.0] } else { [400.0, 270.0] };
    let window = Window {
        title: "Deepwarren".to_owned(),
        name: Some("deepwarren".to_owned()),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        // These three are for a browser, where the page decides which keys are the game's.
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..default()
    };
    WindowPlugin { primary_window: Some(window), ..default() }
}

fn engine() -> App {
    let log = LogPlugin {
        filter: "warn,deepwarren=info,wgpu=error,wgpu_hal=off,naga=error".to_owned(),
        fmt_layer: |_| {
            let has_colour = io::stderr().is_terminal()
                && env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
            Some(Box::new(fmt::layer().with_writer(io::stderr).with_ansi(has_colour)))
        },
        ..default()
    };
    let mut app = App::new();
    let plugins = DefaultPlugins.set(main_window()).set(ImagePlugin::default_nearest()).set(log);
    #[cfg(target_os = "linux")]
    let plugins = {
        use bevy::render::RenderPlugin;
        plugins
            .add_before::<RenderPlugin>(super::graphics::GraphicsPlugin)
            .disable::<RenderPlugin>()
    };
    app.add_plugins(plugins);
    app
}

/// Builds the app, and turns a panic into an error message. Bevy panics where it finds no display
/// or no adapter, and cannot be asked beforehand, because winit makes only one event loop in a
/// process.
pub(super) fn catch_startup_panic(build: impl FnOnce() -> App) -> Result<App, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(build));
    panic::set_hook(usual_hook);
    built.map_err(|panic| {
        let said = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        let cause = match said {
            _ if said.contains("event loop") => {
                "there is no display to open a window on".to_owned()
            }
            _ if said.contains("GPU") => {
                "there is no graphics adapter with Vulkan, Metal, DirectX 12 or OpenGL 3.3"
                    .to_owned()
            }
            _ => format!(
                "the window could not be opened: {}",
                said.lines().next().unwrap_or_default()
            ),
        };
        format!("{cause}\nhelp: `deepwarren generate dungeon` makes levels without one")
    })
}
