//! A slider for each number of one content file, which sets a `content.*` key of the config.

use std::collections::BTreeMap;

use bevy_egui::egui::{ComboBox, Ui};
use strum::IntoEnumIterator;

use super::{Panel, keys::widget, theme};
use crate::{
    config::{
        content_keys::ContentKey,
        content_value::ContentValue,
        setting_key::SettingKey,
        value::{Kind, Value},
    },
    content::Category,
    levels::id::Id,
};

/// The thing that each tab shows, by the kind of content that the tab starts with.
pub(super) type ChosenThings = BTreeMap<Category, (Category, Id)>;

impl Panel<'_> {
    /// Lets the user choose any thing of any kind, and shows its numbers.
    pub(super) fn content_keys(&mut self, ui: &mut Ui, first_kind: Category) {
        let content = self.live_content.content.clone();
        let things_of = |kind| content.merged.keys().filter(move |(other, _)| *other == kind);
        let chosen = self.state.chosen_things.get(&first_kind);
        let chosen = chosen.filter(|thing| content.merged.contains_key(thing));
        let Some(mut thing) = chosen.or(things_of(first_kind).next()).cloned() else { return };
        theme::heading(ui, "content");
        ui.horizontal(|ui| {
            let (kind, id) = thing.clone();
            ComboBox::from_id_salt("kind").selected_text(kind.to_string()).show_ui(ui, |ui| {
                for first @ (other, _) in Category::iter().filter_map(|it| things_of(it).next()) {
                    if ui.selectable_label(*other == kind, other.to_string()).clicked() {
                        thing = first.clone();
                    }
                }
            });
            ComboBox::from_id_salt("id").selected_text(&*id).show_ui(ui, |ui| {
                for other @ (_, id) in things_of(kind) {
                    ui.selectable_value(&mut thing, other.clone(), &**id);
                }
            });
        });
        let mut last_section = String::new();
        for number in content.numbers_of(&thing) {
            let [_kind, _id, sections @ .., leaf] = number.key.parts() else { continue };
            if sections.join(".") != last_section {
                last_section = sections.join(".");
                theme::heading(ui, if sections.is_empty() { "other keys" } else { &last_section });
            }
            self.content_slider(ui, number.key.clone(), leaf, number.kind);
        }
        self.state.chosen_things.insert(first_kind, thing);
    }

    /// A slider for one content key. While the key is not set, the slider shows what the file has.
    fn content_slider(&mut self, ui: &mut Ui, key: ContentKey, label: &str, kind: Kind) {
        let given = self.live_config.config().content.get(&key).map(|given| given.value.clone());
        let read = |value: ContentValue| kind.read(&value.to_toml()).ok();
        let in_file = || self.live_content.content.value_in_file(&key).and_then(read);
        let Some(before) = given.clone().and_then(read).or_else(in_file) else { return };
        let (mut shown, mut is_set) = (before.clone(), given.is_some());
        ui.horizontal_wrapped(|ui| {
            widget(ui, label, kind, &mut shown);
            ui.checkbox(&mut is_set, theme::faint("set"))
                .on_hover_text(format!("Set {key} in the config. Untick to follow the file again"));
        });
        let is_moved = shown != before;
        if !is_moved && is_set == given.is_some() {
            return;
        }
        let value = shown.to_toml().filter(|_| is_set || is_moved);
        let value = value.map_or(Value::Unset, |value| Value::Content(ContentValue::new(&value)));
        // A number within its range can still clash with another key of the file.
        let (key, mut trial) = (SettingKey::from(key), self.live_config.config().clone());
        key.set(&mut trial, value.clone(), "the workshop");
        let checked = match value {
            Value::Unset => Ok(()),
            _ => self.live_content.content.check_keys(&trial.content),
        };
        let edited =
            checked.and_then(|()| self.live_config.edit([(key, value)], self.session.scene));
        self.note(edited);
    }
}
