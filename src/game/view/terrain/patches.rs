//! Sprites for the fire, puddles, mines and live flags that lie on the floor.

use bevy::prelude::*;

use crate::{
    content::inflicts::PatchKind,
    game::{
        core::{schedule::FrameSystems, space},
        plugin::LevelOwned,
        sim::terrain::patches::Patches,
        view::{art::ArtAssets, depth, frame::InView},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_patches.in_set(FrameSystems::Draw));
}

/// A patch fades out over this many seconds at the end of its life.
const FADE_SECONDS: f32 = 0.4;
/// World units from which a live flag drops onto its tile.
const DROP_HEIGHT: f32 = 40.0;

/// The tint of the hero's own fire. That fire is pale and low, so that it is never taken for the
/// kind that hurts.
const FRIENDLY: Color = Color::srgba(0.7, 1.6, 3.0, 0.75);

#[derive(Component)]
#[require(LevelOwned, Sprite)]
struct PatchSprite;

fn draw_patches(
    mut commands: Commands,
    time: Res<Time>,
    art: Res<ArtAssets>,
    patches: Res<Patches>,
    seen: InView,
    mut sprites: Query<(Entity, &mut Sprite, &mut Transform), With<PatchSprite>>,
) {
    let mut sprites = sprites.iter_mut();
    for (&pos, patch) in patches.iter().filter(|(pos, _)| seen.shows(space::centre(**pos))) {
        let (name, rate, depth) = match patch.kind {
            PatchKind::Fire => ("flames", 9.0, depth::UNLIT),
            PatchKind::Water => ("puddle", 2.0, depth::FLOOR),
            PatchKind::Mine => ("trap-mine", 2.0, depth::FLOOR),
            PatchKind::Flag => ("live-flag", 8.0, depth::UNLIT),
        };
        let (atlas, is_friendly_fire) =
            (art.named(name), patch.kind == PatchKind::Fire && !patch.burns_hero());
        let frame = (time.elapsed_secs_wrapped() * rate + (pos.x + 2 * pos.y) as f32) as usize
            % atlas.frames;
        let colour = if is_friendly_fire { FRIENDLY } else { Color::WHITE };
        let color = colour.with_alpha(
            colour.alpha() * (patch.life.remaining_secs() / FADE_SECONDS).clamp(0.3, 1.0),
        );
        let scale = Vec3::new(
            1.0,
            if patch.is_kindling() {
                0.4
            } else if is_friendly_fire {
                0.75
            } else {
                1.0
            },
            1.0,
        );
        let falling = if patch.kind == PatchKind::Flag {
            1.0 - patch.landing_share().min(1.0).powi(2)
        } else {
            0.0
        };
        let at = space::centre(pos) + Vec2::Y * DROP_HEIGHT * falling;
        let look = (
            Sprite { color, ..atlas.sprite(frame) },
            Transform::from_translation(at.extend(depth)).with_scale(scale),
        );
        match sprites.next() {
            Some((_, mut sprite, mut transform)) => (*sprite, *transform) = look,
            None => _ = commands.spawn((PatchSprite, look)),
        }
    }
    sprites.for_each(|(entity, ..)| commands.entity(entity).despawn());
}
