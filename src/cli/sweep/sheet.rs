//! `sweep --sheet`

use std::path::Path;

use super::series::Series;
use crate::{
    cli::{failure::Failure, inputs::Inputs, options::checked_extension},
    config::ConfigError,
    export::{Export, Format, sheet, shown_level::ShownLevel, svg},
    platform::files::Staged,
};

/// The format that the name of a sheet asks for.
pub(super) fn format_of(path: &Path) -> Result<Format, ConfigError> {
    let extension = checked_extension("--sheet", path, &["png", "svg"])?;
    Ok(if extension.as_deref() == Some("svg") { Format::Svg } else { Format::Png })
}

pub(super) fn draw_sheet(
    inputs: &Inputs,
    series: &Series,
    seeds: impl Iterator<Item = u64>,
    path: &Path,
) -> Result<(), Failure> {
    let seeds: Vec<_> = seeds.take(sheet::CAPACITY).collect();
    let staged = if format_of(path)? == Format::Svg {
        let (scene, size) = series.plan(seeds[0]).recipe.extent();
        Export::new(Format::Svg).check(scene, size)?;
        let thumbnails = draw_each(inputs, series, &seeds, svg::sheet::thumbnail)?;
        Staged::write(path, |out| svg::sheet::write(thumbnails, out))
    } else {
        inputs.loaded.whole_art().map_err(Failure::art)?;
        let thumbnails = draw_each(inputs, series, &seeds, sheet::thumbnail)?;
        Staged::write(path, |out| {
            crate::platform::png::encode(&sheet::arrange(&thumbnails), 1, out)
        })
    };
    Ok(staged?.commit()?)
}

fn draw_each<T>(
    Inputs { loaded, content, .. }: &Inputs,
    series: &Series,
    seeds: &[u64],
    draw: fn(&ShownLevel, u64) -> T,
) -> Result<Vec<T>, ConfigError> {
    let thumbnail = |&seed| {
        let plan = series.plan(seed);
        let level = &series.generate(&plan, seed)?;
        // What is scattered would be specks, but what a map holds is part of its look.
        let spawns = &plan.stock.marked_spawns(level);
        let art = &loaded.art;
        Ok(draw(&ShownLevel { level, route: &[], spawns, shows_secrets: true, art, content }, seed))
    };
    seeds.iter().map(thumbnail).collect()
}
