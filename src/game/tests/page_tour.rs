//! Every page can be reached, worked and left by keys alone, by the mouse alone and by a gamepad alone.

use std::{collections::HashSet, mem::discriminant};

use bevy::math::CompassOctant;
use strum::EnumCount;

use super::*;
use crate::game::{
    session::{
        profile::Profile, recording::playback::Playback, records::Records, run::Run,
        storage::Storage,
    },
    sim::terrain::exit::Exit,
    ui::widgets::controls::PauseButton,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hand {
    Keys,
    Mouse,
    Pad,
}

/// A seed of the greatest length that can be typed, in the widest letter.
pub(super) const LONG_SEED: &str = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";

/// Looks at a page. It is also given the words on it that come from the player's files.
type Look<'a> = &'a mut dyn FnMut(&mut Game, &str);

struct Tour<'a> {
    game: Game,
    hand: Hand,
    gamepad: Entity,
    look: Look<'a>,
    seen: HashSet<std::mem::Discriminant<Page>>,
}

impl Tour<'_> {
    fn look(&mut self, own_words: &str) {
        self.seen.extend(self.game.page().as_ref().map(discriminant));
        (self.look)(&mut self.game, &format!("{own_words} {LONG_SEED}"));
    }

    fn choose(&mut self, labels: &[&str]) {
        use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, South};
        let game = &mut self.game;
        for label in labels {
            match self.hand {
                Hand::Keys => game.choose(&[label]),
                Hand::Mouse => game.click_on(&[label]),
                Hand::Pad => {
                    // A second press soon after one that has closed a page is ignored.
                    game.ticks(20);
                    while let Some(arrow) =
                        game.arrows_to(reading::control(game.world(), label)).first()
                    {
                        let button = match arrow {
                            CompassOctant::North => DPadUp,
                            CompassOctant::South => DPadDown,
                            CompassOctant::East => DPadRight,
                            _ => DPadLeft,
                        };
                        game.push(self.gamepad, &[button]);
                    }
                    game.push(self.gamepad, &[South]);
                }
            }
        }
    }

    fn go_back(&mut self) {
        let page = self.game.page();
        match self.hand {
            Hand::Keys => self.game.tap(&[KeyCode::Escape]),
            Hand::Pad if matches!(page, Some(Page::Rebind(_))) => {
                self.game.push(self.gamepad, &[GamepadButton::Start])
            }
            Hand::Pad => self.game.push(self.gamepad, &[GamepadButton::East]),
            Hand::Mouse => {
                let ways_back = [
                    "Back",
                    "Resume",
                    "Cancel",
                    "Play on",
                    "Keep it",
                    "Keep them",
                    "Keep what I have",
                ];
                let label =
                    self.game.labels().into_iter().find(|it| ways_back.contains(&it.as_str()));
                self.game.click_on(&[&label.unwrap()]);
            }
        }
        assert_ne!(self.game.page(), page);
    }

    fn pause(&mut self) {
        let game = &mut self.game;
        match self.hand {
            Hand::Keys => game.tap(&[KeyCode::Escape]),
            Hand::Pad => game.push(self.gamepad, &[GamepadButton::Start]),
            Hand::Mouse => {
                game.move_mouse(Vec2::ONE);
                game.move_mouse(game.area(game.only::<PauseButton>()).center());
                game.click_mouse(MouseButton::Left);
            }
        }
        assert_eq!(game.page(), Some(Page::Pause));
    }

    /// Chooses each control in turn, looks at each page on the way, and goes back.
    fn visit(&mut self, labels: &[&str], own_words: &str) {
        for label in labels {
            self.choose(&[label]);
            self.look(own_words);
        }
        labels.iter().for_each(|_| self.go_back());
    }

    fn take_offers(&mut self) {
        while self.game.page() == Some(Page::Offers) {
            self.game.ticks(30);
            self.look("");
            self.choose(&[&self.game.labels()[0]]);
        }
    }

    fn play_two_runs(&mut self) {
        self.choose(&["New run"]);
        self.pause_over_offers();
        self.take_offers();
        let relics: Vec<_> =
            Content::built_in().relics.keys().take(14).map(Id::to_string).collect();
        self.game.give(&["spur", "spur"]);
        self.game.give(&relics.iter().map(String::as_str).collect::<Vec<_>>());
        self.pause();
        self.look("");
        self.visit(&["Restart"], "");
        self.visit(&["Abandon"], "");
        self.go_back();
        self.game.take_the_exit();
        self.take_offers();
        self.pause();
        self.choose(&["Title screen"]);
        self.look("");
        self.visit(&["New run"], "");
        self.choose(&["Continue"]);
        self.game.tap(&[KeyCode::Space]);
        self.game.insert_resource(Exit::Open);
        self.game.take_the_exit();
        self.look("");
        self.choose(&["New run"]);
        self.game.pass_choices();
        self.game.hit_hero(99, HitSource::Monster(Id::new("beetle")));
        self.game.wait_for_page();
        self.look("");
        self.choose(&["Title screen"]);
    }

    fn pause_over_offers(&mut self) {
        self.game.ticks(30);
        self.pause();
        self.go_back();
    }

    fn browse_from_the_title(&mut self) {
        let content = Content::built_in();
        self.game.world_mut().resource_mut::<Profile>().monsters =
            content.monsters.keys().cloned().collect();
        let presets: Vec<_> =
            self.game.get::<LiveConfig>().presets().by_name.keys().cloned().collect();
        let keys = self.game.get::<Records>().tallies[0].rules.as_ref().unwrap().keys.join(" ");
        self.game.ticks(1);
        self.look("");
        for label in ["The book", "Relics", "Unlocks"] {
            self.choose(&[label]);
            self.look("");
        }
        self.go_back();
        self.visit(&["Daily run"], "");
        self.choose(&["Hero and challenges"]);
        self.look("");
        self.choose(&["Challenges", "Thieves"]);
        assert!(Run::configured(self.game.world()).challenges.contains("thieves"));
        self.look("");
        self.go_back();
        self.go_back();
        self.look("");
        self.choose(&["Enter a seed", "w", "7", "x", "Erase a letter"]);
        assert_eq!(self.game.page(), Some(Page::EnterSeed("w7".into())));
        self.look("");
        self.go_back();
        self.visit(&["Free play", "Presets"], &presets.join(" "));
        self.visit(&["Records", "Clear these"], &keys);
        self.visit(&["Settings", "Controls", "Next scene"], "");
        self.visit(&["Settings", "Your data"], "");
        self.game.world_mut().resource_mut::<Menu>().push(Page::ImportData);
        self.game.ticks(1);
        self.look("");
        self.go_back();
        for label in ["History", "Recordings", "0"] {
            self.choose(&[label]);
            self.look("");
        }
        self.choose(&["Watch"]);
        assert!(self.game.world().contains_resource::<Playback>());
        self.game.ticks(30);
        self.pause();
        self.look("");
        self.go_back();
        self.game.until(|game| game.page() == Some(Page::Death));
        self.game.wait_for_page();
        self.look("");
        self.choose(&["Title screen"]);
    }

    fn end_free_play(&mut self) {
        self.choose(&["Free play", "Minefield"]);
        self.game.lose_board();
        self.look("");
        self.choose(&["Retry"]);
        self.pause();
        self.look("");
        self.choose(&["Title screen", "Free play", "Maze"]);
        self.game.put_hero(space::centre(self.game.get::<CurrentLevel>().exit));
        self.game.wait_for_page();
        self.look("");
        self.choose(&["Next maze"]);
        assert_eq!(self.game.page(), None);
    }
}

/// Opens every page by this hand, in a window of this size.
pub(super) fn tour(hand: Hand, size: (u32, u32), look: Look) {
    let folder = tempfile::tempdir().unwrap();
    let mut config =
        config("monsters.per_room = 0\nrun.floors = ['dungeon', 'maze']\nrun.gift_every = 1");
    config.seed = Some(Seed::new(LONG_SEED));
    let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&config)));
    game.resize(size);
    game.insert_resource(Storage(store_in(folder.path())));
    let gamepad = game.plug_in_gamepad();
    let mut tour = Tour { game, hand, gamepad, look, seen: HashSet::new() };
    tour.play_two_runs();
    tour.browse_from_the_title();
    tour.end_free_play();
    assert_eq!(tour.seen.len(), Page::COUNT, "a page was not opened");
}

#[test]
fn the_mouse_alone_works_every_page_of_a_window_in_which_they_scroll() {
    tour(Hand::Mouse, (700, 480), &mut |_, _| {});
}

#[test]
fn a_gamepad_alone_works_every_page() {
    tour(Hand::Pad, (720, 1280), &mut |_, _| {});
}
