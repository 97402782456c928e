//! No text of a page is cut off or lies over another, in any window and with longer words.

use bevy::{text::TextLayoutInfo, ui_widgets::ScrollArea};

use super::{
    page_tour::{Hand, LONG_SEED, tour},
    text::rewritten_english,
    *,
};
use crate::game::{
    session::{difficulty::Difficulty, settings::Settings},
    ui::{language::Language, menu::focus::focused},
};

/// The smallest and the largest, the usual one, a tall one, and the one with the least room.
pub(super) const WINDOWS: [(u32, u32); 5] =
    [(640, 360), (3840, 2160), (1280, 720), (1080, 1920), (700, 480)];

/// English with half as many letters again in each word.
pub(super) fn long_language() -> Language {
    let lengthen = |word: &str| {
        format!(
            "{word}{}",
            "e".repeat(word.chars().filter(char::is_ascii_alphabetic).count().div_ceil(2))
        )
    };
    let words = |text: &str| text.split(' ').map(lengthen).collect::<Vec<_>>().join(" ");
    Language::new("en", &rewritten_english(&words)).unwrap()
}

/// What is wrong with the texts among these nodes.
pub(super) fn faults_of_texts(game: &Game, nodes: &[Entity]) -> Vec<String> {
    let world = game.world();
    let is_drawn =
        |&node: &Entity| world.get::<Text>(node).is_some() && !game.area(node).is_empty();
    let texts: Vec<_> = nodes.iter().copied().filter(is_drawn).collect();
    let mut faults = Vec::new();
    for (index, &text) in texts.iter().enumerate() {
        let (words, area) = (&game.of::<Text>(text).0, game.area(text));
        // Bevy gives this size in the interface's pixels, and counts a space at the end of a line.
        let letter = 8.0 / game.of::<ComputedNode>(text).inverse_scale_factor;
        let written = game.of::<TextLayoutInfo>(text).size
            / game.of::<ComputedNode>(text).inverse_scale_factor;
        if written.x > area.width() + letter || written.y > area.height() + letter {
            faults.push(format!("{words:?} takes {written} of {}", area.size()));
        }
        let parent = |&child: &Entity| world.get::<ChildOf>(child).map(ChildOf::parent);
        let mut is_scrolled = false;
        for holder in std::iter::successors(parent(&text), parent) {
            is_scrolled |= world.get::<ScrollArea>(holder).is_some();
            let room = game.area(holder).inflate(letter);
            let is_inside_across = room.min.x <= area.min.x && area.max.x <= room.max.x;
            if !is_inside_across || !is_scrolled && room.union(area) != room {
                faults.push(format!("{words:?} at {area:?} runs out of {room:?}"));
            }
        }
        for &other in &texts[..index] {
            let shared = game.visible_area(text).intersect(game.visible_area(other));
            if shared.size().min_element() > letter / 2.0 {
                faults.push(format!("{words:?} lies over {:?}", game.of::<Text>(other).0));
            }
        }
    }
    faults
}

#[test]
fn every_page_fits_every_window_with_words_half_as_long_again() {
    let (long, mut faults) = (long_language(), Vec::new());
    tour(Hand::Keys, WINDOWS[4], &mut |game, _| {
        let english = game.get::<Language>().clone();
        game.ticks(30);
        for language in [long.clone(), english] {
            game.insert_resource(language);
            for size in WINDOWS {
                game.resize(size);
                let mut found = faults_of_texts(game, &reading::page_nodes(game.world()));
                if focused(game.world()).is_some_and(|control| !game.is_wholly_visible(control)) {
                    found.push(format!("{} has the focus out of sight", game.focused_label()));
                }
                let page: String = format!("{:?}", game.page()).chars().take(24).collect();
                faults
                    .extend(found.into_iter().map(|fault| format!("{page} at {size:?}: {fault}")));
            }
        }
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_name_of_each_mode_fits_its_row_and_a_long_text_is_found_out() {
    let mut game = Game::in_window((1280, 720), "");
    let mut settings = game.world_mut().resource_mut::<Settings>();
    (settings.unlock_all, settings.difficulty) = (true, Difficulty::NORMAL);
    game.go_to("Mode");
    for name in ["Crowded (1)", "Parched (2)", "Narrow (3)", "Hardened (4)", "Frail (5)"] {
        game.tap(&[KeyCode::ArrowRight]);
        assert_eq!(reading::value_of(game.world(), "Mode"), name);
        assert_eq!(faults_of_texts(&game, &reading::page_nodes(game.world())), [""; 0]);
    }
    let value = game.text_node("Frail (5)").unwrap();
    game.world_mut().get_mut::<Text>(value).unwrap().0 = "W".repeat(60);
    game.ticks(1);
    assert!(!faults_of_texts(&game, &reading::page_nodes(game.world())).is_empty());
}

#[test]
fn the_history_shows_a_long_seed_whole() {
    let config = Config { seed: Some(Seed::new(LONG_SEED)), ..config("") };
    let mut game = Game::at_title(&config, Store::default());
    game.start_run();
    game.tap(&[KeyCode::Escape]);
    game.choose(&["Abandon", "Abandon", "History"]);
    assert!(game.page_text().contains(LONG_SEED));
}

#[test]
fn a_slider_follows_a_click_and_a_drag_and_a_switch_each_click() {
    let mut game = Game::in_window((1280, 720), "");
    game.click_on(&["Settings"]);
    game.ticks(32);
    let parts = reading::nodes_under(game.world(), reading::control(game.world(), "Music"));
    let is_track = |it: &Entity| game.world().get::<bevy::ui_widgets::Slider>(*it).is_some();
    let track = game.area(parts.into_iter().find(is_track).unwrap());
    let along = |share: f32| Vec2::new(track.min.x + share * track.width(), track.center().y);
    game.move_mouse(along(0.2));
    game.set_mouse_button(MouseButton::Left, ButtonState::Pressed);
    assert_eq!(game.get::<Settings>().music_percent, 20);
    game.move_mouse(along(0.9));
    assert_eq!(reading::value_of(game.world(), "Music"), "90%");
    game.set_mouse_button(MouseButton::Left, ButtonState::Released);
    assert_eq!(
        (game.get::<Settings>().music_percent, game.get::<Settings>().volume_percent),
        (90, 70)
    );

    game.point_at("Flashes");
    for flashes in [false, true] {
        game.click_mouse(MouseButton::Left);
        assert_eq!(game.get::<Settings>().flashes, flashes);
    }
}
