//! The config as text, where there is no file to open in an editor.

use bevy_egui::egui::{Button, Label, ScrollArea, TextEdit, TextStyle, Ui};

use super::{Panel, theme};

impl Panel<'_> {
    pub(super) fn config_text(&mut self, ui: &mut Ui) {
        let stored = self.live_config.text();
        self.state.draft.follow(&stored);
        let is_edited = self.state.draft.text != stored;
        let note = match self.state.draft.is_behind(&stored) {
            true => "Apply also keeps what was saved meanwhile",
            false => "config.toml, kept in this browser",
        };
        ui.horizontal(|ui| {
            if ui.add_enabled(is_edited, Button::new("Apply")).clicked() {
                let saved =
                    self.state.draft.apply(&mut self.live_config, &self.live_content.content);
                self.state.answer = Some(match saved {
                    Ok(()) => Ok("The config is saved in this browser.".to_owned()),
                    Err(error) => Err(format!("The config is not saved.\n{error}")),
                });
            }
            if ui.add_enabled(is_edited, Button::new("Undo typing")).clicked() {
                self.state.draft.reset(&stored);
                self.state.answer = None;
            }
            ui.add(Label::new(theme::faint(note)));
        });
        ScrollArea::vertical().id_salt("config text").auto_shrink(false).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.state.draft.text);
            ui.add(field.font(TextStyle::Monospace).desired_width(f32::INFINITY));
        });
    }
}
