//! Everything that decides one floor of a run, or a level on its own. Play and export both start from it.

use std::sync::Arc;

use super::Content;
use crate::{
    config::{Config, ConfigError, floors::Floor},
    levels::{
        Level, Recipe, Scene, Seed,
        furniture::Furniture,
        stock::{
            Stock,
            dead_ends::DeadEnds,
            item::{Item, Placed},
            spawn::Population,
        },
    },
};

#[derive(Clone)]
pub(crate) struct FloorPlan {
    /// The run's config, scaled to this floor.
    pub(crate) config: Config,
    pub(crate) recipe: Recipe,
    pub(crate) furniture: Arc<Furniture>,
    pub(crate) seed: Seed,
    pub(crate) stock: Stock,
}

impl FloorPlan {
    /// The floor that the first way down leads to.
    #[cfg(test)]
    pub(crate) fn new(config: &Config, content: &Content, run_seed: &Seed, floor: usize) -> Self {
        Self::by_way(config, content, run_seed, floor, 0)
    }

    /// Plans a floor of a run. The floor is counted from 0. `way` is an index among those that lead
    /// there, if any do.
    pub(crate) fn by_way(
        config: &Config,
        content: &Content,
        run_seed: &Seed,
        floor: usize,
        way: usize,
    ) -> Self {
        let way = content.ways_to(config, run_seed, floor).get(way).map(|id| &content.ways[id]);
        let stretch = config.stretch_of_biome(floor);
        let (mut config, seed) = (config.at_depth(floor), level_seed(config, run_seed, floor));
        if config.run.floors[floor] == Floor::Scene(Scene::Maze) && config.run.biome_mazes {
            let maze = content.configured(&config).biome(config.floor_biome(floor)).maze;
            maze.apply_to(&mut config);
        }
        way.iter().flat_map(|way| &way.changes).for_each(|&change| config.change(change));
        let mut plan = Self::alone(&config, content, &seed, config.floor_scene(floor));
        plan.stock.dead_ends.are_in_a_run = true;
        if let Some(groups) = &mut plan.stock.groups {
            groups.stretch = stretch;
        }
        let is_arena = config.run.floors[floor] == Floor::Arena;
        if is_arena && plan.furniture.arenas().next().is_some() {
            plan.recipe = Recipe::Arena;
        } else if is_arena || floor + 1 == config.run.floors.len() {
            let content = content.configured(&config);
            let bosses = content.boss_table(content.biome(&plan.furniture.biome));
            plan.stock.boss = bosses.draw(&mut seed.stream("boss"));
        }
        plan
    }

    /// Plans a level outside any run: unscaled, and with no boss.
    pub(crate) fn alone(config: &Config, content: &Content, seed: &Seed, scene: Scene) -> Self {
        let content = content.configured(config);
        let biome = content.biome(config.biome_of(scene));
        Self {
            config: config.clone(),
            recipe: config.recipe(scene),
            furniture: content.furniture(biome),
            seed: seed.clone(),
            stock: Stock {
                rates: config.spawn_rates,
                prices: config.loot.prices,
                monsters: content.monster_table(biome),
                groups: (config.groups.are_on
                    || config.dungeon.mined_rooms > 0
                    || config.siege.waves > 0
                    || config.maze_fight.hunter_seconds > 0.0)
                    .then(|| content.groups(biome, config, scene)),
                relics: content.relic_table(biome),
                dead_ends: DeadEnds { share: config.loot.dead_ends, are_in_a_run: false },
                has_weak_walls: scene == Scene::Maze && config.maze_fight.wall_blows > 0,
                boss: None,
            },
        }
    }

    /// Generates the level, with its spawns.
    pub(crate) fn generate(&self) -> Result<Level, ConfigError> {
        let (level, plan) = (self.recipe.generate(&self.furniture, &self.seed)?, self.clone());
        Ok(Level { population: Population::planned(move |level| plan.spawns(level)), ..level })
    }

    /// Returns what play puts into the level, the boss last, or `None` if the level is too large to
    /// play.
    pub(crate) fn spawns(&self, level: &Level) -> Option<Vec<Placed>> {
        self.config.check_playable(level.scene(), []).ok()?;
        let mut spawns = self.stock.spawns(level);
        let boss = level.boss().or(self.stock.boss.as_ref());
        spawns.extend(boss.map(|boss| (level.exit, Item::Monster(boss.clone().into()))));
        Some(spawns)
    }
}

impl Config {
    /// Builds the level that this config and seed stand for, with the built-in room maps and monsters.
    ///
    /// ```
    /// use deepwarren::{Config, Scene, Seed};
    ///
    /// let level = Config::default().generate(Scene::Dungeon, &Seed::new(42))?;
    /// assert_eq!(level.rooms().len(), 12);
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn generate(&self, scene: Scene, seed: &Seed) -> Result<Level, ConfigError> {
        let level = self.recipe(scene).generate(&self.built_in_furniture(scene), seed)?;
        Ok(Level { population: self.built_in_population(), ..level })
    }

    /// Returns the built-in furniture for a scene. A caller who wants only mazes or bare dungeons
    /// never pays for reading the content.
    pub(crate) fn built_in_furniture(&self, scene: Scene) -> Arc<Furniture> {
        let biome = self.biome_of(scene);
        if !self.needs_furniture(scene) {
            return Arc::new(Furniture { biome: biome.clone(), ..Furniture::default() });
        }
        let content = Content::built_in();
        let content = content.configured(self);
        content.furniture(content.biome(biome))
    }

    pub(crate) fn needs_furniture(&self, scene: Scene) -> bool {
        scene == Scene::Dungeon && self.dungeon.is_furnished()
    }

    pub(crate) fn built_in_population(&self) -> Population {
        let config = self.clone();
        Population::planned(move |level| {
            FloorPlan::alone(&config, &Content::built_in(), &level.seed, level.scene())
                .spawns(level)
        })
    }
}

/// The seed that a floor's level is generated from.
pub(crate) fn level_seed(config: &Config, run_seed: &Seed, floor: usize) -> Seed {
    config.pinned_seed(floor).cloned().unwrap_or_else(|| floor_seed(run_seed, floor))
}

pub(crate) fn floor_seed(run_seed: &Seed, floor: usize) -> Seed {
    run_seed.derive(&format!("floor {floor}"))
}
