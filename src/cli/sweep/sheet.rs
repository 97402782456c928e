//! `sweep --sheet`

use std::path::Path;

use crate::{
    art::Sheet,
    cli::Failure,
    config::{Config, source::Source},
    export::{png, sheet},
    levels::{Scene, Seed},
    platform::files::Staged,
};

pub(super) fn draw_sheet(
    _: &Source,
    config: &Config,
    seeds: impl Iterator<Item = u64>,
    scene: Scene,
    path: &Path,
) -> Result<(), Failure> {
    let (tiles, font) = (
        Sheet::Tiles.load().map_err(Failure::Failed)?,
        Sheet::Font.load().map_err(Failure::Failed)?,
    );
    let thumbnail = |seed| {
        config
            .generate(scene, &Seed::new(seed))
            .map(|level| sheet::thumbnail(&level, &tiles, &font))
    };
    let thumbnails: Vec<_> =
        seeds.take(sheet::CAPACITY).map(thumbnail).collect::<Result<_, _>>()?;
    Ok(Staged::write(path, |out| png::encode(&sheet::arrange(&thumbnails), out))?.commit()?)
}
