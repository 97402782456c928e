//! The PNG files that hold many pictures each. `assets/art/sheets.toml` says where each one lies.

use std::{collections::BTreeMap, sync::LazyLock};

use image::{GenericImageView, RgbaImage, imageops};
use strum::{EnumString, IntoStaticStr};
use toml_edit::DocumentMut;

use super::{
    TILE_PIXELS,
    strip::{Strip, decode_png},
};
use crate::{config::ConfigError, platform::assets::AssetFile};

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Sheet {
    Tiles,
    Actors,
    Large,
    Palettes,
    Font,
    /// Any file whose name begins with [`BIOME_PREFIX`].
    #[strum(disabled)]
    Biome,
}

pub(super) const BIOME_PREFIX: &str = "biome-";

#[derive(Clone)]
pub(crate) struct BiomeSheet {
    pub(super) image: RgbaImage,
    pub(crate) file: AssetFile,
}

impl BiomeSheet {
    pub(super) fn decode(file: &AssetFile) -> Result<Self, ConfigError> {
        Ok(Self { image: Sheet::Biome.decode(file)?, file: file.clone() })
    }

    /// The pictures that are not left blank.
    pub(super) fn drawn(&self) -> impl Iterator<Item = (String, Strip)> {
        Sheet::Biome
            .cut(&self.image)
            .filter(|(_, strip)| strip.image.pixels().any(|pixel| pixel[3] > 0))
    }
}

static PLACES: LazyLock<DocumentMut> = LazyLock::new(|| {
    include_str!("../../assets/art/sheets.toml").parse().expect("the table is valid")
});

impl Sheet {
    pub(super) fn name(self) -> &'static str {
        if self == Self::Biome { "biome" } else { self.into() }
    }

    pub(super) fn decode(self, file: &AssetFile) -> Result<RgbaImage, ConfigError> {
        decode_png(file, |width, height| match self {
            Self::Tiles => (256, 256),
            Self::Actors => (64, 96),
            Self::Large => (128, 64),
            Self::Palettes => (width.min(256), height.min(256)),
            Self::Font => (760, 10),
            Self::Biome => (256, 352),
        })
    }

    /// For each picture on the sheet, its first cell and its number of frames.
    pub(super) fn places(self) -> BTreeMap<&'static str, [u32; 2]> {
        let place = |item: &toml_edit::Item| {
            [0, 1].map(|index| item[index].as_integer().expect("a place is two numbers") as u32)
        };
        let table = PLACES[self.name()].as_table().into_iter().flatten();
        table.map(|(name, item)| (name, place(item))).collect()
    }

    pub(super) fn cut(self, sheet: &RgbaImage) -> impl Iterator<Item = (String, Strip)> {
        let side = if self == Self::Large { 2 * TILE_PIXELS } else { TILE_PIXELS };
        let columns = sheet.width() / side;
        self.places().into_iter().map(move |(name, [first, frames])| {
            let mut image = RgbaImage::new(frames * side, side);
            for (frame, cell) in (0..).zip(first..first + frames) {
                let view = sheet.view(cell % columns * side, cell / columns * side, side, side);
                imageops::replace(&mut image, &*view, frame * i64::from(side), 0);
            }
            (name.to_owned(), Strip { image, file: None })
        })
    }
}
