//! Loads the art and the content from the binary, the player's replacements and folders of mods.

mod misplaced;
mod not_loaded;

use std::{path::PathBuf, sync::Arc};

use super::Content;
use crate::{
    art::Art,
    config::ConfigError,
    platform::{
        assets::{self, AssetFile, Layer},
        mods,
    },
};

/// The files, the art and the content from one reading of the disk.
pub(crate) struct Loaded {
    /// Every file, the built-in ones first.
    pub(crate) files: Vec<AssetFile>,
    /// The art, with the built-in picture or sound wherever a replacement cannot be used.
    pub(crate) art: Art,
    art_faults: Vec<ConfigError>,
    pub(crate) content: Result<Arc<Content>, ConfigError>,
}

impl Loaded {
    /// Loads everything. The folders of mods apply in order.
    pub(crate) fn from_disk(mods: &[PathBuf]) -> Self {
        let mut files = assets::built_in();
        let (replacements, unreadable) = assets::replacements(&files);
        files.extend(replacements);
        let mut unusable = Vec::new();
        for (pack, folder) in mods.iter().enumerate() {
            let (mut in_folder, faults) = mods::read(folder);
            unusable.extend(faults.into_iter().chain(misplaced::take_out(&mut in_folder, folder)));
            files.extend(in_folder.into_iter().map(|file| AssetFile { pack, ..file }));
        }
        let mut loaded = Self::from_files(files);
        loaded.art_faults.extend(unreadable.into_iter().map(ConfigError::from));
        let mistakes =
            unusable.into_iter().map(ConfigError::from).chain(loaded.content.clone().err());
        loaded.content = ConfigError::combine(mistakes).and(loaded.content);
        loaded
    }

    pub(crate) fn from_files(files: Vec<AssetFile>) -> Self {
        if files.iter().all(|file| file.layer == Layer::BuiltIn) {
            let (art, content) = (Art::built_in().clone(), Ok(Content::built_in()));
            return Self { files, art, art_faults: Vec::new(), content };
        }
        let (art, mut art_faults) = Art::load(&files);
        let content = Content::read(&files, &art).map(Arc::new);
        let poses = content.iter().flat_map(|content| content.poses(&art));
        art_faults.extend(poses.filter_map(|found| found.strip.err()));
        Self { files, art, art_faults, content }
    }

    /// The art, unless any of it had to be passed over.
    pub(crate) fn whole_art(&self) -> Result<&Art, ConfigError> {
        ConfigError::combine(self.art_faults.iter().cloned()).map(|()| &self.art)
    }

    /// Lists everything that is wrong with the content or the art.
    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        ConfigError::combine(self.content.clone().err().into_iter().chain(self.whole_art().err()))
    }
}
