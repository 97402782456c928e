//! `deepwarren bench`

use std::io::{self, Write};

use super::Failure;
use crate::{
    config::{Config, versions::NEWEST},
    game::bench::{frame_times, tick_time},
    levels::Scene,
};

/// The default level, and one of ten times its area.
const SCENES: [(Scene, &str); 2] = [
    (Scene::Dungeon, "dungeon = { width = 202, height = 152, rooms = 120 }"),
    (Scene::Maze, "maze = { width = 64, height = 39 }"),
];

pub(super) fn run() -> Result<(), Failure> {
    let out = &mut io::stdout();
    for (scene, larger) in SCENES {
        let larger = Config::from_toml(&format!("version = {NEWEST}\n{larger}"))?;
        let [small, large] = frame_times(scene, [Config::newest(), larger]);
        let ratio = large.as_secs_f64() / small.as_secs_f64();
        writeln!(
            out,
            "frame, {scene}: {small:.0?} at the default size, {large:.0?} at ten times the area ({ratio:.2}×)"
        )?;
    }
    Ok(writeln!(out, "tick, default dungeon with monsters: {:.0?}", tick_time())?)
}
