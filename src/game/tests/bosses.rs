//! The bosses that a pillar, an ambush or a mine opens, and what all bosses share.

use std::collections::BTreeSet;

use super::{bench_room::HALL, *};
use crate::{
    config::skill::Skill,
    content::{floor::FloorPlan, outfit::Outfit},
    game::{
        bot::Bot,
        core::{commands::HeroCommand, rules::ActiveContent},
        playtest::{Course, Ending, Player, playtest},
        session::run,
        sim::{
            combat::{attacks::Attacker, conditions::Conditions},
            items::wares::Offer,
            monsters::{Monster, deaths::Slain},
            terrain::{exit::Exit, ground::Ground},
        },
    },
    levels::{furniture::Role, id::Id},
};

/// Lines of TOML that leave each biome only the arena of the Brood Mother, the Thornhart or the
/// Colossus.
pub(super) const FIRST_ARENAS: &str = "content.rooms.counting-house.weight = 0\n\
    content.rooms.rose-court.weight = 0\ncontent.rooms.worm-hollow.weight = 0\n";

/// With the boss on its feet, after its entrance.
fn arena(biome: &str) -> (Game, Entity) {
    let lines = format!(
        "{FIRST_ARENAS}biome = '{biome}'\nplayer.health = 30\nrun = {{ floors = ['arena', 'maze'], full_length = 1 }}"
    );
    let mut game = Game::at_title(&config(&lines), Store::default());
    game.world_mut().resource_mut::<Session>().outfit.weapon = Some(Id::new("sword"));
    run::start_configured(game.world_mut());
    game.until(|game| matches!(game.get::<Exit>(), Exit::Guarded(_)));
    let boss =
        game.world_mut().query_filtered::<Entity, With<Monster>>().single(game.0.world()).unwrap();
    game.strike(boss, 999, default());
    assert_eq!(game.harm_to(boss), 0, "it cannot be hurt as it enters");
    game.until(|game| game.of::<Monster>(boss).mood.is_hunting());
    (game, boss)
}

fn is_stunned(game: &Game, boss: Entity) -> bool {
    game.of::<Conditions>(boss).is_stunned()
}

#[test]
fn the_usual_list_has_nine_floors_and_a_boss_for_each_biome() {
    let floors = |config: Config| {
        let describe = |floor| {
            let plan = FloorPlan::new(&config, &Content::built_in(), &Seed::new(1), floor);
            let level = plan.generate().unwrap();
            let mined = if level.rooms().iter().any(|room| room.role == Role::Mined) {
                "mined "
            } else {
                ""
            };
            format!(
                "{} {mined}{}",
                level.biome,
                level.boss().or(plan.stock.boss.as_ref()).map_or(level.scene().name(), |id| id)
            )
        };
        (0..config.run.floors.len()).map(describe).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        floors(config(FIRST_ARENAS)),
        "cellars mined dungeon, cellars maze, cellars brood-mother, hedges mined dungeon, hedges maze, hedges thornhart, mines minefield, mines mined dungeon, mines colossus"
    );
}

#[test]
fn a_biomes_arena_is_drawn_between_its_two_bosses() {
    for (biome, expected) in [
        ("cellars", &["brood-mother", "tallyman"][..]),
        ("hedges", &["bramble-queen", "thornhart"]),
        ("mines", &["colossus", "rock-wyrm"]),
        ("classic", &["guardian"]),
    ] {
        let config = config(&format!("biome = '{biome}'\nrun.floors = ['arena', 'maze']"));
        let boss_of = |seed| {
            let plan = FloorPlan::new(&config, &Content::built_in(), &Seed::new(seed), 0);
            plan.stock.boss.clone().or_else(|| plan.generate().unwrap().boss().cloned()).unwrap()
        };
        let met: BTreeSet<_> = (1..=12).map(boss_of).collect();
        assert_eq!(met, expected.iter().copied().map(Id::new).collect());
    }
}

#[test]
fn the_brood_mother_is_stunned_by_a_pillar_and_not_by_a_wall() {
    let stunned = |rows: &[&str]| {
        // Slow and without her brood, she has nothing to do but charge.
        let alone = ("monsters/brood-mother.toml", "speed = 0.5\nattacks.call.phases = [3]");
        let mut game = Game::modded_arena(rows, "player.health = 30", &[alone]);
        let mother = game.add("brood-mother", 7, 2);
        game.until(|game| {
            game.of::<Attacker>(mother).winding_up().is_some_and(|it| it.attack.rush().is_some())
        });
        game.hold(&[KeyCode::KeyS], 25);
        (0..110).any(|_| {
            game.update();
            is_stunned(&game, mother)
        })
    };
    let rows =
        ["#########", "#.......#", "#o@.....#", "#.......#", "#.......#", "#.......#", "#########"];
    assert!(stunned(&rows));
    assert!(!stunned(&rows.map(|row| if row.contains('o') { "#.@.....#" } else { row })));
}

