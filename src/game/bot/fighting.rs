//! Whom the bot fights, where it stands for that, and when it swings. It knows no monster by name,
//! only what each shows and what a boss's advice says.

use std::{borrow::Cow, cell::LazyCell};

use bevy::{prelude::*, time::Stopwatch};
use rand::RngExt;

use super::{Bot, Goal, lures};
use crate::{
    config::skill::BoardStyle,
    content::{
        Content,
        attack::{Attack, SpecialAction},
        boss::WeaknessKind,
        inflicts::Inflicts,
        monster::Species,
        verbs::moves::Stance,
    },
    game::{
        core::{
            commands::HeroCommand,
            cues::{Cue, CueKind},
            rules::ActiveContent,
            schedule::TICK,
            space,
            space::TILE,
        },
        sim::{
            actors::ActorId,
            boards::mined_rooms::MinedRoom,
            hero,
            hero::{Hero, inventory::Inventory, powers::HeroPowers},
            monsters::{
                Mood,
                ambush::Ambush,
                foes::{FoeItem, Foes},
            },
            physics::Body,
            terrain::{exit::Exit, ground::Ground},
        },
    },
    levels::grid::{Area, Distances, Pos},
};

/// Steps that the bot goes out of its way for a monster.
const PURSUIT: u32 = 14;
/// A weapon that reaches this many tiles is used from afar.
const RANGED: f32 = 4.0;
/// Seconds for which the bot goes on after a monster that has slipped out of sight.
const MEMORY_SECONDS: f32 = 1.5;
/// The bot gives up on monsters after this many seconds without a hit, and tries again after the
/// same time.
const PATIENCE_SECONDS: f32 = 10.0;
/// After this many seconds without a hit the bot closes in, because its shots may be clipping a
/// corner.
const MISSING_SECONDS: f32 = 4.0;
/// If a rushing bot has not moved two tiles in the first number of seconds, it fights the monsters
/// in its way for the second.
const BLOCKED_SECONDS: [f32; 2] = [3.0, 8.0];
/// If the bot has managed no ambush in the first number of seconds, as when all cover is trampled,
/// it fights in the open for the second.
const HIDING_SECONDS: [f32; 2] = [30.0, 10.0];
/// If a boss has not run into a pillar for this many seconds, the bot stops luring it and uses its
/// weapon.
const LURING_SECONDS: f32 = 90.0;
/// Tiles within which a boss's brood is dealt with first.
const BROOD_TILES: f32 = 3.5;

#[derive(Default)]
pub(super) struct Fight {
    last_seen: Option<(Pos, Timer)>,
    /// Where a boss that is still alive was when it last hunted the hero.
    lost_boss: Option<Pos>,
    /// The monster that the bot has seen turn to stone, and keeps its back to.
    stone_monster: Option<ActorId>,
    /// The time since a monster was last hit, for as long as any is about or is being followed.
    since_last_hit: Stopwatch,
    /// The time since the fight began, or a boss last lay stunned.
    since_boss_stunned: Stopwatch,
    /// Where the bot has been held up among monsters, and for how long.
    held_up: (Vec2, Stopwatch),
    /// Runs while the bot fights what stands in its way.
    clearing: Option<Timer>,
}

impl Fight {
    /// Whether monsters keep the bot from moving on. Call this once a tick.
    fn is_blocked(&mut self, at: Vec2) -> bool {
        let [patience, clearing] = BLOCKED_SECONDS;
        self.clearing.take_if(|timer| timer.tick(TICK).is_finished());
        if at.distance(self.held_up.0) > 2.0 * TILE {
            self.held_up = (at, default());
        } else if self.held_up.1.tick(TICK).elapsed_secs() > patience {
            self.clearing = Some(Timer::from_seconds(clearing, TimerMode::Once));
        }
        self.clearing.is_some()
    }
}

