//! A page fades in as it rises into place, its cards are dealt one after another, and the level
//! darkens behind it.

use bevy::{app::Propagate, prelude::*};

use super::{Menu, PageRoot};
use crate::game::{
    core::schedule::FrameSystems,
    ui::{
        theme::{DARK, PIXEL},
        widgets::{
            cards::Dealt,
            tint::{Opacity, Tint},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (bring_in_page, fade_backdrop).in_set(FrameSystems::Draw));
}

const ENTRANCE_SECONDS: f32 = 0.16;
/// Seconds between one card and the next, and the most cards that wait for each other.
const DEALING_SECONDS: f32 = 0.06;
const MOST_DEALT: usize = 5;
/// Interface pixels by which a page or a card rises as it comes.
const RISE: f32 = 20.0;
/// How dark the level is behind a page that does not stand beside it, from 0 to 1.
const BACKDROP: f32 = 0.88;

fn bring_in_page(
    time: Res<Time<Real>>,
    mut menu: ResMut<Menu>,
    root: Single<&Children, With<PageRoot>>,
    cards: Query<(Entity, &Dealt)>,
    mut nodes: Query<(&mut Propagate<Opacity>, &mut UiTransform)>,
) {
    let seconds = menu.shown_for.tick(time.delta()).elapsed_secs();
    let cards = cards.iter().map(|(card, dealt)| (card, (1 + dealt.0).min(MOST_DEALT)));
    for (entity, turn) in root.iter().map(|page| (page, 0)).chain(cards) {
        let Ok((mut opacity, mut transform)) = nodes.get_mut(entity) else { continue };
        let share = (seconds - turn as f32 * DEALING_SECONDS) / ENTRANCE_SECONDS;
        let share = EaseFunction::QuadraticOut.sample_clamped(share);
        opacity.set_if_neq(Propagate(Opacity(share)));
        let below = (RISE * (1.0 - share) / PIXEL).round() * PIXEL;
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, below)));
    }
}

fn fade_backdrop(
    time: Res<Time<Real>>,
    menu: Res<Menu>,
    mut backdrop: Single<&mut Tint, With<PageRoot>>,
) {
    let is_dark = menu.page().is_some_and(|page| !page.stands_beside_level());
    let step = time.delta_secs() / ENTRANCE_SECONDS;
    let alpha = backdrop.0.alpha() + if is_dark { step } else { -step };
    backdrop.set_if_neq(Tint(DARK.with_alpha(alpha.clamp(0.0, BACKDROP))));
}
