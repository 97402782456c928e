//! The longest frame while a level is built, and shown whole.

use std::time::{Duration, Instant};

use super::{drawing_app, timed_update};
use crate::{
    config::Config,
    game::{
        scenes::background_build::{BackgroundBuild, BuildsInBackground},
        session::{Session, live_config::LiveConfig},
        view::camera::View,
    },
    levels::{Scene, Seed},
};

const BUILDS: u32 = 3;
/// Long enough for a maze to be carved, and for the camera to glide.
const FRAMES_AFTER: u32 = 90;

pub(crate) struct Building {
    /// The time from the request until the level is built.
    pub(crate) wait: Duration,
    pub(crate) longest_frame: Duration,
}

/// Builds a few levels and returns the worst times. The map is open during the second build.
pub(crate) fn building(scene: Scene, config: &Config) -> Result<Building, String> {
    let mut app = drawing_app(Config::default())?;
    app.insert_resource(BuildsInBackground);
    // The shaders are compiled meanwhile.
    app.world_mut().resource_mut::<Session>().enter_free_play(scene);
    (0..30).for_each(|_| _ = timed_update(&mut app));
    app.insert_resource(LiveConfig::fixed(&Config { carve_seconds: 1.0, ..config.clone() }));
    let mut worst = Building { wait: Duration::ZERO, longest_frame: Duration::ZERO };
    for seed in 1..=BUILDS {
        app.world_mut().resource_mut::<Session>().seed = Seed::new(seed);
        app.world_mut().resource_mut::<View>().wants_map = seed == 2;
        let (start, mut frames) = (Instant::now(), vec![timed_update(&mut app)]);
        while app.world().contains_resource::<BackgroundBuild>() {
            frames.push(timed_update(&mut app));
        }
        worst.wait = worst.wait.max(start.elapsed());
        frames.extend((0..FRAMES_AFTER).map(|_| timed_update(&mut app)));
        worst.longest_frame = frames.into_iter().fold(worst.longest_frame, Duration::max);
    }
    Ok(worst)
}
