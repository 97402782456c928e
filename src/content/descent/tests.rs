use std::{collections::BTreeSet, sync::Arc};

use super::*;
use crate::{
    config::settings,
    content::floor::FloorPlan,
    levels::{
        Recipe,
        check::{check, check_spawns},
        furniture::Role,
    },
};

const LAST_ARENA: (&str, &str) = (
    "rooms/throne.toml",
    "role = 'arena'\nlast = true\nweight = 1000\nmap = ['@..R..K']\n[legend]\nK = 'guardian'\nR = 'relic'",
);

/// Unlike `Config::from_toml`, it accepts the biomes of mods.
fn resolved(keys: &str) -> Config {
    Config::resolve(&settings::from_file(keys, "config").unwrap()).unwrap()
}

fn maps(keys: &str, content: &Content, seeds: u32) -> Vec<Descent> {
    let config = resolved(keys);
    (0..seeds).map(|seed| Descent::new(&config, content, &Seed::new(seed))).collect()
}

fn acts(map: &Descent) -> Vec<&Row> {
    let is_arena = |row: &&Row| row.branches[0].kind == FloorKind::Arena && !row.is_last_arena;
    map.rows.iter().filter(is_arena).collect()
}

/// The fewest or the most floors that count, on any path from this branch down.
fn on_any_path(
    map: &Descent,
    [floor, index]: [usize; 2],
    counts: &dyn Fn(&Branch) -> bool,
    pick: fn(usize, usize) -> usize,
) -> usize {
    let branch = map.branch(floor, index);
    let below = branch.exits.iter().map(|&exit| on_any_path(map, [floor + 1, exit], counts, pick));
    usize::from(counts(branch)) + below.reduce(pick).unwrap_or(0)
}

#[test]
fn a_map_has_three_biomes_in_any_order_and_a_choice_at_every_stair() {
    let (content, mut orders, mut ways) = (Content::built_in(), BTreeSet::new(), BTreeSet::new());
    for map in maps("", &content, 40) {
        assert_eq!(map.rows.len(), content.floor_count(&Config::default()));
        let order: Vec<_> = acts(&map).iter().map(|row| row.biome.to_string()).collect();
        assert_eq!(BTreeSet::from_iter(&order).len(), 3);
        orders.insert(order);
        assert_eq!(
            map.rows[0].branches.iter().map(|it| it.kind).collect::<Vec<_>>(),
            [FloorKind::Dungeon]
        );
        assert!(on_any_path(&map, [0, 0], &|it| it.kind == FloorKind::Dungeon, usize::min) >= 2);
        for (floor, row) in map.rows.iter().enumerate() {
            for (index, branch) in row.branches.iter().enumerate() {
                assert!(branch.exits.len() >= 2 || floor + 1 == map.rows.len());
                assert_eq!(map.follow(&map.choices_to(floor, index), floor), Ok(index));
                ways.extend(branch.way.clone());
            }
        }
    }
    assert_eq!(orders.len(), 6);
    assert!(ways.len() >= 24 && ways.iter().eq(content.ways.keys()));
}

#[test]
fn every_branch_keeps_every_promise_and_every_kind_is_met_in_every_biome_and_act() {
    let (config, content, mut met) = (Config::default(), Content::built_in(), BTreeSet::new());
    for (seed, map) in maps("", &content, 16).iter().enumerate() {
        for (floor, row) in map.rows.iter().enumerate() {
            for (index, branch) in row.branches.iter().enumerate() {
                let plan = FloorPlan::on(map, &config, &content, &Seed::new(seed), floor, index);
                let level = plan.generate().unwrap();
                let verdict = check(&level, &plan.recipe)
                    .and_then(|()| check_spawns(&level, &plan.stock.spawns(&level)));
                assert_eq!(verdict, Ok(()), "seed {seed}, floor {floor}, {branch:?}");
                assert_eq!((&level.biome, level.boss()), (&row.biome, branch.boss.as_ref()));
                assert_eq!(level.is_small_floor(), branch.kind.is_small());
                let boards = level.rooms().iter().filter(|room| room.role == Role::Mined).count();
                assert!(
                    branch.kind != FloorKind::Dungeon || boards >= 2,
                    "seed {seed}, {branch:?}"
                );
                met.extend(
                    (!row.is_last_arena).then(|| (row.biome.clone(), row.act, branch.kind.name())),
                );
            }
        }
    }
    assert_eq!(met.len(), 3 * 3 * 6);
}

