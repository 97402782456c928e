//! The state of a fight on a board: the wave, its prize, the flags, and the gauge of slowed time.

use bevy::prelude::*;

use super::{
    Hud,
    slot::Slot,
    vitals::{counter, icon_rows},
};
use crate::{
    art::Picture,
    game::{
        core::{rules::ActiveConfig, schedule::FrameSystems},
        sim::{
            boards::mined_rooms::MinedRoom,
            hero::{HeroTile, abilities::Abilities},
            monsters::ambush::Ambush,
        },
        ui::{
            language::{Language, Say, say},
            theme::{DASH, FAINT, GOLD, INK},
            widgets::{
                Widget, column, fill,
                frames::{Rim, plate},
                picture::icon,
                row,
                sliders::{bar, bar_fill},
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_gauges, fill_focus).chain().in_set(FrameSystems::Draw));
}

#[derive(PartialEq)]
struct BoardGauges {
    flags_in_hand: usize,
    flags_lost: usize,
    /// 0 where the hero may plant a flag for every mine.
    flag_limit: usize,
    has_focus: bool,
    /// The present wave, and how many there are.
    wave: Option<[u32; 2]>,
    /// Whether the prize for a fight without a mistake can still be had, if there is one.
    is_flawless: Option<bool>,
}

#[derive(Component)]
struct FocusFill;

pub(super) fn display() -> Widget {
    column(0.0, []).slot_for::<BoardGauges>()
}

fn show_gauges(
    hud: Res<Hud>,
    config: Res<ActiveConfig>,
    hero: Query<&HeroTile>,
    rooms: Query<&MinedRoom>,
    ambushes: Query<&Ambush>,
    mut slot: Slot<BoardGauges>,
) {
    let hero = hero.single().ok().filter(|_| *hud == Hud::Adventure);
    let gauges =
        hero.and_then(|hero| rooms.iter().find(|room| room.holds(hero.tile))).map(|room| {
            let ambush =
                ambushes.iter().find(|ambush| ambush.room == room.room && room.is_in_fight);
            BoardGauges {
                flags_in_hand: room.flags_in_hand(),
                flags_lost: room.flags_trampled + room.flags_stolen,
                flag_limit: room.flag_limit,
                has_focus: room.is_in_fight && config.boards.focus_seconds > 0.0,
                wave: ambush.map(|it| [it.waves_called as u32, it.waves as u32]),
                is_flawless: ambush.filter(|_| !room.prizes.is_empty()).map(|_| room.mistakes == 0),
            }
        });
    slot.show(gauges, |gauges, language| vec![plate(Rim::Plain, draw(gauges, language))]);
}

fn draw(gauges: &BoardGauges, language: &Language) -> Vec<Widget> {
    let wave = gauges
        .wave
        .map(|[wave, waves]| counter("wave", say!(language, "hud-wave", wave, waves), INK));
    let prize = gauges.is_flawless.map(|is_flawless| match is_flawless {
        true => counter(Picture::RELIC.name(), say!(language, "hud-prize"), GOLD),
        false => counter(Picture::WRONG_FLAG.name(), say!(language, "hud-prize-lost"), FAINT),
    });
    // A flag is in hand, or planted, or lost.
    let flag = |nth| match nth {
        _ if nth < gauges.flags_in_hand => icon(Picture::FLAG.name()),
        _ if nth + gauges.flags_lost < gauges.flag_limit => icon(Picture::DOT.name()),
        _ => icon("flag-lost"),
    };
    let flags = match gauges.flag_limit {
        0 => {
            let words = say!(language, "hud-flags-left", flags = gauges.flags_in_hand);
            vec![counter(Picture::FLAG.name(), words, INK)]
        }
        limit => icon_rows((0..limit).map(flag)),
    };
    let focus = gauges
        .has_focus
        .then(|| row(2.0, [icon("focus"), bar(px(96), [bar_fill(DASH).with(FocusFill)])]));
    wave.into_iter().chain(prize).chain(flags).chain(focus).collect()
}

fn fill_focus(
    config: Res<ActiveConfig>,
    abilities: Single<&Abilities>,
    gauge: Single<&mut Node, With<FocusFill>>,
) {
    // In steps, so that the interface is not laid out again in every frame.
    fill(&mut gauge.into_inner(), (abilities.focus.share_left(&config) * 44.0).ceil() / 44.0);
}
