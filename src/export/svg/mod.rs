//! A page to print, black on white: a heading, the level as large as fits, and a legend.

mod board;
mod drawing;
mod dungeon;
mod maze;
pub(crate) mod sheet;
mod things;

use std::io::{self, Write};

use svg::{
    Document, Node,
    node::{
        Blob,
        element::{Group, Rectangle, Text, Title},
    },
};

use super::{Paper, shown_level::ShownLevel, tmx::fit_for_xml};
use crate::levels::Layout;
use drawing::{SvgDrawing, TILE};

/// The page's measures are in tenths of a millimetre.
const MARGIN: f64 = 120.0;
const HEADING: f64 = 90.0;
const LEGEND_LINE: f64 = 54.0;
const LEGEND_TYPE: f64 = 27.0;
const ICON: f64 = 44.0;
/// A tile is never drawn larger than an inch, which suits miniatures.
const LARGEST_TILE: f64 = 254.0;
/// Letters of the seed that the heading has room for. The file's title has all of them.
const LONGEST_SEED: usize = 32;
const LONGEST_ENTRY: usize = 32;
/// The share of the page's height that the legend may take. A longer legend is set smaller.
const LEGEND_SHARE: f64 = 0.2;

pub(super) fn write(shown_level: &ShownLevel, paper: Paper, out: &mut dyn Write) -> io::Result<()> {
    let level = shown_level.level;
    let (name, SvgDrawing { frame, body, legend, note }) = draw(shown_level);
    let [short, long]: [f64; 2] = match paper {
        Paper::A4 => [2100.0, 2970.0],
        Paper::A3 => [2970.0, 4200.0],
        Paper::Letter => [2159.0, 2794.0],
    };
    let [across, down] = [frame.width, frame.height].map(|tiles| f64::from(tiles * TILE));
    let [width, height] = if across > 1.1 * down { [long, short] } else { [short, long] };

    let sizes = std::iter::successors(Some(1.0), |size| Some(size * 0.9));
    let set = |size: f64| {
        let (legend, height) = lay_out_legend(legend.clone(), (width - 2.0 * MARGIN) / size);
        (legend, height * size, size)
    };
    let (legend, legend_height, size) = sizes
        .map(set)
        .find(|&(_, legend_height, _)| legend_height <= LEGEND_SHARE * height)
        .expect("it shrinks");
    let space = [width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADING - legend_height];
    let scale = (space[0] / across).min(space[1] / down).min(LARGEST_TILE / f64::from(TILE));
    let left = (width - across * scale) / 2.0 - f64::from(frame.x * TILE) * scale;
    let top =
        MARGIN + HEADING + (space[1] - down * scale) / 2.0 - f64::from(frame.y * TILE) * scale;

    let seed = fit_for_xml(level.seed.as_str());
    let heading = |text: String| Text::new(text).set("y", MARGIN + 40.0);
    let page = blank_page(format!("{name} {seed}"), width, height)
        .set("width", format!("{}mm", width / 10.0))
        .set("height", format!("{}mm", height / 10.0))
        .add(
            heading(format!("{name} {}", truncated(&seed, LONGEST_SEED)))
                .set("x", MARGIN)
                .set("font-size", 42)
                .set("font-weight", "bold"),
        )
        .add(
            heading(note)
                .set("x", width - MARGIN)
                .set("font-size", LEGEND_TYPE)
                .set("text-anchor", "end"),
        )
        .add(
            body.set("id", "map")
                .set("transform", format!("translate({left:.2} {top:.2}) scale({scale:.5})")),
        )
        .add(legend.set(
            "transform",
            format!("translate({MARGIN} {:.1}) scale({size:.3})", height - MARGIN - legend_height),
        ));
    write_page(&page, out)
}

/// What a heading calls the level's scene, and the level's drawing.
fn draw(shown_level: &ShownLevel) -> (&'static str, SvgDrawing) {
    match &shown_level.level.layout {
        Layout::Dungeon(_) => ("Dungeon", dungeon::draw(shown_level)),
        Layout::Maze(maze) => ("Maze", maze::draw(shown_level, maze)),
        Layout::Minefield(_) => ("Minefield", board::draw(shown_level)),
    }
}

/// A white page with the symbols that drawings refer to.
fn blank_page(title: String, width: f64, height: f64) -> Document {
    Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("viewBox", (0, 0, width, height))
        .set("font-family", "Helvetica, Arial, sans-serif")
        .add(Title::new(title))
        .add(Blob::new(include_str!("symbols.xml")))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "#fff"))
}

fn write_page(page: &Document, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{page}")
}

/// Lays the legend out in columns as wide as its longest entry. Returns it with its height.
fn lay_out_legend(entries: Vec<(Group, String)>, width: f64) -> (Group, f64) {
    let longest = entries
        .iter()
        .map(|(_, words)| words.chars().count())
        .max()
        .unwrap_or(0)
        .min(LONGEST_ENTRY);
    let column = 2.0 * ICON + 0.56 * LEGEND_TYPE * longest as f64;
    let rows = entries.len().div_ceil(((width / column) as usize).max(1));
    let mut legend = Group::new().set("id", "legend").set("font-size", LEGEND_TYPE);
    for (nth, (icon, words)) in entries.into_iter().enumerate() {
        let (x, y) = ((nth / rows) as f64 * column, (0.5 + (nth % rows) as f64) * LEGEND_LINE);
        legend.append(
            icon.set(
                "transform",
                format!("translate({x:.1} {y}) scale({})", ICON / f64::from(TILE)),
            ),
        );
        legend.append(
            Text::new(truncated(&words, LONGEST_ENTRY))
                .set("x", format!("{:.1}", x + 1.25 * ICON))
                .set("y", y + 0.72 * ICON),
        );
    }
    (legend, if rows == 0 { 0.0 } else { (rows as f64 + 0.5) * LEGEND_LINE })
}

fn truncated(text: &str, letters: usize) -> String {
    text.chars().take(letters).chain(text.chars().nth(letters).map(|_| '…')).collect()
}