#[test]
fn the_first_room_is_never_bare_and_has_many_maps_in_every_biome() {
    let content = Content::built_in();
    for biome in ["cellars", "hedges", "mines"] {
        let config = Config::from_toml(&format!("biome = '{biome}'")).unwrap();
        let first_room = |seed| {
            let plan = FloorPlan::by_way(&config, &content, &Seed::new(seed), 0, 0);
            let level = plan.generate().unwrap();
            assert!(level.rooms().iter().any(|room| room.is_first_board()));
            let start = level.rooms().iter().find(|room| room.role == Role::Start).unwrap();
            start.map.clone().unwrap_or_else(|| panic!("{biome}, seed {seed} is bare"))
        };
        let rooms: Vec<_> = (0..150).map(first_room).collect();
        let share = |id: &Id| rooms.iter().filter(|it| *it == id).count();
        assert!(rooms.iter().all(|id| share(id) < 45), "{biome}: {rooms:?}");
        let made_for_it = content.furniture(content.biome(biome));
        for map in made_for_it.maps.iter().filter(|map| map.opens_a_run) {
            assert!(share(&map.id) > 0, "{} is never met", map.id);
        }
    }
}

#[test]
fn no_way_takes_coins_where_no_shop_can_follow() {
    let (config, content) = (Config::default(), Content::built_in());
    let idle_tolls = |keys: &str| {
        let mut count = 0;
        for (seed, map) in maps(keys, &content, 12).iter().enumerate() {
            let sells = |floor: usize, index: usize| {
                let plan = FloorPlan::on(map, &config, &content, &Seed::new(seed), floor, index);
                match plan.recipe {
                    Recipe::Dungeon(dungeon) | Recipe::Planned(dungeon, _) => dungeon.shops > 0,
                    Recipe::SmallFloor => content.rooms[&plan.furniture.maps[0].id].takes_coins(),
                    _ => false,
                }
            };
            let mut below = Vec::<bool>::new();
            for (floor, row) in map.rows.iter().enumerate().rev() {
                let matters = |(index, branch): (usize, &Branch)| {
                    let matters = sells(floor, index) || branch.exits.iter().any(|&it| below[it]);
                    let has_toll =
                        branch.way.as_ref().is_some_and(|id| content.ways[id].toll > 0.0);
                    count += usize::from(has_toll && !matters);
                    matters
                };
                below = row.branches.iter().enumerate().map(matters).collect();
            }
        }
        count
    };
    assert_eq!(idle_tolls(""), 0);
    assert!(idle_tolls("run.fair_prices = false") > 0);
}

#[test]
fn a_boss_and_a_biome_are_as_dangerous_as_their_act() {
    let content = Content::built_in();
    let on_floor = |biome: &str, floor: usize| {
        let config = Config::from_toml(&format!("biome = '{biome}'")).unwrap();
        let map = Descent::new(&config, &content, &Seed::new(1));
        let plan = FloorPlan::on(&map, &config, &content, &Seed::new(1), floor, 0);
        let boss = map.branch(floor, 0).boss.clone().unwrap();
        let own = &content.monsters[&boss];
        let act_health = [90.0, 300.0, 501.0][own.act as usize - 1];
        let health = f64::from(content.tuned(&plan.config).monsters[&boss].health);
        (health * act_health / f64::from(own.health), plan.config.toughness.monsters)
    };
    for biome in ["cellars", "hedges", "mines"] {
        for (floor, wanted) in [(3, 90.0), (7, 300.0), (11, 501.0)] {
            assert!((on_floor(biome, floor).0 / wanted - 1.0).abs() < 0.02, "{biome} {floor}");
        }
    }
    assert!(on_floor("cellars", 7).1 > on_floor("hedges", 7).1);
    assert!(on_floor("hedges", 7).1 > on_floor("mines", 7).1);
    assert_eq!(on_floor("mines", 11).1, Config::default().run.last_toughness);
}

fn with_a_biome_of_its_own() -> Arc<Content> {
    Content::with_mods(&[
        ("biomes/ice.toml", "like = 'cellars'\nname = 'The ice'"),
        ("monsters/yeti.toml", "like = 'guardian'\nname = 'Yeti'\nweight = 0"),
        ("rooms/rink.toml", "role = 'arena'\nbiomes = 'ice'\nmap = ['@....Y']\nlegend.Y = 'yeti'"),
        LAST_ARENA,
    ])
    .unwrap()
}

