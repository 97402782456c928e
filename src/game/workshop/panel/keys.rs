//! A control for each config key, made from the table of keys.

use std::{collections::HashMap, ops::RangeInclusive};

use bevy_egui::egui::{Slider, SliderClamping, Ui, emath::Numeric};

use super::{Panel, theme};
use crate::{
    config::{
        Config,
        keys::{KEYS, Key},
        value::{Kind, Value},
    },
    levels::{Recipe, Scene},
};

pub(super) const PLAYER_SECTIONS: &[&str] = &["player", "camera", "free_play", "challenge"];

/// The range that fits, for each key of a scene. Finding one takes thousands of checks.
#[derive(Default)]
pub(super) struct RangeCache {
    recipe: Option<Recipe>,
    ranges: HashMap<&'static str, Kind>,
}

impl RangeCache {
    /// The range that fits a key. The ranges do not change during a drag, which moves one key
    /// within its own range.
    fn range(&mut self, key: &'static Key, config: &Config, is_dragging: bool) -> Kind {
        // Only the keys of a scene limit each other.
        let Ok(scene) = key.section().parse::<Scene>() else { return key.kind };
        let recipe = Some(config.recipe(scene));
        if !is_dragging && self.recipe != recipe {
            *self = Self { recipe, ranges: HashMap::new() };
        }
        *self.ranges.entry(key.name).or_insert_with(|| config.fitting_range(key))
    }
}

impl Panel<'_> {
    pub(super) fn keys(&mut self, ui: &mut Ui, sections: &[&str]) {
        for &section in sections {
            if sections.len() > 1 {
                theme::heading(ui, section);
            }
            KEYS.iter()
                // The plan has a control of its own, at the top.
                .filter(|key| key.section() == section && key.kind != Kind::Plan)
                .for_each(|key| self.control(ui, key));
        }
    }

    fn control(&mut self, ui: &mut Ui, key: &'static Key) {
        let config = self.live_config.config();
        let kind = self.state.ranges.range(key, config, self.dragging.0);
        let old = (key.get)(config);
        let mut value = old.clone();
        widget(ui, key.name_in_section(), kind, &mut value);
        ui.label(theme::faint(match kind {
            Kind::Whole(..) | Kind::Number(..) => format!("{} ({kind})", key.help),
            _ => key.help.to_owned(),
        }));
        if value != old {
            let edited = self.live_config.edit([(key, value)], self.session.scene);
            self.note(edited);
        }
    }
}

pub(super) fn widget(ui: &mut Ui, label: &str, kind: Kind, value: &mut Value) {
    match (kind, value) {
        (Kind::Whole(least, most), Value::Whole(number)) => {
            let slider = slider(number, least..=most, label).logarithmic(least > 0 && most > 50);
            ui.add_enabled(least < most, slider);
        }
        (Kind::Number(least, most), Value::Number(number)) => {
            let slider = slider(number, least..=most, label).max_decimals(2);
            ui.add(slider.logarithmic(least > 0.0 && most > 50.0));
        }
        (Kind::Switch, Value::Switch(is_on)) => _ = ui.checkbox(is_on, label),
        (Kind::Choice(names), Value::Choice(chosen)) => {
            ui.horizontal_wrapped(|ui| {
                ui.label(label);
                names.iter().for_each(|&name| _ = ui.selectable_value(chosen, name, name));
            });
        }
        (Kind::Mask, Value::Mask(mask)) => {
            ui.horizontal(|ui| {
                let file =
                    mask.as_ref().map(|mask| mask.file.as_ref().map(|file| file.to_string_lossy()));
                ui.label(format!(
                    "mask: {}",
                    file.map_or("none".into(), |name| name.unwrap_or("drawn".into()))
                ));
                if mask.is_some() && ui.button("Remove").clicked() {
                    *mask = None;
                }
            });
        }
        _ => {}
    }
}

/// A slider that leaves its value alone until it is touched, and reads typing when it is done.
fn slider<'a, N: Numeric>(number: &'a mut N, range: RangeInclusive<N>, label: &str) -> Slider<'a> {
    // Rust reads `nan` as a number, and no range holds it back.
    let parse = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    Slider::new(number, range)
        .text(label)
        .clamping(SliderClamping::Edits)
        .custom_parser(parse)
        .update_while_editing(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_a_level_is_on_a_tab_and_of_a_kind_that_has_a_widget() {
        let tabs =
            [&["dungeon", "maze", "minefield", "monsters", "boards", "loot"], PLAYER_SECTIONS];
        for key in KEYS.iter().filter(|key| !["", "run"].contains(&key.section())) {
            assert!(tabs.concat().contains(&key.section()), "{}", key.name);
            assert!(!matches!(key.kind, Kind::Floors | Kind::Seed), "{}", key.name);
            assert_ne!(key.default(), Value::Unset);
        }
    }

    #[test]
    fn a_range_follows_the_other_keys_but_not_during_a_drag() {
        let (mut cache, rooms) = (RangeCache::default(), Key::named("dungeon.rooms").unwrap());
        let narrow = Config::from_toml("dungeon.width = 32").unwrap();
        assert_eq!(cache.range(rooms, &Config::default(), false), Kind::Whole(1, 48));
        assert_eq!(cache.range(rooms, &narrow, true), Kind::Whole(1, 48));
        assert_eq!(cache.range(rooms, &narrow, false), Kind::Whole(1, 24));
    }
}
