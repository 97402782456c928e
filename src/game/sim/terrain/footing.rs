//! What the terrain does to a body, the hero's or a monster's: it is hidden, spiked, or falls.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{CollisionGroups, Group};
use serde::{Deserialize, Serialize};

use super::{ground::Ground, ledges::STOPS_CLIMBERS};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            schedule::TICK,
            space,
            space::TILE,
        },
        plugin::{BUILD_LEVEL, BuildSystems, Walls},
        sim::{
            actors::{ActorId, Team},
            combat::{
                attacks::Attacker,
                health::{Defence, Hit, HitSource},
            },
            hero::HeroTile,
            physics::Body,
        },
    },
    levels::{
        grid::{Area, Pos},
        terrain::{Terrain, Traits},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpikeClock>();
    app.add_systems(
        BUILD_LEVEL,
        (|mut clock: ResMut<SpikeClock>| *clock = default()).in_set(BuildSystems::Clear),
    );
}

/// World units within which tall grass hides nobody.
const SEEN_IN_GRASS: f32 = 2.0 * TILE;
/// A hit gives a hidden body away for this long.
const GIVEN_AWAY_SECONDS: f32 = 1.0;
/// Tiles within which the hero hears spikes.
const EARSHOT: i32 = 3;

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Footing {
    pub(crate) flies: bool,
    /// Whether it climbs out of a pit, as heroes and bosses do. Any other body dies of a fall.
    pub(crate) climbs_out: bool,
    /// The last tile on which it stood unharmed.
    pub(crate) last_safe: Pos,
    /// The last of the spikes' beats that hurt it.
    spiked_in: Option<u32>,
}

impl Footing {
    pub(crate) fn at(point: Vec2) -> Self {
        Self { last_safe: space::tile_at(point), ..default() }
    }
}

/// Ticks since the level began. All spikes keep its beat.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct SpikeClock(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spikes {
    Down,
    Rising,
    Up,
}

impl SpikeClock {
    /// In ticks: a whole beat, and when in it the tips show and the spikes spring up.
    const BEAT: u32 = 120;
    const RISING: u32 = 62;
    const UP: u32 = 92;

    pub(crate) fn seconds(&self) -> f32 {
        self.0 as f32 * TICK.as_secs_f32()
    }

    pub(crate) fn spikes(&self) -> Spikes {
        match self.0 % Self::BEAT {
            ..Self::RISING => Spikes::Down,
            Self::RISING..Self::UP => Spikes::Rising,
            _ => Spikes::Up,
        }
    }
}

/// Whether tall grass keeps a body from being seen from this point.
pub(crate) fn is_hidden(
    ground: &Ground,
    (body, footing, attacker, defence): (&Body, &Footing, &Attacker, &Defence),
    from: Vec2,
) -> bool {
    ground.under(body.at).has(Traits::HIDES)
        && body.at.distance(from) > SEEN_IN_GRASS
        && !(footing.flies
            || attacker.swing.is_some()
            || defence.was_hit_within(GIVEN_AWAY_SECONDS))
}

/// Chooses what each body collides with. Only a body that is off its feet can pass the edge of a
/// pit, so nobody walks into one.
pub(crate) fn choose_colliders(
    ground: Res<Ground>,
    mut bodies: Query<(&Team, &Body, &Footing, &Defence, &Attacker, &mut CollisionGroups)>,
) {
    for (&team, body, footing, defence, attacker, mut groups) in &mut bodies {
        let is_rushing = attacker.striking().is_some_and(|swing| swing.attack.rush().is_some());
        let is_pit_toward = |way: Vec2| {
            ground.under(body.at + way * (body.collision_radius() + 4.0)) == Terrain::Pit
        };
        let is_off_its_feet = footing.flies
            || defence.is_dodging
            || is_rushing
            || defence.thrown().is_some_and(is_pit_toward);
        let mut passed = if is_off_its_feet { Walls::STOPS_WALKERS } else { Walls::STOPS_FLIERS };
        // A large monster's lunge is not stopped by its own brood.
        passed.set(
            Team::Monsters.group(),
            defence.is_dodging || is_rushing && body.radius > body.collision_radius(),
        );
        passed.set(Team::Hero.group(), defence.is_dodging && team == Team::Monsters);
        passed.set(
            STOPS_CLIMBERS,
            footing.flies || ground.one_way.lower_side(space::tile_at(body.at)).is_some(),
        );
        passed.set(Team::Props.group(), footing.flies);
        groups.set_if_neq(CollisionGroups::new(team.group(), Group::ALL - passed));
    }
}

pub(crate) fn tread(
    ground: Res<Ground>,
    mut clock: ResMut<SpikeClock>,
    heroes: Query<&HeroTile>,
    mut bodies: Query<(&ActorId, Entity, &Defence, &mut Footing, &mut Body, &mut Transform)>,
    mut hits: MessageWriter<Hit>,
    mut cues: MessageWriter<Cue>,
) {
    clock.0 = clock.0.wrapping_add(1);
    let beat = Some(clock.0 / SpikeClock::BEAT);
    let hurts = |pos| ground.terrain(pos).has(Traits::HURTS);
    if clock.0 % SpikeClock::BEAT == SpikeClock::UP
        && let Some(hero) =
            heroes.iter().find(|hero| Area::around(hero.tile, EARSHOT).tiles().any(hurts))
    {
        cues.write(Cue(CueKind::Spikes, space::centre(hero.tile)));
    }
    for (_, target, defence, mut footing, mut body, mut transform) in
        bodies.iter_mut().sort::<&ActorId>()
    {
        let (tile, from) = (space::tile_at(body.at), body.at);
        let source = match ground.terrain(tile) {
            _ if footing.flies || defence.is_dodging => continue,
            Terrain::Pit => {
                cues.write(Cue(CueKind::Fall, from));
                if footing.climbs_out {
                    let bank = space::centre(footing.last_safe);
                    (body.at, body.before, transform.translation) = (bank, bank, bank.extend(0.0));
                }
                HitSource::Pit
            }
            _ if hurts(tile) && clock.spikes() == Spikes::Up && footing.spiked_in != beat => {
                footing.spiked_in = beat;
                HitSource::Spikes
            }
            _ => {
                if ground.safe.is_floor(tile) {
                    footing.last_safe = tile;
                }
                continue;
            }
        };
        let is_fatal = source == HitSource::Pit && !footing.climbs_out;
        hits.write(Hit::new(source, target, if is_fatal { u32::MAX } else { 1 }, from));
    }
}
