//! Chooses the biome, and shows one room map alone in each of its poses and sizes.

use bevy::prelude::{Local, MessageReader, Vec2};
use bevy_egui::egui::Ui;
use strum::IntoEnumIterator;

use super::{Panel, Tab, theme};
use crate::{
    config::{keys::Key, value::Value},
    game::session::{Mode, live_content::MapSaved},
    levels::{Scene, furniture::Role, id::Id},
};

/// Makes sure that a room map is seen when its file is saved: in the level if that has it, and
/// otherwise alone.
pub(super) fn show_saved_map(
    mut saved: MessageReader<MapSaved>,
    mut panel: Panel,
    mut waiting: Local<Option<Id>>,
) {
    // The level follows a file in the frame after it is read.
    let Some(id) =
        std::mem::replace(&mut *waiting, saved.read().last().map(|MapSaved(id)| id.clone()))
    else {
        return;
    };
    let is_in_level = panel.level.rooms().iter().any(|room| room.map.as_ref() == Some(&id));
    if panel.session.mode == Mode::FreePlay && panel.session.scene == Scene::Dungeon && !is_in_level
    {
        (panel.workshop.is_open, panel.state.tab) = (true, Tab::Rooms);
        panel.show_map(Some(id));
    }
}

impl Panel<'_> {
    fn show_map(&mut self, id: Option<Id>) {
        self.session.shown_map = id;
        let camera = &mut *self.workshop_camera;
        (camera.is_surveying, camera.pan, camera.magnification) = (true, Vec2::ZERO, 0.0);
    }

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
                        self.show_map((!is_shown).then(|| id.clone()));
                    }
                }
            });
        }
    }
}
