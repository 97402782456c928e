//! What `generate` and `sweep` are about: a scene, or the floors of a run.

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use strum::VariantNames;

use super::Failure;
use crate::{
    config::Config,
    content::{Content, floor::FloorPlan},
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
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Scene(Scene),
    /// Counted from 0.
    Floor(usize),
}

fn name_parser() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(Scene::VARIANTS.iter().copied().chain(["run"]))
        .map(|name| name.to_lowercase())
}

impl SubjectFlags {
    /// `None` stands for every floor of the run.
    pub(super) fn resolve(&self, config: &Config) -> Result<Option<Subject>, Failure> {
        let floors = 1..=config.run.floors.len() as i64;
        match (self.name.parse(), self.floor) {
            (Ok(scene), None) => Ok(Some(Subject::Scene(scene))),
            (Ok(scene), Some(_)) => Err(Failure::usage(
                format!("a {scene} has no floors"),
                format!("write `run` in place of `{scene}`, or leave out --floor"),
            )),
            (Err(_), None) => Ok(None),
            (Err(_), Some(floor)) if floors.contains(&floor) => {
                Ok(Some(Subject::Floor(floor as usize - 1)))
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
            Self::Floor(floor) => FloorPlan::new(config, content, seed, floor),
        }
    }

    pub(super) fn scene(self, config: &Config) -> Scene {
        match self {
            Self::Scene(scene) => scene,
            Self::Floor(floor) => config.floor_scene(floor),
        }
    }
}
