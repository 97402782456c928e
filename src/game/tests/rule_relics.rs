//! Each relic that changes a rule: what one scene comes to without it, and with it.

use std::collections::BTreeSet;

use super::{
    bench_room::{FIRE, HALL, SHOCK},
    *,
};
use crate::{
    content::{inflicts::PatchKind, relic::Relic},
    game::{
        core::{commands::HeroCommand, cues::CueKind, space::TILE},
        sim::{
            combat::{attacks::Attacker, conditions::Conditions},
            terrain::ground::Ground,
        },
    },
};

const POND: [&str; 5] = ["########", "#......#", "#.@~~~.#", "#......#", "########"];

pub(super) fn in_room<T>(rows: &[&str], relic: &str, scene: impl Fn(&mut Game) -> T) -> [T; 2] {
    [0, 1].map(|count| {
        let mut game = Game::with_dummies(rows, &[]);
        game.give(&vec![relic; count]);
        scene(&mut game)
    })
}

pub(super) fn in_hall<T>(relic: &str, scene: impl Fn(&mut Game) -> T) -> [T; 2] {
    in_room(&HALL, relic, scene)
}

/// What a post at this column of the hero's row has suffered, half a second after something is done.
pub(super) fn harm_at(relic: &str, x: i32, deed: impl Fn(&mut Game, Entity)) -> [u32; 2] {
    in_hall(relic, |game| {
        let post = game.add("post", x, 4);
        game.update();
        deed(game, post);
        game.ticks(30);
        game.harm_to(post)
    })
}

pub(super) fn ailing(
    relic: &str,
    x: i32,
    is_ailing: fn(&Conditions) -> bool,
    deed: impl Fn(&mut Game, Entity),
) -> [bool; 2] {
    in_hall(relic, |game| {
        let post = game.add("post", x, 4);
        game.update();
        deed(game, post);
        game.ticks(6);
        is_ailing(game.of(post))
    })
}

#[test]
fn every_relic_has_a_test_its_own_icon_and_words_and_most_change_a_rule() {
    let (content, tests) = (
        Content::built_in(),
        [
            include_str!("relics.rs"),
            include_str!("rule_relics.rs"),
            include_str!("mined_rooms.rs"),
            include_str!("board_relics.rs"),
            include_str!("family_relics.rs"),
        ]
        .concat(),
    );
    let distinct =
        |of: fn(&Relic) -> String| content.relics.values().map(of).collect::<BTreeSet<_>>().len();
    assert_eq!(
        [distinct(|it| it.picture.to_string()), distinct(|it| it.perk.words().english())],
        [content.relics.len(); 2]
    );
    assert!(
        content.relics.len() >= 70
            && content.relics.values().filter(|it| it.perk.effect.boosts.is_none()).count() >= 50
    );
    for id in content.relics.keys() {
        assert!(tests.contains(&format!("\"{id}\"")), "{id} has no test");
    }
}

#[test]
fn a_relics_words_follow_its_numbers() {
    let changed = "every = 5\nwhen = 'wet'\neffect = { damage = 9, burn_seconds = 1.5 }";
    let words = |mods| Content::with_mods(mods).unwrap().relics["tinderbox"].perk.words().english();
    assert_eq!(words(&[]), "every 2 hits on a monster, add 3 seconds of fire");
    assert_eq!(
        words(&[("relics/tinderbox.toml", changed)]),
        "every 5 hits on a monster in water, add 9 damage and 1.5 seconds of fire"
    );
}

#[test]
fn fire_relics() {
    let dash = |game: &mut Game| {
        game.order(HeroCommand::Dash);
        game.patches_of(PatchKind::Fire)
    };
    assert_eq!(in_hall("cinder-boots", dash), [0, 4]);
    assert_eq!(
        ailing("tinderbox", 4, Conditions::is_burning, |game, _| game.swing(2)),
        [false, true]
    );
    assert_eq!(
        ailing("pyre-urn", 6, Conditions::is_burning, |game, _| game.slay_a_straw()),
        [false, true]
    );
    assert_eq!(
        ailing("tar-pot", 6, Conditions::is_slowed, |game, post| game.strike(post, 0, FIRE)),
        [false, true]
    );
    let [plain, fanned] = harm_at("bellows", 4, |game, post| {
        game.strike(post, 0, FIRE);
        game.swing(1);
    });
    assert_eq!((fanned - plain, harm_at("bellows", 4, |game, _| game.swing(1))), (3, [2, 2]));
}