#[test]
fn a_mods_biome_joins_the_draw_with_its_boss_and_a_last_arena_ends_every_run() {
    let (content, mut met) = (with_a_biome_of_its_own(), 0);
    for map in maps("", &content, 20) {
        for row in acts(&map) {
            let boss = row.branches[0].boss.as_deref();
            assert_eq!(&*row.biome == "ice", boss == Some("yeti"));
            assert!(&*row.biome != "classic" && boss != Some("guardian"));
            met += usize::from(boss == Some("yeti"));
        }
        assert_eq!((map.rows.len(), acts(&map).len()), (13, 3));
        assert!(map.rows[12].is_last_arena);
    }
    assert!((8..20).contains(&met), "{met}");
    let plan = FloorPlan::by_way(&Config::default(), &content, &Seed::new(1), 12, 0);
    let level = plan.generate().unwrap();
    assert_eq!(level.boss().map(|id| &**id), Some("guardian"));
    assert!(plan.spawns(&level).unwrap().iter().all(|(_, item)| item.relic().is_none()));
}

#[test]
fn a_given_list_is_played_as_listed_and_what_it_leaves_out_is_named() {
    let content = with_a_biome_of_its_own();
    let keys = "run.floors = ['maze', 'arena', 'minefield']\nrun.biomes = ['ice']";
    let kinds: Vec<_> =
        maps(keys, &content, 1)[0].rows.iter().map(|it| it.branches[0].kind).collect();
    assert_eq!(kinds, [FloorKind::Maze, FloorKind::Arena, FloorKind::Minefield]);
    let notes = |keys| content.notes_on_unused(&resolved(keys)).join("\n");
    assert!(notes(keys).contains("run.floors leaves the biome `mines` unused"));
    assert!(notes(keys).contains("the boss `colossus`") && !notes(keys).contains("yeti"));
    assert!(notes("version = 2").contains("the boss `yeti`"));
    assert!(notes("run.biomes = ['mines']").contains("run.biomes leaves the biome `ice`"));
    assert_eq!(notes(""), "");
}

#[test]
fn a_map_of_any_shape_can_be_walked_with_or_without_ways() {
    let content = Content::built_in();
    for keys in [
        "acts = 1\nact_floors = 1",
        "acts = 6\nact_floors = 3",
        "ways = false",
        "small_floors = false",
    ] {
        let config = Config::from_toml(&format!("[run]\n{keys}")).unwrap();
        let map = Descent::new(&config, &content, &Seed::new(1));
        assert_eq!(map.rows.len(), content.floor_count(&config), "{keys}");
        for floor in 0..map.rows.len() {
            let index = map.follow(&[1; 40], floor).unwrap();
            let plan = FloorPlan::on(&map, &config, &content, &Seed::new(1), floor, index);
            assert_eq!(check(&plan.generate().unwrap(), &plan.recipe), Ok(()), "{keys}");
            assert_eq!(map.branch(floor, index).way.is_some(), config.run.ways && floor > 0);
        }
    }
}

#[test]
fn a_mistake_in_a_small_floor_or_its_way_is_named() {
    for (file, text, cause) in [
        ("ways/forge.toml", "room = 'forg'", "did you mean \"forge\""),
        ("ways/hearth.toml", "room = 'forge'", "only a way to a small floor"),
        ("rooms/nook.toml", "role = 'rest'\nmap = '@..'", "0 of the stairs"),
        ("rooms/nook.toml", "role = 'rest'\nmap = '@H>'\nlegend.H = 'heal lots'", "is no bargain"),
        (
            "rooms/nook.toml",
            "role = 'rest'\nmap = '@H>'\nlegend.H = 'relic for 2 rats'",
            "is no bargain",
        ),
        ("rooms/nook.toml", "last = true\nmap = '...'", "only an arena"),
    ] {
        let message = Content::with_mods(&[(file, text)]).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains(file), "{message}");
    }
    let keys = "[content.biomes]\ncellars.weight = 0\nhedges.weight = 0\nmines.weight = 0";
    assert!(Config::from_toml(keys).unwrap_err().to_string().contains("no biome can be drawn"));
}
