//! Puts a plan's doors, gates and ledges into their corridors, and its keys and levers into their rooms.

use crate::levels::{
    dungeon::{Draft, Gate, Ledge, Lock, door_zones::doorway, secrets::side_of_room},
    grid::{Area, Pos},
    plan::{LinkKind, Opener, Plan, arrangement::Arrangement},
};

pub(super) fn place_barriers(draft: &mut Draft, plan: &Plan, arranged: &Arrangement) {
    // A link with unnamed rooms along it has several corridors.
    let corridor_at = |link: usize, room: usize| {
        let mut routes = arranged.layout.routes.iter();
        routes
            .position(|it| it.link == link && it.rooms.contains(&room))
            .expect("each link is laid")
    };
    let depths = plan.depths();
    for (opener, room) in plan.openers_in_order() {
        let tile = free_tile(draft, plan, room);
        let links = plan.links.iter().enumerate();
        for (index, link) in
            links.filter(|(_, it)| matches!(&it.kind, LinkKind::Shut(by) if by == opener))
        {
            // It stands where the hero sees it first.
            let near = if depths[link.to] < depths[link.from] { link.to } else { link.from };
            let tiles = doorway(draft, &draft.dungeon.corridors[corridor_at(index, near)], near);
            match opener {
                &Opener::Key(colour) => {
                    draft.dungeon.locks.push(Lock { door: tiles, key: tile, colour })
                }
                Opener::Lever(name) => {
                    draft.dungeon.gates.push(Gate { name: name.clone(), tiles, lever: tile });
                }
            }
        }
    }
    draft.dungeon.gates.sort_by(|a, b| a.name.cmp(&b.name));
    for (index, link) in plan.links.iter().enumerate().filter(|(_, it)| it.kind == LinkKind::Ledge)
    {
        let corridor = corridor_at(index, link.to);
        let tiles = doorway(draft, &draft.dungeon.corridors[corridor], link.to);
        let down = side_of_room(draft, tiles, link.to);
        draft.dungeon.ledges.push(Ledge { tiles, down });
        draft.dungeon.corridors[corridor].is_one_way = true;
    }
    draft.dungeon.ledges.sort_by_key(|ledge| ledge.tiles.top_left());
}

/// A tile for a key or a lever. It is in the middle of the room, which even a cave keeps, or in a
/// corner if the room is to have a map.
fn free_tile(draft: &Draft, plan: &Plan, room: usize) -> Pos {
    let area = draft.room(room);
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let corners = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
    let mut tiles: Vec<_> = match plan.rooms[room].map {
        Some(_) => corners.map(|(x, y)| Pos::new(x, y)).into(),
        None => [area.centre()].into_iter().chain(Area::around(area.centre(), 1).tiles()).collect(),
    };
    let taken = [draft.dungeon.keys_and_levers(), vec![draft.start, draft.exit]].concat();
    tiles.retain(|tile| !taken.contains(tile));
    tiles[0]
}