#[test]
fn shock_relics() {
    let third_hit = |game: &mut Game, _| {
        game.add("post", 4, 4);
        game.swing(3);
    };
    assert_eq!(harm_at("storm-coil", 7, third_hit), [0, 2]);
    assert_eq!(
        ailing("lightning-rod", 6, Conditions::is_stunned, |game, _| game
            .hit_hero(1, HitSource::Mine)),
        [false, true]
    );
    let across_the_pond = |game: &mut Game| {
        let [_, far] = [3, 5].map(|x| game.add("post", x, 2));
        game.update();
        game.swing(1);
        game.harm_to(far)
    };
    assert_eq!(in_room(&POND, "eel-skin", across_the_pond), [0, 3]);
    let puddles = |game: &mut Game| {
        game.slay_a_straw();
        game.patches_of(PatchKind::Water)
    };
    assert_eq!(in_hall("rain-jar", puddles), [0, 9]);
    let on_the_stunned = |game: &mut Game, post| {
        game.strike(post, 0, SHOCK);
        game.swing(1);
    };
    assert_eq!(harm_at("coffin-nail", 4, on_the_stunned), [2, 6]);
    let slammed = |game: &mut Game| {
        let drum = game.add("drum", 4, 4);
        game.until(|game| !game.announced(drum).is_empty());
        game.swing(1);
        game.ticks(50);
        game.wounds()
    };
    assert_eq!(in_hall("clapper", slammed), [1, 0]);
}

#[test]
fn slowing_relics() {
    assert_eq!(
        ailing("frost-rune", 4, Conditions::is_slowed, |game, _| game.swing(1)),
        [false, true]
    );
    assert_eq!(
        ailing("ice-pick", 6, Conditions::is_slowed, |game, _| (0..2)
            .for_each(|_| game.slay_a_straw())),
        [false, true]
    );
    let dodge = |game: &mut Game, _| {
        let drum = game.add("drum", 3, 5);
        game.until(|game| {
            game.of::<Attacker>(drum).winding_up().is_some_and(|swing| swing.seconds_left() < 0.05)
        });
        game.order(HeroCommand::Dash);
    };
    assert_eq!(ailing("hourglass", 7, Conditions::is_slowed, dodge), [false, true]);
}

#[test]
fn throwing_relics() {
    let is_thrown = |relic, x, deed: fn(&mut Game)| {
        in_hall(relic, |game| {
            let sack = game.add("sack", x, 4);
            game.tap(&[KeyCode::KeyD]);
            deed(game);
            game.ticks(30);
            game.place_of(sack).distance(space::centre(Pos::new(x, 4))) > 2.0 * TILE
        })
    };
    assert_eq!(is_thrown("ram-horn", 5, |game| game.order(HeroCommand::Dash)), [false, true]);
    assert_eq!(is_thrown("gale-fan", 6, |game| game.swing(4)), [false, true]);
    let against_the_wall = |game: &mut Game| {
        game.put_hero(space::centre(Pos::new(11, 4)));
        let sack = game.add("sack", 12, 4);
        game.swing(1);
        game.harm_to(sack)
    };
    assert_eq!(in_hall("anvil", against_the_wall), [2, 5]);
}

#[test]
fn blasting_relics() {
    let trap = |game: &mut Game| {
        (0..2).for_each(|_| game.slay_a_straw());
        let post = game.add("post", 4, 4);
        game.ticks(3);
        (game.harm_to(post), game.wounds())
    };
    assert_eq!(in_hall("sappers-kit", trap), [(0, 0), (6, 0)]);
    let beyond_the_blast = |game: &mut Game, _| {
        let barrel = game.add_prop(Prop::Barrel, Pos::new(7, 4));
        game.strike(barrel, 1, default());
        game.ticks(60);
    };
    assert_eq!(harm_at("blast-cap", 11, beyond_the_blast), [0, 3]);
}

