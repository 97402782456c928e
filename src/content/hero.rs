//! A file in `heroes/`: the numbers, the picture and the perks of one hero. `docs/heroes.md` explains each key.

use super::{
    Category,
    perk::Perk,
    phrase::{Phrase, phrase},
    reader::Reader,
    trigger::Trigger,
    unlock::Unlock,
};
use crate::{
    art::{CreatureKind, Picture},
    config::Config,
    levels::id::Id,
};

/// The hero who plays unless `--hero` names another.
pub(crate) const DEFAULT_HERO: &str = "knight";

/// A hero's picture has four frames each facing south, north and east.
const FRAMES: u32 = 12;

/// One kind of hero.
#[derive(Clone)]
pub(crate) struct HeroClass {
    pub(crate) name: String,
    pub(crate) picture: Id,
    pub(crate) advice: Option<String>,
    pub(crate) unlock: Option<Unlock>,
    pub(crate) passive: Option<Perk>,
    pub(crate) ability: Option<Ability>,
    /// The numbers as the file gives them. Play uses [`Self::numbers_under`].
    numbers: HeroNumbers,
    /// Seconds for which one dash lasts.
    pub(crate) dash_duration: f32,
    /// The speed of a dash, as a multiple of the walking speed.
    pub(crate) dash_pace: f32,
}

/// What a hero does at the ability button.
#[derive(Clone)]
pub(crate) struct Ability {
    pub(crate) name: String,
    pub(crate) picture: Id,
    pub(crate) perk: Perk,
}

impl Ability {
    fn read(keys: &mut Reader) -> Self {
        Self {
            name: keys.name(),
            picture: keys.picture(false).map_or(Id::new(Picture::RELIC.name()), |(name, _)| name),
            perk: Perk::read_on(Trigger::Use, keys),
        }
    }

    /// The ability's name. `hero` is the id of the hero who has it.
    pub(crate) fn name(&self, hero: &Id) -> Phrase {
        Phrase::of_content(Category::Heroes, hero, "ability", &self.name)
    }
}

/// The numbers that both a hero's file and the config's `player.*` keys have a say in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HeroNumbers {
    /// Hearts at the start.
    pub(crate) health: i32,
    /// The walking speed, in tiles a second.
    pub(crate) speed: f32,
    /// Tiles that the hero sees in fog.
    pub(crate) sight: i32,
    /// Seconds of safety after a hit.
    pub(crate) safe_seconds: f32,
    /// Seconds from one dash to the next.
    pub(crate) dash_seconds: f32,
}

/// A hero with these numbers gets exactly what the `player.*` keys say. Saved runs count on them,
/// so they stay the same even if the config's defaults change.
const STANDARD: HeroNumbers =
    HeroNumbers { health: 6, speed: 6.0, sight: 11, safe_seconds: 1.0, dash_seconds: 0.9 };

/// The range of a hero's sight, in tiles. Monsters become entities just beyond the longest sight.
const SIGHT_RANGE: std::ops::RangeInclusive<i32> = 3..=20;

impl HeroClass {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let (name, picture) = (keys.name(), keys.creature_picture(CreatureKind::Hero));
        if let Some((_, strip)) = picture.as_ref().filter(|(_, strip)| strip.frames() != FRAMES) {
            let (frames, side) = (strip.frames(), strip.side());
            keys.refuse(
                "picture",
                format!("the picture has {frames} frames, not {FRAMES}"),
                format!(
                    "make it {}×{side} pixels: four frames each facing south, north and east",
                    FRAMES * side
                ),
            );
        }
        let numbers = HeroNumbers {
            health: keys.whole("health", 1..=30, None),
            speed: keys.number("speed", 1.0..=60.0, None),
            sight: keys.whole("sight", SIGHT_RANGE, None),
            safe_seconds: keys.number("safe_seconds", 0.1..=10.0, None),
            dash_seconds: keys.number("dash_seconds", 0.2..=10.0, None),
        };
        Self {
            name,
            picture: picture.map(|(name, _)| name).unwrap_or_default(),
            advice: keys.sentence("advice"),
            unlock: Unlock::read(keys),
            passive: keys.section_if_given("passive", Perk::read_passive),
            ability: keys.section_if_given("ability", Ability::read),
            numbers,
            dash_duration: keys.number("dash_duration", 0.05..=0.5, None),
            dash_pace: keys.number("dash_pace", 1.0..=6.0, None),
        }
    }

    /// Says what the passive and the ability do, in a line each.
    pub(crate) fn describe(&self, id: &Id) -> Vec<Phrase> {
        let passive = self.passive.iter().map(|perk| phrase!("hero-passive", words = perk.words()));
        let ability = (self.ability.iter())
            .map(|it| phrase!("hero-ability", name = it.name(id), words = it.perk.words()));
        passive.chain(ability).collect()
    }

    /// Returns this hero's numbers under a config. The config's keys give the numbers of a standard
    /// hero, and this hero keeps its distance from that one: as a difference in hearts and sight,
    /// and as a ratio in speed and seconds.
    pub(crate) fn numbers_under(&self, config: &Config) -> HeroNumbers {
        let (own, player) = (self.numbers, &config.player);
        let sight = player.sight + own.sight - STANDARD.sight;
        HeroNumbers {
            health: (player.health + own.health - STANDARD.health).max(1),
            speed: (player.speed as f32 * (own.speed / STANDARD.speed)).max(1.0),
            sight: sight.clamp(*SIGHT_RANGE.start(), *SIGHT_RANGE.end()),
            safe_seconds: player.safe_seconds as f32 * (own.safe_seconds / STANDARD.safe_seconds),
            dash_seconds: player.dash_seconds as f32 * (own.dash_seconds / STANDARD.dash_seconds),
        }
    }

    /// Whether this hero walks at exactly the config's `player.speed`.
    pub(crate) fn has_standard_speed(&self) -> bool {
        self.numbers.speed == STANDARD.speed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    const KEYS: &str =
        "player = { health = 9, speed = 7.3, sight = 5, safe_seconds = 0.3, dash_seconds = 1.7 }";

    #[test]
    fn the_knight_has_exactly_the_numbers_of_the_config() {
        let config = Config::from_toml(KEYS).unwrap();
        assert_eq!(
            Content::built_in().heroes[DEFAULT_HERO].numbers_under(&config),
            HeroNumbers { health: 9, speed: 7.3, sight: 5, safe_seconds: 0.3, dash_seconds: 1.7 }
        );
    }

    #[test]
    fn another_hero_keeps_its_distance_from_the_knight_within_the_limits() {
        let file = "like = 'knight'\nhealth = 4\nspeed = 12\nsight = 6\nsafe_seconds = 2\ndash_seconds = 0.45";
        let content = Content::with_mods(&[("heroes/scout.toml", file)]).unwrap();
        let under = |keys| content.heroes["scout"].numbers_under(&Config::from_toml(keys).unwrap());
        assert_eq!(
            under(KEYS),
            HeroNumbers { health: 7, speed: 14.6, sight: 3, safe_seconds: 0.6, dash_seconds: 0.85 }
        );
        assert_eq!(under("player.health = 1").health, 1);
    }

    #[test]
    fn a_picture_without_twelve_frames_is_refused() {
        let error = Content::with_mods(&[("heroes/knight.toml", "picture = 'rat'")]).unwrap_err();
        let message = error.to_string();
        assert!(message.contains("not 12") && message.contains("knight.toml:1"), "{message}");
    }
}
