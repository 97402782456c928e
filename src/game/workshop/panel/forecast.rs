//! Chooses a dungeon's plan, and says what the config's keys really give.

use bevy::prelude::DetectChanges;
use bevy_egui::egui::{RichText, Ui};

use super::{Panel, theme};
use crate::{
    config::{Config, keys::Key, plan_choice::PlanChoice, value::Value},
    content::forecast::Forecast,
    levels::Scene,
};

/// The notes and the forecasts of one config. Working them out lays out plans.
#[derive(Default)]
pub(super) struct ForecastCache(Option<(Config, Vec<String>, Vec<Forecast>)>);

impl Panel<'_> {
    pub(super) fn plans(&mut self, ui: &mut Ui) {
        let now = self.live_config.config().plan.clone();
        let named = self.live_content.content.plans.keys().cloned().map(PlanChoice::Named);
        let choices: Vec<_> =
            [PlanChoice::None, PlanChoice::Any].into_iter().chain(named).collect();
        let name = |choice: &PlanChoice| {
            if *choice == PlanChoice::None { "none" } else { choice.name() }.to_owned()
        };
        let mut chosen = now.clone();
        ui.horizontal(|ui| {
            ui.label("plan");
            bevy_egui::egui::ComboBox::from_id_salt("plan")
                .selected_text(name(&now))
                .height(480.0)
                .show_ui(ui, |ui| {
                    choices
                        .iter()
                        .for_each(|it| _ = ui.selectable_value(&mut chosen, it.clone(), name(it)));
                });
        });
        if chosen != now {
            let key = Key::named("dungeon.plan").expect("the key exists");
            let edited = self.live_config.edit([(key, Value::Plan(chosen))], Scene::Dungeon);
            self.note(edited);
        }
    }

    /// It lies below the controls, so that it never moves the slider that is being dragged.
    pub(super) fn dungeon_notes(&mut self, ui: &mut Ui) {
        for note in &self.forecast().1 {
            ui.label(RichText::new(note).size(11.0).color(theme::NOTE));
        }
    }

    pub(super) fn run_forecast(&mut self, ui: &mut Ui) {
        ui.label(theme::faint(
            "A run scales the keys to each floor. A way down may change a floor further.",
        ));
        for Forecast { name, levels } in &self.forecast().2 {
            theme::heading(ui, name);
            levels.iter().for_each(|level| _ = ui.label(RichText::new(level).size(11.5)));
        }
    }

    fn forecast(&mut self) -> &(Config, Vec<String>, Vec<Forecast>) {
        let (config, cache) = (self.live_config.config(), &mut self.state.forecast.0);
        cache.take_if(|(known, ..)| known != config || self.live_content.is_changed());
        cache.get_or_insert_with(|| {
            let content = self.live_content.content.configured(config);
            (config.clone(), content.dungeon_notes(config), content.forecasts(config))
        })
    }
}
