//! Loads a preset into the panel, saves the panel as one, or deletes one.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Button, RichText, TextEdit, Ui};
use strum::IntoEnumIterator;

use super::{Panel, theme};
use crate::{
    config::{
        ConfigError,
        presets::{Preset, Presets},
    },
    levels::Scene,
};

#[derive(Default)]
pub(super) struct PresetForm {
    name: String,
    /// Whether saving found a preset of this name, so that the form asks whether to replace it.
    is_taken: bool,
    /// The file whose deletion waits to be confirmed.
    deleting: Option<PathBuf>,
}

impl Panel<'_> {
    pub(super) fn presets(&mut self, ui: &mut Ui) {
        theme::heading(ui, "Save as a preset");
        self.preset_form(ui);
        // Those that were refused come last, since they have no scene.
        for scene in Scene::iter().map(Some).chain([None]) {
            if let Some(chosen) = preset_buttons(ui, self.live_config.presets(), scene) {
                let loaded = chosen.and_then(|preset| self.load_preset(preset));
                self.note(loaded);
            }
        }
        self.preset_files(ui);
        if let Err(error) = self.live_config.presets().check() {
            ui.label(RichText::new(error.to_string()).size(10.5).color(theme::REFUSED));
        }
    }

    fn load_preset(&mut self, preset: Preset) -> Result<(), ConfigError> {
        self.live_content.content.check_keys(&preset.content)?;
        self.live_config.load_preset(&preset)?;
        self.session.scene = preset.scene;
        if let Some(seed) = preset.seed {
            self.session.seed = seed;
        }
        Ok(())
    }

    /// Lists the player's files, each with a button that deletes it after asking.
    fn preset_files(&mut self, ui: &mut Ui) {
        let files: Vec<_> = self.live_config.presets().files().map(Path::to_owned).collect();
        if !files.is_empty() {
            theme::heading(ui, "Files");
        }
        for path in files {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            ui.horizontal_wrapped(|ui| {
                let deleting = &mut self.state.preset_form.deleting;
                if deleting.as_ref() != Some(&path) {
                    if ui.button("Delete").clicked() {
                        *deleting = Some(path);
                    }
                } else if ui.button("Keep it").clicked() {
                    // It takes the place of Delete, so that a double click deletes nothing.
                    *deleting = None;
                } else if ui.button("Delete for good").clicked() {
                    *deleting = None;
                    self.state.answer = Some(match self.live_config.delete_preset(&path) {
                        Ok(()) => Ok(format!("Deleted {}", path.display())),
                        Err(error) => Err(error.to_string()),
                    });
                }
                ui.label(name);
            });
        }
    }

    fn preset_form(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let form = &mut self.state.preset_form;
            let field = TextEdit::singleline(&mut form.name).hint_text("my caves");
            form.is_taken &= !ui.add(field.desired_width(150.0)).changed();
            let is_taken = form.is_taken;
            if ui.add_enabled(!is_taken, Button::new("Save")).clicked() {
                self.save_preset(false);
            }
            if is_taken && ui.button("Replace").clicked() {
                self.save_preset(true);
            }
        });
        ui.label(theme::faint(
            "The scene's keys and biome, and what is changed of monsters, loot and the player. \
             Name it in run.floors to play it in a run.",
        ));
    }

    fn save_preset(&mut self, may_replace: bool) {
        let folder = self.live_config.source().cloned().unwrap_or_default().presets_folder();
        let (config, name) = (self.live_config.config(), &self.state.preset_form.name);
        let seed = self.state.pins_seed.then(|| self.session.seed.clone());
        let preset = self.live_config.as_preset(self.session.scene, seed);
        let saved = Presets::save(&folder, name, &preset, config.version, may_replace);
        self.state.preset_form.is_taken = saved == Ok(None);
        self.state.answer = Some(match saved {
            Ok(Some(path)) => Ok(format!("Saved to {}", path.display())),
            Ok(None) => Err("A preset has that name. Replace it, or type another.".to_owned()),
            Err(error) => Err(error.to_string()),
        });
    }
}

/// Shows a button for each preset of one scene, and returns the preset that was clicked.
fn preset_buttons(
    ui: &mut Ui,
    presets: &Presets,
    scene: Option<Scene>,
) -> Option<Result<Preset, ConfigError>> {
    let all = presets.by_name.iter();
    let mut listed =
        all.filter(|(_, entry)| entry.preset.as_ref().ok().map(|it| it.scene) == scene).peekable();
    listed.peek()?;
    theme::heading(ui, scene.map_or("refused", Scene::name));
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for (name, entry) in listed {
            let origin = entry.path.as_ref().map_or("built in".into(), |it| it.to_string_lossy());
            if ui.button(name).on_hover_text(origin).clicked() {
                chosen = Some(entry.preset.clone());
            }
        }
    });
    chosen
}
