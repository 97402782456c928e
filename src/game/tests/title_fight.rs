//! The bot really fights behind the title, and nothing of that reaches the player's game.

use std::{collections::BTreeSet, fs};

use KeyCode::{KeyA, KeyE, KeyF, KeyQ};
use bevy::window::{WindowFocused, WindowOccluded};
use rodio::{mixer::mixer, nz};

use super::*;
use crate::game::{
    bot::Bot,
    core::{
        cues::{Cue, CueKind},
        level::{LevelRole, Verdict},
        notices::Notice,
        states::Screen,
    },
    session::{
        profile::Profile,
        recording::recorder::Recorder,
        records::Records,
        run::{self, Run},
        settings::Settings,
        title_fight::TitleFights,
    },
    sim::monsters::Monster,
    view::{audio::speakers::Speakers, camera::View},
};

const SECOND: u32 = 60;

fn with_fights(mut app: App, seed: u32) -> Game {
    app.insert_resource(TitleFights::new(&Seed::new(seed)));
    Game::started(app)
}

fn title(lines: &str, store: Store) -> Game {
    with_fights(headless::app(LiveConfig::fixed(&config(lines)), store), 1)
}

/// Lets one frame pass, and returns its cues.
fn next_cues(game: &mut Game) -> Vec<CueKind> {
    let mut cursor = game.get::<Messages<Cue>>().get_cursor_current();
    game.ticks(1);
    cursor.read(game.get::<Messages<Cue>>()).map(|cue| cue.0).collect()
}

fn seconds_fought(game: &Game) -> f64 {
    game.get::<RunStats>().seconds
}

#[test]
fn fights_with_flags_mines_and_chords_follow_each_other_in_each_biome_and_leave_no_trace() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = title("", store_in(folder.path()));
    let (mut biomes, mut cues) = (BTreeSet::new(), Vec::new());
    game.world_mut().resource_mut::<Notices>().answer(Notice::ConfigSaved);
    for _ in 0..3 * 75 * SECOND {
        if game.get::<TitleFights>().number == 3 {
            break;
        }
        cues.extend(next_cues(&mut game));
        biomes.insert(game.get::<CurrentLevel>().biome.clone());
        assert!(game.get::<Notices>().shown().all(|it| *it == Notice::ConfigSaved));
        assert!(*game.get::<State<Screen>>() == Screen::Title);
    }
    assert_eq!((game.get::<TitleFights>().number, biomes.len()), (3, 3));
    for kind in [CueKind::Flag, CueKind::Erupt, CueKind::Chord, CueKind::Slay] {
        assert!(cues.iter().filter(|&&it| it == kind).count() >= 3, "{kind:?}");
    }
    assert!(*game.get::<Profile>() == default() && *game.get::<Records>() == default());
    let world = game.world();
    assert!(!world.contains_resource::<Recorder>() && !world.contains_resource::<Run>());
    assert!(!world.contains_resource::<Bot>() && game.get::<Session>().seed == Seed::new(1));
    game.world_mut().write_message(AppExit::Success);
    game.ticks(1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn every_fight_has_its_monsters_at_once_and_a_move_on_the_board_within_two_seconds() {
    let mut game = title("", Store::default());
    for fight in 0..40 {
        let is_move = |kind| matches!(kind, CueKind::Flag | CueKind::Dig | CueKind::Chord);
        assert!(game.mined_room().is_in_fight && game.count::<Monster>() > 0, "{fight}");
        assert!((0..2 * SECOND).any(|_| next_cues(&mut game).into_iter().any(is_move)), "{fight}");
        game.world_mut().resource_mut::<TitleFights>().number += 1;
        game.ticks(2);
    }
}

#[test]
fn neither_the_players_keys_nor_the_config_change_the_fight() {
    let odd = "player = { speed = 60, health = 1 }\nboards.flags = 0\nfree_play.monsters = false\n\
        dungeon = { width = 600, height = 600, rooms = 500 }\ncontent.monsters.rat.health = 400";
    let [mut alone, mut meddled] = ["", odd].map(|lines| title(lines, Store::default()));
    meddled.press(&[KeyA, KeyE, KeyF, KeyQ]);
    meddled.send_button(MouseButton::Right);
    for _ in 0..8 * SECOND {
        // The menu answers the keys with clicks.
        let mut cues = next_cues(&mut meddled);
        cues.retain(|&kind| kind != CueKind::Click);
        assert_eq!(cues, next_cues(&mut alone));
        assert_eq!(meddled.hero(), alone.hero());
    }
    assert!(seconds_fought(&alone) > 7.0);
}

#[test]
fn the_fight_rests_while_the_window_is_out_of_focus_or_hidden() {
    let window = Entity::PLACEHOLDER;
    let changes: [fn(Entity, bool) -> WindowEvent; 2] = [
        |window, is_away| WindowFocused { window, focused: !is_away }.into(),
        |window, occluded| WindowOccluded { window, occluded }.into(),
    ];
    let mut game = title("", Store::default());
    for (change, is_away) in changes.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        game.world_mut().write_message(change(window, is_away));
        game.ticks(1);
        let before = seconds_fought(&game);
        game.ticks(10);
        assert_eq!(seconds_fought(&game) == before, is_away);
    }
}

