//! The config as text, where there is no file to open in an editor.

use bevy_egui::egui::{Button, Label, ScrollArea, TextEdit, TextStyle, Ui};

use super::{Panel, theme};

#[derive(Default)]
pub(super) struct ConfigText {
    /// The stored text that the draft began as.
    stored: String,
    draft: String,
}

impl Panel<'_> {
    pub(super) fn config_text(&mut self, ui: &mut Ui) {
        let (stored, form) = (self.live_config.text(), &mut self.state.config_text);
        // The draft follows Save and other tabs, unless it holds typing that would be lost.
        if form.draft == form.stored && form.stored != stored {
            *form = ConfigText { draft: stored.clone(), stored: stored.clone() };
        }
        let is_edited = form.draft != stored;
        ui.horizontal(|ui| {
            if ui.add_enabled(is_edited, Button::new("Apply")).clicked() {
                let saved = self.live_config.save_text(&self.state.config_text.draft);
                if saved.is_ok() {
                    self.state.config_text = ConfigText::default();
                }
                let saved = saved.map(|()| "The config is saved in this browser.".to_owned());
                self.state.answer = Some(saved.map_err(|error| error.to_string()));
            }
            if ui.add_enabled(is_edited, Button::new("Undo typing")).clicked() {
                self.state.config_text = ConfigText::default();
            }
            ui.add(Label::new(theme::faint("config.toml, kept in this browser")));
        });
        ScrollArea::vertical().id_salt("config text").auto_shrink(false).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.state.config_text.draft);
            ui.add(field.font(TextStyle::Monospace).desired_width(f32::INFINITY));
        });
    }
}