#[test]
fn the_thornhart_breaks_hedges_and_is_stunned_only_by_a_blow_that_it_did_not_see_coming() {
    let (mut game, hart) = arena("hedges");
    let blow = |game: &mut Game| {
        game.world_mut().write_message(Hit::new(HitSource::Weapon, hart, 2, Vec2::ZERO));
        game.update();
        is_stunned(game, hart)
    };
    assert!(!blow(&mut game));
    game.put_hero(space::centre(Pos::new(1, 1)));
    game.ticks(80);
    assert!(blow(&mut game));
    let mut game = Game::arena(
        &[
            "##########",
            "#........#",
            "#...#....#",
            "#.@.#....#",
            "#...#....#",
            "#........#",
            "##########",
        ],
        "",
    );
    game.world_mut()
        .resource_mut::<ActiveContent>()
        .0
        .monsters
        .get_mut("thornhart")
        .unwrap()
        .speed = 0.0;
    let hart = game.add("thornhart", 7, 3);
    game.strike(hart, 1, default());
    game.until(|game| game.wounds() > 0);
    assert!(game.get::<Ground>().broken().contains(&Pos::new(4, 3)));
}

#[test]
fn only_a_mine_cracks_the_colossus_and_a_spent_board_is_laid_again() {
    let (mut game, colossus) = arena("mines");
    game.strike(colossus, 999, default());
    assert_eq!(game.harm_to(colossus), 0);
    let (first, hero) = (game.mined_room().floor, game.hero_entity());
    game.put_hero(space::centre(first.tile(first.first_dig)));
    // The worst play there is: every mine dug up.
    for mine in game.covered(true) {
        game.world_mut().get_mut::<Health>(hero).unwrap().wounds = 0;
        game.order(HeroCommand::DigAt(mine));
    }
    game.ticks(90);
    assert_ne!(game.mined_room().floor, first);
    game.covered(true).into_iter().for_each(|mine| game.order(HeroCommand::FlagAt(mine)));
    game.until(|game| is_stunned(game, colossus));
}

#[test]
fn each_boss_has_phases_no_build_skips_them_and_its_fall_brings_a_relic() {
    for (biome, weakness_kind) in [
        ("cellars", HitSource::Pillar),
        ("hedges", HitSource::Weapon),
        ("mines", HitSource::ArmedMine),
    ] {
        let (mut game, boss) = arena(biome);
        let (mut phases, mut openings) = (BTreeSet::new(), 0);
        while game.is_alive(boss) {
            assert_eq!(game.count::<Offer>(), 0);
            phases.insert(game.of::<Monster>(boss).phase);
            game.world_mut().get_mut::<Monster>(boss).unwrap().unseen_seconds = 1.5;
            game.world_mut().write_message(Hit::new(weakness_kind.clone(), boss, 1, Vec2::ZERO));
            game.strike(boss, 999, default());
            openings += 1;
        }
        game.ticks(2);
        assert!(phases.len() == 3 && openings >= 6, "{biome}: {phases:?}, {openings}");
        assert_eq!(
            (game.count::<Offer>(), game.count::<Monster>(), game.get::<Exit>().clone()),
            (1, 0, Exit::Open)
        );
    }
}

#[test]
fn brood_that_falls_to_the_same_blow_as_its_boss_dies_once() {
    #[derive(Resource, Default)]
    struct Deaths(usize);

    let mods = [("monsters/idol.toml", "like = 'guardian'\nhealth = 1")];
    let mut game = Game::with_dummies(&HALL, &mods);
    let (boss, brood) = (game.add("idol", 11, 2), game.add("straw", 11, 6));
    game.world_mut().get_mut::<Monster>(brood).unwrap().summoner = Some(*game.of(boss));
    game.init_resource::<Deaths>();
    game.add_observer(|_: On<Slain>, mut deaths: ResMut<Deaths>| deaths.0 += 1);
    for target in [boss, brood] {
        game.world_mut().write_message(Hit::new(HitSource::Relic, target, 999, Vec2::ZERO));
    }
    game.update();
    assert_eq!((game.count::<Monster>(), game.get::<Deaths>().0), (0, 2));
}

#[test]
fn the_bot_beats_each_boss_with_each_bare_weapon() {
    let content = Content::built_in();
    for (biome, weapon) in ["cellars", "hedges", "mines"]
        .into_iter()
        .flat_map(|biome| content.weapons.keys().map(move |weapon| (biome, weapon)))
    {
        let lines = format!(
            "{FIRST_ARENAS}biome = '{biome}'\nplayer.health = 30\nrun = {{ floors = ['arena'], full_length = 1 }}"
        );
        let player = Player {
            rushes: false,
            boards: default(),
            skill: Skill::Expert,
            outfit: Outfit { weapon: Some(weapon.clone()), ..default() },
        };
        let report = playtest(&config(&lines), &content, Course::Run, &player, &Seed::new(1));
        assert_eq!(report.ending, Ending::Won, "{biome} with a {weapon}: {report:?}");
    }
}

#[test]
fn without_cover_the_bot_wears_the_thornhart_down() {
    let mut game = Game::modded_arena(
        &["#########", "#.......#", "#.@.....#", "#.......#", "#########"],
        "player.health = 30\ncontent.weapons.sword.damage = 10",
        &[("monsters/thornhart.toml", "damage = 0")],
    );
    let boss = game.add("thornhart", 6, 2);
    game.insert_resource(Bot::new(&Seed::new(1), Skill::Careful));
    game.ticks(25 * 60);
    assert_eq!(game.harm_to(boss), 0);
    game.ticks(15 * 60);
    assert!(game.harm_to(boss) > 0);
}
