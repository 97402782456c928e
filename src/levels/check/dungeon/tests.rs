use crate::levels::{
    Layout, Level, Recipe, Seed,
    check::{check, check_spawns},
    dungeon::{Corridor, Dungeon, DungeonParams, Shape, generate},
    grid::{Area, Pos, Regions, Sides, Tile},
    minefield::MineLayout,
    stock::item::{Item, Loot, Mark, Prop},
    terrain::Terrain,
};

/// Spoils a sound dungeon, and expects a verdict that holds these words.
#[track_caller]
fn assert_caught(params: DungeonParams, words: &str, spoil: impl Fn(&mut Level, &mut Dungeon)) {
    let mut level = generate(&params, &Seed::new(1));
    assert_eq!(check(&level, &Recipe::Dungeon(params)), Ok(()));
    let mut dungeon = level.dungeon().unwrap().clone();
    spoil(&mut level, &mut dungeon);
    level.layout = Layout::Dungeon(dungeon);
    let verdict = check(&level, &Recipe::Dungeon(params)).unwrap_err();
    assert!(verdict.contains(words), "{verdict}");
}

/// Judges a dungeon that was made with `made` by the promises of `asked`.
#[track_caller]
fn assert_falls_short(made: DungeonParams, asked: DungeonParams, words: &str) {
    let verdict = check(&generate(&made, &Seed::new(1)), &Recipe::Dungeon(asked)).unwrap_err();
    assert!(verdict.contains(words), "{verdict}");
}

fn z_corridor(dungeon: &mut Dungeon) -> &mut Corridor {
    dungeon.corridors.iter_mut().find(|corridor| corridor.course.shape() == Shape::Z).unwrap()
}

#[test]
fn cells_that_are_not_their_course_are_caught() {
    let params = DungeonParams::default();
    assert_caught(params, "leaves its course", |_, dungeon| {
        let course = &mut z_corridor(dungeon).course;
        course.waypoint = course.waypoint.by(1, 1);
    });
    assert_caught(params, "leaves its course", |_, dungeon| z_corridor(dungeon).cells.swap(1, 2));
    assert_caught(params, "leaves its course", |_, dungeon| z_corridor(dungeon).cells.reverse());
    assert_caught(params, "leaves its course", |_, dungeon| z_corridor(dungeon).cells.clear());
    assert_caught(params, "wrong sides", |_, dungeon| {
        z_corridor(dungeon).cells[1].open = Sides::all();
    });
}

#[test]
fn misplaced_doors_are_caught_at_every_corridor_width() {
    for corridor_width in 1..=3 {
        let tree = DungeonParams { corridor_width, loops: 0.0, gated: false, ..Default::default() };
        assert_caught(tree, "no door bars the stairs", |_, dungeon| dungeon.locks.clear());
        assert_caught(tree, "does not span", |level, dungeon| {
            dungeon.locks[0].door = Area::square(level.start, 1);
        });
        assert_caught(tree, "does not span", |_, dungeon| dungeon.locks[0].door.width += 1);
        assert_caught(tree, "cannot be reached first", |level, dungeon| {
            dungeon.locks[0].key = level.exit.by(1, 0);
        });
    }
}

#[test]
fn a_door_that_a_loop_bypasses_is_caught() {
    assert_caught(DungeonParams::default(), "cuts nothing off", |_, dungeon| {
        dungeon.locks[0].door = Area::square(dungeon.corridors.last().unwrap().course.start, 1);
    });
}

#[test]
fn a_narrow_room_is_caught() {
    let plain = DungeonParams::default();
    assert_falls_short(plain, DungeonParams { max_aspect: 1.2, ..plain }, "too narrow");
}

#[test]
fn a_missing_or_small_hall_is_caught() {
    let params = DungeonParams { halls: 2, hall_size: 14, ..Default::default() };
    assert_falls_short(DungeonParams { halls: 1, ..params }, params, "1 halls");
    assert_falls_short(DungeonParams { hall_size: 13, ..params }, params, "wrong size");
}

#[test]
fn a_room_that_leaves_its_space_empty_is_caught() {
    let plain = DungeonParams::default();
    assert_falls_short(plain, DungeonParams { room_fill: 0.9, ..plain }, "fills too little");
}

#[test]
fn too_few_straight_corridors_are_caught() {
    let plain = DungeonParams::default();
    assert_falls_short(plain, DungeonParams { straighten: 1.0, ..plain }, "are straight");
}

#[test]
fn each_broken_promise_of_a_gated_dungeon_is_caught() {
    let params = DungeonParams { gated: true, locks: 3, loops: 1.0, ..Default::default() };
    assert_caught(params, "2 doors instead of 3", |_, dungeon| _ = dungeon.locks.pop());
    assert_caught(params, "in the start room", |level, dungeon| {
        dungeon.locks[0].key = level.start.by(1, 0)
    });
    assert_caught(params, "no door bars the stairs", |level, dungeon| {
        level.exit = dungeon.locks[0].key.by(1, 0)
    });
}

