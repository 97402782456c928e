//! The top of the sidebar: hearts, coins and keys, and the state of a fight on a board.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{level::LevelRole, rules::ActiveConfig, schedule::FrameSystems},
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            combat::health::{Defence, Health},
            hero::{HeroTile, abilities::Abilities, focus::Focus, inventory::Inventory},
            monsters::ambush::Ambush,
            terrain::doors::Door,
        },
        ui::{
            language::{Language, Say, say},
            theme::{self, BODY, DASH, EDGE, FAINT, GOLD, INK},
        },
        view::{art::ArtAssets, camera::Covered},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, redraw_gauges.in_set(FrameSystems::Draw));
}

/// More hearts than this are shown as a number.
const MOST_HEARTS_DRAWN: u32 = 16;

/// The width of a full bar, in interface pixels.
const BAR_WIDTH: f32 = 80.0;

/// What is drawn, row by row.
#[derive(Component, Default, PartialEq)]
struct Gauges(Vec<Vec<Part>>);

#[derive(PartialEq)]
enum Part {
    Icon(Picture),
    NamedIcon(&'static str),
    Words(String, Color),
    /// A bar of which this many interface pixels are filled.
    Bar(f32),
}

pub(super) fn rows() -> impl Bundle {
    (
        Gauges::default(),
        Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() },
    )
}

fn redraw_gauges(
    covered: Res<Covered>,
    mut commands: Commands,
    role: Res<LevelRole>,
    config: Res<ActiveConfig>,
    inventory: Query<&Inventory>,
    board: Option<Res<MinefieldBoard>>,
    art: Res<ArtAssets>,
    language: Res<Language>,
    hero: Query<(&Health, &Defence, &HeroTile, &Abilities)>,
    ambushes: Query<&Ambush>,
    rooms: Query<&MinedRoom>,
    doors: Query<&Door>,
    root: Single<(Entity, &mut Gauges)>,
    mut flags: Local<usize>,
) {
    let (entity, mut gauges) = root.into_inner();
    let (health, wards) =
        hero.single().map_or((Health { full: 0, wounds: 0 }, 0), |(&health, defence, ..)| {
            (health, defence.wards)
        });
    let icon = Part::Icon;
    let counted = |picture, text, colour| vec![icon(picture), Part::Words(text, colour)];
    let mut hearts: Vec<_> = match health.full {
        ..=MOST_HEARTS_DRAWN => (0..health.full)
            .map(|nth| icon(if nth < health.left() { Picture::HEART } else { Picture::HEART_LOST }))
            .collect(),
        _ => counted(Picture::HEART, format!("{} / {}", health.left(), health.full), INK),
    };
    hearts.extend((0..wards).map(|_| icon(Picture::WARD)));
    let keys = doors
        .iter()
        .filter(|door| door.is_unlocked)
        .map(|door| icon(Picture::KEY.nth(door.lock.0)));
    let inventory = inventory.single().ok();
    let hints = inventory.and_then(|inventory| inventory.hints_left(&config, *role));
    let purse = inventory
        .map(|inventory| counted(Picture::COIN, inventory.coins.to_string(), GOLD))
        .into_iter()
        .chain(hints.map(|left| counted(Picture::HINT, left.to_string(), INK)))
        .flatten()
        .chain(keys)
        .collect();
    let board = board.map(|board| {
        if board.is_changed() {
            *flags = board.game.flags();
        }
        counted(Picture::FLAG, format!("{} / {}", *flags, board.game.mines()), INK)
    });
    let room = hero.single().ok().and_then(|(.., hero, abilities)| {
        let room = rooms.iter().find(|room| room.holds(hero.tile))?;
        let ambush = ambushes.iter().find(|ambush| ambush.room == room.room);
        Some([
            flag_row(room, &abilities.focus, &config, &language),
            wave_row(room, ambush, &language),
        ])
    });
    let rows = match (*role, board) {
        _ if covered.right == 0.0 => Vec::new(),
        (LevelRole::Free, Some(board)) => vec![board],
        (_, board) => {
            [hearts, purse].into_iter().chain(board).chain(room.into_iter().flatten()).collect()
        }
    };
    if !gauges.set_if_neq(Gauges(rows)) {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|column| {
        for items in &gauges.0 {
            column
                .spawn(Node {
                    align_items: AlignItems::Center,
                    flex_wrap: FlexWrap::Wrap,
                    ..default()
                })
                .with_children(|row| items.iter().for_each(|part| spawn_part(row, part, &art)));
        }
    });
}

/// The flags in hand, those that are planted or lost, and the gauge of slowed time.
fn flag_row(
    room: &MinedRoom,
    focus: &Focus,
    config: &ActiveConfig,
    language: &Language,
) -> Vec<Part> {
    let in_hand = room.flags_in_hand();
    let mut row: Vec<_> = if room.flag_limit == 0 {
        let words = say!(language, "sidebar-flags-left", flags = in_hand);
        vec![Part::Icon(Picture::FLAG), Part::Words(words, INK)]
    } else {
        let first_lost = room.flag_limit.saturating_sub(room.flags_trampled + room.flags_stolen);
        let flag = |nth| match nth {
            _ if nth < in_hand => Part::Icon(Picture::FLAG),
            _ if nth < first_lost => Part::Icon(Picture::DOT),
            _ => Part::NamedIcon("flag-lost"),
        };
        (0..room.flag_limit).map(flag).collect()
    };
    if room.is_in_fight && config.boards.focus_seconds > 0.0 {
        row.extend([
            Part::NamedIcon("focus"),
            Part::Bar((focus.share_left(config) * BAR_WIDTH / 2.0).ceil() * 2.0),
        ]);
    }
    row
}

/// Which wave this is, and whether the prize for a fight without a mistake can still be had.
fn wave_row(room: &MinedRoom, ambush: Option<&Ambush>, language: &Language) -> Vec<Part> {
    let Some(ambush) = ambush.filter(|_| room.is_in_fight) else { return Vec::new() };
    let wave = say!(language, "sidebar-wave", wave = ambush.waves_called, waves = ambush.waves);
    let mut row = vec![Part::NamedIcon("wave"), Part::Words(wave, INK)];
    if !room.prizes.is_empty() {
        row.extend(match room.mistakes {
            0 => [Part::Icon(Picture::RELIC), Part::Words(say!(language, "sidebar-prize"), GOLD)],
            _ => [
                Part::Icon(Picture::WRONG_FLAG),
                Part::Words(say!(language, "sidebar-prize-lost"), FAINT),
            ],
        });
    }
    row
}

fn spawn_part(row: &mut ChildSpawnerCommands, part: &Part, art: &ArtAssets) {
    let square = Node { margin: UiRect::all(px(-2)), ..theme::icon_node() };
    let spaced = Node { margin: UiRect::horizontal(px(6)), ..default() };
    match part {
        Part::Icon(picture) => row.spawn((art.icon(*picture), square)),
        Part::NamedIcon(name) => row.spawn((art.named_icon(name), square)),
        Part::Words(text, colour) => row.spawn((theme::label(text, BODY, *colour), spaced)),
        Part::Bar(filled) => row.spawn((
            theme::panel(EDGE, Node { width: px(BAR_WIDTH + 4.0), height: px(14), ..spaced }),
            children![(Node { width: px(*filled), ..default() }, BackgroundColor(DASH))],
        )),
    };
}
