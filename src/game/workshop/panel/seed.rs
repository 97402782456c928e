//! The seed: typed, stepped or rolled.

use bevy_egui::egui::{Label, TextEdit, Ui};

use super::Panel;
use crate::{
    config::{fresh_seed, settings::from_seed_flag},
    levels::Seed,
};

impl Panel<'_> {
    pub(super) fn seed(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.add_sized([26.0, 18.0], Label::new("seed"));
            let mut text = self.session.seed.to_string();
            if ui.add(TextEdit::singleline(&mut text).desired_width(190.0)).changed() {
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
}
