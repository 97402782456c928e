//! The ready-made configs under `assets/presets/`.

use std::path::Path;

use super::{Config, source};
use crate::{
    levels::Scene,
    platform::assets::{Bundled, bundled},
};

pub(crate) struct Preset {
    pub(crate) name: &'static str,
    /// The scene that it tunes.
    pub(crate) scene: Scene,
    pub(super) file: Bundled,
}

macro_rules! presets {
    ($($name:literal: $scene:ident),+) => {
        &[$(Preset { name: $name, scene: Scene::$scene, file: bundled!("presets/", $name, ".toml") }),+]
    };
}

pub(crate) static PRESETS: &[Preset] = presets! {
    "catacombs": Dungeon, "great-halls": Dungeon, "caverns": Dungeon, "grid": Dungeon,
    "hall-and-cells": Dungeon, "key-hunt": Dungeon, "long-maze": Maze,
    "beginner": Minefield, "intermediate": Minefield, "expert": Minefield
};

impl Preset {
    pub(crate) fn load(&self) -> Result<Config, String> {
        self.file.load(|bytes| {
            let settings = source::parse(bytes, Path::new(self.file.name));
            settings
                .and_then(|settings| Config::resolve(&settings))
                .map_err(|error| error.to_string())
        })
    }
}
