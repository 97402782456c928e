//! `deepwarren playtest`

mod balance;
mod pacing;
mod variety;

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use rayon::prelude::*;
use serde_json::json;
use strum::VariantNames;

use super::player::PlayerFlags;
use crate::{
    cli::{
        ConfigFlags, Failure,
        inputs::{Inputs, one_subject, read_level},
        options::{PLACEHOLDER, ReportFormat, Seeds, parse_seeds, prepare_record_file, progress},
    },
    config::{
        skill::{BoardStyle, Skill},
        write::quoted,
    },
    game::playtest::{self, Course, Ending, Player, Report, playtest},
    levels::{Scene, Seed},
};

#[derive(Args)]
pub(super) struct Playtest {
    /// A scene to play without monsters, or whole runs
    #[arg(value_name = "SCENE|run", value_parser = course_parser(), ignore_case = true)]
    course: Option<Course>,
    /// The seeds from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Seeds,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReportFormat,
    /// Write each run's recording to this file, in which {seed} stands for its seed
    #[arg(long, value_name = "FILE")]
    record: Option<String>,
    #[command(flatten)]
    player: PlayerFlags,
    #[command(flatten)]
    config: ConfigFlags,
}

fn course_parser() -> impl TypedValueParser<Value = Course> {
    let names = Scene::VARIANTS.iter().copied().chain(["run"]);
    PossibleValuesParser::new(names)
        .map(|name| name.to_lowercase().parse().map_or(Course::Run, Course::Scene))
}

impl Playtest {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let record = self.record.as_deref();
        let mut flags = self.config.after(before);
        let (level, source) = (flags.take_level()?, flags.source_for_range()?);
        let is_run = self.course == Some(Course::Run);
        record.map_or(Ok(()), |pattern| check_recording(pattern, is_run, &self.seeds))?;
        let Inputs { settings, config, content, mut flags, .. } = Inputs::read(&source)?;
        let course = match (self.course, &level) {
            (Some(course), None) => course,
            (None, Some(path)) => {
                flags += &format!(" --level {}", quoted(&path.to_string_lossy()));
                Course::Level(read_level(path, &content)?)
            }
            _ => return Err(one_subject(level.is_some())),
        };
        match course {
            Course::Scene(scene) => config.check_playable(scene, &settings)?,
            Course::Level(_) => {}
            Course::Run => config.check_run_playable()?,
        }

        let player = self.player.resolve(|| Ok(content.clone()))?;
        let flags = flags + &arguments_for(&player);
        let bar = progress(&self.seeds);
        let play = |seed: u64| -> Result<_, Failure> {
            let Some(path) = record.map(|pattern| file_for(pattern, seed)) else {
                return Ok((
                    seed,
                    playtest(&config, &content, course.clone(), &player, &Seed::new(seed)),
                ));
            };
            prepare_record_file(&path)?;
            let (report, recorded) = playtest::record(&config, &content, &player, &Seed::new(seed));
            recorded.write(&path).map_err(|error| Failure::Io(error).writing(&path))?;
            Ok((seed, report))
        };
        let reports: Result<BTreeMap<u64, Report>, _> =
            self.seeds.par_bridge().map(play).inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();
        let reports = reports?;

        let ended = |ending| reports.iter().filter(move |(_, report)| report.ending == ending);
        let [won, died, stuck, left] =
            [Ending::Won, Ending::Died, Ending::Stuck, Ending::LeftTheFloor]
                .map(|ending| ended(ending).count());
        let median_seconds = pacing::median(ended(Ending::Won).map(|(_, report)| report.seconds));
        let setbacks = reports.iter().filter(|(_, report)| report.ending != Ending::Won);
        let setbacks = setbacks.map(|(&seed, report)| {
            (seed, <&str>::from(report.ending), report, replay(&flags, &course, seed))
        });

