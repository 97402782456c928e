//! A room map, and the ways in which it can be turned, mirrored and stretched.

use std::ops::Range;

use crate::levels::{
    grid::{Area, Grid, Pos},
    id::Id,
    stock::item::Mark,
    terrain::Terrain,
};

use super::Role;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomMap {
    pub(crate) id: Id,
    pub(crate) role: Role,
    pub(crate) weight: u32,
    /// Whether it is kept for a start room that leads to the first board.
    pub(crate) opens_a_run: bool,
    legend: Vec<Glyph>,
    /// The ways in which the map can be turned and mirrored. The one that was drawn comes first,
    /// and no two are alike.
    poses: Vec<Pose>,
}

/// What one character of a map stands for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Glyph {
    /// `None` leaves the tile as it is.
    pub(crate) terrain: Option<Terrain>,
    pub(crate) mark: Option<Mark>,
}

/// A map turned or mirrored one way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pose {
    /// The map's tiles, as indices into the legend.
    pub(crate) cells: Grid<u8>,
    /// The runs of columns, and of rows, that repeat when it is stretched.
    pub(crate) stretch: [Vec<Range<i32>>; 2],
}

/// A pose stretched to a size, and laid on a level.
pub(crate) struct Stamp<'a> {
    pub(crate) area: Area,
    legend: &'a [Glyph],
    cells: &'a Grid<u8>,
    columns: Vec<Line>,
    rows: Vec<Line>,
}

/// A column or a row of a stamp.
#[derive(Clone, Copy)]
struct Line {
    /// The index of the line of the pose that it shows.
    source: i32,
    /// Whether this line is a copy. Where a line repeats, all but the middle one are copies.
    is_copy: bool,
}

impl RoomMap {
    /// Builds a map with all its poses. A map that may not turn is still mirrored from left to
    /// right.
    pub(crate) fn new(
        id: Id,
        role: Role,
        weight: u32,
        legend: Vec<Glyph>,
        drawn: Pose,
        may_turn: bool,
    ) -> Self {
        let turns = std::iter::successors(Some(drawn), |pose| Some(pose.transposed().mirrored()));
        let mut poses = Vec::new();
        for pose in
            turns.take(if may_turn { 4 } else { 1 }).flat_map(|it| [it.clone(), it.mirrored()])
        {
            if !poses.contains(&pose) {
                poses.push(pose);
            }
        }
        Self { id, role, weight, opens_a_run: false, legend, poses }
    }

    /// What the map holds, once for each tile.
    pub(crate) fn marks(&self) -> impl Iterator<Item = &Mark> {
        let glyphs = self.poses[0].cells.values().iter().map(|&it| &self.legend[usize::from(it)]);
        glyphs.filter_map(|glyph| glyph.mark.as_ref())
    }

    /// The boss that an arena's map names.
    pub(crate) fn boss(&self) -> Option<&Id> {
        self.marks().find_map(|mark| if let Mark::Boss(id) = mark { Some(id) } else { None })
    }

    /// The longer side of the map as it was drawn.
    pub(crate) fn longest_side(&self) -> i32 {
        self.poses[0].cells.area().sides()[1]
    }

    pub(crate) fn poses(&self) -> &[Pose] {
        &self.poses
    }

    /// How many tiles of a room this map can cover. It is 0 if the map is too large.
    pub(crate) fn cover(&self, room: Area) -> u32 {
        // A pose that is turned by a quarter is among the first three, if any is.
        let sizes = self.poses.iter().take(3).filter_map(|pose| pose.size_within(room));
        sizes.map(|[width, height]| (width * height) as u32).max().unwrap_or(0)
    }

    /// A pose, stretched as far as `space` allows and laid in its top left corner.
    pub(crate) fn stamp<'a>(&'a self, pose: &'a Pose, space: Area) -> Option<Stamp<'a>> {
        let [width, height] = pose.size_within(space)?;
        Some(Stamp {
            area: Area { width, height, ..space },
            legend: &self.legend,
            cells: &pose.cells,
            columns: lines(pose.cells.width(), &pose.stretch[0], width),
            rows: lines(pose.cells.height(), &pose.stretch[1], height),
        })
    }
}

impl Pose {
    /// Its width and height when it is stretched as far as a space allows.
    pub(crate) fn size_within(&self, space: Area) -> Option<[i32; 2]> {
        let stretched = |length: i32, runs: &[Range<i32>], space: i32| {
            (length <= space)
                .then(|| space - (space - length).checked_rem(step(runs)).unwrap_or(space - length))
        };
        Some([
            stretched(self.cells.width(), &self.stretch[0], space.width)?,
            stretched(self.cells.height(), &self.stretch[1], space.height)?,
        ])
    }

    fn transposed(&self) -> Self {
        let cells = Grid::from_fn(self.cells.height(), self.cells.width(), |pos| {
            self.cells[Pos::new(pos.y, pos.x)]
        });
        Self { cells, stretch: [self.stretch[1].clone(), self.stretch[0].clone()] }
    }

    fn mirrored(&self) -> Self {
        let width = self.cells.width();
        let cells = Grid::from_fn(width, self.cells.height(), |pos| {
            self.cells[Pos::new(width - 1 - pos.x, pos.y)]
        });
        let columns = self.stretch[0].iter().rev().map(|run| width - run.end..width - run.start);
        Self { cells, stretch: [columns.collect(), self.stretch[1].clone()] }
    }
}

/// The number of lines by which a map grows at a time. Every run repeats equally often, which keeps
/// a symmetric map symmetric.
fn step(runs: &[Range<i32>]) -> i32 {
    runs.iter().map(|run| run.end - run.start).sum()
}

fn lines(length: i32, runs: &[Range<i32>], stretched: i32) -> Vec<Line> {
    let copies = (stretched - length).checked_div(step(runs)).unwrap_or(0);
    let original = |source| Line { source, is_copy: false };
    let (mut lines, mut next) = (Vec::with_capacity(stretched as usize), 0);
    for run in runs {
        lines.extend((next..run.start).map(original));
        for copy in 0..=copies {
            lines.extend(run.clone().map(|source| Line { source, is_copy: copy != copies / 2 }));
        }
        next = run.end;
    }
    lines.extend((next..length).map(original));
    lines
}

impl Stamp<'_> {
    /// The terrain that it gives a tile of the level, and what it puts there. Stretching repeats
    /// terrain and props, but neither monsters nor loot.
    pub(crate) fn at(&self, pos: Pos) -> (Option<Terrain>, Option<&Mark>) {
        let column = self.columns.get((pos.x - self.area.x) as usize);
        let Some((column, row)) = column.zip(self.rows.get((pos.y - self.area.y) as usize)) else {
            return (None, None);
        };
        let glyph = &self.legend[usize::from(self.cells[Pos::new(column.source, row.source)])];
        let is_kept = |mark: &&Mark| mark.is_clutter() || !(column.is_copy || row.is_copy);
        (glyph.terrain, glyph.mark.as_ref().filter(is_kept))
    }
}
