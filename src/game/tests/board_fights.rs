//! Fights in waves on a board: flags, chords, focus, prizes, saboteurs and sieges.

use super::{roles::with_room, *};
use crate::{
    game::{
        core::{commands::HeroCommand, rules::ActiveConfig, space::TILE},
        sim::{
            boards::{mined_rooms::MinedRoom, shockwaves::Shockwave},
            combat::conditions::Conditions,
            items::wares::Offer,
            monsters::{Monster, Mood, ambush::Ambush, deaths::slay},
            spawns::PendingSpawns,
            terrain::exit::Exit,
        },
    },
    levels::{furniture::Role, minefield::rules::Face},
};

/// One large mined room, and no other that shuts. The hero cannot die in it.
pub(super) const ONE_BOARD: &str = "player.health = 30\nmonsters.second_waves = 0\nloot.coins = 0\n\
    dungeon.rooms = 3\ndungeon.room_min = 13\ndungeon.mined_rooms = 1\ndungeon.board_waves = 2\ndungeon.locks = 0\n\
    dungeon.secrets = 0\ndungeon.ambushes = 0\ndungeon.shops = 0\ndungeon.altars = 0\ndungeon.treasure_rooms = 0\n";

impl Game {
    /// Removes the monsters outside the mined room, and steps onto its opening.
    pub(super) fn spring_the_board(&mut self) {
        self.insert_resource(PendingSpawns::default());
        self.monsters().into_iter().for_each(|it| _ = self.world_mut().despawn(it));
        let room = self.mined_room();
        let middle = space::rect(room.room).center();
        self.put_hero(space::centre(room.chest_tile()).move_towards(middle, TILE));
        assert!(self.mined_room().is_in_fight);
    }

    pub(super) fn monsters(&mut self) -> Vec<Entity> {
        self.world_mut().query_filtered::<Entity, With<Monster>>().iter(self.0.world()).collect()
    }

    pub(super) fn slay_the_wave(&mut self) {
        for monster in self.monsters() {
            slay(monster, Vec2::ZERO, true).apply(self.world_mut());
        }
        self.ticks(2);
    }

    fn waves_called(&mut self) -> usize {
        self.world_mut().query::<&Ambush>().single(self.0.world()).unwrap().waves_called
    }

    /// A number whose covered neighbours hold all its mines, those mines, and its safe neighbours.
    pub(super) fn number_to_chord(&mut self) -> (Pos, Vec<Pos>, Vec<Pos>) {
        let (room, mines, safe) = (self.mined_room(), self.covered(true), self.covered(false));
        let round = |all: &[Pos], at: Pos| {
            all.iter().copied().filter(|it| at.ring().contains(it)).collect::<Vec<_>>()
        };
        let numbers = (1..=2).flat_map(|number| room.tiles_showing(Face::Open(number)));
        let mut found = numbers.map(|at| (at, round(&mines, at), round(&safe, at)));
        found.find(|(_, mines, safe)| !mines.is_empty() && !safe.is_empty()).unwrap()
    }
}

/// A fight whose own monsters stand in a corner for ever, so that a test can add others.
pub(super) fn fight(lines: &str) -> Game {
    let (mut game, room) = with_room(Role::Mined, &format!("{ONE_BOARD}{lines}"));
    game.spring_the_board();
    let monsters = game.monsters();
    monsters[1..].iter().for_each(|&it| _ = game.world_mut().despawn(it));
    let mut last = game.world_mut().entity_mut(monsters[0]);
    last.get_mut::<Monster>().unwrap().mood = Mood::Unaware;
    last.get_mut::<Monster>().unwrap().species = Id::new("mimic").into();
    last.get_mut::<Transform>().unwrap().translation = space::centre(room.top_left()).extend(0.0);
    game
}

