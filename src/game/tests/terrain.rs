//! Terrain, barrels and pots, under the hero and under monsters alike.

use super::*;
use crate::{
    game::{
        core::space::TILE,
        sim::{
            monsters::{Monster, Mood},
            terrain::{
                footing::{SpikeClock, Spikes, is_hidden},
                ground::Ground,
                props::Breakable,
            },
        },
    },
    levels::terrain::Terrain,
};
use KeyCode::{KeyD, KeyS, ShiftLeft, Space};

/// One row between two walls.
fn lane(row: &str) -> Game {
    let wall = "#".repeat(row.len());
    Game::arena(&[&wall, row, &wall], "")
}

impl Game {
    /// Hits it from the west for no damage.
    fn knock(&mut self, target: Entity) {
        let from = self.of::<Body>(target).at - Vec2::X;
        self.world_mut().write_message(Hit {
            inflicts: default(),
            ..Hit::new(HitSource::Weapon, target, 0, from)
        });
    }

    fn tile_of(&self, body: Entity) -> Pos {
        space::tile_at(self.of::<Body>(body).at)
    }
}

#[test]
fn a_walk_stops_at_a_pit_a_dash_crosses_two_tiles_of_it_and_a_wider_one_costs_a_heart() {
    for (row, lands_on, wounds) in [("#@._....#", 5, 0), ("#@.__...#", 5, 0), ("#@.____.#", 2, 1)] {
        let mut game = lane(row);
        game.hold(&[KeyD], 60);
        assert_eq!((game.hero_tile().x, game.wounds()), (2, 0), "{row}");
        game.tap(&[ShiftLeft]);
        game.ticks(20);
        assert_eq!((game.hero_tile().x, game.wounds()), (lands_on, wounds), "{row}");
    }
}

#[test]
fn whoever_is_knocked_over_the_edge_falls_and_only_a_flier_does_not() {
    for (species, survives) in [("rat", false), ("ooze", false), ("bat", true), ("guardian", true)]
    {
        let mut game = lane("#@#....__.#");
        let monster = game.add(species, 6, 1);
        game.ticks(2);
        game.knock(monster);
        game.ticks(30);
        assert_eq!(game.is_alive(monster), survives, "{species}");
        assert_eq!(game.get::<RunStats>().slain, u32::from(!survives));
    }
    let mut game = lane("#.@__.#");
    game.knock(game.hero_entity());
    game.ticks(30);
    assert_eq!((game.hero_tile().x, game.wounds()), (2, 1));
}

#[test]
fn a_charge_that_misses_ends_in_the_pit_behind_the_hero() {
    let mut game =
        Game::arena(&["##########", "#__@.....#", "#........#", "#........#", "##########"], "");
    let beetle = game.add("beetle", 7, 1);
    game.until(|game| !game.announced(beetle).is_empty());
    game.hold(&[KeyS], 20);
    game.until(|game| !game.is_alive(beetle));
    assert_eq!(game.wounds(), 0);
}

#[test]
fn water_slows_the_hero_and_a_monster_by_the_same_share() {
    let paces = |row: &str| {
        let mut game = lane(row);
        let (rat, from) = (game.add("rat", 8, 1), game.hero());
        game.until(|game| matches!(game.of::<Monster>(rat).mood, Mood::Hunting(_)));
        game.put_hero(space::centre(Pos::new(2, 1)));
        let rat_from = game.of::<Body>(rat).at;
        game.hold(&[KeyD], 12);
        [game.hero().x - from.x - TILE, rat_from.x - game.of::<Body>(rat).at.x]
    };
    let ([hero_dry, rat_dry], [hero_wet, rat_wet]) = (paces("#@.........#"), paces("#@~~~~~~~~~#"));
    for share in [hero_wet / hero_dry, rat_wet / rat_dry] {
        assert!((share - 0.55).abs() < 0.02, "{share}");
    }
}

#[test]
fn spikes_show_their_tips_and_then_hurt_hero_and_monster_once_a_beat() {
    let mut game = lane("#@^#^#");
    let beetle = game.add("beetle", 4, 1);
    game.put_hero(space::centre(Pos::new(2, 1)));
    game.until(|game| game.get::<SpikeClock>().spikes() == Spikes::Rising);
    game.ticks(25);
    assert_eq!((game.wounds(), game.of::<Health>(beetle).wounds), (0, 0));
    game.until(|game| game.get::<SpikeClock>().spikes() == Spikes::Down);
    assert_eq!((game.wounds(), game.of::<Health>(beetle).wounds), (1, 3));
}

