//! Monsters notice the hero, hunt, and choose their attacks, each as its species says.

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_rapier2d::prelude::Velocity;

use super::{
    Monster, Mood,
    detours::{Detour, Detours},
    pathfinding::PathsToHero,
    summoning::{Caller, OtherMonster},
    tiring,
};
use crate::{
    content::{
        monster::{OwnState, Species},
        verbs::moves::{HeroView, Stance, Steering},
    },
    game::{
        core::{
            cues::{Cue, CueKind, SoundCue},
            rules::ActiveContent,
            schedule::TICK,
            space,
            space::TILE,
        },
        plugin::CurrentLevel,
        sim::{
            actors::ActorId,
            boards::mined_rooms::MinedRoom,
            combat::{
                attacks::{Attacker, Swing},
                conditions::Conditions,
                health::{Defence, Health, HitSource},
                zone::turned,
            },
            hero::{Hero, inventory::Inventory, powers::HeroPowers, sight::Sight},
            physics::Body,
            steering::slip_round_corners,
            terrain::{
                footing::{Footing, is_hidden},
                ground::Ground,
            },
        },
    },
    levels::{grid::Distances, terrain::Traits},
};

const STARTLED_SECONDS: f32 = 0.35;
/// The cosines of the angles within which the hero watches a monster, and a monster faces its target.
const WATCHING_COSINE: f32 = 0.35;
const FACING_COSINE: f32 = 0.9;
/// The share of its speed at which a monster searches that has lost track of the hero.
const SEARCHING_PACE: f32 = 0.7;

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Hunter {
    id: &'static ActorId,
    monster: &'static mut Monster,
    body: &'static Body,
    health: &'static Health,
    conditions: &'static mut Conditions,
    defence: &'static mut Defence,
    attacker: &'static mut Attacker,
    velocity: &'static mut Velocity,
}

/// A hero, as the monsters hunt it.
#[derive(QueryData)]
pub(crate) struct HuntedHero {
    id: &'static ActorId,
    hero: &'static Hero,
    inventory: &'static Inventory,
    sight: &'static Sight,
    body: &'static Body,
    footing: &'static Footing,
    attacker: &'static Attacker,
    defence: &'static Defence,
}

/// The facts on which one hunting monster decides.
#[derive(Clone, Copy)]
struct Hunt<'a> {
    species: &'a Species,
    ground: &'a Ground,
    paths: &'a Distances,
    hero: &'a Body,
    hero_facing: Vec2,
    sees_hero: bool,
    other_monsters: &'a [OtherMonster],
    /// The board that the monster stands on.
    board: Option<&'a MinedRoom>,
    /// Where it goes in place of the hero: to a flag, or to the next footprint.
    detour: Option<Detour>,
    /// In an arena no monster loses interest, even while hedges shut the hero in.
    is_in_arena: bool,
}

