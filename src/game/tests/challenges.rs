//! The rule of each challenge, and the bot and a save under all of them.

use super::{board_fights::ONE_BOARD, roles::with_room, *};
use crate::{
    content::outfit::Outfit,
    game::{
        core::{commands::HeroCommand, rules::ActiveConfig, space::TILE},
        playtest::{self, Course, Ending, Player},
        session::{run::Run, saving::save_run},
        sim::{
            challenges::ChallengeState,
            items::{loot::Pickup, wares::Offer},
            mazes::hunter::MazeHunt,
            monsters::{Monster, ambush::Ambush},
            spawns::PendingSpawns,
            terrain::ground::Ground,
        },
    },
    levels::{
        furniture::Role,
        minefield::{proofs::provable_mines, rules::Face},
        stock::item::{Loot, Price, Ware},
    },
};

impl Game {
    fn take_up(&mut self, challenge: &str) {
        self.world_mut().resource_mut::<Session>().outfit.challenges.insert(Id::new(challenge));
        self.ticks(2);
    }

    fn state(&self) -> &ChallengeState {
        self.get()
    }

    fn kill_with(&mut self, source: HitSource, monster: Entity) {
        self.world_mut().write_message(Hit::new(source, monster, 999, Vec2::ZERO));
        self.ticks(1);
    }

    /// The covered mine that is nearest to the middle of the board.
    fn middle_mine(&self) -> Pos {
        let middle = self.mined_room().room.centre();
        self.covered(true).into_iter().min_by_key(|mine| mine.distance_squared(middle)).unwrap()
    }

    fn face_at(&self, tile: Pos) -> Face {
        let room = self.mined_room();
        room.game.face(room.floor.square_at(tile).unwrap())
    }
}

/// A fight on a board whose one monster stands still, under a challenge.
fn fight_under(challenge: &str) -> Game {
    let mut game = board_fights::fight("biome = 'classic'");
    game.take_up(challenge);
    game
}

#[test]
fn numbers_fade_far_from_the_hero_and_a_walk_brings_one_back() {
    let mut game = fight_under("fading");
    let (room, hero) = (game.mined_room(), game.hero_tile());
    let numbers = (1..=8).flat_map(|number| room.tiles_showing(Face::Open(number)));
    let far = numbers.max_by_key(|tile| tile.distance_squared(hero)).unwrap();
    let brightness = |game: &Game| game.state().numbers.brightness(far);
    game.put_hero(space::centre(far));
    game.put_hero(space::centre(far.by(if far.x < room.room.centre().x { 4 } else { -4 }, 0)));
    game.ticks(200);
    assert_eq!(brightness(&game), 1.0);
    game.ticks(150);
    assert_eq!(brightness(&game), 0.0);
    game.put_hero(space::centre(far));
    assert_eq!(brightness(&game), 1.0);
}

#[test]
fn the_hunter_comes_into_a_dungeon_leaves_while_a_room_is_shut_and_keeps_its_wounds() {
    let (mut game, _) = with_room(Role::Mined, ONE_BOARD);
    game.insert_resource(PendingSpawns::default());
    game.slay_the_wave();
    assert!(!game.get::<MazeHunt>().is_on);
    game.take_up("hounded");
    let (start, board) = (game.hero_tile(), game.mined_room());
    let safe = &game.get::<Ground>().safe;
    let outside = safe.area().tiles().filter(|&tile| safe.is_floor(tile) && !board.holds(tile));
    let far = outside.max_by_key(|tile| tile.distance_squared(start)).unwrap();
    game.put_hero(space::centre(far));
    game.until(|game| game.world().try_query::<&Monster>().unwrap().iter(game.world()).count() > 0);
    let hunter = game.monsters()[0];
    assert_eq!(&*game.of::<Monster>(hunter).species.id, "stalker");
    assert_eq!(space::tile_at(game.place_of(hunter)), start);
    assert!(!game.get::<MazeHunt>().snares.is_empty());
    game.world_mut().get_mut::<Health>(hunter).unwrap().wounds = 40;
    game.put_hero(space::centre(game.mined_room().room.centre()));
    assert!(game.mined_room().is_in_fight && !game.is_alive(hunter));
    (0..2).for_each(|_| game.slay_the_wave());
    game.until(|game| game.world().try_query::<&Monster>().unwrap().iter(game.world()).count() > 0);
    let hunter = game.monsters()[0];
    assert_eq!(game.harm_to(hunter), 40);
}

#[test]
fn an_unhurt_monster_steals_a_flag_and_a_wounded_one_sets_it_off() {
    for wounds in [0, 1] {
        let mut game = fight_under("thieves");
        let mine = game.middle_mine();
        game.put_hero(space::centre(mine.by(3, 0)));
        game.order(HeroCommand::FlagAt(mine));
        let rat = game.put_hunter("rat", mine.by(-2, 0));
        game.world_mut().get_mut::<Health>(rat).unwrap().wounds = wounds;
        game.until(|game| game.face_at(mine) != Face::Flagged);
        let found = (game.face_at(mine), game.mined_room().flags_in_hand(), game.is_alive(rat));
        assert_eq!(found, [(Face::Hidden, 2, true), (Face::Blown, 3, false)][wounds as usize]);
    }
}

