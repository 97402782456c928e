//! A maze's hunter, which is too strong to face. It follows the hero's footprints, until the hero
//! loses it round a loop or leads it into a snare. Noise makes it hurry.

use bevy::prelude::*;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::footprints::Footprints;
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::{ActiveConfig, ActiveContent},
            schedule::TICK,
            space::{self, TILE},
        },
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        sim::{
            actors::ActorId,
            combat::health::{Hit, HitSource},
            hero::HeroTile,
            monsters::{Monster, Mood, detours::Detour, new_monster},
            physics::Body,
            run_stats::RunStats,
            terrain::{footing::SpikeClock, ground::Ground},
        },
    },
    levels::{Level, grid::Pos, id::Id},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MazeHunt>();
    let forget = |mut hunt: ResMut<MazeHunt>| *hunt = default();
    app.add_systems(BUILD_LEVEL, forget.in_set(BuildSystems::Clear));
}

/// World units within which the hunter leaves the trail, and goes for a hero that it sees.
const CHASING_REACH: f32 = 4.5 * TILE;
/// World units within which the hunter smells a footprint. It always takes the newest.
const SMELLING_REACH: f32 = 1.5 * TILE;
/// The hunter looks this many footprints ahead for a newer one beside it.
const FOOTPRINTS_AHEAD: usize = 160;
/// A hunter that has lost the trail still notices a hero within this many world units.
const BLUNDERING_REACH: f32 = 1.5 * TILE;
const LOST_SECONDS: f32 = 12.0;
/// After a noise the hunter goes at this multiple of its speed, for this many seconds.
const HURRY_PACE: f32 = 1.35;
const HURRY_SECONDS: f32 = 3.0;
/// The hunter does not set out while the hero is within this many world units of the start.
const HEAD_START: f32 = 4.0 * TILE;
/// Seconds for which the hunter howls before it sets out.
pub(crate) const HOWLING_SECONDS: f32 = 1.5;
/// World units from a snare's middle within which the hunter springs it.
pub(crate) const SNARE_REACH: f32 = 0.9 * TILE;
/// A maze has one snare to this many tiles of floor.
const TILES_TO_A_SNARE: usize = 150;
const MOST_SNARES: usize = 200;
/// Snares lie at least this many tiles apart, and as far from the start.
const SNARE_SPACING: i32 = 8;
/// Hearts that a snare takes from a hunter that has no weakness to it.
const SNARE_HEARTS: u32 = 10;

/// The state of a maze's hunt. It is empty on any other level.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct MazeHunt {
    /// The hunter that has yet to set out.
    pub(crate) waiting: Option<Id>,
    /// Whether the level has a hunt at all.
    pub(crate) is_on: bool,
    pub(crate) footprints: Footprints,
    /// Runs while the hunter has lost the trail.
    lost: Option<Timer>,
    /// Runs while the hunter hurries toward a noise.
    hurry: Option<Timer>,
    pub(crate) snares: Vec<Snare>,
}

/// A trap that only the hunter is heavy enough to spring.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Snare {
    pub(crate) tile: Pos,
    pub(crate) is_sprung: bool,
}

impl MazeHunt {
    /// The hunt of a new maze, with its snares set at some junctions.
    pub(crate) fn new(level: &Level, hunter: Id) -> Self {
        let mut junctions: Vec<_> =
            level.maze().into_iter().flat_map(|maze| maze.junctions(&level.tiles)).collect();
        junctions.shuffle(&mut level.seed.stream("snares"));
        Self { waiting: Some(hunter), ..Self::with_snares_among(level, junctions) }
    }

    /// A hunt that has no hunter yet. Its snares lie on the first of these tiles that are far enough apart.
    pub(crate) fn with_snares_among(level: &Level, tiles: Vec<Pos>) -> Self {
        let wanted = level.tiles.floor().count().div_ceil(TILES_TO_A_SNARE).min(MOST_SNARES);
        let mut snares: Vec<Snare> = Vec::new();
        for tile in tiles {
            let mut others = snares.iter().map(|snare| snare.tile).chain([level.start]);
            if snares.len() < wanted
                && tile != level.exit
                && others.all(|other| other.manhattan(tile) >= SNARE_SPACING)
            {
                snares.push(Snare { tile, is_sprung: false });
            }
        }
        Self { is_on: true, snares, ..default() }
    }

