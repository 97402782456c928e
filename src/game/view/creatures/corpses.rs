//! A slain monster flashes, is flung back, plays its death and leaves its remains. One whose art has
//! no death topples and goes up in smoke. One that falls into a pit shrinks away.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{STUNNED_FRAME, figure::flash_colour, is_large, monster_lift, silhouettes::KeptClear};
use crate::{
    art::Pose,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space, space::TILE},
        plugin::LevelOwned,
        session::settings::Settings,
        sim::{monsters::deaths::Slain, terrain::ground::Ground},
        view::{
            art::{ArtAssets, Atlas, set_frame},
            depth,
            effects::{Effects, animations::Animation, blasts::FIREBALL},
            frame::InView,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_corpse);
    let has_corpse = any_with_component::<Corpse>;
    app.add_systems(Update, play_deaths.run_if(has_corpse).in_set(FrameSystems::Draw));
}

const DEATH_SECONDS: f32 = 0.55;
const BOSS_DEATH_SECONDS: f32 = 1.8;
/// Seconds for which a corpse is white from the last blow.
const FLASH_SECONDS: f32 = 0.06;
/// A corpse flies as far as the last blow's push would move it in this many seconds.
const FLIGHT: f32 = 0.13;
/// The number of small blasts that go off on a dying boss.
const BOSS_BLASTS: f32 = 7.0;

#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Corpse {
    life: Timer,
    /// Where the monster's body was, and how far the blow throws it from there.
    from: Vec2,
    flight: Vec2,
    ending: Ending,
    is_boss: bool,
    atlas: Atlas,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    PlaysDeath,
    Topples,
    FallsIntoPit,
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
    let own = art.named(&species.picture);
    let stunned = if own.frames > STUNNED_FRAME { STUNNED_FRAME } else { 0 };
    let (ending, atlas, frame) = match art.pose(&species.picture, Pose::Death) {
        _ if has_fallen => (Ending::FallsIntoPit, own, stunned),
        Some(death) => (Ending::PlaysDeath, death, 0),
        None => (Ending::Topples, own, stunned),
    };
    // It stops short of a wall or a pit, so that its remains lie on the floor.
    let margin = push.normalize_or_zero() * 6.0;
    let thrown_to = at + (push * FLIGHT).clamp_length_max(2.0 * TILE) + margin;
    let room = space::last_clear_point(&ground.walk, at, thrown_to).distance(at);
    let flight = push.normalize_or_zero() * (room - margin.length()).max(0.0);
    let seconds = if species.is_boss { BOSS_DEATH_SECONDS } else { DEATH_SECONDS };
    let life = Timer::from_seconds(seconds, TimerMode::Once);
    let place = (at + Vec2::Y * monster_lift(atlas)).extend(depth::standing(at.y));
    commands
        .spawn((
            Corpse {
                life,
                from: at,
                flight,
                ending,
                is_boss: species.is_boss,
                atlas: atlas.clone(),
            },
            Sprite { flip_x: monster.facing.x < 0.0, ..atlas.sprite(frame) },
            Transform::from_translation(place),
        ))
        .insert_if(KeptClear::OfRock, || is_large(species, own));
}

fn play_deaths(
    mut effects: Effects,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut corpses: Query<(Entity, &mut Corpse, &mut Sprite, &mut Transform)>,
) {
    for (entity, mut corpse, mut sprite, mut transform) in &mut corpses {
        let is_flashing = corpse.life.elapsed_secs() < FLASH_SECONDS;
        let (before, share) = (corpse.life.fraction(), corpse.life.tick(time.delta()).fraction());
        let Corpse { ending, is_boss, ref atlas, .. } = *corpse;
        let flown = (1.6 * share).min(1.0);
        let eased = EaseFunction::QuadraticOut.sample_clamped(flown);
        let body = corpse.from + corpse.flight * eased;
        let hop = (corpse.flight.length() * flown * (1.0 - flown)).min(8.0);
        let mut at = body + Vec2::Y * (monster_lift(atlas) + hop);
        sprite.color = match ending {
            Ending::FallsIntoPit => {
                transform.scale = Vec3::splat(1.0 - 0.9 * share);
                transform.rotation = Quat::from_rotation_z(4.0 * share);
                Color::WHITE.darker(share)
            }
            _ if is_flashing => flash_colour(&settings, is_boss),
            Ending::PlaysDeath => Color::WHITE,
            Ending::Topples if is_boss => Color::WHITE.with_alpha((4.0 * (1.0 - share)).min(1.0)),
            Ending::Topples => {
                let angle = -FRAC_PI_2 * eased * corpse.flight.x.signum();
                transform.rotation = Quat::from_rotation_z(angle);
                Color::srgb(0.75, 0.65, 0.75)
            }
        };
        if ending == Ending::PlaysDeath {
            set_frame(&mut sprite, atlas.frame_at(share));
        }
        if is_boss && share < 0.7 {
            at.x += (share * 90.0).sin().round();
            if (before * BOSS_BLASTS) as u32 != (share * BOSS_BLASTS) as u32 {
                let spot =
                    body + (Vec2::Y * 0.6 + Vec2::from_angle(share * 23.0)) * atlas.side / 4.0;
                effects.play(Animation::sized(FIREBALL, spot, 2.0 * TILE));
            }
        }
        transform.translation = at.extend(depth::standing(body.y));
        if corpse.life.is_finished() {
            effects.commands.entity(entity).despawn();
            match ending {
                Ending::PlaysDeath => {
                    let drawn_in = Rect::from_center_size(at, Vec2::splat(atlas.side));
                    let remains = Sprite { color: Color::WHITE, ..sprite.clone() };
                    effects.leave_remains(remains, drawn_in, body);
                }
                Ending::Topples => {
                    effects.play(Animation::sized("poof", at + Vec2::Y * 3.0, atlas.side + 12.0));
                }
                Ending::FallsIntoPit => {}
            }
        }
    }
}
