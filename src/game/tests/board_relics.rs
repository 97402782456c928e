//! Each relic that works on a board: what one scene comes to without it, and with it.

use super::{bench_room::HALL, *};
use crate::{
    content::inflicts::PatchKind,
    game::{
        core::{commands::HeroCommand, rules::ActiveConfig, space::TILE},
        sim::{boards::mined_rooms::MinedRoom, combat::conditions::Conditions},
    },
    levels::{
        grid::Area,
        minefield::{WaveBoard, rules::Face},
    },
};

impl Game {
    /// Makes the whole floor of the hall a board in a fight.
    pub(super) fn lay_a_board(&mut self) {
        let area = self.get::<CurrentLevel>().tiles.area().grown(-1);
        let plan = WaveBoard { waves: 2, subtlety: 0.5 };
        let floor = plan.lay(area, self.hero_tile(), &Seed::new(3)).unwrap();
        let mut room = MinedRoom::new(area, floor, None, self.get::<ActiveConfig>());
        (room.has_chest, room.is_in_fight) = (false, true);
        self.world_mut().spawn(room);
        self.ticks(2);
    }

    /// A covered mine well inside the board.
    pub(super) fn inner_mine(&self) -> Pos {
        let inside = self.mined_room().room.grown(-1);
        self.covered(true).into_iter().find(|&mine| inside.contains(mine)).unwrap()
    }

    /// Flags a mine, and has a monster tread on it.
    pub(super) fn set_off_a_mine(&mut self) {
        let mine = self.inner_mine();
        self.order(HeroCommand::FlagAt(mine));
        self.put_hunter("straw", mine);
        self.ticks(2);
    }

    /// Digs a covered square that holds this number.
    pub(super) fn dig_up(&mut self, number: u8) {
        let floor = self.mined_room().floor;
        let holds = |tile: &Pos| floor.board.number(floor.square_at(*tile).unwrap()) == number;
        self.order(HeroCommand::DigAt(self.covered(false).into_iter().find(holds).unwrap()));
    }
}

fn on_a_board<T>(relic: &str, scene: impl Fn(&mut Game) -> T) -> [T; 2] {
    [0, 1].map(|count| {
        let mut game = Game::with_dummies(&HALL, &[]);
        game.give(&vec![relic; count]);
        game.lay_a_board();
        scene(&mut game)
    })
}

/// Flags a mine, with a post beside it that is too sleepy to tread on it.
fn flag_beside_a_post(game: &mut Game) -> Entity {
    let mine = game.inner_mine();
    let post = game.add("post", mine.x + 1, mine.y);
    game.order(HeroCommand::FlagAt(mine));
    game.ticks(3);
    post
}

#[test]
fn a_bandolier_holds_a_fourth_flag() {
    assert_eq!(on_a_board("bandolier", |game| game.mined_room().flags_in_hand()), [3, 4]);
}

#[test]
fn planting_a_flag_chills_or_shocks_what_stands_near() {
    let is = |ailing: fn(&Conditions) -> bool| {
        move |game: &mut Game| {
            let post = flag_beside_a_post(game);
            ailing(game.of(post))
        }
    };
    assert_eq!(on_a_board("tent-peg", is(Conditions::is_slowed)), [false, true]);
    assert_eq!(on_a_board("copper-flag", is(Conditions::is_stunned)), [false, true]);
}

#[test]
fn the_war_banner_adds_damage_only_near_a_flag() {
    let harm = |has_flag: bool| {
        on_a_board("war-banner", |game| {
            let mine = game.inner_mine();
            game.put_hero(space::centre(mine));
            let post = game.add("post", mine.x + 1, mine.y);
            game.order(if has_flag { HeroCommand::FlagAt(mine) } else { HeroCommand::Wait });
            game.swing(1);
            game.harm_to(post)
        })
    };
    assert_eq!([harm(false), harm(true)], [[2, 2], [2, 6]]);
}

#[test]
fn the_plunger_sets_off_true_flags_and_loses_wrong_ones() {
    let after = on_a_board("plunger", |game| {
        let post = flag_beside_a_post(game);
        game.order(HeroCommand::FlagAt(game.covered(false)[0]));
        game.order(HeroCommand::UseRelic);
        (game.harm_to(post) >= 90, game.mined_room().flags_trampled)
    });
    assert_eq!(after, [(false, 0), (true, 1)]);
}

#[test]
fn the_lodestone_drags_a_monster_onto_a_flag() {
    let blown = on_a_board("lodestone", |game| {
        let mine = game.inner_mine();
        game.put_hero(space::centre(mine) + Vec2::Y * TILE);
        let side = if mine.x < 7 { 3 } else { -3 };
        game.add("sack", mine.x + side, mine.y);
        game.order(HeroCommand::FlagAt(mine));
        game.order(HeroCommand::UseRelic);
        game.ticks(30);
        game.mined_room().tiles_showing(Face::Blown).count()
    });
    assert_eq!(blown, [0, 1]);
}

#[test]
fn the_abacus_adds_damage_for_each_point_of_the_number_underfoot() {
    let harm = |number: u8| {
        on_a_board("abacus", |game| {
            game.dig_up(number);
            let inside = Area::spanning(Pos::new(1, 1), Pos::new(11, 7));
            let room = game.mined_room();
            let tile =
                room.tiles_showing(Face::Open(number)).find(|&it| inside.contains(it)).unwrap();
            game.put_hero(space::centre(tile));
            let post = game.add("post", tile.x + 1, tile.y);
            game.swing(1);
            game.harm_to(post)
        })
    };
    assert_eq!([harm(1), harm(2)], [[2, 5], [2, 8]]);
}

#[test]
fn the_spade_opens_safe_squares_and_never_a_mine() {
    let [plain, opened] = on_a_board("spade", |game| {
        game.slay_a_straw();
        [false, true].map(|mines| game.covered(mines).len())
    });
    assert!(opened[0] + 2 <= plain[0] && opened[1] == plain[1], "{plain:?} {opened:?}");
}

#[test]
fn digging_up_a_number_pays_or_charges_by_its_points() {
    let coins = on_a_board("ledger", |game| {
        game.dig_up(2);
        game.inventory().coins
    });
    assert_eq!(coins, [0, 2]);
    let waits = on_a_board("chalk", |game| {
        game.order(HeroCommand::Ability);
        let before = game.ability_wait();
        game.dig_up(2);
        before - game.ability_wait()
    });
    assert_eq!(waits, [0.0, 6.0]);
}

#[test]
fn a_blast_pays_or_burns() {
    let coins = on_a_board("prospectors-pan", |game| {
        game.set_off_a_mine();
        game.inventory().coins
    });
    assert_eq!(coins, [0, 2]);
    let burns = on_a_board("naphtha", |game| {
        game.set_off_a_mine();
        game.patches_of(PatchKind::Fire) >= 9
    });
    assert_eq!(burns, [false, true]);
}
