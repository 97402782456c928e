//! The drawn frames round pages, labels and the names of keys.

use bevy::prelude::*;

use super::{
    Widget, column,
    picture::{sliced, wide_picture},
    row, sized_text, text, word,
};
use crate::game::ui::theme::{DARK, DIM, HEADING};

/// Interface pixels from a panel's left and right edges to what it holds.
pub(in crate::game::ui) const PANEL_PADDING: f32 = 28.0;

/// The colour of a plate's rim. The order is that of the frames of `ui-label` and `ui-tail`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game::ui) enum Rim {
    Plain,
    Gold,
    Alarm,
    Cold,
}

/// A column in the heavy frame of a page. It shrinks to the window, so part of it should scroll.
pub(in crate::game::ui) fn panel(width: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    column(8.0, children).with(sliced("ui-panel", 0, 16.0)).styled(|node| {
        (node.width, node.max_width, node.max_height) = (px(width), percent(100), percent(100));
        node.padding = UiRect::axes(px(PANEL_PADDING), px(20));
    })
}

/// A column on a thin plate, for what is written over the level.
pub(in crate::game::ui) fn plate(rim: Rim, children: impl IntoIterator<Item = Widget>) -> Widget {
    column(2.0, children)
        .with(sliced("ui-label", rim as usize, 6.0))
        .styled(|node| node.padding = UiRect::axes(px(12), px(6)))
}

/// A page's heading, over an ornamental rule.
pub(in crate::game::ui) fn heading(words: String, colour: Color) -> Widget {
    let rule = wide_picture("ui-rule", Vec2::new(128.0, 16.0));
    column(0.0, [sized_text(words, HEADING, colour).centred(), rule])
}

/// A centred line that explains a page.
pub(in crate::game::ui) fn caption(words: String) -> Widget {
    text(words, DIM).centred()
}

/// The name of a key or a button, on a keycap.
pub(in crate::game::ui) fn keycap(name: String) -> Widget {
    row(0.0, [word(name, DARK)]).centred().with(sliced("ui-key", 0, 4.0)).styled(|node| {
        (node.min_width, node.height) = (px(28), px(28));
        node.padding = UiRect::new(px(8), px(6), px(0), px(2));
    })
}

/// A keycap, and what the key does.
pub(in crate::game::ui) fn key_prompt(key: String, action: String, colour: Color) -> Widget {
    row(6.0, [keycap(key), text(action, colour)]).styled(|node| node.max_width = percent(100))
}
