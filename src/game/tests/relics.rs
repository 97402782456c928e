use super::{combat::ROOM, *};
use crate::{
    game::{
        core::{
            commands::{CommandQueue, HeroCommand},
            cues::{Cue, CueKind},
            space::TILE,
        },
        session::run::Run,
        sim::items::loot::Pickup,
    },
    levels::{id::Id, stock::item::Loot},
};
use KeyCode::{KeyD, ShiftLeft, Space};

impl Game {
    pub(super) fn give(&mut self, relics: &[&str]) {
        relics.iter().for_each(|id| self.inventory_mut().take(Id::new(id)));
        self.update();
    }

    pub(super) fn count_cues(
        &mut self,
        wanted: CueKind,
        ticks: u32,
        before_each: impl Fn(&mut Self),
    ) -> usize {
        let mut cursor = self.get::<Messages<Cue>>().get_cursor_current();
        let tick = |_| {
            before_each(self);
            self.update();
            cursor.read(self.get()).filter(|cue| cue.0 == wanted).count()
        };
        (0..ticks).map(tick).sum()
    }
}

/// What a measurement gives without a relic, and with it.
fn without_and_with<T>(relic: &str, measure: impl Fn(&mut Game) -> T) -> [T; 2] {
    [0, 1].map(|count| {
        let mut game =
            Game::arena(&ROOM, "content.monsters.rat = { health = 100, windup_seconds = 5 }");
        game.give(&vec![relic; count]);
        measure(&mut game)
    })
}

fn wounds_of_a_rat_at(game: &mut Game, x: i32) -> u32 {
    let rat = game.add("rat", x, 2);
    game.tap(&[Space]);
    game.ticks(6);
    game.of::<Health>(rat).wounds
}

#[test]
fn vigour_adds_two_hearts() {
    assert_eq!(without_and_with("vigour", |game| game.health().left()), [6, 8]);
}

#[test]
fn edge_adds_one_damage() {
    assert_eq!(without_and_with("edge", |game| wounds_of_a_rat_at(game, 2)), [2, 3]);
}

#[test]
fn reach_hits_what_the_plain_sword_misses() {
    let from_afar = |game: &mut Game| {
        game.put_hero(space::centre(Pos::new(1, 2)) + Vec2::X * 3.0);
        wounds_of_a_rat_at(game, 3)
    };
    assert_eq!(without_and_with("reach", from_afar), [0, 2]);
}

#[test]
fn flurry_swings_a_quarter_more_often() {
    let swings = |game: &mut Game| {
        game.press(&[Space]);
        game.count_cues(CueKind::HeroAttack, 520, |_| {})
    };
    assert_eq!(without_and_with("flurry", swings), [20, 25]);
}

#[test]
fn stride_walks_15_percent_faster() {
    let tenths_of_tiles = |game: &mut Game| {
        let start = game.hero();
        game.hold(&[KeyD], 60);
        (10.0 * (game.hero() - start).x / TILE).round()
    };
    assert_eq!(without_and_with("stride", tenths_of_tiles), [60.0, 69.0]);
}

#[test]
fn shadowstep_dashes_twice_as_often() {
    let dash = |game: &mut Game| {
        game.world_mut().resource_mut::<CommandQueue>().push_back(HeroCommand::Dash)
    };
    assert_eq!(
        without_and_with("shadowstep", |game| game.count_cues(CueKind::Dash, 540, dash)),
        [10, 20]
    );
}

#[test]
fn mending_heals_two_hearts_on_each_new_floor() {
    let wounds = [0, 1].map(|count| {
        // A potion or a way down could heal too.
        let mut game = Game::quiet_run("loot.potions = 0\nrun.ways = false", Store::default());
        game.give(&vec!["mending"; count]);
        game.hit_hero(5, HitSource::Mine);
        game.take_the_exit();
        game.world_mut().resource_mut::<Run>().gifts = vec![Id::new("edge")];
        game.pass_choices();
        game.wounds()
    });
    assert_eq!(wounds, [5, 3]);
}

#[test]
fn each_trigger_fires_its_relics_as_often_as_they_ask() {
    let coins = |trigger: &str, provoke: fn(&mut Game)| {
        let file = format!(
            "name = 'Purse'\non = '{trigger}'\nevery = 2\neffect = {{ verb = 'pay', coins = 100 }}"
        );
        let mut game = Game::modded_arena(
            &ROOM,
            "content.monsters.rat.health = 1",
            &[("relics/purse.toml", &file)],
        );
        game.give(&["purse"]);
        [(); 4].map(|()| {
            provoke(&mut game);
            game.ticks(70);
            game.inventory().coins / 100
        })
    };
    assert_eq!(coins("dash", |game| game.tap(&[ShiftLeft])), [0, 1, 1, 2]);
    assert_eq!(coins("hurt", |game| game.hit_hero(1, HitSource::Mine)), [0, 1, 1, 2]);
    let kill = |game: &mut Game| {
        game.add("rat", 2, 2);
        game.tap(&[Space]);
    };
    assert_eq!(coins("kill", kill), [0, 1, 1, 2]);
    let find = |game: &mut Game| {
        _ = game.world_mut().spawn(Pickup { loot: Loot::Coin, at: space::centre(Pos::new(1, 2)) })
    };
    assert_eq!(coins("coin", find), [0, 1, 1, 2]);
    assert_eq!(coins("kill", find), [0; 4]);
}
