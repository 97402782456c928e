//! Saves the edits into the config file, drops them, or copies them as a command or a link.

use bevy_egui::egui::{Button, Ui};

use super::Panel;
use crate::game::ui::clipboard::CopyText;

impl Panel<'_> {
    pub(super) fn saving(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let has_edits = self.live_config.unsaved_edits() > 0;
            let can_save = self.live_config.has_unsaved_keys() || self.state.pins_seed;
            if ui.add_enabled(can_save, Button::new("Save")).clicked() {
                let saved = match self.state.pins_seed {
                    true => self.live_config.save_pinning(Some(&self.session.seed)),
                    false => self.live_config.save(),
                };
                let is_seed_left_out = self.live_config.has_linked_level() && !self.state.pins_seed;
                let advice =
                    if is_seed_left_out { "\nTick pin seed to save the seed too." } else { "" };
                let saved = saved.map(|path| format!("Saved to {}{advice}", path.display()));
                self.state.answer = Some(saved.map_err(|error| error.to_string()));
            }
            ui.checkbox(&mut self.state.pins_seed, "pin seed")
                .on_hover_text("Save the seed too, in the config or in a preset");
            if ui.add_enabled(has_edits, Button::new("Revert")).clicked() {
                let reverted = self.live_config.discard_edits();
                self.note(reverted);
            }
            let (scene, seed) = (self.session.scene, &self.session.seed);
            ui.label("copy");
            let copied = [
                ui.button("Command")
                    .clicked()
                    .then(|| self.shown_config().command_with_tuning(scene, seed)),
                ui.button("Link").clicked().then(|| self.shown_config().link(scene, seed)),
            ];
            if let Some(text) = copied.into_iter().flatten().next() {
                let advice = "Put the game's address before the link.".to_owned();
                self.state.answer = text.starts_with('?').then_some(Ok(advice));
                self.copy_requests.write(CopyText(text));
            }
        });
    }
}
