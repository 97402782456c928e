//! Hedges that grow in play. One stops walking and shots but not sight, and withers after a while.
//!
//! The hero's own hedges part before the hero, and only a boss can tear them down. A monster's fall
//! to a swing, a blast, a shockwave or fire. So no hedge can shut the hero in.

use std::{collections::BTreeMap, ops::Range};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_rapier2d::prelude::Velocity;
use serde::{Deserialize, Serialize};

use super::{
    ground::{Ground, Obstacles},
    patches::FireCaught,
};
use crate::{
    content::{trigger::Trigger, verbs::effects::HedgeShape},
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveContent,
            schedule::TICK,
            space::{self, TILE},
        },
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        sim::{
            actors::{ActorId, Team},
            combat::{
                attacks::Attacker,
                health::{Hit, HitSource},
            },
            items::relics::TriggerEvent,
            mazes::weak_walls::{BLAST_REACH, wall_ahead},
            monsters::Monster,
            physics::Body,
        },
    },
    levels::grid::{Area, Pos},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hedges>();
    app.add_observer(plant).add_observer(cut).add_observer(burn).add_observer(shake_down);
    let clear = |mut hedges: ResMut<Hedges>| *hedges = default();
    app.add_systems(BUILD_LEVEL, clear.in_set(BuildSystems::Clear));
}

/// Seconds for which a hedge is only a warning: the hero's, and a monster's.
const SPROUTING_SECONDS: [f32; 2] = [0.15, 0.7];

/// World units beyond its own radius at which a body pushes against a hedge.
const PUSHING_REACH: f32 = 3.0;

/// The health that a boss loses by tearing through one of the hero's hedges.
const TEARING_DAMAGE: u32 = 2;

#[derive(Resource, Clone, Default, Deref, Serialize, Deserialize)]
#[serde(from = "Vec<(Pos, Hedge)>", into = "Vec<(Pos, Hedge)>")]
pub(crate) struct Hedges(BTreeMap<Pos, Hedge>);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hedge {
    /// The team that planted it.
    pub(crate) team: Team,
    pub(crate) life: Timer,
    /// Whether it stands in the way yet. It waits for as long as a body is on its tile.
    pub(crate) is_grown: bool,
}

impl From<Vec<(Pos, Hedge)>> for Hedges {
    fn from(hedges: Vec<(Pos, Hedge)>) -> Self {
        Self(hedges.into_iter().collect())
    }
}

impl From<Hedges> for Vec<(Pos, Hedge)> {
    fn from(hedges: Hedges) -> Self {
        hedges.0.into_iter().collect()
    }
}

impl Hedge {
    /// How much of its time as a sprout has passed. It is 1 or more afterward.
    pub(crate) fn sprouting_share(&self) -> f32 {
        self.life.elapsed_secs() / SPROUTING_SECONDS[usize::from(self.team != Team::Hero)]
    }
}

impl Hedges {
    /// The team whose hedge stands in the way on this tile, if any does.
    pub(crate) fn team_at(&self, tile: Pos) -> Option<Team> {
        self.get(&tile).filter(|hedge| hedge.is_grown).map(|hedge| hedge.team)
    }

    /// Whether a new hedge would take root on this tile.
    pub(crate) fn has_room_at(&self, tile: Pos, ground: &Ground, level: &CurrentLevel) -> bool {
        ground.walk.is_floor(tile) && tile != level.exit && !self.contains_key(&tile)
    }

    /// Marks the grown hedges on the ground of a level that has just been loaded.
    pub(crate) fn restore(&self, ground: &mut Ground) {
        for (&tile, _) in self.iter().filter(|(_, hedge)| hedge.is_grown) {
            ground.set_obstacle(Area::square(tile, 1), Obstacles::HEDGE, true);
        }
    }
}

/// The tiles of a hedge of this shape, which starts at a point or has it in its middle.
pub(crate) fn hedge_tiles(shape: HedgeShape, size: i32, at: Vec2, facing: Vec2) -> Vec<Pos> {
    // Steps of a whole tile along the longer axis leave no gap in a slanted line.
    let line = |way: Vec2, steps: Range<i32>| {
        let step = way / way.abs().max_element() * TILE;
        steps.map(|nth| space::tile_at(at + step * nth as f32)).collect()
    };
    match shape {
        HedgeShape::Trail => line(facing, 0..size),
        HedgeShape::Wall => line(facing.perp(), -size / 2..size - size / 2),
        HedgeShape::Ring => Area::around(space::tile_at(at), size).edge().collect(),
    }
}

/// Plants a hedge on each of these tiles that has room for one.
#[derive(Event)]
pub(crate) struct GrowHedges {
    pub(crate) tiles: Vec<Pos>,
    pub(crate) team: Team,
    pub(crate) seconds: f32,
}

/// The hero's hedges on these tiles have just finished sprouting.
#[derive(Event)]
pub(crate) struct HedgesSprouted(pub(crate) Vec<Pos>);

/// Brings down the monsters' hedges within this many world units of a point.
#[derive(Event)]
pub(crate) struct ShakeHedges {
    pub(crate) at: Vec2,
    pub(crate) reach: f32,
}

/// The hedges, with all that their coming and going changes.
#[derive(SystemParam)]
pub(crate) struct Garden<'w, 's> {
    pub(crate) commands: Commands<'w, 's>,
    pub(crate) hedges: ResMut<'w, Hedges>,
    pub(crate) ground: ResMut<'w, Ground>,
}

impl Garden<'_, '_> {
    pub(crate) fn remove(&mut self, tile: Pos) -> Option<Hedge> {
        let hedge = self.hedges.0.remove(&tile)?;
        if hedge.is_grown {
            self.ground.set_obstacle(Area::square(tile, 1), Obstacles::HEDGE, false);
        }
        Some(hedge)
    }