#[test]
fn there_are_three_flags_and_one_that_blows_up_a_monster_comes_back_at_once() {
    let mut game = fight("");
    let mines = game.covered(true);
    mines[..4].iter().for_each(|&mine| game.order(HeroCommand::FlagAt(mine)));
    assert_eq!((game.mined_room().flags_in_hand(), game.covered(true).len()), (0, mines.len() - 3));
    let rat = game.put_hunter("rat", mines[2]);
    assert_eq!((game.is_alive(rat), game.mined_room().flags_in_hand()), (false, 1));
    assert!(game.get::<RunStats>().mine_kills >= 1);
}

#[test]
fn a_wrong_flag_enrages_its_trampler_and_is_lost_until_the_next_wave() {
    let mut game = fight("");
    let safe = *game.covered(false).last().unwrap();
    let beetle = game.put_hunter("beetle", safe);
    game.world_mut().get_mut::<Health>(beetle).unwrap().wounds = 2;
    game.order(HeroCommand::FlagAt(safe));
    assert_eq!((game.of::<Monster>(beetle).rage, game.harm_to(beetle)), (0.4, 0));
    assert_eq!(game.mined_room().flags_in_hand(), 2);
    game.slay_the_wave();
    assert_eq!((game.waves_called(), game.mined_room().flags_in_hand()), (2, 3));
}

#[test]
fn an_enraged_monster_takes_a_heart_more() {
    let wounds = [0.0, 0.4].map(|rage| {
        let mut game = Game::arena(&bench_room::HALL, "");
        let rat = game.put_hunter("rat", Pos::new(6, 4));
        game.world_mut().get_mut::<Monster>(rat).unwrap().rage = rage;
        game.until(|game| game.wounds() > 0);
        game.wounds()
    });
    assert_eq!(wounds, [1, 2]);
}

#[test]
fn a_chord_sets_off_its_mines_opens_its_safe_squares_and_sends_a_shockwave() {
    let mut game = fight("biome = 'classic'");
    let (number, mines, safe) = game.number_to_chord();
    game.put_hero(space::centre(number));
    game.order(HeroCommand::Attack);
    assert_eq!(game.count::<Shockwave>(), 0, "its mines are not flagged yet");
    game.ticks(40);
    let room = game.mined_room().room;
    let is_clear_of_blasts = |pos: &Pos| mines.iter().all(|mine| mine.distance_squared(*pos) > 6);
    let beside = room
        .tiles()
        .filter(is_clear_of_blasts)
        .find(|pos| (4..=8).contains(&pos.distance_squared(number)));
    let near = game.put_hunter("toadstool", beside.unwrap());
    mines.iter().for_each(|&mine| game.order(HeroCommand::FlagAt(mine)));
    game.order(HeroCommand::ChordAt(number));
    game.ticks(20);
    let room = game.mined_room();
    assert_eq!(room.tiles_showing(Face::Blown).collect::<Vec<_>>(), mines);
    assert!(safe.iter().all(|tile| !game.covered(false).contains(tile)));
    assert_eq!((room.flags_in_hand(), room.mistakes, game.wounds()), (3, 0, 0));
    assert!(
        !game.is_alive(near) || game.harm_to(near) > 0 && game.of::<Conditions>(near).is_stunned()
    );
}

#[test]
fn a_chord_on_a_wrong_flag_digs_the_real_mine_and_sends_no_shockwave() {
    let mut game = fight("");
    let (number, mines, safe) = game.number_to_chord();
    mines[1..].iter().chain(&safe[..1]).for_each(|&tile| game.order(HeroCommand::FlagAt(tile)));
    game.order(HeroCommand::ChordAt(number));
    assert_eq!(
        (game.wounds(), game.count::<Shockwave>(), game.mined_room().flags_in_hand()),
        (2, 0, 2)
    );
}

