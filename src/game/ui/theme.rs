//! The interface's font, colours and widgets.

use bevy::prelude::*;

use crate::{
    game::{core::schedule::FrameSystems, view::camera::WorkshopCamera},
    platform::assets,
};

pub(super) fn plugin(app: &mut App) {
    let font =
        Font::from_bytes(assets::built_in_bytes("art/font.ttf").expect("it is built in").to_vec());
    app.world_mut()
        .resource_mut::<Assets<Font>>()
        .insert(AssetId::default(), font)
        .expect("the default id is always valid");
    app.add_systems(Update, keep_beside_panel.in_set(FrameSystems::Listen));
}

pub(crate) const INK: Color = Color::srgb_u8(244, 238, 224);
pub(crate) const DIM: Color = Color::srgb_u8(169, 173, 196);
pub(crate) const FAINT: Color = Color::srgb_u8(128, 126, 158);
pub(crate) const GOLD: Color = Color::srgb_u8(255, 215, 89);
pub(crate) const ALARM: Color = Color::srgb_u8(224, 74, 66);
pub(crate) const DASH: Color = Color::srgb_u8(127, 230, 224);
pub(crate) const EDGE: Color = Color::srgb_u8(90, 88, 120);
pub(crate) const SELECTED: Color = Color::srgb_u8(64, 60, 89);
pub(crate) const PANEL: Color = Color::srgba(0.06, 0.05, 0.09, 0.96);

/// The size of body text. The font is ten pixels to the em, so it is crisp at multiples of ten.
pub(crate) const BODY: f32 = 20.0;

/// A root node that fills the window, but for what the workshop covers.
#[derive(Component)]
pub(crate) struct Layer;

pub(crate) fn layer(order: i32, node: Node) -> impl Bundle {
    let edges = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        top: px(0),
        bottom: px(0),
        ..node
    };
    (Layer, GlobalZIndex(order), edges)
}

/// The font at this size, without smoothing. That also makes Bevy keep glyphs off the half pixels
/// on which a centred line may begin.
pub(crate) fn font(size: f32) -> TextFont {
    TextFont::from_font_size(size).with_font_smoothing(FontSmoothing::None)
}

pub(crate) fn label(text: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    let shadow = TextShadow { offset: Vec2::splat(size / 10.0), color: Color::srgb_u8(18, 14, 26) };
    (Text::new(text), font(size), TextColor(colour), shadow)
}

/// The node for a picture of one tile.
pub(crate) fn icon_node() -> Node {
    Node { width: px(32), height: px(32), flex_shrink: 0.0, ..default() }
}

pub(crate) fn panel(edge: Color, node: Node) -> impl Bundle {
    (Node { border: UiRect::all(px(2)), ..node }, BackgroundColor(PANEL), BorderColor::all(edge))
}

/// Sets a text, and hides its node while it is empty. It marks only what differs as changed.
pub(crate) fn set_text(text: &mut Mut<Text>, node: &mut Mut<Node>, words: String) {
    display(node, !words.is_empty());
    if text.0 != words {
        text.0 = words;
    }
}

pub(crate) fn display(node: &mut Mut<Node>, is_shown: bool) {
    let display = if is_shown { Display::Flex } else { Display::None };
    if node.display != display {
        node.display = display;
    }
}

fn keep_beside_panel(
    workshop_camera: Res<WorkshopCamera>,
    scale: Res<UiScale>,
    mut layers: Query<&mut Node, With<Layer>>,
) {
    let left = px(workshop_camera.covered / scale.0);
    layers.iter_mut().filter(|node| node.left != left).for_each(|mut node| node.left = left);
}
