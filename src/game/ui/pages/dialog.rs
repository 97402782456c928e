//! The layout that most pages share: a heading, a part that scrolls, and buttons at the foot.

use std::sync::Arc;

use bevy::prelude::*;

use super::shared::go_back;
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        input::actions::{ActionState, Device},
        ui::{
            language::{Say, say},
            menu::OnBack,
            scaling::InterfaceSize,
            theme::{FAINT, GOLD, MARGIN},
            widgets::{
                Widget,
                controls::{PageAction, button_row, short_button},
                frames::{caption, heading, key_prompt, panel},
                layers::Covers,
                scrolling::scrolling,
                wrapping_row,
            },
        },
    },
};

/// The width of a page that stands beside the level.
const SIDE_WIDTH: f32 = 460.0;
/// The share of a tall window's height that a page beneath the level may take.
const MOST_PERCENT_OF_TALL_WINDOW: f32 = 58.0;

pub(super) struct Dialog {
    width: f32,
    /// What stays in place above the body.
    head: Vec<Widget>,
    body: Vec<Widget>,
    /// What stays in place below the body.
    foot: Vec<Widget>,
    /// What Escape does, in words and in deed.
    back: (Phrase, OnBack),
}

impl Dialog {
    pub(super) fn new(title: String) -> Self {
        Self { head: vec![heading(title, GOLD)], ..Self::without_heading() }
    }

    pub(super) fn without_heading() -> Self {
        let back = (phrase!("menu-key-back"), OnBack(Arc::new(go_back)));
        Self { width: 620.0, head: Vec::new(), body: Vec::new(), foot: Vec::new(), back }
    }

    /// A question, with the safe answer first.
    pub(super) fn question(
        title: String,
        lines: impl IntoIterator<Item = String>,
        no: String,
        (yes, action): (String, impl PageAction),
    ) -> Self {
        Self::new(title)
            .body(lines.into_iter().map(caption))
            .buttons([short_button(no, go_back), short_button(yes, action)])
    }

    pub(super) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub(super) fn head(mut self, widgets: impl IntoIterator<Item = Widget>) -> Self {
        self.head.extend(widgets);
        self
    }

    pub(super) fn body(mut self, widgets: impl IntoIterator<Item = Widget>) -> Self {
        self.body.extend(widgets);
        self
    }

    pub(super) fn foot(mut self, widgets: impl IntoIterator<Item = Widget>) -> Self {
        self.foot.extend(widgets);
        self
    }

    /// Adds a row of buttons to the foot.
    pub(super) fn buttons(self, buttons: impl IntoIterator<Item = Widget>) -> Self {
        self.foot([button_row(buttons)])
    }

    pub(super) fn on_back(self, words: Phrase, action: impl PageAction) -> Self {
        Self { back: (words, OnBack(Arc::new(action))), ..self }
    }

    /// The page in the middle of the window.
    pub(super) fn centred(self, world: &World) -> Widget {
        whole_window([self.panel(world)])
            .centred()
            .styled(|node| node.padding = UiRect::all(px(MARGIN)))
    }

    pub(super) fn beside_level(self, world: &World) -> Widget {
        beside_level(self.width(SIDE_WIDTH).panel(world), SIDE_WIDTH, world)
    }

    fn panel(self, world: &World) -> Widget {
        let (words, on_back) = self.back;
        let body = (!self.body.is_empty()).then(|| scrolling(4.0, self.body));
        let parts = self.head.into_iter().chain(body).chain(self.foot);
        panel(self.width, parts.chain([key_prompts(Some(words), world)])).with(on_back)
    }
}

pub(super) fn whole_window(children: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::new(Node { width: percent(100), height: percent(100), ..default() }).holding(children)
}

/// Puts something of this width at the left of the window or, in a tall one, at the bottom. The
/// camera moves over to the rest.
pub(super) fn beside_level(content: Widget, width: f32, world: &World) -> Widget {
    let side = Widget::new(Node { padding: UiRect::all(px(MARGIN)), ..default() })
        .holding([content])
        .centred();
    if world.resource::<InterfaceSize>().is_tall() {
        let side = side.with(Covers::Bottom).styled(|node| {
            (node.width, node.height) = (percent(100), percent(MOST_PERCENT_OF_TALL_WINDOW));
        });
        whole_window([side]).styled(|node| node.align_items = AlignItems::End)
    } else {
        whole_window([side.with(Covers::Left).styled(|node| node.width = px(width + 2.0 * MARGIN))])
    }
}

/// The keys that work a page, on the device in hand. `back` says what Escape does, if anything.
pub(super) fn key_prompts(back: Option<Phrase>, world: &World) -> Widget {
    let (confirm_key, back_key) = match world.resource::<ActionState>().device {
        Device::Pad => {
            (phrase!("button-name", button = "South"), phrase!("button-name", button = "East"))
        }
        Device::Keys | Device::Mouse => (phrase!("key-name", key = "Enter"), phrase!("key-escape")),
    };
    let confirm = key_prompt(world.say(&confirm_key), say!(world, "menu-key-choose"), FAINT);
    let back = back.map(|words| key_prompt(world.say(&back_key), world.say(&words), FAINT));
    wrapping_row(20.0, [confirm].into_iter().chain(back)).centred()
}
