//! A maze's inner walls can be cut, burnt or blasted. Blows take time and make noise, fire is slow
//! and silent, and a blast is quick and loud. The outer wall never breaks.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::hunter::MazeHunt;
use crate::{
    content::{inflicts::Inflicts, trigger::Trigger},
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveConfig,
            space::{self, TILE},
        },
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        sim::{
            actors::ActorId,
            combat::attacks::Attacker,
            hero::Hero,
            items::relics::TriggerEvent,
            monsters::{Monster, Mood},
            physics::Body,
            terrain::{ground::Ground, hedges::ShakeHedges, patches::FireCaught},
        },
    },
    levels::{
        Level,
        grid::{Area, Pos},
        terrain::Terrain,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WallDamage>().add_observer(strike_walls).add_observer(burn_walls);
    app.add_observer(quake);
    let mend = |mut damage: ResMut<WallDamage>| *damage = default();
    app.add_systems(BUILD_LEVEL, mend.in_set(BuildSystems::Clear));
}

/// World units from the hero's centre within which a swing bites into a wall, whatever the weapon.
pub(crate) const CUTTING_REACH: f32 = 1.05 * TILE;
/// World units from a blast within which walls fall.
pub(crate) const BLAST_REACH: f32 = 1.6 * TILE;
/// World units round the front of a charge within which walls fall.
const CHARGE_REACH: f32 = 0.9 * TILE;

/// World units within which a blow on a wall or a blast wakes monsters.
const EARSHOT: f32 = 7.0 * TILE;
/// A fire beside a wall, or a heavy weapon's blow, counts as this many blows.
const HEAVY_BLOWS: u32 = 2;
/// Seconds for which a woken monster listens. If no way leads to the hero by then, it rests again.
const WAKING_SECONDS: f32 = 1.0;

/// The blows that each standing wall has taken.
#[derive(Resource, Clone, Default, Deref, Serialize, Deserialize)]
#[serde(from = "Vec<(Pos, u32)>", into = "Vec<(Pos, u32)>")]
pub(crate) struct WallDamage(BTreeMap<Pos, u32>);

impl From<Vec<(Pos, u32)>> for WallDamage {
    fn from(walls: Vec<(Pos, u32)>) -> Self {
        Self(walls.into_iter().collect())
    }
}

impl From<WallDamage> for Vec<(Pos, u32)> {
    fn from(damage: WallDamage) -> Self {
        damage.0.into_iter().collect()
    }
}

/// Whether a tile is a wall that can be cut.
pub(crate) fn is_weak_wall(
    pos: Pos,
    level: &Level,
    config: &ActiveConfig,
    ground: &Ground,
) -> bool {
    config.maze_fight.wall_blows > 0
        && level.maze().is_some()
        && level.tiles.area().grown(-1).contains(pos)
        && ground.terrain(pos) == Terrain::Wall
}

#[derive(SystemParam)]
struct WeakWalls<'w, 's> {
    commands: Commands<'w, 's>,
    level: Res<'w, CurrentLevel>,
    config: Res<'w, ActiveConfig>,
    ground: ResMut<'w, Ground>,
    damage: ResMut<'w, WallDamage>,
    cues: MessageWriter<'w, Cue>,
}

impl WeakWalls<'_, '_> {
    /// Deals blows to a tile, and opens it with the last. Returns whether it was a weak wall.
    fn harm(&mut self, pos: Pos, blows: u32) -> bool {
        if !is_weak_wall(pos, &self.level, &self.config, &self.ground) {
            return false;
        }
        let taken = self.damage.0.remove(&pos).unwrap_or(0).saturating_add(blows);
        if taken < self.config.maze_fight.wall_blows as u32 {
            self.damage.0.insert(pos, taken);
        } else {
            self.ground.break_tile(pos);
            self.cues.write(Cue(CueKind::Crumble, space::centre(pos)));
            self.commands.trigger(TriggerEvent::at(Trigger::Cut, space::centre(pos)));
        }
        true
    }

    /// Opens the walls within this many world units of a point.
    fn bring_down(&mut self, at: Vec2, reach: f32) {
        let near = Area::around(space::tile_at(at), (reach / TILE).ceil() as i32).tiles();
        let reached = near.filter(|&pos| space::centre(pos).distance(at) <= reach);
        reached.for_each(|pos| _ = self.harm(pos, u32::MAX));
    }
}

/// The tile that a swing from this point meets first, if it is near enough to cut.
pub(crate) fn wall_ahead(from: Vec2, aim: Vec2) -> Option<Pos> {
    let ahead = space::tile_at(from).step(space::side_of(aim));
    let face = space::rect(Area::square(ahead, 1));
    (from.clamp(face.min, face.max).distance(from) <= CUTTING_REACH).then_some(ahead)
}

fn strike_walls(
    event: On<TriggerEvent>,
    mut walls: WeakWalls,
    mut hunt: ResMut<MazeHunt>,
    heroes: Query<(&ActorId, &Body, &Attacker)>,
    mut monsters: Query<(&mut Monster, &Body)>,
) {
    if walls.config.maze_fight.wall_blows == 0 {
        return;
    }
    let noise = match (event.trigger, event.at) {
        (Trigger::Blast, Some(at)) => {
            walls.bring_down(at, BLAST_REACH);
            at
        }
        (Trigger::Swing, _) => {
            let Some((_, body, attacker)) = heroes.iter().find(|(id, ..)| Some(**id) == event.hero)
            else {
                return;
            };
            let Some(swing) = &attacker.swing else { return };
            let blows =
                if swing.attack.inflicts.push >= Inflicts::HEAVY_PUSH { HEAVY_BLOWS } else { 1 };
            let Some(wall) = wall_ahead(body.at, swing.aim).filter(|&wall| walls.harm(wall, blows))
            else {
                return;
            };
            walls.cues.write(Cue(CueKind::Chop, space::centre(wall)));
            body.at
        }
        _ => return,
    };
    hunt.hear_noise();
    for (mut monster, body) in &mut monsters {
        if monster.mood == Mood::Unaware && body.at.distance(noise) <= EARSHOT {
            monster.mood = Mood::startled_for(WAKING_SECONDS);
        }
    }
}

/// Brings down the walls, and the monsters' hedges, within this many world units of a point.
#[derive(Event)]
pub(crate) struct Quake {
    pub(crate) at: Vec2,
    pub(crate) reach: f32,
}

fn quake(quake: On<Quake>, mut walls: WeakWalls) {
    let Quake { at, reach } = *quake;
    walls.bring_down(at, reach);
    walls.commands.trigger(ShakeHedges { at, reach });
}

/// A hero who charges goes through whatever can be cut.
pub(crate) fn charge_through_walls(
    mut commands: Commands,
    heroes: Query<(&Body, &Attacker), With<Hero>>,
) {
    for (body, attacker) in heroes.iter().filter(|(_, attacker)| attacker.is_charging()) {
        let ahead = attacker.swing.iter().map(|swing| body.at + swing.aim * CHARGE_REACH / 2.0);
        ahead.for_each(|at| commands.trigger(Quake { at, reach: CHARGE_REACH }));
    }
}

fn burn_walls(fire: On<FireCaught>, mut walls: WeakWalls) {
    fire.0.neighbours().into_iter().for_each(|pos| _ = walls.harm(pos, HEAVY_BLOWS));
}