        let out = &mut io::stdout().lock();
        let played = reports.len();
        let all: Vec<_> = reports.values().collect();
        let tables =
            balance::tables(&all, if is_run { content.floor_count(&config) } else { 1 }, &content);
        let pacing = pacing::Pacing::of(&all);
        let variety = variety::Variety::of(&all);
        if self.format == ReportFormat::Json {
            let setbacks: Vec<_> = setbacks
                .map(|(seed, what, report, command)| {
                    json!({"seed": seed.to_string(), "ending": what, "floor": report.floor, "tile": report.tile, "killer": report.killer, "command": command})
                })
                .collect();
            let mut summary = json!({
                "played": played, "won": won, "died": died, "stuck": stuck, "left_the_floor": left,
                "median_win_seconds": median_seconds, "setbacks": setbacks,
                "skill": player.skill.to_string(), "board_style": player.boards.to_string(),
                "killers": balance::killers(&all),
            });
            tables.iter().for_each(|table| table.add_to(&mut summary));
            pacing.add_to(&mut summary);
            variety.add_to(&mut summary);
            summary["runs"] = variety::runs(&reports);
            writeln!(out, "{summary}")?;
        } else {
            for (seed, what, Report { floor, tile, killer, .. }, command) in setbacks {
                let place = if is_run {
                    format!("on floor {floor} at {tile}")
                } else {
                    format!("at {tile}")
                };
                let killer = killer.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
                writeln!(
                    out,
                    "seed {seed}: {} {place}{killer}\n  {command}",
                    what.replace('_', " ")
                )?;
            }
            if is_run {
                tables.iter().try_for_each(|table| table.write(out))?;
                pacing.write(out)?;
                variety.write(out)?;
                writeln!(out)?;
            }
            writeln!(
                out,
                "{played} played: {won} won, {died} died, {stuck} stuck, {left} left the floor"
            )?;
            median_seconds.map_or(Ok(()), |seconds| {
                writeln!(out, "the median win took {seconds} s of play")
            })?;
        }
        match stuck + left {
            0 => Ok(()),
            failed => {
                Err(Failure::Failed(format!("the bot could not finish {failed} of {played}")))
            }
        }
    }
}

fn file_for(pattern: &str, seed: u64) -> PathBuf {
    pattern.replace(PLACEHOLDER, &seed.to_string()).into()
}

fn check_recording(pattern: &str, is_run: bool, seeds: &Seeds) -> Result<(), Failure> {
    if !is_run {
        return Err(Failure::usage(
            "only runs are recorded",
            "use `playtest run`, or leave out --record",
        ));
    }
    if seeds.start() != seeds.end() && !pattern.contains(PLACEHOLDER) {
        let help = format!("give --record 'run-{PLACEHOLDER}.json' for a file each");
        return Err(Failure::usage("a recording holds one run", help));
    }
    Ok(())
}

/// The command that shows the bot playing this seed in a window.
fn replay(flags: &str, course: &Course, seed: u64) -> String {
    match course {
        Course::Scene(scene) => format!(
            "deepwarren --autoplay --scene {scene} --seed {seed}{flags} --set free_play.monsters=false"
        ),
        Course::Level(_) => {
            format!("deepwarren --autoplay --seed {seed}{flags} --set free_play.monsters=false")
        }
        Course::Run => format!("deepwarren --autoplay --seed {seed}{flags}"),
    }
}

/// Returns the flags that give this player again. They need no quotes, because an id holds no
/// character that is special to a shell.
fn arguments_for(Player { skill, outfit, rushes, boards }: &Player) -> String {
    let skill = (*skill != Skill::default()).then(|| format!(" --skill {skill}"));
    let weapon = outfit.weapon.iter().map(|id| format!(" --weapon={id}"));
    skill
        .into_iter()
        .chain(rushes.then(|| " --rush".to_owned()))
        .chain((*boards != BoardStyle::default()).then(|| format!(" --boards {boards}")))
        .chain(outfit.hero.iter().map(|id| format!(" --hero={id}")))
        .chain(outfit.challenges.iter().map(|id| format!(" --challenge={id}")))
        .chain(weapon)
        .chain(outfit.relics.iter().map(|id| format!(" --relic={id}")))
        .collect()
}
