//! `deepwarren generate`

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum};

use super::{
    ConfigFlags, Failure,
    failure::tell,
    options::{Seeds, parse_seeds, scene_parser},
};
use crate::{
    art::TileSheet,
    config::Config,
    content::loaded::Loaded,
    export::{ascii, json, png, text, tmx},
    levels::{Scene, Seed, id::DrawTable, stock::stock},
    platform::files::Staged,
};

#[derive(Args)]
pub(super) struct Generate {
    #[arg(value_parser = scene_parser(), ignore_case = true)]
    scene: Scene,
    /// Without it the extension of --output decides, or else it is text
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the shortest route from the start to the exit
    #[arg(long)]
    solution: bool,
    /// One level for each seed from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Option<Seeds>,
    #[command(flatten)]
    config: ConfigFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Png,
    Tmx,
    /// The classic +---+ drawing, for mazes
    Ascii,
}

/// One level, or a range of them, on its way out.
struct Job<'a> {
    config: Config,
    tiles: &'a TileSheet,
    monsters: DrawTable,
    scene: Scene,
    format: Format,
    solution: bool,
    /// Where a Tiled map's tile sheet goes.
    tileset: Option<&'a Path>,
}

impl Generate {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let format = self.format()?;
        let flags = self.config.after(before);
        let source = if self.seeds.is_some() { flags.source_for_range() } else { flags.source() }?;
        let config = source.load()?;
        let loaded = Loaded::from_disk(source.mods().as_deref());
        if matches!(format, Format::Png | Format::Tmx) {
            loaded.whole_art().map_err(Failure::art)?;
        }
        let (tiles, monsters) = (&loaded.art.tiles, loaded.content?.monster_table());
        let mut seeds: Box<dyn Iterator<Item = Seed>> = match self.seeds {
            Some(seeds) => Box::new(seeds.map(Seed::new)),
            None => {
                let seed = config.seed_or_fresh();
                if config.seed.is_none() {
                    tell(format!("seed {seed}: add --seed {seed} to get this level again"));
                }
                Box::new(std::iter::once(seed))
            }
        };
        let tileset = self
            .output
            .as_ref()
            .filter(|_| format == Format::Tmx)
            .map(|path| path.with_extension("tiles.png"));
        let job = Job {
            config,
            tiles,
            monsters,
            scene: self.scene,
            format,
            solution: self.solution,
            tileset: tileset.as_deref(),
        };
        let mut write = |out: &mut dyn Write| seeds.try_for_each(|seed| job.write(&seed, out));
        let Some(path) = &self.output else {
            let mut out = BufWriter::new(io::stdout().lock());
            return write(&mut out).and_then(|()| Ok(out.flush()?));
        };
        // Both files are complete before either replaces an old one.
        let mut files =
            vec![(Staged::write(path, write).map_err(|failure| failure.writing(path))?, path)];
        if let Some(path) = &tileset {
            files.push((
                Staged::write(path, |out| png::encode(&tiles.image, out))
                    .map_err(|error| Failure::from(error).writing(path))?,
                path,
            ));
        }
        files.into_iter().rev().try_for_each(|(file, path)| {
            file.commit().map_err(|error| Failure::from(error).writing(path))
        })
    }

    fn format(&self) -> Result<Format, Failure> {
        let extension = self
            .output
            .as_ref()
            .and_then(|path| path.extension())
            .map(|extension| extension.to_string_lossy().to_lowercase());
        let format = match (self.format, extension.as_deref()) {
            (Some(format), _) => format,
            (None, None | Some("txt")) => Format::Text,
            (None, Some("jsonl" | "ndjson")) => Format::Json,
            (None, Some(other)) => Format::from_str(other, true).map_err(|_| {
                Failure::usage(
                    format!("no format has the extension .{other}"),
                    "use .txt, .json, .png or .tmx, or give --format",
                )
            })?,
        };
        let is_many = self.seeds.as_ref().is_some_and(|seeds| seeds.start() != seeds.end());
        match format {
            Format::Ascii if self.scene != Scene::Maze => {
                Err(Failure::usage("the ascii format is for mazes", "use --format text"))
            }
            Format::Png | Format::Tmx if is_many => Err(Failure::usage(
                "a png or tmx file holds one level",
                "give one --seed, or see many levels with `deepwarren sweep --sheet FILE`",
            )),
            Format::Tmx if self.output.is_none() => {
                Err(Failure::usage("a Tiled map is two files", "give --output level.tmx"))
            }
            Format::Png if self.output.is_none() && io::stdout().is_terminal() => Err(
                Failure::usage("a png cannot be shown in a terminal", "give --output level.png"),
            ),
            _ => Ok(format),
        }
    }
}

impl Job<'_> {
    fn write(&self, seed: &Seed, out: &mut dyn Write) -> Result<(), Failure> {
        let level = self.config.generate(self.scene, seed)?;
        // A minefield's answer is its board, and the ascii form has ends of its own.
        let has_route =
            self.solution && self.scene != Scene::Minefield && self.format != Format::Ascii;
        let route = if has_route { level.route() } else { Vec::new() };
        Ok(match self.format {
            Format::Text => text::write(&level, &route, out),
            Format::Json => {
                let is_playable = self.config.check_playable(self.scene, []).is_ok();
                let spawns = is_playable
                    .then(|| stock(&level, &self.config.spawn_rates, &self.monsters, false));
                json::write(&level, &route, spawns.as_deref(), out)
            }
            Format::Ascii => ascii::write(&level.tiles, self.solution, out),
            Format::Png => png::encode(&png::draw(&level, &route, self.tiles), out),
            Format::Tmx => tmx::write(
                &level,
                &route,
                self.tiles,
                &self.tileset.and_then(Path::file_name).unwrap_or_default().to_string_lossy(),
                out,
            ),
        }?)
    }
}
