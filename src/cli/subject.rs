//! What `generate` and `sweep` are about: a scene, a level file, or the floors of a run.

use std::{path::Path, sync::Arc};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use strum::VariantNames;

use super::{
    Failure,
    inputs::{one_subject, read_level},
};
use crate::{
    config::{Config, ConfigError},
    content::{
        Content,
        descent::{Descent, LANES},
        floor::FloorPlan,
    },
    levels::{Scene, Seed, drawn::DrawnLevel},
};

#[derive(Args)]
pub(super) struct SubjectFlags {
    /// A scene, or the floors of the seed's run
    #[arg(value_name = "SCENE|run", value_parser = name_parser(), ignore_case = true)]
    name: Option<String>,
    /// Which floor of the run, from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    floor: Option<i64>,
    /// The way down taken after each floor, 1, 2 or 3, as in 1,3,2; the first where none is given, but `sweep` without it takes them all
    #[arg(long, value_name = "1,2,…", value_delimiter = ',', value_parser = parse_way)]
    ways: Vec<usize>,
}

#[derive(Clone)]
pub(super) enum Subject {
    Scene(Scene),
    Level(Arc<DrawnLevel>),
    /// A floor of a run, and the choice of way after each floor above it. All are counted from 0.
    Floor {
        floor: usize,
        choices: Vec<usize>,
    },
}

fn parse_way(typed: &str) -> Result<usize, String> {
    let way = typed.trim().parse().ok().filter(|way| (1..=LANES).contains(way));
    way.ok_or("each way is 1 or 2, or 3 where there are three".to_owned())
}

fn name_parser() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(Scene::VARIANTS.iter().copied().chain(["run"]))
        .map(|name| name.to_lowercase())
}

impl SubjectFlags {
    /// The floor with this index, reached by the way that the flags ask for.
    pub(super) fn floor(&self, floor: usize) -> Subject {
        Subject::Floor { floor, choices: self.ways.iter().map(|way| way - 1).collect() }
    }

    pub(super) fn has_ways(&self) -> bool {
        !self.ways.is_empty()
    }

    /// Returns the subject that the flags name. `None` stands for every floor of the run.
    pub(super) fn resolve(
        &self,
        config: &Config,
        content: &Content,
        level: Option<&Path>,
    ) -> Result<Option<Subject>, Failure> {
        let name = match (&self.name, level) {
            (Some(name), None) => name,
            (None, Some(path)) if self.floor.is_none() && self.ways.is_empty() => {
                return Ok(Some(Subject::Level(read_level(path, content)?)));
            }
            (None, Some(_)) => {
                return Err(Failure::usage(
                    "a level has no floors",
                    "leave out --floor and --ways",
                ));
            }
            _ => return Err(one_subject(level.is_some())),
        };
        let count = content.floor_count(config);
        if !self.ways.is_empty() && (name != "run" || !config.run.ways) {
            return Err(Failure::usage(
                "there is no choice of ways here",
                "--ways is for `run`, with run.ways = true",
            ));
        }
        if self.ways.len() >= count {
            return Err(Failure::usage(
                format!("--ways lists {} ways", self.ways.len()),
                format!("the run has {} stairs", count - 1),
            ));
        }
        let floors = 1..=count as i64;
        match (name.parse(), self.floor) {
            (Ok(scene), None) => Ok(Some(Subject::Scene(scene))),
            (Ok(scene), Some(_)) => Err(Failure::usage(
                format!("a {scene} has no floors"),
                format!("write `run` in place of `{scene}`, or leave out --floor"),
            )),
            (Err(_), None) => Ok(None),
            (Err(_), Some(floor)) if floors.contains(&floor) => {
                Ok(Some(self.floor(floor as usize - 1)))
            }
            (Err(_), Some(floor)) => {
                Err(ask_for_floor(format!("the run has no floor {floor}"), count))
            }
        }
    }
}

pub(super) fn ask_for_floor(cause: impl Into<String>, floors: usize) -> Failure {
    Failure::usage(cause, format!("give --floor with a number from 1 to {floors}"))
}

/// The index of the branch that these choices lead to on a floor.
pub(super) fn follow(
    descent: &Descent,
    choices: &[usize],
    floor: usize,
) -> Result<usize, ConfigError> {
    descent.follow(choices, floor).map_err(|(above, ways)| {
        let cause = format!("there is no way {} after floor {}", choices[above] + 1, above + 1);
        ConfigError::new(cause, format!("the map has {ways} ways there")).at("--ways")
    })
}

impl Subject {
    pub(super) fn plan(
        &self,
        config: &Config,
        content: &Content,
        seed: &Seed,
    ) -> Result<FloorPlan, ConfigError> {
        match self {
            Self::Scene(scene) => Ok(FloorPlan::alone(config, content, seed, *scene)),
            Self::Level(level) => Ok(FloorPlan::drawn(config, content, seed, level.clone())),
            Self::Floor { floor, choices } => {
                let descent = Descent::new(config, content, seed);
                let index = follow(&descent, choices, *floor)?;
                Ok(FloorPlan::on(&descent, config, content, seed, *floor, index))
            }
        }
    }
}
