//! A dungeon as a referee would draw it: a grid, hatched walls, doors and numbered rooms.

use svg::node::element::{Group, Path};

use super::{
    board,
    drawing::{SvgDrawing, TILE, bounding_area, grid_lines, label, line, loops, symbol},
    things,
};
use crate::{
    export::{shown_level::ShownLevel, tmx::fit_for_xml},
    levels::{
        Level,
        drawn::letters,
        dungeon::Room,
        furniture::Role,
        grid::{Area, Grid, Pos, Side, Tile, outline::outlines},
        terrain::Terrain,
    },
};

pub(super) fn draw(shown_level: &ShownLevel) -> SvgDrawing {
    let (level, terrain) = (shown_level.level, shown_level.level.terrain_grid());
    let open = terrain.map(|terrain| Tile::floor_if(terrain != Terrain::Wall));
    let note = if shown_level.shows_secrets { "Keeper's copy" } else { "Players' copy" };
    let mut drawing = SvgDrawing::new(bounding_area(open.floor()).grown(1), note);
    let walls = loops(&outlines(&open));
    drawing.add(
        line(&walls, 1.5 * f64::from(TILE))
            .set("stroke", "url(#hatching)")
            .set("stroke-linejoin", "round"),
    );
    drawing.add(Path::new().set("d", &*walls).set("fill", "#fff"));
    drawing.add(
        line(grid_lines(drawing.frame, |a, b| open.is_floor(a) && open.is_floor(b)), 0.35)
            .set("id", "grid"),
    );
    drawing.mark("start", level.start, "start");
    drawing.mark("stairs", level.exit, "stairs down");
    draw_terrain(&mut drawing, &terrain);
    for floor in level.rooms().iter().flat_map(|room| &room.board) {
        board::draw_squares(&mut drawing, floor, shown_level.shows_secrets);
    }
    drawing.add(line(&walls, 3.0).set("id", "walls").set("stroke-linejoin", "round"));
    drawing.trace_route(shown_level.route.iter().copied());
    draw_doors(&mut drawing, shown_level);
    draw_gates_and_ledges(&mut drawing, shown_level);
    things::draw(&mut drawing, shown_level, |tile| tile);
    number_rooms(&mut drawing, shown_level);
    drawing
}

fn draw_terrain(drawing: &mut SvgDrawing, terrain: &Grid<Terrain>) {
    for (kind, name) in [(Terrain::Water, "water"), (Terrain::Pit, "pit")] {
        let basin = |edge: String| {
            line(edge, 1.2).set("fill", format!("url(#{name})")).set("stroke-linejoin", "round")
        };
        let edge = loops(&outlines(&terrain.map(|terrain| Tile::floor_if(terrain == kind))));
        if !edge.is_empty() {
            drawing.add(basin(edge));
            drawing.explain(name, || Group::new().add(basin(format!("M0 0h{TILE}v{TILE}H0Z"))));
        }
    }
    for pos in terrain.area().tiles() {
        match terrain[pos] {
            Terrain::Pillar => drawing.mark("pillar", pos, "pillar"),
            Terrain::Grass => drawing.mark("grass", pos, "tall grass"),
            Terrain::Spikes => drawing.mark("spikes", pos, "spikes"),
            Terrain::Crack => drawing.mark("secret", pos, "cracked wall"),
            _ => {}
        }
    }
}

/// Draws the locked doors. In the keeper's copy, a door and its key share a letter.
fn draw_doors(drawing: &mut SvgDrawing, &ShownLevel { level, shows_secrets, .. }: &ShownLevel) {
    for lock in level.locks() {
        let letter = char::from(letters::of_key(lock.colour).to_ascii_uppercase());
        let Area { x, y, width, height } = lock.door;
        let [inset_x, inset_y] = if level.door_spans_a_row(lock.door) { [1, 4] } else { [4, 1] };
        let leaf = |x, y, width: i32, height: i32| {
            line(format!("M{x} {y}h{width}v{height}h{}Z", -width), 1.8)
                .set("fill", "#fff")
                .set("class", "door")
        };
        drawing.add(leaf(
            x * TILE + inset_x,
            y * TILE + inset_y,
            width * TILE - 2 * inset_x,
            height * TILE - 2 * inset_y,
        ));
        drawing.explain("locked door", || Group::new().add(leaf(1, 4, 18, 12)));
        if shows_secrets {
            drawing.add(label(letter, lock.door.centre(), 11));
            drawing.mark("key", lock.key, "key");
            drawing.add(label(letter, lock.key, 10).set("dx", -3));
        }
    }
}