    /// Makes the trail begin at the footprint with this index, for a new hunter. Returns its tile.
    pub(crate) fn pick_up_trail(&mut self, footprint: usize) -> Pos {
        self.footprints.erase_before(footprint);
        (self.lost, self.hurry) = (None, None);
        self.footprints.tiles()[0]
    }

    pub(crate) fn has_lost_the_trail(&self) -> bool {
        self.lost.is_some()
    }

    /// Wipes out the footprints, when the hero has gone where none could lead.
    pub(crate) fn break_trail(&mut self) {
        self.footprints = default();
    }

    pub(super) fn hear_noise(&mut self) {
        (self.lost, self.hurry) = (None, Some(Timer::from_seconds(HURRY_SECONDS, TimerMode::Once)));
    }

    /// The index of the newest footprint that a hunter at this point smells.
    fn newest_footprint_near(&self, at: Vec2, ground: &Ground) -> Option<usize> {
        let tiles = self.footprints.tiles();
        tiles[..tiles.len().min(FOOTPRINTS_AHEAD)].iter().rposition(|&tile| {
            let print = space::centre(tile);
            print.distance(at) <= SMELLING_REACH && space::is_clear(&ground.walk, at, print)
        })
    }

    /// What a hunter at this point does. With `None` it goes for the hero as any monster does.
    pub(crate) fn detour(
        &self,
        at: Vec2,
        hero: Vec2,
        sees_hero: bool,
        ground: &Ground,
    ) -> Option<Detour> {
        let reach = if self.has_lost_the_trail() { BLUNDERING_REACH } else { CHASING_REACH };
        if sees_hero && at.distance(hero) <= reach {
            return None;
        }
        if self.has_lost_the_trail() {
            return Some(Detour::Wait);
        }
        let next = self.footprints.tiles()[self.newest_footprint_near(at, ground)?];
        let pace = if self.hurry.is_some() { HURRY_PACE } else { 1.0 };
        Some(Detour::Go { to: space::centre(next), pace })
    }
}

pub(crate) fn run_hunt(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    ground: Res<Ground>,
    clock: Res<SpikeClock>,
    heroes: Query<(&ActorId, &HeroTile)>,
    monsters: Query<(&ActorId, Entity, &Monster, &Body)>,
    (mut hunt, mut stats): (ResMut<MazeHunt>, ResMut<RunStats>),
    mut notices: ResMut<Notices>,
) {
    let hero = heroes.iter().sort::<&ActorId>().next().map(|(_, hero)| hero.tile);
    let Some(hero) = hero.filter(|_| hunt.is_on) else { return };
    let has_looped = hunt.footprints.add(hero, &ground.walk);
    let start = space::centre(level.start);
    let is_due = f64::from(clock.seconds()) >= config.maze_fight.hunter_seconds
        && space::centre(hero).distance(start) > HEAD_START;
    if let Some(hunter) = hunt.waiting.take_if(|_| is_due) {
        commands.spawn(new_monster(
            hunter.into(),
            &content,
            start,
            Mood::startled_for(HOWLING_SECONDS),
        ));
        commands.write_message(Cue(CueKind::Howl, start));
        notices.tell(Notice::HunterSetsOut);
    }
    let hunters = monsters
        .iter()
        .filter(|(_, _, it, _)| content.monsters[&it.species.id].follows_footprints());
    let Some((_, entity, _, &Body { at, .. })) = hunters.min_by_key(|(id, ..)| **id) else {
        return;
    };
    hunt.hurry.take_if(|timer| timer.tick(TICK).is_finished());
    if hunt.lost.take_if(|timer| timer.tick(TICK).is_finished()).is_some() {
        commands.write_message(Cue(CueKind::Howl, at));
    }
    if has_looped {
        stats.loops = stats.loops.saturating_add((!hunt.has_lost_the_trail()).into());
        hunt.lost = Some(Timer::from_seconds(LOST_SECONDS, TimerMode::Once));
        notices.tell(Notice::HunterLostTrail);
    }
    if let Some(reached) = hunt.newest_footprint_near(at, &ground) {
        hunt.footprints.erase_before(reached);
    }
    let is_underfoot = |snare: &&mut Snare| {
        !snare.is_sprung && space::centre(snare.tile).distance(at) <= SNARE_REACH
    };
    if let Some(snare) = hunt.snares.iter_mut().find(is_underfoot) {
        snare.is_sprung = true;
        commands.write_message(Hit::new(HitSource::Snare, entity, SNARE_HEARTS, at));
        commands.write_message(Cue(CueKind::Snare, space::centre(snare.tile)));
    }
}