pub(super) fn fight(
    foes: Foes,
    content: Res<ActiveContent>,
    ground: Res<Ground>,
    exit: Res<Exit>,
    powers: HeroPowers,
    hero: Single<(&Hero, &Inventory, &Body)>,
    rooms: Query<&MinedRoom>,
    ambushes: Query<&Ambush>,
    mut cues: MessageReader<Cue>,
    mut bot: ResMut<Bot>,
) {
    if cues.read().filter(|cue| matches!(cue.0, CueKind::Hit | CueKind::Slay)).count() > 0 {
        bot.fight.since_last_hit.reset();
    }
    let (hero, inventory, &Body { at, .. }) = *hero;
    let here = space::tile_at(at);
    let awake: Vec<_> = foes
        .apparent(at)
        .filter(|foe| {
            let species = &content.monsters[&foe.monster.species.id];
            (foe.monster.mood != Mood::Unaware || species.is_boss) && !species.follows_footprints()
        })
        .collect();
    bot.fight.last_seen.take_if(|(pos, memory)| memory.tick(TICK).is_finished() || *pos == here);
    let hunting_boss = awake.iter().find(|foe| {
        foe.monster.mood.is_hunting() && content.monsters[&foe.monster.species.id].is_boss
    });
    bot.fight.lost_boss = hunting_boss
        .map(|boss| space::tile_at(boss.body.at))
        .or(bot.fight.lost_boss)
        .filter(|&pos| pos != here && matches!(*exit, Exit::Guarded(_)));
    bot.is_fighting = !awake.is_empty();
    if awake.is_empty() {
        // The way to a monster may lead out of its sight, and the way to explore back into it.
        if bot.fight.last_seen.is_some() {
            bot.fight.since_last_hit.tick(TICK);
        }
        let waiting = ambushes.iter().any(Ambush::is_shut).then_some(Goal::Stay);
        let go = |pos| Goal::Go(space::centre(pos));
        let last_seen = bot.fight.last_seen.as_ref().map(|&(pos, _)| pos);
        bot.goal = last_seen.map(go).or(waiting).or(bot.fight.lost_boss.map(go));
        return;
    }
    if awake
        .iter()
        .any(|foe| foe.conditions.is_stunned() && content.monsters[&foe.monster.species.id].is_boss)
    {
        bot.fight.since_boss_stunned.reset();
    }
    let [hiding, in_the_open] = HIDING_SECONDS;
    let (attack, since_boss_stunned) = (
        powers.of(hero, inventory).attack(),
        bot.fight.since_boss_stunned.tick(TICK).elapsed_secs(),
    );
    let duel = Duel {
        content: &content,
        ground: &ground,
        at,
        reach: attack.reach() * TILE,
        is_heavy: attack.inflicts.push >= Inflicts::HEAVY_PUSH,
        is_missing: bot.fight.since_last_hit.elapsed_secs() > MISSING_SECONDS,
        hides: since_boss_stunned % (hiding + in_the_open) < hiding,
        lures_to_pillars: since_boss_stunned < LURING_SECONDS,
    };
    let (play_style, can_hurt) =
        (bot.play_style.clone(), awake.iter().any(|foe| duel.can_hurt(foe)));
    let has_given_up = bot.fight.since_last_hit.tick(TICK).elapsed_secs()
        % (2.0 * PATIENCE_SECONDS)
        > PATIENCE_SECONDS;
    if can_hurt && bot.dice.random_bool((TICK.as_secs_f64() / play_style.swing_delay).min(1.0)) {
        bot.presses.push(HeroCommand::Attack);
    }
    if (play_style.rushes && !bot.fight.is_blocked(at) || has_given_up)
        && !ambushes.iter().any(Ambush::is_shut)
        && !awake.iter().any(|foe| duel.species(foe).is_boss)
    {
        (bot.goal, bot.fight.last_seen) = (None, None);
        return;
    }
    let room = rooms.iter().find(|room| room.holds(here));
    let nearest_within = |tiles: f32| {
        awake
            .iter()
            .filter(|foe| duel.weakness(foe).is_none() && foe.gap(at) < tiles * TILE)
            .min_by(|a, b| a.gap(at).total_cmp(&b.gap(at)))
    };
    let armoured =
        awake.iter().find(|foe| duel.weakness(foe).is_some() && foe.monster.mood != Mood::Unaware);
    let post = match armoured {
        Some(_) if let Some(brood) = nearest_within(BROOD_TILES) => Some(duel.approach(brood)),
        Some(boss) if boss.conditions.is_stunned() => Some(duel.approach(boss)),
        Some(boss) if duel.weakness(boss) == Some(WeaknessKind::Brood) => {
            nearest_within(f32::INFINITY).map(|brood| duel.approach(brood))
        }
        Some(boss) => duel.weakness(boss).and_then(|weakness_kind| {
            lures::goal_against_weakness(weakness_kind, boss, &duel, room)
        }),
        None if nearest_within(1.1).is_some()
            || has_given_up
            || play_style.boards == BoardStyle::Ignore =>
        {
            None
        }
        None => room.and_then(|room| {
            let walkers = awake.iter().filter(|foe| duel.species(foe).treads());
            let nearest = walkers.min_by(|a, b| a.gap(at).total_cmp(&b.gap(at)))?;
            if duel.species(nearest).seeks_flags {
                return None;
            }
            if duel.species(nearest).skips_mines {
                return lures::before_a_flag(nearest.body, &duel, room);
            }
            // The bot lets the monsters come, and reads the numbers meanwhile.
            lures::behind_a_flag(nearest.body, &duel, room).or((room.flags_in_hand() > 0
                && room.has_mines_left()
                && nearest.attacker.swing.is_none())
            .then_some(Goal::Stay))
        }),
    };
    bot.goal = post.or_else(|| {
        let target = duel.choose_target(&awake, play_style.plans)?;
        bot.fight.last_seen = Some((
            space::tile_at(target.body.at),
            Timer::from_seconds(MEMORY_SECONDS, TimerMode::Once),
        ));
        if target.monster.stance == Stance::Stone {
            (bot.fight.stone_monster, bot.aim) = (Some(*target.id), at - target.body.at);
        }
        // The bot waits for the monster that it keeps its back to to come up behind it, unless that
        // attacks from afar or lies stunned.
        let is_coming = !target.conditions.is_stunned()
            && (target.attacker.swing.is_none() || !duel.is_missing);
        let waits = bot.fight.stone_monster == Some(*target.id) && is_coming;
        Some(if waits { Goal::Stay } else { duel.approach(target) })
    });
    bot.goal = bot.goal.or(ambushes.iter().any(Ambush::is_shut).then_some(Goal::Stay));
}

