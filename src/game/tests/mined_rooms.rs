//! Boards on the floor of a dungeon's rooms.

use super::{roles::with_room, *};
use crate::{
    config::skill::{BoardStyle, Skill},
    game::{
        bot::Bot,
        core::{commands::HeroCommand, space::TILE},
        sim::{
            boards::mined_rooms::MinedRoom,
            monsters::{Monster, Mood, ambush::Ambush},
            spawns::PendingSpawns,
        },
    },
    levels::{furniture::Role, minefield::rules::Face},
};

impl Game {
    pub(super) fn mined_room(&self) -> MinedRoom {
        self.world().try_query::<&MinedRoom>().unwrap().single(self.world()).unwrap().clone()
    }

    /// The covered tiles that are mines, or those that are not.
    pub(super) fn covered(&self, mines: bool) -> Vec<Pos> {
        let room = self.mined_room();
        room.tiles_showing(Face::Hidden)
            .filter(|&pos| room.floor.board.is_mine(room.floor.square_at(pos).unwrap()) == mines)
            .collect()
    }

    pub(super) fn put_hunter(&mut self, species: &str, tile: Pos) -> Entity {
        let monster = self.add(species, tile.x, tile.y);
        self.world_mut().get_mut::<Monster>(monster).unwrap().mood = Mood::Hunting(default());
        self.ticks(2);
        monster
    }
}

/// A room without waves, with one flag for each mine.
fn quiet_room() -> Game {
    let (mut game, _) = with_room(
        Role::Mined,
        "dungeon.mined_rooms = 1\nfree_play.monsters = false\nboards.flags = 0",
    );
    let opening = game.mined_room().chest_tile();
    game.put_hero(space::centre(opening));
    game
}

#[test]
fn walking_and_attacking_are_safe_and_only_digging_sets_a_mine_off() {
    let mut game = quiet_room();
    let mine = game.covered(true)[0];
    game.put_hero(space::centre(mine));
    game.tap(&[KeyCode::Space]);
    game.click(mine, MouseButton::Left);
    assert_eq!((game.wounds(), game.covered(true)[0]), (0, mine));
    game.tap(&[KeyCode::KeyE]);
    assert_eq!(game.wounds(), 2);
}

#[test]
fn a_flag_arms_a_mine_against_the_first_walker_and_its_blast_spares_the_hero() {
    let mut game = quiet_room();
    let mine = game.covered(true)[0];
    let unharmed = game.put_hunter("beetle", mine);
    assert_eq!(game.harm_to(unharmed), 0);
    game.world_mut().despawn(unharmed);
    game.put_hero(space::centre(mine));
    game.tap(&[KeyCode::KeyF]);
    let bat = game.put_hunter("bat", mine);
    assert!(game.is_alive(bat));
    let beetle = game.put_hunter("beetle", mine);
    assert_eq!((game.is_alive(beetle), game.wounds()), (false, 0));
    assert_eq!(game.mined_room().tiles_showing(Face::Blown).collect::<Vec<_>>(), [mine]);
}

#[test]
fn a_wrong_flag_is_trampled_and_lost_and_there_are_only_as_many_as_mines() {
    let mut game = quiet_room();
    let (safe, mines) = (game.covered(false), game.covered(true));
    game.click(safe[0], MouseButton::Right);
    let beetle = game.put_hunter("beetle", safe[0]);
    assert_eq!((game.harm_to(beetle), game.mined_room().flags_in_hand()), (0, mines.len() - 1));
    game.world_mut().despawn(beetle);
    mines.iter().for_each(|&mine| game.order(HeroCommand::FlagAt(mine)));
    assert_eq!(game.covered(true), mines[mines.len() - 1..]);
}

#[test]
fn clearing_the_board_opens_its_chest() {
    let mut game = quiet_room();
    let coins = game.inventory().coins;
    while let Some(&safe) = game.covered(false).first() {
        assert_eq!(game.inventory().coins, coins);
        game.click(safe, MouseButton::Middle);
    }
    assert_eq!(game.inventory().coins, coins + 10);
}

#[test]
fn a_dowsing_rod_adds_a_true_flag_to_every_second_one() {
    let mut game = quiet_room();
    game.give(&["dowsing-rod"]);
    let mines = game.covered(true);
    mines[..2].iter().for_each(|&mine| game.order(HeroCommand::FlagAt(mine)));
    assert_eq!(game.covered(true).len(), mines.len() - 3);
}

/// Hearts lost and ticks taken until the room's gates open again, summed over some seeds.
fn cost_of_the_fight(reads_numbers: bool) -> [u32; 2] {
    let lines = "biome = 'mines'\nplayer.health = 30\nmonsters.per_room = 3.5\nmonsters.second_waves = 0\n\
                 dungeon = { rooms = 3, width = 40, height = 30, caves = 0, locks = 0, mined_rooms = 1, secrets = 0 }";
    let mut cost = [0, 0];
    for seed in (1..=12).map(Seed::new) {
        let mut game = Game::free_play(
            Scene::Dungeon,
            LiveConfig::fixed(&Config { seed: Some(seed.clone()), ..config(lines) }),
        );
        let opening = game.mined_room().chest_tile();
        let world = game.world_mut();
        world
            .query_filtered::<Entity, With<Monster>>()
            .iter(world)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|it| _ = world.despawn(it));
        world.insert_resource(PendingSpawns::default());
        let middle = space::rect(game.mined_room().room).center();
        game.put_hero(space::centre(opening).move_towards(middle, TILE));
        let mut bot = Bot::new(&seed, Skill::Careful);
        bot.play_style.boards = if reads_numbers { BoardStyle::Read } else { BoardStyle::Ignore };
        game.insert_resource(bot);
        while game.count::<Ambush>() > 0 && game.health().left() > 0 && cost[1] < 60_000 {
            game.update();
            cost[1] += 1;
        }
        cost[0] += game.wounds();
    }
    cost
}

#[test]
fn reading_the_numbers_wins_the_room_for_far_fewer_hearts_than_the_weapon_alone() {
    let [read, unread] = [true, false].map(cost_of_the_fight);
    println!("hearts and ticks: {read:?} reading, {unread:?} not");
    assert!(2 * read[0] <= unread[0] && unread[0] >= 12, "{read:?} {unread:?}");
}
