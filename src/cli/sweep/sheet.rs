//! `sweep --sheet`

use std::path::Path;

use super::series::Series;
use crate::{
    cli::{failure::Failure, inputs::Inputs},
    config::ConfigError,
    export::{png, sheet, tableau::Tableau},
    platform::files::Staged,
};

pub(super) fn draw_sheet(
    Inputs { loaded, content, .. }: &Inputs,
    series: &Series,
    seeds: impl Iterator<Item = u64>,
    path: &Path,
) -> Result<(), Failure> {
    let art = loaded.whole_art().map_err(Failure::art)?;
    let thumbnail = |seed| -> Result<_, ConfigError> {
        let plan = series.plan(seed);
        let level = &series.generate(&plan, seed)?;
        // What is scattered would be specks, but what a map holds is part of its look.
        let spawns = &plan.stock.marked_spawns(level);
        Ok(sheet::thumbnail(
            &Tableau { level, route: &[], spawns, tells_all: true, art, content },
            seed,
        ))
    };
    let thumbnails: Vec<_> =
        seeds.take(sheet::CAPACITY).map(thumbnail).collect::<Result<_, _>>()?;
    Ok(Staged::write(path, |out| png::encode(&sheet::arrange(&thumbnails), 1, out))?.commit()?)
}
