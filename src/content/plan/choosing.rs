//! Chooses the plans that a config's dungeons are built from.

use std::sync::Arc;

use crate::{
    config::{
        Config, ConfigError, plan_choice::PlanChoice, settings::Setting, shortened,
        suggestions::suggest_or_list,
    },
    content::Content,
    levels::{
        Recipe, Scene,
        dungeon::DungeonParams,
        plan::{Plan, arrangement::LARGEST_SIDE},
    },
};

impl Content {
    pub(crate) fn recipe(&self, config: &Config, scene: Scene) -> Recipe {
        let plans = if scene == Scene::Dungeon { self.plans_for(config) } else { Vec::new() };
        if plans.is_empty() { config.recipe(scene) } else { Recipe::Planned(config.dungeon, plans) }
    }

    /// The plans among which a seed draws. With `any` they are those that suit the config, or all
    /// of the biome's if none does. The list is empty for a plan that [`Self::check_plan`] refuses.
    pub(crate) fn plans_for(&self, config: &Config) -> Vec<Arc<Plan>> {
        match &config.plan {
            PlanChoice::None => Vec::new(),
            PlanChoice::Named(id) => {
                self.plans.get(id).map(|it| it.plan.clone()).into_iter().collect()
            }
            PlanChoice::Any => match self.suitable_plans(config) {
                none if none.is_empty() => self.plans_of_biome(config).cloned().collect(),
                suitable => suitable,
            },
        }
    }

    /// Gives a dungeon of a run a plan that suits it, if it `wants_one` and the config names none.
    pub(in crate::content) fn choose_a_plan(&self, config: &mut Config, wants_one: bool) {
        if wants_one && config.plan == PlanChoice::None && !self.suitable_plans(config).is_empty() {
            config.plan = PlanChoice::Any;
        }
        // A packed map has no space for the gaps in a layout, so the plan decides its size.
        if config.plan != PlanChoice::None && config.run.packing > 0.0 {
            (config.dungeon.width, config.dungeon.height) = config.dungeon.smallest_size();
        }
    }

    pub(crate) fn suitable_plans(&self, config: &Config) -> Vec<Arc<Plan>> {
        self.plans_of_biome(config).filter(|plan| plan.suits(&config.dungeon)).cloned().collect()
    }

    fn plans_of_biome(&self, config: &Config) -> impl Iterator<Item = &Arc<Plan>> {
        let biome = self.biome(config.biome_of(Scene::Dungeon));
        self.plans.values().filter(|it| it.habitat.weight_in(biome) > 0).map(|it| &it.plan)
    }

    /// Refuses a `dungeon.plan` that names no plan, or one that would make too large a map.
    pub(crate) fn check_plan(
        &self,
        config: &Config,
        settings: &[Setting],
    ) -> Result<(), ConfigError> {
        let setting = settings.iter().rfind(|setting| setting.key.is("dungeon.plan"));
        let place = setting.map_or("dungeon.plan", |setting| &setting.place);
        let plans = self.plans_for(config);
        let error = match &config.plan {
            PlanChoice::Named(id) if plans.is_empty() => {
                let known = self.plans.keys().map(|id| &**id).chain([PlanChoice::ANY]);
                ConfigError::new(
                    format!("there is no plan `{}`", shortened(id)),
                    suggest_or_list(id, known, "plans", '"'),
                )
            }
            PlanChoice::Any if plans.is_empty() => {
                let cause = format!(
                    "no plan can be drawn in the biome {}",
                    config.biome_of(Scene::Dungeon)
                );
                ConfigError::new(cause, "give one a weight of 1 or more there, or name one")
            }
            _ => {
                let sized = plans.iter().map(|plan| (&plan.id, plan.applied_to(&config.dungeon)));
                let mut too_large = sized.filter(|(_, it)| it.width.max(it.height) > LARGEST_SIDE);
                let Some((id, DungeonParams { width, height, .. })) = too_large.next() else {
                    return Ok(());
                };
                let cause = format!(
                    "the plan {id} needs {width}×{height} tiles, and the most is {LARGEST_SIDE} a side"
                );
                ConfigError::new(cause, "use fewer or smaller rooms")
            }
        };
        Err(error.at(place))
    }
}
