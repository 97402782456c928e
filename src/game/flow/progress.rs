//! What the hero carries from floor to floor: health, coins, upgrades and the clock.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    InForce,
    build::{Build, BuildLevel, Order, Role},
};
use crate::{
    config::Config,
    game::{Step, play::physics::TOP_SPEED, space::TILE},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>();
    app.add_systems(BuildLevel, start_afresh_in_free_play.in_set(Build::Clear));
    app.add_systems(FixedUpdate, run_clock.in_set(Step::Observe));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct Progress {
    /// Hearts lost and not yet healed.
    pub(in crate::game) wounds: u16,
    pub(in crate::game) coins: u32,
    pub(in crate::game) slain: u32,
    pub(in crate::game) seconds: f64,
    pub(in crate::game) upgrades: Vec<Upgrade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::game) enum Upgrade {
    Vigour,
    Edge,
    Mending,
    Flurry,
    Reach,
    Stride,
    Shadowstep,
}

impl Upgrade {
    pub(in crate::game) const ALL: [Self; 7] = [
        Self::Vigour,
        Self::Edge,
        Self::Mending,
        Self::Flurry,
        Self::Reach,
        Self::Stride,
        Self::Shadowstep,
    ];

    pub(in crate::game) fn effect(self) -> &'static str {
        match self {
            Self::Vigour => "two more hearts",
            Self::Edge => "one more damage",
            Self::Mending => "heal two hearts on each floor",
            Self::Flurry => "swing a quarter faster",
            Self::Reach => "a longer sword",
            Self::Stride => "walk faster",
            Self::Shadowstep => "dash twice as often",
        }
    }
}

/// The config's numbers for the hero with the upgrades worked in. Lengths are in world units.
#[derive(Clone, Copy)]
pub(in crate::game) struct Powers {
    pub(in crate::game) hearts: u16,
    pub(in crate::game) health: u16,
    pub(in crate::game) damage: i32,
    pub(in crate::game) speed: f32,
    pub(in crate::game) reach: f32,
    pub(in crate::game) swing_seconds: f32,
    pub(in crate::game) dash_seconds: f32,
}

impl Progress {
    pub(in crate::game) fn count(&self, upgrade: Upgrade) -> u16 {
        self.upgrades.iter().filter(|&&taken| taken == upgrade).count() as u16
    }

    pub(in crate::game) fn heal(&mut self, hearts: u16) {
        self.wounds = self.wounds.saturating_sub(hearts);
    }

    pub(in crate::game) fn powers(&self, config: &Config) -> Powers {
        let player = &config.player;
        let times = |upgrade| f32::from(self.count(upgrade));
        let earned = (self.coins / config.loot.coins_per_heart as u32).min(100) as u16;
        let hearts = player.health as u16 + 2 * self.count(Upgrade::Vigour) + earned;
        Powers {
            hearts,
            health: hearts.saturating_sub(self.wounds),
            damage: player.damage + i32::from(self.count(Upgrade::Edge)),
            speed: (player.speed as f32 * TILE * (1.0 + 0.15 * times(Upgrade::Stride)))
                .min(TOP_SPEED),
            reach: TILE * (1.3 + 0.3 * times(Upgrade::Reach)),
            swing_seconds: player.swing_seconds as f32 / (1.0 + 0.25 * times(Upgrade::Flurry)),
            dash_seconds: player.dash_seconds as f32 / (1.0 + times(Upgrade::Shadowstep)),
        }
    }
}

/// Reads the hero's [`Powers`].
#[derive(SystemParam)]
pub(in crate::game) struct HeroPowers<'w> {
    progress: Res<'w, Progress>,
    config: Res<'w, InForce>,
}

impl HeroPowers<'_> {
    pub(in crate::game) fn get(&self) -> Powers {
        self.progress.powers(&self.config)
    }
}

/// Minutes and seconds, as in `4:07`.
pub(in crate::game) fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn start_afresh_in_free_play(order: Res<Order>, mut progress: ResMut<Progress>) {
    if !matches!(order.role, Role::Floor { .. }) {
        *progress = default();
    }
}

fn run_clock(time: Res<Time>, mut progress: ResMut<Progress>) {
    progress.seconds += time.delta_secs_f64();
}
