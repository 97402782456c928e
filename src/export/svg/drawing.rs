//! The drawing of a level for an SVG page, and the helpers that every scene draws with.

use std::fmt::Write;

use svg::{
    Node,
    node::element::{Group, Path, Text, Use},
};

use crate::{
    export::tmx::fit_for_xml,
    levels::grid::{Area, Axis, Pos, Side},
};

/// Units along the side of a square of the drawing, and of each symbol in `symbols.xml`.
pub(super) const TILE: i32 = 20;

pub(super) struct SvgDrawing {
    /// The squares that are to fit the page.
    pub(super) frame: Area,
    pub(super) body: Group,
    /// The legend's entries. Each is an icon one square large, and what it means.
    pub(super) legend: Vec<(Group, String)>,
    /// A few words opposite the heading.
    pub(super) note: String,
}

impl SvgDrawing {
    pub(super) fn new(frame: Area, note: impl Into<String>) -> Self {
        Self { frame, body: Group::new(), legend: Vec::new(), note: note.into() }
    }

    pub(super) fn add(&mut self, node: impl Node) {
        self.body.append(node);
    }

    /// Puts a symbol on a square, and into the legend.
    pub(super) fn mark(&mut self, name: &str, square: Pos, meaning: &str) {
        self.add(symbol(name, square));
        self.explain(meaning, || Group::new().add(symbol(name, Pos::default())));
    }

    /// As [`Self::mark`], with the symbol's top turned to this side.
    pub(super) fn mark_turned(&mut self, name: &str, square: Pos, heading: Side, meaning: &str) {
        self.add(turned_symbol(name, square, heading));
        self.explain(meaning, || Group::new().add(symbol(name, Pos::default())));
    }

    /// Adds an entry to the legend, unless it has that meaning already.
    pub(super) fn explain(&mut self, meaning: &str, icon: impl FnOnce() -> Group) {
        let meaning = fit_for_xml(meaning);
        if self.legend.iter().all(|(_, known)| *known != meaning) {
            self.legend.push((icon(), meaning));
        }
    }

    /// Draws a route as a dotted line from the middle of each square to the next.
    pub(super) fn trace_route(&mut self, route: impl Iterator<Item = Pos>) {
        let mut path = String::new();
        for Pos { x, y } in route {
            let verb = if path.is_empty() { 'M' } else { 'L' };
            _ = write!(path, "{verb}{} {}", x * TILE + TILE / 2, y * TILE + TILE / 2);
        }
        let dotted = |path| {
            line(path, 4.0).set("stroke-dasharray", "0.01 6.657").set("stroke-linecap", "round")
        };
        if !path.is_empty() {
            self.add(dotted(path).set("id", "route"));
            self.explain("the way through", || Group::new().add(dotted("M3 10H18".to_owned())));
        }
    }
}

pub(super) fn symbol(name: &str, square: Pos) -> Use {
    Use::new()
        .set("xlink:href", format!("#{name}"))
        .set("x", square.x * TILE)
        .set("y", square.y * TILE)
}

pub(super) fn turned_symbol(name: &str, square: Pos, heading: Side) -> Use {
    let [x, y] = [square.x, square.y].map(|at| at * TILE + TILE / 2);
    symbol(name, square).set("transform", format!("rotate({} {x} {y})", 90 * heading as i32))
}

pub(super) fn line(path: impl Into<String>, width: f64) -> Path {
    Path::new()
        .set("d", path.into())
        .set("fill", "none")
        .set("stroke", "#000")
        .set("stroke-width", width)
}

/// A bold text that is centred on a square.
pub(super) fn label(words: impl ToString, square: Pos, size: i32) -> Text {
    Text::new(fit_for_xml(&words.to_string()))
        .set("x", square.x * TILE + TILE / 2)
        .set("y", square.y * TILE + TILE / 2 + (size * 36 + 50) / 100)
        .set("font-size", size)
        .set("font-weight", "bold")
        .set("text-anchor", "middle")
}

/// Closed loops of corners, as the data of a path.
pub(super) fn loops(loops: &[Vec<Pos>]) -> String {
    let mut path = String::new();
    for corners in loops {
        for (nth, Pos { x, y }) in corners.iter().enumerate() {
            _ = write!(path, "{}{} {}", if nth == 0 { 'M' } else { 'L' }, x * TILE, y * TILE);
        }
        path.push('Z');
    }
    path
}

/// The path data of lines along the squares' sides, each as long as it can be. `is_drawn` decides
/// the side between two neighbouring squares, and gets the western or northern one first.
pub(super) fn grid_lines(area: Area, is_drawn: impl Fn(Pos, Pos) -> bool) -> String {
    let mut path = String::new();
    for (axis, verb) in [(Axis::X, 'h'), (Axis::Y, 'v')] {
        let area = axis.area_as_x(area);
        for y in area.y..=area.bottom() {
            let sides = (area.x..area.right())
                .map(|x| (x, is_drawn(axis.as_x(Pos::new(x, y - 1)), axis.as_x(Pos::new(x, y)))));
            for run in sides
                .collect::<Vec<_>>()
                .chunk_by(|(_, left), (_, right)| left == right)
                .filter(|run| matches!(run, [(_, true), ..]))
            {
                let first = axis.as_x(Pos::new(run[0].0, y));
                _ = write!(
                    path,
                    "M{} {}{verb}{}",
                    first.x * TILE,
                    first.y * TILE,
                    run.len() as i32 * TILE
                );
            }
        }
    }
    path
}

/// The smallest rectangle that holds the squares. There must be at least one square.
pub(super) fn bounding_area(squares: impl Iterator<Item = Pos>) -> Area {
    let ends = squares.map(|pos| (pos, pos)).reduce(|(least, most), (pos, _)| {
        (
            Pos::new(least.x.min(pos.x), least.y.min(pos.y)),
            Pos::new(most.x.max(pos.x), most.y.max(pos.y)),
        )
    });
    ends.map(|(least, most)| Area::spanning(least, most)).expect("a level has floor")
}
