//! The bonuses of families, rarities, and the counts that the built-in relics must reach.

use super::{
    bench_room::{FIRE, HALL, SHOCK},
    *,
};
use crate::{
    content::{
        inflicts::{Inflicts, PatchKind},
        relic::Rarity,
        trigger::Trigger,
    },
    game::sim::{boards::mines::MineBlast, combat::conditions::Conditions},
};

/// Three relics of each family that do nothing, so that only its bonus shows. `giant` is a boss
/// that stands still.
fn with_family<T>(family: &str, scene: impl Fn(&mut Game) -> T) -> [T; 2] {
    let idle = format!(
        "name = 'Idle'\nfamily = '{family}'\non = 'new_floor'\neffect = {{ verb = 'pay', coins = 1 }}"
    );
    let giant =
        "like = 'post'\nboss = true\nhealth = 1000\nweakness = { to = 'snare', armour = 0.85 }";
    let mods = [
        ("relics/a.toml", &*idle),
        ("relics/b.toml", &idle),
        ("relics/c.toml", &idle),
        ("monsters/giant.toml", giant),
    ];
    // A second copy of one relic does not count.
    [["a", "b", "b"], ["a", "b", "c"]].map(|held| {
        let mut game = Game::with_dummies(&HALL, &mods);
        game.give(&held);
        scene(&mut game)
    })
}

fn harm_at(family: &str, x: i32, deed: impl Fn(&mut Game, Entity)) -> [u32; 2] {
    with_family(family, |game| {
        let post = game.add("post", x, 4);
        game.update();
        deed(game, post);
        game.ticks(40);
        game.harm_to(post)
    })
}

fn blow_up_a_mine(game: &mut Game) {
    let at = game.hero();
    game.world_mut().trigger(MineBlast::of_a_patch(at, PatchKind::Mine, default()));
}

#[test]
fn three_different_relics_of_a_family_change_a_rule() {
    assert_eq!(harm_at("flags", 6, |game, _| blow_up_a_mine(game)), [0, 6]);
    let [once, twice] = harm_at("chords", 4, |game, _| game.send_shockwave(1));
    assert!(once > 0 && twice == 2 * once);
    let rich = |game: &mut Game, _| {
        game.inventory_mut().coins = 65;
        game.swing(1);
    };
    assert_eq!(harm_at("coins", 4, rich), [2, 4]);
    let next_door = |family, inflicts: Inflicts| {
        with_family(family, |game| {
            let [first, second] = [8, 10].map(|x| game.add("post", x, 4));
            game.update();
            game.strike(first, 0, inflicts);
            game.ticks(4);
            game.harm_to(second) > 0 || game.of::<Conditions>(second).is_burning()
        })
    };
    assert_eq!([next_door("fire", FIRE), next_door("storm", SHOCK)], [[false, true]; 2]);
    let thrown = with_family("walls", |game| {
        game.put_hero(space::centre(Pos::new(10, 4)));
        let sack = game.add("sack", 11, 4);
        game.swing(1);
        game.harm_to(sack)
    });
    assert_eq!(thrown, [2, 4]);
}

#[test]
fn each_bonus_takes_a_share_of_a_bosss_health_through_its_armour_once_a_second() {
    let hits: [(&str, fn(&mut Game, Entity)); 6] = [
        ("flags", |game, _| blow_up_a_mine(game)),
        ("chords", |game, _| game.send_shockwave(1)),
        ("walls", |game, _| game.swing(1)),
        ("coins", |game, _| game.swing(1)),
        ("fire", |game, boss| game.strike(boss, 0, FIRE)),
        ("storm", |game, boss| game.strike(boss, 0, SHOCK)),
    ];
    assert_eq!(hits.len(), Content::built_in().families.len());
    for (family, hit) in hits {
        let [plain, breached] = with_family(family, |game| {
            let boss = game.add("giant", 4, 4);
            game.update();
            hit(game, boss);
            game.ticks(4);
            let first = game.harm_to(boss);
            hit(game, boss);
            game.ticks(2);
            [first, game.harm_to(boss) - first]
        });
        assert!(
            plain[0] <= 1 && breached[0] >= 5 && breached[1] <= 2,
            "{family}: {plain:?} {breached:?}"
        );
    }
}