/// Each monster hunts the nearest hero. It decides alone, so their order does not matter.
pub(crate) fn drive_monsters(
    content: Res<ActiveContent>,
    level: Res<CurrentLevel>,
    detours: Detours,
    ground: Res<Ground>,
    powers: HeroPowers,
    heroes: Query<HuntedHero, Without<Monster>>,
    mut monsters: Query<Hunter>,
    mut cues: MessageWriter<Cue>,
    mut sounds: MessageWriter<SoundCue>,
    mut paths: Local<PathsToHero>,
) {
    if ground.is_changed() {
        *paths = default();
    }
    let flags = detours.flags();
    let is_one_room = level.is_arena() || level.minefield().is_some();
    let other_monster = |it: HunterReadOnlyItem| OtherMonster {
        id: *it.id,
        at: it.body.at,
        wants_mending: it.health.wounds > 0 && it.monster.can_be_mended(&content),
        summoner: it.monster.summoner,
    };
    let other_monsters: Vec<_> = monsters.iter().map(other_monster).collect();
    let heroes: Vec<_> = heroes
        .iter()
        .sort::<&ActorId>()
        .map(|hero| (powers.of(hero.hero, hero.inventory).seconds_between_blows(), hero))
        .collect();
    for mut hunter in &mut monsters {
        let (species, at) = (&*content.species(&hunter.monster.species), hunter.body.at);
        let nearest = heroes.iter().min_by(|(_, a), (_, b)| {
            a.body.at.distance_squared(at).total_cmp(&b.body.at.distance_squared(at))
        });
        let Some(&(swing_seconds, ref hunted)) = nearest else { return };
        let (hero, hero_facing, sight) = (hunted.body, hunted.hero.facing, hunted.sight);
        let hero_parts = (hero, hunted.footing, hunted.attacker, hunted.defence);
        // No path leads to a hero who is over a pit.
        let hero_tile = Some(space::tile_at(hero.at))
            .filter(|&tile| ground.walk.is_floor(tile))
            .unwrap_or(hunted.footing.last_safe);
        // Sight is symmetric, so a monster on a tile that the hero sees can see the hero.
        let sees_hero = sight.sees(space::tile_at(at)) && !is_hidden(&ground, hero_parts, at);
        let notices_hero =
            (sees_hero || species.hears) && at.distance(hero.at) <= species.notices_within * TILE;
        if hunter.rouse(notices_hero) {
            sounds.write_batch(species.sound.clone().map(SoundCue));
        }
        let is_tired = hunter.monster.is_tired(species, swing_seconds);
        if is_tired {
            let HunterItem { monster, defence, attacker, conditions, .. } = &mut hunter;
            if tiring::rest(monster, defence, attacker, conditions) {
                cues.write(Cue(CueKind::Stun, at));
            }
        }
        hunter.monster.keep_track(sees_hero || hunter.conditions.is_stunned());
        let is_free = hunter.attacker.is_ready()
            && !hunter.conditions.is_stunned()
            && hunter.monster.dive.is_none();
        let walk = match &mut hunter.monster.mood {
            Mood::Hunting(_) if is_tired && species.flies => {
                let paths = paths.around(hero_tile, &ground, true, is_one_room);
                tiring::glide(&mut hunter.monster, at, &ground, paths)
            }
            Mood::Hunting(_) if is_free => {
                let paths = paths.around(hero_tile, &ground, species.flies, is_one_room);
                let walk = hunter.hunt(&Hunt {
                    species,
                    ground: &ground,
                    paths,
                    hero,
                    hero_facing,
                    sees_hero,
                    other_monsters: &other_monsters,
                    board: detours.board_under(at),
                    detour: detours.of(species, [at, hero.at], sees_hero, &flags),
                    is_in_arena: level.is_arena(),
                });
                cues.write_batch(hunter.attacker.swing.is_some().then_some(Cue(CueKind::Warn, at)));
                walk
            }
            Mood::Hunting(clock) => {
                clock.reset();
                Vec2::ZERO
            }
            _ => Vec2::ZERO,
        };
        hunter.settle_stance();
        // Left alone, a body at rest can sleep.
        let velocity = walk + hunter.defence.recoil();
        hunter.velocity.set_if_neq(Velocity::linear(velocity));
    }
}

impl HunterItem<'_, '_> {
    /// Moves the monster's mood on toward hunting. Returns whether it has just woken.
    fn rouse(&mut self, notices_hero: bool) -> bool {
        let was_unaware = self.monster.mood == Mood::Unaware;
        match &mut self.monster.mood {
            Mood::Unaware if self.defence.was_hit_within(2.0 * TICK.as_secs_f32()) => {
                self.attacker.stagger();
                self.monster.mood = Mood::Hunting(default());
            }
            Mood::Unaware if notices_hero => {
                self.monster.mood = Mood::startled_for(STARTLED_SECONDS)
            }
            Mood::Startled(timer) | Mood::Entering(timer) => {
                if timer.tick(TICK).is_finished() {
                    self.monster.mood = Mood::Hunting(default());
                }
            }
            Mood::Unaware | Mood::Hunting(_) => {}
        }
        // The hero stands still for an entrance, so that is no time to get ready in.
        let is_alert = matches!(self.monster.mood, Mood::Startled(_) | Mood::Hunting(_));
        self.monster.alert_seconds =
            if is_alert { self.monster.alert_seconds + TICK.as_secs_f32() } else { 0.0 };
        was_unaware && is_alert
    }

    /// Lets blows reach a monster that is striking, stunned or not hunting, and makes them pass
    /// through one that is underground or making its entrance.
    fn settle_stance(&mut self) {
        let has_struck = self.attacker.swing.is_some() && self.attacker.winding_up().is_none();
        if self.monster.dive.is_some() {
            self.monster.stance = Stance::Underground;
        } else if has_struck || self.conditions.is_stunned() || !self.monster.mood.is_hunting() {
            self.monster.stance = Stance::Open;
        }
        self.defence.is_dodging = self.monster.stance == Stance::Underground
            || matches!(self.monster.mood, Mood::Entering(_));
    }