#[test]
fn focus_holds_the_hero_and_drains_a_gauge_that_a_kill_refills() {
    let mut game = fight("boards.focus_seconds = 4");
    let share = |game: &Game| game.abilities().focus.share_left(game.get::<ActiveConfig>());
    let before = game.hero();
    game.press(&[KeyCode::KeyF]);
    game.update();
    game.press(&[KeyCode::KeyD]);
    game.ticks(23);
    assert!((share(&game) - 0.5).abs() < 0.03 && game.hero() == before, "{}", share(&game));
    game.ticks(26);
    assert!(share(&game) == 0.0 && !game.abilities().focus.is_slowing_time);
    game.release(&[KeyCode::KeyF, KeyCode::KeyD]);
    let safe = game.covered(false)[0];
    let rat = game.put_hunter("rat", safe);
    slay(rat, Vec2::ZERO, true).apply(game.world_mut());
    assert!((share(&game) - 0.125).abs() < 0.03, "{}", share(&game));
}

#[test]
fn the_last_wave_ends_the_room_and_only_a_fight_without_a_mistake_earns_one_of_two_relics() {
    for digs_a_mine in [false, true] {
        let mut game = fight("");
        if digs_a_mine {
            let mine = game.covered(true)[0];
            game.order(HeroCommand::DigAt(mine));
        }
        (0..2).for_each(|_| game.slay_the_wave());
        assert!(
            game.count::<Ambush>() == 0
                && !game.mined_room().has_chest
                && !game.covered(false).is_empty()
        );
        let offers: Vec<_> =
            game.world_mut().query::<&Offer>().iter(game.0.world()).map(|it| it.at).collect();
        assert_eq!(offers.len(), if digs_a_mine { 0 } else { 2 });
        if let Some(&at) = offers.first() {
            game.put_hero(at);
            game.order(HeroCommand::Use);
            assert_eq!((game.inventory().relics.len(), game.count::<Offer>()), (1, 0));
        }
    }
}

#[test]
fn each_biomes_mine_does_its_own_to_a_monster_outside_the_blast() {
    let effects = ["cellars", "hedges", "mines"].map(|biome| {
        let mut game = fight(&format!("biome = '{biome}'\ncontent.monsters.rat.health = 50"));
        let (room, mines) = (game.mined_room().room, game.covered(true));
        let mine =
            mines.into_iter().min_by_key(|mine| mine.distance_squared(room.centre())).unwrap();
        game.order(HeroCommand::FlagAt(mine));
        let beside = mine.by(3, 0);
        let bystander = game.add("rat", beside.x, beside.y);
        game.put_hunter("beetle", mine);
        game.ticks(10);
        let conditions = game.of::<Conditions>(bystander);
        [
            game.place_of(bystander).x > space::centre(beside).x + TILE,
            conditions.is_held(),
            conditions.is_stunned(),
        ]
    });
    assert_eq!(effects, [[true, false, false], [false, true, false], [false, false, true]]);
}

#[test]
fn a_filcher_pulls_up_a_flag_and_keeps_it_until_it_is_slain() {
    let mut game = fight("");
    let here = game.hero_tile();
    let mine =
        game.covered(true).into_iter().min_by_key(|mine| mine.distance_squared(here)).unwrap();
    game.order(HeroCommand::FlagAt(mine));
    let filcher = game.put_hunter("filcher", mine);
    game.until(|game| game.covered(true).contains(&mine));
    assert_eq!(game.mined_room().flags_in_hand(), 2);
    slay(filcher, Vec2::ZERO, false).apply(game.world_mut());
    assert_eq!(game.mined_room().flags_in_hand(), 3);
}

#[test]
fn a_hopper_passes_over_a_mine_unless_it_is_knocked_onto_it() {
    let mut game = fight("");
    let mine = *game.covered(true).last().unwrap();
    game.order(HeroCommand::FlagAt(mine));
    let hopper = game.put_hunter("hopper", mine);
    assert!(game.is_alive(hopper));
    game.strike(hopper, 0, default());
    game.ticks(2);
    assert!(!game.is_alive(hopper));
}