#[test]
fn there_are_enough_relics_of_each_sort_and_those_about_mines_are_open_from_the_start() {
    let content = Content::built_in();
    let used = content.relics.values().filter(|it| it.perk.trigger == Trigger::Use);
    assert!(used.count() >= 10);
    let about = |words: &[&str]| -> Vec<_> {
        let all = content.relics.iter();
        all.filter(|(_, it)| words.iter().any(|word| it.perk.words().english().contains(word)))
            .collect()
    };
    assert!(about(&["flag", "shockwave", "number", "wall", "hedge"]).len() >= 20);
    for (id, relic) in about(&["mine", "flag"]) {
        assert!(relic.unlock.is_none(), "{id}");
    }
    for id in content.families.keys() {
        let open = content
            .relics
            .values()
            .filter(|it| it.family.as_ref() == Some(id) && it.unlock.is_none());
        assert!(open.count() >= 5, "{id}");
    }
}

#[test]
fn gifts_follow_rarity_lean_toward_a_held_family_and_leave_out_what_was_just_shown() {
    let content = Content::built_in();
    let draws = |held: &[Id], shown: &[Id]| -> Vec<Id> {
        (0..4000)
            .flat_map(|seed| content.draw_relics("cellars", &Seed::new(seed), 1, [held, shown]))
            .collect()
    };
    let plain = draws(&[], &[]);
    let [common, uncommon, rare] = [Rarity::Common, Rarity::Uncommon, Rarity::Rare].map(|rarity| {
        let drawn = plain.iter().filter(|id| content.relics[*id].rarity == rarity).count();
        drawn as f32 / content.relics.values().filter(|it| it.rarity == rarity).count() as f32
    });
    assert!(common > 1.5 * uncommon && uncommon > 1.5 * rare && rare > 0.0);
    let of_fire = |ids: &[Id]| {
        ids.iter().filter(|id| content.relics[*id].family.as_deref() == Some("fire")).count()
    };
    let [alone, beside_kin] =
        [&plain, &draws(&[Id::new("phoenix-feather")], &[])].map(|it| of_fire(it));
    assert!(beside_kin > alone * 3 / 2, "{beside_kin} against {alone}");
    assert!(!draws(&[], &plain[..5]).iter().any(|id| plain[..5].contains(id)));
}

#[test]
fn keys_that_do_not_go_together_are_refused_with_their_cause() {
    let heal = "effect = { verb = 'heal', hearts = 1 }";
    for (keys, cause) in [
        (format!("on = 'kill'\nfamily = 'fier'\n{heal}"), "did you mean \"fire\""),
        (format!("on = 'kill'\nper_number = true\n{heal}"), "about no number"),
        (format!("on = 'use'\nevery = 2\n{heal}"), "a button fires this each time"),
        (format!("on = 'kill'\ncharge_seconds = 2\n{heal}"), "there is no key `charge_seconds`"),
        (format!("on = 'kill'\n{heal}\nthen.verb = 'echo'"), "cannot follow each other"),
        ("on = 'kill'\neffect.verb = 'swap'".to_owned(), "only a button can move the hero"),
        ("on = 'use'\neffect.verb = 'echo'".to_owned(), "takes no trigger"),
    ] {
        let error = Content::with_mods(&[("relics/odd.toml", &format!("name = 'Odd'\n{keys}"))])
            .unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let error = Content::with_mods(&[("families/ice.toml", "name = 'Ice'")]).unwrap_err();
    assert!(error.to_string().contains("needs a bonus"), "{error}");
}
