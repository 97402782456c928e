//! Barrels and pots: fighters that stand still, and that either team can hit.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::ground::{Ground, Obstacles};
use crate::{
    content::{
        attack::{Attack, Blow, Shape, Travel},
        trigger::Trigger,
    },
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveConfig,
            space,
        },
        plugin::CurrentLevel,
        sim::{
            actors::{ActorId, Fighter, Team},
            combat::{
                attacks::{Attacker, Swing},
                health::{Defence, Health, Hit, HitSource},
            },
            items::{loot::Pickup, relics::TriggerEvent},
            physics::Body,
            spawns::PendingSpawns,
        },
    },
    levels::{
        grid::Area,
        scramble,
        stock::item::{Item, Loot, Prop},
    },
};

/// The radius of a prop, in world units. No body's centre can then enter its tile, which paths go
/// round.
const RADIUS: f32 = 7.0;
/// Seconds until a lit barrel goes off. That is long enough to walk out of the blast from beside
/// the barrel.
const FUSE_SECONDS: f32 = 0.9;
pub(crate) const BLAST_TILES: f32 = 2.0;
const BLAST_HEARTS: u32 = 2;
/// One pot in this many holds a coin.
const POTS_TO_A_COIN: u64 = 3;

#[derive(Component, Clone, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct Breakable {
    pub(crate) prop: Prop,
    pub(crate) is_lit: bool,
}

/// Something that is only there to be seen.
#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Ornament {
    pub(crate) kind: OrnamentKind,
    pub(crate) at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OrnamentKind {
    Prop(Prop),
    EmptyChest,
    EmptyCounter,
    SpentAltar,
    Shards,
}

pub(crate) fn spawn_prop(commands: &mut Commands, prop: Prop, at: Vec2) -> Entity {
    if prop.is_obstacle() {
        let fighter = Fighter::new(Team::Props, at, RADIUS, Health { full: 1, wounds: 0 });
        commands.spawn((fighter.with_physics(), Breakable { prop, is_lit: false })).id()
    } else {
        commands.spawn(Ornament { kind: OrnamentKind::Prop(prop), at }).id()
    }
}

/// Marks the tiles of props as obstacles, so that paths go round a prop even before it is an
/// entity.
pub(crate) fn block_paths(
    pending: Res<PendingSpawns>,
    standing: Query<&Body, With<Breakable>>,
    mut ground: ResMut<Ground>,
) {
    let waiting =
        pending.iter().filter(|(_, item)| matches!(item, Item::Prop(prop) if prop.is_obstacle()));
    for tile in
        waiting.map(|&(tile, _)| tile).chain(standing.iter().map(|body| space::tile_at(body.at)))
    {
        ground.set_obstacle(Area::square(tile, 1), Obstacles::PROP, true);
    }
}

/// A body that is knocked into a prop hits it.
pub(crate) fn crash_into_props(
    thrown: Query<(&ActorId, &Body, &Defence), Without<Breakable>>,
    props: Query<(&ActorId, Entity, &Body), With<Breakable>>,
    mut hits: MessageWriter<Hit>,
) {
    for (_, body, defence) in thrown.iter().sort::<&ActorId>() {
        let Some(way) = defence.thrown() else { continue };
        for (_, target, prop) in props.iter().sort::<&ActorId>() {
            let offset = prop.at - body.at;
            if offset.length() < prop.radius + body.collision_radius() + 1.5
                && offset.dot(way) > 0.0
            {
                hits.write(Hit::new(HitSource::Crash, target, 1, body.at));
            }
        }
    }
}

/// A barrel's blast is an attack like any other, so it is announced, and the bot avoids it.
fn blast() -> Swing {
    let shape = Shape::Fan { radius: BLAST_TILES, degrees: 360.0 };
    let attack = Attack {
        blows: vec![Blow { shape, turn_degrees: 0.0, travel: Travel::AtOnce }],
        ..default()
    };
    Swing::announced(attack, Vec2::X, BLAST_HEARTS, FUSE_SECONDS, 0.0).by(HitSource::Barrel)
}

pub(crate) fn break_props(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    mut ground: ResMut<Ground>,
    mut props: Query<(&ActorId, Entity, &Body, &Health, &mut Breakable, &mut Attacker)>,
    mut cues: MessageWriter<Cue>,
) {
    for (_, entity, &Body { at, .. }, health, mut breakable, mut attacker) in
        props.iter_mut().sort::<&ActorId>()
    {
        if health.left() > 0 || attacker.winding_up().is_some() {
            continue;
        }
        let tile = space::tile_at(at);
        if breakable.prop == Prop::Barrel && !breakable.is_lit {
            (breakable.is_lit, attacker.swing) = (true, Some(blast()));
            cues.write(Cue(CueKind::Fuse, at));
            continue;
        }
        commands.entity(entity).despawn();
        ground.set_obstacle(Area::square(tile, 1), Obstacles::PROP, false);
        cues.write(Cue(if breakable.is_lit { CueKind::Blast } else { CueKind::Shatter }, at));
        if breakable.is_lit {
            commands.trigger(TriggerEvent::at(Trigger::Blast, at));
        }
        if breakable.prop == Prop::Pot {
            commands.spawn(Ornament { kind: OrnamentKind::Shards, at });
            let lot = scramble(level.seed.number("pots") ^ level.tiles.offset(tile) as u64);
            if config.spawn_rates.coins > 0.0 && lot.is_multiple_of(POTS_TO_A_COIN) {
                commands.spawn(Pickup { loot: Loot::Coin, at });
            }
        }
    }
}
