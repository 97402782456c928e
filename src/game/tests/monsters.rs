//! What each kind of monster asks of the hero, and what no monster may do.

use super::{bench_room::HALL, *};
use crate::{
    content::inflicts::{Inflicts, PatchKind},
    game::{
        bot::Bot,
        core::{rules::ActiveContent, space::TILE},
        sim::{
            combat::{attacks::Attacker, strikes::Strike},
            items::loot::Pickup,
            monsters::{Monster, Mood, new_monster},
        },
    },
    levels::{id::Id, stock::item::Breed},
};

fn hall() -> Game {
    let mut game = Game::with_dummies(&HALL, &[]);
    game.inventory_mut().coin_hearts = 50;
    game
}

impl Game {
    fn add_elite(&mut self, species: &str, elite: &str, x: i32) -> Entity {
        let breed = Breed { id: Id::new(species), elite: Some(Id::new(elite)) };
        let monster = new_monster(
            breed,
            self.get::<ActiveContent>(),
            space::centre(Pos::new(x, 4)),
            Mood::Unaware,
        );
        self.world_mut().spawn(monster).id()
    }
}

fn built_in_ids() -> Vec<Id> {
    Content::built_in().monsters.keys().cloned().collect()
}

#[test]
fn no_monster_hurts_within_a_second_or_outside_what_it_announced() {
    for id in built_in_ids() {
        let mut game = hall();
        // A hero who faces south watches none of them.
        game.add(&id, 4, 3);
        let (mut ticks, mut warned) = (0, Vec::new());
        while game.wounds() == 0 && ticks < 600 {
            let world = game.world_mut();
            let swings: Vec<_> = world
                .query::<(&Attacker, &Body)>()
                .iter(world)
                .filter_map(|(it, body)| Some(it.winding_up()?.zones(body).collect::<Vec<_>>()))
                .flatten()
                .collect();
            warned.extend(
                swings.into_iter().chain(
                    world
                        .query::<&Strike>()
                        .iter(world)
                        .filter(|it| it.flight().is_some())
                        .map(|it| it.zone),
                ),
            );
            game.update();
            ticks += 1;
        }
        let hero = *game.of::<Body>(game.hero_entity());
        assert!((60..600).contains(&ticks), "{id} hurt after {ticks} ticks");
        assert!(warned.iter().any(|zone| zone.touches(&hero)), "{id} gave no warning");
    }
}

#[test]
fn nothing_attacks_from_beyond_the_range_whatever_its_file_says() {
    let sniper = "like = 'bow'\nnotices_within = 12\nattacks.shot = { length = 12, within = 12 }";
    let wounds = [10, 11].map(|x| {
        let mut game = Game::with_dummies(&HALL, &[("monsters/sniper.toml", sniper)]);
        game.add("sniper", x, 4);
        game.ticks(240);
        game.wounds()
    });
    assert_eq!(wounds, [1, 0]);
}

#[test]
fn only_a_lob_passes_a_pillar() {
    let wounds = ["toadstool", "sapper"].map(|id| {
        let rooted = format!("like = '{id}'\nmove.verb = 'stand'");
        let mut game = Game::with_dummies(
            &["#######", "#@o...#", "#.....#", "#######"],
            &[("monsters/rooted.toml", &rooted)],
        );
        game.add("rooted", 5, 1);
        game.ticks(150);
        game.wounds()
    });
    assert_eq!(wounds, [0, 1]);
}

#[test]
fn an_ooze_splits_unless_it_falls() {
    let left = [HitSource::Relic, HitSource::Pit].map(|source| {
        let mut game = hall();
        let ooze = game.add("ooze", 9, 4);
        game.world_mut().write_message(Hit::new(source, ooze, 99, Vec2::ZERO));
        game.update();
        game.species_about()
    });
    assert_eq!(left, [vec!["oozeling"; 2], vec![]]);
}

#[test]
fn a_shield_stops_a_sword_from_the_front_but_not_from_behind_and_never_a_hammer() {
    let harm = |weapon, x| {
        let mut game = Game::with_dummies(
            &HALL,
            &[("monsters/wall.toml", "like = 'gaoler'\nmove.verb = 'stand'\nattacks.bash = false")],
        );
        game.wield(weapon);
        let gaoler = game.add("wall", 4, 4);
        game.ticks(150);
        game.put_hero(space::centre(Pos::new(x, 4)));
        game.swing(1);
        game.harm_to(gaoler) > 0
    };
    assert_eq!([harm("sword", 3), harm("sword", 5), harm("hammer", 3)], [false, true, true]);
}

#[test]
fn a_piper_keeps_a_few_rats_and_a_moth_mends_others() {
    let mut game = hall();
    game.add("piper", 9, 4);
    game.ticks(700);
    assert_eq!(game.species_about(), ["piper", "rat", "rat", "rat"]);
    let mut game = hall();
    let [moth, post] = [("moth", 8), ("post", 9)].map(|(id, x)| game.add(id, x, 4));
    [moth, post].into_iter().for_each(|monster| game.strike(monster, 2, Inflicts::NOTHING));
    game.ticks(120);
    assert_eq!([moth, post].map(|it| game.harm_to(it)), [2, 0]);
}

