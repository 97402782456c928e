//! The steps of a dungeon that follows a plan. The plan's rooms are the first of the dungeon's.

mod barriers;
mod corridors;

use std::sync::Arc;

use rand::RngExt;

use super::{Draft, Pass, Room, first_room::FirstRoom, rooms::place_room, secrets};
use crate::levels::{
    Dice,
    furniture::Role,
    grid::{Area, Axis},
    plan::{Plan, PlanRoom, arrangement::Arrangement, layout::middle_columns},
};

/// Runs the plan's own step for a pass. Returns whether the usual pass is then to be left out.
pub(super) fn takes_the_place_of(pass: Pass, draft: &mut Draft, dice: &mut Dice) -> bool {
    let Some(plan) = draft.plan.clone() else { return false };
    let Some(arranged) = draft.arrangement.clone() else {
        lay_out_plan(draft, &plan, dice);
        return true;
    };
    match pass {
        Pass::PlaceRooms => place_rooms(draft, &plan, &arranged, dice),
        Pass::CarveCorridors => corridors::carve_corridors(draft, &arranged, dice),
        Pass::ChooseFirstRoom => choose_first_room(draft, &plan),
        Pass::ChooseEnds => {
            [draft.start, draft.exit] =
                [Role::Start, Role::Exit].map(|role| draft.room(plan.room_with(role)).centre());
        }
        Pass::HideSecrets => {
            hide_planned_secrets(draft, &plan);
            return false;
        }
        Pass::PlaceLocks => barriers::place_barriers(draft, &plan, &arranged),
        // The plan has settled all that these would choose.
        Pass::LinkRooms | Pass::CarveStraights | Pass::PlanGates | Pass::AddLoops => {}
        _ => return false,
    }
    true
}

fn lay_out_plan(draft: &mut Draft, plan: &Arc<Plan>, dice: &mut Dice) {
    let mut arranged = plan.arrange(&draft.params, dice);
    corridors::put_tree_first(&mut arranged.layout);
    let params = plan.with_arrangement(&draft.params, &arranged);
    *draft = Draft::from_plan(plan, &params, &draft.furniture, &draft.seed);
    draft.dungeon.plan = Some(plan.id.clone());
    draft.arrangement = Some(Arc::new(arranged));
}

fn place_rooms(draft: &mut Draft, plan: &Plan, arranged: &Arrangement, dice: &mut Dice) {
    let gutter = draft.params.gutter();
    let with_gutter =
        |it: Area| Area { width: it.width + gutter, height: it.height + gutter, ..it };
    for (&cells, shape) in arranged.layout.rooms.iter().zip(&arranged.shapes) {
        let Some(side) = shape.fixed_side else {
            place_room(draft, with_gutter(arranged.tiles_of(cells)), shape.is_hall, dice);
            continue;
        };
        let [x, y] = [Axis::X, Axis::Y].map(|axis| {
            let [first, last] = middle_columns(axis.area_as_x(cells));
            let tiles = &arranged.lines[axis as usize][first as usize];
            match first == last {
                true => dice.random_range(tiles.start..=tiles.end - side),
                // It reaches equally far to each side of the gutter between its cells.
                false => tiles.end - (side - gutter) / 2,
            }
        });
        let area = Area { x, y, width: side, height: side };
        draft.add_room(Room { is_hall: shape.is_hall, ..Room::bare(area, with_gutter(area)) });
    }
    for (room, named) in draft.dungeon.rooms.iter_mut().zip(&plan.rooms) {
        room.name = Some(named.name.clone());
        // A room counts as mined once it has its board.
        room.role = named.role.filter(|&role| role != Role::Mined).unwrap_or_default();
    }
}

fn choose_first_room(draft: &mut Draft, plan: &Plan) {
    if draft.params.first_board {
        let start_room = plan.room_with(Role::Start);
        let (corridor, room) = only_corridor_of(draft, start_room);
        draft.first_room = Some(FirstRoom { start_room, corridor, room });
    }
}

fn hide_planned_secrets(draft: &mut Draft, plan: &Plan) {
    for room in (0..plan.rooms.len()).filter(|&it| plan.rooms[it].role == Some(Role::Secret)) {
        secrets::hide(draft, room, only_corridor_of(draft, room).0);
    }
}

/// The index of a dead end's corridor, and the room that it leads to.
fn only_corridor_of(draft: &Draft, room: usize) -> (usize, usize) {
    let mut corridors = draft.dungeon.corridors.iter().enumerate();
    let (index, found) =
        corridors.find(|(_, it)| [it.from, it.to].contains(&room)).expect("it is linked");
    (index, found.from + found.to - room)
}

/// Gives a map to each room of the plan that must have one.
pub(super) fn furnish_named_rooms(draft: &mut Draft, dice: &mut Dice) {
    let Some(plan) = draft.plan.clone() else { return };
    for (room, named) in plan.rooms.iter().enumerate() {
        let Some(needed) = &named.map else { continue };
        let role = needed.map.role;
        if needed.is_named || !draft.furnish(room, role, plan.count_of(Some(role)) as usize, dice) {
            let mut site = draft.site(room);
            site.insists = true;
            draft.stamp(room, &site, &needed.map, dice);
        }
    }
}

impl Draft {
    fn planned_room(&self, room: usize) -> Option<&PlanRoom> {
        self.plan.as_ref()?.rooms.get(room)
    }

    /// The role that the plan gives a room. `None` leaves it to the config.
    pub(super) fn planned_role(&self, room: usize) -> Option<Role> {
        self.planned_room(room)?.role
    }

    pub(super) fn has_fixed_size(&self, room: usize) -> bool {
        self.arrangement.as_ref().is_some_and(|it| it.shapes[room].fixed_side.is_some())
    }

    /// Whether the plan puts a map or a board into a room, so that it cannot be a cave.
    pub(super) fn needs_whole_floor(&self, room: usize) -> bool {
        self.planned_room(room).is_some_and(|it| it.map.is_some() || it.role == Some(Role::Mined))
    }
}
