//! Chooses a seed's layout, and gives the rows and columns of its grid their sizes in tiles.
//!
//! A seed searches for a layout of its own. If it finds none with the right number of rooms that
//! fits the map, it takes the checked one, which no seed has a part in, turned or mirrored.

use std::ops::Range;

use rand::{RngExt, seq::SliceRandom};

use super::{
    LinkKind, MOST_ROOMS_IN_ALL, Plan, RoomSize,
    embedding::{Graph, embed},
    layout::{CellLayout, middle_columns},
    sketch::lay_out,
};
use crate::levels::{
    Dice, Seed,
    dungeon::DungeonParams,
    furniture::Role,
    grid::{Area, Axis},
    minefield::MinedFloor,
};

/// A config is refused if its plan needs more tiles than this along a side.
pub(crate) const LARGEST_SIDE: i32 = 2048;
/// How many links are laid in all in the search for the checked layout, and in that of a seed.
const LINKS_FOR_CHECKING: usize = 700;
const LINKS_FOR_A_SEED: usize = 60;
const MOST_TRIES: usize = 40;
/// Rooms side by side give only straight and Z corridors, so one L is sought for this many rooms.
const ROOMS_FOR_A_CORNER: usize = 5;

/// A layout, and the tiles that it lies on.
pub(crate) struct Arrangement {
    pub(crate) layout: CellLayout,
    pub(crate) shapes: Vec<RoomShape>,
    /// The tiles of each column, and of each row. A gutter lies between each and the next.
    pub(crate) lines: [Vec<Range<i32>>; 2],
    /// The map's width and height.
    pub(crate) size: [i32; 2],
    /// By how many tiles the rooms' space falls short of `room_max`, across and down together.
    shortfall: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct RoomShape {
    pub(crate) is_hall: bool,
    /// The side of a room that is a square of a set size. Any other is sized as an unplanned one is.
    pub(crate) fixed_side: Option<i32>,
}

impl Plan {
    /// The best of several layouts that no seed has a part in.
    pub(super) fn checked_layout(&self) -> &CellLayout {
        self.checked_layout.get_or_init(|| {
            let (graph, dice) = (self.graph(), &mut Seed::new("").stream("checked layout"));
            let embedding = embed(&graph).expect("the plan was checked");
            let tries = (LINKS_FOR_CHECKING / self.links.len()).min(MOST_TRIES);
            let layouts = (0..tries).map(|_| {
                let mut layout = lay_out(&graph, &embedding, dice);
                layout.add_needed_rooms();
                layout
            });
            let waste =
                |it: &CellLayout| (it.rooms.len(), it.corridor_cells(), it.bounds().sides()[1]);
            layouts.min_by_key(waste).expect("there was a try")
        })
    }

    /// The arrangement that every seed can fall back on. Its number of rooms is that of every seed.
    /// So is its size, if that is the config's.
    pub(crate) fn checked_arrangement(&self, params: &DungeonParams) -> Arrangement {
        let (mut layout, shares) =
            (self.checked_layout().clone(), self.shares_of_unnamed_rooms(params));
        let most = shares.iter().max();
        let dice = &mut Seed::new("").stream("unnamed rooms");
        layout.fill_up(
            params.rooms.min(MOST_ROOMS_IN_ALL) as usize,
            |link| Some(&shares[link]) == most,
            dice,
        );
        let limits = [[params.width, params.height], [LARGEST_SIDE; 2], [i32::MAX - 1; 2]];
        let fitted = limits
            .into_iter()
            .find_map(|limit| self.fitted(&layout, params, limit, [false; 2], dice));
        fitted.expect("the last limit is none")
    }

    /// The arrangement of one seed.
    pub(crate) fn arrange(&self, params: &DungeonParams, dice: &mut Dice) -> Arrangement {
        let checked = self.checked_arrangement(params);
        let is_within_the_map = checked.size == [params.width, params.height];
        let limit = if is_within_the_map { checked.size } else { [LARGEST_SIDE; 2] };
        let (count, shares) = (checked.layout.rooms.len(), self.shares_of_unnamed_rooms(params));
        let spare = count - self.checked_layout().rooms.len();
        let tries = (LINKS_FOR_A_SEED / (self.links.len() + spare)).max(1);
        let corners = count.div_ceil(ROOMS_FOR_A_CORNER);
        let own = (0..tries).filter_map(|_| {
            let mut layout = self.layout_with_unnamed_rooms(spare, &shares, dice);
            layout.fill_up(count, |link| shares[link] > 0, dice);
            layout.add_corners(corners);
            let mirrored = [dice.random(), dice.random()];
            self.fitted(&layout, params, limit, mirrored, dice)
                .filter(|_| layout.rooms.len() == count)
        });
        let waste = |it: &Arrangement| {
            let wanted_corners = it.layout.corner_count().min(corners) as i32;
            2 * it.layout.corridor_cells() as i32 + it.shortfall - 4 * wanted_corners
        };
        own.min_by_key(waste).unwrap_or_else(|| {
            let mirrored = [dice.random(), dice.random()];
            self.fitted(&checked.layout, params, limit, mirrored, dice).unwrap_or(checked)
        })
    }

