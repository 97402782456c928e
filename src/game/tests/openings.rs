//! Whatever defence a file gives a monster, the hero gets an opening.

use super::{bench_room::HALL, bosses::FIRST_ARENAS, *};
use crate::{
    config::skill::Skill,
    content::{inflicts::Inflicts, outfit::Outfit},
    game::{
        bot::Bot,
        playtest::{Course, Ending, Player, playtest},
        sim::{combat::conditions::Conditions, terrain::ground::Ground},
    },
    levels::{id::Id, stock::item::Breed},
};

/// A harmless boss with little health, and these keys.
fn boss_with(keys: &str) -> String {
    format!("name = 'Idol'\npicture = 'guardian'\nboss = true\nhealth = 6\ndamage = 0\n{keys}")
}

fn assert_the_bot_wins(biome: &str, weapon: &str, mods: &[(&str, &str)]) {
    let lines = format!(
        "{FIRST_ARENAS}biome = '{biome}'\nplayer.health = 30\nrun = {{ floors = ['arena'], full_length = 1 }}"
    );
    let outfit = Outfit { weapon: Some(Id::new(weapon)), ..default() };
    let player = Player { skill: Skill::Expert, outfit, ..Player::default() };
    let content = Content::with_mods(mods).unwrap();
    let report = playtest(&config(&lines), &content, Course::Run, &player, &Seed::new(1));
    assert_eq!(report.ending, Ending::Won, "{weapon} against {mods:?}: {report:?}");
}

fn arena_file(map: &str) -> String {
    format!("role = 'arena'\nbiomes = ['classic']\nlegend.M = 'idol'\nmap = '''\n{map}\n'''")
}

#[test]
fn no_built_in_monster_needs_to_tire_against_any_built_in_weapon() {
    let content = Content::built_in();
    for (id, plain) in &content.monsters {
        let elites = content.elites.keys().filter(|_| !plain.is_boss).cloned().map(Some);
        for elite in elites.chain([None]) {
            let species = content.species(&Breed { id: id.clone(), elite });
            for weapon in content.weapons.values() {
                assert!(species.gives_an_opening(weapon.swing_seconds), "{}", species.name);
            }
        }
    }
}

#[test]
fn the_bot_slays_a_boss_behind_each_defence_and_behind_all_at_once() {
    let arena = arena_file("....M....\n.........\n.........\n.........\n....@....");
    let jab = "attacks.jab = { verb = 'sweep', radius = 2, recovery_seconds = 0.1";
    for keys in [
        "move.verb = 'chase'\nward_seconds = 0.1",
        "move.verb = 'chase'\nshield_degrees = 270",
        "move.verb = 'burrow'",
        &format!("move.verb = 'burrow'\n{jab}, times = 1 }}"),
        &format!("move.verb = 'burrow'\nward_seconds = 0.7\n{jab} }}"),
        "move.verb = 'creep'\nattacks.spit = { verb = 'shoot', length = 7 }",
        "move = { verb = 'circle', distance = 8 }\nspeed = 15",
        "move = { verb = 'keep_away', distance = 8 }\nspeed = 15",
        "move.verb = 'stand'\nweakness = { to = 'pillar', armour = 1 }",
        "move.verb = 'stand'\nweakness = { to = 'ambush', armour = 1 }",
        "move.verb = 'burrow'\nflies = true\nward_seconds = 0.1\nshield_degrees = 270\ntwins = 1\n\
         weakness = { to = 'mine', armour = 0.5 }",
    ] {
        let mods = [("monsters/idol.toml", &*boss_with(keys)), ("rooms/ring.toml", &*arena)];
        assert_the_bot_wins("classic", "sword", &mods);
    }
}

#[test]
fn a_ward_that_is_back_before_a_slow_weapon_swings_again_is_down_while_its_bearer_rests() {
    let mut game =
        Game::with_dummies(&HALL, &[("monsters/post2.toml", "like = 'post'\nward_seconds = 0.8")]);
    game.wield("hammer");
    let post = game.add("post2", 4, 4);
    game.swing(6);
    assert_eq!(game.harm_to(post), 0);
    game.swing(4);
    assert!(game.harm_to(post) >= 10);
}

#[test]
fn the_bot_wears_down_a_colossus_that_cannot_be_led_onto_a_mine() {
    for keys in [
        "move.verb = 'stand'",
        "move.verb = 'keep_away'",
        "move.verb = 'circle'",
        "flies = true",
        "attacks.boulder.after_seconds = 0",
    ] {
        let file = format!("health = 5\ndamage = 0\n{keys}");
        assert_the_bot_wins("mines", "sword", &[("monsters/colossus.toml", &file)]);
    }
}

#[test]
fn a_flier_that_hangs_over_a_pit_comes_down_to_rest_on_the_floor() {
    let rows = HALL.map(|row| row.replace(".......#", "_______#"));
    let kite = [("monsters/kite.toml", "like = 'post'\nflies = true")];
    let mut game = Game::with_dummies(&rows.each_ref().map(String::as_str), &kite);
    let kite = game.add("kite", 10, 4);
    game.until(|game| game.get::<Ground>().under(game.place_of(kite)) == Terrain::Floor);
    game.ticks(3 * 60);
    assert!(game.of::<Conditions>(kite).is_stunned());
}

#[test]
fn the_bot_goes_the_long_way_round_to_a_boss_that_stands_still() {
    let pit = ".________________.\n".repeat(2);
    let arena = arena_file(&format!("........M.........\n{pit}........@........."));
    let boss = boss_with("move.verb = 'stand'\nflies = true\nknockback = 3\ncoins = 5");
    assert_the_bot_wins(
        "classic",
        "hammer",
        &[("monsters/idol.toml", &boss), ("rooms/ring.toml", &arena)],
    );
}

#[test]
fn two_monsters_cannot_mend_each_other_for_ever() {
    let nurse = "like = 'post'\nwindup_seconds = 0.1\n\
                 attacks.mend = { verb = 'mend', health = 100, recovery_seconds = 0.1, sight = 'any' }";
    let mut game = Game::with_dummies(&HALL, &[("monsters/nurse.toml", nurse)]);
    let [patient, _] = [4, 6].map(|x| game.add("nurse", x, 4));
    let harm_after_waiting = [2, 60].map(|seconds| {
        game.ticks(seconds * 60);
        game.strike(patient, 5, Inflicts::NOTHING);
        game.ticks(60);
        game.harm_to(patient)
    });
    assert_eq!(harm_after_waiting, [0, 5]);
}

#[test]
fn a_common_monster_that_never_comes_up_can_be_slain_too() {
    let mut game = Game::with_dummies(&HALL, &[("monsters/mole.toml", "attacks.erupt = false")]);
    let mole = game.add("mole", 6, 4);
    game.insert_resource(Bot::new(&Seed::new(1), Skill::Expert));
    game.until(|game| !game.is_alive(mole));
}
