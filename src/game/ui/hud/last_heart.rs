//! On the last heart the edges of the view throb red, and a heart beats.

use bevy::prelude::*;

use crate::{
    game::{
        core::{cues::SoundCue, schedule::FrameSystems, states::Screen},
        session::settings::Settings,
        sim::{combat::health::Health, hero::Hero},
        ui::{
            theme::ALARM,
            widgets::{
                display,
                layers::{Layer, layer},
            },
        },
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    layer(Layer::Tints, default())
        .with((Vignette, BackgroundGradient::default()))
        .spawn(app.world_mut(), None);
    app.add_systems(Update, throb.in_set(FrameSystems::Draw));
}

const BEAT_SECONDS: f32 = 1.0;

#[derive(Component)]
struct Vignette;

fn throb(
    time: Res<Time>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    hero: Query<&Health, With<Hero>>,
    vignette: Single<(&mut Node, &mut BackgroundGradient), With<Vignette>>,
    mut sounds: MessageWriter<SoundCue>,
    mut beats: Local<f32>,
) {
    let (mut node, mut gradient) = vignette.into_inner();
    let is_last = *screen == Screen::Playing
        && hero.single().is_ok_and(|health| health.left() == 1 && health.full > 1);
    display(&mut node, is_last);
    if !is_last {
        return *beats = 0.0;
    }
    let before = *beats;
    *beats = before + time.delta_secs() / BEAT_SECONDS;
    if before.ceil() != beats.ceil() {
        sounds.write(SoundCue(Id::new("heartbeat")));
    }
    let edge = ALARM.darker(0.12).with_alpha(
        0.16 + if settings.flashes { 0.2 * (1.0 - beats.fract()).powi(2) } else { 0.1 },
    );
    let stops =
        vec![ColorStop::new(edge.with_alpha(0.0), percent(55)), ColorStop::new(edge, percent(100))];
    *gradient =
        RadialGradient::new(UiPosition::CENTER, RadialGradientShape::FarthestCorner, stops).into();
}
