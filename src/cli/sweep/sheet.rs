//! `sweep --sheet`

use std::path::Path;

use super::series::{Planned, Series};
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
    series: &[Series],
    seeds: impl Iterator<Item = u64>,
    path: &Path,
) -> Result<(), Failure> {
    let with_level = |seed| Some((seed, series.iter().find_map(|it| it.levels(seed).pop())?));
    let levels: Vec<_> = seeds.filter_map(with_level).take(sheet::CAPACITY).collect();
    let staged = if format_of(path)? == Format::Svg {
        for (scene, size) in levels.iter().map(|(_, planned)| planned.plan.recipe.extent()) {
            Export::new(Format::Svg).check(scene, size)?;
        }
        let thumbnails = draw_each(inputs, &levels, svg::sheet::thumbnail)?;
        Staged::write(path, |out| svg::sheet::write(thumbnails, out))
    } else {
        inputs.loaded.whole_art().map_err(Failure::art)?;
        let thumbnails = draw_each(inputs, &levels, sheet::thumbnail)?;
        Staged::write(path, |out| {
            crate::platform::png::encode(&sheet::arrange(&thumbnails), 1, out)
        })
    };
    Ok(staged?.commit()?)
}

fn draw_each<T>(
    Inputs { loaded, content, .. }: &Inputs,
    levels: &[(u64, Planned)],
    draw: fn(&ShownLevel, u64) -> T,
) -> Result<Vec<T>, ConfigError> {
    let thumbnail = |(seed, planned): &(u64, Planned)| {
        let level = &planned.generate()?;
        // What is scattered would be specks, but what a map holds is part of its look.
        let spawns = &planned.plan.stock.marked_spawns(level);
        let art = &loaded.art;
        Ok(draw(
            &ShownLevel { level, route: &[], spawns, shows_secrets: true, art, content },
            *seed,
        ))
    };
    levels.iter().map(thumbnail).collect()
}
