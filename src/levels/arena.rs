//! A boss's floor: one room map, drawn whole, with a wall round it.

use rand::seq::IndexedRandom;

use super::{
    Layout, Level, Recipe, Seed,
    check::check,
    dungeon::{Dungeon, Room},
    furniture::{
        Furniture, Role,
        map::{Pose, RoomMap},
    },
    grid::{Area, Grid},
    id::Id,
    stock::item::Mark,
    terrain::Terrain,
};
use crate::levels::minefield::MinedFloor;

/// Generates a level from one of the furniture's arenas. There must be at least one.
pub(super) fn generate(furniture: &Furniture, seed: &Seed) -> Level {
    let dice = &mut seed.stream("arena");
    let arenas: Vec<_> = furniture.arenas().collect();
    let map = arenas
        .choose_weighted(dice, |map| map.weight)
        .expect("an arena is planned only where there is one");
    let pose = map.poses().choose(dice).expect("a map has a pose");
    draw(map, pose, seed).expect("an arena is checked when it is read")
}

/// Checks that a map can be an arena. The error says why it cannot.
pub(crate) fn check_map(map: &RoomMap) -> Result<(), String> {
    check(&draw(map, &map.poses()[0], &Seed::new(""))?, &Recipe::Arena)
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
        only("a boss", |it| matches!(it, Mark::Boss(_)))?,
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
        role: Role::Arena,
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

    /// The boss that an arena's map names. It stands on the exit.
    pub(crate) fn boss(&self) -> Option<&Id> {
        self.marks()
            .iter()
            .find_map(|(_, mark)| if let Mark::Boss(id) = mark { Some(id) } else { None })
    }
}