/// The hero's side of a fight. Lengths are in world units.
pub(super) struct Duel<'a> {
    content: &'a Content,
    pub(super) ground: &'a Ground,
    pub(super) at: Vec2,
    pub(super) reach: f32,
    is_heavy: bool,
    is_missing: bool,
    /// Whether the bot tries for an ambush where one is needed.
    hides: bool,
    lures_to_pillars: bool,
}

impl Duel<'_> {
    pub(super) fn species(&self, foe: &FoeItem) -> Cow<'_, Species> {
        self.content.species(&foe.monster.species)
    }

    /// What opens a monster's armour, if that is worth trying for. Otherwise the weapon must wear
    /// it down.
    fn weakness(&self, foe: &FoeItem) -> Option<WeaknessKind> {
        let species = &self.content.monsters[&foe.monster.species.id];
        let can_meet_a_pillar = |attack: &Attack| attack.rush().is_some() && !attack.breaks_walls;
        species.weakness_in(foe.monster.phase).filter(|weakness_kind| match weakness_kind {
            WeaknessKind::Ambush => self.hides && species.closes_in(),
            WeaknessKind::Mine => species.can_be_led(),
            WeaknessKind::Snare => false,
            WeaknessKind::Chord | WeaknessKind::Brood | WeaknessKind::Dig => true,
            WeaknessKind::Pillar => {
                self.lures_to_pillars
                    && species.attacks.iter().any(|it| can_meet_a_pillar(&it.attack))
            }
        })
    }

    fn is_shielded(&self, foe: &FoeItem) -> bool {
        let species = self.species(foe);
        !self.is_heavy
            && foe.monster.is_shielding(&species, foe.attacker, foe.conditions)
            && foe.monster.shields_from(&species, self.at - foe.body.at)
    }

    fn is_in_line(&self, foe: &FoeItem) -> bool {
        space::is_clear(&self.ground.shots, self.at, foe.body.at)
    }

    /// Whether a swing would hurt this monster now. A swing gives a hidden hero away, so the bot
    /// makes none at a boss that must be ambushed and is on guard.
    fn can_hurt(&self, foe: &FoeItem) -> bool {
        let is_on_guard = self.weakness(foe) == Some(WeaknessKind::Ambush)
            && !foe.conditions.is_stunned()
            && !foe.monster.is_off_guard(&self.species(foe));
        foe.gap(self.at) <= self.reach
            && foe.is_open()
            && self.is_in_line(foe)
            && !self.is_shielded(foe)
            && !is_on_guard
    }

    /// Returns the nearest monster that the bot can walk to or hit. A bot that plans counts a
    /// healer or a summoner as nearer.
    fn choose_target<'f, 'w, 's>(
        &self,
        foes: &'f [FoeItem<'w, 's>],
        plans: bool,
    ) -> Option<&'f FoeItem<'w, 's>> {
        let here = space::tile_at(self.at);
        let steps = LazyCell::new(|| {
            Distances::cheapest(Area::around(here, PURSUIT as i32), here, |pos| {
                self.ground.cost(pos)
            })
        });
        let effort = |foe: &FoeItem| {
            let is_direct =
                self.can_hurt(foe) || space::is_clear(&self.ground.safe, self.at, foe.body.at);
            let steps = if is_direct {
                foe.gap(self.at) / TILE
            } else {
                let near = steps.at(space::tile_at(foe.body.at)).filter(|&steps| steps <= PURSUIT);
                // A boss that is awake may never come to the hero, so no way to it is too long.
                let must_be_met = self.species(foe).is_boss && foe.monster.mood.is_hunting();
                near.or(must_be_met.then_some(2 * PURSUIT))? as f32
            };
            let is_support = self.species(foe).attacks.iter().any(|it| {
                it.attack.special.as_ref().is_some_and(|special| *special != SpecialAction::Die)
            });
            Some(steps - if plans && is_support { 3.0 } else { 0.0 })
        };
        foes.iter()
            .filter_map(|foe| Some((effort(foe)?, foe)))
            .min_by(|(a, _), (b, _)| a.total_cmp(b))
            .map(|(_, foe)| foe)
    }

    /// Chooses where to go against a monster: to the edge of the weapon's reach, round a shield or,
    /// with a ranged weapon, back from a monster that comes close.
    pub(super) fn approach(&self, foe: &FoeItem) -> Goal {
        let (gap, away) = (foe.gap(self.at), (self.at - foe.body.at).normalize_or(Vec2::X));
        let step = |ways: &[Vec2]| {
            let places = ways.iter().map(|way| self.at + way.normalize_or_zero() * TILE);
            places
                .into_iter()
                .find(|&place| space::is_passable(&self.ground.safe, self.at, place, hero::RADIUS))
                .map_or(Goal::Stay, Goal::Go)
        };
        let round = away.perp() * foe.monster.facing.perp_dot(away).signum();
        match () {
            () if !self.is_in_line(foe) || !self.ground.under(self.at).is_safe() => {
                Goal::Go(foe.body.at)
            }
            () if self.is_shielded(foe) && gap < 1.3 * TILE => step(&[round - away * 0.3, -round]),
            () if self.is_shielded(foe) || gap > 0.8 * self.reach => Goal::Go(foe.body.at),
            () if self.is_missing && self.can_hurt(foe) && gap > TILE => Goal::Go(foe.body.at),
            () if self.reach > RANGED * TILE
                && gap < 2.2 * TILE
                && foe.is_open()
                && !foe.conditions.is_stunned() =>
            {
                step(&[away, away + away.perp(), away - away.perp()])
            }
            () => Goal::Stay,
        }
    }
}
