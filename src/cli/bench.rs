//! `deepwarren bench`

use std::{
    io::{self, Write},
    time::Duration,
};

use clap::{Args, ValueEnum};

use super::Failure;
use crate::{
    config::Config,
    game::bench::{
        board,
        building::{Building, building},
        crowd::{self, Crowd},
        drawn_frame_times, frame_times, tick_times,
    },
    levels::Scene,
};

#[derive(Args)]
pub(super) struct Bench {
    /// What to measure
    #[arg(value_enum, ignore_case = true, default_value = "frames")]
    subject: Subject,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// The main world's frame and a tick, while the bot plays
    Frames,
    /// A whole frame, with the render world. It needs a graphics adapter
    Drawing,
    /// The longest frame while the largest levels are built. It needs a graphics adapter
    Building,
    /// A tick among hundreds of monsters and shots
    Crowd,
    /// A tick on a full board, with chords and 100 monsters
    Board,
}

/// The config keys of levels with ten times the area of the default level.
const LARGER: [(Scene, &str); 2] = [
    (Scene::Dungeon, "dungeon = { width = 202, height = 152, rooms = 120 }"),
    (Scene::Maze, "maze = { width = 64, height = 39 }"),
];

/// The config keys of the largest levels that can be played, and of the largest that are built
/// within a frame.
const LARGEST: [(Scene, &str); 5] = [
    (Scene::Maze, "maze = { width = 512, height = 512 }"),
    (Scene::Dungeon, "dungeon = { width = 1024, height = 1024, rooms = 2000 }"),
    (Scene::Minefield, "minefield = { width = 100, height = 100, mines = 2000 }"),
    (Scene::Maze, "maze = { width = 49, height = 49 }"),
    (Scene::Dungeon, "dungeon = { width = 100, height = 100, rooms = 40 }"),
];

const BOARD_MONSTERS: usize = 100;
const CROWDS: [Crowd; 2] = [Crowd { monsters: 30, shots: 50 }, Crowd { monsters: 300, shots: 500 }];

impl Bench {
    pub(super) fn run(self) -> Result<(), Failure> {
        let out = &mut io::stdout();
        match self.subject {
            Subject::Frames => {
                compare_sizes("frame", |scene, configs| Ok(frame_times(scene, configs)))?;
                compare_sizes("tick", |scene, configs| Ok(tick_times(scene, configs)))?;
            }
            Subject::Drawing => compare_sizes("whole frame", drawn_frame_times)?,
            Subject::Building => {
                for (scene, keys) in LARGEST {
                    let Building { wait, longest_frame } =
                        building(scene, &Config::from_toml(keys)?).map_err(Failure::Failed)?;
                    writeln!(
                        out,
                        "{keys}: built in {wait:.0?}, longest frame {longest_frame:.0?}"
                    )?;
                }
            }
            Subject::Board => {
                let board::BoardTicks { any, with_chord } = board::tick_times(BOARD_MONSTERS);
                writeln!(
                    out,
                    "tick, a full board and {BOARD_MONSTERS} monsters: {any:.2?}, and {with_chord:.2?} with a chord"
                )?;
            }
            Subject::Crowd => {
                let times = crowd::tick_times(CROWDS);
                for (Crowd { monsters, shots }, time) in CROWDS.into_iter().zip(times) {
                    let ratio = time.div_duration_f64(times[0]);
                    writeln!(
                        out,
                        "tick, {monsters} monsters and {shots} shots: {time:.2?} ({ratio:.1}×)"
                    )?;
                }
            }
        }
        Ok(())
    }
}

fn compare_sizes(
    name: &str,
    measure: impl Fn(Scene, [Config; 2]) -> Result<[Duration; 2], String>,
) -> Result<(), Failure> {
    for (scene, keys) in LARGER {
        let [small, large] = measure(scene, [Config::default(), Config::from_toml(keys)?])
            .map_err(Failure::Failed)?;
        let ratio = large.div_duration_f64(small);
        writeln!(
            io::stdout(),
            "{name}, {scene}: {small:.1?} at the default size, {large:.1?} at ten times the area ({ratio:.2}×)"
        )?;
    }
    Ok(())
}
