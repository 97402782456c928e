//! The top left corner: hearts, coins and keys.

use bevy::prelude::*;

use super::theme::{self, BODY, GOLD, INK};
use crate::{
    art::Picture,
    game::{
        Frame,
        flow::{
            build::{Order, Role},
            progress::{HeroPowers, Progress},
        },
        play::{doors::Door, minefield::Field},
        view::art::Art,
    },
};

pub(super) fn plugin(app: &mut App) {
    let column =
        Node { flex_direction: FlexDirection::Column, padding: UiRect::all(px(8)), ..default() };
    app.world_mut().spawn((Gauges::default(), theme::layer(0, column)));
    app.add_systems(Update, redraw_gauges.in_set(Frame::Draw));
}

/// More hearts than this are shown as a number.
const MOST_HEARTS_DRAWN: u16 = 14;

/// What is drawn: rows of icons, each with the text after it.
#[derive(Component, Default, PartialEq)]
struct Gauges(Vec<Vec<(Picture, String)>>);

fn redraw_gauges(
    mut commands: Commands,
    (order, progress, field, art): (Res<Order>, Res<Progress>, Option<Res<Field>>, Res<Art>),
    powers: HeroPowers,
    doors: Query<&Door>,
    root: Single<(Entity, &mut Gauges)>,
    mut flags: Local<usize>,
) {
    let (entity, mut gauges) = root.into_inner();
    let powers = powers.get();
    let icon = |picture| (picture, String::new());
    let hearts = match powers.hearts {
        ..=MOST_HEARTS_DRAWN => (0..powers.hearts)
            .map(|nth| icon(if nth < powers.health { Picture::HEART } else { Picture::HEART_LOST }))
            .collect(),
        _ => vec![(Picture::HEART, format!("{} / {}", powers.health, powers.hearts))],
    };
    let keys = doors
        .iter()
        .filter(|door| door.is_unlocked)
        .map(|door| icon(Picture::KEY.nth(door.lock.0)));
    let purse = [(Picture::COIN, progress.coins.to_string())].into_iter().chain(keys).collect();
    let board = field.map(|field| {
        if field.is_changed() {
            *flags = field.game.flags();
        }
        vec![(Picture::FLAG, format!("{} / {}", *flags, field.game.mines()))]
    });
    let rows = match (order.role, board) {
        (Role::Exhibit(_), _) => Vec::new(),
        (Role::Free, Some(board)) => vec![board],
        (_, board) => [hearts, purse].into_iter().chain(board).collect(),
    };
    if !gauges.set_if_neq(Gauges(rows)) {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|column| {
        for items in &gauges.0 {
            column
                .spawn(Node { align_items: AlignItems::Center, height: px(28), ..default() })
                .with_children(|row| {
                    for (picture, text) in items {
                        row.spawn((
                            art.icon(*picture),
                            Node {
                                width: px(32),
                                height: px(32),
                                margin: UiRect::right(px(-4)),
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
