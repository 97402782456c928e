//! A slain monster flashes, is flung back, topples and goes up in smoke. One that falls shrinks away.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{STUNNED_FRAME, flash, monster_lift};
use crate::game::{
    core::{rules::ActiveContent, schedule::FrameSystems, space, space::TILE},
    plugin::LevelOwned,
    session::settings::Settings,
    sim::{monsters::deaths::Slain, terrain::ground::Ground},
    view::{art::ArtAssets, combat::explosions::one_shot, depth, frame::InView},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_corpse).add_systems(Update, fade_corpses.in_set(FrameSystems::Draw));
}

/// How long a corpse is shown: first a monster's, then a boss's.
const SECONDS: [f32; 2] = [0.38, 1.6];
/// A corpse flies as far as the last blow's push would move it in this many seconds.
const FLIGHT: f32 = 0.13;

#[derive(Component)]
#[require(LevelOwned)]
struct Corpse {
    life: Timer,
    from: Vec2,
    flight: Vec2,
    has_fallen: bool,
    is_boss: bool,
    side: f32,
}

fn leave_corpse(
    slain: On<Slain>,
    mut commands: Commands,
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    ground: Res<Ground>,
    seen: InView,
) {
    let Slain { ref monster, at, push, has_fallen, .. } = *slain;
    if !seen.shows(at) {
        return;
    }
    let species = &content.monsters[&monster.species.id];
    let (atlas, is_boss) = (art.named(&species.picture), species.is_boss);
    let flight = space::last_clear_point(
        &ground.shots,
        at,
        at + (push * FLIGHT).clamp_length_max(2.0 * TILE),
    ) - at;
    let (from, life) = (
        at + Vec2::Y * monster_lift(atlas),
        Timer::from_seconds(SECONDS[usize::from(is_boss)], TimerMode::Once),
    );
    commands.spawn((
        Corpse { life, from, flight, has_fallen, is_boss, side: atlas.side },
        Sprite {
            flip_x: monster.facing.x < 0.0,
            ..atlas.sprite(if atlas.frames > STUNNED_FRAME { STUNNED_FRAME } else { 0 })
        },
        Transform::from_translation(from.extend(depth::standing(at.y))),
    ));
}

fn fade_corpses(
    mut commands: Commands,
    time: Res<Time<Real>>,
    art: Res<ArtAssets>,
    settings: Res<Settings>,
    mut corpses: Query<(Entity, &mut Corpse, &mut Sprite, &mut Transform)>,
) {
    for (entity, mut corpse, mut sprite, mut transform) in &mut corpses {
        let (before, share) = (corpse.life.fraction(), corpse.life.tick(time.delta()).fraction());
        let eased = 1.0 - (1.0 - share).powi(2);
        let mut at = corpse.from + corpse.flight * eased;
        if corpse.has_fallen {
            (transform.scale, transform.rotation) =
                (Vec3::splat(1.0 - 0.9 * share), Quat::from_rotation_z(4.0 * share));
            sprite.color = Color::WHITE.darker(share);
        } else if corpse.is_boss {
            at.x += (share * 90.0).sin() * 1.5;
            sprite.color = Color::WHITE.with_alpha((4.0 * (1.0 - share)).min(1.0));
            if (before * 9.0) as u32 != (share * 9.0) as u32 {
                commands.spawn(one_shot(
                    &art,
                    "explosion",
                    at + Vec2::from_angle(share * 23.0) * corpse.side / 4.0,
                    corpse.side * 0.7,
                ));
            }
        } else {
            at.y += 28.0 * share * (1.0 - share);
            transform.rotation =
                Quat::from_rotation_z(-FRAC_PI_2 * eased * corpse.flight.x.signum());
            sprite.color =
                if share < 0.25 { flash(&settings) } else { Color::srgb(0.75, 0.65, 0.75) };
        }
        transform.translation = at.extend(transform.translation.z);
        if corpse.life.is_finished() {
            commands.entity(entity).despawn();
            if !corpse.has_fallen {
                commands.spawn(one_shot(&art, "poof", at + Vec2::Y * 3.0, corpse.side + 12.0));
            }
        }
    }
}
