//! The parameters of play, as opposed to generation. Their meanings are in the table of keys.

use crate::levels::{Scene, stock::Species};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayerParams {
    pub(crate) speed: f64,
    pub(crate) health: i32,
    pub(crate) damage: i32,
    pub(crate) swing_seconds: f64,
    pub(crate) dash_seconds: f64,
    pub(crate) safe_seconds: f64,
    pub(crate) sight: i32,
}

impl Default for PlayerParams {
    fn default() -> Self {
        Self {
            speed: 6.0,
            health: 6,
            damage: 2,
            swing_seconds: 0.42,
            dash_seconds: 0.9,
            safe_seconds: 1.0,
            sight: 9,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FreePlay {
    pub(crate) monsters: bool,
    pub(crate) fog: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunParams {
    pub(crate) floors: Vec<Scene>,
    pub(crate) first_size: f64,
    pub(crate) last_size: f64,
    pub(crate) last_monsters: f64,
    pub(crate) last_toughness: f64,
    pub(crate) mine_damage: i32,
}

impl Default for RunParams {
    fn default() -> Self {
        use Scene::{Dungeon, Maze, Minefield};
        Self {
            floors: vec![Dungeon, Dungeon, Maze, Minefield, Dungeon, Dungeon],
            first_size: 0.45,
            last_size: 1.3,
            last_monsters: 2.0,
            last_toughness: 1.8,
            mine_damage: 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LootParams {
    pub(crate) potion_heals: i32,
    pub(crate) chest_coins: i32,
    pub(crate) coins_per_heart: i32,
}

impl Default for LootParams {
    fn default() -> Self {
        Self { potion_heals: 2, chest_coins: 10, coins_per_heart: 60 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MonsterParams {
    pub(crate) health: i32,
    pub(crate) speed: f64,
    pub(crate) damage: i32,
    pub(crate) windup_seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bestiary {
    pub(crate) chaser: MonsterParams,
    pub(crate) shooter: MonsterParams,
    pub(crate) charger: MonsterParams,
    pub(crate) guardian: MonsterParams,
}

impl Default for Bestiary {
    fn default() -> Self {
        Self {
            chaser: MonsterParams { health: 4, speed: 4.2, damage: 1, windup_seconds: 0.35 },
            shooter: MonsterParams { health: 3, speed: 2.6, damage: 1, windup_seconds: 0.6 },
            charger: MonsterParams { health: 6, speed: 2.2, damage: 2, windup_seconds: 0.65 },
            guardian: MonsterParams { health: 70, speed: 2.8, damage: 2, windup_seconds: 0.7 },
        }
    }
}

impl Bestiary {
    pub(super) fn toughen(&mut self, factor: f64) {
        for monster in [&mut self.chaser, &mut self.shooter, &mut self.charger] {
            monster.health = ((f64::from(monster.health) * factor).round() as i32).clamp(1, 1000);
        }
    }

    pub(crate) fn of(&self, species: Species) -> &MonsterParams {
        match species {
            Species::Chaser => &self.chaser,
            Species::Shooter => &self.shooter,
            Species::Charger => &self.charger,
            Species::Guardian => &self.guardian,
        }
    }
}
