//! The figures of the current level, as `sweep` measures them.

use bevy::prelude::DetectChanges;
use bevy_egui::egui::{RichText, Ui};

use super::{Panel, theme};
use crate::{
    game::core::level::LevelRole,
    levels::figures::{Figure, figures},
};

/// The current level's figures. Measuring them floods the level, so it is done once for each level.
#[derive(Default)]
pub(super) struct FigureCache(Option<Vec<Figure>>);

impl Panel<'_> {
    pub(super) fn figures(&mut self, ui: &mut Ui) {
        if self.level.is_changed() {
            self.state.figures.0 = None;
        }
        // A dungeon that is half built has no exit, and rooms that nothing joins.
        if matches!(*self.role, LevelRole::Preview(_)) {
            ui.label(theme::faint("Figures are for the finished level."));
            return;
        }
        let figures = self.state.figures.0.get_or_insert_with(|| figures(&self.level));
        let columns = if figures.len() > 4 { 3 } else { 2 };
        let rows = figures.len().div_ceil(columns);
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.interact_size.y) = (1.0, 12.0);
        ui.columns(columns, |columns| {
            for (ui, figures) in columns.iter_mut().zip(figures.chunks(rows)) {
                figures.iter().for_each(|figure| row(ui, figure));
            }
        });
    }
}

fn row(ui: &mut Ui, Figure { name, value, ranks }: &Figure) {
    let value = ranks.get(*value as usize).map_or(value.to_string(), |&rank| rank.to_owned());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(theme::faint(*name));
        ui.label(RichText::new(value).size(11.0));
    });
}
