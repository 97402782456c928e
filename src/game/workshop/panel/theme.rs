//! The panel's colours and kinds of text.

use bevy_egui::egui::{Color32, RichText, Ui, style::ScrollStyle};

pub(super) const DONE: Color32 = Color32::from_rgb(126, 210, 90);
pub(super) const NOTE: Color32 = Color32::from_rgb(255, 215, 89);
pub(super) const REFUSED: Color32 = Color32::from_rgb(255, 140, 120);
const ACCENT: Color32 = Color32::from_rgb(255, 215, 89);
const FAINT: Color32 = Color32::from_rgb(150, 148, 176);

pub(super) fn apply(ui: &mut Ui) {
    let visuals = ui.visuals_mut();
    visuals.panel_fill = Color32::from_rgb(27, 24, 40);
    visuals.override_text_color = Some(Color32::from_rgb(226, 222, 232));
    visuals.slider_trailing_fill = true;
    let spacing = ui.spacing_mut();
    (spacing.slider_width, spacing.scroll) = (140.0, ScrollStyle::solid());
}

pub(super) fn faint(text: impl Into<String>) -> RichText {
    RichText::new(text).size(10.5).color(FAINT)
}

pub(super) fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).color(ACCENT));
}
