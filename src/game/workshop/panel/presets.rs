//! Loads a preset into the panel, or saves the panel as one.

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
    /// Saving found a preset of this name, and now asks whether to replace it.
    is_taken: bool,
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
        if let Err(error) = self.live_config.presets().check() {
            ui.label(RichText::new(error.summary()).size(10.5).color(theme::REFUSED));
        }
    }

    fn load_preset(&mut self, preset: Preset) -> Result<(), ConfigError> {
        // The panel has no control for a run's keys, so it would be saving changes unseen.
        let keys = preset.keys.into_iter().filter(|(key, _)| key.section() != "run");
        self.live_config.edit(keys, preset.scene)?;
        self.session.scene = preset.scene;
        if let Some(seed) = preset.seed {
            self.session.seed = seed;
        }
        Ok(())
    }

    fn preset_form(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let form = &mut self.state.preset_form;
            let field = TextEdit::singleline(&mut form.name).hint_text("my-caves");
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
            "The scene's keys, and what is changed of monsters, loot and the player. \
             Name it in run.floors to play it in a run.",
        ));
    }

    fn save_preset(&mut self, may_replace: bool) {
        let folder = self.live_config.source().cloned().unwrap_or_default().presets_folder();
        let (config, name) = (self.live_config.config(), &self.state.preset_form.name);
        let seed = self.state.pins_seed.then(|| self.session.seed.clone());
        let preset = Preset::of(config, self.session.scene, seed);
        let saved = Presets::save(&folder, name, &preset, config.version, may_replace);
        self.state.preset_form.is_taken = saved == Ok(None);
        self.state.answer = Some(match saved {
            Ok(Some(path)) => Ok(format!("Saved to {}", path.display())),
            Ok(None) => Err("A preset has that name. Replace it, or type another.".to_owned()),
            Err(error) => Err(error.summary()),
        });
    }
}

/// The presets of one scene. It returns the one that was clicked.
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
