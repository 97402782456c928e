//! The four weapons, and aiming them.

use super::{bench_room::HALL, *};
use crate::game::{
    core::space::TILE,
    session::{
        bindings::{Action, Control},
        settings::Settings,
    },
};

#[test]
fn each_weapon_reaches_its_own_ground() {
    let struck = |weapon| {
        let mut game = Game::with_dummies(&HALL, &[]);
        game.wield(weapon);
        game.tap(&[KeyCode::KeyD]);
        game.put_hero(space::centre(Pos::new(3, 4)));
        let posts = [(4, 4), (5, 4), (4, 3), (3, 3)].map(|(x, y)| game.add("post", x, y));
        for (post, shift) in [(posts[1], Vec2::X), (posts[3], Vec2::Y)] {
            game.world_mut().get_mut::<Transform>(post).unwrap().translation +=
                (7.0 * shift).extend(0.0);
        }
        game.swing(1);
        posts.map(|post| game.harm_to(post) > 0)
    };
    assert_eq!(struck("sword"), [true, false, true, false]);
    assert_eq!(struck("spear"), [true, true, false, false]);
    assert_eq!(struck("hammer"), [true, false, true, true]);
    assert_eq!(struck("sling"), [true, false, false, false]);
}

#[test]
fn a_hammer_throws_twice_as_far_as_a_sword_and_a_sling_hits_from_afar() {
    let thrown = |weapon, x| {
        let mut game = Game::with_dummies(&HALL, &[]);
        game.wield(weapon);
        let sack = game.add("sack", x, 4);
        game.swing(1);
        game.ticks(20);
        (game.place_of(sack).x - space::centre(Pos::new(x, 4)).x) / TILE
    };
    assert!(thrown("hammer", 4) > 2.0 * thrown("sword", 4));
    assert!(thrown("sling", 9) > 0.2 && thrown("spear", 9) == 0.0);
}

#[test]
fn the_pointer_aims_while_it_is_in_use_and_then_the_aim_is_automatic_again() {
    let mut game = Game::with_dummies(&HALL, &[]);
    game.wield("sling");
    let [near, far] = [(5, 4), (3, 1)].map(|(x, y)| game.add("post", x, y));
    game.click(Pos::new(3, 1), MouseButton::Left);
    game.ticks(200);
    assert_eq!([near, far].map(|it| game.harm_to(it) > 0), [false, true]);
    game.swing(1);
    assert!(game.harm_to(near) > 0);
}

#[test]
fn the_right_stick_aims_and_attacks() {
    let mut game = Game::with_dummies(&HALL, &[]);
    game.wield("sling");
    let [near, far] = [(5, 4), (3, 1)].map(|(x, y)| game.add("post", x, y));
    let mut pad = Gamepad::default();
    pad.analog_mut().set(GamepadAxis::RightStickY, 1.0);
    game.world_mut().spawn(pad);
    game.ticks(30);
    assert_eq!([near, far].map(|it| game.harm_to(it) > 0), [false, true]);
}

#[test]
fn a_stored_binding_keeps_a_key_that_is_now_a_default() {
    let stored = include_str!("../../../tests/data/v2/settings.json");
    let mut stored: serde_json::Value = serde_json::from_str(stored).unwrap();
    stored["bindings"]["keys"] = serde_json::json!({"flag": "KeyE"});
    let Settings { bindings, .. } = crate::platform::store::from_json(stored).unwrap();
    assert_eq!(bindings.actions_of(Control::Key(KeyCode::KeyE)), [Action::Interact]);
    assert_eq!(bindings.of(Action::Dig).key_name().english(), "F");
}

#[test]
fn the_pause_page_explains_every_relic_held() {
    let mut game = Game::with_dummies(&HALL, &[]);
    let relics = ["edge", "edge", "spur", "leech", "anvil", "mirror", "hood"];
    game.give(&relics);
    game.tap(&[KeyCode::Escape]);
    for id in relics {
        let relic = &Content::built_in().relics[id];
        let tile = game.labels().into_iter().find(|label| label.starts_with(&relic.name)).unwrap();
        game.go_to(&tile);
        assert!(
            game.page_text()
                .contains(&crate::game::ui::words::capitalised(&relic.perk.words().english())),
            "{}",
            game.page_text()
        );
    }
}