#[test]
fn guarding_relics() {
    let parry = |game: &mut Game| {
        let bow = game.add("bow", 9, 4);
        game.tap(&[KeyCode::KeyD]);
        game.until(|game| game.of::<Attacker>(bow).striking().is_some());
        game.ticks(44);
        game.swing(1);
        game.ticks(60);
        (game.wounds(), game.harm_to(bow))
    };
    assert_eq!(in_hall("mirror", parry), [(1, 0), (0, 5)]);
    let struck = |game: &mut Game, hearts| {
        game.hit_hero(hearts, HitSource::Barrel);
        game.ticks(70);
        (game.health().left(), game.inventory().coins)
    };
    let twice_with_coins = |game: &mut Game| {
        game.inventory_mut().coins = 20;
        [struck(game, 1), struck(game, 1)]
    };
    assert_eq!(in_hall("misers-purse", twice_with_coins), [[(5, 20), (4, 20)], [(6, 5), (5, 5)]]);
    assert_eq!(
        in_hall("phoenix-feather", |game| [struck(game, 9).0, struck(game, 9).0]),
        [[0, 0], [3, 0]]
    );
    let after_a_walk = |game: &mut Game| {
        (0..6).for_each(|_| {
            [KeyCode::KeyD, KeyCode::KeyA].into_iter().for_each(|key| game.hold(&[key], 115))
        });
        [struck(game, 2).0, struck(game, 2).0]
    };
    assert_eq!(in_hall("turtle-shell", after_a_walk), [[4, 2], [6, 4]]);
    let on_spikes = |game: &mut Game| {
        game.put_hero(space::centre(Pos::new(2, 1)));
        game.ticks(130);
        game.wounds()
    };
    assert_eq!(in_room(&["####", "#@^#", "####"], "marsh-boots", on_spikes), [1, 0]);
}

#[test]
fn relics_that_feed_on_kills() {
    let after_a_feast = |game: &mut Game| {
        game.hit_hero(2, HitSource::Mine);
        (0..14).for_each(|_| game.slay_a_straw());
        game.wounds()
    };
    assert_eq!(in_hall("leech", after_a_feast), [2, 1]);
    let can_dash_again = |game: &mut Game| {
        game.order(HeroCommand::Dash);
        let straw = game.add("straw", 9, 4);
        game.strike(straw, 1, default());
        game.abilities().dash.cooldown.is_ready()
    };
    assert_eq!(in_hall("spur", can_dash_again), [false, true]);
    let swings_in_two_spells = |game: &mut Game| {
        game.slay_a_straw();
        game.press(&[KeyCode::Space]);
        [150, 60, 156].map(|ticks| game.count_cues(CueKind::HeroAttack, ticks, |_| {}))
    };
    let [plain, drummed] = in_hall("war-drum", swings_in_two_spells);
    assert!(drummed[0] >= plain[0] + 3 && drummed[2] == plain[2], "{plain:?} {drummed:?}");
}

#[test]
fn relics_that_reward_a_clean_fight() {
    assert_eq!(harm_at("hood", 4, |game, _| game.swing(2)), [4, 7]);
    let from_afar = |wounds| {
        harm_at("moon-blade", 8, move |game, _| {
            game.tap(&[KeyCode::KeyD]);
            game.hit_hero(wounds, HitSource::Mine);
            game.swing(1);
        })
    };
    assert_eq!([from_afar(0), from_afar(1)], [[0, 2], [0, 0]]);
}

#[test]
fn fire_burns_through_grass_once_and_water_puts_it_out() {
    let mut game =
        Game::with_dummies(&["##########", "#@.,,,,.,#", "#.......~#", "##########"], &[]);
    let [first, far, apart, wet] =
        [(3, 1), (6, 1), (8, 1), (8, 2)].map(|(x, y)| game.add("post", x, y));
    game.update();
    [first, wet].into_iter().for_each(|post| game.strike(post, 0, FIRE));
    game.ticks(400);
    assert_eq!([far, apart, wet].map(|post| game.harm_to(post) > 0), [true, false, false]);
    assert_eq!(
        (game.get::<Ground>().broken().len(), game.patches_of(PatchKind::Fire), game.wounds()),
        (4, 0, 0)
    );
}

#[test]
fn relics_that_feed_each_other_come_to_rest() {
    let mods = [
        ("monsters/rock.toml", "like = 'sack'\nhealth = 1000"),
        (
            "relics/echo.toml",
            "name = 'Echo'\non = 'crash'\neffect = { verb = 'afflict', push = 2 }",
        ),
        (
            "relics/seed.toml",
            "name = 'Seed'\non = 'blast'\neffect = { verb = 'lay', patch = 'mine', radius = 1 }",
        ),
        (
            "relics/spark.toml",
            "name = 'Spark'\non = 'hit'\neffect = { verb = 'lay', patch = 'mine' }",
        ),
    ];
    let mut game = Game::with_dummies(&["#####", "#@..#", "#####"], &mods);
    game.give(&["echo", "seed", "spark"]);
    let rock = game.add("rock", 2, 1);
    game.swing(1);
    game.ticks(300);
    let harm = game.harm_to(rock);
    assert_eq!((game.count_cues(CueKind::Blast, 300, |_| {}), game.harm_to(rock)), (0, harm));
    assert!(harm > 12, "{harm}");
}
