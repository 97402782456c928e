//! What the hero carries from floor to floor: health, coins, upgrades and the clock.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::physics::TOP_SPEED;
use crate::{
    config::Config,
    game::core::{
        level::LevelRole,
        rules::ActiveConfig,
        schedule::{BuildSystems, TickSystems},
        space::TILE,
        states::BUILD_LEVEL,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>();
    app.add_systems(BUILD_LEVEL, start_afresh_in_free_play.in_set(BuildSystems::Clear));
    app.add_systems(FixedUpdate, run_clock.in_set(TickSystems::Move));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Hearts lost and not yet healed.
    pub(crate) wounds: u16,
    pub(crate) coins: u32,
    pub(crate) slain: u32,
    pub(crate) seconds: f64,
    pub(crate) upgrades: Vec<Upgrade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Upgrade {
    Vigour,
    Edge,
    Mending,
    Flurry,
    Reach,
    Stride,
    Shadowstep,
}

impl Upgrade {
    pub(crate) const ALL: [Self; 7] = [
        Self::Vigour,
        Self::Edge,
        Self::Mending,
        Self::Flurry,
        Self::Reach,
        Self::Stride,
        Self::Shadowstep,
    ];

    pub(crate) fn effect(self) -> &'static str {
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
pub(crate) struct Powers {
    pub(crate) hearts: u16,
    pub(crate) health: u16,
    pub(crate) damage: i32,
    pub(crate) speed: f32,
    pub(crate) reach: f32,
    pub(crate) swing_seconds: f32,
    pub(crate) dash_seconds: f32,
}

impl Progress {
    pub(crate) fn count(&self, upgrade: Upgrade) -> u16 {
        self.upgrades.iter().filter(|&&taken| taken == upgrade).count() as u16
    }

    pub(crate) fn heal(&mut self, hearts: u16) {
        self.wounds = self.wounds.saturating_sub(hearts);
    }

    pub(crate) fn powers(&self, config: &Config) -> Powers {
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
pub(crate) struct HeroPowers<'w> {
    progress: Res<'w, Progress>,
    config: Res<'w, ActiveConfig>,
}

impl HeroPowers<'_> {
    pub(crate) fn get(&self) -> Powers {
        self.progress.powers(&self.config)
    }
}

fn start_afresh_in_free_play(role: Res<LevelRole>, mut progress: ResMut<Progress>) {
    if !matches!(*role, LevelRole::Floor { .. }) {
        *progress = default();
    }
}

fn run_clock(time: Res<Time>, mut progress: ResMut<Progress>) {
    progress.seconds += time.delta_secs_f64();
}
