//! Checks the boards of a dungeon or an arena.

use super::CheckResult;
use crate::levels::{
    Level,
    check::check_board,
    dungeon::{Corridor, Dungeon, DungeonParams, Room},
    furniture::Role,
    grid::{Distances, Tile},
    minefield::{
        MinedFloor, WaveBoard,
        proofs::{Reasoning, provable_mines},
        rules::BoardMode,
    },
    plan::Plan,
    terrain::Terrain,
};

/// Checks that each board lies on bare floor, and that logic alone clears it.
pub(super) fn check_each(level: &Level, dungeon: &Dungeon) -> CheckResult {
    for room in &dungeon.rooms {
        let at = room.area.top_left();
        promise!(
            room.role.is_whole_floor() || room.board.is_some() == (room.role == Role::Mined),
            "the room at {at} has the wrong role for its floor"
        );
        let Some(floor) = &room.board else { continue };
        promise!(
            floor
                .area()
                .tiles()
                .all(|pos| room.area.contains(pos) && level.terrain_at(pos) == Terrain::Floor),
            "the board in the room at {at} is not on its floor"
        );
        check_board(&floor.board, floor.first_dig, true)?;
    }
    Ok(())
}

/// Checks the boards against the keys that ask for them.
pub(super) fn check(
    level: &Level,
    dungeon: &Dungeon,
    params: &DungeonParams,
    plan: Option<&Plan>,
) -> CheckResult {
    check_each(level, dungeon)?;
    for room in &dungeon.rooms {
        let (Some(floor), at) = (&room.board, room.area.top_left()) else { continue };
        let area = floor.area();
        promise!(area.sides()[1] <= params.board_size, "the board at {at} is too large");
        promise!(
            area == room.area || !dungeon.keys_and_levers().iter().any(|&key| area.contains(key)),
            "a key lies on the board at {at}"
        );
        if params.board_waves > 0 || room.is_first_board() {
            check_for_waves(room, floor, params)?;
        }
    }
    let could_be_mined = dungeon.rooms.iter().enumerate().filter(|&(index, room)| {
        let planned = plan.and_then(|plan| plan.rooms.get(index)?.role);
        !matches!(room.role, Role::Start | Role::Exit)
            && matches!(planned, None | Some(Role::Mined))
            && room.area.sides()[0] >= MinedFloor::SIDES[0]
    });
    let promised = params.rooms_with_waves().min(could_be_mined.count());
    let mined = dungeon.count_of(Role::Mined);
    promise!(mined >= promised, "there are {mined} mined rooms instead of {promised}");
    check_first_board(level, dungeon, params)
}

fn check_for_waves(room: &Room, floor: &MinedFloor, params: &DungeonParams) -> CheckResult {
    let (at, area) = (room.area.top_left(), floor.area());
    promise!(
        provable_mines(&floor.opened_as(BoardMode::Endless), Reasoning::Glance).next().is_some(),
        "the opening of the board at {at} proves no mine"
    );
    let longest = if room.is_first_board() { WaveBoard::FIRST_SIDE } else { params.board_size };
    let is_right =
        |side: i32, of_room: i32| side == longest.min(of_room - 2).max(MinedFloor::SIDES[0]);
    promise!(
        is_right(area.width, room.area.width) && is_right(area.height, room.area.height),
        "the board at {at} has the wrong size for its room"
    );
    promise!(
        room.area.sides()[0] < MinedFloor::SIDES[0] + 2 || room.area.covers(area.grown(1)),
        "the board at {at} has no walkway"
    );
    Ok(())
}

/// Checks that every way from the start leads to the first board, wherever the tree of corridors has
/// a dead end next to a room that is large enough.
fn check_first_board(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    let rooms = &dungeon.rooms;
    let tree = &dungeon.corridors[..rooms.len() - 1];
    let could_lead = |start: usize, next: usize| {
        rooms[next].area.sides()[0] >= WaveBoard::FIRST_SIDE
            && tree.iter().filter(|it| it.from == start || it.to == start).count() == 1
    };
    let is_promised = params.first_board
        && rooms.len() >= 3
        && tree
            .iter()
            .any(|&Corridor { from, to, .. }| could_lead(from, to) || could_lead(to, from));
    let first: Vec<_> = rooms.iter().filter(|room| room.is_first_board()).collect();
    promise!(first.len() == usize::from(is_promised), "there are {} first boards", first.len());
    let Some(first) = first.first() else { return Ok(()) };
    let mut tiles = level.tiles.clone();
    tiles.fill(first.area, Tile::Wall);
    let reach = Distances::measure(&tiles, level.start);
    for room in rooms.iter().filter(|room| room.role != Role::Start) {
        promise!(
            room.area.tiles().all(|pos| reach.at(pos).is_none()),
            "the room at {} can be reached before the first board",
            room.area.top_left()
        );
    }
    Ok(())
}
