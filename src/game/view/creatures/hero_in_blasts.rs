//! Draws the hero again over a mine's blast or a shockwave, which do the hero no harm and must not
//! hide it.

use bevy::prelude::*;

use super::{BodyPart, PartKind, animate_hero};
use crate::game::{
    core::schedule::FrameSystems,
    sim::{boards::shockwaves::Shockwave, hero::Hero},
    view::{combat::explosions::Eruption, depth, overlay::Overlay},
};

pub(super) fn plugin(app: &mut App) {
    let has_blast = any_with_component::<Eruption>.or_else(any_with_component::<Shockwave>);
    app.add_systems(
        Update,
        draw_hero_again.run_if(has_blast).after(animate_hero).in_set(FrameSystems::Draw),
    );
}

fn draw_hero_again(
    heroes: Query<(), With<Hero>>,
    parts: Query<(&BodyPart, &Sprite, &Transform)>,
    mut overlay: Overlay,
) {
    for (part, sprite, transform) in &parts {
        if part.kind == PartKind::Figure && heroes.contains(part.body) {
            overlay.sprite(sprite.clone(), transform.translation.xy(), depth::HERO_OVER_BLASTS);
        }
    }
}