    /// For each link, its share of the unnamed rooms. Those that end in a dead end or a fight that
    /// the plan set there stay short, which saves walking back.
    fn shares_of_unnamed_rooms(&self, params: &DungeonParams) -> Vec<usize> {
        let stays_near = |room: usize| match self.rooms[room].role {
            Some(Role::Mined | Role::Ambush) => true,
            Some(Role::Start) => params.first_board,
            Some(Role::Exit) => false,
            _ => self.links_of(room).count() == 1,
        };
        let share = |link: &super::Link| match link.kind {
            LinkKind::Secret => 0,
            _ if stays_near(link.from) || stays_near(link.to) => 1,
            _ => 3,
        };
        self.links.iter().map(share).collect()
    }

    /// Shares out unnamed rooms along the links, and then lays all the rooms.
    fn layout_with_unnamed_rooms(
        &self,
        count: usize,
        shares: &[usize],
        dice: &mut Dice,
    ) -> CellLayout {
        let mut order: Vec<_> = (0..self.links.len()).collect();
        order.shuffle(dice);
        let mut counts = vec![0; shares.len()];
        for _ in 0..count {
            let turns = order.iter().filter(|&&link| shares[link] > 0);
            let next = turns.min_by_key(|&&link| 6 * (counts[link] + 1) / shares[link]);
            counts[*next.expect("the link to the exit is no secret")] += 1;
        }
        let (mut rooms, mut pieces, mut link_of_piece) = (self.rooms.len(), Vec::new(), Vec::new());
        for index in order {
            let unnamed = rooms..rooms + counts[index];
            let link = &self.links[index];
            let chain: Vec<_> = [link.from].into_iter().chain(unnamed).chain([link.to]).collect();
            pieces.extend(chain.windows(2).map(|pair| [pair[0], pair[1]]));
            link_of_piece.resize(pieces.len(), index);
            rooms += counts[index];
        }
        let graph = Graph::new(rooms, pieces, self.room_with(Role::Start));
        let mut layout = lay_out(&graph, &embed(&graph).expect("the plan was checked"), dice);
        layout.routes.iter_mut().for_each(|route| route.link = link_of_piece[route.link]);
        layout.add_needed_rooms();
        layout
    }

    /// The layout, turned in the way that leaves its rooms more space within the limit. `None` if
    /// they have too little either way.
    fn fitted(
        &self,
        layout: &CellLayout,
        params: &DungeonParams,
        limit: [i32; 2],
        mirrored: [bool; 2],
        dice: &mut Dice,
    ) -> Option<Arrangement> {
        let (shapes, mut turns) = (self.shapes(layout, params), [Axis::X, Axis::Y]);
        turns.shuffle(dice);
        let arrangements = turns.into_iter().filter_map(|axis| {
            let layout = layout.clone().turned(axis, mirrored);
            let [columns, rows] =
                [(Axis::X, params.width, limit[0]), (Axis::Y, params.height, limit[1])].map(
                    |(axis, least, most)| {
                        Lines::fitted(&layout, &shapes, params, axis, least..most + 1)
                    },
                );
            let (columns, rows) = columns.zip(rows)?;
            Some(Arrangement {
                layout,
                shapes: shapes.clone(),
                size: [columns.map_side, rows.map_side],
                shortfall: columns.shortfall + rows.shortfall,
                lines: [columns.tiles, rows.tiles],
            })
        });
        arrangements.min_by_key(|it| it.shortfall)
    }

