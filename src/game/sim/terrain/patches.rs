//! Fire, puddles, mines and live flags that lie on a tile for a while, and what fire and water carry.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{footing::Footing, ground::Ground};
use crate::{
    content::inflicts::{Inflicts, PatchKind},
    game::{
        core::{cues::ArcCue, rules::ActiveContent, schedule::TICK, space},
        plugin::{BUILD_LEVEL, BuildSystems},
        sim::{
            actors::{ActorId, Team},
            boards::{flags::FLAG_TRIGGER_DISTANCE, mines::MineBlast},
            combat::{
                conditions::Conditions,
                health::{Hit, HitSource},
            },
            items::relics::ChainDepth,
            monsters::Monster,
            physics::Body,
        },
    },
    levels::{
        grid::{Area, Distances, Pos},
        terrain::{Terrain, Traits},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Patches>().add_observer(carry_shock);
    app.add_systems(
        BUILD_LEVEL,
        (|mut patches: ResMut<Patches>| *patches = default()).in_set(BuildSystems::Clear),
    );
}

/// A new flame is only a warning for this long. Then it hurts the hero, and lights the grass beside it.
const KINDLING_SECONDS: f32 = 0.45;
const LANDING_SECONDS: f32 = 0.25;
const GRASS_FIRE_SECONDS: f32 = 1.6;
const TRAIL_SECONDS: f32 = 2.0;
/// Seconds for which a monster burns that has stepped into fire.
const CATCHING_SECONDS: f32 = 2.2;
/// Tiles over which water carries a shock, and the damage to each monster in that water.
const SHOCK_REACH: i32 = 7;
const SHOCK_DAMAGE: u32 = 3;

#[derive(Resource, Clone, Default, Deref, Serialize, Deserialize)]
#[serde(from = "Vec<(Pos, Patch)>", into = "Vec<(Pos, Patch)>")]
pub(crate) struct Patches(BTreeMap<Pos, Patch>);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Patch {
    pub(crate) kind: PatchKind,
    /// The team that laid it, and that it spares.
    pub(crate) team: Team,
    pub(crate) life: Timer,
    chain_depth: ChainDepth,
}

impl From<Vec<(Pos, Patch)>> for Patches {
    fn from(patches: Vec<(Pos, Patch)>) -> Self {
        Self(patches.into_iter().collect())
    }
}

impl From<Patches> for Vec<(Pos, Patch)> {
    fn from(patches: Patches) -> Self {
        patches.0.into_iter().collect()
    }
}

impl Patch {
    pub(crate) fn new(kind: PatchKind, team: Team, seconds: f32, chain_depth: ChainDepth) -> Self {
        Self { kind, team, life: Timer::from_seconds(seconds, TimerMode::Once), chain_depth }
    }

    pub(crate) fn is_kindling(&self) -> bool {
        self.kind == PatchKind::Fire && self.life.elapsed_secs() < KINDLING_SECONDS
    }

    /// Whether it blows up under a monster.
    fn is_a_charge(&self) -> bool {
        matches!(self.kind, PatchKind::Mine | PatchKind::Flag)
    }

    /// How much of its fall a live flag has behind it. It is 1 or more once the flag is armed.
    pub(crate) fn landing_share(&self) -> f32 {
        self.life.elapsed_secs() / LANDING_SECONDS
    }

    pub(crate) fn burns_hero(&self) -> bool {
        self.kind == PatchKind::Fire && self.team != Team::Hero
    }
}

impl Patches {
    /// Lays a patch on a tile, and returns whether it was laid. Water replaces fire, and any other
    /// patch that lies there stays.
    pub(crate) fn lay(&mut self, pos: Pos, patch: Patch, ground: &Ground) -> bool {
        let is_free = self
            .get(&pos)
            .is_none_or(|old| old.kind == PatchKind::Fire && patch.kind == PatchKind::Water);
        let terrain = ground.terrain(pos);
        let fits = is_free
            && !terrain.has(Traits::STOPS_WALKING)
            && (patch.is_a_charge() || terrain != Terrain::Water);
        self.0.extend(fits.then_some((pos, patch)));
        fits
    }

    /// Sets a tile alight if it is grass.
    pub(crate) fn kindle(
        &mut self,
        pos: Pos,
        team: Team,
        chain_depth: ChainDepth,
        ground: &Ground,
    ) {
        if ground.terrain(pos) == Terrain::Grass {
            self.lay(
                pos,
                Patch::new(PatchKind::Fire, team, GRASS_FIRE_SECONDS, chain_depth),
                ground,
            );
        }
    }

    /// The tiles of the live flags.
    pub(crate) fn flags(&self) -> impl Iterator<Item = Pos> {
        self.iter().filter(|(_, patch)| patch.kind == PatchKind::Flag).map(|(&tile, _)| tile)
    }

    /// Removes the mines and live flags within a range of a point, and returns their blasts.
    pub(crate) fn take_charges(
        &mut self,
        at: Vec2,
        range: f32,
        chain_depth: ChainDepth,
    ) -> Vec<MineBlast> {
        let is_due = |&tile: &Pos, patch: &mut Patch| {
            patch.is_a_charge() && space::centre(tile).distance(at) <= range
        };
        let charges = self.0.extract_if(.., is_due);
        charges
            .map(|(tile, it)| MineBlast::of_a_patch(space::centre(tile), it.kind, chain_depth))
            .collect()
    }

    fn is_wet(&self, pos: Pos, ground: &Ground) -> bool {
        ground.terrain(pos) == Terrain::Water
            || self.get(&pos).is_some_and(|it| it.kind == PatchKind::Water)
    }
}

/// The fire on this tile has begun to burn in earnest.
#[derive(Event)]
pub(crate) struct FireCaught(pub(crate) Pos);

/// Ages the patches, and spreads fire through grass. Each tile of grass burns once, so every fire
/// goes out.
pub(crate) fn age_patches(
    mut commands: Commands,
    mut patches: ResMut<Patches>,
    mut ground: ResMut<Ground>,
) {
    let mut spreading = Vec::new();
    patches.0.retain(|&pos, patch| {
        let was_kindling = patch.is_kindling();
        patch.life.tick(TICK);
        spreading.extend((was_kindling && !patch.is_kindling()).then_some((
            pos,
            patch.team,
            patch.chain_depth,
        )));
        !patch.life.is_finished()
    });
    for (pos, team, chain_depth) in spreading {
        if ground.terrain(pos) == Terrain::Grass {
            ground.break_tile(pos);
        }
        commands.trigger(FireCaught(pos));
        pos.neighbours()
            .into_iter()
            .for_each(|next| patches.kindle(next, team, chain_depth, &ground));
    }
}

pub(crate) fn tread_patches(
    mut commands: Commands,
    ground: Res<Ground>,
    content: Res<ActiveContent>,
    mut patches: ResMut<Patches>,
    mut bodies: Query<(
        &ActorId,
        Entity,
        &Team,
        &Body,
        &Footing,
        &mut Conditions,
        Option<&Monster>,
    )>,
    mut hits: MessageWriter<Hit>,
) {
    for (_, target, &team, body, footing, mut conditions, monster) in
        bodies.iter_mut().sort::<&ActorId>()
    {
        let tile = space::tile_at(body.at);
        conditions.is_wet = !footing.flies && patches.is_wet(tile, &ground);
        if let Some(chain_depth) = conditions.burn_chain_depth() {
            patches.kindle(tile, Team::Hero, chain_depth, &ground);
        }
        let has_entered = tile != space::tile_at(body.before);
        if let Some(kind) =
            monster.filter(|_| has_entered).and_then(|it| content.species(&it.species).quirks.trail)
        {
            patches.lay(
                space::tile_at(body.before),
                Patch::new(kind, team, TRAIL_SECONDS, default()),
                &ground,
            );
        }
        // A live flag is set off from as far as one on a board is.
        let is_trodden = |flag: &Pos| {
            team == Team::Monsters
                && !footing.flies
                && patches[flag].landing_share() >= 1.0
                && space::centre(*flag).distance(body.at) <= body.radius + FLAG_TRIGGER_DISTANCE
        };
        let trodden = patches.flags().find(is_trodden);
        if let Some((flag, patch)) = trodden.and_then(|flag| patches.0.remove_entry(&flag)) {
            commands.trigger(MineBlast::of_a_patch(
                space::centre(flag),
                patch.kind,
                patch.chain_depth,
            ));
        }
        let Some(patch) = patches.get(&tile).filter(|patch| patch.team != team && !footing.flies)
        else {
            continue;
        };
        let hit = |damage| Hit {
            chain_depth: patch.chain_depth,
            ..Hit::new(HitSource::Fire, target, damage, body.at)
        };
        match (patch.kind, team) {
            (PatchKind::Water, _) => conditions.slow(0.2),
            (PatchKind::Fire, Team::Hero) if !patch.is_kindling() => _ = hits.write(hit(1)),
            (PatchKind::Fire, Team::Monsters | Team::Props)
                if !conditions.is_burning()
                    && monster
                        .is_none_or(|it| !content.species(&it.species).quirks.is_fireproof) =>
            {
                hits.write(Hit {
                    inflicts: Inflicts { burn_seconds: CATCHING_SECONDS, ..Inflicts::NOTHING },
                    ..hit(0)
                });
            }
            (PatchKind::Mine, Team::Monsters) => {
                commands.trigger(MineBlast::of_a_patch(
                    space::centre(tile),
                    patch.kind,
                    patch.chain_depth,
                ));
                patches.0.remove(&tile);
            }
            _ => {}
        }
    }
}

/// A shock has met a monster that stands in water.
#[derive(Event)]
pub(crate) struct WaterShocked {
    pub(crate) first: Entity,
    pub(crate) at: Vec2,
    pub(crate) seconds: f32,
    pub(crate) chain_depth: ChainDepth,
}

fn carry_shock(
    shock: On<WaterShocked>,
    ground: Res<Ground>,
    patches: Res<Patches>,
    monsters: Query<(&ActorId, Entity, &Body, &Conditions), With<Monster>>,
    mut hits: MessageWriter<Hit>,
    mut arcs: MessageWriter<ArcCue>,
) {
    let tile = space::tile_at(shock.at);
    let pool = Distances::cheapest(Area::around(tile, SHOCK_REACH), tile, |pos| {
        patches.is_wet(pos, &ground).then_some(1)
    });
    for (_, target, body, conditions) in monsters.iter().sort::<&ActorId>() {
        if target != shock.first && conditions.is_wet && pool.at(space::tile_at(body.at)).is_some()
        {
            let inflicts = Inflicts { shock_seconds: shock.seconds, ..Inflicts::NOTHING };
            hits.write(Hit {
                inflicts,
                chain_depth: shock.chain_depth,
                ..Hit::new(HitSource::Water, target, SHOCK_DAMAGE, shock.at)
            });
            arcs.write(ArcCue([shock.at, body.at]));
        }
    }
}
