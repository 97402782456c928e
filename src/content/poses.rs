//! Finds the poses of the heroes and monsters among the art.

use serde_json::Value;

use super::Content;
use crate::{
    art::{Art, CreatureKind, Pose, Strip},
    config::ConfigError,
    levels::id::Id,
    platform::assets::Layer,
};

/// One pose of the creatures that have this picture.
pub(crate) struct FoundPose<'a> {
    pub(crate) picture: &'a Id,
    pub(crate) pose: Pose,
    pub(crate) strip: Result<&'a Strip, ConfigError>,
}

impl Content {
    /// Every pose that the art has for a hero or a monster.
    pub(crate) fn poses<'a>(&'a self, art: &'a Art) -> impl Iterator<Item = FoundPose<'a>> {
        let heroes = self.heroes.values().map(|hero| (&hero.picture, CreatureKind::Hero));
        let monsters = self.monsters.values().map(|it| (&it.picture, CreatureKind::Monster));
        heroes.chain(monsters).flat_map(move |(picture, kind)| {
            kind.poses().iter().filter_map(move |&pose| {
                let strip = art.pose(picture, kind, pose)?;
                let is_built_in = strip.as_ref().is_ok_and(|strip| {
                    strip.file.as_ref().is_some_and(|file| file.layer == Layer::BuiltIn)
                });
                (is_built_in || !self.names_picture(&pose.of(picture))).then_some(FoundPose {
                    picture,
                    pose,
                    strip,
                })
            })
        })
    }

    /// Whether a content file names this picture. A mod may call the picture of an attack
    /// `wisp-strike`, and that is no pose of the wisp.
    fn names_picture(&self, name: &str) -> bool {
        self.merged.values().any(|thing| holds_name(&thing.table.to_json().into(), name))
    }
}

fn holds_name(value: &Value, name: &str) -> bool {
    match value {
        Value::String(text) => text.trim().to_lowercase().trim_end_matches(".png") == name,
        Value::Object(keys) => keys.values().any(|value| holds_name(value, name)),
        _ => false,
    }
}