    /// Begins an attack, or returns the velocity at which it walks.
    fn hunt(&mut self, hunt: &Hunt) -> Vec2 {
        let (Hunt { species, hero, .. }, at) = (*hunt, self.body.at);
        let (hero_view, toward) =
            (self.hero_view(hunt), (hero.at - at).normalize_or(self.monster.facing));
        let monster = &mut *self.monster;
        (monster.stance, monster.facing) =
            (species.stance(&hero_view), turn(monster.facing, toward, species.turn_degrees));
        let has_path = hunt.paths.at(space::tile_at(at)).is_some();
        if hunt.detour == Some(Detour::Wait) {
            return Vec2::ZERO;
        }
        let is_heard = species.hears && hero_view.tiles <= species.notices_within;
        let never_rests = hunt.is_in_arena || species.follows_footprints();
        if !(has_path || hero_view.is_in_sight || is_heard || never_rests) {
            monster.mood = Mood::Unaware;
            return Vec2::ZERO;
        }
        let (is_off_guard, pace) =
            (monster.is_off_guard(species), species.pace_in(monster.phase) * (1.0 + monster.rage));
        // The monster is surprised by a hero who appears out of hiding.
        if is_off_guard && hunt.sees_hero {
            return Vec2::ZERO;
        }
        let caller = Caller { id: *self.id, generation: monster.generation, at };
        let own = OwnState {
            attacks_made: monster.attacks_made,
            phase: monster.phase,
            is_new_phase: monster.last_attack_phase != Some(monster.phase),
            alert_seconds: monster.alert_seconds,
            is_of_use: &|special| {
                caller.has_use_for(
                    special,
                    hunt.other_monsters,
                    hunt.board,
                    space::tile_at(hero.at),
                )
            },
        };
        if let Some(tactic) = species
            .choose_attack(&hero_view, &own)
            .filter(|_| monster.facing.dot(toward) >= FACING_COSINE)
        {
            let damage = (species.damage as f32 * tactic.damage_share).ceil() as u32;
            let damage = damage + u32::from(monster.rage > 0.0 && damage > 0);
            let swing = Swing::announced(
                tactic.attack.clone(),
                monster.facing,
                damage,
                species.windup_of(tactic),
                tactic.recovery_seconds / pace,
            );
            self.attacker.swing = Some(Swing {
                target: hero.at,
                ..swing.by(HitSource::Monster(monster.species.id.clone()))
            });
            monster.attacks_made += 1;
            monster.last_attack_phase = Some(monster.phase);
            return Vec2::ZERO;
        }
        self.walk(hunt, &hero_view, toward, pace * if is_off_guard { SEARCHING_PACE } else { 1.0 })
    }

    fn hero_view(&mut self, hunt: &Hunt) -> HeroView {
        let (Hunt { species, ground, hero, sees_hero, .. }, at) = (*hunt, self.body.at);
        let open = if species.flies { &ground.shots } else { &ground.safe };
        HeroView {
            tiles: at.distance(hero.at) / TILE,
            is_in_sight: sees_hero && space::is_clear(&ground.shots, at, hero.at),
            is_open: space::is_passable(open, at, hero.at, hero.radius - 0.5),
            is_across_hazard: !space::is_clear(
                open,
                at,
                hero.at.move_towards(at, hero.radius + self.body.collision_radius()),
            ),
            seconds_hunting: if let Mood::Hunting(clock) = &mut self.monster.mood {
                clock.tick(TICK).elapsed_secs()
            } else {
                0.0
            },
            is_watching: sees_hero
                && hunt.hero_facing.dot((at - hero.at).normalize_or_zero()) > WATCHING_COSINE,
            is_robbed: self.monster.loot > 0,
        }
    }

    fn walk(&self, hunt: &Hunt, hero_view: &HeroView, to_hero: Vec2, pace: f32) -> Vec2 {
        let (Hunt { species, ground, paths, hero, .. }, at) = (*hunt, self.body.at);
        let (tile, radius) = (space::tile_at(at), self.body.collision_radius());
        let Steering { toward, sideways, onward } = species.steer(hero_view);
        let next =
            if onward < 0.0 { paths.uphill(tile, &ground.safe) } else { paths.downhill(tile) };
        // Across a chasm it can only stand and shoot, and in a dead end only cower.
        let goal = if paths.at(tile).is_some() && onward >= 0.0 { hero.at } else { at };
        let along = (next.map_or(goal, space::centre) - at).normalize_or_zero() * onward.abs();
        let heading = (to_hero * toward + to_hero.perp() * sideways + along).normalize_or(along);
        let (heading, pace) = match hunt.detour {
            Some(Detour::Go { to, pace: share }) => ((to - at).normalize_or_zero(), pace * share),
            _ => (heading, pace),
        };
        // Only the way to the hero may cross spikes, and only if no other way is near.
        let is_harmless = |point| species.flies || !ground.under(point).has(Traits::HURTS);
        let heading =
            if is_harmless(at) && !is_harmless(at + heading * radius) { along } else { heading };
        let (open, wading) =
            if species.flies { (&ground.shots, 1.0) } else { (&ground.safe, ground.pace(at)) };
        slip_round_corners(
            open,
            at,
            radius,
            heading * pace * wading.min(self.conditions.pace()) * species.speed * TILE,
        )
    }
}

/// One tick's turn toward a direction, at this many degrees a second or, for 0, at once.
fn turn(facing: Vec2, toward: Vec2, degrees: f32) -> Vec2 {
    let (wanted, most) = (
        ops::atan2(facing.perp_dot(toward), facing.dot(toward)),
        degrees.to_radians() * TICK.as_secs_f32(),
    );
    if degrees == 0.0 || wanted.abs() <= most {
        toward
    } else {
        turned(most.copysign(wanted)).rotate(facing).normalize()
    }
}
