//! A file in `monsters/`. `docs/monsters.md` explains each key.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::{
    attack::{ATTACK_RANGE, Attack, SpecialAction},
    biome::Habitat,
    boss::{Phase, Weakness, WeaknessKind},
    quirks::Quirks,
    reader::Reader,
    verbs::moves::{self, Evasion, HeroView, Movement, Stance, Steering},
};
use crate::{art::CreatureKind, levels::id::Id};

/// No attack lands sooner than this after a monster has noticed the hero.
const GRACE_SECONDS: f32 = 1.0;

/// One kind of monster. Lengths are in tiles.
#[derive(Clone)]
pub(crate) struct Species {
    pub(crate) name: String,
    /// How to fight it, for the player.
    pub(crate) advice: Option<String>,
    /// The picture's name. It has two steps, a wind-up and perhaps a stunned pose, or one still
    /// frame.
    pub(crate) picture: Id,
    /// The picture that is shown in its place while the monster waits, is underground or is stone.
    pub(crate) disguise: Option<Id>,
    /// Whether its disguise passes for something worth fetching, which fools the bot as it does a player.
    pub(crate) looks_like_loot: bool,
    /// Its cry when it notices the hero.
    pub(crate) sound: Option<Id>,
    pub(crate) habitat: Habitat,
    pub(crate) met_in: MetIn,
    /// How much of a group's budget one of it takes.
    pub(crate) cost: f32,
    /// How far through its biome, from 0 to 1, it is first met.
    pub(crate) debut: f32,
    /// The monsters that it forms groups with.
    pub(crate) allies: Vec<Id>,
    /// A boss guards an arena or a run's treasure, and is met nowhere else.
    pub(crate) is_boss: bool,
    /// The act that a boss is written for, from 1 to 3.
    pub(super) act: f32,
    pub(crate) health: u32,
    pub(crate) speed: f32,
    pub(crate) damage: u32,
    pub(crate) windup_seconds: f32,
    pub(crate) radius: f32,
    /// The share of a hit's push that it takes.
    pub(crate) knockback: f32,
    /// Whether a hit breaks off its attack.
    pub(crate) flinches: bool,
    /// Whether it flies, so that pits, water and spikes do not affect it.
    pub(crate) flies: bool,
    /// Whether it passes over an armed mine unharmed, unless it is knocked onto it.
    pub(crate) skips_mines: bool,
    /// Whether it makes for a flag anywhere on its board, in place of the hero.
    pub(crate) seeks_flags: bool,
    /// Whether it notices the hero through walls.
    pub(crate) hears: bool,
    pub(crate) notices_within: f32,
    /// The degrees that it turns in a second. With 0 it turns at once.
    pub(crate) turn_degrees: f32,
    pub(crate) quirks: Quirks,
    pub(crate) weakness: Option<Weakness>,
    /// The later phases of its fight, in the order in which they come.
    pub(crate) phases: Vec<Phase>,
    /// Its way of moving. This is `None` only while its file has a mistake.
    movement: Option<Arc<dyn Movement>>,
    /// Its attacks. It makes the first whose conditions hold.
    pub(crate) attacks: Vec<Tactic>,
}

/// Where a monster is drawn.
#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum MetIn {
    Rooms,
    /// It joins the waves on a board.
    Waves,
    /// It lives in mazes whose walls can be cut.
    Mazes,
    /// It is a maze's hunter.
    Hunt,
}

/// An attack, and when a monster makes it.
#[derive(Clone)]
pub(crate) struct Tactic {
    pub(crate) attack: Attack,
    /// The share of the monster's damage that it deals, rounded up.
    pub(crate) damage_share: f32,
    pub(crate) recovery_seconds: f32,
    /// The wind-up of this attack. With 0 the monster's own applies.
    windup_seconds: f32,
    beyond: f32,
    sight: Sight,
    /// The phases in which the attack is made, counted from 1. Empty means all of them.
    phases: Vec<i32>,
    /// The attack is no longer made once the monster has made this many attacks. 0 is for ever.
    times: u32,
    pub(super) within: f32,
    needs_room: bool,
    pub(super) after_seconds: f32,
    pub(super) every: u32,
    /// Whether the attack is also due as the first of each phase, whatever `every` says.
    opens_phase: bool,
}

/// Whether the monster must see the hero.
#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Sight {
    Needed,
    Any,
    Lost,
}

