//! The dungeons of the default run.

use super::*;
use crate::{
    content::{Content, floor::FloorPlan},
    levels::{
        Level,
        dungeon::{Lock, Shape},
        furniture::Role,
        grid::{Distances, Tile},
    },
};

/// The dungeon floors of the usual list, counted from 0.
const FLOORS: [usize; 3] = [0, 3, 7];

/// One floor of many runs, by each way and in each biome in turn. Each has passed the checker.
fn levels(floor: usize, seeds: usize) -> impl Iterator<Item = Level> {
    let (config, content) = (Config::default().with_listed_floors(), Content::built_in());
    (0..seeds).map(move |seed| {
        let biome = config.run.biomes[seed % config.run.biomes.len()].clone();
        let config = Config { biome: Some(biome), ..config.clone() };
        let way = seed % 2;
        let plan = FloorPlan::by_way(&config, &content, &Seed::new(seed), floor, way);
        let level = plan.generate().unwrap();
        assert_eq!(check(&level, &plan.recipe), Ok(()), "seed {seed}, floor {floor}");
        level
    })
}

#[test]
fn every_dungeon_has_its_mined_rooms_and_prizes_and_only_the_first_has_the_first_board() {
    for (floor, mined_rooms) in FLOORS.into_iter().zip([2, 2, 3]) {
        for level in levels(floor, 120) {
            assert_eq!(level.dungeon().unwrap().count_of(Role::Mined), mined_rooms);
            assert_eq!(doors_for_nothing(&level), 0, "floor {floor}, {:?}", level.plan());
            assert_eq!(level.rooms().iter().any(|room| room.is_first_board()), floor == 0);
        }
    }
}

#[test]
fn boards_grow_with_depth_unless_they_wait_for_a_minefield() {
    let boards = |text: &str| {
        FLOORS.map(|floor| {
            let it = read(text).unwrap().at_depth(floor).dungeon;
            let subtlety = (it.board_subtlety * 10.0).round() as i32;
            (it.mined_rooms, it.first_board, it.board_size, it.board_waves, subtlety)
        })
    };
    assert_eq!(boards(""), [(2, true, 7, 2, 0), (2, false, 9, 3, 3), (3, false, 11, 3, 8)]);
    assert_eq!(boards("run.mined_from = 2")[..2], [(0, false, 9, 3, 4), (2, true, 9, 3, 3)]);
    assert_eq!(
        boards("run.mined_from = 0"),
        [(0, false, 9, 3, 4), (0, false, 9, 3, 4), (3, false, 9, 3, 4)]
    );
    assert!(boards("run.mined_rooms = 0").iter().all(|&(rooms, first, ..)| rooms == 0 && !first));
}

#[test]
fn corridors_are_short_and_a_seventh_are_l_and_a_third_are_z() {
    for (floor, rooms) in FLOORS.into_iter().zip([5, 7, 9]) {
        let levels = levels(floor, 100).inspect(|level| assert_eq!(level.rooms().len(), rooms));
        let mut corridors: Vec<_> = levels.flat_map(|level| level.corridors().to_vec()).collect();
        corridors.sort_by_key(|corridor| corridor.cells.len());
        let all = corridors.len();
        let [median, long] = [all / 2, all * 9 / 10].map(|rank| corridors[rank].cells.len());
        assert!(median <= 8 && long <= 15, "floor {floor}: {median} and {long} cells");
        let [l, z] = [Shape::L, Shape::Z]
            .map(|shape| corridors.iter().filter(|it| it.course.shape() == shape).count());
        assert!(7 * l >= all && 3 * z >= all, "floor {floor}: {l} L and {z} Z of {all}");
    }
}

#[test]
fn only_a_way_brings_a_shop_before_the_first_shops_floor() {
    let shops = |text: &str| FLOORS.map(|floor| read(text).unwrap().at_depth(floor).dungeon.shops);
    assert_eq!([shops(""), shops("run.first_shop = 5")], [[0, 1, 1], [0, 0, 1]]);
    let (config, content) = (read("run.first_shop = 50").unwrap(), Content::built_in());
    let plans = (0..20).map(|seed| FloorPlan::new(&config, &content, &Seed::new(seed), 3));
    let mut added = 0;
    for plan in plans {
        let built = plan.generate().unwrap().dungeon().unwrap().count_of(Role::Shop);
        assert_eq!(built, plan.config.dungeon.shops as usize);
        added += built;
    }
    assert!((1..20).contains(&added), "{added}");
}

/// The doors that shut off neither the stairs nor a prize.
fn doors_for_nothing(level: &Level) -> usize {
    use Role::{Altar, Exit, Mined, Shop, Treasure};
    let is_for_nothing = |lock: &&Lock| {
        let mut shut = level.tiles.clone();
        shut.fill(lock.door, Tile::Wall);
        let reach = Distances::measure_over(&level.one_way_tiles(), &shut, level.start);
        let mut behind =
            level.rooms().iter().filter(|room| room.area.tiles().all(|it| reach.at(it).is_none()));
        !behind.any(|room| matches!(room.role, Exit | Treasure | Altar | Shop | Mined))
    };
    level.locks().iter().filter(is_for_nothing).count()
}

#[test]
fn a_door_gets_a_prize_with_a_map_or_else_a_board() {
    let count = |keys: &str| {
        let config = read(format!("[dungeon]\nlocks = 4\n{keys}")).unwrap();
        let level = |seed| config.generate(Scene::Dungeon, &Seed::new(seed)).unwrap();
        (0..60).map(|seed| doors_for_nothing(&level(seed))).sum::<usize>()
    };
    let only_boards = "treasure_rooms = 0\naltars = 0\nshops = 0\nmined_rooms = 3\nboard_size = 5";
    for keys in ["", only_boards] {
        assert!(count(&format!("{keys}\nprizes_behind_doors = false")) > 5, "{keys}");
        assert_eq!(count(keys), 0, "{keys}");
    }
}
