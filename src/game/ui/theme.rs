//! The interface's font and colours.

use bevy::prelude::*;

use crate::platform::assets;

pub(super) fn plugin(app: &mut App) {
    let font =
        Font::from_bytes(assets::built_in_bytes("art/font.ttf").expect("it is built in").to_vec());
    app.world_mut()
        .resource_mut::<Assets<Font>>()
        .insert(AssetId::default(), font)
        .expect("the default id is always valid");
}

pub(crate) const INK: Color = Color::srgb_u8(244, 238, 224);
pub(crate) const DIM: Color = Color::srgb_u8(169, 173, 196);
pub(crate) const FAINT: Color = Color::srgb_u8(128, 126, 158);
pub(crate) const GOLD: Color = Color::srgb_u8(255, 215, 89);
pub(crate) const ALARM: Color = Color::srgb_u8(240, 92, 80);
/// The red for text, which must be lighter than `ALARM` to be read on a dark ground.
pub(crate) const COST: Color = Color::srgb_u8(255, 154, 140);
pub(crate) const GAIN: Color = Color::srgb_u8(160, 226, 120);
pub(crate) const DASH: Color = Color::srgb_u8(127, 230, 224);
pub(crate) const EDGE: Color = Color::srgb_u8(90, 88, 120);
pub(crate) const DARK: Color = Color::srgb_u8(18, 14, 26);

/// The size of body text. The font is ten pixels to the em, so it is crisp at multiples of ten.
pub(crate) const BODY: f32 = 20.0;
pub(crate) const HEADING: f32 = 40.0;

/// Interface pixels to one pixel of art or of the font.
pub(crate) const PIXEL: f32 = 2.0;
/// The side of an icon of one tile, in interface pixels.
pub(crate) const ICON: f32 = 32.0;
/// Interface pixels that are kept free along the window's edges.
pub(crate) const MARGIN: f32 = 12.0;

/// The font at this size, without smoothing. That also makes Bevy keep glyphs off the half pixels
/// on which a centred line may begin.
pub(crate) fn font(size: f32) -> TextFont {
    TextFont::from_font_size(size).with_font_smoothing(FontSmoothing::None)
}
