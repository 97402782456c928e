//! Pictures in the interface. A node names its picture, so it can be spawned where no art is loaded,
//! and follows a mod that repaints it.

use bevy::{prelude::*, ui::UiSystems};

use super::{Widget, tint::Tint};
use crate::{
    game::{
        ui::theme::{ICON, PIXEL},
        view::art::ArtAssets,
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (animate, show_pictures).chain().before(UiSystems::Prepare));
}

#[derive(Component, Clone, PartialEq)]
#[require(ImageNode, Tint)]
pub(crate) struct UiPicture {
    pub(crate) name: Id,
    pub(crate) frame: usize,
    fit: Fit,
}

#[derive(Clone, Copy, PartialEq)]
enum Fit {
    /// One frame, as large as fits in a square of this side with whole pixels.
    Square(f32),
    /// One frame over the whole node. Its corners, of this many pixels of art, keep their shape.
    Sliced(f32),
    /// All frames side by side, as one wide picture.
    Whole,
}

/// Loops through the first frames of a picture.
#[derive(Component)]
pub(in crate::game::ui) struct Animated {
    pub(in crate::game::ui) frames: usize,
    pub(in crate::game::ui) frames_a_second: f32,
}

pub(in crate::game::ui) fn icon(name: &str) -> Widget {
    picture(name, 0, ICON)
}

/// One frame of a picture, in the middle of a square with this side.
pub(in crate::game::ui) fn picture(name: &str, frame: usize, side: f32) -> Widget {
    Widget::new(Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() })
        .with(UiPicture { name: Id::new(name), frame, fit: Fit::Square(side) })
}

/// A picture that is wider than it is high, at this size.
pub(in crate::game::ui) fn wide_picture(name: &str, size: Vec2) -> Widget {
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        align_self: AlignSelf::Center,
        flex_shrink: 0.0,
        ..default()
    };
    Widget::new(node).with(UiPicture { name: Id::new(name), frame: 0, fit: Fit::Whole })
}

/// The component that draws a frame behind a node. `corner` is in pixels of art.
pub(in crate::game::ui) fn sliced(name: &str, frame: usize, corner: f32) -> UiPicture {
    UiPicture { name: Id::new(name), frame, fit: Fit::Sliced(corner) }
}

fn animate(time: Res<Time<Real>>, mut pictures: Query<(&Animated, &mut UiPicture)>) {
    for (animated, mut picture) in &mut pictures {
        let frame = (time.elapsed_secs_wrapped() * animated.frames_a_second) as usize;
        picture.reborrow().map_unchanged(|it| &mut it.frame).set_if_neq(frame % animated.frames);
    }
}

fn show_pictures(
    art: Res<ArtAssets>,
    mut pictures: Query<(Ref<UiPicture>, &mut ImageNode, &mut Node)>,
) {
    for (picture, mut image, mut node) in &mut pictures {
        if !picture.is_changed() && !art.is_changed() {
            continue;
        }
        let (shown, side) = art.image_node(&picture.name, picture.frame);
        *image = ImageNode { color: image.color, image_mode: NodeImageMode::Stretch, ..shown };
        match picture.fit {
            Fit::Square(room) => {
                let padding = UiRect::all(px((room - side * scale_to_fit(side, room)) / 2.0));
                if node.padding != padding {
                    node.padding = padding;
                }
            }
            Fit::Sliced(corner) => {
                let border = BorderRect::all(corner.min(side / 2.0 - 1.0));
                let slicer = TextureSlicer { border, max_corner_scale: PIXEL, ..default() };
                image.image_mode = NodeImageMode::Sliced(slicer);
                image.visual_box = VisualBox::BorderBox;
            }
            Fit::Whole => image.texture_atlas = None,
        }
    }
}

/// The largest scale at which a frame fits and its pixels are all of one size. A frame that is too
/// large for that is shrunk.
fn scale_to_fit(side: f32, room: f32) -> f32 {
    match room / side {
        scale if scale >= PIXEL => (scale / PIXEL).floor() * PIXEL,
        scale => scale.min(1.0),
    }
}