#[test]
fn a_magpie_steals_and_flees_and_drops_it_all_again() {
    let mut game = hall();
    game.inventory_mut().coins = 10;
    let magpie = game.add("magpie", 6, 4);
    game.until(|game| game.wounds() > 0);
    game.ticks(150);
    assert!(
        game.inventory().coins == 2
            && game.wounds() == 1
            && game.place_of(magpie).distance(game.hero()) > 4.0 * TILE
    );
    game.strike(magpie, 9, default());
    assert_eq!(game.count::<Pickup>(), 8 + 3);
}

#[test]
fn a_mole_can_be_hit_only_once_it_has_come_up() {
    let mut game = hall();
    let mole = game.add("mole", 8, 4);
    game.until(|game| !game.announced(mole).is_empty());
    game.strike(mole, 1, Inflicts::NOTHING);
    assert_eq!(game.harm_to(mole), 0);
    game.until(|game| game.wounds() > 0);
    game.ticks(2);
    game.strike(mole, 1, Inflicts::NOTHING);
    assert_eq!(game.harm_to(mole), 1);
}

#[test]
fn a_topiary_moves_and_can_be_hurt_only_while_the_hero_faces_away() {
    let mut game = hall();
    let topiary = game.add("topiary", 7, 4);
    game.tap(&[KeyCode::KeyD]);
    game.ticks(90);
    game.strike(topiary, 1, default());
    assert_eq!((game.place_of(topiary), game.harm_to(topiary)), (space::centre(Pos::new(7, 4)), 0));
    game.tap(&[KeyCode::KeyA]);
    game.until(|game| !game.announced(topiary).is_empty());
    game.strike(topiary, 1, default());
    assert_eq!(game.harm_to(topiary), 1);
}

#[test]
fn a_mimic_waits_until_it_is_reached_for_and_a_mite_takes_its_neighbours_along() {
    let mut game = hall();
    let mimic = game.add("mimic", 6, 4);
    game.ticks(200);
    assert_eq!(game.of::<Monster>(mimic).mood, Mood::Unaware);
    let [mite, post] = [("mite", 11), ("post", 12)].map(|(id, x)| game.add(id, x, 1));
    game.strike(mite, 1, default());
    assert_eq!(game.harm_to(post), 0);
    game.ticks(60);
    assert_eq!((game.harm_to(post), game.wounds()), (6, 0));
}

#[test]
fn each_elite_trait_changes_the_fight() {
    let mut game = hall();
    let warded = game.add_elite("post", "warded", 4);
    game.swing(2);
    game.ticks(120);
    game.swing(1);
    assert_eq!(game.harm_to(warded), 2);

    let mut game = hall();
    let volatile = game.add_elite("straw", "volatile", 4);
    game.strike(volatile, 9, default());
    game.ticks(60);
    assert_eq!(game.wounds(), 2);

    let mut game = hall();
    game.add_elite("rat", "smouldering", 9);
    game.ticks(80);
    assert!(game.patches_of(PatchKind::Fire) >= 3);

    let mut game = hall();
    let twinned = game.add_elite("post", "twinned", 9);
    game.strike(twinned, 999, default());
    assert_eq!(game.species_about(), ["post"; 2]);
}

#[test]
fn any_trait_on_any_monster_can_be_slain_for_good() {
    let (content, mut game) = (Content::built_in(), hall());
    // A boss or a hunter is never an elite.
    let common = content.monsters.iter().filter(|(_, it)| !it.is_boss && !it.follows_footprints());
    for ((id, _), elite) in
        common.flat_map(|species| content.elites.keys().map(move |elite| (species, elite)))
    {
        game.add_elite(id, elite, 10);
        for _ in 0..4 {
            let world = game.world_mut();
            let all: Vec<_> = world.query_filtered::<Entity, With<Monster>>().iter(world).collect();
            world.write_message_batch(
                all.into_iter().map(|it| Hit::new(HitSource::ArmedMine, it, 99, Vec2::ZERO)),
            );
            game.update();
        }
        assert_eq!(game.count::<Monster>(), 0, "{elite} {id}");
    }
}

#[test]
fn the_bot_fetches_a_monster_that_looks_like_loot_whatever_its_picture() {
    let is_woken = ["disguise = 'bomb'", "looks_like_loot = false"].map(|change| {
        let mut game = Game::with_dummies(&HALL, &[("monsters/mimic.toml", change)]);
        let mimic = game.add("mimic", 9, 4);
        game.insert_resource(Bot::new(&Seed::new(1), default()));
        game.ticks(70);
        game.of::<Monster>(mimic).mood != Mood::Unaware
    });
    assert_eq!(is_woken, [true, false]);
}
