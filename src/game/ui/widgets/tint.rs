//! Colours that fade. Bevy has no opacity for a whole tree of nodes, so each node keeps its own
//! colour apart, and is painted with that and the opacity that it inherits.

use bevy::{
    app::{HierarchyPropagatePlugin, PropagateSet},
    prelude::*,
};

use crate::game::ui::theme::DARK;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(HierarchyPropagatePlugin::<Opacity>::new(PostUpdate));
    app.add_systems(PostUpdate, paint.after(PropagateSet::<Opacity>::default()));
}

/// The colour of a node's text, or else of its picture, or else of its background.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Tint(pub(crate) Color);

impl Default for Tint {
    fn default() -> Self {
        Self(Color::WHITE)
    }
}

/// From 0 to 1. Put `Propagate(Opacity(..))` on a node to fade it and all that it holds.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Opacity(pub(crate) f32);

fn paint(
    mut nodes: Query<
        (
            &Tint,
            Option<&Opacity>,
            Option<(&mut TextColor, &mut TextShadow)>,
            Option<&mut ImageNode>,
            &mut BackgroundColor,
        ),
        Or<(Changed<Tint>, Changed<Opacity>)>,
    >,
) {
    for (&Tint(colour), opacity, text, image, mut background) in &mut nodes {
        let colour = colour.with_alpha(colour.alpha() * opacity.map_or(1.0, |it| it.0));
        match (text, image) {
            (Some((mut text, mut shadow)), _) => {
                text.0 = colour;
                // Dark text has a light ground, on which a shadow would smudge it.
                let is_dark = colour.luminance() < 0.05;
                shadow.color = DARK.with_alpha(if is_dark { 0.0 } else { colour.alpha() });
            }
            (None, Some(mut image)) => image.color = colour,
            (None, None) => background.0 = colour,
        }
    }
}
