//! The hearts, wards, coins, hints and keys.

use bevy::prelude::*;

use super::{Hud, SIDE_WIDTH, slot::Slot};
use crate::{
    art::Picture,
    game::{
        core::{level::LevelRole, rules::ActiveConfig, schedule::FrameSystems},
        sim::{
            combat::health::{Defence, Health},
            hero::inventory::Inventory,
            terrain::doors::Door,
        },
        ui::{
            theme::{GOLD, ICON, INK},
            widgets::{
                Widget, column,
                picture::{icon, picture},
                row, word,
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_vitals.in_set(FrameSystems::Draw));
}

/// More hearts than this are shown as a number.
const MOST_HEARTS_DRAWN: u32 = 18;
/// Icons have empty edges, so they are set closer than their width.
const PITCH: f32 = 28.0;

#[derive(PartialEq)]
struct Vitals {
    hearts: u32,
    hearts_left: u32,
    wards: u32,
    coins: u32,
    hints: Option<u32>,
    /// The locks whose keys are in hand.
    keys: Vec<usize>,
}

pub(super) fn display() -> Widget {
    column(0.0, []).slot_for::<Vitals>()
}

/// Icons side by side, in as many lines as they need at one side of the window.
pub(super) fn icon_rows(icons: impl IntoIterator<Item = Widget>) -> Vec<Widget> {
    let mut icons = icons
        .into_iter()
        .map(|icon| icon.styled(|node| node.margin = UiRect::all(px((PITCH - ICON) / 2.0))))
        .peekable();
    let next_row = || {
        icons.peek().is_some().then(|| row(0.0, icons.by_ref().take((SIDE_WIDTH / PITCH) as usize)))
    };
    std::iter::from_fn(next_row).collect()
}

/// An icon with a number or a few words beside it.
pub(super) fn counter(picture: &str, words: impl Into<String>, colour: Color) -> Widget {
    row(2.0, [icon(picture), word(words, colour)])
}

fn show_vitals(
    hud: Res<Hud>,
    role: Res<LevelRole>,
    config: Res<ActiveConfig>,
    hero: Query<(&Health, &Defence, &Inventory)>,
    doors: Query<&Door>,
    mut slot: Slot<Vitals>,
) {
    // In free play a mine ends the board, whatever hearts the hero has.
    let is_shown = *hud == Hud::Adventure || *hud == Hud::Puzzle && *role != LevelRole::Free;
    let vitals =
        hero.single().ok().filter(|_| is_shown).map(|(health, defence, inventory)| Vitals {
            hearts: health.full,
            hearts_left: health.left(),
            wards: defence.wards,
            coins: inventory.coins,
            hints: inventory.hints_left(&config, *role),
            keys: doors.iter().filter(|door| door.is_unlocked).map(|door| door.lock.0).collect(),
        });
    slot.show(vitals, |vitals, _| draw(vitals));
}

fn draw(vitals: &Vitals) -> Vec<Widget> {
    let heart = |nth| {
        icon(if nth < vitals.hearts_left { Picture::HEART } else { Picture::HEART_LOST }.name())
    };
    let wards = (0..vitals.wards).map(|_| icon(Picture::WARD.name()));
    let mut rows = match vitals.hearts {
        ..=MOST_HEARTS_DRAWN => icon_rows((0..vitals.hearts).map(heart).chain(wards)),
        hearts => {
            let number =
                counter(Picture::HEART.name(), format!("{} / {hearts}", vitals.hearts_left), INK);
            vec![number.holding(wards)]
        }
    };
    let coins = counter(Picture::COIN.name(), vitals.coins.to_string(), GOLD);
    let hints = vitals.hints.map(|left| counter(Picture::HINT.name(), left.to_string(), INK));
    let keys = vitals.keys.iter().map(|&lock| picture(Picture::KEY.name(), lock, ICON));
    rows.push(row(8.0, [coins].into_iter().chain(hints).chain([row(0.0, keys)])));
    rows
}