/// The monster's own state, which it considers together with its view of the hero to choose an
/// attack.
pub(crate) struct OwnState<'a> {
    pub(crate) attacks_made: u32,
    /// The phase of the fight, counted from 0.
    pub(crate) phase: usize,
    /// Whether it has yet to attack in this phase.
    pub(crate) is_new_phase: bool,
    /// Seconds since it noticed the hero.
    pub(crate) alert_seconds: f32,
    pub(crate) is_of_use: &'a dyn Fn(&SpecialAction) -> bool,
}

impl Species {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let name = keys.name();
        let picture = keys.creature_picture(CreatureKind::Monster);
        if let Some((_, strip)) =
            picture.as_ref().filter(|(_, strip)| ![1, 3, 4].contains(&strip.frames()))
        {
            let (frames, side) = (strip.frames(), strip.side());
            let help = format!("make it {}×{side} pixels: two steps and a wind-up", 3 * side);
            keys.refuse("picture", format!("the picture has {frames} frames, not 3, 4 or 1"), help);
        }
        let mut phases = keys.sections("phases", Phase::read);
        phases.sort_by(|a, b| b.below.total_cmp(&a.below));
        let weakness = keys.section_if_given("weakness", Weakness::read);
        if weakness.is_none() && phases.iter().any(|phase| phase.weak_to.is_some()) {
            keys.refuse(
                "phases",
                "a phase has `weak_to`, but the monster has no armour to open",
                "add a section [weakness], or take `weak_to` away",
            );
        }
        Self {
            name,
            advice: keys.sentence("advice"),
            picture: picture.map(|(name, _)| name).unwrap_or_default(),
            disguise: keys.picture_under("disguise", false).map(|(name, _)| name),
            looks_like_loot: keys.switch("looks_like_loot", false),
            sound: keys.sound(),
            habitat: keys.habitat(),
            met_in: keys.choice("met_in", "rooms"),
            cost: keys.number("cost", 0.25..=10.0, Some(1.0)),
            debut: keys.number("debut", 0.0..=1.0, Some(0.0)),
            allies: keys.monsters("allies"),
            is_boss: keys.switch("boss", false),
            act: keys.number("act", 1.0..=3.0, Some(2.0)),
            health: keys.whole("health", 1..=1000, None) as u32,
            speed: keys.number("speed", 0.5..=15.0, Some(3.0)),
            damage: keys.whole("damage", 0..=30, Some(1)) as u32,
            windup_seconds: keys.number("windup_seconds", 0.1..=5.0, Some(0.5)),
            radius: keys.number("radius", 0.2..=1.5, Some(0.34)),
            knockback: keys.number("knockback", 0.0..=3.0, Some(1.0)),
            flinches: keys.switch("flinches", true),
            flies: keys.switch("flies", false),
            skips_mines: keys.switch("skips_mines", false),
            seeks_flags: keys.switch("seeks_flags", false),
            hears: keys.switch("hears", false),
            notices_within: keys.number("notices_within", 1.0..=12.0, Some(7.5)),
            turn_degrees: keys.number("turn_degrees", 0.0..=720.0, Some(0.0)),
            quirks: Quirks::read(keys),
            weakness,
            phases,
            movement: keys.section("move", |keys| keys.verb(&moves::VERBS)).flatten(),
            attacks: keys.sections("attacks", Tactic::read),
        }
    }

    pub(crate) fn steer(&self, hero: &HeroView) -> Steering {
        self.movement.as_ref().map(|movement| movement.steer(hero)).unwrap_or_default()
    }

    pub(crate) fn stance(&self, hero: &HeroView) -> Stance {
        self.movement.as_ref().map(|movement| movement.stance(hero)).unwrap_or_default()
    }

    /// Whether the monster comes at the hero on foot.
    pub(crate) fn treads(&self) -> bool {
        !self.flies && self.closes_in()
    }

    /// Whether its way of moving takes it right up to the hero.
    pub(crate) fn closes_in(&self) -> bool {
        self.movement.as_ref().is_some_and(|movement| movement.closes_in())
    }

    pub(crate) fn follows_footprints(&self) -> bool {
        self.movement.as_ref().is_some_and(|movement| movement.follows_footprints())
    }

    pub(super) fn evasion(&self) -> Evasion {
        self.movement.as_ref().map(|movement| movement.evasion()).unwrap_or_default()
    }

    pub(crate) fn windup_of(&self, tactic: &Tactic) -> f32 {
        if tactic.windup_seconds > 0.0 {
            tactic.windup_seconds.max(0.1)
        } else {
            self.windup_seconds
        }
    }

    /// Returns the phase, counted from 0, that the monster is in with this share of its health
    /// left.
    pub(crate) fn phase_at(&self, share: f32) -> usize {
        self.phases.iter().filter(|phase| share <= phase.below).count()
    }

    pub(crate) fn pace_in(&self, phase: usize) -> f32 {
        phase
            .checked_sub(1)
            .and_then(|index| self.phases.get(index))
            .map_or(1.0, |phase| phase.pace)
    }

    /// What opens the monster's armour in a phase, which is counted from 0.
    pub(crate) fn weakness_in(&self, phase: usize) -> Option<WeaknessKind> {
        let later = phase.checked_sub(1).and_then(|index| self.phases.get(index)?.weak_to);
        self.weakness.map(|weakness| later.unwrap_or(weakness.to))
    }

    /// Whether any of its attacks does something for which the test holds.
    pub(crate) fn has_special(&self, test: impl Fn(&SpecialAction) -> bool) -> bool {
        self.attacks.iter().filter_map(|tactic| tactic.attack.special.as_ref()).any(test)
    }

    pub(crate) fn choose_attack(&self, hero: &HeroView, own: &OwnState) -> Option<&Tactic> {
        if self.movement.as_ref()?.holds_fire(hero) {
            return None;
        }
        self.attacks.iter().find(|tactic| {
            tactic.suits(hero)
                && tactic.is_due(own)
                && own.alert_seconds + self.windup_of(tactic) >= GRACE_SECONDS
        })
    }
}

