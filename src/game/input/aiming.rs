//! The right stick or the mouse aims. While neither is in use, the aim is automatic.

use bevy::prelude::*;

use super::{
    actions::{Actions, Gesture, Press},
    hero::PlayArea,
};
use crate::game::{
    core::commands::{CommandQueue, Heading, HeroCommand},
    session::bindings::{Action, Control},
    sim::{boards::minefield::MinefieldBoard, hero::Hero, physics::Body},
};

/// Seconds for which a pointer that has come to rest still aims.
const POINTER_SECONDS: f32 = 2.5;

pub(super) fn queue_aim(
    time: Res<Time<Real>>,
    actions: Actions,
    area: Res<PlayArea>,
    board: Option<Res<MinefieldBoard>>,
    hero: Single<&Body, With<Hero>>,
    mut queue: ResMut<CommandQueue>,
    mut pointing: Local<Option<Timer>>,
) {
    pointing.take_if(|timer| timer.tick(time.delta()).is_finished());
    let is_mouse = |gesture: &Gesture| {
        matches!(
            gesture,
            Gesture::Point(_) | Gesture::Press(Press { control: Control::Mouse(_), .. })
        )
    };
    if actions.pressed(&Action::Click) || actions.gestures.iter().any(is_mouse) {
        *pointing = Some(Timer::from_seconds(POINTER_SECONDS, TimerMode::Once));
    }
    let pointed = area
        .point_under(actions.cursor)
        .filter(|_| pointing.is_some())
        .map(|point| point - hero.at);
    let aim = actions.aim_stick.try_normalize().or(pointed.and_then(Vec2::try_normalize));
    let aim = aim.filter(|_| board.is_none_or(|board| board.is_cleared()));
    queue.push_back(HeroCommand::Aim(Heading::new(aim.unwrap_or_default())));
}