#[test]
fn a_blot_covers_numbers_and_a_step_wipes_one_clean() {
    let mut game = fight("");
    let middle = game.mined_room().room.centre();
    let blot = game.put_hunter("blot", middle);
    game.until(|game| !game.mined_room().inked.is_empty());
    game.world_mut().despawn(blot);
    let room = game.mined_room();
    let square = room.inked[0].0;
    assert!(matches!(room.game.face(square), Face::Inked(_)));
    game.put_hero(space::centre(room.floor.tile(square)));
    assert_eq!(game.mined_room().game.face(square), Face::Open(room.floor.board.number(square)));
}

#[test]
fn a_firebug_lights_a_mine_that_hurts_the_hero_unless_it_is_flagged() {
    for flags_it in [false, true] {
        let mut game = fight("");
        let (room, mines) = (game.mined_room().room, game.covered(true));
        let mine =
            mines.into_iter().min_by_key(|mine| mine.distance_squared(room.centre())).unwrap();
        game.put_hero(space::centre(mine));
        let firebug = game.put_hunter("firebug", mine.by(3, 0));
        game.until(|game| !game.mined_room().fuses.is_empty());
        game.world_mut().despawn(firebug);
        if flags_it {
            game.order(HeroCommand::FlagAt(mine));
        }
        game.ticks(120);
        let face = if flags_it { Face::Flagged } else { Face::Blown };
        assert_eq!(game.mined_room().tiles_showing(face).collect::<Vec<_>>(), [mine]);
        assert_eq!((game.wounds(), game.mined_room().mistakes), (u32::from(!flags_it), 0));
    }
}

#[test]
fn a_siege_sends_waves_as_the_board_opens_and_opens_its_stairs_before_the_board_is_cleared() {
    let lines = "player.health = 30\nminefield.waves = 4";
    let mut game = Game::free_play(Scene::Minefield, LiveConfig::fixed(&config(lines)));
    assert_eq!(game.waves_called(), 1);
    let covered = game.covered(false).len();
    while *game.get::<Exit>() != Exit::Open {
        let safe = game.covered(false)[0];
        game.order(HeroCommand::DigAt(safe));
    }
    game.ticks(4);
    let left = game.covered(false).len();
    assert!(left > 0 && left * 10 <= covered * 3, "{left} of {covered}");
    assert_eq!(game.waves_called(), 4);
}

#[test]
fn a_siege_opens_for_a_hero_who_only_fights() {
    let mut game =
        Game::free_play(Scene::Minefield, LiveConfig::fixed(&config("minefield.waves = 4")));
    for _ in 0..4 {
        assert_ne!(*game.get::<Exit>(), Exit::Open);
        game.slay_the_wave();
    }
    assert_eq!(*game.get::<Exit>(), Exit::Open);
}

#[test]
fn free_plays_minefield_stays_the_pure_puzzle() {
    let mut game = Game::free_play(Scene::Minefield, LiveConfig::fixed(&config("")));
    assert_eq!((game.count::<MinedRoom>(), game.count::<Monster>()), (0, 0));
}

#[test]
fn a_plain_room_can_shut_and_drop_its_roof_on_the_hero_with_a_second_wave() {
    let lines =
        "monsters.second_waves = 1\ndungeon.ambushes = 0\ndungeon.furnished = 0\ndungeon.caves = 0";
    let mut game = Game::free_play(Scene::Dungeon, LiveConfig::fixed(&config(lines)));
    game.insert_resource(PendingSpawns::default());
    game.slay_the_wave();
    let room = game
        .world_mut()
        .query::<&Ambush>()
        .iter(game.0.world())
        .find(|it| it.waves == 2)
        .unwrap()
        .room;
    game.put_hero(space::centre(room.centre()));
    game.slay_the_wave();
    let second = game.monsters();
    assert!(!second.is_empty());
    second.into_iter().for_each(|it| _ = game.world_mut().despawn(it));
    game.ticks(80);
    assert_eq!(game.wounds(), 1);
}