#[test]
fn a_blind_alley_that_leads_somewhere_or_is_not_listed_is_caught() {
    let params = DungeonParams { blind_alleys: 1.0, ..Default::default() };
    assert_caught(params, "meets another passage", |_, dungeon| {
        dungeon.blind_alleys[1] = dungeon.blind_alleys[0].clone()
    });
    assert_caught(params, "enters or grazes a room", |_, dungeon| {
        let (Corridor { from, course, cells, .. }, alley) =
            (dungeon.corridors[0].clone(), &mut dungeon.blind_alleys[0]);
        (alley.room, alley.course, alley.cells) = (from, course, cells);
        if let [.., before, last] = &mut alley.cells[..] {
            last.open = last.pos.side_toward(before.pos).into();
        }
    });
    assert_caught(params, "neither room nor corridor", |_, dungeon| _ = dungeon.blind_alleys.pop());
    assert_falls_short(params, DungeonParams { blind_alleys: 0.25, ..params }, "blind alleys");
}

#[test]
fn tunnels_that_are_too_few_misplaced_or_break_through_are_caught() {
    let half = DungeonParams {
        tunnels: 0.5,
        caves: 0.5,
        room_max: 11,
        room_fill: 0.0,
        max_aspect: 64.0,
        gated: false,
        ..DungeonParams::unfurnished()
    };
    assert_falls_short(DungeonParams { tunnels: 0.25, ..half }, half, "are tunnels");
    assert_caught(half, "between caves is paved", |_, dungeon| {
        dungeon
            .corridors
            .iter_mut()
            .enumerate()
            .for_each(|(index, corridor)| corridor.is_tunnel = index < 7)
    });
    let all = DungeonParams { tunnels: 1.0, caves: 1.0, rooms: 24, ..Default::default() };
    assert_caught(all, "breaks through", |level, dungeon| {
        let (boxes, before) =
            (dungeon.boxes(&level.tiles), Regions::of(&level.tiles, Tile::Wall).count());
        let near = dungeon.passage_squares(true).flat_map(|square| square.grown(2).tiles());
        let breached = near.filter(|&pos| boxes.get(pos) == Some(false)).find_map(|pos| {
            let mut tiles = level.tiles.clone();
            tiles[pos] = Tile::Floor;
            let is_breach = Regions::of(&tiles, Tile::Wall).count() > before
                && level.tiles.area().grown(-1).contains(pos)
                && !Area::around(pos, 1).tiles().any(|pos| tiles.touches_only_at_corner(pos));
            is_breach.then_some(tiles)
        });
        level.tiles = breached.unwrap();
    });
}

#[test]
fn terrain_that_bars_the_way_and_a_secret_that_hides_too_much_are_caught() {
    let params = DungeonParams { caves: 0.0, secrets: 1, ..Default::default() };
    let ring_with = |terrain: Terrain| {
        move |level: &mut Level, dungeon: &mut Dungeon| {
            let mut grid = level.terrain_grid();
            dungeon.locks[0].key.ring().into_iter().for_each(|pos| grid[pos] = terrain);
            level.terrain = Some(grid);
        }
    };
    assert_caught(params, "no safe walk", ring_with(Terrain::Spikes));
    assert_caught(params, "the terrain and the tiles differ", ring_with(Terrain::Pit));
    assert_caught(params, "no safe walk", |level, dungeon| {
        dungeon.marks.extend(level.exit.neighbours().map(|pos| (pos, Mark::Prop(Prop::Pot))));
    });
    assert_caught(params, "wrong side of a crack", |level, dungeon| {
        let mut grid = level.terrain_grid();
        grid.fill(dungeon.secrets[0].door, Terrain::Floor);
        (level.terrain, dungeon.secrets[0].door) = (Some(grid), dungeon.locks[0].door);
    });
    assert_falls_short(params, DungeonParams { secrets: 0, ..params }, "Secret rooms");
}

#[test]
fn a_spawn_in_a_wall_in_a_corridor_or_on_another_is_caught() {
    let level = crate::levels::dungeon::generate(&DungeonParams::default(), &Seed::new(1));
    let (free, doorway) =
        (level.start.by(1, 0), level.dungeon().unwrap().corridors[0].course.start);
    let verdict = |places: &[Pos]| {
        check_spawns(
            &level,
            &places.iter().map(|&pos| (pos, Item::Loot(Loot::Coin))).collect::<Vec<_>>(),
        )
    };
    assert_eq!(verdict(&[free]), Ok(()));
    for places in [&[Pos::default()][..], &[doorway], &[level.exit], &[free, free]] {
        assert!(verdict(places).is_err(), "{places:?}");
    }
}

#[test]
fn boards_that_are_missing_or_of_the_wrong_size_are_caught() {
    let params = DungeonParams { mined_rooms: 2, board_size: 7, ..Default::default() };
    assert_falls_short(params, DungeonParams { mined_rooms: 3, ..params }, "instead of 3");
    assert_falls_short(params, DungeonParams { board_size: 6, ..params }, "too large");
    assert_falls_short(params, DungeonParams { board_size: 15, ..params }, "wrong size");
    assert_falls_short(params, DungeonParams { first_board: true, ..params }, "0 first boards");
}

#[test]
fn an_opening_that_proves_no_mine_is_caught() {
    let params = DungeonParams { mined_rooms: 1, ..Default::default() };
    assert_caught(params, "proves no mine", |_, dungeon| {
        let floor = dungeon.rooms.iter_mut().find_map(|room| room.board.as_mut()).unwrap();
        floor.board = MineLayout::new(floor.size(), []);
    });
}

#[test]
fn a_start_that_does_not_lead_to_the_first_board_is_caught() {
    let params = DungeonParams { first_board: true, locks: 0, ..DungeonParams::unfurnished() };
    assert_caught(params, "before the first board", |level, _| {
        std::mem::swap(&mut level.start, &mut level.exit);
    });
}
