//! How each monster decides what to do next.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_rapier2d::prelude::Velocity;

use super::{
    bolts::bolt,
    combat::Struck,
    hero::{self, Hero},
    monsters::{Attack, Monster, Mood, SLAM_RADIUS, Scent},
    physics::{Motion, Passable},
    sight::Sight,
    steering::slip_round_corners,
};
use crate::{
    game::core::{
        cues::{Cue, Happening},
        rules::ActiveConfig,
        space::{self, TILE},
    },
    levels::stock::Species,
};

/// World units within which a monster in sight notices the hero.
const NOTICE_RANGE: f32 = 7.5 * TILE;
const STARTLED_SECONDS: f32 = 0.35;
const VOLLEY_BOLTS: u32 = 12;

/// What one monster knows of the hero.
struct Bearing {
    toward: Vec2,
    tiles: f32,
    is_in_sight: bool,
    /// Whether its whole body could go straight there.
    is_open: bool,
}

pub(crate) fn drive_monsters(
    mut commands: Commands,
    (time, config, passable, sight, scent): (
        Res<Time>,
        Res<ActiveConfig>,
        Res<Passable>,
        Res<Sight>,
        Res<Scent>,
    ),
    hero: Single<&Motion, With<Hero>>,
    mut monsters: Query<(&mut Monster, &mut Struck, &Motion, &mut Velocity)>,
    mut cues: MessageWriter<Cue>,
) {
    for (mut monster, mut struck, &Motion { at, before }, mut velocity) in &mut monsters {
        let (tile, params) = (space::tile_at(at), config.bestiary.of(monster.species));
        if monster.mood == Mood::Unaware {
            // Sight is symmetric, so a monster that the hero sees can see the hero.
            if at.distance(hero.at) <= NOTICE_RANGE && sight.sees(tile) {
                monster.set_mood(Mood::Startled);
            }
            velocity.set_if_neq(Velocity::zero());
            continue;
        }
        let bearing = Bearing {
            toward: (hero.at - at).normalize_or(monster.aim),
            tiles: at.distance(hero.at) / TILE,
            is_in_sight: sight.sees(tile) && space::is_clear(&passable, at, hero.at),
            is_open: space::is_passable(&passable, at, hero.at, hero::RADIUS - 0.5),
        };
        monster.seconds += time.delta_secs();
        let mut wish = Vec2::ZERO;
        match monster.mood {
            Mood::Startled if monster.seconds >= STARTLED_SECONDS => {
                monster.set_mood(Mood::Hunting)
            }
            Mood::Recovering(seconds) if monster.seconds >= seconds => {
                monster.set_mood(Mood::Hunting)
            }
            Mood::Hunting if scent.at(tile).is_none() => monster.set_mood(Mood::Unaware),
            Mood::Hunting => {
                monster.aim = bearing.toward;
                if let Some(attack) = choose_attack(&monster, &bearing) {
                    monster.set_mood(Mood::WindingUp(attack));
                    cues.write(Cue(Happening::Warn, at));
                } else {
                    let onward = scent.downhill(tile).map_or(hero.at, space::centre) - at;
                    let walk = choose_heading(&monster, &bearing, onward.normalize_or_zero())
                        * params.speed as f32
                        * TILE;
                    wish = slip_round_corners(&passable, at, monster.radius(), walk);
                }
            }
            Mood::WindingUp(attack) if monster.seconds >= params.windup_seconds as f32 => {
                monster.set_mood(Mood::Attacking(attack));
                monster.attacks_made += 1;
                let (bolts, hearts) = match attack {
                    Attack::Shot => (1, params.damage),
                    Attack::Volley => (VOLLEY_BOLTS, (params.damage + 1) / 2),
                    _ => (0, 0),
                };
                for index in 0..bolts {
                    commands.spawn(bolt(
                        at,
                        Vec2::from_angle(TAU * index as f32 / bolts as f32).rotate(monster.aim),
                        hearts,
                    ));
                }
                cues.write(Cue(sound_of(attack), at));
            }
            Mood::Attacking(attack) => {
                let (seconds, speed) = attack.rush();
                let has_crashed = attack == Attack::Charge
                    && monster.seconds > 0.1
                    && at.distance(before) < 0.6 * speed * time.delta_secs();
                wish = monster.aim * speed;
                if monster.seconds >= seconds || has_crashed {
                    monster.set_mood(Mood::Recovering(recovery_seconds(attack)));
                }
            }
            _ => {}
        }
        velocity.linear = wish + struck.recoil(time.delta_secs());
    }
}

fn choose_attack(monster: &Monster, bearing: &Bearing) -> Option<Attack> {
    let attack = match (monster.species, monster.attacks_made % 3) {
        _ if !bearing.is_in_sight => return None,
        (Species::Chaser, _) if bearing.tiles <= 1.8 => Attack::Bite,
        // It backs away for a moment first, if it can.
        (Species::Shooter, _)
            if bearing.tiles <= 7.0 && (bearing.tiles >= 3.0 || monster.seconds > 0.6) =>
        {
            Attack::Shot
        }
        (Species::Charger, _)
            if bearing.tiles <= 5.5 && (bearing.is_open || bearing.tiles < 1.5) =>
        {
            Attack::Charge
        }
        (Species::Guardian, 2) if bearing.tiles <= 8.0 => Attack::Volley,
        (Species::Guardian, _) if bearing.tiles * TILE <= SLAM_RADIUS - 4.0 => Attack::Slam,
        (Species::Guardian, _)
            if bearing.tiles <= 6.0 && bearing.is_open && monster.seconds > 0.5 =>
        {
            Attack::Charge
        }
        _ => return None,
    };
    Some(attack)
}

fn choose_heading(monster: &Monster, bearing: &Bearing, along_corridors: Vec2) -> Vec2 {
    match monster.species {
        Species::Shooter if bearing.is_in_sight && bearing.tiles < 3.0 => -bearing.toward,
        _ if bearing.is_open && bearing.tiles < 3.0 => bearing.toward,
        _ if bearing.is_open => (bearing.toward + along_corridors).normalize_or(along_corridors),
        _ => along_corridors,
    }
}

fn recovery_seconds(attack: Attack) -> f32 {
    match attack {
        Attack::Bite => 0.5,
        Attack::Shot | Attack::Charge => 1.1,
        Attack::Slam | Attack::Volley => 0.9,
    }
}

fn sound_of(attack: Attack) -> Happening {
    match attack {
        Attack::Bite | Attack::Charge => Happening::Dash,
        Attack::Shot | Attack::Volley => Happening::Shoot,
        Attack::Slam => Happening::Blast,
    }
}
