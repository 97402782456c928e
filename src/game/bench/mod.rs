//! Times the game's schedules, and measures what its camera shows.

pub(crate) mod board;
pub(crate) mod building;
pub(crate) mod crowd;
pub(crate) mod framing;

use std::time::{Duration, Instant};

use bevy::{
    camera::{ImageRenderTarget, RenderTarget},
    prelude::*,
    render::{
        render_resource::{PollType, TextureFormat},
        renderer::RenderDevice,
    },
};

use crate::{
    config::Config,
    game::{
        bot::Bot,
        headless,
        session::{Session, live_config::LiveConfig},
        window::catch_startup_panic,
    },
    levels::{Scene, Seed},
    platform::store::Store,
};

const SEEDS: u32 = 8;
/// Ten seconds of play on each seed, after a second in which the first chunks are made.
const FRAMES: u32 = 600;
const WARM_UP: u32 = 60;
/// The picture's width and height, as a share of the window's. It is small because a software
/// renderer holds up the frame while it draws.
const RESOLUTION_SCALE: f32 = 1.0 / 16.0;

/// The mean time of the main world's frame under each config: rules, pictures and interface.
pub(crate) fn frame_times(scene: Scene, configs: [Config; 2]) -> [Duration; 2] {
    let mut apps = configs.map(|config| headless::app_with_pictures(live_config(config)));
    mean_update(&mut apps, scene)
}

/// The mean time of a frame with Bevy's render world, up to handing it to the GPU. It needs a GPU.
pub(crate) fn drawn_frame_times(
    scene: Scene,
    configs: [Config; 2],
) -> Result<[Duration; 2], String> {
    let [small, large] = configs.map(drawing_app);
    Ok(mean_update(&mut [small?, large?], scene))
}

/// The mean time of one tick of the rules alone, under each config.
pub(crate) fn tick_times(scene: Scene, configs: [Config; 2]) -> [Duration; 2] {
    let mut apps = configs.map(|config| headless::app(live_config(config), Store::default()));
    mean_update(&mut apps, scene)
}

fn live_config(mut config: Config) -> LiveConfig {
    config.carve_seconds = 0.0;
    // A death would stop the clock.
    config.player.health = 30;
    LiveConfig::fixed(&config)
}

/// An app that draws all that the window would show, into a picture of few pixels.
fn drawing_app(config: Config) -> Result<App, String> {
    let mut app = catch_startup_panic(|| headless::app_with_gpu(live_config(config)))?;
    let world = app.world_mut();
    let size = world.query::<&Window>().single(world).expect("there is one").size();
    let size = (size * RESOLUTION_SCALE).as_uvec2();
    let picture = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    let target = RenderTarget::Image(ImageRenderTarget {
        handle: world.add_asset(picture),
        scale_factor: RESOLUTION_SCALE,
    });
    let camera =
        world.query_filtered::<Entity, With<Camera2d>>().single(world).expect("there is one");
    world.entity_mut(camera).insert((target, IsDefaultUiCamera));
    Ok(app)
}

/// Runs one update and returns how long it took. The wait for the GPU is not counted.
fn timed_update(app: &mut App) -> Duration {
    let start = Instant::now();
    app.update();
    let time = start.elapsed();
    if let Some(device) = app.world().get_resource::<RenderDevice>() {
        _ = device.poll(PollType::wait_indefinitely());
    }
    time
}

/// The mean time of each app's update while the bot plays. The apps take turns seed by seed, so
/// that a busy machine slows them alike.
fn mean_update<const N: usize>(apps: &mut [App; N], scene: Scene) -> [Duration; N] {
    let mut totals = [Duration::ZERO; N];
    for seed in (1..=SEEDS).map(Seed::new) {
        for (app, total) in apps.iter_mut().zip(&mut totals) {
            app.insert_resource(Bot::new(&seed, default()));
            let mut session = app.world_mut().resource_mut::<Session>();
            session.enter_free_play(scene);
            session.seed = seed.clone();
            (0..WARM_UP).for_each(|_| _ = timed_update(app));
            *total += (0..FRAMES).map(|_| timed_update(app)).sum();
        }
    }
    totals.map(|total| total / (SEEDS * FRAMES))
}
