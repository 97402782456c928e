//! Pictures and sounds by name, and which picture each tile gets.

mod clip;
pub(crate) mod flat_colours;
mod picture;
mod poses;
mod scenery;
mod sheets;
mod strip;
#[cfg(test)]
pub(crate) mod tests;
mod tile_sheet;
mod zones;

use std::{collections::BTreeMap, sync::LazyLock};

use image::RgbaImage;

use crate::{
    config::ConfigError,
    levels::furniture::CLASSIC,
    platform::assets::{self, AssetFile, Layer},
};
use sheets::{BIOME_PREFIX, BiomeSheet, Sheet};

pub(crate) use clip::Clip;
#[cfg(feature = "game")]
pub(crate) use clip::Decoder;
pub(crate) use picture::Picture;
#[cfg(feature = "game")]
pub(crate) use poses::HERO_FACINGS;
pub(crate) use poses::{CreatureKind, Pose};
pub(crate) use scenery::{Scenery, board_as_opened, fixtures};
pub(crate) use strip::Strip;
pub(crate) use tile_sheet::TileSheet;

/// Pixels along a tile's side.
pub(crate) const TILE_PIXELS: u32 = 16;

/// The hero's picture: four frames each facing south, north and east.
pub(crate) const HERO_PICTURE: &str = "hero";

/// Assets by name, each decoded or with its error. A file with a new name may be no part of the
/// game, so its error counts only once something refers to that name.
pub(crate) type ByName<T> = BTreeMap<String, Result<T, ConfigError>>;

#[derive(Clone)]
pub(crate) struct Art {
    pub(crate) pictures: ByName<Strip>,
    pub(crate) sounds: ByName<Clip>,
    pub(crate) biome_sheets: ByName<BiomeSheet>,
    /// Every [`Picture`], as the classic biome has it.
    pub(crate) tiles: TileSheet,
    /// Row 0 holds colours of the tiles, and each later row what they become on one floor.
    pub(crate) palettes: RgbaImage,
    /// The font: printable ASCII in cells 8 pixels wide.
    pub(crate) font: RgbaImage,
}

impl Art {
    pub(crate) fn built_in() -> &'static Self {
        static ART: LazyLock<Art> = LazyLock::new(|| Art::load(&assets::built_in()).0);
        &ART
    }

    /// Decodes the files. A later file replaces an earlier one of the same name. A replacement that
    /// is not valid is skipped, and is among the errors returned. The built-in files must come
    /// first.
    pub(crate) fn load(files: &[AssetFile]) -> (Self, Vec<ConfigError>) {
        let mut faults = Vec::new();
        let of_type = |extension| files.iter().filter(move |file| file.extension == extension);
        let load_sheet = |sheet: Sheet| {
            let decode = |file| sheet.decode(file).map_err(|fault| faults.push(fault)).ok();
            let mut latest_first = of_type("png").rev().filter(|file| file.name == sheet.name());
            latest_first.find_map(decode).expect("the built-in sheets are valid")
        };
        let [tiles, actors, large, palettes, font] =
            [Sheet::Tiles, Sheet::Actors, Sheet::Large, Sheet::Palettes, Sheet::Font]
                .map(load_sheet);

        let mut biome_sheets = ByName::new();
        let is_biome = |file: &&AssetFile| file.name.starts_with(BIOME_PREFIX);
        faults.extend(
            of_type("png").filter(is_biome).filter_map(|file| {
                insert_decoded(&mut biome_sheets, file, BiomeSheet::decode(file))
            }),
        );
        let classic =
            biome_sheets[&format!("{BIOME_PREFIX}{CLASSIC}")].as_ref().expect("it is built in");
        let cut = [
            (Sheet::Biome, &classic.image),
            (Sheet::Tiles, &tiles),
            (Sheet::Actors, &actors),
            (Sheet::Large, &large),
        ];
        let strips = cut.into_iter().flat_map(|(sheet, image)| sheet.cut(image));
        let mut pictures: ByName<Strip> = strips.map(|(name, strip)| (name, Ok(strip))).collect();
        for file in
            of_type("png").filter(|file| file.name.parse::<Sheet>().is_err() && !is_biome(file))
        {
            // The code relies on the number of frames of each picture that it names.
            let is_fixed =
                file.name == HERO_PICTURE || Picture::NAMES.contains(&file.name.as_str());
            let old = pictures.get(&file.name).and_then(|old| old.as_ref().ok());
            let size = old.filter(|_| is_fixed).map(|old| old.image.dimensions());
            faults.extend(insert_decoded(&mut pictures, file, Strip::decode(file, size)));
        }
        let mut sounds = ByName::new();
        let clips = files.iter().filter(|file| Clip::EXTENSIONS.contains(&&*file.extension));
        faults
            .extend(clips.filter_map(|file| insert_decoded(&mut sounds, file, Clip::check(file))));
        let tiles = TileSheet::new(tiles, &pictures);
        (Self { pictures, sounds, biome_sheets, tiles, palettes, font }, faults)
    }

    /// The tiles, with the pictures of a biome's sheet in place of the classic ones. What the
    /// player has painted anew wins over a sheet that is built in.
    pub(crate) fn tiles_in(&self, sheet: &str) -> TileSheet {
        let mut tiles = self.tiles.clone();
        let Some(Ok(sheet)) = self.biome_sheets.get(sheet) else { return tiles };
        let is_kept = |name: &str| sheet.file.layer == Layer::BuiltIn && self.is_repainted(name);
        sheet
            .drawn()
            .filter(|(name, _)| !is_kept(name))
            .for_each(|(name, strip)| tiles.repaint(&name, &strip));
        tiles
    }

    /// Whether the player has changed a picture, on `tiles.png` or in a file of its own.
    fn is_repainted(&self, name: &str) -> bool {
        let (Ok(now), Ok(built_in)) = (&self.pictures[name], &Self::built_in().pictures[name])
        else {
            return false;
        };
        (now.file.is_some() || Sheet::Tiles.places().contains_key(name))
            && now.image != built_in.image
    }
}

/// Stores a decoded file under its name, unless it is faulty and would replace another. Returns the
/// file's error if that must be reported now: for a replacement, or for a file of a mod.
fn insert_decoded<T>(
    all: &mut ByName<T>,
    file: &AssetFile,
    decoded: Result<T, ConfigError>,
) -> Option<ConfigError> {
    let fault = decoded.as_ref().err().cloned();
    if fault.is_some() && all.contains_key(&file.name) {
        return fault;
    }
    all.insert(file.name.clone(), decoded);
    fault.filter(|_| file.layer == Layer::Mod)
}
