//! Makes a floor as dangerous as its depth, whichever biome and boss it has.
//!
//! A biome and a boss each name the act that their numbers are written for, on a scale of 1 to 3.
//! What lies between that act and the one in which they are met is made up here.

use super::{Branch, Descent};
use crate::{
    config::{Config, floors::Floor, play::RunParams},
    content::{Content, way::FloorKind},
    levels::Scene,
};

/// The share of `run.siege_waves` at the top of a run, and the depth from which a siege has them all.
const FIRST_SIEGE_WAVES: f64 = 0.8;
const FULL_SIEGE_DEPTH: f64 = 0.75;

impl Descent {
    /// The config of a branch: scaled to its depth and with its biome's maze, but without its way.
    pub(in crate::content) fn config_at(
        &self,
        floor: usize,
        branch: &Branch,
        config: &Config,
        content: &Content,
    ) -> Config {
        let row = &self.rows[floor];
        let mut scaled = self.scaled(floor, branch.kind, config);
        if scaled.run.floors[row.depth] == Floor::Scene(Scene::Maze) && config.run.biome_mazes {
            let maze = content.configured(&scaled).biome(&row.biome).maze;
            maze.apply_to(&mut scaled);
        }
        if config.run.floors.is_given {
            return scaled;
        }
        let (run, act) = (&config.run, place_on_the_scale(row.act, &config.run));
        let too_deep = act - f64::from(content.biome(&row.biome).act);
        scaled.spawn_rates.monsters *= for_each_act(run.act_monsters, too_deep);
        scaled.toughness.monsters *= for_each_act(run.act_toughness, too_deep);
        if let Some(boss) = branch.boss.as_ref().filter(|_| !row.is_last_arena) {
            let own = f64::from(content.monsters[boss].act);
            scaled.toughness.boss_health = boss_health(act, run) / boss_health(own, run);
            scaled.toughness.boss_damage = for_each_act(run.boss_damage, act - own);
        }
        scaled
    }

    /// The config of a floor if it were of this kind, before a way or its biome changes it.
    pub(in crate::content) fn scaled(
        &self,
        floor: usize,
        kind: FloorKind,
        config: &Config,
    ) -> Config {
        match config.run.floors.is_given {
            true => config.at_depth(floor),
            false => self.as_list(floor, kind, config).at_depth(self.rows[floor].depth),
        }
    }

    /// The config as if the acts' full floors and arenas had been listed, with this kind at this floor.
    fn as_list(&self, floor: usize, kind: FloorKind, config: &Config) -> Config {
        let (row, deepest) = (&self.rows[floor], self.rows[self.rows.len() - 1].depth);
        let mut list = vec![Floor::Scene(Scene::Dungeon); deepest + 1];
        let has_minefield =
            |branches: &[Branch]| branches.iter().any(|it| it.kind == FloorKind::Minefield);
        // With `run.mined_from = 0`, mined rooms wait for a row that has a minefield.
        for above in self.rows[..floor].iter().filter(|_| config.run.mined_from == 0) {
            if has_minefield(&above.branches) {
                list[above.depth] = Floor::Scene(Scene::Minefield);
            }
        }
        list[row.depth] = match kind {
            FloorKind::Arena => Floor::Arena,
            _ => Floor::Scene(kind.scene()),
        };
        let mut listed = Config { biome: Some(row.biome.clone()), ..config.clone() };
        listed.run.floors = list.into();
        let grown = (row.depth as f64 / deepest as f64 / FULL_SIEGE_DEPTH).min(1.0);
        let share = FIRST_SIEGE_WAVES + (1.0 - FIRST_SIEGE_WAVES) * grown;
        listed.run.siege_waves = (f64::from(config.run.siege_waves) * share).ceil() as i32;
        listed
    }

    /// The share of its biome's fights that lie behind the hero at the top of a floor, and at its end.
    pub(in crate::content) fn stretch_of_biome(&self, floor: usize, config: &Config) -> [f64; 2] {
        if config.run.floors.is_given {
            return config.stretch_of_biome(floor);
        }
        let full_floors = config.run.act_floors as usize;
        let above = self.rows[floor].depth % (full_floors + 1);
        [above, above + 1].map(|floors| floors as f64 / full_floors as f64)
    }
}

/// `factor` to the power of `acts`, with straight lines between whole acts. `powf` is not the same
/// on every machine.
fn for_each_act(factor: f64, acts: f64) -> f64 {
    let whole: f64 = std::iter::repeat_n(factor, acts.abs() as usize).product();
    let grown = whole * (1.0 + (factor - 1.0) * acts.abs().fract());
    if acts < 0.0 { 1.0 / grown } else { grown }
}

/// The first act is at 1 and the last at 3, however many there are.
fn place_on_the_scale(act: usize, run: &RunParams) -> f64 {
    match run.acts {
        1 => 3.0,
        acts => (1.0 + 2.0 * act as f64 / f64::from(acts - 1)).min(3.0),
    }
}

/// A boss's health at this place on the scale, as a multiple of that at 2.
fn boss_health(place: f64, run: &RunParams) -> f64 {
    let end = if place < 2.0 { run.first_boss } else { run.last_boss };
    1.0 + (end - 1.0) * (place - 2.0).abs()
}
