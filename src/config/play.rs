//! The parameters of play, as opposed to generation. Their meanings are in the table of keys.

use super::floors::{Floor, Listed};
use crate::levels::{id::Id, stock::Prices};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayerParams {
    pub(crate) speed: f64,
    pub(crate) health: i32,
    pub(crate) dash_seconds: f64,
    pub(crate) safe_seconds: f64,
    pub(crate) sight: i32,
}

impl Default for PlayerParams {
    fn default() -> Self {
        Self { speed: 6.0, health: 6, dash_seconds: 0.9, safe_seconds: 1.0, sight: 11 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FreePlay {
    pub(crate) monsters: bool,
    pub(crate) fog: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunParams {
    pub(crate) floors: Listed<Floor>,
    pub(crate) biomes: Listed<Id>,
    pub(crate) acts: i32,
    pub(crate) act_floors: i32,
    pub(crate) small_floors: bool,
    pub(crate) act_monsters: f64,
    pub(crate) act_toughness: f64,
    pub(crate) boss_damage: f64,
    pub(crate) first_boss: f64,
    pub(crate) last_boss: f64,
    pub(crate) fair_prices: bool,
    pub(crate) boss_gift: bool,
    pub(crate) fresh_gifts: bool,
    pub(crate) first_size: f64,
    pub(crate) last_size: f64,
    pub(crate) last_monsters: f64,
    pub(crate) last_toughness: f64,
    pub(crate) deep_damage: i32,
    pub(crate) full_length: i32,
    pub(crate) mine_damage: i32,
    pub(crate) mined_rooms: i32,
    pub(crate) mined_from: i32,
    pub(crate) siege_waves: i32,
    pub(crate) biome_mazes: bool,
    pub(crate) packing: f64,
    pub(crate) planned: f64,
    pub(crate) first_shop: i32,
    pub(crate) ways: bool,
    pub(crate) gifts: i32,
    pub(crate) gift_every: i32,
    pub(crate) quota: f64,
    pub(crate) hints: i32,
}

impl RunParams {
    /// Whether a gift can be earned for the stairs down to a floor, which is counted from 0.
    pub(crate) fn has_gift_before(&self, floor: usize) -> bool {
        floor.is_multiple_of(self.gift_every as usize)
    }
}

impl Default for RunParams {
    fn default() -> Self {
        Self {
            floors: Listed::default(),
            biomes: Listed::default(),
            acts: 3,
            act_floors: 2,
            small_floors: true,
            act_monsters: 0.92,
            act_toughness: 1.05,
            boss_damage: 1.25,
            first_boss: 0.3,
            last_boss: 1.67,
            fair_prices: true,
            boss_gift: true,
            fresh_gifts: true,
            first_size: 0.45,
            last_size: 1.3,
            last_monsters: 1.8,
            last_toughness: 3.5,
            deep_damage: 2,
            full_length: 9,
            mine_damage: 2,
            mined_rooms: 3,
            mined_from: 1,
            siege_waves: 15,
            biome_mazes: true,
            packing: 1.0,
            planned: 0.9,
            first_shop: 4,
            ways: true,
            gifts: 3,
            gift_every: 4,
            quota: 0.5,
            hints: 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LootParams {
    pub(crate) potion_heals: i32,
    pub(crate) chest_coins: i32,
    pub(crate) coins_per_heart: i32,
    pub(crate) prices: Prices,
    pub(crate) dead_ends: f64,
    pub(crate) board_coins: i32,
}

impl Default for LootParams {
    fn default() -> Self {
        let prices = Prices { potion: 20, relic: 150, altar_hearts: 4 };
        Self {
            potion_heals: 2,
            chest_coins: 10,
            coins_per_heart: 250,
            prices,
            dead_ends: 0.7,
            board_coins: 30,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GroupParams {
    pub(crate) are_on: bool,
    pub(crate) elites: f64,
    pub(crate) second_waves: f64,
}

/// The rules of a board on which monsters are fought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardParams {
    pub(crate) flags: i32,
    pub(crate) lure: f64,
    pub(crate) rage: f64,
    pub(crate) shockwave: f64,
    pub(crate) focus_seconds: f64,
    pub(crate) wave_size: f64,
    pub(crate) prizes: i32,
    pub(crate) one_prize: bool,
}

impl Default for BoardParams {
    fn default() -> Self {
        Self {
            flags: 3,
            lure: 1.2,
            rage: 0.4,
            shockwave: 0.3,
            focus_seconds: 5.0,
            wave_size: 1.7,
            prizes: 2,
            one_prize: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SiegeParams {
    pub(crate) waves: i32,
    pub(crate) exit_share: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MazeFightParams {
    pub(crate) wall_blows: i32,
    pub(crate) hunter_seconds: f64,
}

/// How much stronger than their files the monsters are. No key sets it: it follows from a run's depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Toughness {
    /// Multiplies the health of every monster but the bosses.
    pub(crate) monsters: f64,
    /// Multiplies a boss's health and damage. It is below 1 in a short run.
    pub(crate) bosses: f64,
    /// Is added to the damage of every monster that does any, but the bosses.
    pub(crate) extra_damage: u32,
    /// These two multiply as well. They make up for a boss that is met in another act than the one
    /// that it is written for.
    pub(crate) boss_health: f64,
    pub(crate) boss_damage: f64,
}

impl Default for Toughness {
    fn default() -> Self {
        Self { monsters: 1.0, bosses: 1.0, extra_damage: 0, boss_health: 1.0, boss_damage: 1.0 }
    }
}
