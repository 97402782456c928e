//! The page on which a weapon, a way down or a gift is chosen from large cards.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Page,
    descent::{descent, way_choice},
    dialog::{key_prompts, whole_window},
};
use crate::{
    config::floors::Floor,
    content::phrase::{Phrase, phrase},
    game::{
        core::{
            commands::{CommandQueue, HeroCommand},
            schedule::FrameSystems,
        },
        session::{
            Session,
            choices::Choosing,
            recording::{Step, playback::Playback},
            run::Run,
        },
        ui::{
            language::Say,
            menu::{Menu, OnBack, focus::focus_nth},
            scaling::InterfaceSize,
            theme::{GOLD, INK, MARGIN},
            widgets::{
                Widget,
                cards::{Card, Dealt},
                column,
                controls::{ControlRow, pause_button},
                frames::heading,
                row,
                scrolling::scrolling,
                text,
            },
        },
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    let is_replay = resource_exists::<Playback>;
    app.add_systems(Update, show_next_choice.run_if(is_replay).in_set(FrameSystems::Listen));
}

/// The least width in which an upright card is pleasant to read.
const UPRIGHT_WIDTH: f32 = 240.0;
const WIDTH_OF_STACKED_CARDS: f32 = 660.0;

pub(super) fn page(world: &World) -> Widget {
    let run = world.resource::<Run>();
    let Some((choosing, offered)) = run.choosing() else { return whole_window([]) };
    if choosing == Choosing::Way && !run.config.run.floors.is_given {
        return with_pause_button(way_choice(run, world));
    }
    let (title, lines) = match choosing {
        Choosing::Weapon => (phrase!("choose-weapon"), vec![phrase!("choose-weapon-help")]),
        Choosing::Way if run.has_missed_gift => {
            (phrase!("choose-way"), vec![phrase!("choose-no-gift"), what_lies_below(run)])
        }
        Choosing::Way => (phrase!("choose-way"), vec![what_lies_below(run)]),
        Choosing::Gift if run.extra_gifts > 0 => {
            (phrase!("choose-gift"), vec![phrase!("choose-gift-and-another")])
        }
        Choosing::Gift => (phrase!("choose-gift"), vec![phrase!("choose-gift-help")]),
    };
    let head = [descent(run), heading(world.say(&title), GOLD)]
        .into_iter()
        .chain(lines.iter().map(|line| text(world.say(line), INK).centred()));
    let prompts = key_prompts(Some(phrase!("menu-key-pause")), world);
    let content = column(12.0, [column(4.0, head), cards(choosing, offered, world), prompts])
        .styled(|node| (node.width, node.max_height) = (percent(100), percent(100)));
    with_pause_button(content)
}

fn with_pause_button(content: Widget) -> Widget {
    let corner = pause_button().styled(|node| {
        (node.position_type, node.top, node.right) =
            (PositionType::Absolute, px(MARGIN), px(MARGIN));
    });
    let pause = |world: &mut World| world.resource_mut::<Session>().is_paused = true;
    whole_window([content, corner])
        .centred()
        .styled(|node| node.padding = UiRect::all(px(MARGIN)))
        .with(OnBack(Arc::new(pause)))
}

/// The cards side by side or, where they would be too narrow, one over another.
fn cards(choosing: Choosing, offered: &[Id], world: &World) -> Widget {
    let run = world.resource::<Run>();
    let card = |id: &Id| match choosing {
        Choosing::Weapon => Card::of_weapon(id, &run.content, world),
        Choosing::Way => Card::of_way(id, &run.content, world),
        Choosing::Gift => Card::of_relic_for(&run.inventory, id, &run.content, world),
    };
    let locked: Vec<_> =
        run.locked.weapons.iter().filter(|_| choosing == Choosing::Weapon).collect();
    let (size, count) = (world.resource::<InterfaceSize>(), offered.len() + locked.len());
    let is_upright = count as f32 * UPRIGHT_WIDTH <= size.x - 2.0 * MARGIN && !size.is_low();
    let open = offered.iter().enumerate().map(|(index, id)| {
        card(id).large(is_upright).on_click(move |world| {
            world.resource_mut::<CommandQueue>().push_back(HeroCommand::Choose(index))
        })
    });
    let locked = locked.into_iter().map(|id| {
        card(id).locked(run.content.weapons[id].unlock, world).large(is_upright).disabled()
    });
    let cards = open.chain(locked).enumerate().map(|(nth, card)| card.with(Dealt(nth)));
    if is_upright {
        let cards = row(16.0, cards).centred().with(ControlRow);
        return scrolling(
            0.0,
            [cards.styled(|node| {
                (node.align_items, node.min_height) = (AlignItems::Stretch, px(330))
            })],
        );
    }
    scrolling(6.0, cards).with(ControlRow).styled(|node| {
        (node.width, node.align_self) = (px(WIDTH_OF_STACKED_CARDS), AlignSelf::Center)
    })
}

/// The kind of the next floor, and the hearts and coins that the hero has for it.
fn what_lies_below(run: &Run) -> Phrase {
    let is_arena = run.config.run.floors[run.floor] == Floor::Arena;
    let below = if is_arena { "boss" } else { run.config.floor_scene(run.floor).name() };
    let (hearts, coins) = (run.hearts(), phrase!("count-coins", count = run.inventory.coins));
    let (floor, floors, left) = (run.floor + 1, run.floors(), hearts.saturating_sub(run.wounds));
    phrase!("choose-way-below", below, floor, floors, left, hearts, coins)
}

/// Lights the card that the replay is about to choose.
fn show_next_choice(world: &mut World) {
    let (page, step) = (world.resource::<Menu>().page(), world.resource::<Playback>().next_step());
    if let (Some(Page::Offers), Some(Step::Choose(index))) = (page, step) {
        focus_nth(world, index);
    }
}
