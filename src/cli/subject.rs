//! What `generate` and `sweep` are about: a scene, or the floors of a run.

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use strum::VariantNames;

use super::Failure;
use crate::{
    config::Config,
    content::{Content, floor::FloorPlan, way::WAYS_OFFERED},
    levels::{Scene, Seed},
};

#[derive(Args)]
pub(super) struct SubjectFlags {
    /// A scene, or the floors of the seed's run
    #[arg(value_name = "SCENE|run", value_parser = name_parser(), ignore_case = true)]
    name: String,
    /// Which floor of the run, from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    floor: Option<i64>,
    /// The way down taken after each floor, 1 or 2, as in 1,2,2; the first where none is given
    #[arg(long, value_name = "1,2,…", value_delimiter = ',', value_parser = parse_way)]
    ways: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Scene(Scene),
    /// A floor of a run, and the way that leads to it. Both are counted from 0.
    Floor {
        floor: usize,
        way: usize,
    },
}

fn parse_way(typed: &str) -> Result<usize, String> {
    typed
        .trim()
        .parse()
        .ok()
        .filter(|way| (1..=WAYS_OFFERED).contains(way))
        .ok_or("each way is 1 or 2".to_owned())
}

fn name_parser() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(Scene::VARIANTS.iter().copied().chain(["run"]))
        .map(|name| name.to_lowercase())
}

impl SubjectFlags {
    /// The floor with this index, reached by the way that the flags ask for.
    pub(super) fn floor(&self, floor: usize) -> Subject {
        Subject::Floor {
            floor,
            way: floor
                .checked_sub(1)
                .and_then(|above| self.ways.get(above))
                .map_or(0, |way| way - 1),
        }
    }

    /// Returns the subject that the flags name. `None` stands for every floor of the run.
    pub(super) fn resolve(&self, config: &Config) -> Result<Option<Subject>, Failure> {
        if !self.ways.is_empty() && (self.name != "run" || !config.run.ways) {
            return Err(Failure::usage(
                "there is no choice of ways here",
                "--ways is for `run`, with run.ways = true",
            ));
        }
        if self.ways.len() >= config.run.floors.len() {
            return Err(Failure::usage(
                format!("--ways lists {} ways", self.ways.len()),
                format!("the run has {} stairs", config.run.floors.len() - 1),
            ));
        }
        let floors = 1..=config.run.floors.len() as i64;
        match (self.name.parse(), self.floor) {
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
                Err(ask_for_floor(format!("the run has no floor {floor}"), config))
            }
        }
    }
}

pub(super) fn ask_for_floor(cause: impl Into<String>, config: &Config) -> Failure {
    Failure::usage(
        cause,
        format!("give --floor with a number from 1 to {}", config.run.floors.len()),
    )
}

impl Subject {
    pub(super) fn plan(self, config: &Config, content: &Content, seed: &Seed) -> FloorPlan {
        match self {
            Self::Scene(scene) => FloorPlan::alone(config, content, seed, scene),
            Self::Floor { floor, way } => FloorPlan::by_way(config, content, seed, floor, way),
        }
    }

    pub(super) fn scene(self, config: &Config) -> Scene {
        match self {
            Self::Scene(scene) => scene,
            Self::Floor { floor, .. } => config.floor_scene(floor),
        }
    }
}
