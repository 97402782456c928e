//! Saves the edits into the config file, drops them, or copies them as a command.

use bevy_egui::egui::{Button, Ui};

use super::Panel;

impl Panel<'_> {
    pub(super) fn saving(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let has_edits = self.live_config.unsaved_edits() > 0;
            if ui.add_enabled(has_edits || self.state.pins_seed, Button::new("Save")).clicked() {
                let saved = match self.state.pins_seed {
                    true => self.live_config.save_pinning(Some(&self.session.seed)),
                    false => self.live_config.save(),
                };
                let saved = saved.map(|path| format!("Saved to {}", path.display()));
                self.state.answer = Some(saved.map_err(|error| error.summary()));
            }
            ui.checkbox(&mut self.state.pins_seed, "pin seed")
                .on_hover_text("Save the seed too, in the config or in a preset");
            if ui.add_enabled(has_edits, Button::new("Revert")).clicked() {
                let reverted = self.live_config.discard_edits();
                self.note(reverted);
            }
            if ui.button("Copy command").clicked() {
                let command = self
                    .live_config
                    .config()
                    .command_with_tuning(self.session.scene, &self.session.seed);
                ui.ctx().copy_text(command.clone());
                self.state.answer = Some(Ok(format!("Copied: {command}")));
            }
        });
    }
}
