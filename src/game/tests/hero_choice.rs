//! Choosing a hero and challenges, unlocking heroes, and the marks of their wins.

use std::{
    collections::BTreeSet,
    fs,
    time::{Duration, UNIX_EPOCH},
};

use super::*;
use crate::game::{
    core::rules::ActiveConfig,
    session::{
        difficulty::Difficulty,
        profile::{BestWin, Profile},
        records::{Records, RuleSet},
        run::{self, Run},
        settings::Settings,
    },
};

const QUIET: &str = "monsters.per_room = 0\nrun.floors = ['dungeon']";

/// The title screen, with a hero from a mod that this feat unlocks.
fn with_scout(feat: &str, store: Store) -> Game {
    let file =
        format!("like = 'knight'\nname = 'Scout'\nunlock = {{ by = '{feat}', count = 700 }}");
    let content = Content::with_mods(&[("heroes/scout.toml", &file)]).unwrap();
    Game::started(headless::app_with_content(&config(QUIET), content, store))
}

fn next_hero(game: &Game) -> String {
    Run::configured(game.world()).hero.to_string()
}

#[test]
fn each_feat_unlocks_a_hero_whom_the_ending_names() {
    let feats: [(&str, fn(&mut RunStats) -> &mut u32); 4] = [
        ("mine_kills", |stats| &mut stats.mine_kills),
        ("chords", |stats| &mut stats.chords),
        ("flawless", |stats| &mut stats.flawless),
        ("loops", |stats| &mut stats.loops),
    ];
    for (feat, count) in feats {
        let mut game = with_scout(feat, Store::default());
        for is_enough in [false, true] {
            game.choose(&["Hero and challenges", "Scout"]);
            assert_eq!(next_hero(&game), "knight");
            game.choose(&["New run"]);
            game.pass_choices();
            *count(&mut game.world_mut().resource_mut::<RunStats>()) = 350;
            game.die();
            assert_eq!(game.page_text().contains("the hero Scout"), is_enough, "{feat}");
            game.choose(&["Title screen"]);
        }
        game.choose(&["Hero and challenges", "Scout"]);
        assert_eq!(next_hero(&game), "scout");
    }
}

#[test]
fn the_flag_and_the_setting_pass_over_a_lock() {
    let mut game = with_scout("loops", Store::default());
    game.world_mut().resource_mut::<Settings>().hero = Id::new("scout");
    assert_eq!(next_hero(&game), "knight");
    game.world_mut().resource_mut::<Settings>().unlock_all = true;
    assert_eq!(next_hero(&game), "scout");
    game.insert_resource(Settings::default());
    game.world_mut().resource_mut::<Session>().outfit.hero = Some(Id::new("scout"));
    assert_eq!(next_hero(&game), "scout");
    game.choose(&["Hero and challenges", "Knight"]);
    assert_eq!(next_hero(&game), "knight");
}

#[test]
fn the_choice_is_remembered_named_on_every_page_and_marked_after_a_win() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = with_scout("loops", store_in(folder.path()));
    game.world_mut().resource_mut::<Settings>().unlock_all = true;
    game.choose(&["Hero and challenges", "Scout", "Challenges", "Fading", "Thieves", "One flag"]);
    game.choose(&["Thieves"]);
    drop(game);

    let mut game = with_scout("loops", store_in(folder.path()));
    let assert_named = |game: &Game| {
        let text = game.page_text();
        let named = ["Scout", "Fading", "One flag", "Thieves"].map(|name| text.contains(name));
        assert_eq!(named, [true, true, true, false], "{text}");
    };
    game.start_run();
    assert_eq!(game.get::<ActiveConfig>().boards.flags, 1);
    game.tap(&[KeyCode::Escape]);
    assert_named(&game);
    game.choose(&["Resume"]);
    game.win();
    assert_named(&game);
    game.choose(&["Title screen"]);
    for page in ["History", "Records"] {
        game.choose(&[page]);
        assert_named(&game);
        game.choose(&["Back"]);
    }
    let mark = BestWin { challenges: 2, difficulty: Difficulty::NORMAL };
    assert_eq!(game.get::<Profile>().best_wins, [(Id::new("scout"), mark)].into());
    game.choose(&["Hero and challenges"]);
    assert!(game.page_text().contains("Normal · 2 challenges"), "{}", game.page_text());
}

#[test]
fn a_choice_whose_mod_is_gone_is_passed_over() {
    let mut game = Game::at_title(&config(QUIET), Store::default());
    let mut settings = game.world_mut().resource_mut::<Settings>();
    (settings.hero, settings.challenges) =
        (Id::new("gone"), ["gone", "fading"].map(Id::new).into());
    game.start_run();
    let run = game.get::<Run>();
    assert_eq!((&*run.hero, &run.challenges), ("knight", &[Id::new("fading")].into()));
}

#[test]
fn the_released_history_records_and_win_are_the_knights() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["profile.json", "records.json", "settings.json"] {
        fs::copy(released_files::released(name), folder.path().join(name)).unwrap();
    }
    let game = Game::at_title(&config(""), store_in(folder.path()));
    let (profile, mark) =
        (game.get::<Profile>(), BestWin { challenges: 0, difficulty: Difficulty::NORMAL });
    assert_eq!(profile.best_wins, [(Id::new("knight"), mark)].into());
    assert_eq!((profile.feats.wins, profile.hardest_open), (1, Difficulty::NORMAL.next()));
    assert!(!profile.history.is_empty() && game.get::<Settings>().volume_percent == 40);
    assert!(profile.history.iter().all(|past| past.hero_and_challenges().english() == "Knight"));
    let rules = RuleSet::of(&config("version = 2\nplayer.health = 20"), &Content::built_in());
    assert_eq!(game.get::<Records>().under(Some(&rules)).map(|tally| tally.wins), Some(1));
}

#[test]
fn the_daily_runs_draw_every_hero_and_every_challenge_and_the_page_names_todays() {
    let (content, day) = (Content::built_in(), Duration::from_secs(86_400));
    let runs: Vec<_> = (20_000..20_100).map(|nth| Run::daily(UNIX_EPOCH + nth * day)).collect();
    assert!(runs.iter().all(|run| run.challenges.len() == 1));
    let heroes: BTreeSet<_> = runs.iter().map(|run| &run.hero).collect();
    let challenges: BTreeSet<_> = runs.iter().flat_map(|run| &run.challenges).collect();
    assert_eq!((heroes.len(), challenges.len()), (content.heroes.len(), content.challenges.len()));

    let mut game = Game::at_title(&config(""), Store::default());
    game.choose(&["Daily run"]);
    let (text, today) = (game.page_text(), Run::daily(web_time::SystemTime::now()));
    let challenge = &content.challenges[today.challenges.first().unwrap()];
    for words in [&content.heroes[&today.hero].name, &challenge.name, &challenge.advice] {
        assert!(text.contains(words), "{words} is not in {text}");
    }
    run::start(game.world_mut(), today.clone(), None);
    assert_eq!(game.get::<Run>().challenges, today.challenges);
}
