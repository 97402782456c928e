use super::*;
use crate::{
    game::{
        core::{rules::ActiveContent, space::TILE},
        sim::{
            combat::{
                attacks::{Attacker, Swing},
                strikes::Strike,
                zone::Zone,
            },
            hero,
            items::loot::Pickup,
            monsters::{Monster, Mood, new_monster},
            terrain::{
                ground::{Ground, Obstacles},
                props::spawn_prop,
            },
        },
        view::combat::warnings::warned_ground,
    },
    levels::{
        grid::Area,
        id::Id,
        stock::item::{Loot, Prop},
    },
};
use KeyCode::{KeyD, KeyS, ShiftLeft, Space};

pub(super) const ROOM: [&str; 6] = [
    "############",
    "#..........#",
    "#@.........#",
    "#..........#",
    "#..........#",
    "############",
];

impl Game {
    pub(super) fn add(&mut self, species: &str, x: i32, y: i32) -> Entity {
        let monster = new_monster(
            Id::new(species).into(),
            self.get::<ActiveContent>(),
            space::centre(Pos::new(x, y)),
            Mood::Unaware,
        );
        self.world_mut().spawn(monster).id()
    }

    pub(super) fn add_prop(&mut self, prop: Prop, tile: Pos) -> Entity {
        let world = self.world_mut();
        let entity = spawn_prop(&mut world.commands(), prop, space::centre(tile));
        world.flush();
        world.resource_mut::<Ground>().set_obstacle(Area::square(tile, 1), Obstacles::PROP, true);
        entity
    }

    pub(super) fn of<C: Component>(&self, entity: Entity) -> &C {
        self.world().get(entity).unwrap()
    }

    /// Where a monster's attack is announced to land.
    pub(super) fn announced(&self, monster: Entity) -> Vec<Zone> {
        let swing = self.of::<Attacker>(monster).winding_up();
        swing.into_iter().flat_map(|swing| swing.zones(self.of(monster))).collect()
    }

    pub(super) fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let is_met = (0..900).any(|_| {
            self.update();
            is_done(self)
        });
        assert!(is_met, "it did not happen in 15 seconds");
    }
}

/// Whether an attack that winds up, or a lob in flight, shows that it will land on the hero.
fn is_hero_warned(game: &mut Game) -> bool {
    let hero = *game.of::<Body>(game.hero_entity());
    let world = game.world_mut();
    let is_wound_up = world.query::<(&Attacker, &Body)>().iter(world).any(|(attacker, body)| {
        attacker.winding_up().is_some_and(|swing| swing.zones(body).any(|zone| zone.touches(&hero)))
    });
    let mut strikes = world.query::<&Strike>();
    is_wound_up
        || strikes.iter(world).any(|strike| strike.flight().is_some() && strike.zone.touches(&hero))
}

#[test]
fn every_monster_warns_for_a_quarter_of_a_second_before_it_hurts() {
    let content = Content::built_in();
    let mut dangerous = Vec::new();
    for (id, species) in &content.monsters {
        let mut game = Game::arena(&ROOM, "");
        game.add(id, if species.notices_within >= 5.0 { 6 } else { 2 }, 2);
        let mut ticks_warned = 0;
        for _ in 0..900 {
            if game.wounds() > 0 {
                break;
            }
            ticks_warned += u32::from(is_hero_warned(&mut game));
            game.update();
        }
        assert!(game.wounds() > 0, "{id} did not hurt in 15 seconds");
        assert!(ticks_warned >= 15, "{id} warned for {ticks_warned} ticks");
        dangerous.extend((game.wounds() > 1).then(|| (&**id, game.wounds())));
    }
    // The first blow of every other monster takes one heart.
    let two_hearts =
        "beetle colossus guardian mantis mimic mite mole rock-wyrm stalker thornhart topiary"
            .split(' ');
    let expected: Vec<_> = two_hearts.map(|id| (id, 2)).chain([("warren-king", 3)]).collect();
    assert_eq!(dangerous, expected);
}

#[test]
fn an_attack_hurts_exactly_where_it_was_announced() {
    let hall: Vec<_> = (0..11)
        .map(|y| match y {
            0 | 10 => "#".repeat(22),
            5 => format!("#....@{}#", ".".repeat(15)),
            _ => format!("#{}#", ".".repeat(20)),
        })
        .collect();
    let hall: Vec<_> = hall.iter().map(String::as_str).collect();
    for (species, x) in [("toadstool", 11), ("beetle", 10), ("guardian", 6), ("rat", 6)] {
        // Beyond the far end and beside the middle: just inside, and just outside.
        for (way, margin) in
            [Vec2::NEG_X, Vec2::Y].into_iter().flat_map(|way| [(way, -2.5), (way, 1.0)])
        {
            let mut game = Game::arena(&hall, "");
            let monster = game.add(species, x, 5);
            game.until(|game| !game.announced(monster).is_empty());
            let zone = game.announced(monster)[0];
            let outward =
                (0..).map(|step| zone.origin + zone.heading * TILE + way * step as f32 * 0.25);
            let place = outward
                .into_iter()
                .find(|&point| zone.distance(point) >= hero::RADIUS + margin)
                .unwrap();
            game.put_hero(place);
            game.until(|game| game.announced(monster).is_empty());
            game.until(|game| {
                game.world().try_query::<&Strike>().unwrap().iter(game.world()).len() == 0
            });
            assert_eq!(
                game.wounds() > 0,
                margin < 0.0,
                "{species}, {margin} from its edge toward {way}"
            );
        }
    }
}

