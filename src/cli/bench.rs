//! `deepwarren bench`

use std::{
    io::{self, Write},
    time::Duration,
};

use clap::{Args, ValueEnum};
use rayon::prelude::*;
use strum::IntoEnumIterator;

use super::{
    Failure,
    options::{Seeds, parse_seeds},
};
use crate::{
    config::Config,
    game::{
        bench::{
            board,
            building::{Building, building},
            crowd::{self, Crowd},
            drawn_frame_times, frame_times,
            framing::{self, Frame},
            tick_times,
        },
        playtest::pacing::FloorKind,
    },
    levels::{Scene, Seed},
};

#[derive(Args)]
pub(super) struct Bench {
    /// What to measure
    #[arg(value_enum, ignore_case = true, default_value = "frames")]
    subject: Subject,
    /// The seeds of the runs that `framing` plays, from A to B
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, default_value = "101..110")]
    seeds: Seeds,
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
    /// How much of the window is floor, while the bot plays whole runs
    Framing,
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
            Subject::Framing => report_framing(self.seeds)?,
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

fn report_framing(seeds: Seeds) -> io::Result<()> {
    let out = &mut io::stdout();
    let play = |seed| framing::frames_of_run(&Config::default(), &Seed::new(seed), framing::WINDOW);
    let frames: Vec<_> = seeds.par_bridge().flat_map(play).collect();
    for kind in FloorKind::iter().map(Some).chain([None]) {
        let frames = || frames.iter().filter(|it| kind.is_none_or(|kind| it.kind == kind));
        let percent =
            |share: fn(&Frame) -> f32| Some(100.0 * framing::percentile(frames().map(share), 50)?);
        if let Some((floor, seen)) = percent(|it| it.floor).zip(percent(|it| it.seen_floor)) {
            let (name, count) = (kind.map_or("all floors", <&str>::from), frames().count());
            writeln!(
                out,
                "{name}, {count} frames: floor covers {floor:.1}% of the median frame, and floor that the hero has seen {seen:.1}%"
            )?;
        }
    }
    for (name, is_sealed) in [("in sealed rooms and arenas", true), ("elsewhere", false)] {
        let pans = || frames.iter().filter(|it| it.is_sealed == is_sealed).map(|it| it.pan);
        let [median, fast, fastest] =
            [50, 99, 100].map(|percent| framing::percentile(pans(), percent).unwrap_or_default());
        writeln!(
            out,
            "window heights a second that the camera moves {name}: {median:.2} in the median frame, {fast:.2} at the 99th percentile, {fastest:.2} at most"
        )?;
    }
    let lacking = |shows: fn(&Frame) -> bool| frames.iter().filter(|it| !shows(it)).count();
    writeln!(
        out,
        "frames that leave out the hero: {}, an attacker: {}, part of a sealed room or an arena: {}",
        lacking(|it| it.shows_hero),
        lacking(|it| it.shows_attackers),
        lacking(|it| it.shows_sealed_room)
    )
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