#[test]
fn the_one_flag_sets_off_the_mines_near_its_own_and_a_mine_stays_provable() {
    let mut game = fight_under("one-flag");
    let mines = game.covered(true);
    let near = |mine: Pos| -> Vec<_> {
        mines.iter().copied().filter(|other| other.distance_squared(mine) <= 5).collect()
    };
    let mine = *mines.iter().max_by_key(|mine| near(**mine).len()).unwrap();
    game.order(HeroCommand::FlagAt(mine));
    assert_eq!(game.mined_room().flags_in_hand(), 0);
    game.put_hunter("rat", mine);
    game.ticks(40);
    let room = game.mined_room();
    assert!(near(mine).len() > 1 && near(mine).len() < mines.len());
    assert_eq!(room.tiles_showing(Face::Blown).collect::<Vec<_>>(), near(mine));
    assert_eq!((room.flags_in_hand(), room.mistakes, game.wounds()), (1, 0, 0));
    assert!(provable_mines(&room.game, room.reasoning()).next().is_some());
}

#[test]
fn a_fuse_sets_its_mine_off_and_hurts_the_hero_unless_the_flag_is_wrong_or_taken_back() {
    for (is_mine, is_taken_back, face, wounds, mistakes) in [
        (true, false, Face::Blown, 1, 0),
        (true, true, Face::Hidden, 0, 0),
        (false, false, Face::Hidden, 0, 1),
    ] {
        let mut game = fight_under("short-fuses");
        let tile = if is_mine { game.middle_mine() } else { *game.covered(false).last().unwrap() };
        game.put_hero(space::centre(tile));
        game.order(HeroCommand::FlagAt(tile));
        game.ticks(270);
        assert_eq!((game.face_at(tile), game.wounds()), (Face::Flagged, 0));
        if is_taken_back {
            game.order(HeroCommand::FlagAt(tile));
        }
        game.ticks(45);
        let found = (game.face_at(tile), game.wounds(), game.mined_room().mistakes);
        assert_eq!(found, (face, wounds, mistakes));
    }
}

#[test]
fn a_cut_wall_grows_back_once_the_gap_is_free() {
    let rows = ["###########", "#...#.....#", "#..@#.....#", "#...#.....#", "###########"];
    let (mut game, wall) = (Game::arena(&rows, "maze.wall_blows = 1"), Pos::new(4, 2));
    game.take_up("overgrown");
    game.hold(&[KeyCode::KeyD], 10);
    game.swing(1);
    game.put_hero(space::centre(wall));
    game.ticks(300);
    assert!(game.get::<Ground>().walk.is_floor(wall));
    game.put_hero(space::centre(wall.by(3, 0)));
    assert!(!game.get::<Ground>().walk.is_floor(wall));
}

#[test]
fn hedges_sprout_in_a_fight_and_never_over_a_number_that_still_tells_something() {
    let mut game = fight_under("overgrown");
    let hedges = |game: &Game| -> Vec<_> {
        let tiles = game.mined_room().room.tiles();
        tiles.filter(|&tile| !game.get::<Ground>().walk.is_floor(tile)).collect()
    };
    assert_eq!(hedges(&game), []);
    game.until(|game| !hedges(game).is_empty());
    let covered = [game.covered(true), game.covered(false)].concat();
    for hedge in hedges(&game).into_iter().filter(|hedge| !covered.contains(hedge)) {
        assert!(hedge.ring().iter().all(|next| !covered.contains(next)), "{hedge}");
    }
}

#[test]
fn the_slain_rise_once_unless_a_mine_or_a_shockwave_killed_them() {
    let mut game = Game::arena(&bench_room::HALL, &harmless_monsters());
    game.take_up("restless");
    for source in [HitSource::ArmedMine, HitSource::Shockwave, HitSource::Weapon] {
        assert!(game.state().graves.is_empty());
        let beetle = game.add("beetle", 8, 4);
        game.kill_with(source, beetle);
    }
    game.ticks(170);
    assert_eq!(game.count::<Monster>(), 0);
    game.ticks(15);
    let risen = game.monsters()[0];
    assert_eq!(game.harm_to(risen), game.of::<Health>(risen).full / 2);
    game.kill_with(HitSource::Weapon, risen);
    assert!(game.state().graves.is_empty() && game.count::<Monster>() == 0);
}

