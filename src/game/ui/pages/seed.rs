//! The page on which a seed is typed, pasted, or spelled with a gamepad or the mouse.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    Page,
    dialog::Dialog,
    shared::{back_button, start_or_ask},
};
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::notices::Notices,
        input::actions::Gesture,
        session::{bindings::Control, run::Run},
        ui::{
            language::{Say, say},
            menu::{Menu, OnGesture},
            theme::{GOLD, INK},
            widgets::{
                Widget,
                controls::{ControlRow, Repeatable, button_row, short_button},
                frames::{Rim, caption, plate},
                picture::sliced,
                row, text, word,
            },
        },
    },
    levels::Seed,
};

/// The most letters in a typed seed.
const LONGEST_SEED: usize = 32;
/// What a seed can be spelled with where there is no keyboard.
const KEYBOARD: [&str; 4] = ["abcdefghij", "klmnopqrst", "uvwxyz-_.!", "0123456789"];

pub(super) fn page(typed: &str, world: &World) -> Widget {
    let field = plate(Rim::Gold, [text(format!("{typed}_"), GOLD).centred()]);
    let erase = |world: &mut World| edit(world, |typed| _ = typed.pop());
    let buttons = button_row([
        short_button(say!(world, "seed-start"), start),
        short_button(say!(world, "seed-erase-letter"), erase).with(Repeatable),
        back_button(world),
    ]);
    let keys = KEYBOARD.map(|letters| row(4.0, letters.chars().map(key)).with(ControlRow));
    Dialog::new(say!(world, "seed"))
        .head([caption(say!(world, "seed-help")), field, buttons])
        .body(keys)
        .centred(world)
        .with(OnGesture(type_or_paste))
}

fn key(letter: char) -> Widget {
    row(0.0, [word(letter, INK)])
        .centred()
        .growing()
        .styled(|node| node.height = px(40))
        .with((sliced("ui-button", 0, 6.0), Repeatable))
        .focusable(&letter.to_string())
        .on_click(move |world| edit(world, |typed| add_letters(typed, [letter])))
}

fn edit<T: Default>(world: &mut World, change: impl FnOnce(&mut String) -> T) -> T {
    match world.resource_mut::<Menu>().page_mut() {
        Some(Page::EnterSeed(typed)) => change(typed),
        _ => default(),
    }
}

fn add_letters(typed: &mut String, letters: impl IntoIterator<Item = char>) {
    let room = LONGEST_SEED.saturating_sub(typed.chars().count());
    typed.extend(letters.into_iter().take(room));
}

fn start(world: &mut World) {
    match edit(world, |typed| typed.trim().to_owned()) {
        typed if typed.is_empty() => world.resource_mut::<Notices>().tell(phrase!("seed-missing")),
        typed => start_or_ask(world, Run::seeded(world, Seed::new(typed))),
    }
}

/// A key that types a letter is no direction.
fn type_or_paste(world: &mut World, gesture: &Gesture) -> bool {
    match gesture {
        Gesture::Paste => paste(world),
        Gesture::Press(press) if press.control == Control::Key(KeyCode::Backspace) => {
            edit(world, |typed| _ = typed.pop())
        }
        Gesture::Press(press) if press.text.contains(|letter: char| !letter.is_control()) => {
            let letters = press.text.chars().filter(|letter| !letter.is_control());
            edit(world, |typed| add_letters(typed, letters))
        }
        _ => return false,
    }
    true
}

fn paste(world: &mut World) {
    let clipboard = world.get_resource_mut::<EguiClipboard>();
    let pasted = clipboard.and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default();
    if let Some(refusal) = edit(world, |typed| add_pasted(typed, &pasted).err()) {
        world.resource_mut::<Notices>().tell(refusal);
    }
}

/// A seed that was cut short would be another seed, so it is refused.
fn add_pasted(typed: &mut String, pasted: &str) -> Result<(), Phrase> {
    match pasted.trim() {
        "" => Err(phrase!("seed-nothing-to-paste")),
        text if text.contains(char::is_control)
            || typed.chars().chain(text.chars()).count() > LONGEST_SEED =>
        {
            Err(phrase!("seed-too-long", letters = LONGEST_SEED))
        }
        text => {
            typed.push_str(text);
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_seed_is_trimmed_and_never_cut() {
        let mut typed = "a".to_owned();
        assert_eq!(add_pasted(&mut typed, " café\r\n"), Ok(()));
        for refused in ["", "two\nlines", &"x".repeat(28)] {
            assert!(add_pasted(&mut typed, refused).is_err());
        }
        assert_eq!(typed, "acafé");
    }
}