    /// Brings down the hedge on this tile, if it is this team's.
    pub(crate) fn fell(&mut self, tile: Pos, team: Team) {
        if self.hedges.get(&tile).is_some_and(|hedge| hedge.team == team) {
            self.remove(tile);
            self.commands.write_message(Cue(CueKind::Rustle, space::centre(tile)));
            self.commands.trigger(TriggerEvent::at(Trigger::Cut, space::centre(tile)));
        }
    }

    /// The tiles of the hedges that a ball at this point touches.
    fn touched_by(&self, at: Vec2, radius: f32) -> Vec<Pos> {
        let near = space::area(Rect::from_center_half_size(at, Vec2::splat(radius))).tiles();
        near.filter(|tile| self.hedges.contains_key(tile) && touches(at, radius, *tile)).collect()
    }
}

fn touches(at: Vec2, radius: f32, tile: Pos) -> bool {
    let square = space::rect(Area::square(tile, 1));
    at.clamp(square.min, square.max).distance(at) < radius
}

fn plant(growth: On<GrowHedges>, level: Res<CurrentLevel>, mut garden: Garden) {
    let life = Timer::from_seconds(growth.seconds, TimerMode::Once);
    for &tile in &growth.tiles {
        if garden.hedges.has_room_at(tile, &garden.ground, &level) {
            let hedge = Hedge { team: growth.team, life: life.clone(), is_grown: false };
            garden.hedges.0.insert(tile, hedge);
            garden.commands.write_message(Cue(CueKind::Grow, space::centre(tile)));
        }
    }
}

/// Lets hedges grow and wither.
pub(crate) fn age_hedges(bodies: Query<&Body>, mut garden: Garden) {
    if garden.hedges.is_empty() {
        return;
    }
    let (mut sprouted, mut gone) = (Vec::new(), Vec::new());
    for (&tile, hedge) in &mut garden.hedges.0 {
        let was_sprouting = hedge.sprouting_share() < 1.0;
        let has_withered = hedge.life.tick(TICK).is_finished();
        // A body can still be put there, as when it climbs out of a pit.
        let holds_a_body = || bodies.iter().any(|body| space::tile_at(body.at) == tile);
        if has_withered || hedge.is_grown && holds_a_body() {
            gone.push(tile);
        } else if !hedge.is_grown && hedge.sprouting_share() >= 1.0 {
            sprouted.extend((was_sprouting && hedge.team == Team::Hero).then_some(tile));
            if !bodies.iter().any(|body| touches(body.at, body.collision_radius(), tile)) {
                hedge.is_grown = true;
                garden.ground.set_obstacle(Area::square(tile, 1), Obstacles::HEDGE, true);
            }
        }
    }
    gone.into_iter().for_each(|tile| _ = garden.remove(tile));
    if !sprouted.is_empty() {
        garden.commands.trigger(HedgesSprouted(sprouted));
    }
}

/// The hero walks through its own hedges, and a boss tears through them at a cost.
pub(crate) fn push_through_hedges(
    content: Res<ActiveContent>,
    bodies: Query<(&ActorId, Entity, &Team, &Body, &Velocity, Option<&Monster>)>,
    mut garden: Garden,
) {
    if garden.hedges.is_empty() {
        return;
    }
    for (_, entity, &team, body, velocity, monster) in bodies.iter().sort::<&ActorId>() {
        let is_boss = monster.is_some_and(|it| content.monsters[&it.species.id].is_boss);
        if team != Team::Hero && !is_boss {
            continue;
        }
        let next = body.at + velocity.linear * TICK.as_secs_f32();
        let reach = if is_boss { body.radius } else { body.collision_radius() } + PUSHING_REACH;
        for tile in garden.touched_by(next, reach) {
            let toward = (space::centre(tile) - body.at).normalize_or_zero();
            if garden.hedges.team_at(tile) != Some(Team::Hero) {
                continue;
            }
            if is_boss {
                garden.fell(tile, Team::Hero);
                let hit = Hit::new(HitSource::Crash, entity, TEARING_DAMAGE, space::centre(tile));
                garden.commands.write_message(hit);
            } else if toward.dot(velocity.linear.normalize_or_zero()) > 0.5 {
                garden.remove(tile);
                garden.commands.write_message(Cue(CueKind::Rustle, space::centre(tile)));
            }
        }
    }
}

fn cut(event: On<TriggerEvent>, heroes: Query<(&ActorId, &Body, &Attacker)>, mut garden: Garden) {
    match (event.trigger, event.at) {
        _ if garden.hedges.is_empty() => {}
        (Trigger::Blast, Some(at)) => {
            garden.commands.trigger(ShakeHedges { at, reach: BLAST_REACH })
        }
        (Trigger::Swing, _) => {
            let hero = heroes.iter().find(|(id, ..)| Some(**id) == event.hero);
            let ahead = hero
                .and_then(|(_, body, attacker)| wall_ahead(body.at, attacker.swing.as_ref()?.aim));
            ahead.into_iter().for_each(|tile| garden.fell(tile, Team::Monsters));
        }
        _ => {}
    }
}

fn shake_down(shake: On<ShakeHedges>, mut garden: Garden) {
    for tile in garden.touched_by(shake.at, (shake.reach - TILE / 2.0).max(0.0)) {
        garden.fell(tile, Team::Monsters);
    }
}

fn burn(fire: On<FireCaught>, mut garden: Garden) {
    fire.0.neighbours().into_iter().for_each(|tile| garden.fell(tile, Team::Monsters));
}
