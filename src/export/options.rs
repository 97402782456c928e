//! The options of an export, and the check that they suit a level.

use clap::ValueEnum;

use super::png;
use crate::{art::TILE_PIXELS, config::ConfigError, levels::Scene};

/// The most pixels along a side of a picture. Graphics cards, and so browsers, take no more.
const MOST_PIXELS: i32 = 16_384;
const MOST_SCALE: u32 = 16;
/// The most tiles along a side of a printed level. That is enough for every dungeon, and for every
/// maze that can be played.
const MOST_PRINTED: i32 = 1025;

/// The forms in which a level can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// A character to a tile
    Text,
    /// One object on one line
    Json,
    /// A picture in the game's art
    Png,
    /// A map for the Tiled editor
    Tmx,
    /// The classic +---+ drawing, for mazes
    Ascii,
    /// A page to print, black on white
    Svg,
    /// Universal VTT, for virtual tabletops
    #[value(alias = "dd2vtt", alias = "df2vtt")]
    Uvtt,
}

/// Whom a copy is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Audience {
    /// It shows everything
    Keeper,
    /// It leaves out secrets, keys, spawns and answers
    Players,
}

/// The page that an SVG is fitted to. It is turned to suit the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm
    A4,
    /// 297 by 420 mm
    A3,
    /// 8.5 by 11 inches
    Letter,
}

/// A format, and how it is to be drawn. [`Self::write`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Export {
    pub(crate) format: Format,
    pub(crate) solution: bool,
    pub(crate) copy: Option<Audience>,
    pub(crate) scale: Option<u32>,
    pub(crate) paper: Option<Paper>,
}

/// How much of a level a drawing reveals.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shown {
    Everything,
    /// The layout, and the props outside secret rooms. Whatever moves or is taken is left to
    /// tokens.
    Scenery,
    /// No more than the hero could see.
    Layout,
}

impl Export {
    /// An export in this format, with the format's default for every option.
    pub fn new(format: Format) -> Self {
        Self { format, solution: false, copy: None, scale: None, paper: None }
    }

    /// Whether to add the shortest route, or to a drawn minefield its answer.
    pub fn solution(self, solution: bool) -> Self {
        Self { solution, ..self }
    }

    /// Whose copy it is, for SVG, PNG and Universal VTT. Without this a printed maze or board is a
    /// puzzle, a tabletop's file has no secrets, spawns, keys or answers, and anything else shows
    /// everything.
    pub fn copy(self, audience: Audience) -> Self {
        Self { copy: Some(audience), ..self }
    }

    /// Enlarges a picture 1 to 16 times, from 16 pixels a tile. The default is 1 for PNG and 4 for
    /// Universal VTT.
    pub fn scale(self, times: u32) -> Self {
        Self { scale: Some(times), ..self }
    }

    /// The size of the page. It is for SVG alone, and is A4 unless this is given.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper: Some(paper), ..self }
    }

    pub(super) fn scale_factor(&self) -> u32 {
        self.scale.unwrap_or(if self.format == Format::Uvtt { 4 } else { 1 })
    }

    pub(super) fn shown(&self, scene: Scene) -> Shown {
        match (self.copy, self.format) {
            (Some(Audience::Players), _) => Shown::Layout,
            (None, Format::Svg) if scene != Scene::Dungeon => Shown::Layout,
            (None, Format::Uvtt) => Shown::Scenery,
            _ => Shown::Everything,
        }
    }

    /// Refuses options that do not suit the format or the level. `size` is the level's size in
    /// tiles, if that is known yet.
    pub(crate) fn check(&self, scene: Scene, size: Option<[i32; 2]>) -> Result<(), ConfigError> {
        use Format::{Ascii, Png, Svg, Uvtt};
        let name = self.format.name();
        let misplaced = [
            (
                self.copy == Some(Audience::Players),
                "players' copy",
                &[Svg, Png, Uvtt, Ascii][..],
                "svg, png or uvtt",
            ),
            (self.scale.is_some(), "scale", &[Png, Uvtt], "png or uvtt"),
            (self.paper.is_some(), "paper", &[Svg], "svg"),
        ];
        if let Some((_, option, _, suited)) = misplaced
            .iter()
            .find(|(is_given, _, formats, _)| *is_given && !formats.contains(&self.format))
        {
            return Err(ConfigError::new(
                format!("the {name} format has no {option}"),
                format!("use {suited}, or leave that out"),
            ));
        }
        if self.format == Ascii && scene != Scene::Maze {
            return Err(ConfigError::new("the ascii format is for mazes", "use --format text"));
        }
        if !(1..=MOST_SCALE).contains(&self.scale_factor()) {
            return Err(ConfigError::new(
                format!("a scale of {} is out of range", self.scale_factor()),
                format!("use 1 to {MOST_SCALE}"),
            ));
        }
        size.map_or(Ok(()), |size| self.check_size(scene, size))
    }

    fn check_size(&self, scene: Scene, [width, height]: [i32; 2]) -> Result<(), ConfigError> {
        let (longest, name) = (width.max(height), self.format.name());
        let most = match self.format {
            Format::Svg => MOST_PRINTED,
            Format::Uvtt => (png::LONGEST_SIDE / TILE_PIXELS) as i32,
            _ => i32::MAX,
        };
        if longest > most {
            let help = if scene == Scene::Maze {
                let [plain, wider, widest] = [2, 3, 4].map(|pitch| (most - 1) / pitch);
                format!(
                    "use at most {plain} cells a side, or png; a passage_width of 2 allows {wider}, and 3 allows {widest}"
                )
            } else {
                format!("use at most {most} tiles a side, or png")
            };
            let cause =
                format!("a {scene} of {width}×{height} tiles is too large for the {name} format");
            return Err(ConfigError::new(cause, help));
        }
        let pixels = longest * png::tile_pixels(longest) as i32;
        if matches!(self.format, Format::Png | Format::Uvtt)
            && pixels * self.scale_factor() as i32 > MOST_PIXELS
        {
            let cause = format!(
                "the picture would be {} pixels long, and the most is {MOST_PIXELS}",
                pixels * self.scale_factor() as i32
            );
            return Err(ConfigError::new(
                cause,
                format!("use a scale of at most {}", MOST_PIXELS / pixels),
            ));
        }
        Ok(())
    }
}

impl Format {
    pub(crate) fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    pub(crate) fn needs_art(self) -> bool {
        matches!(self, Self::Png | Self::Tmx | Self::Uvtt)
    }

    pub(crate) fn holds_one_level(self) -> bool {
        self.needs_art() || self == Self::Svg
    }
}
