//! Everything that decides one floor of a run, or a level on its own. Play and export both start from it.

use std::sync::Arc;

use rand::RngExt;

use super::{Content, descent::Descent, way::FloorKind};
use crate::{
    config::{Config, ConfigError, floors::Floor, plan_choice::PlanChoice},
    levels::{
        Level, Recipe, Scene, Seed,
        drawn::DrawnLevel,
        dungeon::DungeonParams,
        furniture::Furniture,
        id::DrawTable,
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
    /// The floor that the first way down leads to in a list of floors. Where the config leaves the
    /// list out, it is the usual one, so a test knows which kind of floor it gets.
    #[cfg(test)]
    pub(crate) fn new(config: &Config, content: &Content, run_seed: &Seed, floor: usize) -> Self {
        Self::by_way(&config.with_listed_floors(), content, run_seed, floor, 0)
    }

    /// Plans a floor of a run. The floor is counted from 0. `way` is an index among the branches of
    /// that floor, each of which has a way of its own.
    #[cfg(any(test, feature = "game"))]
    pub(crate) fn by_way(
        config: &Config,
        content: &Content,
        run_seed: &Seed,
        floor: usize,
        way: usize,
    ) -> Self {
        Self::on(&Descent::new(config, content, run_seed), config, content, run_seed, floor, way)
    }

    /// Plans the branch with this index on a floor of a run, whose map is already drawn.
    pub(crate) fn on(
        descent: &Descent,
        run_config: &Config,
        content: &Content,
        run_seed: &Seed,
        floor: usize,
        index: usize,
    ) -> Self {
        let (branch, run) = (descent.branch(floor, index), &run_config.run);
        let content = content.configured(run_config);
        let mut config = descent.config_at(floor, branch, run_config, &content);
        let before_way = config.dungeon;
        branch.way.iter().for_each(|way| content.ways[way].apply_to(&mut config));
        let seed = level_seed(run_config, run_seed, floor);
        let entry = run.floors.get(floor).filter(|_| run.floors.is_given);
        if let Some(drawn) = entry.and_then(|entry| content.level_of(entry, run_config)) {
            return Self::drawn(
                &config,
                &content,
                &seed,
                drawn.expect("the run's levels were checked"),
            );
        }
        // A plan would not keep the word of a way that changes the doors, the loops or the secrets.
        let structure = |it: &DungeonParams| (it.locks, it.loops, it.secrets);
        let may_be_planned = branch.kind == FloorKind::Dungeon
            && entry.is_none_or(|entry| *entry == Floor::Scene(Scene::Dungeon))
            && structure(&before_way) == structure(&config.dungeon);
        if may_be_planned {
            content.choose_a_plan(&mut config, seed.stream("planned").random_bool(run.planned));
        }
        let mut plan = Self::alone(&config, &content, &seed, branch.kind.scene());
        plan.stock.dead_ends.are_in_a_run = true;
        if let Some(groups) = &mut plan.stock.groups {
            groups.stretch = descent.stretch_of_biome(floor, run_config);
        }
        let (is_arena, is_last) =
            (branch.kind == FloorKind::Arena, floor + 1 == descent.rows.len());
        if let Some(room) = &branch.room {
            let (biome, maps) =
                (plan.furniture.biome.clone(), vec![content.rooms[room].map.clone()]);
            plan.furniture = Arc::new(Furniture { biome, maps, ..Furniture::default() });
            plan.recipe = if is_arena { Recipe::Arena } else { Recipe::SmallFloor };
        } else if branch.boss.is_some() {
            plan.stock.boss.clone_from(&branch.boss);
        } else if is_arena && plan.furniture.arenas().next().is_some() {
            plan.recipe = Recipe::Arena;
        } else if is_arena || is_last {
            let content = content.configured(&config);
            let bosses = content.boss_table(content.biome(&plan.furniture.biome));
            plan.stock.boss = bosses.draw(&mut seed.stream("boss"));
        }
        // The relic at the end of a map could no longer matter.
        let has_no_relic = match is_last {
            true => !run.floors.is_given,
            false => run.boss_gift && run.has_gift_before(floor + 1),
        };
        if plan.recipe == Recipe::Arena && has_no_relic {
            plan.stock.relics = DrawTable::default();
        }
        plan
    }

    /// Plans a level outside any run: unscaled, and with no boss.
    pub(crate) fn alone(config: &Config, content: &Content, seed: &Seed, scene: Scene) -> Self {
        let content = content.configured(config);
        let biome = content.biome(config.biome_of(scene));
        let recipe = content.recipe(config, scene);
        Self {
            config: config.clone(),
            furniture: content.furniture(biome),
            seed: seed.clone(),
            stock: Stock {
                rates: config.spawn_rates,
                prices: config.loot.prices,
                monsters: content.monster_table(biome),
                groups: (config.groups.are_on
                    || config.dungeon.mined_rooms > 0
                    || matches!(recipe, Recipe::Planned(..))
                    || config.siege.waves > 0
                    || config.maze_fight.hunter_seconds > 0.0)
                    .then(|| content.groups(biome, config, scene)),
                relics: content.relic_table(biome),
                dead_ends: DeadEnds { share: config.loot.dead_ends, are_in_a_run: false },
                has_weak_walls: scene == Scene::Maze && config.maze_fight.wall_blows > 0,
                boss: None,
                drawn: None,
            },
            recipe,
        }
    }

    /// Plans a level that is played as it was drawn.
    pub(crate) fn drawn(
        config: &Config,
        content: &Content,
        seed: &Seed,
        drawn: Arc<DrawnLevel>,
    ) -> Self {
        let biome = drawn.biome.clone().or_else(|| config.biome.clone());
        let mut config = Config { biome, plan: PlanChoice::None, ..config.clone() };
        // The config's maze may be too large to play, and has no part in this level.
        config.maze = Default::default();
        config.dungeon.mined_rooms = config.dungeon.mined_rooms.max(1);
        // Rooms that are only guessed from the tiles must not shut on the hero.
        if !drawn.is_export {
            config.groups.second_waves = 0.0;
        }
        let mut plan = Self::alone(&config, content, seed, drawn.level.scene());
        (plan.stock.boss, plan.stock.drawn) = (drawn.boss.clone(), Some(drawn.clone()));
        Self { recipe: Recipe::Drawn(drawn), ..plan }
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
        let level = self.built_in_recipe(scene).generate(&self.built_in_furniture(scene), seed)?;
        Ok(Level { population: self.built_in_population(), ..level })
    }

    /// The same config, with the usual list of floors if it leaves `run.floors` out.
    #[cfg(test)]
    pub(crate) fn with_listed_floors(&self) -> Self {
        let mut listed = self.clone();
        listed.run.floors.is_given = true;
        listed
    }

    /// The recipe of a scene with the built-in plans. The content is read only if a plan is wanted.
    pub(crate) fn built_in_recipe(&self, scene: Scene) -> Recipe {
        match self.plan {
            PlanChoice::None => self.recipe(scene),
            _ => Content::built_in().configured(self).recipe(self, scene),
        }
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
        scene == Scene::Dungeon && (self.dungeon.is_furnished() || self.plan != PlanChoice::None)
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
    let pinned = config.run.floors.is_given.then(|| config.pinned_seed(floor)).flatten();
    pinned.cloned().unwrap_or_else(|| floor_seed(run_seed, floor))
}

pub(crate) fn floor_seed(run_seed: &Seed, floor: usize) -> Seed {
    run_seed.derive(&format!("floor {floor}"))
}
