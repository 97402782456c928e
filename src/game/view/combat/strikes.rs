//! Sprites for bolts in flight, and for the sweep of a weapon.

use bevy::prelude::*;

use crate::{
    art::Picture,
    content::attack::Travel,
    game::{
        core::{
            schedule::{FrameSystems, TICK},
            space::TILE,
        },
        session::settings::Settings,
        sim::{
            actors::{ActorId, Team},
            combat::strikes::{SWEEP_SECONDS, Strike},
            physics::Body,
        },
        view::{
            art::{ArtAssets, set_frame},
            depth,
            frame::{BetweenTicks, InView},
            shown_if,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_sprites_to_strikes, move_strikes).chain().in_set(FrameSystems::Draw),
    );
}

/// World units above the floor at which strikes are drawn.
const LIFT: f32 = 2.0;
/// The greatest height of a lob at the top of its arc, in world units.
const LOB_HEIGHT: f32 = 2.5 * TILE;
const BOLT_FRAMES_A_SECOND: f32 = 12.0;

/// However slowly the ticks come, a sweep plays at this share of its speed at least.
const LEAST_SWEEP_PACE: f32 = 0.6;

/// Real seconds for which a strike has been shown.
#[derive(Component, Default)]
struct ShownSeconds(f32);

/// The number of frames in the entity's picture.
#[derive(Component)]
pub(crate) struct Frames(pub(crate) usize);

fn add_sprites_to_strikes(
    mut commands: Commands,
    art: Res<ArtAssets>,
    strikes: Query<(Entity, &Strike), Without<Frames>>,
) {
    for (entity, strike) in &strikes {
        let atlas = match (&strike.picture, strike.travel) {
            (Some(picture), _) => art.named(picture),
            // A lit mine is a lob that never leaves its square.
            (None, Travel::Lob { .. }) if strike.thrown_from == strike.zone.origin => continue,
            (None, Travel::Bolt { .. } | Travel::Lob { .. }) => art.named(Picture::BOLT.name()),
            (None, _) => continue,
        };
        // A sweep's picture is a square that holds a whole circle, so it is stretched to the
        // sweep's radius.
        let size = (strike.travel == Travel::AtOnce)
            .then(|| Vec2::splat(2.0 * strike.zone.shape.reach() * TILE));
        commands.entity(entity).insert((
            Frames(atlas.frames),
            ShownSeconds::default(),
            Sprite { custom_size: size, ..atlas.sprite(0) },
        ));
    }
}

fn move_strikes(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    between: BetweenTicks,
    seen: InView,
    bodies: Query<(&ActorId, &Body)>,
    mut strikes: Query<(
        &Strike,
        &Frames,
        &mut ShownSeconds,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
    )>,
) {
    for (strike, &Frames(frames), mut shown, mut sprite, mut transform, mut visibility) in
        &mut strikes
    {
        let (zone, age) = (strike.zone, strike.age.elapsed_secs());
        let swept = age.max(shown.0 * LEAST_SWEEP_PACE) / SWEEP_SECONDS;
        shown.0 += time.delta_secs();
        let looping = (age * BOLT_FRAMES_A_SECOND) as usize % frames;
        let attacker = || {
            bodies
                .iter()
                .find(|(id, _)| **id == strike.source)
                .map_or(zone.origin, |(_, body)| between.place_of(body))
        };
        let (at, frame) = match strike.travel {
            Travel::Bolt { speed } => {
                let behind = speed * TICK.as_secs_f32() * (1.0 - between.share());
                (zone.origin + zone.heading * (strike.tiles_covered() - behind) * TILE, looping)
            }
            Travel::Rush { .. } => (attacker(), looping),
            Travel::Lob { .. } => {
                let (share, span) =
                    (strike.flight().unwrap_or(1.0), strike.thrown_from.distance(zone.origin));
                (
                    strike.thrown_from.lerp(zone.origin, share)
                        + Vec2::Y * (2.0 * span).min(LOB_HEIGHT * 4.0) * share * (1.0 - share),
                    looping,
                )
            }
            Travel::AtOnce => (
                if strike.is_carried { attacker() } else { zone.origin },
                ((swept * frames as f32) as usize).min(frames - 1),
            ),
        };
        set_frame(&mut sprite, frame);
        // The ring that a mine or a relic sends out lies under the blast that it belongs to.
        let is_ring =
            strike.travel == Travel::AtOnce && strike.team == Team::Hero && !strike.is_carried;
        let depth = if is_ring { depth::BLASTS - 3.0 * depth::STEP } else { depth::GLOWING };
        *transform = Transform::from_translation((at + Vec2::Y * LIFT).extend(depth))
            .with_rotation(Quat::from_rotation_z(if strike.flight().is_some() {
                0.0
            } else {
                zone.heading.to_angle()
            }));
        let alpha = match (is_ring, settings.flashes) {
            (false, _) => 1.0,
            (true, true) => 0.6,
            (true, false) => 0.25,
        };
        sprite.color.set_alpha(alpha * between.alpha_in_flight());
        let is_over = strike.travel == Travel::AtOnce && swept >= 1.0;
        visibility.set_if_neq(shown_if(!is_over && (strike.flight().is_some() || seen.shows(at))));
    }
}
