//! The workshop's panel. Its controls come from the table of config keys.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, RichText, Ui},
};
use strum::IntoEnumIterator;

use super::Workshop;
use crate::{
    config::{
        ConfigError, fresh_seed,
        keys::Key,
        presets::Preset,
        settings::from_seed_flag,
        value::{Kind, Value},
    },
    game::{
        input::Typing,
        scenes::request::Dragging,
        session::{Session, live_config::LiveConfig},
        view::{camera::WorkshopCamera, colliders::ShowColliders},
    },
    levels::{Scene, Seed, dungeon::Pass, maze::MazeParams},
};

/// In logical pixels.
const WIDTH: f32 = 310.0;

/// Everything that the panel can change.
#[derive(SystemParam)]
pub(super) struct Panel<'w> {
    workshop: ResMut<'w, Workshop>,
    live_config: ResMut<'w, LiveConfig>,
    session: ResMut<'w, Session>,
    workshop_camera: ResMut<'w, WorkshopCamera>,
    colliders: ResMut<'w, ShowColliders>,
}

pub(super) fn show_panel(
    mut contexts: EguiContexts,
    mut bench: Panel,
    (mut typing, mut dragging): (ResMut<Typing>, ResMut<Dragging>),
) -> Result {
    let context = contexts.ctx_mut()?;
    let whole_window = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let mut ui = Ui::new(context.clone(), "window".into(), whole_window);
    let visuals = ui.visuals_mut();
    visuals.panel_fill = Color32::from_rgb(27, 24, 40);
    visuals.override_text_color = Some(Color32::from_rgb(226, 222, 232));
    visuals.slider_trailing_fill = true;
    let panel =
        egui::Panel::left("workshop").resizable(false).exact_size(WIDTH).show(&mut ui, |ui| {
            ui.spacing_mut().slider_width = 120.0;
            ui.add_space(6.0);
            bench.scenes(ui);
            bench.seed(ui);
            bench.saving(ui);
            ui.separator();
            if bench.workshop.answer.is_some() {
                egui::Panel::bottom("answer").show(ui, |ui| bench.answer(ui));
            }
            egui::ScrollArea::vertical().show(ui, |ui| {
                Key::generating(bench.session.scene).for_each(|key| bench.control(ui, key));
                ui.separator();
                bench.presets(ui);
                ui.separator();
                bench.inspection(ui);
            });
        });
    let rect = panel.response.rect;
    let is_over = context.pointer_hover_pos().is_some_and(|pointer| rect.contains(pointer));
    bench.workshop_camera.covered = rect.width();
    bench.workshop_camera.has_pointer =
        is_over || context.egui_is_using_pointer() || context.any_popup_open();
    typing.set_if_neq(Typing(context.text_edit_focused()));
    dragging.set_if_neq(Dragging(context.dragged_id().is_some()));
    // Tab and Space belong to the game, so no button may hold the keyboard's focus.
    if !typing.0
        && let Some(focused) = context.memory(|memory| memory.focused())
    {
        context.memory_mut(|memory| memory.surrender_focus(focused));
    }
    Ok(())
}

