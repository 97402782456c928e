use std::time::{Duration, UNIX_EPOCH};

use KeyCode::{ArrowDown, Enter, Space};

use super::*;
use crate::{
    game::{
        session::{records::Records, resuming::SavedRuns, run::Run, saving::SaveSlot},
        sim::{
            boards::minefield::MinefieldBoard, hero::inventory::HeldRelic, monsters::Monster,
            terrain::exit::Exit,
        },
    },
    levels::id::Id,
};

impl Game {
    pub(super) fn take_the_exit(&mut self) {
        self.put_hero(space::centre(self.get::<CurrentLevel>().exit));
        self.tap(&[KeyCode::KeyF]);
        self.wait_for_page();
    }
}

#[test]
fn a_run_is_saved_at_each_floor_and_continues_with_its_own_config() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::quiet_run(
        "player.health = 9\nrun.ways = false\nrun.gift_every = 1",
        store_in(folder.path()),
    );
    game.inventory_mut().coins = 17;
    game.take_the_exit();
    assert_eq!(game.page(), Some(Page::Offers));
    let (level, offer) =
        (game.get::<CurrentLevel>().level.clone(), game.get::<Run>().gifts[1].clone());
    game.tap(&[ArrowDown, Enter]);
    game.inventory_mut().coins = 30;
    drop(game);

    let mut game = Game::at_title(&config("dungeon.rooms = 2"), store_in(folder.path()));
    game.tap(&[Enter]);
    assert_eq!(
        (&game.get::<CurrentLevel>().level, game.get::<Run>().config.player.health),
        (&level, 9)
    );
    assert_eq!(
        (game.inventory().coins, &game.inventory().relics[..]),
        (17, &[HeldRelic { id: offer, state: default() }][..])
    );
}

#[test]
fn the_treasure_wins_only_once_the_guardian_is_slain() {
    let folder = tempfile::tempdir().unwrap();
    // Even a harmless slam would throw the hero out of reach.
    let lines = "run.floors = ['dungeon']\n\
                 content.monsters.guardian = { health = 2, windup_seconds = 5 }";
    let mut game = Game::quiet_run(lines, store_in(folder.path()));
    game.take_the_exit();
    assert_eq!(
        (game.get::<Exit>().clone(), game.count::<Monster>(), game.page()),
        (Exit::Guarded(Id::new("guardian")), 1, None)
    );
    game.hold(&[Space], 10);
    if game.page().is_none() {
        game.take_the_exit();
    }
    assert_eq!(game.page(), Some(Page::Victory));
    let game = Game::at_title(&config(""), store_in(folder.path()));
    assert_eq!((game.get::<Records>().tallies[0].wins, game.get::<SavedRuns>().len()), (1, 0));
}

#[test]
fn death_ends_the_run_and_a_retry_starts_the_same_seed_afresh() {
    let mut game = Game::at_title(&config(""), Store::default());
    game.start_run();
    let level = game.get::<CurrentLevel>().level.clone();
    game.hit_hero(30, HitSource::Mine);
    game.wait_for_page();
    assert_eq!(
        (game.page(), game.get::<SaveSlot>().unwritten.is_some()),
        (Some(Page::Death), false)
    );
    game.choose(&["Retry this seed"]);
    game.pass_choices();
    assert_eq!((game.page(), &game.get::<CurrentLevel>().level, game.wounds()), (None, &level, 0));
}

#[test]
fn in_a_run_a_mine_costs_health_and_play_goes_on() {
    let mut game = Game::at_title(
        &config("run.siege_waves = 0\nrun.floors = ['minefield', 'maze']"),
        Store::default(),
    );
    game.start_run();
    game.tap(&[Space]);
    game.click(game.answer().0[0], MouseButton::Left);
    assert_eq!(
        (game.wounds(), game.get::<MinefieldBoard>().game.flags(), game.page()),
        (2, 1, None)
    );
}

#[test]
fn the_daily_run_has_the_defaults_and_changes_at_midnight_utc() {
    let daily = |seconds| Run::daily(UNIX_EPOCH + Duration::from_secs(seconds));
    assert_eq!(
        (daily(1_709_164_800).seed, daily(1_709_251_199).seed),
        (Seed::new("20240229"), Seed::new("20240229"))
    );
    assert_eq!(
        (daily(1_709_251_200).seed, daily(0).config),
        (Seed::new("20240301"), Config::default())
    );
}
