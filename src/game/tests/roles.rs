//! Secrets, ambushes, shops and altars, in generated dungeons.

use super::{combat::ROOM, *};
use crate::{
    game::{
        bot::Bot,
        core::{rules::ActiveContent, space::TILE},
        playtest::{Course, Ending, playtest},
        sim::{
            items::{loot::Pickup, wares::Offer},
            monsters::{Monster, Mood, ambush::Ambush, new_monster},
            spawns::PendingSpawns,
            terrain::{
                ground::{Ground, Obstacles},
                props::{Breakable, Ornament, OrnamentKind},
            },
        },
    },
    levels::{
        furniture::Role,
        grid::{Area, Side},
        id::Id,
        stock::item::{Item, Price, Prop, Ware},
    },
};
use KeyCode::{KeyA, KeyD, KeyF, KeyS, KeyW, Space};

/// Free play of the first seed whose dungeon has such a room, and that room.
pub(super) fn with_room(role: Role, lines: &str) -> (Game, Area) {
    let config = config(&format!("dungeon.caves = 0\n{lines}"));
    let room_of = |seed: Seed| {
        let level = config.generate(Scene::Dungeon, &seed).unwrap();
        Some((level.rooms().iter().find(|room| room.role == role)?.area, seed))
    };
    let (area, seed) = (1..50).map(Seed::new).find_map(room_of).unwrap();
    (
        Game::free_play(Scene::Dungeon, LiveConfig::fixed(&Config { seed: Some(seed), ..config })),
        area,
    )
}

#[test]
fn a_crack_is_a_wall_until_a_blow_or_a_blast_opens_it() {
    for by_barrel in [false, true] {
        let (mut game, _) = with_room(Role::Secret, "free_play.monsters = false");
        let secret = game.get::<CurrentLevel>().dungeon().unwrap().secrets[0];
        let (crack, inward) = (secret.door.top_left(), secret.front.opposite());
        let (key, before) =
            ([KeyW, KeyD, KeyS, KeyA][inward as usize], space::centre(crack.step(secret.front)));
        game.put_hero(before);
        game.hold(&[key], 30);
        assert!(
            game.hero_tile() == crack.step(secret.front) && !game.sight().sees(crack.step(inward))
        );
        if by_barrel {
            game.put_hero(space::centre(game.get::<CurrentLevel>().start));
            let target = game.add_prop(Prop::Barrel, space::tile_at(before));
            game.world_mut().write_message(Hit {
                inflicts: default(),
                ..Hit::new(HitSource::Barrel, target, 1, before)
            });
            game.ticks(70);
            game.put_hero(before);
        } else {
            game.tap(&[Space]);
        }
        assert!(game.sight().sees(crack.step(inward)));
        game.hold(&[key], 24);
        assert!(game.hero_tile().manhattan(crack.step(secret.front)) >= 2);
    }
}

/// With the hero inside and the gates down.
fn ambushed() -> (Game, Area, Vec<Entity>) {
    let (mut game, room) = with_room(Role::Ambush, "player = { health = 30, safe_seconds = 10 }");
    let inside = |game: &mut Game| {
        let mut monsters = game.world_mut().query_filtered::<(Entity, &Body), With<Monster>>();
        let monsters =
            monsters.iter(game.world()).filter(|it| room.contains(space::tile_at(it.1.at)));
        monsters.map(|it| it.0).collect::<Vec<_>>()
    };
    let doorstep = game.get::<CurrentLevel>().tiles.doorsteps(room).next().unwrap();
    game.put_hero(space::centre(doorstep));
    assert!(inside(&mut game).is_empty() && !are_gates_down(&game, room));
    let open = room.grown(-2).tiles().find(|&pos| game.get::<Ground>().safe.is_floor(pos));
    game.put_hero(space::centre(open.unwrap()));
    let monsters = inside(&mut game);
    assert!(monsters.len() >= 2 && are_gates_down(&game, room));
    (game, room, monsters)
}

fn are_gates_down(game: &Game, room: Area) -> bool {
    room.grown(1).edge().any(|pos| game.get::<Ground>().obstacles(pos).contains(Obstacles::GATE))
}

#[test]
fn an_ambush_holds_the_hero_in_until_its_monsters_are_slain() {
    let (mut game, room, monsters) = ambushed();
    let is_gate = |pos| game.get::<Ground>().obstacles(pos) == Obstacles::GATE;
    let ways = room.edge().flat_map(|pos| Side::ALL.map(|side| (pos, side)));
    let (doorstep, side) = ways.into_iter().find(|&(pos, side)| is_gate(pos.step(side))).unwrap();
    let walk_out = |game: &mut Game| {
        game.put_hero(space::centre(doorstep));
        game.hold(&[[KeyW, KeyD, KeyS, KeyA][side as usize]], 20);
        !room.contains(game.hero_tile())
    };
    assert!(!walk_out(&mut game));
    for target in monsters {
        assert!(are_gates_down(&game, room));
        game.world_mut().write_message(Hit {
            inflicts: default(),
            ..Hit::new(HitSource::Pit, target, 999, Vec2::ZERO)
        });
        game.ticks(2);
    }
    assert!(walk_out(&mut game));
}

