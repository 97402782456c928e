//! Chooses each monster's pose and frame.

use bevy::prelude::*;

use super::{
    BodyPart, PartKind, STUNNED_FRAME,
    entrance::LANDING_SHARE,
    figure::{Frame, HitFlash, WALK_FRAMES_A_SECOND, flash_colour, flinch_share},
    follow_bodies,
};
use crate::{
    art::Pose,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems},
        session::settings::Settings,
        sim::{
            combat::{attacks::Attacker, conditions::Conditions, health::Defence},
            monsters::{Monster, Mood},
            physics::Body,
        },
        view::{
            art::{ArtAssets, Atlas},
            frame::{BetweenTicks, InView},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_monsters.after(follow_bodies).in_set(FrameSystems::Draw));
}

/// Seconds over which the frames of a strike are played.
const STRIKE_SECONDS: f32 = 0.3;
/// The share of a boss's entrance for which it plays its strike, as it lands.
const IMPACT_SHARE: f32 = 0.15;
/// The frame of a monster's own picture that shows it winding up.
const WINDUP_FRAME: usize = 2;

/// What a monster is seen to do. A share says how far it has come, from 0 to 1.
#[derive(Clone, Copy)]
enum Activity {
    Standing,
    Walking,
    WindingUp(f32),
    Striking(f32),
    Flinching(f32),
    Stunned,
}

/// A wind-up comes before a flinch, because it is a warning.
fn activity_of(
    (monster, attacker, conditions): (&Monster, &Attacker, &Conditions),
    flinch: Option<f32>,
    is_moving: bool,
) -> Activity {
    if let Mood::Entering(timer) = &monster.mood {
        return match (timer.fraction() - LANDING_SHARE) / IMPACT_SHARE {
            ..0.0 => Activity::WindingUp(1.0),
            since @ ..1.0 => Activity::Striking(since),
            since @ ..3.5 => Activity::WindingUp(since - 1.0),
            _ => Activity::Standing,
        };
    }
    let struck = attacker.swing.as_ref().map(|swing| -swing.seconds_left() / STRIKE_SECONDS);
    match (attacker.winding_up(), struck, flinch) {
        _ if conditions.is_stunned() => Activity::Stunned,
        (Some(swing), ..) => Activity::WindingUp(swing.windup_share()),
        (_, Some(share), _) if share < 1.0 || attacker.striking().is_some() => {
            Activity::Striking(share)
        }
        (.., Some(share)) => Activity::Flinching(share),
        _ if is_moving => Activity::Walking,
        _ => Activity::Standing,
    }
}

/// The frame of the pose that shows an activity, if the art has that pose.
fn frame_of_pose<'a>(
    art: &'a ArtAssets,
    picture: &str,
    activity: Activity,
    seconds: f32,
) -> Option<Frame<'a>> {
    let (pose, share) = match activity {
        Activity::Standing => return None,
        Activity::Stunned if art.named(picture).frames > STUNNED_FRAME => return None,
        Activity::Stunned => (Pose::Hurt, 1.0),
        Activity::Walking => {
            let atlas = art.pose(picture, Pose::Walk)?;
            let index = (seconds * WALK_FRAMES_A_SECOND) as usize % atlas.frames;
            return Some(Frame { atlas, index });
        }
        Activity::WindingUp(share) => (Pose::Windup, share),
        Activity::Striking(share) => (Pose::Strike, share),
        Activity::Flinching(share) => (Pose::Hurt, share),
    };
    Some(Frame::at_share(art.pose(picture, pose)?, share))
}

/// The frame of a monster's own picture, which holds two steps, a wind-up and perhaps a stun.
fn frame_of_picture(atlas: &Atlas, activity: Activity, seconds: f32) -> Frame<'_> {
    let index = match activity {
        Activity::Stunned if atlas.frames > STUNNED_FRAME => STUNNED_FRAME,
        Activity::Stunned | Activity::Flinching(_) => 0,
        Activity::WindingUp(_) | Activity::Striking(_) => WINDUP_FRAME,
        Activity::Walking => (seconds * 9.0) as usize % 2,
        Activity::Standing => (seconds * 1.5) as usize % 2,
    };
    Frame { atlas, index: index % atlas.frames }
}

fn animate_monsters(
    (time, real): (Res<Time>, Res<Time<Real>>),
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    settings: Res<Settings>,
    seen: InView,
    between: BetweenTicks,
    monsters: Query<((&Monster, &Attacker, &Conditions), &Defence, &Body)>,
    mut parts: Query<(&BodyPart, &Visibility, &mut HitFlash, &mut Sprite, &mut Transform)>,
) {
    for (part, visibility, mut flash, mut sprite, mut transform) in &mut parts {
        let Some((state @ (monster, attacker, conditions), defence, body)) =
            (*visibility != Visibility::Hidden).then(|| monsters.get(part.body).ok()).flatten()
        else {
            continue;
        };
        let species = &content.monsters[&monster.species.id];
        let disguise = species.disguise.as_ref().filter(|_| part.kind == PartKind::Disguise);
        let (picture, flinch) = (disguise.unwrap_or(&species.picture), flinch_share(defence));
        let activity = activity_of(state, flinch, between.is_moving(body));
        // Each monster has its own beat, or a pack would march in step.
        let seconds = time.elapsed_secs_wrapped() + (part.body.index_u32() % 16) as f32 * 0.137;
        let own = art.named(picture);
        frame_of_pose(&art, picture, activity, seconds)
            .unwrap_or_else(|| frame_of_picture(own, activity, seconds))
            .show(own, &mut sprite, &mut transform);
        sprite.flip_x = monster.facing.x < 0.0;
        let is_flashing = flash.advance(flinch, &real);
        sprite.color = match () {
            // Only the trembling squares tell where it is.
            () if monster.dive.is_some() => Color::NONE,
            () if !seen.shows(body.at) && !matches!(monster.mood, Mood::Entering(_)) => {
                Color::srgba(0.2, 0.22, 0.35, 0.75)
            }
            () if is_flashing => flash_colour(&settings, species.is_boss),
            () if monster.rage > 0.0 => Color::srgb(1.5, 0.6, 0.55),
            () if conditions.is_slowed() => Color::srgb(0.65, 0.85, 1.2),
            () => Color::WHITE,
        };
        if let Some(swing) = attacker.winding_up() {
            transform.translation.x += (swing.clock.elapsed_secs() * 70.0).sin().round() * 0.67;
        }
    }
}
