//! While time is slowed, the edges of the view turn cold and dark.

use bevy::prelude::*;

use crate::game::{
    core::{schedule::FrameSystems, states::Screen},
    sim::hero::abilities::Abilities,
    ui::widgets::{
        display,
        layers::{Layer, layer},
    },
};

pub(super) fn plugin(app: &mut App) {
    let node = Node { display: Display::None, ..default() };
    layer(Layer::Tints, node)
        .with((FocusTint(0.0), BackgroundGradient::default()))
        .spawn(app.world_mut(), None);
    app.add_systems(Update, fade_tint.in_set(FrameSystems::Draw));
}

const FADE_SECONDS: f32 = 0.2;
const TINT: Color = Color::srgb_u8(6, 34, 70);

/// How far the tint has faded in, from 0 to 1.
#[derive(Component)]
struct FocusTint(f32);

fn fade_tint(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    heroes: Query<&Abilities>,
    tint: Single<(&mut FocusTint, &mut Node, &mut BackgroundGradient)>,
) {
    let (mut tint, mut node, mut gradient) = tint.into_inner();
    let is_slowed = *screen == Screen::Playing && heroes.iter().any(|it| it.focus.is_slowing_time);
    let step = time.delta_secs() / FADE_SECONDS;
    tint.0 = (tint.0 + if is_slowed { step } else { -step }).clamp(0.0, 1.0);
    display(&mut node, tint.0 > 0.0);
    if tint.0 == 0.0 {
        return;
    }
    let stops = [(0.1, 35), (0.85, 100)]
        .map(|(alpha, place)| ColorStop::new(TINT.with_alpha(alpha * tint.0), percent(place)));
    let shape = RadialGradientShape::FarthestCorner;
    *gradient = RadialGradient::new(UiPosition::CENTER, shape, stops.into()).into();
}
