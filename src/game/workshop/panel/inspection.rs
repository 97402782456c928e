//! The view of the whole map, the overlays, and the steps of a dungeon's build.

use bevy::math::Vec2;
use bevy_egui::egui::{Button, Ui};
use strum::IntoEnumIterator;

use super::{Panel, theme};
use crate::levels::{Scene, dungeon::Pass};

impl Panel<'_> {
    pub(super) fn inspection(&mut self, ui: &mut Ui) {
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
                ui.checkbox(&mut overlays.plan, "plan");
                ui.checkbox(&mut overlays.links, "links");
                ui.checkbox(&mut overlays.segments, "segments");
            }
            ui.checkbox(&mut overlays.distance, "distance");
            ui.checkbox(&mut self.colliders.0, "colliders");
        });
        if is_dungeon {
            self.build_steps(ui);
        }
    }

    fn build_steps(&mut self, ui: &mut Ui) {
        // After the last pass comes the finished level, with its colliders and its player.
        let steps: Vec<_> = Pass::iter().map(Some).chain([None]).collect();
        let now = self.session.stop_after.map_or(steps.len() - 1, |pass| pass as usize);
        let mut chosen = now;
        theme::heading(ui, "Build");
        ui.horizontal(|ui| {
            if ui.add_enabled(now > 0, Button::new("<")).clicked() {
                chosen = now - 1;
            }
            if ui.button(">").clicked() {
                chosen = (now + 1) % steps.len();
            }
        });
        for (index, step) in steps.iter().enumerate() {
            let name = step.map_or("spawn_colliders, drop_player", Into::into);
            ui.selectable_value(&mut chosen, index, format!("{}. {name}", index + 1));
        }
        if chosen != now {
            self.session.stop_after = steps[chosen];
        }
    }
}
