//! `sweep --sheet`

use std::path::Path;

use super::series::Series;
use crate::{
    cli::failure::Failure,
    config::source::Source,
    content::loaded::Loaded,
    export::{png, sheet},
    platform::files::Staged,
};

pub(super) fn draw_sheet(
    source: &Source,
    series: &Series,
    seeds: impl Iterator<Item = u64>,
    path: &Path,
) -> Result<(), Failure> {
    let loaded = Loaded::from_disk(source.mods().as_deref());
    let art = loaded.whole_art().map_err(Failure::art)?;
    let thumbnail = |seed| series.generate(seed).map(|level| sheet::thumbnail(&level, seed, art));
    let thumbnails: Vec<_> =
        seeds.take(sheet::CAPACITY).map(thumbnail).collect::<Result<_, _>>()?;
    Ok(Staged::write(path, |out| png::encode(&sheet::arrange(&thumbnails), out))?.commit()?)
}
