use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::levels::{Recipe, check::check, furniture::Role};

fn defaults(seeds: u32) -> impl Iterator<Item = Level> {
    (0..seeds).map(|seed| generate(&DungeonParams::default(), &Seed::new(seed)))
}

prop_compose! {
    /// Any accepted parameters, often with the map packed full.
    fn accepted()(
        (width, height) in (8..130, 8..100),
        (room_min, extra) in (prop_oneof![3..6, 3..20], 0..25),
        corridor_width in 1..=3,
        fullness in prop_oneof![Just(1.0), 0.0..1.0],
        loops in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        caves in prop_oneof![Just(1.0), 0.0..1.0],
        locks in 0..=4,
        max_aspect in prop_oneof![Just(64.0), Just(1.0), 1.0..3.0],
        halls in prop_oneof![Just(0), 1..=8],
        hall_size in prop_oneof![8..16, 8..=64],
        room_fill in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        straighten in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        secrets in prop_oneof![Just(0), 1..=8],
        gated in any::<bool>(),
        blind_alleys in prop_oneof![Just(0.0), Just(3.0), 0.0..3.0],
        tunnels in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
    ) -> DungeonParams {
        let room_min = i32::min(room_min, i32::min(width, height) - 2);
        let room_max = room_min + extra;
        let mut params = DungeonParams { width, height, rooms: 1, room_min, room_max, corridor_width, loops, caves, max_aspect, halls, hall_size, room_fill, straighten, gated, blind_alleys, tunnels, locks, secrets, ..Default::default() };
        while params.capacity() == 0 {
            params.halls -= 1;
        }
        DungeonParams { rooms: ((f64::from(params.capacity()) * fullness) as i32).max(params.halls).max(1), ..params }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_accepted_config_keeps_every_promise(params in accepted(), seed: u32) {
        prop_assert_eq!(check(&generate(&params, &Seed::new(seed)), &Recipe::Dungeon(params)), Ok(()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_accepted_config_keeps_the_promises_of_its_boards(
        params in accepted(),
        most_rooms in prop_oneof![2..8, 8..40],
        (mined_rooms, board_size, board_waves) in (0..=4, 5..=15, 0..=3),
        board_subtlety in prop_oneof![Just(0.0), 0.0..=1.0],
        first_board: bool,
        seed: u32,
    ) {
        let rooms = params.rooms.min(most_rooms).max(params.halls);
        let params = DungeonParams { rooms, mined_rooms, board_size, board_waves, board_subtlety, first_board, ..params };
        prop_assert_eq!(check(&generate(&params, &Seed::new(seed)), &Recipe::Dungeon(params)), Ok(()));
    }
}

#[test]
fn the_start_before_a_first_board_is_a_random_room_with_one_way_out() {
    let params = DungeonParams { first_board: true, loops: 1.0, ..Default::default() };
    let mut starts = std::collections::BTreeSet::new();
    for level in (0..60).map(|seed| generate(&params, &Seed::new(seed))) {
        let start = level.rooms().iter().position(|room| room.role == Role::Start).unwrap();
        let ways = level.corridors().iter().filter(|it| it.from == start || it.to == start);
        let next: Vec<_> = ways.map(|it| &level.rooms()[it.from + it.to - start]).collect();
        assert!(matches!(next[..], [room] if room.is_first_board()), "seed {}", level.seed);
        starts.insert(start);
    }
    assert!(starts.len() >= 10, "{starts:?}");
}

#[test]
fn the_largest_dungeon_keeps_every_promise() {
    let params = DungeonParams {
        width: 1024,
        height: 1024,
        rooms: 2000,
        loops: 1.0,
        locks: 4,
        ..Default::default()
    };
    assert_eq!(check(&generate(&params, &Seed::new(1)), &Recipe::Dungeon(params)), Ok(()));
}

#[test]
fn capacity_is_the_promised_product() {
    let params = DungeonParams { width: 40, height: 30, ..Default::default() };
    assert_eq!(params.capacity(), (41 / 8) * (31 / 8));
}

#[test]
fn at_the_defaults_a_fifth_of_corridors_are_l_and_a_fifth_are_z() {
    let corridors = defaults(300).flat_map(|level| level.dungeon().unwrap().corridors.clone());
    let shapes: Vec<_> = corridors.map(|corridor| corridor.course.shape()).collect();
    let count = |shape| shapes.iter().filter(|&&it| it == shape).count();
    assert!(count(Shape::L) * 5 >= shapes.len(), "{} L of {}", count(Shape::L), shapes.len());
    assert!(count(Shape::Z) * 5 >= shapes.len(), "{} Z of {}", count(Shape::Z), shapes.len());
    assert!(count(Shape::Straight) > 0 && count(Shape::U) > 0);
}

#[test]
fn most_default_levels_have_a_door_before_the_stairs() {
    let is_locked = |level: &Level| {
        let mut shut = level.tiles.clone();
        level.locks().iter().for_each(|lock| shut.fill(lock.door, Tile::Wall));
        crate::levels::grid::Distances::measure(&shut, level.start).at(level.exit).is_none()
    };
    let locked = defaults(200).filter(is_locked).count();
    assert!(locked > 140, "{locked} of 200");
}

#[test]
fn loops_are_added_without_moving_a_room_or_a_corridor_of_the_tree() {
    for seed in (0..20).map(Seed::new) {
        let with = |loops| {
            generate(&DungeonParams { loops, ..Default::default() }, &seed)
                .dungeon()
                .unwrap()
                .clone()
        };
        let (tree, looped) = (with(0.0), with(0.25));
        // A loop may bring the stairs nearer, and so move them.
        let unnamed = |dungeon: &Dungeon| {
            dungeon
                .rooms
                .iter()
                .map(|room| Room { role: Role::Plain, ..room.clone() })
                .collect::<Vec<_>>()
        };
        assert_eq!(unnamed(&tree), unnamed(&looped));
        assert_eq!(tree.corridors[..], looped.corridors[..11]);
        assert_eq!(looped.corridors.len(), 14);
    }
}

#[test]
fn the_asked_share_of_rooms_become_caves() {
    for level in defaults(50) {
        let rooms = &level.dungeon().unwrap().rooms;
        assert_eq!(rooms.iter().filter(|room| room.is_cave).count(), 4);
        assert!(rooms.iter().all(|room| room.is_cave || level.tiles.is_all_floor(room.area)));
        assert!(rooms.iter().any(|room| !level.tiles.is_all_floor(room.area)));
    }
}

#[test]
fn no_key_lies_in_the_start_room_unless_its_door_is_the_only_one() {
    for level in defaults(300).filter(|level| level.locks().len() > 1) {
        assert!(
            level.locks().iter().all(|lock| lock.key.manhattan(level.start) > 2),
            "seed {}",
            level.seed
        );
    }
}

#[test]
fn halls_find_a_place_in_every_map_that_is_packed_to_capacity() {
    let sizes = (10..70)
        .step_by(3)
        .flat_map(|width| (10..50).step_by(4).map(move |height| (width, height)));
    let mut accepted = 0;
    for ((width, height), seed) in sizes.zip(0..) {
        for halls in 1..=8 {
            let hall_size = 8 + seed % 7;
            let empty = DungeonParams {
                width,
                height,
                halls,
                hall_size,
                room_min: 3,
                room_max: 6,
                ..Default::default()
            };
            for rooms in [halls, halls + 1, empty.capacity()] {
                let params = DungeonParams { rooms, ..empty };
                if params.fits() {
                    let level = generate(&params, &Seed::new(seed));
                    assert_eq!(check(&level, &Recipe::Dungeon(params)), Ok(()), "{params:?}");
                    accepted += 1;
                }
            }
        }
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn a_full_grid_of_rooms_is_joined_by_straight_corridors_alone_and_keeps_its_loops() {
    let grid = DungeonParams {
        width: 65,
        height: 43,
        rooms: 24,
        room_min: 8,
        room_max: 8,
        straighten: 1.0,
        gated: false,
        ..DungeonParams::unfurnished()
    };
    for seed in (0..20).map(Seed::new) {
        let corridors = generate(&grid, &seed).dungeon().unwrap().corridors.clone();
        assert_eq!(corridors.len(), 23 + 5);
        assert!(corridors.iter().all(|corridor| corridor.course.shape() == Shape::Straight));
    }
}

/// One of a level's figures.
fn figure(level: &Level, name: &str) -> u32 {
    crate::levels::figures::figures(level).iter().find(|figure| figure.name == name).unwrap().value
}

#[test]
fn a_gated_dungeon_full_of_loops_needs_every_key() {
    let params =
        DungeonParams { rooms: 20, gated: true, locks: 4, loops: 1.0, ..Default::default() };
    for seed in (0..100).map(Seed::new) {
        let level = generate(&params, &seed);
        assert_eq!(figure(&level, "keys_needed"), 4, "seed {seed}");
        assert!(figure(&level, "loops") > 0, "seed {seed}");
        assert_eq!(
            figure(&generate(&DungeonParams { locks: 0, ..params }, &seed), "keys_needed"),
            0
        );
    }
}

#[test]
fn most_blind_alleys_that_are_tried_for_are_dug_and_each_is_a_dead_end() {
    let params = DungeonParams { blind_alleys: 1.0, caves: 0.0, ..Default::default() };
    let mut dug = 0;
    for level in (0..50).map(|seed| generate(&params, &Seed::new(seed))) {
        let dead_ends = level.tiles.floor().filter(|&pos| level.tiles.is_dead_end(pos)).count();
        assert_eq!(dead_ends as u32, figure(&level, "blind_alleys"));
        dug += dead_ends;
    }
    assert!(dug * 10 > 50 * 12 * 9, "{dug} of 600");
}

#[test]
fn tunnels_widen_the_corridors_and_move_no_door_key_or_end() {
    let paved = DungeonParams { caves: 1.0, ..Default::default() };
    for seed in (0..30).map(Seed::new) {
        let [before, after] =
            [0.0, 1.0].map(|tunnels| generate(&DungeonParams { tunnels, ..paved }, &seed));
        assert_eq!(
            (before.start, before.exit, before.locks()),
            (after.start, after.exit, after.locks())
        );
        assert!(before.tiles.floor().all(|pos| after.is_floor(pos)));
        let cells = after.dungeon().unwrap().passage_squares(true).count();
        assert!(
            after.tiles.floor().count() > before.tiles.floor().count() + cells / 2,
            "seed {seed}"
        );
    }
}
