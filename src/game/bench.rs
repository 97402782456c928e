//! Times the game's schedules while the bot plays.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::{
    config::Config,
    game::{
        bot::Bot,
        headless,
        session::{Session, live_config::LiveConfig},
    },
    levels::{Scene, Seed},
    platform::store::Store,
};

const SEEDS: u32 = 8;
/// Ten seconds of play on each seed, after a second in which the first chunks are made.
const FRAMES: u32 = 600;
const WARM_UP: u32 = 60;

/// The mean time of a whole frame under each config: rules, pictures and interface, with no GPU.
pub(crate) fn frame_times(scene: Scene, configs: [Config; 2]) -> [Duration; 2] {
    mean_update(&mut configs.map(|config| headless::app_with_pictures(live_config(config))), scene)
}

/// The mean time of one tick of the rules alone.
pub(crate) fn tick_time() -> Duration {
    mean_update(
        &mut [headless::app(live_config(Config::newest()), Store::default())],
        Scene::Dungeon,
    )[0]
}

fn live_config(mut config: Config) -> LiveConfig {
    config.carve_seconds = 0.0;
    // A death would stop the clock.
    config.player.health = 30;
    LiveConfig::fixed(&config)
}

/// The apps take turns seed by seed, so that a busy machine slows them alike.
fn mean_update<const N: usize>(apps: &mut [App; N], scene: Scene) -> [Duration; N] {
    let mut totals = [Duration::ZERO; N];
    for seed in (1..=SEEDS).map(Seed::new) {
        for (app, total) in apps.iter_mut().zip(&mut totals) {
            app.insert_resource(Bot::new(&seed, default()));
            let mut session = app.world_mut().resource_mut::<Session>();
            session.enter_free_play(scene);
            session.seed = seed.clone();
            (0..WARM_UP).for_each(|_| app.update());
            let start = Instant::now();
            (0..FRAMES).for_each(|_| app.update());
            *total += start.elapsed();
        }
    }
    totals.map(|total| total / (SEEDS * FRAMES))
}
