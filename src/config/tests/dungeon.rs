//! The dungeon's keys together: what is accepted, and what a run makes of it.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{config::plan_choice::PlanChoice, levels::figures::figures};

/// Some of the dungeon's keys and of those that scale it, each anywhere in its range. Whole numbers
/// lean toward their least, where more configs are accepted and levels are quick to make.
fn some_keys() -> impl Strategy<Value = Vec<Setting>> {
    let scaling = ["run.first_size", "run.last_size"].map(|name| Key::named(name).unwrap());
    let keys: Vec<_> = Key::generating(Scene::Dungeon).chain(scaling).collect();
    let place = prop_oneof![1 => Just(0.0), 4 => 0.0..=1.0_f64];
    let setting = (prop::sample::select(keys), place).prop_map(|(key, place)| {
        let value = match key.kind {
            Kind::Whole(least, most) => {
                let span = (most - least).min(100);
                Value::Whole(least + (f64::from(span) * place * place).round() as i32)
            }
            Kind::Number(least, most) => Value::Number(least + (most - least).min(3.0) * place),
            Kind::Plan => Value::Plan(if place > 0.5 { PlanChoice::Any } else { PlanChoice::None }),
            _ => Value::Switch(place > 0.5),
        };
        Setting { key: key.into(), value, place: String::new() }
    });
    prop::collection::vec(setting, 0..16)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_fitting_range_ends_where_refusals_begin(settings in some_keys()) {
        let Ok(config) = Config::resolve(&settings) else { return Ok(()) };
        for key in Key::generating(Scene::Dungeon).chain(Key::generating(Scene::Minefield)) {
            let accepts = |value| {
                Config::resolve(&[&settings[..], &[Setting { key: key.into(), value, place: String::new() }]].concat()).is_ok()
            };
            match (key.kind, config.fitting_range(key)) {
                (Kind::Whole(least, most), Kind::Whole(low, high)) => {
                    let accepts = |value| accepts(Value::Whole(value));
                    prop_assert!(accepts(low) && accepts(low.midpoint(high)) && accepts(high));
                    prop_assert!(low == least || !accepts(low - 1), "{}", key.name);
                    prop_assert!(high == most || !accepts(high + 1), "{}", key.name);
                }
                (_, Kind::Number(low, high)) => {
                    prop_assert!(accepts(Value::Number(low)) && accepts(Value::Number(high)));
                }
                (kind, range) => prop_assert_eq!(kind, range),
            }
        }
    }

    #[test]
    fn a_version_refuses_no_keys_that_the_one_before_accepts(some in some_keys(), extreme in extremes()) {
        for settings in [some, extreme] {
            let is_accepted = |version| {
                Config::resolve(settings.iter().chain(&flags(&[&format!("version={version}")]))).is_ok()
            };
            prop_assert!((1..=Config::NEWEST_VERSION).map(is_accepted).is_sorted());
        }
    }

    #[test]
    fn every_floor_of_an_accepted_config_keeps_every_promise(settings in some_keys(), version in 1..=Config::NEWEST_VERSION, seed: u32) {
        let version = flags(&[&format!("version={version}")]);
        if let Ok(config) = Config::resolve(version.iter().chain(&settings)) {
            for floor in [0, 1, 5] {
                let config = config.at_depth(floor);
                let level = config.generate(Scene::Dungeon, &Seed::new(seed)).unwrap();
                prop_assert_eq!(check(&level, &config.built_in_recipe(Scene::Dungeon)), Ok(()));
            }
        }
    }
}

#[test]
fn halls_shrink_and_then_drop_to_fit_a_smaller_floor() {
    let first_floor = |size: f64| {
        let text = format!(
            "dungeon = {{ halls = 2, hall_size = 24, room_max = 11 }}\nrun.first_size = {size}"
        );
        let dungeon = read(text).unwrap().at_depth(0).dungeon;
        (dungeon.halls, dungeon.hall_size)
    };
    assert_eq!(first_floor(1.0), (2, 24));
    assert!(matches!(first_floor(0.45), (2, 12..24)));
    assert!(matches!(first_floor(0.12), (1, 12..24)));
}

#[test]
fn the_range_of_rooms_stops_at_what_fits_and_that_of_a_maze_at_what_plays() {
    let range = |name| Config::default().fitting_range(Key::named(name).unwrap());
    assert_eq!(range("dungeon.rooms"), Kind::Whole(1, 48));
    assert_eq!(range("dungeon.room_max"), Kind::Whole(5, 64));
    assert_eq!(range("maze.width"), Kind::Whole(1, 512));
}

/// A figure of the first 300 seeds' dungeons, added up.
fn total(config: &Config, name: &str) -> u32 {
    let levels = (0..300).map(|seed| config.generate(Scene::Dungeon, &Seed::new(seed)).unwrap());
    levels.flat_map(|level| figures(&level)).filter(|it| it.name == name).map(|it| it.value).sum()
}

#[test]
fn the_default_dungeon_is_compact_needs_both_keys_and_keeps_a_fifth_each_of_l_and_z_corridors() {
    let loose = read("dungeon = { room_max = 11, room_fill = 0, max_aspect = 64, gated = false }");
    let (loose, default) = (loose.unwrap(), Config::default());
    let corridors = 300 * 11 + total(&default, "loops");
    assert!(total(&default, "l_corridors") * 5 >= corridors);
    assert!(total(&default, "z_corridors") * 5 >= corridors);
    assert!(total(&default, "corridor_length") * 10 < total(&loose, "corridor_length") * 9);
    assert_eq!(total(&default, "keys_needed"), 2 * 300);
}

#[test]
fn each_look_has_the_figures_that_make_it() {
    for (name, conditions) in [
        ("grid", &["jogs=0", "aspect_percent=100"][..]),
        ("hall-and-cells", &["halls=1", "largest_room>=36", "blind_alleys>=30"]),
        ("caverns", &["tunnels>=12"]),
        ("key-hunt", &["locks=4", "keys_needed=4"]),
    ] {
        let config = built_in_preset(name);
        for level in (1..=40).map(|seed| config.generate(Scene::Dungeon, &Seed::new(seed)).unwrap())
        {
            for text in conditions {
                let condition = condition::Condition::parse(text, Scene::Dungeon).unwrap();
                assert!(condition.holds(&level), "{name}, seed {}: {text}", level.seed);
            }
        }
    }
}
