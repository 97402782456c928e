//! Copies text, and says "Copied" only once the clipboard has taken it.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    language::{Language, Say, say},
    words::abridged,
};
use crate::{
    content::phrase::phrase,
    game::core::{notices::Notices, schedule::FrameSystems},
    platform::web_page,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<CopyText>().add_systems(Update, copy_text.in_set(FrameSystems::Draw));
}

/// Asks for this text to be put on the clipboard. The player is told how that went.
#[derive(Message)]
pub(crate) struct CopyText(pub(crate) String);

/// The most letters of the copied text that a notice shows. A link with a mask in it may have
/// thousands.
const MOST_LETTERS_SHOWN: usize = 120;

fn copy_text(
    mut requests: MessageReader<CopyText>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut notices: ResMut<Notices>,
    language: Res<Language>,
    mut unanswered: Local<Option<String>>,
) {
    if let Some(CopyText(text)) = requests.read().last() {
        match (web_page(), &mut clipboard) {
            (Some(page), _) => page.copy(text),
            (None, Some(clipboard)) => clipboard.set_text(text),
            (None, None) => {}
        }
        *unanswered = Some(text.clone());
        return;
    }
    let Some(text) = &*unanswered else { return };
    let is_copied = match web_page() {
        Some(page) => page.is_copied(),
        // A desktop's clipboard reports no failure, so it is asked what it holds.
        None => Some(clipboard.and_then(|mut it| it.get_text()).as_ref() == Some(text)),
    };
    match (is_copied, web_page()) {
        (None, _) => return,
        (Some(true), _) => {
            notices.answer(phrase!("notice-copied", text = abridged(text, MOST_LETTERS_SHOWN)))
        }
        (Some(false), Some(page)) => {
            page.tell(&say!(language, "notice-browser-did-not-copy", text = text.as_str()))
        }
        (Some(false), None) => {
            warn!("the clipboard did not take this: {text}");
            notices.alert(phrase!("notice-not-copied", text = text.as_str()))
        }
    }
    *unanswered = None;
}