    /// The shape of each room. The config's halls go to the rooms that may get boards first.
    fn shapes(&self, layout: &CellLayout, params: &DungeonParams) -> Vec<RoomShape> {
        let size_of = |room: usize| self.rooms.get(room).map_or(RoomSize::Usual, |it| it.size);
        let mut sizes: Vec<_> = (0..layout.rooms.len()).map(size_of).collect();
        let start = self.room_with(Role::Start);
        let is_first_board = |room: usize| {
            params.first_board
                && layout
                    .routes
                    .iter()
                    .any(|it| it.rooms.contains(&start) && it.rooms.contains(&room))
        };
        let mut unsized_rooms: Vec<_> =
            (0..sizes.len()).filter(|&room| sizes[room] == RoomSize::Usual).collect();
        unsized_rooms.sort_by_cached_key(|&room| {
            let rank = match self.rooms.get(room).and_then(|it| it.role) {
                Some(Role::Mined) => 0,
                None if room < self.rooms.len() && self.links_of(room).count() == 1 => 2,
                None => 1,
                Some(Role::Plain) => 3,
                Some(_) => 4,
            };
            (is_first_board(room), rank)
        });
        let more_halls = (params.halls - self.count_of_size(RoomSize::Hall)).max(0) as usize;
        unsized_rooms.into_iter().take(more_halls).for_each(|room| sizes[room] = RoomSize::Hall);

        let shape = |(room, size): (usize, RoomSize)| {
            let named = self.rooms.get(room);
            let needs = [
                named.and_then(|it| it.map.as_ref()).map(|it| it.least_side),
                (named.is_some_and(|it| it.role == Some(Role::Mined))
                    || is_first_board(room) && room != start)
                    .then_some(MinedFloor::SIDES[0]),
                // It reaches across a gutter, and far enough into the cell on each side for a doorway.
                (layout.rooms[room].size() > 1)
                    .then_some(params.gutter() + 2 * params.corridor_width),
            ];
            let (least, is_hall) =
                (needs.into_iter().flatten().max().unwrap_or(0), size == RoomSize::Hall);
            let is_wide = layout.rooms[room].size() > 1;
            let side = match size {
                RoomSize::Small => Some(params.room_min),
                RoomSize::Large => Some(params.room_max),
                RoomSize::Hall => Some(params.hall_side()).filter(|&side| is_wide || least > side),
                RoomSize::Usual => Some(params.room_min.midpoint(params.room_max))
                    .filter(|_| is_wide || least > params.room_min),
            };
            RoomShape { is_hall, fixed_side: side.map(|side| side.max(least)) }
        };
        sizes.into_iter().enumerate().map(shape).collect()
    }

    pub(super) fn count_of_size(&self, size: RoomSize) -> i32 {
        self.rooms.iter().filter(|room| room.size == size).count() as i32
    }
}

/// The columns of a grid, or its rows.
struct Lines {
    tiles: Vec<Range<i32>>,
    map_side: i32,
    shortfall: i32,
}

impl Lines {
    /// Gives the rooms as much space as a map with a side in this range has, up to `room_max`.
    fn fitted(
        layout: &CellLayout,
        shapes: &[RoomShape],
        params: &DungeonParams,
        axis: Axis,
        map_sides: Range<i32>,
    ) -> Option<Self> {
        let gutter = params.gutter();
        let widths_with = |space: i32| {
            let mut widths =
                vec![params.corridor_width; axis.area_as_x(layout.bounds()).width as usize];
            for (&cells, shape) in layout.rooms.iter().zip(shapes) {
                let side = shape.fixed_side.unwrap_or(if shape.is_hall {
                    params.hall_side().max(space)
                } else {
                    space
                });
                let [first, last] = middle_columns(axis.area_as_x(cells));
                let needed = if first == last { side } else { (side - gutter + 1) / 2 };
                for column in [first, last] {
                    widths[column as usize] = widths[column as usize].max(needed);
                }
            }
            widths
        };
        // The outer wall is one tile on each side.
        let extent =
            |widths: &[i32]| widths.iter().map(|width| width + gutter).sum::<i32>() - gutter + 2;
        let spaces =
            (params.room_min..=params.room_max).rev().map(|space| (space, widths_with(space)));
        let (space, widths) =
            spaces.into_iter().find(|(_, widths)| extent(widths) < map_sides.end)?;
        let map_side = extent(&widths).max(map_sides.start);
        let mut next = 1 + (map_side - extent(&widths)) / 2;
        let tiles = widths.iter().map(|width| {
            next += width + gutter;
            next - width - gutter..next - gutter
        });
        Some(Self { tiles: tiles.collect(), map_side, shortfall: params.room_max - space })
    }
}

impl Arrangement {
    /// The tiles of these cells, with the gutters between them.
    pub(crate) fn tiles_of(&self, cells: Area) -> Area {
        let [(x, width), (y, height)] = [Axis::X, Axis::Y].map(|axis| {
            let (cells, lines) = (axis.area_as_x(cells), &self.lines[axis as usize]);
            let first = lines[cells.x as usize].start;
            (first, lines[cells.right() as usize - 1].end - first)
        });
        Area { x, y, width, height }
    }
}
