//! Chooses the hero's pose and frame.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    BodyPart, PartKind,
    figure::{Frame, HitFlash, WALK_FRAMES_A_SECOND, flash_colour, flinch_share},
    follow_bodies,
    held_up::HeldUp,
};
use crate::{
    art::{CreatureKind, HERO_FACINGS, Pose},
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space},
        session::settings::Settings,
        sim::{
            combat::{
                attacks::Attacker,
                health::{Defence, Health},
            },
            hero::{Hero, abilities::Abilities},
            physics::Body,
        },
        view::{
            art::{ArtAssets, Atlas},
            camera::View,
            frame::BetweenTicks,
        },
    },
    levels::grid::Side,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_hero.after(follow_bodies).in_set(FrameSystems::Draw));
}

/// Seconds over which the frames of an attack are played, unless the weapon is quicker.
const ATTACK_SECONDS: f32 = 0.28;
const DEATH_SECONDS: f32 = 0.9;
const IDLE_FRAMES_A_SECOND: f32 = 4.0;
const HOLD_FRAMES_A_SECOND: f32 = 3.0;
/// The hero flashes red, to stand out from monsters that flash white.
const HURT_FLASH: Color = Color::linear_rgb(12.0, 0.35, 0.3);
/// The width of a full dash bar, in world units.
const DASH_BAR: f32 = 12.0;

/// The sprite that shows the hero.
#[derive(Component, Default)]
pub(crate) struct HeroFigure {
    /// The pose that the hero is in, whether or not its art has a strip for it.
    pub(crate) pose: Option<Pose>,
    /// Seconds since that pose began.
    seconds: f32,
}

/// How the frames of a pose are played.
enum Playing {
    /// They are played once, and this share of them has passed.
    Once(f32),
    /// They repeat, at this many frames a second.
    Looped(f32),
}

pub(in crate::game::view) fn animate_hero(
    (time, real): (Res<Time>, Res<Time<Real>>),
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    settings: Res<Settings>,
    view: Res<View>,
    held: Res<HeldUp>,
    between: BetweenTicks,
    hero: Single<(&Hero, &Abilities, &Attacker, &Defence, &Health, &Body)>,
    figure: Single<(&mut HeroFigure, &mut HitFlash, &mut Sprite, &mut Transform)>,
    mut parts: Query<(&BodyPart, &mut Sprite), Without<HeroFigure>>,
) {
    let (hero, Abilities { dash, .. }, attacker, defence, health, body) = *hero;
    let (mut figure, mut flash, mut sprite, mut transform) = figure.into_inner();
    if !dash.cooldown.is_ready() {
        for (_, mut bar) in parts.iter_mut().filter(|(part, _)| part.kind == PartKind::DashBar) {
            bar.custom_size = Some(Vec2::new((DASH_BAR * dash.cooldown.readiness()).ceil(), 1.0));
        }
    }

    let (class, flinch) = (&content.heroes[&hero.class], flinch_share(defence));
    let attack = attacker.swing.as_ref().map(|swing| {
        (swing.aim, swing.clock.elapsed_secs() / swing.ends_at.clamp(0.05, ATTACK_SECONDS))
    });
    let attack = attack.filter(|&(_, share)| share < 1.0);
    let pose = match () {
        () if health.left() == 0 => Pose::Death,
        () if between.has_ended() && held.is_showing() => Pose::Hold,
        () if between.has_ended() => Pose::Idle,
        () if dash.is_under_way() || attacker.is_charging() => Pose::Dash,
        () if flinch.is_some() => Pose::Hurt,
        () if attack.is_some() => Pose::Attack,
        () if between.is_moving(body) => Pose::Walk,
        () if held.is_showing() => Pose::Hold,
        () => Pose::Idle,
    };
    // Virtual time is paused at a death and at a victory.
    let runs_on = between.has_ended() || pose == Pose::Hold;
    figure.seconds += if runs_on { real.delta_secs() } else { time.delta_secs() };
    if figure.pose.replace(pose) != Some(pose) {
        figure.seconds = 0.0;
    }
    let playing = match pose {
        Pose::Death => Playing::Once(figure.seconds / DEATH_SECONDS),
        Pose::Dash => Playing::Once(figure.seconds / class.dash_duration),
        Pose::Hurt => Playing::Once(flinch.unwrap_or(1.0)),
        Pose::Attack => Playing::Once(attack.map_or(1.0, |(_, share)| share)),
        Pose::Walk => Playing::Looped(WALK_FRAMES_A_SECOND),
        Pose::Hold => Playing::Looped(HOLD_FRAMES_A_SECOND),
        _ => Playing::Looped(IDLE_FRAMES_A_SECOND),
    };
    let side = match (pose, attack) {
        _ if pose == Pose::Hold || pose == Pose::Death || between.has_ended() => Side::South,
        (Pose::Attack | Pose::Dash, Some((aim, _))) if !dash.is_under_way() => space::side_of(aim),
        _ => space::side_of(hero.facing),
    };
    let (own, strip) = (art.named(&class.picture), art.pose(&class.picture, pose));
    let frame = match strip {
        Some(strip) => frame_of_pose(strip, pose, side, playing, figure.seconds),
        None => frame_of_picture(own, side, between.is_moving(body), time.elapsed_secs_wrapped()),
    };
    let is_toppled = pose == Pose::Death && strip.is_none();
    transform.rotation = Quat::from_rotation_z(if is_toppled { FRAC_PI_2 } else { 0.0 });
    transform.scale = view.landmark_scale();
    frame.show(own, &mut sprite, &mut transform);
    sprite.flip_x = side == Side::West;
    let is_flashing = flash.advance(flinch, &real);
    let is_blinking = !settings.flashes || (time.elapsed_secs_wrapped() * 6.0).fract() < 0.5;
    sprite.color = match pose {
        _ if is_flashing && settings.flashes => HURT_FLASH,
        _ if is_flashing => flash_colour(&settings, false),
        _ if is_toppled => Color::srgb(0.7, 0.6, 0.7),
        Pose::Dash => Color::srgb(0.9, 1.25, 1.4),
        _ if defence.is_safe() && is_blinking && !between.has_ended() => {
            Color::WHITE.with_alpha(0.55)
        }
        _ => Color::WHITE,
    };
}

/// Which of the groups of frames faces this side. The one that faces east is mirrored for west.
fn group_facing(side: Side) -> usize {
    match side {
        Side::South => 0,
        Side::North => 1,
        Side::East | Side::West => 2,
    }
}

fn frame_of_pose(
    atlas: &Atlas,
    pose: Pose,
    side: Side,
    playing: Playing,
    seconds: f32,
) -> Frame<'_> {
    let each = atlas.frames / CreatureKind::Hero.facings(pose) as usize;
    let within = match playing {
        Playing::Once(share) => ((share * each as f32) as usize).min(each - 1),
        Playing::Looped(rate) => (seconds * rate) as usize % each,
    };
    Frame { atlas, index: group_facing(side) * each + within }
}

/// The frame of the hero's own picture. Each of its groups is a walk, whose first and third frames stand.
fn frame_of_picture(atlas: &Atlas, side: Side, is_moving: bool, seconds: f32) -> Frame<'_> {
    let each = atlas.frames / HERO_FACINGS as usize;
    let within = match is_moving {
        true => (seconds * WALK_FRAMES_A_SECOND) as usize % each,
        false => (seconds * 1.6) as usize % 2 * 2,
    };
    Frame { atlas, index: group_facing(side) * each + within }
}
