//! The parts that pages and the display over play are built from. Each is a tree of Bevy's own
//! nodes and widgets, with our pictures and colours. All sizes are in interface pixels.

pub(crate) mod cards;
pub(crate) mod controls;
pub(super) mod frames;
pub(super) mod layers;
pub(crate) mod picture;
pub(super) mod scrolling;
pub(super) mod sliders;
pub(crate) mod tint;

use bevy::prelude::*;

use super::theme::{self, BODY, DARK};
use tint::Tint;

pub(super) fn plugin(app: &mut App) {
    // Only what is marked can be pointed at, so no layer or label takes a click by accident.
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.add_systems(Startup, |mut commands: Commands, camera: Single<Entity, With<Camera2d>>| {
        commands.entity(*camera).insert(UiPickingCamera);
    });
    app.add_plugins((
        controls::plugin,
        layers::plugin,
        picture::plugin,
        scrolling::plugin,
        sliders::plugin,
        tint::plugin,
    ));
}

/// A node and its children, ready to be spawned. Unlike bundles, widgets of different kinds fit in
/// one list.
pub(crate) struct Widget {
    node: Node,
    inserts: Vec<Box<dyn FnOnce(&mut EntityWorldMut) + Send>>,
    children: Vec<Widget>,
}

impl Widget {
    pub(super) fn new(node: Node) -> Self {
        Self { node, inserts: Vec::new(), children: Vec::new() }
    }

    pub(super) fn with(mut self, components: impl Bundle) -> Self {
        self.inserts.push(Box::new(|entity| _ = entity.insert(components)));
        self
    }

    pub(super) fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Adds these children after those that it has.
    pub(super) fn holding(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        self
    }

    /// Makes it take the room that is left in its row, and no more.
    pub(super) fn growing(self) -> Self {
        self.styled(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
    }

    /// Centres a text's lines, or the children of a row or a column.
    pub(super) fn centred(mut self) -> Self {
        self.inserts.push(Box::new(|entity| {
            entity
                .get_mut::<TextLayout>()
                .into_iter()
                .for_each(|mut it| it.justify = Justify::Center)
        }));
        self.styled(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    pub(super) fn spawn(self, world: &mut World, parent: Option<Entity>) -> Entity {
        let mut entity = world.spawn(self.node);
        parent.into_iter().for_each(|parent| _ = entity.insert(ChildOf(parent)));
        self.inserts.into_iter().for_each(|insert| insert(&mut entity));
        let entity = entity.id();
        self.children.into_iter().for_each(|child| _ = child.spawn(world, Some(entity)));
        entity
    }
}

/// A command that replaces an entity's children with these.
pub(super) fn replace_children(parent: Entity, children: Vec<Widget>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.entity_mut(parent).despawn_children();
        children.into_iter().for_each(|child| _ = child.spawn(world, Some(parent)));
    }
}

pub(super) fn column(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let node = Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    };
    Widget::new(node).holding(children)
}

pub(super) fn row(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let node = Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    };
    Widget::new(node).holding(children)
}

/// A row that goes on in the next line when it is full.
pub(super) fn wrapping_row(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    row(gap, children).styled(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(4)))
}

pub(super) fn text(words: impl Into<String>, colour: Color) -> Widget {
    sized_text(words, BODY, colour)
}

/// Text that wraps. A path or a seed can be one long word, which is then broken where it must be.
pub(super) fn sized_text(words: impl Into<String>, size: f32, colour: Color) -> Widget {
    // It must have no `min_width`, which Bevy would take for its width.
    Widget::new(default()).with((
        Text::new(words),
        theme::font(size),
        TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() },
        TextShadow { offset: Vec2::splat(size / 10.0), color: DARK },
        Tint(colour),
    ))
}

/// A number or a short name, which never wraps.
pub(super) fn word(words: impl Into<String>, colour: Color) -> Widget {
    text(words, colour)
        .with(TextLayout { linebreak: LineBreak::NoWrap, ..default() })
        .styled(|node| node.flex_shrink = 0.0)
}

/// Shows or hides a node. It is marked as changed only if that makes a difference.
pub(super) fn display(node: &mut Mut<Node>, is_shown: bool) {
    let display = if is_shown { Display::Flex } else { Display::None };
    if node.display != display {
        node.display = display;
    }
}

/// Sets a node's width as a share of its parent's, from 0 to 1.
pub(super) fn fill(node: &mut Mut<Node>, share: f32) {
    let width = percent(100.0 * share);
    if node.width != width {
        node.width = width;
    }
}

/// Where a node was last laid out, in interface pixels of the window.
pub(super) fn area_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    let [centre, size] = [place.translation, node.size].map(|it| it * node.inverse_scale_factor);
    Rect::from_center_size(centre, size)
}