#[test]
fn the_bots_death_brings_the_next_fight_and_cannot_end_a_run_that_starts_in_that_frame() {
    let mut game = title("", Store::default());
    game.hit_hero(99, HitSource::Spikes);
    game.ticks(SECOND);
    assert!(*game.get::<Verdict>() == Verdict::Died && game.page() == Some(Page::Title));
    game.ticks(SECOND);
    assert!(*game.get::<Verdict>() == Verdict::Open && game.get::<TitleFights>().number == 1);

    let is_dead = |verdict: Res<Verdict>| *verdict == Verdict::Died;
    game.add_systems(Update, run::start_configured.run_if(is_dead));
    game.hit_hero(99, HitSource::Spikes);
    game.ticks(3);
    assert!(!game.get::<Run>().is_over && game.get::<Profile>().history.is_empty());
    assert!(matches!(game.get::<LevelRole>(), LevelRole::Floor { depth: 0, .. }));
    assert_eq!((game.wounds(), game.get::<RunStats>().killer.clone()), (0, None));
}

#[test]
fn a_run_after_a_fight_behind_the_title_is_the_run_that_it_would_have_been() {
    let plain = Game::at_title(&config(""), Store::default());
    let ends = [title("", Store::default()), plain].map(|mut game| {
        // This is the bot of `--autoplay`, which waits at the title.
        game.insert_resource(Bot::new(&Seed::new(1), default()));
        game.ticks(6 * SECOND);
        run::start_configured(game.world_mut());
        game.ticks(20 * SECOND);
        let stats = game.get::<RunStats>().clone();
        (game.hero(), stats.slain, stats.seconds, stats.coins_found)
    });
    assert!(ends[0] == ends[1] && ends[0].1 > 0, "{ends:?}");
}

#[test]
fn the_fight_is_framed_whole_and_makes_no_sound_and_no_shake_but_the_menu_is_heard() {
    let mut game = with_fights(headless::app_with_pictures(LiveConfig::fixed(&config(""))), 1);
    game.world_mut().resource_mut::<Settings>().music_percent = 0;
    let (input, mut output) = mixer(nz!(1), nz!(22050));
    game.insert_resource(Speakers(Some(input)));
    game.ticks(3 * SECOND);
    let (shown, room) = (game.get::<View>().rect, space::rect(game.mined_room().room));
    assert!(shown.contains(room.min) && shown.contains(room.max));
    assert!(room.height() > 0.6 * shown.height(), "{room:?} in {shown:?}");
    assert!((0..30 * SECOND).any(|_| next_cues(&mut game).contains(&CueKind::Erupt)));
    assert_eq!(game.get::<View>().rect, shown);
    let mut peak = || output.by_ref().take(11025).map(f32::abs).fold(0.0, f32::max);
    assert_eq!(peak(), 0.0);
    game.tap(&[KeyCode::ArrowDown]);
    assert!(peak() > 0.001);
}
