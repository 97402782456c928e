//! A warning ends where its attack really does.

use bevy::ecs::system::RunSystemOnce;

use super::*;
use crate::{
    content::attack::Travel,
    game::{
        core::{rules::ActiveContent, space::TILE},
        sim::combat::{
            attacks::{Attacker, Swing},
            conditions::Conditions,
            strikes::Strike,
            zone::Zone,
        },
        view::combat::warnings::reach::Obstacles,
    },
};

/// The monster stands at 4, 5. The hero is walled in, and takes no part.
const HALL: [&str; 11] = [
    "################",
    "#.........o..#@#",
    "#............###",
    "#.......b......#",
    "#..............#",
    "#........o.....#",
    "#..............#",
    "#.......__.....#",
    "#.......__.....#",
    "#..............#",
    "################",
];

/// Has a monster wind up its first attack of a kind. Returns the monster, and the zone that is shown.
fn wind_up(
    game: &mut Game,
    species: &str,
    degrees: f32,
    is_wanted: fn(Travel) -> bool,
) -> (Entity, Zone) {
    let content = game.get::<ActiveContent>().0.clone();
    let mut attacks = content.monsters[species].attacks.iter().map(|tactic| &tactic.attack);
    let attack = attacks.find(|it| it.blows.first().is_some_and(|blow| is_wanted(blow.travel)));
    let aim = Vec2::from_angle(degrees.to_radians());
    let swing = Swing::announced(attack.unwrap().clone(), aim, 0, 0.05, 5.0);
    let monster = game.add(species, 4, 5);
    game.world_mut().get_mut::<Attacker>(monster).unwrap().swing = Some(swing.clone());
    let (body, species) = (*game.of::<Body>(monster), Id::new(species));
    let shorten = move |obstacles: Obstacles| {
        let (zone, travel) = (swing.zones(&body).next().unwrap(), swing.attack.blows[0].travel);
        obstacles.shorten(zone, travel, &swing, &body, Some(&content.monsters[&species]))
    };
    (monster, game.world_mut().run_system_once(shorten).unwrap())
}

const ANGLES: [f32; 11] = [0.0, 4.0, 9.0, 15.0, 27.0, 60.0, 90.0, 180.0, -14.0, -28.0, -65.0];

/// World units by which the lane of a charge is longer than the run that follows.
fn excess_of_lane(species: &str, degrees: f32) -> f32 {
    let mut game = Game::arena(&HALL, "");
    let (monster, zone) =
        wind_up(&mut game, species, degrees, |it| matches!(it, Travel::Rush { .. }));
    let mut farthest = 0.0_f32;
    for _ in 0..120 {
        game.update();
        let Ok(runner) = game.world().get_entity(monster) else { break };
        let (body, attacker, conditions) = runner.components::<(&Body, &Attacker, &Conditions)>();
        farthest = farthest.max((body.at - zone.origin).dot(zone.heading));
        if conditions.is_stunned() || attacker.winding_up().or(attacker.striking()).is_none() {
            break;
        }
    }
    zone.shape.reach() * TILE - farthest
}

/// World units that a charge covers in a tick or two.
const LEEWAY: f32 = 5.0;

#[test]
fn a_charges_lane_ends_where_a_pillar_a_pit_a_barrel_or_a_wall_stops_the_body() {
    for species in ["beetle", "brood-mother", "borer"] {
        let excesses = ANGLES.map(|degrees| excess_of_lane(species, degrees));
        assert!(excesses.iter().all(|it| it.abs() < LEEWAY), "{species}: {excesses:?}");
    }
}

#[test]
fn a_charge_that_grazes_something_never_runs_past_its_lane() {
    let angles = (0..150).map(|nth| nth as f32 - 70.3);
    let excesses = angles.map(|degrees| (degrees, excess_of_lane("beetle", degrees)));
    let too_short: Vec<_> = excesses.filter(|&(_, excess)| excess < -LEEWAY).collect();
    assert_eq!(too_short, []);
}

#[test]
fn a_bolts_lane_ends_at_what_stops_the_bolt_and_crosses_a_pit() {
    let mut stopped = 0;
    for degrees in ANGLES {
        let mut game = Game::arena(&HALL, "");
        let (_, zone) =
            wind_up(&mut game, "toadstool", degrees, |it| matches!(it, Travel::Bolt { .. }));
        let mut farthest = 0.0_f32;
        for _ in 0..70 {
            game.update();
            let mut strikes = game.world_mut().query::<&Strike>();
            let tips = strikes.iter(game.world()).filter_map(Strike::tip);
            farthest = tips.map(|tip| tip.distance(zone.origin)).fold(farthest, f32::max);
        }
        let shown = zone.shape.reach() * TILE;
        assert!((shown - farthest).abs() < 3.0, "at {degrees}° it flew {farthest}, not {shown}");
        stopped += u32::from(shown < 6.0 * TILE);
    }
    assert!(stopped >= 4, "only {stopped} were stopped");
}