#[test]
fn a_beetle_that_is_knocked_back_takes_its_warning_along() {
    let mut game =
        Game::arena(&ROOM, "content.monsters.beetle = { health = 100, windup_seconds = 2 }");
    let beetle = game.add("beetle", 2, 2);
    game.until(|game| !game.announced(beetle).is_empty());
    let before = game.announced(beetle)[0];
    game.tap(&[Space]);
    game.ticks(20);
    let after = game.announced(beetle)[0];
    assert!(after.origin.x > before.origin.x + 6.0 && after.origin == game.of::<Body>(beetle).at);
    let ground = warned_ground(&after, &game.get::<Ground>().shots);
    let west = ground.iter().map(|point| point.x).fold(f32::MAX, f32::min);
    assert!((west - TILE).abs() < 0.2, "the warning ends at {west}, not at the wall");
}

#[test]
fn a_swing_knocks_back_and_two_slay_a_rat() {
    let mut game = Game::arena(&ROOM, "");
    let rat = game.add("rat", 2, 2);
    game.tap(&[Space]);
    game.ticks(15);
    assert!(game.of::<Body>(rat).at.x > space::centre(Pos::new(2, 2)).x + 12.0);
    assert_eq!(*game.of::<Health>(rat), Health { full: 4, wounds: 2 });
    game.hold(&[Space, KeyD], 40);
    assert_eq!((game.count::<Monster>(), game.get::<RunStats>().slain), (0, 1));
}

#[test]
fn a_charge_misses_a_hero_who_steps_aside() {
    let mut game = Game::arena(&ROOM, "");
    let beetle = game.add("beetle", 6, 2);
    game.until(|game| !game.announced(beetle).is_empty());
    game.hold(&[KeyS], 20);
    game.until(|game| game.of::<Attacker>(beetle).striking().is_some());
    game.until(|game| game.of::<Attacker>(beetle).striking().is_none());
    assert_eq!(game.wounds(), 0);
    assert_eq!(space::tile_at(game.of::<Body>(beetle).at), Pos::new(1, 2));
}

#[test]
fn a_monster_notices_only_by_sight_and_then_follows_round_corners() {
    let mut game = Game::arena(&["#######", "#@....#", "#####.#", "#.....#", "#######"], "");
    let rat = game.add("rat", 1, 3);
    game.ticks(120);
    assert_eq!(game.of::<Monster>(rat).mood, Mood::Unaware);
    game.put_hero(space::centre(Pos::new(5, 3)));
    game.put_hero(space::centre(Pos::new(1, 1)));
    game.until(|game| game.wounds() > 0);
    assert_eq!(space::tile_at(game.of::<Body>(rat).at).y, 1);
}

#[test]
fn no_blow_goes_through_a_wall() {
    for tactic in 0..3 {
        let mut game = Game::arena(&["#####", "#@#.#", "#####"], "");
        game.give(&["reach"; 4]);
        let guardian = game.add("guardian", 3, 1);
        let attack =
            game.get::<ActiveContent>().monsters["guardian"].attacks[tactic].attack.clone();
        game.press(&[KeyD]);
        game.world_mut().get_mut::<Attacker>(guardian).unwrap().swing =
            Some(Swing::announced(attack, Vec2::NEG_X, 1, 0.2, 1.0));
        game.hold(&[Space], 120);
        game.ticks(20);
        assert_eq!(
            (game.wounds(), game.of::<Health>(guardian).wounds, game.count::<Strike>()),
            (0, 0, 0)
        );
    }
}

#[test]
fn a_dash_and_the_moment_after_a_hit_are_safe_and_the_last_heart_ends_it() {
    let mut game = Game::arena(&ROOM, "player = { health = 2, safe_seconds = 1 }");
    let strike = |game: &mut Game, wait| {
        game.hit_hero(1, HitSource::Weapon);
        game.ticks(wait);
        game.wounds()
    };
    game.tap(&[ShiftLeft]);
    assert_eq!(strike(&mut game, 30), 0);
    assert_eq!(strike(&mut game, 30), 1);
    assert_eq!(strike(&mut game, 40), 1);
    assert_eq!(strike(&mut game, 3), 2);
    assert_eq!(game.page(), Some(Page::Death));
}

#[test]
fn loot_is_picked_up_but_a_potion_waits_until_it_is_needed() {
    let mut game = Game::arena(&ROOM, "");
    for (x, loot) in [(2, Loot::Coin), (3, Loot::Chest)] {
        game.world_mut().spawn(Pickup { loot, at: space::centre(Pos::new(x, 2)) });
    }
    game.hold(&[KeyD], 20);
    assert_eq!((game.inventory().coins, game.count::<Pickup>()), (11, 1));
    game.hit_hero(3, HitSource::Mine);
    game.ticks(2);
    assert_eq!((game.wounds(), game.count::<Pickup>()), (1, 0));
}

#[test]
fn hearts_earned_by_coins_stay_when_the_coins_go() {
    let mut game = Game::arena(&ROOM, "loot = { coins_per_heart = 4, chest_coins = 10 }");
    let find = |game: &mut Game, loot| {
        let at = game.hero();
        game.world_mut().spawn(Pickup { loot, at });
        game.ticks(2);
        game.health().full
    };
    assert_eq!(find(&mut game, Loot::Chest), 8);
    game.inventory_mut().coins = 0;
    assert_eq!([find(&mut game, Loot::Coin), find(&mut game, Loot::Coin)], [8, 9]);
}
