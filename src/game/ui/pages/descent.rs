//! The page on which a way down is chosen from the act's map, and the whole run as a row of pictures.

use bevy::prelude::*;

use super::{act_map::act_map, dialog::key_prompts};
use crate::{
    content::{
        Category, Content,
        descent::{Branch, Descent},
        phrase::{Phrase, phrase},
        way::FloorKind,
    },
    game::{
        core::commands::{CommandQueue, HeroCommand},
        session::run::Run,
        ui::{
            language::{Say, say},
            scaling::InterfaceSize,
            theme::{COST, DIM, EDGE, GOLD, INK},
            widgets::{
                Widget,
                cards::{Card, card_details},
                column,
                frames::heading,
                picture::{icon, picture},
                row, text,
                tint::Tint,
                wrapping_row,
            },
        },
    },
};

/// A longer run shows only this many floors, round the present one.
const MOST_FLOORS: usize = 13;
const WIDEST: f32 = 1040.0;
const WIDTH_OF_CARD: f32 = 760.0;

/// The picture of one floor.
#[derive(Component)]
pub(crate) struct FloorIcon;

/// The map of the act, on which the ways on offer are the controls, over the card of the one with the focus.
pub(super) fn way_choice(run: &Run, world: &World) -> Widget {
    let (map, is_low) = (run.descent(), world.resource::<InterfaceSize>().is_low());
    let here = &map.rows[run.floor];
    let biome = run.content.biome(&here.biome);
    let place = match here.is_last_arena {
        true => phrase!("descent-last"),
        false => Phrase::name(Category::Biomes, &biome.id, &biome.name),
    };
    let (hearts, coins) = (run.hearts(), phrase!("count-coins", count = run.inventory.coins));
    let left = hearts.saturating_sub(run.wounds);
    let head = [
        (!is_low).then(|| floors_in_a_row(run, &map)),
        Some(heading(world.say(&place), GOLD)),
        Some(text(say!(world, "descent-choose", left, hearts, coins), INK).centred()),
        run.has_missed_gift.then(|| text(say!(world, "choose-no-gift"), COST).centred()),
    ];
    let branches = run.open_branches(&map).iter().map(|&index| map.branch(run.floor, index));
    let cards: Vec<_> =
        branches.filter_map(|branch| card_of(branch, &run.content, world)).collect();
    let details = card_details(cards.first(), false).styled(|node| {
        (node.width, node.max_width) = (px(WIDTH_OF_CARD), percent(100));
        node.align_self = AlignSelf::Center;
    });
    let choose = |nth: usize, control: Widget| {
        let Some((id, card)) = run.ways.get(nth).zip(cards.get(nth)) else { return control };
        let name = Card::of_way(id, &run.content, world).name;
        control.focusable(&name).with(card.clone()).on_click(move |world| {
            world.resource_mut::<CommandQueue>().push_back(HeroCommand::Choose(nth))
        })
    };
    let parts = [
        column(4.0, head.into_iter().flatten()),
        act_map(run, &map, &choose, world),
        details,
        key_prompts(Some(phrase!("menu-key-pause")), world),
    ];
    column(if is_low { 4.0 } else { 10.0 }, parts).styled(|node| {
        (node.width, node.max_width, node.max_height) = (percent(100), px(WIDEST), percent(100));
    })
}

/// The card of a branch's way, with what it leads to beside its name.
fn card_of(branch: &Branch, content: &Content, world: &World) -> Option<Card> {
    let card = Card::of_way(branch.way.as_ref()?, content, world);
    let below = match &branch.boss {
        Some(boss) => Phrase::name(Category::Monsters, boss, &content.monsters[boss].name),
        None => phrase!("descent-kind", kind = branch.kind.name()),
    };
    Some(Card { name: say!(world, "descent-way", way = card.name, below), ..card })
}

/// A run's floors as a path of pictures, lit as far as the hero has come.
pub(super) fn descent(run: &Run) -> Widget {
    floors_in_a_row(run, &run.descent())
}

fn floors_in_a_row(run: &Run, map: &Descent) -> Widget {
    let end = (run.floor + MOST_FLOORS / 2 + 1).max(MOST_FLOORS).min(map.rows.len());
    let first = end.saturating_sub(MOST_FLOORS);
    let step = |floor: usize| {
        let is_reached = floor <= run.floor;
        let path = Widget::new(Node { width: px(8), height: px(4), ..default() })
            .with(Tint(if is_reached { GOLD } else { EDGE }));
        let marker = picture("ui-tail", 1, 16.0).styled(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(8), px(-10));
        });
        let icon = icon(picture_of_floor(run, map, floor))
            .with((FloorIcon, Tint(if is_reached { Color::WHITE } else { DIM })))
            .holding((floor == run.floor).then_some(marker));
        row(0.0, (floor > first).then_some(path).into_iter().chain([icon]))
    };
    wrapping_row(0.0, (first..end).map(step)).centred().styled(|node| node.padding.top = px(10))
}

/// The picture of the branch that was taken, or of what every branch is. Else it is still open.
fn picture_of_floor(run: &Run, map: &Descent, floor: usize) -> &'static str {
    let row = &map.rows[floor];
    let kind = map.branch(floor, run.branch_taken(floor).unwrap_or(0)).kind;
    match run.branch_taken(floor).is_some() || row.branches.iter().all(|it| it.kind == kind) {
        _ if row.is_last_arena => "map-last",
        true => picture_of_kind(kind),
        false => "icon-unknown",
    }
}

pub(super) fn picture_of_kind(kind: FloorKind) -> &'static str {
    match kind {
        FloorKind::Dungeon => "map-dungeon",
        FloorKind::Maze => "map-maze",
        FloorKind::Minefield => "map-minefield",
        FloorKind::Event => "map-event",
        FloorKind::Rest => "map-rest",
        FloorKind::Arena => "map-arena",
    }
}