impl Panel<'_> {
    fn note(&mut self, result: Result<(), ConfigError>) {
        self.workshop.answer = result.err().map(|error| Err(error.to_string()));
    }

    fn scenes(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.heading("Workshop");
            for scene in Scene::iter() {
                if ui.selectable_label(self.session.scene == scene, scene.name()).clicked() {
                    self.session.scene = scene;
                }
            }
        });
    }

    fn seed(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.label("seed");
            let mut text = self.session.seed.to_string();
            if ui.add(egui::TextEdit::singleline(&mut text).desired_width(120.0)).changed() {
                let checked = from_seed_flag(&text).map(|_| self.session.seed = Seed::new(text));
                self.note(checked);
            }
            for (label, step) in [("<", -1), (">", 1)] {
                if ui.button(label).on_hover_text("Step through the seeds").clicked() {
                    self.session.seed = self.session.seed.stepped(step);
                }
            }
            if ui.button("Random").clicked() {
                self.session.seed = fresh_seed();
            }
        });
    }

    fn saving(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let has_edits = self.live_config.unsaved_edits() > 0;
            if ui.add_enabled(has_edits, egui::Button::new("Save")).clicked() {
                let saved = self.live_config.save();
                self.workshop.answer = Some(
                    saved
                        .map(|path| format!("Saved to {}", path.display()))
                        .map_err(|error| error.to_string()),
                );
            }
            if ui.add_enabled(has_edits, egui::Button::new("Revert")).clicked() {
                let reverted = self.live_config.discard_edits();
                self.note(reverted);
            }
            if ui.button("Copy command").clicked() {
                let command =
                    self.live_config.config().command(self.session.scene, &self.session.seed);
                ui.ctx().copy_text(command.clone());
                self.workshop.answer = Some(Ok(format!("Copied: {command}")));
            }
        });
    }

    /// Below the controls, so that a message never moves the slider that is being dragged.
    fn answer(&self, ui: &mut Ui) {
        match &self.workshop.answer {
            Some(Ok(done)) => ui.label(RichText::new(done).color(Color32::from_rgb(126, 210, 90))),
            Some(Err(refusal)) => {
                ui.label(RichText::new(refusal).color(Color32::from_rgb(255, 140, 120)))
            }
            None => return,
        };
    }

    fn control(&mut self, ui: &mut Ui, key: &'static Key) {
        let config = self.live_config.config();
        let old = (key.get)(config);
        let kind = match (key.name, key.kind) {
            ("maze.width" | "maze.height", Kind::Whole(least, _)) => {
                Kind::Whole(least, MazeParams::PLAYABLE)
            }
            ("minefield.mines", Kind::Whole(least, _)) => {
                Kind::Whole(least, config.minefield.most_mines())
            }
            (_, kind) => kind,
        };
        let mut value = old.clone();
        match (kind, &mut value) {
            (Kind::Whole(least, most), Value::Whole(number)) => {
                ui.add(slider(number, least..=most, key).logarithmic(most > 50));
            }
            (Kind::Number(least, most), Value::Number(number)) => {
                _ = ui.add(slider(number, least..=most, key).max_decimals(2))
            }
            (Kind::Switch, Value::Switch(is_on)) => _ = ui.checkbox(is_on, key.leaf()),
            (Kind::Choice(names), Value::Choice(chosen)) => {
                ui.horizontal_wrapped(|ui| {
                    ui.label(key.leaf());
                    names.iter().for_each(|&name| _ = ui.selectable_value(chosen, name, name));
                });
            }
            _ => {}
        }
        let range = if matches!(kind, Kind::Whole(..) | Kind::Number(..)) {
            format!(" ({kind})")
        } else {
            String::new()
        };
        ui.label(
            RichText::new(format!("{}{range}", key.help))
                .size(10.5)
                .color(Color32::from_rgb(150, 148, 176)),
        );
        if value != old {
            let edited = self.live_config.edit([(key, value)], self.session.scene);
            self.note(edited);
        }
    }

    fn presets(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.label("Presets");
            for (name, entry) in self.live_config.presets().by_name.clone() {
                if ui.button(name).clicked() {
                    let applied = entry.preset.and_then(|preset| self.apply(preset));
                    self.note(applied);
                }
            }
        });
    }

    fn apply(&mut self, preset: Preset) -> Result<(), ConfigError> {
        self.live_config.edit(preset.keys, preset.scene)?;
        self.session.scene = preset.scene;
        Ok(())
    }

    fn inspection(&mut self, ui: &mut Ui) {
        let is_dungeon = self.session.scene == Scene::Dungeon;
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.workshop_camera.is_surveying, "whole map")
                .on_hover_text("Drag to pan, wheel to zoom");
            if ui.button("Fit").clicked() {
                (self.workshop_camera.pan, self.workshop_camera.magnification) = (Vec2::ZERO, 0.0);
            }
        });
        ui.horizontal_wrapped(|ui| {
            let overlays = &mut self.workshop.overlays;
            if is_dungeon {
                ui.checkbox(&mut overlays.links, "links");
                ui.checkbox(&mut overlays.segments, "segments");
            }
            ui.checkbox(&mut overlays.distance, "distance");
            ui.checkbox(&mut self.colliders.0, "colliders");
        });
        if !is_dungeon {
            return;
        }
        ui.horizontal(|ui| {
            // One past the last pass is the finished level, with its colliders and its player.
            let step = self.session.stop_after.map_or(Pass::iter().len(), |pass| pass as usize);
            ui.label("Build");
            for (label, to) in
                [("<", step.checked_sub(1)), (">", Some((step + 1) % (Pass::iter().len() + 1)))]
            {
                if ui.add_enabled(to.is_some(), egui::Button::new(label)).clicked() {
                    self.session.stop_after = to.and_then(|to| Pass::iter().nth(to));
                }
            }
            ui.label(format!(
                "{}. {}",
                step + 1,
                self.session.stop_after.map_or("spawn_colliders, drop_player", Into::into)
            ));
        });
    }
}

/// A slider that leaves its value alone until it is touched, and reads typing when it is done.
fn slider<'a, N: egui::emath::Numeric>(
    number: &'a mut N,
    range: std::ops::RangeInclusive<N>,
    key: &Key,
) -> egui::Slider<'a> {
    egui::Slider::new(number, range)
        .text(key.leaf())
        .clamping(egui::SliderClamping::Edits)
        .update_while_editing(false)
}