impl Tactic {
    fn suits(&self, hero: &HeroView) -> bool {
        (self.beyond..=self.within).contains(&hero.tiles)
&& self.sight != if hero.is_in_sight { Sight::Lost } else { Sight::Needed }
// From so near there is nothing to bump into on the way.
&& (!self.needs_room || hero.is_open || hero.tiles < 1.5)
&& !(hero.is_across_hazard && self.attack.rush().is_some() && !self.attack.breaks_walls)
&& hero.seconds_hunting >= self.after_seconds
    }

    /// Whether the attack can be made at any time in a fight, at a hero who stands close by in
    /// plain sight.
    pub(super) fn is_always_ready(&self) -> bool {
        self.every == 1
            && self.times == 0
            && self.phases.is_empty()
            && self.beyond == 0.0
            && self.sight != Sight::Lost
            && self.attack.special.is_none()
    }

    fn is_due(&self, own: &OwnState) -> bool {
        (own.attacks_made % self.every == self.every - 1 || self.opens_phase && own.is_new_phase)
            && (self.times == 0 || own.attacks_made < self.times)
            && (self.phases.is_empty() || self.phases.contains(&(own.phase as i32 + 1)))
            && self.attack.special.as_ref().is_none_or(own.is_of_use)
    }

    fn read(keys: &mut Reader) -> Self {
        let attack = Attack::read(keys);
        let reach = if attack.blows.is_empty() { ATTACK_RANGE } else { attack.reach().max(0.5) };
        let tactic = Self {
            within: keys.number("within", 0.5..=12.0, Some(reach.into())).min(ATTACK_RANGE),
            beyond: keys.number("beyond", 0.0..=6.0, Some(0.0)),
            sight: keys.choice("sight", "needed"),
            phases: keys.wholes("phases", 1..=9),
            times: keys.whole("times", 0..=100, Some(0)) as u32,
            windup_seconds: keys.number("windup_seconds", 0.0..=5.0, Some(0.0)),
            needs_room: keys.switch("needs_room", false),
            after_seconds: keys.number("after_seconds", 0.0..=10.0, Some(0.0)),
            every: keys.whole("every", 1..=20, Some(1)) as u32,
            opens_phase: keys.switch("opens_phase", false),
            damage_share: keys.number("damage_share", 0.0..=4.0, Some(1.0)),
            recovery_seconds: keys.number("recovery_seconds", 0.1..=10.0, Some(1.0)),
            attack,
        };
        if tactic.beyond > tactic.within {
            keys.refuse(
                "beyond",
                "the attack could never be made",
                format!("use a `beyond` of at most {}", tactic.within),
            );
        }
        tactic
    }
}