/// Draws the gates and the ledges. In the keeper's copy, a gate and its lever share a letter.
fn draw_gates_and_ledges(
    drawing: &mut SvgDrawing,
    &ShownLevel { level, shows_secrets, .. }: &ShownLevel,
) {
    for gate in level.gates() {
        let heading = if level.door_spans_a_row(gate.tiles) { Side::North } else { Side::East };
        gate.tiles.tiles().for_each(|pos| drawing.mark_turned("gate", pos, heading, "gate"));
        if shows_secrets {
            let letter = char::from(letters::of_lever(level.lever_of(gate)).to_ascii_uppercase());
            drawing.add(symbol("tag", gate.tiles.centre()));
            drawing.add(label(letter, gate.tiles.centre(), 10));
            drawing.mark("lever", gate.lever, "lever");
            drawing.add(label(letter, gate.lever, 10).set("dx", -3).set("dy", 3));
        }
    }
    for ledge in level.ledges() {
        ledge
            .tiles
            .tiles()
            .for_each(|pos| drawing.mark_turned("ledge", pos, ledge.down, "ledge: one way only"));
    }
}

/// Numbers the rooms in the order in which a walk from the start meets them. Secret rooms come
/// last, so that the players' copy has the same numbers and no gap in them.
fn number_rooms(drawing: &mut SvgDrawing, shown_level: &ShownLevel) {
    let level = shown_level.level;
    let from_start = level.steps_from_start();
    let mut rooms: Vec<_> = level.rooms().iter().collect();
    rooms.sort_by_cached_key(|room| {
        (room.role == Role::Secret, room.area.tiles().filter_map(|pos| from_start.at(pos)).min())
    });
    let mut is_taken = level.tiles.like(false);
    let keys = level.keys_and_levers().into_iter().filter(|_| shown_level.shows_secrets);
    let spawns = shown_level.spawns.iter().map(|&(pos, _)| pos);
    let things = spawns
        .chain(keys)
        .chain([level.start, level.exit])
        .chain(shown_level.route.iter().copied());
    things.for_each(|pos| is_taken[pos] = true);
    for (number, room) in (1..).zip(rooms) {
        let numbered = |square| {
            let size = [15, 12, 9, 7][i32::ilog10(number).min(3) as usize];
            Group::new().add(symbol("plate", square)).add(label(number, square, size))
        };
        drawing.add(numbered(place_for_number(level, room, &is_taken)).set("class", "room"));
        if shown_level.shows_secrets && (room.role.is_special() || room.name.is_some()) {
            let noun = if matches!(room.role, Role::Treasure | Role::Secret | Role::Mined) {
                " room"
            } else {
                ""
            };
            let role = room.role.is_special().then(|| format!("{}{noun}", <&str>::from(room.role)));
            let words: Vec<_> = room.name().map(fit_for_xml).into_iter().chain(role).collect();
            drawing.legend.push((numbered(Pos::default()), words.join(": ")));
        }
    }
}

/// The tile for a room's number: the emptiest floor near the middle. If a board leaves no tile
/// free, the number goes on the wall.
fn place_for_number(level: &Level, room: &Room, is_taken: &Grid<bool>) -> Pos {
    let is_bare = |pos: Pos| {
        level.terrain_at(pos) == Terrain::Floor
            && !is_taken[pos]
            && room.board.as_ref().is_none_or(|it| !it.area().contains(pos))
    };
    let crowding = |pos: Pos| pos.ring().into_iter().filter(|&next| !is_bare(next)).count() as i32;
    let places = room.area.tiles().filter(|&pos| is_bare(pos));
    let best =
        places.min_by_key(|&pos| 4 * crowding(pos) + pos.distance_squared(room.area.centre()));
    best.unwrap_or(room.area.top_left().by(-1, -1))
}
