//! The top of the sidebar: hearts, coins and keys.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{level::LevelRole, rules::ActiveConfig, schedule::FrameSystems},
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            combat::health::{Defence, Health},
            hero::{HeroTile, inventory::Inventory},
            terrain::doors::Door,
        },
        ui::{
            language::{Language, Say, say},
            theme::{self, BODY, GOLD, INK},
        },
        view::{art::ArtAssets, camera::Covered},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, redraw_gauges.in_set(FrameSystems::Draw));
}

/// More hearts than this are shown as a number.
const MOST_HEARTS_DRAWN: u32 = 16;

/// What is drawn: rows of icons, each with the text after it.
#[derive(Component, Default, PartialEq)]
struct Gauges(Vec<Vec<(Picture, String)>>);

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
    hero: Query<(&Health, &Defence, &HeroTile)>,
    rooms: Query<&MinedRoom>,
    doors: Query<&Door>,
    root: Single<(Entity, &mut Gauges)>,
    mut flags: Local<usize>,
) {
    let (entity, mut gauges) = root.into_inner();
    let (health, wards) =
        hero.single().map_or((Health { full: 0, wounds: 0 }, 0), |(&health, defence, _)| {
            (health, defence.wards)
        });
    let icon = |picture| (picture, String::new());
    let mut hearts: Vec<_> = match health.full {
        ..=MOST_HEARTS_DRAWN => (0..health.full)
            .map(|nth| icon(if nth < health.left() { Picture::HEART } else { Picture::HEART_LOST }))
            .collect(),
        _ => vec![(Picture::HEART, format!("{} / {}", health.left(), health.full))],
    };
    hearts.extend((0..wards).map(|_| icon(Picture::WARD)));
    let keys = doors
        .iter()
        .filter(|door| door.is_unlocked)
        .map(|door| icon(Picture::KEY.nth(door.lock.0)));
    let inventory = inventory.single().ok();
    let hints = inventory.and_then(|inventory| inventory.hints_left(&config, *role));
    let purse = inventory
        .map(|inventory| (Picture::COIN, inventory.coins.to_string()))
        .into_iter()
        .chain(hints.map(|left| (Picture::HINT, left.to_string())))
        .chain(keys)
        .collect();
    let board = board.map(|board| {
        if board.is_changed() {
            *flags = board.game.flags();
        }
        vec![(Picture::FLAG, format!("{} / {}", *flags, board.game.mines()))]
    });
    let room =
        hero.single().ok().and_then(|(.., hero)| rooms.iter().find(|room| room.holds(hero.tile)));
    let board = board.or(room.map(|room| {
        vec![(Picture::FLAG, say!(language, "sidebar-flags-left", flags = room.flags_in_hand()))]
    }));
    let rows = match (*role, board) {
        _ if covered.by_sidebar == 0.0 => Vec::new(),
        (LevelRole::Free, Some(board)) if room.is_none() => vec![board],
        (_, board) => [hearts, purse].into_iter().chain(board).collect(),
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
                .with_children(|row| {
                    for (picture, text) in items {
                        row.spawn((
                            art.icon(*picture),
                            Node {
                                width: px(32),
                                height: px(32),
                                margin: UiRect::all(px(-2)),
                                ..default()
                            },
                        ));
                        if !text.is_empty() {
                            let colour = if *picture == Picture::COIN { GOLD } else { INK };
                            row.spawn((
                                theme::label(text, BODY, colour),
                                Node { margin: UiRect::horizontal(px(6)), ..default() },
                            ));
                        }
                    }
                });
        }
    });
}
