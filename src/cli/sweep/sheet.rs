//! `sweep --sheet`

use std::path::Path;

use crate::{
    cli::failure::Failure,
    config::{Config, source::Source},
    content::loaded::Loaded,
    export::{png, sheet},
    levels::{Scene, Seed},
    platform::files::Staged,
};

pub(super) fn draw_sheet(
    source: &Source,
    config: &Config,
    seeds: impl Iterator<Item = u64>,
    scene: Scene,
    path: &Path,
) -> Result<(), Failure> {
    let loaded = Loaded::from_disk(source.mods().as_deref());
    let art = loaded.whole_art().map_err(Failure::art)?;
    let thumbnail =
        |seed| config.generate(scene, &Seed::new(seed)).map(|level| sheet::thumbnail(&level, art));
    let thumbnails: Vec<_> =
        seeds.take(sheet::CAPACITY).map(thumbnail).collect::<Result<_, _>>()?;
    Ok(Staged::write(path, |out| png::encode(&sheet::arrange(&thumbnails), out))?.commit()?)
}