#[test]
fn a_chord_lays_a_grave_to_rest_and_a_wave_does_not_end_while_it_has_graves() {
    let mut game = fight_under("restless");
    let (number, mines, _) = game.number_to_chord();
    mines.iter().for_each(|&mine| game.order(HeroCommand::FlagAt(mine)));
    let rat = game.add("rat", number.x, number.y);
    game.kill_with(HitSource::Weapon, rat);
    assert_eq!(game.state().graves.len(), 1);
    game.order(HeroCommand::ChordAt(number));
    assert_eq!((game.state().graves.len(), game.get::<RunStats>().chords), (0, 1));

    let mut game = fight_under("restless");
    let last = game.monsters()[0];
    game.kill_with(HitSource::Weapon, last);
    let waves_called = game.of::<Ambush>(game.only::<Ambush>()).waves_called;
    assert_eq!((game.count::<Monster>(), waves_called), (1, 1));
}

#[test]
fn at_a_blood_price_relics_cost_hearts_potions_are_coins_and_only_a_flawless_board_heals() {
    for (digs_a_mine, wounds) in [(false, 3), (true, 5)] {
        let mut game = fight_under("blood-price");
        if digs_a_mine {
            game.order(HeroCommand::DigAt(game.middle_mine()));
        }
        let (hero, at) = (game.hero_entity(), game.hero() + Vec2::X * 3.0 * TILE);
        game.world_mut().get_mut::<Health>(hero).unwrap().wounds = 5;
        let offers = [Some(Id::new("spur")), None].map(|relic| {
            game.world_mut()
                .spawn(Offer { ware: Ware { relic, boon: None, price: Price::Coins(9) }, at })
                .id()
        });
        let potion = game.world_mut().spawn(Pickup { loot: Loot::Potion, at }).id();
        game.ticks(1);
        let prices = offers.map(|offer| game.of::<Offer>(offer).ware.price);
        assert_eq!(prices, [Price::Hearts(2), Price::Coins(9)]);
        assert!(game.world().get_entity(potion).is_err());
        (0..2).for_each(|_| game.slay_the_wave());
        assert_eq!(
            (game.wounds(), game.get::<RunStats>().flawless),
            (wounds, (!digs_a_mine).into())
        );
    }
}

fn all_challenges() -> Outfit {
    Outfit { challenges: Content::built_in().challenges.keys().cloned().collect(), ..default() }
}

/// How the bot's run of one floor ends. The hero has hearts enough to meet every rule.
fn bot_ending(outfit: Outfit, floor: &str) -> Ending {
    let config =
        config(&format!("player.health = 30\nrun.floors = ['{floor}']\nrun.last_size = 0.45"));
    let player = Player { outfit, ..default() };
    playtest::playtest(&config, &Content::built_in(), Course::Run, &player, &Seed::new(1)).ending
}

#[test]
fn the_bot_wins_a_dungeon_under_each_challenge() {
    for id in all_challenges().challenges {
        let outfit = Outfit { challenges: [id.clone()].into(), ..default() };
        assert_eq!(bot_ending(outfit, "dungeon"), Ending::Won, "{id}");
    }
}

#[test]
fn the_bot_is_never_stuck_under_all_challenges_at_once() {
    for floor in ["dungeon", "maze", "minefield", "arena"] {
        let ending = bot_ending(all_challenges(), floor);
        assert!(matches!(ending, Ending::Won | Ending::Died), "{ending:?} in the {floor}");
    }
}

#[test]
fn a_save_keeps_the_challenges_and_all_that_their_rules_remember() {
    let folder = tempfile::tempdir().unwrap();
    let config = config("player.health = 30\nrun.floors = ['minefield', 'maze']");
    let mut game = Game::at_title(&config, store_in(folder.path()));
    game.world_mut().resource_mut::<Session>().outfit = all_challenges();
    game.start_run();
    game.ticks(20);
    game.order(HeroCommand::FlagAt(game.middle_mine()));
    let rat = game.add("rat", 2, 2);
    game.kill_with(HitSource::Weapon, rat);
    game.tap(&[KeyCode::Escape]);
    assert_eq!((game.state().fuses.len(), game.state().graves.len()), (1, 1));
    save_run(game.world_mut());
    let saved = serde_json::to_value(game.state()).unwrap();
    drop(game);

    let mut game = Game::at_title(&config, store_in(folder.path()));
    game.hold(&[KeyCode::Enter], 0);
    game.until(|game| game.world().contains_resource::<Run>() && !game.state().fuses.is_empty());
    game.world_mut().resource_mut::<Session>().is_paused = true;
    let run = game.get::<Run>();
    assert_eq!([&run.challenges, &run.again().challenges], [&all_challenges().challenges; 2]);
    assert_eq!(game.get::<ActiveConfig>().boards.flags, 1);
    let loaded = serde_json::to_value(game.state()).unwrap();
    for list in ["fuses", "graves"] {
        let seconds = |state: &serde_json::Value| state[list][0]["seconds_left"].as_f64().unwrap();
        assert!((seconds(&saved) - seconds(&loaded)).abs() < 0.02, "{saved} and {loaded}");
    }
}
