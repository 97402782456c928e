//! Each relic of a family that needs no board: what one scene comes to without it, and with it.

use super::{
    bench_room::SHOCK,
    rule_relics::{ailing, harm_at, in_hall},
    *,
};
use crate::{
    content::inflicts::{Inflicts, PatchKind},
    game::{
        core::commands::HeroCommand::{Dash, UseRelic},
        sim::{
            actors::Team,
            boards::shockwaves::{SendShockwave, Shockwave},
            combat::{conditions::Conditions, health::Defence},
            items::loot::Pickup,
            terrain::hedges::Hedges,
        },
    },
    levels::stock::item::Loot,
};

impl Game {
    pub(super) fn send_shockwave(&mut self, number: u8) {
        let at = self.hero();
        self.world_mut().trigger(SendShockwave { at, number, chain_depth: default() });
        self.ticks(2);
    }

    pub(super) fn wards(&self) -> u32 {
        self.of::<Defence>(self.hero_entity()).wards
    }
}

fn used(game: &mut Game, _: Entity) {
    game.order(UseRelic);
}

#[test]
fn relics_that_leave_live_flags() {
    let flags = in_hall("powder-keg", |game| {
        game.order(UseRelic);
        game.patches_of(PatchKind::Flag)
    });
    assert_eq!(flags, [0, 5]);
    let [plain, flagged] = harm_at("pennant", 4, |game, _| game.swing(7));
    assert!(plain == 14 && flagged >= plain + 18, "{plain} {flagged}");
    let [plain, switched] =
        harm_at("dead-mans-switch", 4, |game, _| game.hit_hero(1, HitSource::Mine));
    assert!(plain == 0 && switched >= 18, "{plain} {switched}");
}

#[test]
fn relics_that_send_shockwaves() {
    let is_stunned = Conditions::is_stunned;
    assert_eq!(ailing("tuning-fork", 4, is_stunned, used), [false, true]);
    assert_eq!(ailing("metronome", 4, is_stunned, |game, _| game.swing(6)), [false, true]);
    let waves = in_hall("cymbals", |game| {
        [(); 2].map(|()| {
            game.ticks(60);
            game.order(Dash);
            game.count::<Shockwave>()
        })
    });
    assert_eq!(waves, [[0, 0], [0, 1]]);
}

#[test]
fn relics_that_answer_shockwaves() {
    let [plain, louder] = harm_at("trumpet", 7, |game, _| game.send_shockwave(1));
    assert!(plain == 0 && louder > 0);
    let harm = in_hall("gong", |game| {
        game.send_shockwave(1);
        game.ticks(30);
        let post = game.add("post", 4, 4);
        game.swing(1);
        game.harm_to(post)
    });
    assert_eq!(harm, [2, 4]);
    let wounds = in_hall("hymnal", |game| {
        game.hit_hero(2, HitSource::Mine);
        (0..Content::built_in().relics["hymnal"].perk.every).for_each(|_| game.send_shockwave(1));
        game.wounds()
    });
    assert_eq!(wounds, [2, 1]);
}

#[test]
fn relics_that_grow_hedges() {
    let hedges = |relic, deed: fn(&mut Game)| {
        in_hall(relic, |game| {
            deed(game);
            game.ticks(2);
            game.get::<Hedges>().len()
        })
    };
    assert_eq!(hedges("seed-bag", |game| game.order(UseRelic)), [0, 5]);
    assert_eq!(hedges("bramble-crown", |game| game.hit_hero(1, HitSource::Mine)), [0, 8]);
    assert_eq!(hedges("acorn", |game| (0..5).for_each(|_| game.slay_a_straw())), [0, 16]);
}

#[test]
fn relics_that_use_walls() {
    let harm = |y| {
        in_hall("trowel", |game| {
            game.put_hero(space::centre(Pos::new(3, y)));
            let post = game.add("post", 4, y);
            game.swing(1);
            game.harm_to(post)
        })
    };
    assert_eq!([harm(4), harm(1)], [[2, 2], [2, 5]]);
    let rock = in_hall("keystone", |game| {
        let sack = game.add("sack", 11, 4);
        game.update();
        game.strike(sack, 0, Inflicts { push: 1.9, ..Inflicts::NOTHING });
        game.ticks(45);
        game.harm_to(sack)
    });
    assert_eq!(rock, [0, 4]);
    let splinters = harm_at("pickaxe", 4, |game, _| {
        game.grow(&[(3, 5)], Team::Monsters);
        game.put_hero(space::centre(Pos::new(3, 6)));
        game.hold(&[KeyCode::KeyW], 6);
        game.swing(1);
    });
    assert_eq!(splinters[0] + 3, splinters[1]);
    let shaken = in_hall("thumper", |game| {
        game.grow(&[(3, 2)], Team::Monsters);
        let post = game.add("post", 5, 4);
        game.order(UseRelic);
        game.ticks(3);
        (game.get::<Hedges>().len(), game.harm_to(post))
    });
    assert_eq!(shaken, [(1, 0), (0, 5)]);
}

#[test]
fn a_button_breathes_fire_throws_lightning_or_stops_everything() {
    assert_eq!(ailing("dragon-horn", 4, Conditions::is_burning, used), [false, true]);
    assert_eq!(harm_at("bottled-storm", 8, used), [0, 6]);
    assert_eq!(ailing("stopped-clock", 10, Conditions::is_stunned, used), [false, true]);
}

#[test]
fn relics_that_earn_coins_or_spend_them() {
    let coins = in_hall("midas-glove", |game| {
        game.slay_a_straw();
        let straw = game.add("straw", 8, 4);
        game.update();
        game.strike(straw, 1, SHOCK);
        game.inventory().coins
    });
    assert_eq!(coins, [0, 3]);
    let wards = in_hall("lucky-penny", |game| {
        let at = game.hero();
        (0..12).for_each(|_| _ = game.world_mut().spawn(Pickup { loot: Loot::Coin, at }));
        game.update();
        game.wards()
    });
    assert_eq!(wards, [0, 1]);
    let with_coins = |coins| {
        move |game: &mut Game, _: Entity| {
            game.inventory_mut().coins = coins;
            game.order(UseRelic);
        }
    };
    assert_eq!(harm_at("coin-cannon", 9, with_coins(2)), [0, 0]);
    assert_eq!(harm_at("coin-cannon", 9, with_coins(3)), [0, 4]);
    let alms = |wounds| {
        in_hall("alms-bowl", |game| {
            game.inventory_mut().coins = 25;
            game.hit_hero(wounds, HitSource::Mine);
            game.update();
            game.order(UseRelic);
            (game.wounds(), game.inventory().coins)
        })
    };
    assert_eq!(alms(2), [(2, 25), (1, 5)]);
    assert_eq!(alms(0), [(0, 25); 2], "a press that would do nothing costs nothing");
}

#[test]
fn the_button_fires_the_newest_relic_that_is_charged() {
    let mut game = Game::with_dummies(&bench_room::HALL, &[]);
    game.give(&["powder-keg", "seed-bag"]);
    let state = |game: &mut Game| {
        game.tap(&[KeyCode::KeyV]);
        [game.get::<Hedges>().len(), game.patches_of(PatchKind::Flag)].map(|count| count > 0)
    };
    assert_eq!([state(&mut game), state(&mut game)], [[true, false], [true, true]]);
}