#[test]
fn a_monster_walks_round_spikes_pits_pillars_and_pots() {
    for glyph in ["^", "_", "o", "p"] {
        let rows = ["#########", "#@..X...#", "#...X...#", "#...X...#", "#.......#", "#########"]
            .map(|row| row.replace('X', glyph));
        let mut game = Game::arena(&rows.each_ref().map(String::as_str), "");
        let rat = game.add("rat", 7, 1);
        game.until(|game| {
            let tile = game.tile_of(rat);
            assert!(tile.x != 4 || tile.y == 4, "it crossed {glyph} at {tile}");
            game.wounds() > 0
        });
    }
}

#[test]
fn shots_cross_a_pit_and_stop_at_a_pillar_and_both_can_be_seen_past() {
    for (row, is_hit) in [("#@._..#", true), ("#@.o..#", false)] {
        let mut game = lane(row);
        game.add("briar", 5, 1);
        game.ticks(200);
        assert_eq!(game.wounds() > 0, is_hit, "{row}");
        assert!(game.sight().sees(Pos::new(5, 1)));
    }
}

#[test]
fn tall_grass_hides_the_hero_and_a_monster_until_it_is_cut() {
    let mut game = lane("#@,,..,.#");
    game.put_hero(space::centre(Pos::new(2, 1)));
    let rat = game.add("rat", 6, 1);
    game.ticks(60);
    assert_eq!(game.of::<Monster>(rat).mood, Mood::Unaware);
    let parts = (game.of(rat), game.of(rat), game.of(rat), game.of(rat));
    let is_hidden_from = |x| is_hidden(game.get(), parts, space::centre(Pos::new(x, 1)));
    assert!(is_hidden_from(2) && !is_hidden_from(5));
    game.hold(&[KeyD], 1);
    game.tap(&[Space]);
    let terrain = [3, 6].map(|x| game.get::<Ground>().terrain(Pos::new(x, 1)));
    assert_eq!(terrain, [Terrain::Floor, Terrain::Grass]);
    game.until(|game| game.wounds() > 0);
}

#[test]
fn a_barrel_announces_its_blast_hurts_both_teams_and_sets_off_the_next() {
    let mut game = Game::arena(&["#########", "#@b.b..##", "#..o....#", "#########"], "");
    let briar = game.add("briar", 5, 1);
    game.hold(&[KeyD], 10);
    game.tap(&[Space]);
    game.ticks(30);
    assert_eq!((game.wounds(), game.count::<Breakable>()), (0, 2));
    game.ticks(30);
    assert_eq!((game.wounds(), game.count::<Breakable>(), game.is_alive(briar)), (2, 1, true));
    game.ticks(60);
    assert_eq!((game.count::<Breakable>(), game.is_alive(briar)), (0, false));
}

#[test]
fn a_monster_that_is_knocked_into_a_barrel_lights_it() {
    let mut game = lane("#@#...#");
    let (beetle, barrel) = (game.add("beetle", 4, 1), game.add_prop(Prop::Barrel, Pos::new(5, 1)));
    game.ticks(30);
    assert!(!game.of::<Breakable>(barrel).is_lit, "standing beside it lights nothing");
    game.knock(beetle);
    game.ticks(10);
    assert!(game.of::<Breakable>(barrel).is_lit && game.is_alive(beetle));
    game.until(|game| !game.is_alive(barrel));
    assert!(!game.is_alive(beetle));
}

#[test]
fn a_pot_bars_the_way_until_it_is_broken() {
    let mut game = lane("#@.p..#");
    game.hold(&[KeyD], 60);
    assert!(game.hero_tile().x == 2 && !game.get::<Ground>().walk.is_floor(Pos::new(3, 1)));
    game.tap(&[Space]);
    game.hold(&[KeyD], 60);
    assert!(game.hero_tile().x == 5 && game.get::<Ground>().walk.is_floor(Pos::new(3, 1)));
}

#[test]
fn a_wall_of_rock_pillars_and_pits_is_seamless_to_slide_along() {
    let slide = |edge: &str| {
        let mut game =
            Game::arena(&["##############", "#@...........#", edge, "##############"], "");
        game.hold(&[KeyD, KeyS], 140);
        game.hero()
    };
    assert!(slide("##_#__o_o##_o#").distance(slide("##############")) < 0.1);
}
