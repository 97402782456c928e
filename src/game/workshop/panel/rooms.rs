//! Chooses the biome, and shows one room map alone in all its fits.

use bevy_egui::egui::Ui;
use strum::IntoEnumIterator;

use super::{Panel, theme};
use crate::{
    config::{keys::Key, value::Value},
    levels::furniture::Role,
};

impl Panel<'_> {
    pub(super) fn biomes(&mut self, ui: &mut Ui) {
        let (content, scene) = (self.live_content.content.clone(), self.session.scene);
        let now = self.live_config.config().biome_of(scene).clone();
        ui.horizontal_wrapped(|ui| {
            ui.label("biome");
            for id in content.biomes.keys() {
                if ui
                    .selectable_label(*id == now, &**id)
                    .on_hover_text(&content.biomes[id].name)
                    .clicked()
                {
                    let key = Key::named("biome").expect("the key exists");
                    let edited = self.live_config.edit([(key, Value::Biome(id.clone()))], scene);
                    self.note(edited);
                }
            }
        });
    }

    pub(super) fn rooms(&mut self, ui: &mut Ui) {
        self.biomes(ui);
        ui.label(theme::faint("Click a map to see it in each pose and size, and again to go back. Dim ones are not in this biome."));
        let content = self.live_content.content.clone();
        let biome = content.biome(self.live_config.config().biome_of(self.session.scene));
        for role in Role::iter() {
            theme::heading(ui, <&str>::from(role));
            ui.horizontal_wrapped(|ui| {
                for (id, room) in content.rooms.iter().filter(|(_, room)| room.map.role == role) {
                    let is_shown = self.session.shown_map.as_ref() == Some(id);
                    let name = if room.habitat.weight_in(biome) > 0 {
                        (&**id).into()
                    } else {
                        theme::faint(&**id)
                    };
                    if ui.selectable_label(is_shown, name).clicked() {
                        self.session.shown_map = (!is_shown).then(|| id.clone());
                        let camera = &mut *self.workshop_camera;
                        (camera.is_surveying, camera.pan, camera.magnification) =
                            (true, Default::default(), 0.0);
                    }
                }
            });
        }
    }
}
