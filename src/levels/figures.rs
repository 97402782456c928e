//! The numbers by which a designer judges a level.

use super::{
    Level, Scene,
    dungeon::{Corridor, Dungeon, Shape},
    furniture::Role,
    grid::{Regions, Tile},
    lock_puzzle::TilePuzzle,
    minefield::solver::hardest_rule,
};

/// One measurement. Whole numbers let a sweep count values instead of keeping them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    pub(crate) name: &'static str,
    pub(crate) value: u32,
    /// Words for the values 0, 1, …, where the figure is a rank and not an amount.
    pub(crate) ranks: &'static [&'static str],
}

/// How one figure is measured.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Metric {
    pub(crate) name: &'static str,
    pub(crate) ranks: &'static [&'static str],
    value: fn(&Level) -> usize,
}

impl Metric {
    pub(crate) fn of(scene: Scene) -> &'static [Self] {
        match scene {
            Scene::Dungeon => DUNGEON,
            Scene::Maze => MAZE,
            Scene::Minefield => MINEFIELD,
        }
    }

    pub(crate) fn measure(&self, level: &Level) -> Figure {
        Figure { name: self.name, value: (self.value)(level) as u32, ranks: self.ranks }
    }
}

/// The same figures in the same order for every level of a scene.
pub(crate) fn figures(level: &Level) -> Vec<Figure> {
    Metric::of(level.scene()).iter().map(|metric| metric.measure(level)).collect()
}

const fn amount(name: &'static str, value: fn(&Level) -> usize) -> Metric {
    Metric { name, ranks: &[], value }
}

const ROUTE_LENGTH: Metric = amount("route_length", |level| level.route().len().saturating_sub(1));

const FLOOR_PERCENT: Metric = amount("floor_percent", |level| {
    (level.tiles.floor().count() * 200 / level.tiles.area().size()).div_ceil(2)
});

const DUNGEON: &[Metric] = &[
    ROUTE_LENGTH,
    amount("loops", |level| {
        in_dungeon(level, |it| (it.corridors.len() + 1).saturating_sub(it.rooms.len()))
    }),
    amount("dead_ends", |level| {
        in_dungeon(level, |it| it.doorway_counts().into_iter().filter(|&count| count == 1).count())
    }),
    FLOOR_PERCENT,
    amount("locks", |level| level.locks().len()),
    amount("straight_corridors", |level| corridors_shaped(level, Shape::Straight)),
    amount("l_corridors", |level| corridors_shaped(level, Shape::L)),
    amount("z_corridors", |level| corridors_shaped(level, Shape::Z)),
    amount("u_corridors", |level| corridors_shaped(level, Shape::U)),
    amount("aspect_percent", |level| most_of_any_room(level, |[short, long]| long * 100 / short)),
    amount("largest_room", |level| most_of_any_room(level, |[short, _]| short)),
    amount("halls", |level| {
        in_dungeon(level, |it| it.rooms.iter().filter(|room| room.is_hall).count())
    }),
    amount("corridor_length", |level| {
        in_dungeon(level, |it| {
            let cells: usize = it.corridors.iter().map(|corridor| corridor.cells.len()).sum();
            (2 * cells / it.corridors.len().max(1)).div_ceil(2)
        })
    }),
    amount("jogs", |level| {
        corridors_where(level, |dungeon, Corridor { from, to, course, .. }| {
            course.shape() != Shape::Straight && dungeon.facing_axis(*from, *to).is_some()
        })
    }),
    amount("keys_needed", keys_needed),
    amount("blind_alleys", |level| in_dungeon(level, |it| it.blind_alleys.len())),
    amount("tunnels", |level| corridors_where(level, |_, corridor| corridor.is_tunnel)),
    amount("furnished", |level| level.rooms().iter().filter(|room| room.map.is_some()).count()),
    amount("secrets", |level| in_dungeon(level, |it| it.secrets.len())),
    amount("special_rooms", |level| {
        level.rooms().iter().filter(|room| room.role.is_special()).count()
    }),
    amount("mined_rooms", |level| in_dungeon(level, |it| it.count_of(Role::Mined))),
    amount("gates", |level| level.gates().len()),
    amount("ledges", |level| level.ledges().len()),
];

const MAZE: &[Metric] = &[
    ROUTE_LENGTH,
    // Each loop goes round a piece of wall that stands free of the border.
    amount("loops", |level| Regions::of(&level.tiles, Tile::Wall).count() - 1),
    amount("dead_ends", |level| {
        level.maze().map_or(0, |maze| maze.dead_ends(&level.tiles).count())
    }),
    FLOOR_PERCENT,
];

const MINEFIELD: &[Metric] = &[
    Metric {
        name: "hardest_deduction",
        ranks: &["single", "overlap", "count", "guess"],
        value: |level| {
            let hardest = level.minefield().and_then(|it| hardest_rule(&it.board, it.first_dig));
            hardest.map_or(3, |rule| rule as usize)
        },
    },
    amount("zero_cells", |level| {
        level.minefield().map_or(0, |minefield| {
            let board = &minefield.board;
            board.size.squares().filter(|&it| !board.is_mine(it) && board.number(it) == 0).count()
        })
    }),
];

/// The keys without which the exit cannot be reached.
fn keys_needed(level: &Level) -> usize {
    let TilePuzzle { puzzle, .. } = TilePuzzle::new(level, &level.tiles);
    (0..level.locks().len()).filter(|nth| !puzzle.reach_if(0, 1 << nth).has_exit()).count()
}

fn in_dungeon(level: &Level, value: impl Fn(&Dungeon) -> usize) -> usize {
    level.dungeon().map_or(0, value)
}

/// The greatest result of `value` for any room. It is given the room's short and long side.
fn most_of_any_room(level: &Level, value: impl Fn([i32; 2]) -> i32) -> usize {
    in_dungeon(level, |it| {
        it.rooms.iter().map(|room| value(room.area.sides())).max().unwrap_or(0) as usize
    })
}

fn corridors_where(level: &Level, test: impl Fn(&Dungeon, &Corridor) -> bool) -> usize {
    in_dungeon(level, |it| it.corridors.iter().filter(|corridor| test(it, corridor)).count())
}

fn corridors_shaped(level: &Level, shape: Shape) -> usize {
    corridors_where(level, |_, corridor| corridor.course.shape() == shape)
}
