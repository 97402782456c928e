//! The page on which a new run's hero is chosen.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{
    Page,
    dialog::Dialog,
    run_choice::hero_card,
    shared::{back_button, open, start_new_run},
};
use crate::{
    content::{Category, Content, phrase::Phrase},
    game::{
        core::cues::{Cue, CueKind},
        session::{
            live_content::LiveContent,
            profile::Profile,
            run_choice::{RunChoice, choose_hero, is_hero_open},
        },
        ui::{
            language::{Say, say},
            scaling::InterfaceSize,
            theme::{DIM, FAINT, GAIN, GOLD, INK, MARGIN},
            widgets::{
                Widget,
                cards::{Card, CardState, card_details, in_corner},
                column,
                controls::{ControlRow, short_button},
                frames::PANEL_PADDING,
                picture::{Animated, icon, picture, sliced},
                row, text,
                tint::Tint,
                word,
            },
        },
    },
    levels::id::Id,
};

const WIDTH: f32 = 940.0;
const GAP: f32 = 6.0;
/// The least width of a hero's tile.
const TILE_WIDTH: f32 = 118.0;
/// A hero's picture begins with this many frames that face the player.
const FRAMES_FACING_SOUTH: usize = 4;

pub(super) fn page(world: &World) -> Widget {
    let (content, size) =
        (&world.resource::<LiveContent>().content, world.resource::<InterfaceSize>());
    let choice = RunChoice::of_player(world, content);
    let mut ids: Vec<_> = content.heroes.keys().collect();
    ids.sort_by_key(|id| content.heroes[*id].unlock.is_some());
    let room = WIDTH.min(size.x - 2.0 * MARGIN) - 2.0 * PANEL_PADDING;
    let in_a_row = ((room + GAP) / (TILE_WIDTH + GAP)).max(1.0) as usize;
    let is_large = !size.is_low() && room / ids.len().min(in_a_row) as f32 > 150.0;
    let rows = ids.chunks(in_a_row).map(|ids| {
        let tiles = ids
            .iter()
            .map(|id| tile(id, card(id, content, world), **id == choice.hero, is_large, world));
        row(GAP, tiles).centred().with(ControlRow).styled(|it| it.align_items = AlignItems::Stretch)
    });
    let details = card_details(Some(&card(&choice.hero, content, world)), false)
        .styled(|node| node.min_height = px(if size.is_low() { 170 } else { 220 }));
    let challenges = say!(world, "challenges-counted", count = choice.challenges.len());
    let dialog =
        if size.is_low() { Dialog::without_heading() } else { Dialog::new(say!(world, "heroes")) };
    dialog
        .width(WIDTH)
        .body(rows)
        .body([details])
        .buttons([
            short_button(say!(world, "title-new-run"), start_new_run),
            short_button(challenges, open(Page::Challenges)),
            back_button(world),
        ])
        .centred(world)
}

/// What a hero does and its best win, or the feat that unlocks it.
fn card(id: &Id, content: &Content, world: &World) -> Card {
    let (mut card, hero) = (hero_card(id, content, world), &content.heroes[id]);
    if !is_hero_open(id, content, world) {
        return card.locked(hero.unlock, world);
    }
    if let Some(advice) =
        hero.advice.as_ref().filter(|_| !world.resource::<InterfaceSize>().is_low())
    {
        let advice = Phrase::of_content(Category::Heroes, id, "advice", advice);
        card.paragraphs.push((world.say(&advice), DIM));
    }
    card.paragraphs.push(match world.resource::<Profile>().best_wins.get(id) {
        Some(best) => {
            let (mode, count) = (best.difficulty.name(), best.challenges);
            (say!(world, "hero-best-win", mode, count), GAIN)
        }
        None => (say!(world, "hero-no-win"), DIM),
    });
    card
}

fn tile(id: &Id, card: Card, is_chosen: bool, is_large: bool, world: &World) -> Widget {
    let is_open = card.state == CardState::Open || is_chosen;
    let portrait = picture(&card.picture, 0, if is_large { 128.0 } else { 64.0 });
    let portrait = match is_open {
        true => portrait.with(Animated { frames: FRAMES_FACING_SOUTH, frames_a_second: 6.0 }),
        false => portrait.with(Tint(FAINT.with_alpha(0.6))).holding([in_corner(icon("icon-lock"))]),
    };
    let colour = match (is_chosen, is_open) {
        (true, _) => GOLD,
        (false, true) => INK,
        (false, false) => DIM,
    };
    // The crown of a hero that has won bears the most challenges that it has won with.
    let crown = world.resource::<Profile>().best_wins.get(id).map(|best| {
        let count = (best.challenges > 0).then(|| word(best.challenges.to_string(), GOLD));
        row(0.0, [icon("crown")].into_iter().chain(count)).styled(|node| {
            (node.position_type, node.top, node.left) = (PositionType::Absolute, px(4), px(6));
        })
    });
    let chosen = is_chosen.then(|| text(say!(world, "hero-chosen"), GAIN).centred());
    let parts = [row(0.0, [portrait]).centred(), text(&card.name, colour).centred()];
    let id = id.clone();
    let tile = column(0.0, parts.into_iter().chain(chosen).chain(crown))
        .growing()
        .styled(|node| (node.max_width, node.padding) = (px(200), UiRect::axes(px(6), px(10))))
        .focusable(&card.name)
        .with((sliced("ui-button", 0, 6.0), card))
        .on_click(move |world| match is_open {
            true if is_chosen => start_new_run(world),
            true => choose_hero(world, &id),
            false => _ = world.write_message(Cue(CueKind::Refuse, Vec2::ZERO)),
        });
    if is_chosen { tile.with(AutoFocus) } else { tile }
}