#[test]
fn an_ambush_opens_when_its_monsters_are_elsewhere_or_have_lasted_too_long() {
    let (mut game, room, monsters) = ambushed();
    let start = space::centre(game.get::<CurrentLevel>().start).extend(0.0);
    monsters
        .into_iter()
        .for_each(|it| game.world_mut().get_mut::<Transform>(it).unwrap().translation = start);
    game.ticks(3);
    assert!(!are_gates_down(&game, room));

    let (mut game, room, _) = ambushed();
    let (hero, content) = (game.hero(), game.get::<ActiveContent>().0.clone());
    let lasting = new_monster(
        Id::new("guardian").into(),
        &content,
        hero + Vec2::X,
        Mood::Startled(Timer::from_seconds(99.0, default())),
    );
    game.world_mut().spawn(lasting);
    game.ticks(44 * 60);
    assert!(are_gates_down(&game, room));
    game.ticks(70);
    assert!(!are_gates_down(&game, room));
}

#[test]
fn an_ambush_without_monsters_never_shuts() {
    let (mut game, room) = with_room(Role::Ambush, "free_play.monsters = false");
    assert!(game.count::<Ambush>() == 0 && !are_gates_down(&game, room));
}

fn offered(relic: Option<&str>, price: Price, coins: u32, wounds: u32) -> Game {
    let mut game = Game::arena(&ROOM, "");
    let at = game.hero() + Vec2::X * TILE;
    game.world_mut().spawn(Offer { ware: Ware::new(relic.map(Id::new), price), at });
    game.inventory_mut().coins = coins;
    game.hit_hero(wounds, HitSource::Mine);
    game.ticks(10);
    assert_eq!(game.count::<Offer>(), 1, "it was taken unasked");
    game.tap(&[KeyF]);
    game
}

#[test]
fn a_ware_is_had_for_exactly_its_price_and_never_for_less_or_for_the_last_heart() {
    let (edge, potion) = (Some("edge"), None);
    // The ware, the coins and wounds before and after, and the relics after.
    for (relic, price, before, after, relics) in [
        (edge, Price::Coins(30), (31, 0), (1, 0), 1),
        (edge, Price::Coins(30), (29, 0), (29, 0), 0),
        (potion, Price::Coins(8), (8, 3), (0, 1), 0),
        (potion, Price::Coins(8), (8, 0), (8, 0), 0),
        (edge, Price::Hearts(3), (0, 2), (0, 5), 1),
        (edge, Price::Hearts(3), (0, 3), (0, 3), 0),
    ] {
        let mut game = offered(relic, price, before.0, before.1);
        let inventory = game.inventory().clone();
        assert_eq!(
            ((inventory.coins, game.wounds()), inventory.relics.len()),
            (after, relics),
            "{price:?}"
        );
        assert_eq!(game.count::<Offer>(), usize::from(before == after));
    }
}

impl Game {
    /// All that has been put into the level, or is waiting to be.
    pub(super) fn spawns(&mut self) -> Vec<(Pos, Item)> {
        let mut played: Vec<_> = self.get::<PendingSpawns>().iter().cloned().collect();
        let world = self.world_mut();
        let mut add = |at, item| played.push((space::tile_at(at), item));
        for (body, monster, prop) in
            world.query::<(&Body, Option<&Monster>, Option<&Breakable>)>().iter(world)
        {
            let item = monster
                .map(|it| Item::Monster(it.species.clone()))
                .or(prop.map(|it| Item::Prop(it.prop)));
            item.into_iter().for_each(|item| add(body.at, item));
        }
        world.query::<&Pickup>().iter(world).for_each(|it| add(it.at, Item::Loot(it.loot)));
        world.query::<&Offer>().iter(world).for_each(|it| add(it.at, Item::Ware(it.ware.clone())));
        for ornament in world.query::<&Ornament>().iter(world) {
            let OrnamentKind::Prop(prop) = ornament.kind else { panic!("{:?}", ornament.kind) };
            add(ornament.at, Item::Prop(prop));
        }
        for (pos, id) in world.query::<&Ambush>().iter(world).flat_map(|it| &it.monsters) {
            add(space::centre(*pos), Item::Monster(id.clone()));
        }
        played
    }
}

#[test]
fn the_bot_wins_a_furnished_dungeon_in_every_biome() {
    for (biome, seed) in Content::built_in().biome_ids().into_iter().zip(1..) {
        let config = config(&format!("biome = '{biome}'"));
        let report = playtest(
            &config,
            &Content::built_in(),
            Course::Scene(Scene::Dungeon),
            &default(),
            &Seed::new(seed),
        );
        assert_eq!(report.ending, Ending::Won, "{biome}: {report:?}");
    }
}

#[test]
fn the_bot_beats_every_monster_and_every_monster_can_hurt() {
    let content = Content::built_in();
    // The bot runs from a hunter.
    for (id, _) in content.monsters.iter().filter(|(_, it)| !it.is_boss && !it.follows_footprints())
    {
        let mut game = Game::arena(&ROOM, "player.health = 30");
        let monster = game.add(id, 3, 2);
        // A heart guards only the tiles beside it.
        if **id == *"bramble-heart" {
            game.put_hero(space::centre(Pos::new(4, 2)));
        }
        game.until(|game| game.wounds() > 0);
        game.insert_resource(Bot::new(&Seed::new(1), default()));
        game.until(|game| !game.is_alive(monster));
    }
}
