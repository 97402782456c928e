//! A display fades while the hero or a monster is under it.

use bevy::{app::Propagate, prelude::*};

use super::Hud;
use crate::game::{
    core::{schedule::FrameSystems, space::TILE},
    input::hero::PlayArea,
    sim::{
        hero::Hero,
        monsters::{Mood, foes::Foes},
        physics::Body,
    },
    ui::widgets::{area_of, tint::Opacity},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fade_over_play.in_set(FrameSystems::Draw));
}

const OPACITY_OVER_HERO: f32 = 0.25;
const OPACITY_OVER_MONSTER: f32 = 0.55;
const FADE_SECONDS: f32 = 0.2;

#[derive(Component)]
#[require(Propagate<Opacity> = Propagate(Opacity(1.0)))]
pub(crate) struct FadesOverPlay;

/// The part of the world in which a body's figure is drawn, with a little room round it.
pub(super) fn figure_of(body: &Body) -> Rect {
    Rect::from_center_size(body.at + Vec2::Y * TILE / 4.0, Vec2::splat(1.25 * TILE))
}

/// Where a part of the world lies in the window, in interface pixels.
pub(super) fn in_interface(world: Rect, area: &PlayArea, scale: &UiScale) -> Rect {
    let Rect { min, max } = area.in_window(world);
    Rect::from_corners(min / scale.0, max / scale.0)
}

fn fade_over_play(
    time: Res<Time<Real>>,
    hud: Res<Hud>,
    (area, scale): (Res<PlayArea>, Res<UiScale>),
    hero: Query<&Body, With<Hero>>,
    foes: Foes,
    mut displays: Query<
        (&ComputedNode, &UiGlobalTransform, &mut Propagate<Opacity>),
        With<FadesOverPlay>,
    >,
) {
    let mut figures = Vec::new();
    if let Some(hero) = hero.single().ok().filter(|_| *hud != Hud::Hidden) {
        let awake = foes.apparent(hero.at).filter(|foe| foe.monster.mood != Mood::Unaware);
        let bodies =
            awake.map(|foe| (foe.body, OPACITY_OVER_MONSTER)).chain([(hero, OPACITY_OVER_HERO)]);
        figures.extend(
            bodies.map(|(body, opacity)| (in_interface(figure_of(body), &area, &scale), opacity)),
        );
    }
    let step = time.delta_secs() / FADE_SECONDS;
    for (node, place, mut opacity) in &mut displays {
        let (covered, now) = (area_of(node, place), opacity.0.0);
        let beneath = figures.iter().filter(|(figure, _)| !figure.intersect(covered).is_empty());
        let wanted = beneath.map(|&(_, opacity)| opacity).fold(1.0, f32::min);
        opacity.set_if_neq(Propagate(Opacity(wanted.clamp(now - step, now + step))));
    }
}
