//! Flags off the board: those that fly back to the hero, and those that monsters carry.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{
            cues::{Cue, CueKind},
            schedule::FrameSystems,
            space::TILE,
        },
        plugin::LevelOwned,
        sim::{hero::Hero, monsters::Monster, physics::Body},
        view::{
            depth,
            frame::{BetweenTicks, InView},
            overlay::Overlay,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let drawing = ((launch_flags, fly_flags).chain(), draw_stolen_flags);
    app.add_systems(Update, drawing.in_set(FrameSystems::Draw));
}

const FLIGHT_SECONDS: f32 = 0.7;
/// The height of a flag's arc, in world units.
const FLIGHT_HEIGHT: f32 = 2.2 * TILE;

#[derive(Component)]
#[require(LevelOwned)]
struct ReturningFlag {
    from: Vec2,
    flight: Timer,
}

fn launch_flags(mut commands: Commands, mut cues: MessageReader<Cue>) {
    for &Cue(_, from) in cues.read().filter(|cue| cue.0 == CueKind::FlagBack) {
        let flight = Timer::from_seconds(FLIGHT_SECONDS, TimerMode::Once);
        commands.spawn(ReturningFlag { from, flight });
    }
}

fn fly_flags(
    mut commands: Commands,
    time: Res<Time<Real>>,
    between: BetweenTicks,
    hero: Single<&Body, With<Hero>>,
    mut flags: Query<(Entity, &mut ReturningFlag)>,
    mut overlay: Overlay,
) {
    for (entity, mut flag) in &mut flags {
        let share = flag.flight.tick(time.delta()).fraction();
        let height = 4.0 * FLIGHT_HEIGHT * share * (1.0 - share);
        let at = flag.from.lerp(between.place_of(&hero), share * share) + Vec2::Y * height;
        overlay.tile(Picture::FLAG, at, depth::GAUGES).turned(2.0 * std::f32::consts::TAU * share);
        if flag.flight.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

fn draw_stolen_flags(
    between: BetweenTicks,
    seen: InView,
    monsters: Query<(&Monster, &Body)>,
    mut overlay: Overlay,
) {
    for (monster, body) in monsters.iter().filter(|(it, body)| it.flags > 0 && seen.shows(body.at))
    {
        for nth in (0..monster.flags).map(|nth| nth as f32) {
            let at = between.place_of(body) + Vec2::new(4.0 - 5.0 * nth, 12.0);
            overlay
                .tile(Picture::FLAG, at, depth::GLOWING + nth * depth::STEP)
                .turned(0.5 * nth - 0.4);
        }
    }
}
