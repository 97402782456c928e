//! An arena, an event or a rest: one room map, drawn whole, with a wall round it.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::{
    Layout, Level, Recipe, Seed,
    check::check,
    dungeon::{Dungeon, Room},
    furniture::{
        Role,
        map::{Pose, RoomMap},
    },
    grid::{Area, Grid},
    id::Id,
    stock::item::Mark,
    terrain::Terrain,
};
use crate::levels::minefield::MinedFloor;

/// Generates a level from one of these maps. There must be at least one.
pub(super) fn generate(maps: Vec<&Arc<RoomMap>>, seed: &Seed) -> Level {
    let dice = &mut seed.stream("arena");
    // A way can name a map that has no weight.
    let map = maps
        .choose_weighted(dice, |map| map.weight.max(1))
        .expect("an arena is planned only where there is one");
    let pose = map.poses().choose(dice).expect("a map has a pose");
    draw(map, pose, seed).expect("an arena is checked when it is read")
}

/// Checks that a map can be a whole floor. The error says why it cannot.
pub(crate) fn check_map(map: &RoomMap) -> Result<(), String> {
    let level = draw(map, &map.poses()[0], &Seed::new(""))?;
    check(&level, if level.is_arena() { &Recipe::Arena } else { &Recipe::SmallFloor })
}

fn draw(map: &RoomMap, pose: &Pose, seed: &Seed) -> Result<Level, String> {
    let area = Area { x: 1, y: 1, ..pose.cells.area() };
    let stamp = map.stamp(pose, area).expect("a pose fits its own size");
    let mut terrain = Grid::new(area.width + 2, area.height + 2, Terrain::Wall);
    let mut marks = Vec::new();
    for pos in area.tiles() {
        let (given, mark) = stamp.at(pos);
        terrain[pos] = given.unwrap_or(Terrain::Floor);
        marks.extend(mark.map(|mark| (pos, mark.clone())));
    }
    let only = |what: &str, is_it: fn(&Mark) -> bool| match marks
        .iter()
        .filter(|(_, mark)| is_it(mark))
        .collect::<Vec<_>>()[..]
    {
        [(pos, _)] => Ok(*pos),
        ref all => Err(format!("it has {} of {what}, and needs exactly one", all.len())),
    };
    let ends = [
        only("the entrance", |it| *it == Mark::Entrance)?,
        match map.role {
            Role::Arena => only("a boss", |it| matches!(it, Mark::Boss(_)))?,
            _ => only("the stairs", |it| *it == Mark::Stairs)?,
        },
    ];
    let squares: Vec<_> =
        marks.extract_if(.., |(_, mark)| *mark == Mark::Board).map(|(pos, _)| pos).collect();
    let board = squares.first().zip(squares.last()).map(|(&first, &last)| {
        let (area, [least, most]) = (Area::spanning(first, last), MinedFloor::SIDES);
        let is_fit = area.tiles().eq(squares.iter().copied())
            && area.sides().iter().all(|side| (least..=most).contains(side));
        let board = is_fit.then(|| MinedFloor::lay(area, ends[0], seed)).flatten();
        board.ok_or(format!("its board is not one whole rectangle with sides of {least} to {most}"))
    });
    let room = Room {
        role: map.role,
        map: Some(map.id.clone()),
        board: board.transpose()?,
        ..Room::bare(area, area)
    };
    let dungeon = Dungeon { rooms: vec![room], corridor_width: 1, marks, ..Dungeon::default() };
    let bare = Level::bare(seed, terrain.map(Terrain::tile), ends, Layout::Dungeon(dungeon));
    Ok(Level { terrain: Some(terrain), ..bare })
}

impl Level {
    pub(crate) fn is_arena(&self) -> bool {
        self.rooms().first().is_some_and(|room| room.role == Role::Arena)
    }

    /// Whether the level is an event or a rest.
    pub(crate) fn is_small_floor(&self) -> bool {
        self.rooms().first().is_some_and(|room| room.role.is_small_floor())
    }

    /// Whether the level is one room map: an arena, an event or a rest.
    pub(crate) fn is_one_map(&self) -> bool {
        self.is_arena() || self.is_small_floor()
    }

    /// The boss that an arena's map names. It stands on the exit.
    pub(crate) fn boss(&self) -> Option<&Id> {
        self.marks()
            .iter()
            .find_map(|(_, mark)| if let Mark::Boss(id) = mark { Some(id) } else { None })
    }
}
